"""The desktop's `Glyphs`, on Pillow."""

import io
from functools import lru_cache
from itertools import accumulate, groupby

from PIL import Image, ImageDraw, ImageFont

from playset.documents.problems import printable
from playset.scene.overlay import Bitmap
from playset.scene.text import font_file, text_box
from playset.theme.icons import FILLED, GRID, PEN_RADIUS, PIP_RADIUS, STROKES, pips_of
from playset.theme.looks import Font

_MEASURING_SIZE = 100
_OVERSAMPLING = 4


@lru_cache(maxsize=64)
def _face(size: float, bold: bool, font: Font | None) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(font.data) if font else font_file(bold), size)


def _runs(
    text: str, size: float, bold: bool, font: Font | None
) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """Pillow has no fallback from one font to another."""
    characters = font.characters if font else frozenset()
    runs = groupby(printable(text), lambda letter: ord(letter) in characters)
    return [("".join(run), _face(size, bold, font if is_own else None)) for is_own, run in runs]


def paint_text(text: str, size: float, bold: bool, font: Font | None) -> Bitmap:
    # Drawn large and reduced, because letters snapped to whole pixels are unevenly spaced.
    zoom = 4 if size < _MEASURING_SIZE else 1
    runs = _runs(text, max(size, 1) * zoom, bold, font)
    lengths = [face.getlength(run) for run, face in runs]
    (width, height), (margin, baseline) = text_box(size, sum(lengths) / zoom)
    mask = Image.new("L", (width * zoom, height * zoom))
    for (run, face), x in zip(runs, accumulate(lengths, initial=margin * zoom), strict=False):
        ImageDraw.Draw(mask).text((x, baseline * zoom), run, 255, face, anchor="ls")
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


def measure(text: str, size: float, bold: bool, font: Font | None) -> float:
    runs = _runs(text, _MEASURING_SIZE, bold, font)
    return sum(face.getlength(run) for run, face in runs) * size / _MEASURING_SIZE


def _in_white(mask: Image.Image) -> Bitmap:
    white = Image.new("L", mask.size, 255)
    return Bitmap(mask.size, Image.merge("RGBA", [white, white, white, mask]).tobytes())
