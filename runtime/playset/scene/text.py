"""Measures and paints text in the font that ships with Playset, so it is alike everywhere."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from playset.documents.problems import printable

_FOLDER = Path(__file__).parent / "fonts"
_MEASURING_SIZE = 100
_CAPITAL_HEIGHT = 0.72


def font_file(bold: bool) -> Path:
    return _FOLDER / f"Manrope-{'Extra' if bold else 'Semi'}Bold.ttf"


@lru_cache(maxsize=64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), size)


@lru_cache(maxsize=2048)
def text_width(text: str, size: float, bold: bool = True) -> float:
    return _font(_MEASURING_SIZE, bold).getlength(printable(text)) * size / _MEASURING_SIZE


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


def paint_text(text: str, size: float, bold: bool) -> Image.Image:
    """A mask with the capitals centred in it."""
    # Drawn large and reduced, because letters snapped to whole pixels are unevenly spaced.
    zoom = 4 if size < _MEASURING_SIZE else 1
    font, text = _font(max(size, 1) * zoom, bold), printable(text)
    margin, height = round(size / 8) + 1, 2 * round(size * 0.8) + 2
    width = round(font.getlength(text) / zoom) + 2 * margin
    mask = Image.new("L", (width * zoom, height * zoom))
    baseline = round((height + size * _CAPITAL_HEIGHT) / 2)
    ImageDraw.Draw(mask).text((margin * zoom, baseline * zoom), text, 255, font, anchor="ls")
    return mask.reduce(zoom)
