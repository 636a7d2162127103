"""Icons, drawn as strokes on a grid of 24."""

import math

from PIL import Image, ImageDraw

Stroke = list[tuple[float, float]]

_GRID = 24
_OVERSAMPLING = 4


def _arc(x: float, y: float, radius: float, start: int, end: int) -> Stroke:
    angles = map(math.radians, range(start, end + 1, 5))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _mirrored(strokes: list[Stroke]) -> list[Stroke]:
    return [[(_GRID - x, y) for x, y in stroke] for stroke in strokes]


_STAR: Stroke = [
    (12 + reach * math.sin(point * math.pi / 5), 12.8 - reach * math.cos(point * math.pi / 5))
    for point, reach in enumerate([10, 4.9] * 5 + [10])
]
_BACK: list[Stroke] = [[(15, 5), (8, 12), (15, 19)]]
_UNDO: list[Stroke] = [
    [(9, 4), (4, 9), (9, 14)],
    [(4, 9), *_arc(14.5, 14.5, 5.5, -90, 90), (9, 20)],
]
_STROKES: dict[str, list[Stroke]] = {
    "back": _BACK,
    "next": _mirrored(_BACK),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "restart": [[*_arc(12, 12.5, 8, 15, 315), (20, 9)], [(20, 3.5), (20, 9), (14.5, 9)]],
    "hint": [[(9.5, 17), *_arc(12, 9, 6.2, 125, 415), (14.5, 17), (9.5, 17)], [(10, 21), (14, 21)]],
    "alert": [_arc(12, 12, 9.5, 0, 360), [(12, 7), (12, 12.5)], [(12, 16.6), (12, 16.7)]],
    "star": [_STAR],
    "play": [[(7, 4.5), (19, 12), (7, 19.5), (7, 4.5)]],
    "edit": [[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)]],
    "new": [[(12, 5), (12, 19)], [(5, 12), (19, 12)]],
    "open": [[(3, 5), (9, 5), (11, 8), (21, 8), (21, 19), (3, 19), (3, 5)]],
    "save": [
        [(12, 4), (12, 15)],
        [(7, 10), (12, 15), (17, 10)],
        [(4, 16), (4, 20), (20, 20), (20, 16)],
    ],
}
_FILLED = ("star", "play")


def paint_icon(name: str, size: int) -> Image.Image:
    scale = size * _OVERSAMPLING / _GRID
    mask = Image.new("L", (size * _OVERSAMPLING,) * 2)
    pen, radius = ImageDraw.Draw(mask), 1.25 * scale
    for stroke in _STROKES[name]:
        points = [(x * scale, y * scale) for x, y in stroke]
        pen.line(points, 255, round(2 * radius))
        for point in points:
            pen.circle(point, radius - 0.5, 255)
        if name in _FILLED:
            pen.polygon(points, 255)
    return mask.reduce(_OVERSAMPLING)
