"""The bars and banners round the board: whose turn it is, the score, and how it ended."""

from playset.stage.easing import eased
from playset.stage.lettering import shortened, text_width, wrapped
from playset.stage.looks import BLACK, mix
from playset.stage.overlay import Item, Panel, Rect, Text
from playset.stage.sitting import Sitting
from playset.stage.theme import Theme
from playset.stage.widgets import BUTTON_HEIGHT, GAP, card, ink_on, row_of, star_row

BAR = 76
EDGE = 14

_NARROW = 640
_AGAIN = "Click anywhere to play again"


class Hud:
    """Lays out one frame's worth. The buttons themselves belong to the stage."""

    def __init__(self, sitting: Sitting, theme: Theme, width: float, height: float) -> None:
        self.sitting, self.match, self.theme = sitting, sitting.match, theme
        self.palette = theme.palette
        self.width, self.height = width, height
        self.narrow = width < _NARROW

    @property
    def board_area(self) -> Rect:
        """Equal bars above and below keep the board in the middle of the window."""
        return Rect(0, 0, self.width, self.height).inset(6, min(BAR, self.height / 4))

    @property
    def result_card(self) -> Rect:
        return Rect.around(self.width / 2, self.height / 2, min(380, self.width - 24), 272)

    def corner(self, from_right: int | None = None) -> Rect:
        """A square button's place at the top: on the left, or counted from the right."""
        x = EDGE if from_right is None else self.width - EDGE - BUTTON_HEIGHT - from_right * 58
        return Rect(x, EDGE, BUTTON_HEIGHT, BUTTON_HEIGHT)

    def bars(self, finale: float) -> list[Item]:
        if self.sitting.is_solo:
            return [*self._title(), *self._move_count()]
        return [*self._turn(finale), *self._tally()]

    def notice(self, text: str, above: float) -> list[Item]:
        lines = wrapped(text, 16, self.width - 64, 3)
        width = max(text_width(line, 16, False) for line in lines) + 36
        height = 18 + 22 * len(lines)
        rect = Rect.around(self.width / 2, above - height / 2, width, height)
        return [*card(rect, self.palette.panel, 20, 0.96), *self._lines(lines, rect.y + 20, 16, 1)]

    def result(self, finale: float) -> list[Item]:
        """A puzzle's closing card."""
        rect, palette = self.result_card, self.palette
        x, moves, par = rect.centre[0], len(self.match.history), self.sitting.level.par
        veil = Panel(Rect(0, 0, self.width, self.height), BLACK, 0, 0.4 * finale)
        if finale < 1:
            return [veil]
        score = f"{moves} move{'s' * (moves != 1)}" + (f"  ·  par {par}" if par else "")
        return [
            veil,
            *card(rect, palette.panel, 24),
            Text(shortened(self._banner(), 32, rect.width - 32), x, rect.y + 46, 32, palette.text),
            *star_row(self.sitting.stars if self.match.winner else 0, x, rect.y + 112, 60, palette),
            Text(score, x, rect.y + 170, 17, palette.text, bold=False, opacity=0.8),
        ]

    def _banner(self) -> str:
        return self.theme.banners[str(self.match.result)].replace(
            "{winner}", str(self.match.winner)
        )

    def _lines(self, lines: list[str], y: float, size: float, opacity: float) -> list[Item]:
        return [
            Text(line, self.width / 2, y + row * 22, size, self.palette.text, 0.5, False, opacity)
            for row, line in enumerate(lines)
        ]

    def _title(self) -> list[Item]:
        level, room = self.sitting.level, self.width - 2 * (108 if self.narrow else 150)
        below = self.narrow and self.height > self.width
        hint = wrapped(level.hint, 15, self.width - 48 if below else room, 3 if below else 1)
        y = 27 if hint and not below else BAR / 2
        name = shortened(level.name, 23, room)
        return [
            Text(name, self.width / 2, y, 23, self.palette.text),
            *self._lines(hint, BAR + 16 if below else 55, 15, 0.75),
        ]

    def _move_count(self) -> list[Item]:
        par, moves, ink = self.sitting.level.par, len(self.match.history), self.palette.text
        rect = Rect(self.width - EDGE - 88, EDGE, 88, BUTTON_HEIGHT)
        x, y = rect.centre
        return [
            *card(rect, self.palette.panel),
            Text(f"{moves} / {par}" if par else str(moves), x, y - 7, 18, ink),
            Text("moves / par" if par else "moves", x, y + 13, 11, ink, bold=False, opacity=0.7),
        ]

    def _turn(self, finale: float) -> list[Item]:
        players, match = self.sitting.game.players, self.match
        player = match.winner if finale else match.mover
        shade = self.theme.player_colours[players.index(player)] if player else self.palette.panel
        x, y = self.width / 2, EDGE + BUTTON_HEIGHT / 2
        room = self.width - 2 * (EDGE + BUTTON_HEIGHT + GAP)
        if finale:
            size = round(20 + 8 * eased("back", finale))
            text = shortened(self._banner(), size, room - 40)
            width = min(room, max(text_width(text, size), text_width(_AGAIN, 12, False)) + 56)
            ink = ink_on(shade) if player else self.palette.text
            return [
                *card(Rect.around(x, y + 2, width, 64), shade, 20),
                Text(text, x, y - 7, size, ink),
                Text(_AGAIN, x, y + 20, 12, ink, bold=False, opacity=finale),
            ]
        text = f"{player} is thinking…" if self.sitting.computer_to_move else f"{player} to play"
        text = shortened(text, 19, room - 60)
        rect = Rect.around(x, y, text_width(text, 19) + 68, BUTTON_HEIGHT)
        return [
            *card(rect, self.palette.panel, BUTTON_HEIGHT / 2),
            Panel(Rect.around(rect.x + 27, y, 16, 16), shade, 8),
            Text(text, rect.x + 44, y, 19, self.palette.text, align=0),
        ]

    def _tally(self) -> list[Item]:
        sitting, palette = self.sitting, self.palette
        seats: list[str | None] = [*sitting.game.players]
        seats.insert(1 if len(seats) == 2 else len(seats), None)
        width = min(132, (self.width - 2 * EDGE + GAP) / len(seats) - GAP)
        rects = row_of([width] * len(seats), self.width / 2, self.height - BAR / 2, 52)
        items: list[Item] = []
        for seat, rect in zip(seats, rects, strict=True):
            label, ink = "Draws", palette.text
            if seat:
                who = str(sitting.strength) if sitting.is_computer(seat) else "you"
                label = f"{seat} ({who})" if sitting.opponent else seat
                ink = mix(self.theme.player_colours[sitting.game.players.index(seat)], ink, 0.35)
            x, y = rect.centre
            items += card(rect, palette.panel)
            items.append(Text(str(sitting.tally[seat]), x, y - 8, 21, ink))
            label = shortened(label, 12, width - 8, False)
            items.append(Text(label, x, y + 15, 12, palette.text, bold=False, opacity=0.75))
        return items
