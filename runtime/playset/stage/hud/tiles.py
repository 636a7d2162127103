"""The theme's items round the board: readouts, buttons, whose turn it is, and the tally."""

import math
from dataclasses import replace

from playset.engine.position import NONE
from playset.scene.overlay import Icon, Item, Panel, Rect, Text
from playset.scene.text import shortened, text_width, wrapped
from playset.stage.board.labels import has_emblems
from playset.stage.controller import Command, Controller
from playset.stage.hud.layout import HudTile, arrange
from playset.stage.hud.rolls import roll_panels
from playset.theme.easing import eased
from playset.theme.hud import HudItem
from playset.theme.looks import WHITE, Colour, mix
from playset.ui.widgets import BUTTON_HEIGHT, Button, button_width, card, ink_on, swatch

_NARROW = 640
# Players' readouts that are narrower than this close ranks, so that all fit in one row.
_SLIM = 62

# The width that each likes, and the least that it needs.
_WIDTHS = {
    "title": (900, 80),
    "turn": (210, 150),
    "rolls": (680, 280),
    "tally": (132, 60),
    "piece": (56, 48),
    "die": (48, 40),
}


class HudTiles:
    """For one size of window and one shown position. `offered` names the buttons that can exist."""

    def __init__(
        self, controller: Controller, offered: frozenset[str], size: tuple[float, float]
    ) -> None:
        self.controller = controller
        self.session = controller.session
        self.answers = answers = controller.answers
        self.theme = theme = controller.theme
        self.palette = theme.palette
        self.width, self.height = size
        listed = [
            (item, seat, self._tile(item, group, seat))
            for group, item in enumerate(theme.hud)
            for seat in self._seats(item)
            if (not item.name or item.name in offered) and answers.holds(item.when, _given(seat))
        ]
        frame = Rect.around(
            self.width / 2, self.height / 2, min(self.width, theme.column), self.height
        )
        rects, self.board_area = arrange([tile for _, _, tile in listed], frame)
        self._placed = [
            (item, seat, rect.inset(-3, 0) if rect.width < _SLIM and item.each_player else rect)
            for (item, seat, _), rect in zip(listed, rects, strict=True)
        ]
        self._still: list[Item] | None = None

    @property
    def whose_turn(self) -> str:
        player = self.session.players[self.controller.shown.mover]
        return "Your turn" if self.session.people == [player] else f"{player} to play"

    @property
    def room_for_words(self) -> Rect:
        """The board's area, and the place for dice below it until there are some."""
        area = self.board_area
        idle = [] if self.controller.rolls else self._placed
        floor = max([area.bottom, *(rect.bottom for item, _, rect in idle if item.kind == "rolls")])
        return replace(area, height=floor - area.y)

    def buttons(self, commands: dict[str, Command]) -> list[Button]:
        found = []
        for item, _, rect in self._placed:
            if command := commands.get(item.name):
                label = command.label or item.label
                icon = command.icon or item.icon
                if icon and not command.label and rect.width < button_width(label, icon):
                    label = ""
                name = command.name or item.name
                found.append(
                    Button(name, rect, command.act, label, icon, item.primary, command.enabled)
                )
        return found

    def readouts(self, edge: str = "") -> list[Item]:
        """Along the top or the bottom, or else both."""
        painters = {
            "text": self._readout,
            "title": self._title,
            "tally": self._tally,
            "piece": self._piece,
            "die": self._die,
        }
        return [
            painted
            for item, seat, rect in self._placed
            if item.kind in painters and item.at.startswith(edge)
            for painted in painters[item.kind](item, seat, rect)
        ]

    def items(self, banner: str, clickable: bool) -> list[Item]:
        """A `banner` takes the place of whose turn it is."""
        if self._still is None:
            self._still = self.readouts()
        items = self._still[:]
        turns = [rect for item, _, rect in self._placed if item.kind == "turn"]
        for item, _, rect in self._placed:
            if item.kind == "rolls":
                items += roll_panels(self.controller, rect)
        if banner:
            middle = Rect.around(*self.board_area.centre, self.width - 40, BUTTON_HEIGHT)
            room = turns[0] if turns else middle
            verb = "Tap" if self.controller.screen.by_finger else "Click"
            hint = f"{verb} anywhere to play again" if clickable else ""
            return items + self._banner(banner, room, hint)
        return items + [painted for rect in turns for painted in self._turn(rect)]

    def notice(self, text: str, above: float) -> list[Item]:
        lines = wrapped(text, 16, self.width - 64, 3)
        width = max(text_width(line, 16, False) for line in lines) + 36
        height = 18 + 22 * len(lines)
        rect = Rect.around(self.width / 2, above - height / 2, width, height)
        return [*card(rect, self.palette.panel, 20, 0.96), *self._lines(lines, rect.y + 20, 16, 1)]

    def tip(self, text: str, x: float, y: float, size: float = 17) -> list[Item]:
        text = shortened(text, size, self.width - 40)
        height = 2 * size + 2 if size > 14 else size + 8
        width = text_width(text, size) + height - 8
        x = min(max(x, width / 2 + 4), self.width - width / 2 - 4)
        rect = Rect.around(x, min(y, self.height - 22), width, height)
        ink = ink_on(self.palette.text)
        return [*card(rect, self.palette.text, height / 2), Text(text, *rect.centre, size, ink)]

    def _seats(self, item: HudItem) -> list[int | None]:
        """Who each of an item's tiles is about. In a tally, NONE stands for the draws."""
        seats: list[int | None] = list(range(len(self.session.players)))
        if item.kind == "tally":
            seats.insert(1 if len(seats) == 2 else len(seats), NONE)
        return seats if item.kind == "tally" or item.each_player else [None]

    def _tile(self, item: HudItem, group: int, seat: int | None) -> HudTile:
        width: float
        least: float
        if item.kind == "button":
            width = max(item.width or button_width(item.label, item.icon), BUTTON_HEIGHT)
            least = min(width, 64) if item.icon and not item.primary else width
        elif item.kind == "text":
            texts = (self.answers.text(one, _given(seat)) for one in (item.text, item.caption))
            needed = max(map(text_width, texts, (20, 11))) + 28
            width = item.width or max(88, needed)
            is_crowded = len(self.session.players) > 5
            least = (36 if is_crowded else _SLIM) if item.each_player else 72
        else:
            width = item.width or _WIDTHS[item.kind][0]
            least = _WIDTHS[item.kind][1]
        return HudTile(item.at, group, width, min(least, width), item.height or BUTTON_HEIGHT)

    def _lines(self, lines: list[str], y: float, size: float, opacity: float) -> list[Item]:
        return [
            Text(line, self.width / 2, y + row * 22, size, self.palette.text, 0.5, False, opacity)
            for row, line in enumerate(lines)
        ]

    def _title(self, _: HudItem, __: int | None, rect: Rect) -> list[Item]:
        level = self.session.level
        x, y = rect.centre
        below = self.width < min(_NARROW, self.height)
        advice = "" if self.controller.is_closed else level.hint
        hint = wrapped(advice, 15, self.width - 48 if below else rect.width, 3 if below else 1)
        name = shortened(level.name, 23, rect.width)
        return [
            Text(name, x, y - (11 if hint and not below else 0), 23, self.palette.text),
            *self._lines(hint, rect.bottom + 30 if below else y + 17, 15, 0.75),
        ]

    def _swatch(self, seat: int, x: float, y: float, size: float) -> list[Item]:
        """Among computers, a person's own colour is pointed out."""
        shade = self.theme.player_colours[seat]
        marked = has_emblems(self.theme, self.controller.settings)
        items = swatch(shade, x, y, size, self.theme.emblems[seat] if marked else "")
        if seat not in self.session.own_seats:
            return items
        if marked:
            return items + swatch(WHITE, x - size * 0.4, y - size * 0.6, size * 0.8, "person")
        return [*items, Icon("person", x, y - 1, size * 0.7, ink_on(shade))]

    def _readout(self, item: HudItem, seat: int | None, rect: Rect) -> list[Item]:
        text, caption = (self.answers.text(one, _given(seat)) for one in (item.text, item.caption))
        x, y = rect.centre
        ink = self.palette.text
        size = round(rect.height * 0.41)
        shown = self.controller.shown
        opacity = 0.35 if seat is not None and shown.is_out(seat) else 1
        items = card(rect, self.palette.panel, opacity=opacity)
        if item.meter and (share := min(self.answers.answer(item.meter, _given(seat)), 1)) > 0:
            bar = Rect(rect.x, rect.y, max(rect.width * share, 28), rect.height)
            items.append(Panel(bar, self.palette.accent, opacity=0.2 + 0.25 * share))
        if seat is not None and rect.width < _SLIM:
            size = 16
        line = y - (size * 0.38 if caption else 0)
        while size > 12 and text_width(text, size) > rect.width - 12:
            size -= 1
        if seat is not None:
            items += self._swatch(seat, x - text_width(text, size) / 2 - 2, line, min(size, 18))
            if seat == shown.mover:
                items.append(Panel(rect, self.theme.player_colours[seat], line=3))
        text = shortened(text, size, rect.width - 8)
        middle = x if seat is None else x + min(size, 18) * 0.6
        items.append(Text(text, middle, line, size, ink, opacity=opacity))
        if caption:
            items.append(self._caption(caption, rect, opacity))
        return items

    def _caption(self, text: str, rect: Rect, opacity: float = 1) -> Text:
        """A slim tile keeps only as many whole words as fit."""
        size = 12 if rect.width >= _SLIM else 11
        room = rect.width - 4
        while rect.width < _SLIM and " " in text and text_width(text, size, False) > room:
            text = text.rpartition(" ")[0]
        text = shortened(text, size, room, False)
        x = rect.centre[0]
        return Text(text, x, rect.bottom - 12, size, self.palette.text, 0.5, False, 0.75 * opacity)

    def _piece(self, item: HudItem, _: int | None, rect: Rect) -> list[Item]:
        """A kind's colour, in the shape of its cells if it is a body that has some."""
        kind = int(self.answers.answer(item.piece, {})) if item.piece else NONE
        items = card(rect, self.palette.panel)
        if kind == NONE:
            return items
        cells = self.controller.cells_of(kind)
        across, up = (max(side) for side in zip(*cells or [(0, 0)], strict=True))
        side = min((rect.width - 12) // (across + 1), 28 // (up + 1))
        x, y = rect.centre
        if caption := self.answers.text(item.caption):
            items.append(self._caption(caption, rect))
            y -= 8
        shade = self.controller.view.painter.colour_of(kind, NONE)
        for column, row in cells or [(0, 0)]:
            cell = Rect.around(
                x + (column - across / 2) * side, y - (row - up / 2) * side, side - 1, side - 1
            )
            items.append(Panel(cell, shade, 2 if cells else side))
        return items

    def _die(self, item: HudItem, _: int | None, rect: Rect) -> list[Item]:
        face = int(self.answers.answer(item.die, {})) if item.die else 0
        shade = self.theme.player_colours[self.controller.shown.mover]
        side = min(rect.width, rect.height)
        items = card(Rect.around(*rect.centre, side, side), shade, side / 5)
        if 1 <= face <= 6:
            return [*items, Icon(str(face), *rect.centre, round(side), ink_on(shade))]
        return [*items, Text(str(face), *rect.centre, 22, ink_on(shade))]

    def _tally(self, _: HudItem, seat: int | None, rect: Rect) -> list[Item]:
        session = self.session
        palette = self.palette
        x, y = rect.centre
        player = None
        label = "Draws"
        ink = palette.text
        if seat is not None and seat != NONE:
            label = player = session.players[seat]
            own = self.theme.player_colours[seat]
            ink = mix(own, ink, 0.35) if _stands_out(own, palette.panel) else ink
            if session.has_computers:
                label += f" ({session.strength(player) if session.is_computer(player) else 'you'})"
            elif session.alternates:
                label += f" (player {session.number_of(player)})"
        label = shortened(label, 12, rect.width - 8, False)
        return [
            *card(rect, palette.panel),
            Text(str(session.tally[player]), x, y - 8, 20, ink),
            Text(label, x, y + 13, 12, palette.text, bold=False, opacity=0.75),
        ]

    def _turn(self, room: Rect) -> list[Item]:
        seat = self.controller.shown.mover
        player = self.session.players[seat]
        text = self.whose_turn
        if self.session.position.is_over and not self.controller.playhead.moving:
            text = "Finished"
        if text_width(text, 18) >= room.width - 56:
            text = shortened(player, 18, room.width - 56)
        rect = Rect.around(*room.centre, text_width(text, 18) + 62, room.height)
        return [
            *card(rect, self.palette.panel, rect.height / 2),
            *self._swatch(seat, rect.x + 25, rect.centre[1], 20),
            Text(text, rect.x + 41, rect.centre[1], 18, self.palette.text, align=0),
        ]

    def _banner(self, text: str, room: Rect, hint: str) -> list[Item]:
        winner = self.session.position.winner
        finale = self.controller.playhead.since
        x, y = room.centre
        shade = self.palette.panel
        ink = self.palette.text
        if winner != NONE:
            shade = self.theme.player_colours[winner]
            ink = ink_on(shade)
        size = round(20 + 8 * eased("back", finale))
        most = max(self.width - 148, room.width)
        text = shortened(text, size, most - 16)
        width = min(most, max(text_width(text, size), text_width(hint, 12, False)) + 56)
        return [
            *card(Rect.around(x, y + 2, width, 64), shade, 20),
            Text(text, x, y - 7 if hint else y + 2, size, ink),
            Text(hint, x, y + 20, 12, ink, bold=False, opacity=finale),
        ]


def _stands_out(shade: Colour, ground: Colour) -> bool:
    return math.dist(shade, ground) > 0.35


def _given(seat: int | None) -> dict[str, int]:
    return {} if seat is None else {"player": seat}
