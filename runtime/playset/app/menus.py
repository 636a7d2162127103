"""The screens before a game: galleries of cards, the choice of opponent, and error pages."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from playset.stage.hud import EDGE
from playset.stage.lettering import shortened, wrapped
from playset.stage.looks import Palette, colour
from playset.stage.overlay import Bitmap, Item, Picture, Rect, Text
from playset.stage.scene import Scene
from playset.stage.sitting import OPPONENTS
from playset.stage.widgets import BUTTON_HEIGHT, GAP, Button, Screen, card, row_of, star_row

HOUSE_COLOURS = Palette(*map(colour, ("#2c3550", "#151927", "#f4f6fb", "#323b58", "#ffc83d")))

# Gives a picture at least this many pixels wide, in the shape PICTURE_SHAPE.
Portrait = Callable[[float], Bitmap | None]
PICTURE_SHAPE = 1.6

_HEADER = 124
_FOOTER = 72
_SPACING = 20
_SMALLEST_CARD = 160
_LARGEST_CARD = 520


@dataclass(frozen=True)
class Card:
    """A level's card has `stars`; a game's has `about`."""

    name: str
    title: str
    portrait: Portrait
    act: Callable[[], None]
    about: str = ""
    stars: int | None = None


class Menu(Screen):
    """A title, a line under it, and a way back."""

    def __init__(
        self, title: str, subtitle: str, palette: Palette, back: Callable[[], None] | None
    ) -> None:
        super().__init__()
        self.title, self.subtitle, self.palette, self.back = title, subtitle, palette, back

    def buttons(self) -> list[Button]:
        corner = Rect(EDGE, EDGE, BUTTON_HEIGHT, BUTTON_HEIGHT)
        return [Button("back", corner, self.back, icon="back")] if self.back else []

    def contents(self) -> list[Item]:
        """What is drawn over the buttons."""
        return []

    def scene(self) -> Scene:
        x, ink = self.width / 2, self.palette.text
        size = 40 if self.width > 640 else 30
        items: list[Item] = [Text(shortened(self.title, size, self.width - 140), x, 42, size, ink)]
        for row, line in enumerate(wrapped(self.subtitle, 17, self.width - 40, 2)):
            items.append(Text(line, x, 84 + row * 22, 17, ink, bold=False, opacity=0.7))
        for button in self.buttons():
            items += self.draw_button(button, self.palette)
        return Scene(self.width, self.height, self.palette, None, items + self.contents())

    def key(self, name: str) -> None:
        self.activate({"escape": "back", "left": "previous", "right": "following"}.get(name, ""))

    def tick(self, seconds: float) -> None:
        """Nothing in a menu moves."""


class Gallery(Menu):
    """Cards as large as fit, in pages if they would be too small on one."""

    def __init__(
        self,
        title: str,
        subtitle: str,
        palette: Palette,
        back: Callable[[], None] | None,
        cards: list[Card],
    ) -> None:
        super().__init__(title, subtitle, palette, back)
        self.cards = cards
        self._first = 0
        self._caption = 100 if any(one.about for one in cards) else 66

    def buttons(self) -> list[Button]:
        placed = self._placed()
        found = super().buttons() + [Button(one.name, rect, one.act) for one, rect in placed]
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
        ink = self.palette.text
        for one, rect in self._placed():
            frame = Rect(rect.x + 8, rect.y + 8, rect.width - 16, (rect.width - 16) / PICTURE_SHAPE)
            if bitmap := one.portrait(frame.width):
                items.append(Picture(bitmap, frame))
            x, y, size = rect.centre[0], frame.bottom + 22, 22 if one.about else 16
            items.append(Text(shortened(one.title, size, frame.width), x, y, size, ink))
            for row, line in enumerate(wrapped(one.about, 15, frame.width - 8, 2)):
                items.append(Text(line, x, y + 30 + row * 20, 15, ink, bold=False, opacity=0.75))
            if one.stars is not None:
                items += star_row(one.stars, x, y + 25, 21, self.palette)
        return items

    def _card_width(self, columns: int, rows: int, height: float) -> float:
        across = (self.width - _SPACING) / columns - _SPACING
        down = (height / rows - _SPACING - self._caption - 8) * PICTURE_SHAPE + 16
        return min(across, down, _LARGEST_CARD)

    def _grid(self) -> tuple[int, int, float]:
        """Columns, rows and the cards' width."""
        count, height = max(len(self.cards), 1), self.height - _HEADER
        shapes = [(columns, math.ceil(count / columns)) for columns in range(1, min(count, 8) + 1)]
        columns, rows = max(shapes, key=lambda shape: self._card_width(shape[0], shape[1], height))
        if count > 1 and self._card_width(columns, rows, height) < _SMALLEST_CARD:
            height -= _FOOTER
            columns = min(max(int(self.width // (_SMALLEST_CARD + 2 * GAP)), 1), 5, count)
            rows = max(
                int(height // (_SMALLEST_CARD / PICTURE_SHAPE + self._caption + _SPACING)), 1
            )
        return columns, rows, max(self._card_width(columns, rows, height), 64)

    def _placed(self) -> list[tuple[Card, Rect]]:
        columns, rows, width = self._grid()
        first = self._first - self._first % (columns * rows)
        height = (width - 16) / PICTURE_SHAPE + 8 + self._caption
        spare = self.height - _HEADER - rows * (height + _SPACING)
        spare -= _FOOTER * (columns * rows < len(self.cards))
        left = (self.width - columns * (width + _SPACING) + _SPACING) / 2
        top = _HEADER + max(spare, 0) * 0.4
        return [
            (
                one,
                Rect(
                    left + column * (width + _SPACING),
                    top + row * (height + _SPACING),
                    width,
                    height,
                ),
            )
            for index, one in enumerate(self.cards[first : first + columns * rows])
            for row, column in [divmod(index, columns)]
        ]


class Seating(Menu):
    """Asks who is playing. `start` is given an opponent's name, or None if all are people."""

    def __init__(
        self,
        game: Card,
        seats: int,
        palette: Palette,
        back: Callable[[], None],
        start: Callable[[str | None], None],
    ) -> None:
        super().__init__(game.title, game.about, palette, back)
        self._portrait, self._start = game.portrait, start
        self._together = "Two players" if seats == 2 else f"{seats} players"

    def buttons(self) -> list[Button]:
        _, panel = self._halves()
        width, x = (panel.width - GAP) / 2, panel.centre[0]
        rects = [rect for row in (0, 1) for rect in row_of([width] * 2, x, panel.y + 58 + row * 60)]
        found = [
            Button(name, rect, partial(self._start, name), name.title())
            for name, rect in zip(OPPONENTS, rects, strict=True)
        ]
        together = Rect(panel.x, panel.y + 196, panel.width, 56)
        people = Button(
            "people", together, partial(self._start, None), self._together, primary=True
        )
        return [*super().buttons(), *found, people]

    def contents(self) -> list[Item]:
        frame, panel = self._halves()
        labels = (("One player, against the computer", 12), ("On this device", 176))
        items: list[Item] = [
            Text(text, panel.centre[0], panel.y + down, 16, self.palette.text, bold=False)
            for text, down in labels
        ]
        if frame.height > 60 and (bitmap := self._portrait(frame.width)):
            items += [*card(frame, self.palette.panel, 18), Picture(bitmap, frame, 18)]
        return items

    def _halves(self) -> tuple[Rect, Rect]:
        """The picture and the buttons: side by side in a wide window, else one above the other."""
        room = Rect(_SPACING, _HEADER, self.width - 2 * _SPACING, self.height - _HEADER - _SPACING)
        x, y = room.centre
        wide, tall = min(340, room.width), 252
        if room.width > room.height * 1.3:
            width = max(min(room.width - wide - 40, room.height * PICTURE_SHAPE, 720), 0)
            frame = Rect.around(x - wide / 2 - 20, y - 16, width, width / PICTURE_SHAPE)
            return frame, Rect.around(x + width / 2 + 20, y - 16, wide, tall)
        height = max(min(room.width / PICTURE_SHAPE, room.height - tall - 32), 0)
        frame = Rect.around(x, y - tall / 2 - 16, height * PICTURE_SHAPE, height)
        return frame, Rect.around(x, y + height / 2 + 16, wide, tall)


class Trouble(Menu):
    """Says why a game cannot go on."""

    def __init__(self, lines: list[str], back: Callable[[], None]) -> None:
        super().__init__("This game has a problem", "", HOUSE_COLOURS, back)
        self.lines = lines

    def contents(self) -> list[Item]:
        rows = [row for line in self.lines for row in wrapped(line, 16, self.width - 60, 4)]
        return [
            Text(row, 30, _HEADER + index * 26, 16, self.palette.text, align=0, bold=False)
            for index, row in enumerate(rows[: int(self.height // 26)])
        ]
