"""The desktop's `Glyphs`, on Pillow."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from playset.documents.problems import printable
from playset.scene.overlay import Bitmap
from playset.scene.text import font_file, text_box
from playset.theme.icons import FILLED, GRID, PEN_RADIUS, PIP_RADIUS, STROKES, pips_of

_MEASURING_SIZE = 100
_OVERSAMPLING = 4


@lru_cache(maxsize=64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), size)


def paint_text(text: str, size: float, bold: bool) -> Bitmap:
    # Drawn large and reduced, because letters snapped to whole pixels are unevenly spaced.
    zoom = 4 if size < _MEASURING_SIZE else 1
    font = _font(max(size, 1) * zoom, bold)
    text = printable(text)
    (width, height), (margin, baseline) = text_box(size, font.getlength(text) / zoom)
    mask = Image.new("L", (width * zoom, height * zoom))
    ImageDraw.Draw(mask).text((margin * zoom, baseline * zoom), text, 255, font, anchor="ls")
    return _in_white(mask.reduce(zoom))


def paint_icon(name: str, size: int) -> Bitmap:
    scale = size * _OVERSAMPLING / GRID
    mask = Image.new("L", (size * _OVERSAMPLING,) * 2)
    pen = ImageDraw.Draw(mask)
    radius = PEN_RADIUS * scale
    for x, y in pips_of(name):
        pen.circle((x * scale, y * scale), PIP_RADIUS * scale, 255)
    for stroke in STROKES.get(name, ()):
        points = [(x * scale, y * scale) for x, y in stroke]
        pen.line(points, 255, round(2 * radius))
        for point in points:
            pen.circle(point, max(radius - 0.5, 0), 255)
        if name in FILLED:
            pen.polygon(points, 255)
    return _in_white(mask.reduce(_OVERSAMPLING))


def measure(text: str, size: float, bold: bool) -> float:
    return _font(_MEASURING_SIZE, bold).getlength(printable(text)) * size / _MEASURING_SIZE


def _in_white(mask: Image.Image) -> Bitmap:
    white = Image.new("L", mask.size, 255)
    return Bitmap(mask.size, Image.merge("RGBA", [white, white, white, mask]).tobytes())
