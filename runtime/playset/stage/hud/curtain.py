"""What hides the game while people who share a screen pass it on."""

from collections.abc import Callable

from playset.scene.overlay import Item, Rect, Text
from playset.scene.text import shortened
from playset.theme.looks import Colour, Palette
from playset.translation.words import tr
from playset.ui.widgets import Button, swatch


class Curtain:
    def __init__(self, player: str, width: float, height: float) -> None:
        self._player = player
        self._width = width
        self._x = width / 2
        self._y = height / 2
        self.title = tr("Pass to {player}", player=player)

    def items(self, palette: Palette, shade: Colour) -> list[Item]:
        title = shortened(self.title, 32, self._width - 32)
        return [
            *swatch(shade, self._x, self._y - 100, 64, "person"),
            Text(title, self._x, self._y - 36, 32, palette.text),
            Text(
                tr("The others must look away."),
                self._x,
                self._y + 4,
                17,
                palette.text,
                bold=False,
                opacity=0.8,
            ),
        ]

    def button(self, show: Callable[[], None]) -> Button:
        rect = Rect.around(self._x, self._y + 70, min(self._width - 48, 280), 60)
        return Button("show", rect, show, tr("I am {player}", player=self._player), primary=True)
