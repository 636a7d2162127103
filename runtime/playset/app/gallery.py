"""A screen of cards with pictures: the launcher, and a game's levels."""

import math
from dataclasses import dataclass
from functools import partial

from playset.app.menus import HEADER, SPACING, Act, Heading, Menu
from playset.app.portraits import PICTURE_SHAPE, Portrait
from playset.stage.lettering import shortened, wrapped
from playset.stage.overlay import Item, Picture, Rect, Text
from playset.stage.widgets import GAP, Button, row_of, star_row

_FOOTER = 72
_ABOUT = 100
_SMALLEST_CARD = 128
_ROOMY_CARD = 250
_LARGEST_CARD = 520


@dataclass(frozen=True)
class Card:
    """A level's card has `stars` or a `note`; a game's has `about`."""

    name: str
    title: str
    portrait: Portrait
    act: Act
    about: str = ""
    stars: int | None = None
    note: str = ""


class Gallery(Menu):
    """Cards as large as fit, in pages if they would be too small on one."""

    def __init__(self, heading: Heading, cards: list[Card]) -> None:
        super().__init__(heading)
        self.cards = cards
        self._first = 0

    @property
    def _tells_about(self) -> bool:
        """Whether the cards have a description, and are large enough to show it."""
        return any(one.about for one in self.cards) and self._best_fit(_ABOUT)[2] >= _ROOMY_CARD

    @property
    def _caption(self) -> float:
        starred = any(one.stars is not None or one.note for one in self.cards)
        return _ABOUT if self._tells_about else 66 if starred else 44

    def own_buttons(self) -> list[Button]:
        placed = self._placed()
        found = [Button(one.name, rect, one.act) for one, rect in placed]
        if len(placed) < len(self.cards):
            columns, rows, _ = self._grid()
            first = self.cards.index(placed[0][0])
            rects = row_of([96, 96], self.width / 2, self.height - _FOOTER / 2)
            for name, icon, way, rect in zip(
                ("previous", "following"), ("back", "next"), (-1, 1), rects, strict=True
            ):
                to = first + way * columns * rows
                turn = partial(setattr, self, "_first", to)
                found.append(Button(name, rect, turn, icon=icon, enabled=0 <= to < len(self.cards)))
        return found

    def contents(self) -> list[Item]:
        items: list[Item] = []
        ink, tells_about = self.palette.text, self._tells_about
        for one, rect in self._placed():
            frame = Rect(rect.x + 8, rect.y + 8, rect.width - 16, (rect.width - 16) / PICTURE_SHAPE)
            if bitmap := one.portrait(frame.width):
                items.append(Picture(bitmap, frame))
            x, y, size = rect.centre[0], frame.bottom + 22, 22 if tells_about else 16
            items.append(Text(shortened(one.title, size, frame.width), x, y, size, ink))
            for row, line in enumerate(wrapped(one.about * tells_about, 15, frame.width - 8, 2)):
                items.append(Text(line, x, y + 30 + row * 20, 15, ink, bold=False, opacity=0.75))
            if one.note:
                items.append(
                    Text(shortened(one.note, 14, frame.width), x, y + 24, 14, self.palette.accent)
                )
            if one.stars is not None:
                items += star_row(one.stars, x, y + 25, 21, self.palette)
        return items

    def _card_width(self, columns: int, rows: int, height: float, caption: float) -> float:
        across = (self.width - SPACING) / columns - SPACING
        down = (height / rows - SPACING - caption - 8) * PICTURE_SHAPE + 16
        return min(across, down, _LARGEST_CARD)

    def _best_fit(self, caption: float) -> tuple[int, int, float]:
        """Columns, rows and the cards' width, with all on one page."""
        count, height = max(len(self.cards), 1), self.height - HEADER
        shapes = [(columns, math.ceil(count / columns)) for columns in range(1, min(count, 8) + 1)]
        fits = [(*shape, self._card_width(shape[0], shape[1], height, caption)) for shape in shapes]
        return max(fits, key=lambda fit: fit[2])

    def _grid(self) -> tuple[int, int, float]:
        caption, count = self._caption, len(self.cards)
        columns, rows, width = self._best_fit(caption)
        if count > 1 and width < _SMALLEST_CARD:
            height = self.height - HEADER - _FOOTER
            columns = min(max(int(self.width // (_SMALLEST_CARD + 2 * GAP)), 1), 5, count)
            rows = max(int(height // (_SMALLEST_CARD / PICTURE_SHAPE + caption + SPACING)), 1)
            width = self._card_width(columns, rows, height, caption)
        return columns, rows, max(width, 64)

    def _placed(self) -> list[tuple[Card, Rect]]:
        columns, rows, width = self._grid()
        first = self._first - self._first % (columns * rows)
        height = (width - 16) / PICTURE_SHAPE + 8 + self._caption
        spare = self.height - HEADER - rows * (height + SPACING)
        spare -= _FOOTER * (columns * rows < len(self.cards))
        left = (self.width - columns * (width + SPACING) + SPACING) / 2
        top = HEADER + max(spare, 0) * 0.4
        return [
            (
                one,
                Rect(
                    left + column * (width + SPACING),
                    top + row * (height + SPACING),
                    width,
                    height,
                ),
            )
            for index, one in enumerate(self.cards[first : first + columns * rows])
            for row, column in [divmod(index, columns)]
        ]
