"""The card that asks before a match in progress is thrown away."""

from collections.abc import Callable

from playset.scene.overlay import Item, Panel, Rect, Text
from playset.theme.looks import BLACK, Palette
from playset.translation.words import tr
from playset.ui.widgets import Button, card, row_of

_HEIGHT = 196
_WIDEST = 400


class RestartCard:
    def __init__(self, width: float, height: float) -> None:
        self._screen = Rect(0, 0, width, height)
        self._rect = Rect.around(width / 2, height / 2, min(_WIDEST, width - 24), _HEIGHT)

    def items(self, palette: Palette) -> list[Item]:
        x = self._rect.centre[0]
        top = self._rect.y
        return [
            Panel(self._screen, BLACK, 0, 0.4),
            *card(self._rect, palette.panel, 24),
            Text(tr("Start again?"), x, top + 46, 32, palette.text),
            Text(
                tr("This game will be lost."),
                x,
                top + 90,
                17,
                palette.text,
                bold=False,
                opacity=0.8,
            ),
        ]

    def buttons(self, restart: Callable[[], None], go_on: Callable[[], None]) -> list[Button]:
        """Enter presses the one that loses nothing."""
        width = (self._rect.width - 44) / 2
        left, right = row_of([width, width], self._rect.centre[0], self._rect.bottom - 46)
        return [
            Button("start again", left, restart, tr("Start again")),
            Button("keep playing", right, go_on, tr("Keep playing"), primary=True),
        ]
