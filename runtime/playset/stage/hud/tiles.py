"""The theme's items round the board: readouts, buttons, whose turn it is, and the tally."""

import math
from dataclasses import replace

from playset.engine.position import NONE
from playset.scene.overlay import Icon, Item, Panel, Rect, Text
from playset.scene.text import fitted, shortened, text_width, wrapped
from playset.stage.board.labels import has_emblems
from playset.stage.controller import Command, Controller
from playset.stage.hud.heading import HINT_LINE, hint_items, hint_lines, name_items
from playset.stage.hud.layout import HudLayout, HudTile, arrange, arrange_within, divided
from playset.stage.hud.rolls import STACKED_HEIGHT, roll_panels
from playset.stage.hud.side_layout import arrange_at_sides
from playset.theme.easing import eased
from playset.theme.hud import HudItem
from playset.theme.layouts import BOARD
from playset.theme.looks import WHITE, Colour, mix
from playset.translation.words import tr, tr_name, translatable
from playset.ui.widgets import BUTTON_HEIGHT, Button, button_width, card, ink_on, swatch

_LOW = 480
_ROOM_LINE = 24
_SEND = HudItem(
    "button", "bottom", name="send", label=translatable("Send"), icon="send", primary=True
)
# Players' readouts that are narrower than this close ranks, so that all fit in one row.
_SLIM = 62

