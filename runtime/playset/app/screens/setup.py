"""The start screen of a game with many seats: who sits where, and on which board."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from playset.app.screens.menu import SPACING, Act, Heading, Menu
from playset.app.screens.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.checking.levels import idle_seats
from playset.documents.problems import ContentError, Report
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.saves import PERSON
from playset.engine.starting import new_match
from playset.language.kernel.layout import PLAYERS
from playset.scene.overlay import Item, Rect, Text
from playset.scene.text import fitted
from playset.search.opponents import strengths
from playset.theme.theme import Theme
from playset.translation.words import tr, tr_label, tr_name
from playset.ui.widgets import BUTTON_HEIGHT, GAP, Button, card, row_of, swatch, tag

_ROW = 54
_PANEL = 380
_STEPPER = 52


@dataclass(frozen=True)
class Lineup:
    """`sitters` has one for every player that the game can have, so none is forgotten."""

    path: Path | None
    level: Level
    seed: int
    sitters: tuple[str, ...]

    @property
    def seats(self) -> tuple[str, ...]:
        return self.sitters[: self.level.table[PLAYERS]]


class Setup(Menu):
    def __init__(
        self,
        heading: Heading,
        game: Game,
        theme: Theme,
        lineup: Lineup,
        thumbnail: Callable[[Lineup], Thumbnail],
        start: Callable[[Lineup], None],
        resume: tuple[Act, Thumbnail] | None,
        campaign: Act | None = None,
    ) -> None:
        """The picture is that of the game to `resume`, until something is changed."""
        super().__init__(heading)
        self.game = game
        self.theme = theme
        self.lineup = lineup
        self._thumbnail = thumbnail
        self._start = start
        self._resume = resume
        self._campaign = campaign
        self._first_lineup = lineup
        own = game.boards
        self._boards = own if lineup.path in own else [lineup.path, *own]
        self._counted: dict[tuple[Path | None, int], Level | None] = {}

    @property
    def compact(self) -> bool:
        return self.height < 640

    @property
    def _is_low(self) -> bool:
        return self.is_low and self.width > 600

    @property
    def _columns(self) -> int:
        return 4 if self._is_low else 2

    def own_buttons(self) -> list[Button]:
        _, boards, panel = self._layout()
        found = []
        lineup = self.lineup
        width = (panel.width + 8) / self._columns - 8
        if lineup.level.plan:
            rect = self._another(boards)
            label = tr("Another map") if rect.width > _STEPPER else tr("Another")
            found.append(Button("another", rect, self._reseed, label, "shuffle"))
        ways = ((-1, "previous", tr("Previous"), "back"), (1, "following", tr("Next"), "next"))
        for way, name, label, icon in ways:
            turn = partial(self._turn_to, way)
            several = len(self._boards) > 1
            found.append(
                Button(name, _end(self._names(boards), way), turn, label, icon, enabled=several)
            )
        for way, name, icon in ((-1, "fewer", "less"), (1, "more", "new")):
            level = self._with_count(len(lineup.seats) + way)
            act = partial(self._change, level=level)
            found.append(Button(name, _end(panel, way), act, icon=icon, enabled=level is not None))
        for seat in range(len(lineup.seats)):
            row, column = divmod(seat, self._columns)
            rect = Rect(panel.x + column * (width + 8), panel.y + (row + 1) * _ROW, width, 46)
            found.append(
                Button(
                    f"seat {seat + 1}",
                    rect,
                    partial(self._cycle, seat),
                    spoken=tr(
                        "Seat {number}, {sitter}",
                        number=seat + 1,
                        sitter=tr_name(lineup.seats[seat]),
                    ),
                )
            )
        label = tr("New game") if self._resume else tr(self.theme.screens.play_label)
        last: list[tuple[str, Act, str]] = [("start", lambda: self._start(self.lineup), label)]
        if self._resume:
            last.append(("resume", self._resume[0], tr("Continue")))
        if self._campaign:
            last.insert(0, ("campaign", self._campaign, tr("Campaign")))
        widths = [(panel.width + GAP) / len(last) - GAP] * len(last)
        rects = row_of(widths, panel.centre[0], panel.bottom - 26, 52)
        return found + [
            Button(name, rect, act, label, primary=rect is rects[-1])
            for (name, act, label), rect in zip(last, rects, strict=True)
        ]

    def contents(self) -> list[Item]:
        frame, boards, panel = self._layout()
        lineup = self.lineup
        ink = self.palette.text
        names = self._names(boards)
        name = tr(lineup.level.name) if lineup.path else tr("Standard")
        name, size = fitted(name, 18, names.width - 2 * _STEPPER - 8)
        count = tr("{count} players", count=len(lineup.seats))
        items: list[Item] = [
            Text(name, *names.centre, size, ink),
            Text(count, panel.centre[0], panel.y + BUTTON_HEIGHT / 2, 18, ink),
        ]
        seats = (one.rect for one in self.own_buttons() if one.name.startswith("seat "))
        for seat, rect in enumerate(seats):
            shade = self.theme.player_colours[seat]
            emblem = self.theme.emblems[seat] if self.marked else ""
            items += swatch(shade, rect.x + 19, rect.centre[1], 22, emblem)
            sitter, size = fitted(tr_label(lineup.seats[seat]), 17, rect.width - 42)
            items.append(Text(sitter, rect.x + 36, rect.centre[1], size, ink, align=0))
        if frame.height > 60:
            items += card(frame, self.palette.bottom, 18)
            if self._resume and lineup is self._first_lineup:
                items += framed(self._resume[1], frame, self.palette, 18)
                items += tag(tr("Your game in progress"), frame.inset(6, 6), self.palette)
            else:
                items += framed(self._thumbnail(lineup), frame, self.palette, 18)
        return items

    def _layout(self) -> tuple[Rect, Rect, Rect]:
        """The picture, the row that picks the board, and the panel of seats."""
        top = self.top
        room = Rect(SPACING, top, self.width - 2 * SPACING, self.height - top - SPACING / 2)
        x, y = room.centre
        wide = min(_PANEL + (40 if self._is_low else 0), room.width)
        tall = _ROW * (1 + math.ceil(len(self.game.players) / self._columns)) + 60
        if room.width > 2 * _PANEL - 40 or self._is_low:
            width = min(room.width - wide - 32, (room.height - _ROW - 20) * PICTURE_SHAPE, 720)
            frame = Rect.around(x - wide / 2 - 16, y - _ROW / 2 - 12, width, width / PICTURE_SHAPE)
            boards = Rect(frame.x, frame.bottom + GAP, frame.width, BUTTON_HEIGHT)
            return frame, boards, Rect(frame.right + 32, max(y - 8 - tall / 2, top), wide, tall)
        height = max(min(room.width / PICTURE_SHAPE, room.height - tall - _ROW - GAP), 0)
        top = max(y - (height + GAP + _ROW + tall) / 2, room.y - GAP)
        boards = Rect(x - wide / 2, top + height + GAP, wide, BUTTON_HEIGHT)
        frame = Rect.around(x, top + height / 2, height * PICTURE_SHAPE, height)
        return frame, boards, Rect(boards.x, boards.y + _ROW, wide, tall)

    def _another(self, boards: Rect) -> Rect:
        width = 186 if boards.width > 480 else _STEPPER
        return Rect(boards.right - width, boards.y, width, BUTTON_HEIGHT)

    def _names(self, boards: Rect) -> Rect:
        if not self.lineup.level.plan:
            return boards
        return replace(boards, width=boards.width - self._another(boards).width - 6)

    def _with_count(self, count: int) -> Level | None:
        """The level for so many, if it can be played by so many."""
        seats = self.game.rules.names.seats
        key = (self.lineup.path, count)
        if key not in self._counted:
            try:
                allowed = seats and seats.low <= count <= seats.high
                level = self.game.level_at(key[0], Report(), count) if allowed else None
                is_idle = level and idle_seats(new_match(self.game.rules, level))
                self._counted[key] = None if is_idle else level
            except ContentError:
                self._counted[key] = None
        return self._counted[key]

    def _change(self, level: Level | None) -> None:
        self.lineup = replace(self.lineup, level=level or self.lineup.level)

    def _reseed(self) -> None:
        self.lineup = replace(self.lineup, seed=self.lineup.seed + 1)

    def _turn_to(self, way: int) -> None:
        path = self._boards[(self._boards.index(self.lineup.path) + way) % len(self._boards)]
        self.lineup = replace(self.lineup, path=path, level=self.game.level_at(path, Report()))

    def _cycle(self, seat: int) -> None:
        choices = [PERSON, *strengths(self.game.rules)]
        sitters = list(self.lineup.sitters)
        sitters[seat] = choices[(choices.index(sitters[seat]) + 1) % len(choices)]
        self.lineup = replace(self.lineup, sitters=tuple(sitters))


def _end(row: Rect, way: int) -> Rect:
    return Rect(row.x if way < 0 else row.right - _STEPPER, row.y, _STEPPER, BUTTON_HEIGHT)
