"""Fits text to a width, in a font that ships with the game, so that it is alike everywhere."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from playset.scene.overlay import Bitmap, current_font
from playset.services import Service
from playset.theme.looks import Colour, Font

_FOLDER = Path(__file__).parent / "fonts"
_CAPITAL_HEIGHT = 0.72
_SMALLEST = 10
# Chinese and Japanese have no spaces, and a line may end after any character but before a stop.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_SYMBOLS = re.compile("[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]")
_WORDS = re.compile(rf"(\s*)([{_IDEOGRAPHS}][\u3001\u3002\uff01\uff0c\uff1f]*|[^\s{_IDEOGRAPHS}]+)")


class Glyphs(Protocol):
    """A letter comes from the theme's fonts, or else the bundled one, or else the system's."""

    def measure(self, text: str, size: float, bold: bool, font: Font | None) -> float: ...

    def missing_letters(self, text: str, font: Font | None) -> list[str]:
        """Those that would be drawn as boxes."""

    def paint_text(
        self, text: str, size: float, bold: bool, font: Font | None, ink: Colour
    ) -> Bitmap:
        """With the capitals centred in it. Emoji keep their own colours."""

    def paint_icon(self, name: str, size: int) -> Bitmap:
        """One of `theme/icons.py`, in white. The names 1 to 6 are the pips of a die."""


glyphs = Service[Glyphs]("glyphs")


def font_file(bold: bool) -> Path:
    return _FOLDER / f"Manrope-{'Extra' if bold else 'Semi'}Bold.ttf"


def font_weight(bold: bool) -> int:
    """The weight at which a variable font, or one of the system's, is drawn."""
    return 700 if bold else 500


def drawable(text: str) -> str:
    """One line, with accents joined to their letters, and no control characters."""
    line = _CONTROLS.sub(lambda found: " " if found[0].isspace() else "?", text)
    return unicodedata.normalize("NFC", line)


def runs_leftward(text: str) -> bool:
    """Whether its first letter is of a script that is read from the right."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def may_have_emoji(text: str) -> bool:
    return bool(_SYMBOLS.search(text))


def text_width(text: str, size: float, bold: bool = True) -> float:
    return _width(text, size, bold, current_font.get())


def shortened(text: str, size: float, width: float, bold: bool = True) -> str:
    """The text, cut with an ellipsis if it is wider than `width`."""
    return _shortened(text, size, width, bold, current_font.get())


def fitted(text: str, size: int, width: float, bold: bool = True) -> tuple[str, int]:
    """The text and the largest size, up to `size`, at which it fits. Cutting is the last resort."""
    while size > _SMALLEST and text_width(text, size, bold) > width:
        size -= 1
    return shortened(text, size, width, bold), size


@lru_cache(maxsize=2048)
def _width(text: str, size: float, bold: bool, font: Font | None) -> float:
    return glyphs().measure(text, size, bold, font)


@lru_cache(maxsize=1024)
def _shortened(text: str, size: float, width: float, bold: bool, font: Font | None) -> str:
    if _width(text, size, bold, font) <= width:
        return text
    text = text[: max(0, int(4 * width / size))]
    while text and _width(f"{text}…", size, bold, font) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def wrapped(text: str, size: float, width: float, most: int) -> list[str]:
    """At most `most` lines of plain text."""
    lines = [""]
    for gap, word in _WORDS.findall(text):
        longer = f"{lines[-1]}{' ' if gap else ''}{word}".lstrip()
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
