"""The browser's `Glyphs`, on a 2D canvas with the same font."""

import json
from typing import Any

from playset.documents.problems import printable
from playset.scene.overlay import Bitmap
from playset.scene.text import text_box
from playset.theme import icons
from playset.theme.looks import Font


class CanvasGlyphs:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas

    def measure(self, text: str, size: float, bold: bool, font: Font | None) -> float:
        return float(self._canvas.measure(printable(text), _families(bold, font))) * size

    def paint_text(self, text: str, size: float, bold: bool, font: Font | None) -> Bitmap:
        box, start = text_box(size, self.measure(text, max(size, 1), bold, font))
        families = _families(bold, font)
        pixels = self._canvas.paintText(printable(text), max(size, 1), families, *box, *start)
        return Bitmap(box, pixels.to_bytes())

    def paint_icon(self, name: str, size: int) -> Bitmap:
        drawing = {
            "grid": icons.GRID,
            "strokes": icons.STROKES.get(name, []),
            "penRadius": icons.PEN_RADIUS,
            "isFilled": name in icons.FILLED,
            "pips": icons.pips_of(name),
            "pipRadius": icons.PIP_RADIUS,
        }
        return Bitmap((size, size), self._canvas.paintIcon(json.dumps(drawing), size).to_bytes())


def _families(bold: bool, font: Font | None) -> str:
    """By the names that the site gives its fonts."""
    bundled = '"Playset Bold"' if bold else "Playset"
    return f"{font.key}, {bundled}, sans-serif" if font else f"{bundled}, sans-serif"
