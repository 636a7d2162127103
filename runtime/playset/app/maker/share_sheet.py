"""The screen with a link's QR code, and the other ways to hand a level on."""

import segno

from playset.app.screens.menu import Heading, LabelledActs, Menu
from playset.app.screens.qr_code import qr_picture
from playset.scene.overlay import Bitmap, Item, Picture, Rect, Text
from playset.scene.text import wrapped
from playset.translation.words import tr, translatable
from playset.ui.widgets import BUTTON_HEIGHT, EDGE, GAP, Button

_COLUMN = 300
_LARGEST_CODE = 380
# Any mask can be read. Finding the best of eight would take a phone seconds.
_MASK = 2
_TOO_LONG = translatable("This link is too long for a QR code. Send it as it is.")
_NO_ADDRESS = translatable(
    "This game has no address on the web, so there is no QR code. The link opens in Playset."
)


class ShareSheet(Menu):
    def __init__(self, heading: Heading, link: str, choices: LabelledActs) -> None:
        super().__init__(heading)
        self.link = link
        self._choices = choices
        self._has_address = not link.startswith("#")
        self._code = _code_of(link) if self._has_address else None

    def own_buttons(self) -> list[Button]:
        column = self._layout()[1]
        return [
            Button(name, column.moved(0, row * (BUTTON_HEIGHT + GAP)), act, label, primary=not row)
            for row, (name, (label, act)) in enumerate(self._choices.items())
        ]

    def contents(self) -> list[Item]:
        square = self._layout()[0]
        if self._code:
            return [Picture(self._code, square, 12)]
        lines = wrapped(tr(_TOO_LONG if self._has_address else _NO_ADDRESS), 16, square.width, 6)
        x, y = square.centre
        return [
            Text(line, x, y + 22 * (row - len(lines) / 2), 16, self.palette.text, bold=False)
            for row, line in enumerate(lines)
        ]

    def _layout(self) -> tuple[Rect, Rect]:
        """The code, and the first button: under it, or on a screen on its side beside it."""
        room = self.height - self.top - EDGE
        middle = self.width / 2
        if self.width > max(self.height, 560):
            side = min(room, _LARGEST_CODE, self.width - _COLUMN - 4 * EDGE)
            square = Rect(middle - (side + _COLUMN) / 2 - EDGE, self.top, side, side)
            return square, Rect(square.right + 2 * EDGE, self.top, _COLUMN, BUTTON_HEIGHT)
        buttons = len(self._choices) * (BUTTON_HEIGHT + GAP)
        side = min(max(room - buttons - GAP, 220), self.width - 2 * EDGE, _LARGEST_CODE)
        square = Rect(middle - side / 2, self.top, side, side)
        return square, Rect(middle - _COLUMN / 2, square.bottom + GAP + 4, _COLUMN, BUTTON_HEIGHT)


def _code_of(link: str) -> Bitmap | None:
    try:
        code = segno.make_qr(link, mask=_MASK)
    except segno.DataOverflowError:
        return None
    return qr_picture(["".join(map(str, row)) for row in code.matrix])
