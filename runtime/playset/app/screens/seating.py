"""The start screen of a game for one, or for two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from playset.app.screens.menu import SPACING, Act, Heading, Menu
from playset.app.screens.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.engine.saves import PERSON
from playset.scene.overlay import Item, Rect, Text
from playset.translation.words import tr, tr_label, tr_name
from playset.ui.widgets import BUTTON_HEIGHT, GAP, Button, card, row_of

_LABEL_ROW = 26
_UNPLACED = Rect(0, 0, 0, 0)
_SMALLEST_PICTURE = 70

# A line of words, or buttons side by side.
_Row = str | list[Button]


@dataclass(frozen=True)
class Starts:
    """`begin` takes the seats. `resume` is given if a game is in progress."""

    begin: Callable[[Sequence[str]], None]
    resume: Act | None = None
    by_link: Act | None = None
    with_friends: Act | None = None


class Seating(Menu):
    """With no `opponents` it is a game for one."""

    def __init__(
        self,
        heading: Heading,
        thumbnail: Thumbnail,
        opponents: list[str],
        starts: Starts,
        labels: tuple[str, str],
        sides: Sequence[str] = (),
    ) -> None:
        """`labels` are for the button that starts, and for the line above the buttons.

        Against the computer, the player chooses one of the `sides`.
        """
        super().__init__(heading)
        self._thumbnail = thumbnail
        self._opponents = opponents
        self._starts = starts
        self._sides = sides
        self._side = 0
        self._play_label, self._caption = labels

    @property
    def compact(self) -> bool:
        return self.is_low and bool(self._sides)

    def own_buttons(self) -> list[Button]:
        found = []
        for row, rect in self._placed():
            if not isinstance(row, str):
                width = (rect.width + GAP) / len(row) - GAP
                rects = row_of([width] * len(row), *rect.centre)
                found += [replace(one, rect=at) for one, at in zip(row, rects, strict=True)]
        return found

    def contents(self) -> list[Item]:
        items: list[Item] = [
            Text(row, *rect.centre, 15, self.palette.text, bold=False)
            for row, rect in self._placed()
            if isinstance(row, str)
        ]
        frame = self._halves()[0]
        if frame.height > _SMALLEST_PICTURE:
            items += card(frame, self.palette.panel, 18)
            items += framed(self._thumbnail, frame, self.palette, 18)
        return items

    def _rows(self) -> list[_Row]:
        starts = self._starts
        resume = (
            [Button("resume", _UNPLACED, starts.resume, tr("Continue"), primary=True)]
            if starts.resume
            else []
        )
        label = (
            tr("Two players") if self._opponents else tr("New game") if resume else self._play_label
        )
        people = [Button("people", _UNPLACED, partial(starts.begin, ()), label, primary=not resume)]
        friends = []
        if starts.with_friends:
            friends = [Button("friends", _UNPLACED, starts.with_friends, tr("Play with Friends"))]
        if not self._opponents:
            return [self._caption, people + resume, *filter(None, [friends])]
        if starts.by_link:
            people.append(Button("by link", _UNPLACED, starts.by_link, tr("Play by link")))
        computers = [self._opponent_button(name) for name in self._opponents]
        across = 4 if self.is_low else 2
        rows: list[_Row] = [resume] if resume else []
        rows += [self._caption, [self._side_button(side) for side in range(len(self._sides))]]
        rows += [computers[first : first + across] for first in range(0, len(computers), across)]
        together = [people + friends] if self.is_low else [people, friends]
        return [*rows, tr("With a friend"), *filter(None, together)]

    def _side_button(self, side: int) -> Button:
        label = tr("Play as {player}", player=tr_name(self._sides[side]))
        icon = "tick" if side == self._side else ""
        act = partial(setattr, self, "_side", side)
        spoken = tr("{label}, chosen", label=label) if icon else label
        return Button(f"side {side + 1}", _UNPLACED, act, label, icon, spoken=spoken)

    def _opponent_button(self, name: str) -> Button:
        act = partial(self._starts.begin, (name, PERSON) if self._side else (PERSON, name))
        return Button(name, _UNPLACED, act, tr_label(name))

    def _placed(self) -> list[tuple[_Row, Rect]]:
        panel = self._halves()[1]
        placed = []
        y = panel.y
        for row in self._rows():
            placed.append((row, Rect(panel.x, y, panel.width, self._height_of(row))))
            y += self._height_of(row)
        return placed

    def _height_of(self, row: _Row) -> float:
        is_cramped = self.is_low or self.height < 640
        if isinstance(row, str):
            return _LABEL_ROW - (4 if is_cramped else -8)
        return BUTTON_HEIGHT + (5 if is_cramped else 10)

    def _halves(self) -> tuple[Rect, Rect]:
        """The picture and the buttons: side by side in a wide window, else one above the other."""
        room = Rect(SPACING, self.top, self.width - 2 * SPACING, self.height - self.top - 4)
        x, y = room.centre
        wide = min(420 if self.is_low else 340, room.width)
        tall = sum(map(self._height_of, self._rows()))
        if room.width > room.height * 1.3 and room.width > wide + 160:
            width = max(min(room.width - wide - 32, (room.height - 24) * PICTURE_SHAPE, 720), 0)
            top = max(y - tall / 2 - 8, room.y)
            frame = Rect.around(x - wide / 2 - 16, top + tall / 2, width, width / PICTURE_SHAPE)
            return frame, Rect(frame.right + 32, top, wide, tall)
        height = min(room.width / PICTURE_SHAPE, room.height - tall - 24)
        height = height if height > _SMALLEST_PICTURE else 0
        top = max(y - (height + tall + 24) / 2, room.y)
        frame = Rect.around(x, top + height / 2, height * PICTURE_SHAPE, height)
        return frame, Rect(x - wide / 2, frame.bottom + (GAP if height else 0), wide, tall)
