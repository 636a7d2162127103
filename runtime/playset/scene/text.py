"""Fits text to a width, in the font that ships with Playset, so that it is alike everywhere."""

from functools import lru_cache
from pathlib import Path
from typing import Protocol

from playset.scene.overlay import Bitmap
from playset.services import Service

_FOLDER = Path(__file__).parent / "fonts"
_CAPITAL_HEIGHT = 0.72


class Glyphs(Protocol):
    """What is painted is white, on nothing."""

    def measure(self, text: str, size: float, bold: bool) -> float: ...

    def paint_text(self, text: str, size: float, bold: bool) -> Bitmap:
        """With the capitals centred in it."""

    def paint_icon(self, name: str, size: int) -> Bitmap:
        """One of `theme/icons.py`. The names 1 to 6 are the pips of a die."""


glyphs = Service[Glyphs]("glyphs")


def font_file(bold: bool) -> Path:
    return _FOLDER / f"Manrope-{'Extra' if bold else 'Semi'}Bold.ttf"


@lru_cache(maxsize=2048)
def text_width(text: str, size: float, bold: bool = True) -> float:
    return glyphs().measure(text, size, bold)


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, width: float, bold: bool = True) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    if text_width(text, size, bold) <= width:
        return text
    text = text[: max(0, int(4 * width / size))]
    while text and text_width(f"{text}…", size, bold) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def wrapped(text: str, size: float, width: float, most: int) -> list[str]:
    """At most `most` lines of plain text."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and len(lines) < most and text_width(longer, size, False) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return [shortened(line, size, width, False) for line in lines if line]


def text_box(size: float, width: float) -> tuple[tuple[int, int], tuple[int, int]]:
    """The size of the bitmap for text so wide, and where in it the baseline starts."""
    margin = round(size / 8) + 1
    height = 2 * round(size * 0.8) + 2
    baseline = round((height + size * _CAPITAL_HEIGHT) / 2)
    return (round(width) + 2 * margin, height), (margin, baseline)
