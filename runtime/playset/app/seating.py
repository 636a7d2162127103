"""The start screen of a game for one, or for two."""

from collections.abc import Callable, Sequence
from functools import partial

from playset.app.menus import HEADER, SPACING, Act, Heading, Menu
from playset.app.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.engine.saves import PERSON
from playset.scene.overlay import Item, Rect, Text
from playset.theme.wording import label_of
from playset.ui.widgets import GAP, Button, card, row_of

_ROW = 58


class Seating(Menu):
    """With no `opponents` it is a game for one. `resume` is given if a game is in progress."""

    def __init__(
        self,
        heading: Heading,
        thumbnail: Thumbnail,
        opponents: list[str],
        start: Callable[[Sequence[str]], None],
        resume: Act | None,
        labels: tuple[str, str],
        sides: Sequence[str] = (),
    ) -> None:
        """`labels` are for the button that starts, and for the line above the buttons.

        Against the computer, the player chooses one of the `sides`.
        """
        super().__init__(heading)
        self._thumbnail = thumbnail
        self._opponents = opponents
        self._start = start
        self._resume = resume
        self._sides = sides
        self._side = 0
        self._play_label, self._caption = labels
        self._rows = [opponents[first : first + 2] for first in range(0, len(opponents), 2)]

    @property
    def compact(self) -> bool:
        return self.height < 480 and bool(self._sides)

    def own_buttons(self) -> list[Button]:
        _, panel = self._halves()
        width = (panel.width - GAP) / 2
        x = panel.centre[0]
        found = []
        rects = row_of([width] * len(self._sides), x, panel.y + 52)
        for side, (name, rect) in enumerate(zip(self._sides, rects, strict=True)):
            act = partial(setattr, self, "_side", side)
            icon = "tick" if side == self._side else ""
            found.append(
                Button(
                    f"side {side + 1}",
                    rect,
                    act,
                    f"Play as {name}",
                    icon,
                    spoken=f"Play as {name}" + (", chosen" if icon else ""),
                )
            )
        for number, row in enumerate(self._rows):
            rects = row_of(
                [width] * len(row), x, panel.y + 52 + (number + bool(self._sides)) * _ROW
            )
            for name, rect in zip(row, rects, strict=True):
                act = partial(self._start, (name, PERSON) if self._side else (PERSON, name))
                found.append(Button(name, rect, act, label_of(name)))
        label = (
            "Two players" if self._opponents else "New game" if self._resume else self._play_label
        )
        last: list[tuple[str, Act, str]] = [("people", partial(self._start, ()), label)]
        if self._resume:
            last.append(("resume", self._resume, "Continue"))
        rects = row_of([width] * 2 if self._resume else [panel.width], x, panel.bottom - 28, 56)
        return found + [
            Button(name, rect, act, label, primary=rect is rects[-1])
            for (name, act, label), rect in zip(last, rects, strict=True)
        ]

    def contents(self) -> list[Item]:
        frame, panel = self._halves()
        labels = [(self._caption, panel.y + 8)]
        if self._opponents:
            labels.append(("Or on this device", panel.bottom - 76))
        items: list[Item] = [
            Text(text, panel.centre[0], y, 16, self.palette.text, bold=False) for text, y in labels
        ]
        if frame.height > 60:
            items += card(frame, self.palette.panel, 18)
            items += framed(self._thumbnail, frame, self.palette, 18)
        return items

    def _halves(self) -> tuple[Rect, Rect]:
        """The picture and the buttons: side by side in a wide window, else one above the other."""
        top = 80 if self.compact else HEADER
        room = Rect(SPACING, top, self.width - 2 * SPACING, self.height - top - SPACING)
        x, y = room.centre
        wide = min(340, room.width)
        tall = 88 + _ROW * (len(self._rows) + bool(self._sides)) + (44 if self._rows else 0)
        if room.width > room.height * 1.3:
            width = max(min(room.width - wide - 40, room.height * PICTURE_SHAPE, 720), 0)
            frame = Rect.around(x - wide / 2 - 20, y - 16, width, width / PICTURE_SHAPE)
            return frame, Rect.around(x + width / 2 + 20, y if self.compact else y - 16, wide, tall)
        height = max(min(room.width / PICTURE_SHAPE, room.height - tall - 32), 0)
        frame = Rect.around(x, y - tall / 2 - 16, height * PICTURE_SHAPE, height)
        return frame, Rect.around(x, y + height / 2 + 16, wide, tall)