# The width that each likes, and the least that it needs.
_WIDTHS = {
    "title": (900, 80),
    "turn": (210, 130),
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
        items = (*theme.hud, _SEND)
        listed = [
            (item, seat, self._tile(item, group, seat))
            for group, item in enumerate(items)
            for seat in self._seats(item)
            if (not item.name or item.name in offered) and answers.holds(item.when, _given(seat))
        ]
        self.top = _ROOM_LINE if self.session.is_in_room else 0
        shares = theme.layouts.upright if self.height >= self.width else theme.layouts.sideways
        inside = [one for one in listed if one[0].area in shares]
        listed = [one for one in listed if one[0].area not in shares]
        layout = self._arranged([tile for _, _, tile in listed]).moved_down(self.top)
        self.board_area = layout.board
        self.aside = layout.aside
        self._placed = [
            (item, seat, rect.inset(-3, 0) if _is_slim(item, rect) and not self.aside else rect)
            for (item, seat, _), rect in zip(listed, layout.rects, strict=True)
        ]
        self._hint = self._place_hint()
        self.areas = divided(self.board_area, shares)
        self.board_area = self.areas.pop(BOARD, self.board_area)
        for name, area in self.areas.items():
            own = {n: tile for n, (item, _, tile) in enumerate(inside) if item.area == name}
            self._placed += [
                (*inside[n][:2], rect) for n, rect in arrange_within(own, area).items()
            ]
        self._still: list[Item] | None = None

    @property
    def whose_turn(self) -> str:
        mover = self.controller.shown.mover
        return (
            tr("Your turn")
            if self.session.people == [mover]
            else tr("{name} to play", name=self.session.name_of(mover))
        )

    @property
    def room_for_words(self) -> Rect:
        """The board's area, and the place for dice below it until there are some."""
        area = self.board_area
        idle = [] if self.controller.rolls or self.aside else self._placed
        floor = max([area.bottom, *(rect.bottom for item, _, rect in idle if item.kind == "rolls")])
        return replace(area, height=floor - area.y)

    @property
    def rects(self) -> list[Rect]:
        """Of all its tiles."""
        return [rect for _, _, rect in self._placed]

    def buttons(self, commands: dict[str, Command]) -> list[Button]:
        found = []
        for item, _, rect in self._placed:
            if command := commands.get(item.name):
                label = command.label or tr(item.label)
                icon = command.icon or item.icon
                name = command.name or item.name
                found.append(
                    Button(name, rect, command.act, label, icon, item.primary, command.enabled)
                )
        return found

    def readouts(self, edge: str = "", clear_of: Rect | None = None) -> list[Item]:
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
            if not (clear_of and rect.overlaps(clear_of))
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
            area = self.board_area
            middle = Rect.around(*area.centre, area.width - 28, BUTTON_HEIGHT)
            room = turns[0] if turns else middle
            return items + self._banner(banner, room, clickable)
        return items + [painted for rect in turns for painted in self._turn(rect)]

    def room_line(self) -> list[Item]:
        """In a room, a line along the top tells of the other players."""
        if not self.top:
            return []
        text, size = fitted(self.session.room_news, 14, self.width - 16, False)
        band = Panel(Rect(0, 0, self.width, self.top), self.palette.panel, 0, 0.92)
        return [band, Text(text, self.width / 2, self.top / 2, size, self.palette.text, bold=False)]

    def notice(self, text: str, above: float) -> list[Item]:
        lines = wrapped(text, 16, self.board_area.width - 52, 6)
        width = max(text_width(line, 16, False) for line in lines) + 36
        height = 18 + 22 * len(lines)
        rect = Rect.around(self.width / 2, above - height / 2, width, height)
        return [*card(rect, self.palette.panel, 20, 0.96), *self._lines(lines, rect.y + 20, 16, 1)]

    def tip(self, text: str, x: float, y: float) -> list[Item]:
        size = 17
        text = shortened(text, size, self.width - 40)
        height = 2 * size + 2
        width = text_width(text, size) + height - 8
        x = min(max(x, width / 2 + 4), self.width - width / 2 - 4)
        rect = Rect.around(x, min(y, self.height - 22), width, height)
        ink = ink_on(self.palette.text)
        return [*card(rect, self.palette.text, height / 2), Text(text, *rect.centre, size, ink)]

    def _arranged(self, tiles: list[HudTile]) -> HudLayout:
        """Along the top and bottom, or at the sides of a low screen if the board is then larger."""
        screen = Rect(0, 0, self.width, self.height - self.top)
        rows = arrange(tiles, screen.inset(max(self.width - self.theme.column, 0) / 2, 0))
        if self.height >= _LOW or self.width < 1.3 * self.height:
            return rows
        view = self.controller.view
        tiles = [_for_a_column(tile) for tile in tiles]
        columns = arrange_at_sides(tiles, screen, view.aspect)
        return (
            columns
            if columns and view.scale_in(columns.board) > view.scale_in(rows.board)
            else rows
        )

    def _place_hint(self) -> Rect | None:
        """Where the level's hint goes. Under a row of tiles, it takes room from the board."""
        hint = tr(self.session.level.hint)
        title = next((rect for item, _, rect in self._placed if item.kind == "title"), None)
        if not hint or title is None:
            return None
        if not self.aside and len(hint_lines(hint, title.width)) == 1 and title.width > 320:
            return Rect(title.x, title.centre[1] + 8, title.width, HINT_LINE)
        area = self.board_area
        if self.aside:
            floor = max(rect.bottom for rect in self.rects if rect.x < area.x)
            height = HINT_LINE * len(hint_lines(hint, self.aside.width))
            rect = Rect(
                self.width - area.right - 6 - self.aside.width, floor, self.aside.width, height
            )
            if rect.bottom <= self.height:
                if self.aside.overlaps(rect):
                    self.aside = replace(
                        self.aside, y=rect.bottom, height=self.aside.bottom - rect.bottom
                    )
                return rect
        top = area.y - (0 if self.aside else 8)
        rect = Rect(
            area.x + 8, top, area.width - 16, HINT_LINE * len(hint_lines(hint, area.width - 16))
        )
        self.board_area = Rect(
            area.x, rect.bottom + 4, area.width, max(area.bottom - rect.bottom - 4, 1)
        )
        return rect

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
            width = max(item.width or button_width(tr(item.label), item.icon), BUTTON_HEIGHT)
            least = min(width, 60) if item.icon and not item.primary else width
        elif item.kind == "text":
            texts = (self.answers.text(one, _given(seat)) for one in (item.text, item.caption))
            needed = max(map(text_width, texts, (20, 11))) + 28
            width = item.width or max(88, needed)
            is_crowded = len(self.session.players) > 5
            least = (32 if is_crowded else _SLIM) if item.each_player else 72
        else:
            width = item.width or _WIDTHS[item.kind][0]
            least = _WIDTHS[item.kind][1]
        return HudTile(
            item.at, group, width, min(least, width), item.height or BUTTON_HEIGHT, item.kind
        )

    def _lines(self, lines: list[str], y: float, size: float, opacity: float) -> list[Item]:
        return [
            Text(line, self.width / 2, y + row * 22, size, self.palette.text, 0.5, False, opacity)
            for row, line in enumerate(lines)
        ]

    def _title(self, _: HudItem, __: int | None, rect: Rect) -> list[Item]:
        level = self.session.level
        ink = self.palette.text
        hint = self._hint
        if hint is None or self.controller.is_closed:
            return name_items(tr(level.name), rect, ink)
        raised = rect.moved(0, -11) if hint.overlaps(rect) else rect
        return name_items(tr(level.name), raised, ink) + hint_items(tr(level.hint), hint, ink)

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
        room = rect.width - 4
        while rect.width < _SLIM and " " in text and text_width(text, 11, False) > room:
            text = text.rpartition(" ")[0]
        text, size = fitted(text, 12 if rect.width >= _SLIM else 11, room, False)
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
        label = tr("Draws")
        ink = palette.text
        if seat is not None and seat != NONE:
            player = session.players[seat]
            label = tr_name(player)
            own = self.theme.player_colours[seat]
            ink = mix(own, ink, 0.35) if _stands_out(own, palette.panel) else ink
            if session.has_computers:
                label += f" ({tr_name(session.seats[seat].strength)})"
            elif session.alternates:
                label += f" ({tr('player {number}', number=session.number_of(seat))})"
        label, size = fitted(label, 12, rect.width - 6, False)
        return [
            *card(rect, palette.panel),
            Text(str(session.tally[player]), x, y - 8, 20, ink),
            Text(label, x, y + 13, size, palette.text, bold=False, opacity=0.75),
        ]

    def _turn(self, room: Rect) -> list[Item]:
        seat = self.controller.shown.mover
        player = self.session.name_of(seat)
        text = self.whose_turn
        if self.session.position.is_over and not self.controller.playhead.moving:
            text = tr("Finished")
        if text_width(text, 13) >= room.width - 48:
            text = player
        text, size = fitted(text, 18, room.width - 48)
        width = min(text_width(text, size) + 62, room.width)
        rect = Rect.around(*room.centre, room.width if self.aside else width, room.height)
        return [
            *card(rect, self.palette.panel, rect.height / 2),
            *self._swatch(seat, rect.x + 25, rect.centre[1], 20),
            Text(text, rect.x + 41, rect.centre[1], size, self.palette.text, align=0),
        ]

    def _how_to_restart(self, room: float) -> str:
        if self.controller.screen.by_finger:
            return tr("Tap anywhere to play again") if room > 160 else tr("Tap to play again")
        return tr("Click anywhere to play again") if room > 160 else tr("Click to play again")

    def _banner(self, text: str, room: Rect, clickable: bool) -> list[Item]:
        winner = self.session.position.winner
        finale = self.controller.playhead.since
        x, y = room.centre
        shade = self.palette.panel
        ink = self.palette.text
        if winner != NONE:
            shade = self.theme.player_colours[winner]
            ink = ink_on(shade)
        size = round(20 + 8 * eased("back", finale))
        most = room.width if self.aside else max(self.width - 148, room.width)
        text, size = fitted(text, size, most - 16)
        hint, small = fitted(self._how_to_restart(most) if clickable else "", 12, most - 8, False)
        width = min(most, max(text_width(text, size), text_width(hint, small, False)) + 56)
        return [
            *card(Rect.around(x, y + 2, width, 56 if self.aside else 64), shade, 20),
            Text(text, x, y - 7 if hint else y + 2, size, ink),
            Text(hint, x, y + 20, small, ink, bold=False, opacity=finale),
        ]


def _is_slim(item: HudItem, rect: Rect) -> bool:
    return item.each_player and rect.width < _SLIM


def _for_a_column(tile: HudTile) -> HudTile:
    """Dice go one roll above the other, and the others keep room for their words."""
    if tile.kind == "rolls":
        return replace(tile, least=130, height=STACKED_HEIGHT)
    if tile.kind == "tally":
        return replace(tile, least=100, width=260, height=44)
    if tile.kind == "text" and tile.least < _SLIM:
        return replace(tile, least=46, width=_SLIM)
    if tile.kind == "button" and tile.width > 100:
        return replace(tile, least=112, width=260)
    return replace(tile, least=min(tile.least, 112))


def _stands_out(shade: Colour, ground: Colour) -> bool:
    return math.dist(shade, ground) > 0.35


def _given(seat: int | None) -> dict[str, int]:
    return {} if seat is None else {"player": seat}
