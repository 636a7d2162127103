"""A room's own screen: the invitation, who is there and how they stand, and what can be done."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from playset.app.screens.menu import Act, Heading, LabelledActs, Menu
from playset.scene.overlay import Bitmap, Icon, Item, Panel, Picture, Rect, Text
from playset.scene.text import fitted, text_width
from playset.theme.looks import Colour, mix
from playset.translation.words import tr
from playset.ui.widgets import BUTTON_HEIGHT, EDGE, GAP, Button, card, ink_on, swatch

_INVITATION = 164
_ROW = 50
_COLUMN = 420
# With more rows than this, the buttons go above them, where they need no scrolling.
_MOST_ROWS_ABOVE = 8


@dataclass(frozen=True)
class SheetRow:
    """Its `mark` is an icon or a place, on a disc of that `colour`. An `act` makes it a button."""

    title: str
    note: str
    colour: Colour
    mark: str
    figure: str = ""
    is_faint: bool = False
    act: Act | None = None


@dataclass(frozen=True)
class SheetContents:
    """With a `code`, it shows the invitation. The first of the `choices` is the likeliest."""

    heading: Heading
    rows: list[SheetRow]
    choices: LabelledActs
    code: str = ""
    qr_code: Bitmap | None = None
    share: Act = field(default=lambda: None)


class RoomSheet(Menu):
    def __init__(self, read: Callable[[], SheetContents]) -> None:
        self._read = read
        self.shown = read()
        super().__init__(self.shown.heading)

    def refresh(self) -> None:
        self.shown = self._read()
        self.heading = self.shown.heading

    @property
    def bottom(self) -> float:
        return max([super().bottom, *(rect.bottom for rect in self._layout()[1])])

    def own_buttons(self) -> list[Button]:
        invitation, rows, choices = self._layout()
        shown = self.shown
        found = [
            Button(name, rect, act, label, primary=rect is choices[0])
            for (name, (label, act)), rect in zip(shown.choices.items(), choices, strict=True)
        ]
        for number, (row, rect) in enumerate(zip(shown.rows, rows, strict=True), 1):
            if row.act:
                spoken = tr(
                    "Seat {number}, {title}, {note}", number=number, title=row.title, note=row.note
                )
                found.append(Button(f"seat {number}", rect, row.act, spoken=spoken))
        if shown.code:
            words = _beside_the_code(invitation)
            rect = Rect(words.x, words.bottom - BUTTON_HEIGHT, words.width, BUTTON_HEIGHT)
            found.append(Button("share", rect, shown.share, tr("Send link"), "send"))
        return found

    def backing(self) -> list[Item]:
        invitation, rows, _ = self._layout()
        plain = [rect for row, rect in zip(self.shown.rows, rows, strict=True) if not row.act]
        shade = mix(self.palette.panel, self.palette.bottom, 0.45)
        rects = [*plain, invitation] if self.shown.code else plain
        return [item for rect in rects for item in card(rect, shade)]

    def contents(self) -> list[Item]:
        invitation, rows, _ = self._layout()
        items = self._invitation(invitation) if self.shown.code else []
        for row, rect in zip(self.shown.rows, rows, strict=True):
            items += self._row(row, rect)
        return items

    def _invitation(self, rect: Rect) -> list[Item]:
        ink = self.palette.text
        side = _INVITATION - 2 * GAP
        square = Rect(rect.x + GAP, rect.y + GAP, side, side)
        qr_code = self.shown.qr_code
        words = _beside_the_code(rect)
        x = words.centre[0]
        code, size = fitted(self.shown.code, 26, words.width)
        return [
            Picture(qr_code, square, 8) if qr_code else Panel(square, self.palette.panel, 8),
            Text(tr("Room code"), x, words.y + 18, 14, ink, bold=False, opacity=0.75),
            Text(code, x, words.y + 50, size, ink),
        ]

    def _row(self, row: SheetRow, rect: Rect) -> list[Item]:
        ink = self.palette.text
        y = rect.centre[1]
        opacity = 0.55 if row.is_faint else 1
        room = rect.width - 66 - text_width(row.figure, 18)
        title, size = fitted(row.title, 17, room)
        note, small = fitted(row.note, 12, room, False)
        on_disc = ink_on(row.colour)
        is_place = row.mark.isdecimal()
        return [
            *swatch(row.colour, rect.x + 24, y, 28),
            Text(row.mark, rect.x + 24, y, 15, on_disc)
            if is_place
            else Icon(row.mark, rect.x + 24, y, 17, on_disc),
            Text(title, rect.x + 48, y - 8, size, ink, 0, opacity=opacity),
            Text(note, rect.x + 48, y + 11, small, ink, 0, False, 0.75),
            Text(row.figure, rect.right - 14, y, 18, ink, 1),
        ]

    def _layout(self) -> tuple[Rect, list[Rect], list[Rect]]:
        """The invitation, the rows and the choices: in two columns on a screen on its side."""
        shown = self.shown
        is_beside = self.width > max(self.height, 600)
        width = min((self.width - 3 * EDGE) / 2 if is_beside else self.width - 2 * EDGE, _COLUMN)
        left = self.width / 2 - (width + EDGE / 2 if is_beside else width / 2)
        invitation = Rect(left, self.top, width, _INVITATION)
        y = invitation.bottom + GAP if shown.code else self.top
        if is_beside:
            rows = self._rows(left + width + EDGE, self.top, width)
            return invitation, rows, self._choices(left, y, width)
        if len(shown.rows) > _MOST_ROWS_ABOVE:
            choices = self._choices(left, y, width)
            below = max([y, *(rect.bottom + GAP for rect in choices)])
            return invitation, self._rows(left, below, width), choices
        below = y + _ROW * len(shown.rows) + GAP / 2
        return invitation, self._rows(left, y, width), self._choices(left, below, width)

    def _rows(self, x: float, y: float, width: float) -> list[Rect]:
        return [Rect(x, y + _ROW * row, width, _ROW - 4) for row in range(len(self.shown.rows))]

    def _choices(self, x: float, y: float, width: float) -> list[Rect]:
        """Two abreast. If that leaves one over, the first has a row to itself."""
        count = len(self.shown.choices)
        half = (width - GAP) / 2
        pitch = BUTTON_HEIGHT + GAP
        rects = [Rect(x, y, width, BUTTON_HEIGHT)] if count % 2 else []
        for row in range(len(rects), math.ceil(count / 2)):
            rects += [Rect(at, y + row * pitch, half, BUTTON_HEIGHT) for at in (x, x + half + GAP)]
        return rects


def _beside_the_code(invitation: Rect) -> Rect:
    inside = invitation.inset(GAP, GAP)
    return Rect(
        inside.x + inside.height + GAP, inside.y, inside.width - inside.height - GAP, inside.height
    )
