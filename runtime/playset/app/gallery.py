"""A screen of cards with pictures: the launcher, and a game's levels."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from playset.app.menus import HEADER, SPACING, Act, Heading, Menu
from playset.app.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.scene.overlay import Item, Rect, Text, using_font
from playset.scene.text import shortened, wrapped
from playset.theme.looks import Font
from playset.ui.widgets import GAP, Button, row_of, star_row, tag

_FOOTER = 72
_ABOUT = 100
_SMALLEST_CARD = 128
_ROOMY_CARD = 250
_LARGEST_CARD = 520


@dataclass(frozen=True)
class Card:
    """A level's card has `stars` or a `note`; a game's has `about`. A `tag` lies on it."""

    name: str
    title: str
    thumbnail: Thumbnail
    act: Act
    about: str = ""
    stars: int | None = None
    note: str = ""
    world: str = ""
    font: Font | None = None
    tag: str = ""


class Gallery(Menu):
    """Cards as large as fit, in pages if they would be too small on one. Each world begins a page.

    The page with card number `shown` is the one that is open.
    """

    is_list = True

    def __init__(self, heading: Heading, cards: list[Card], shown: int = 0) -> None:
        super().__init__(heading)
        self.cards = cards
        self._shown = shown
        starts = [n for n, one in enumerate(cards) if n == 0 or one.world != cards[n - 1].world]
        self._worlds = [range(*ends) for ends in pairwise([*(starts or [0]), len(cards)])]

    @property
    def _world(self) -> range:
        return next((one for one in self._worlds if self._shown in one), self._worlds[0])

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
        found = [Button(one.name, rect, one.act, spoken=one.title) for one, rect in placed]
        if len(placed) < len(self.cards):
            page = self._page()
            left, _, right = self._footer()
            for name, icon, to, rect in (
                ("previous", "back", page.start - 1, left),
                ("following", "next", page.stop, right),
            ):
                turn = partial(setattr, self, "_shown", to)
                found.append(Button(name, rect, turn, icon=icon, enabled=0 <= to < len(self.cards)))
        return found

    def contents(self) -> list[Item]:
        items: list[Item] = []
        tells_about = self._tells_about
        for one, rect in self._placed():
            with using_font(one.font or self.palette.font):
                items += self._card(one, rect, tells_about)
        return items + self._world_name()

    def _card(self, one: Card, rect: Rect, tells_about: bool) -> list[Item]:
        ink = self.palette.text
        frame = Rect(rect.x + 8, rect.y + 8, rect.width - 16, (rect.width - 16) / PICTURE_SHAPE)
        items = framed(one.thumbnail, frame, self.palette)
        if one.tag:
            items += tag(one.tag, frame, self.palette)
        x = rect.centre[0]
        y = frame.bottom + 22
        size = 22 if tells_about else 16
        items.append(Text(shortened(one.title, size, frame.width), x, y, size, ink))
        if one.note:
            note = shortened(one.note, 14, frame.width)
            items.append(Text(note, x, y + 24, 14, self.palette.accent))
            y += 18
        about = wrapped(one.about, 15, frame.width - 8, 1 if one.note else 2) if tells_about else []
        for row, line in enumerate(about):
            items.append(Text(line, x, y + 30 + row * 20, 15, ink, bold=False, opacity=0.75))
        if one.stars is not None:
            items += star_row(one.stars, x, y + 25, 21, self.palette)
        return items

    def _footer(self) -> list[Rect]:
        """The two buttons, and the room for a world's name between them."""
        name = min(self.width - 220, 300) if any(one.world for one in self.cards) else 0
        return row_of([72, name, 72], self.width / 2, self.height - _FOOTER / 2)

    def _world_name(self) -> list[Item]:
        world = self._world
        room = self._footer()[1]
        ink = self.palette.text
        if len(self._worlds) == 1:
            return []
        x, y = room.centre
        name = shortened(self.cards[world.start].world, 20, room.width)
        place = f"{self._worlds.index(world) + 1} of {len(self._worlds)}"
        if starred := [
            one.stars for one in self.cards[world.start : world.stop] if one.stars is not None
        ]:
            place += f"  ·  {sum(starred)} of {3 * len(starred)} stars"
        return [
            Text(name, x, y - 9, 20, ink),
            Text(place, x, y + 14, 14, ink, bold=False, opacity=0.7),
        ]

    def _card_width(self, columns: int, rows: int, height: float, caption: float) -> float:
        across = (self.width - SPACING) / columns - SPACING
        down = (height / rows - SPACING - caption - 8) * PICTURE_SHAPE + 16
        return min(across, down, _LARGEST_CARD)

    def _best_fit(self, caption: float) -> tuple[int, int, float]:
        """Columns, rows and the cards' width, with all on one page."""
        count = max(len(self._world), 1)
        height = self.height - HEADER - (_FOOTER if len(self._worlds) > 1 else 0)
        shapes = [(columns, math.ceil(count / columns)) for columns in range(1, min(count, 8) + 1)]
        fits = [(*shape, self._card_width(shape[0], shape[1], height, caption)) for shape in shapes]
        return max(fits, key=lambda fit: fit[2])

    def _grid(self) -> tuple[int, int, float]:
        caption = self._caption
        count = len(self._world)
        columns, rows, width = self._best_fit(caption)
        if count > 1 and width < _SMALLEST_CARD:
            height = self.height - HEADER - _FOOTER
            columns = min(max(int(self.width // (_SMALLEST_CARD + 2 * GAP)), 1), 5, count)
            rows = max(int(height // (_SMALLEST_CARD / PICTURE_SHAPE + caption + SPACING)), 1)
            width = self._card_width(columns, rows, height, caption)
        return columns, rows, max(width, 64)

    def _page(self) -> range:
        columns, rows, _ = self._grid()
        world = self._world
        first = self._shown - (self._shown - world.start) % (columns * rows)
        return range(first, min(first + columns * rows, world.stop))

    def _placed(self) -> list[tuple[Card, Rect]]:
        columns, rows, width = self._grid()
        page = self._page()
        height = (width - 16) / PICTURE_SHAPE + 8 + self._caption
        spare = self.height - HEADER - rows * (height + SPACING)
        if len(page) < len(self.cards):
            spare -= _FOOTER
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
            for index, one in enumerate(self.cards[page.start : page.stop])
            for row, column in [divmod(index, columns)]
        ]
