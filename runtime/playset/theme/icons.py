"""Icons, drawn as strokes on a grid of 24."""

import math

Stroke = list[tuple[float, float]]

GRID = 24
PEN_RADIUS = 1.25
PIP_RADIUS = 2.3


def _arc(x: float, y: float, radius: float, start: int, end: int) -> Stroke:
    angles = map(math.radians, range(start, end + 1, 5))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _mirrored(strokes: list[Stroke]) -> list[Stroke]:
    return [[(GRID - x, y) for x, y in stroke] for stroke in strokes]


_STAR: Stroke = [
    (12 + reach * math.sin(point * math.pi / 5), 12.8 - reach * math.cos(point * math.pi / 5))
    for point, reach in enumerate([10, 4.9] * 5 + [10])
]
_BACK: list[Stroke] = [[(15, 5), (8, 12), (15, 19)]]
_UNDO: list[Stroke] = [
    [(9, 4), (4, 9), (9, 14)],
    [(4, 9), *_arc(14.5, 14.5, 5.5, -90, 90), (9, 20)],
]
_HEART: Stroke = [
    *_arc(7.9, 9, 4.1, 135, 345),
    *_arc(16.1, 9, 4.1, 195, 405),
    (12, 19.8),
    (5, 11.9),
]
_STEM: Stroke = [(12, 14), (11.6, 18), (10, 20.8), (14, 20.8), (12.4, 18), (12, 14)]
STROKES: dict[str, list[Stroke]] = {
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
    "menu": [[(4.5, y), (19.5, y)] for y in (6.5, 12, 17.5)],
    "shop": [
        [(5, 9), (19, 9), (20, 20), (4, 20), (5, 9)],
        [(8.5, 12), *_arc(12, 7.5, 3.5, 180, 360), (15.5, 12)],
    ],
    "trophy": [
        [(7, 4), (17, 4), *_arc(12, 9, 5, 0, 180), (7, 4)],
        _arc(6.5, 8.5, 3, 80, 270),
        _arc(17.5, 8.5, 3, -90, 100),
        [(12, 14), (12, 20)],
        [(8, 20), (16, 20)],
    ],
    "send": [[(21, 3), (3, 10.5), (10.5, 13.5), (13.5, 21), (21, 3), (10.5, 13.5)]],
    "tick": [[(5, 12.5), (10, 17.5), (19, 7)]],
    "less": [[(5, 12), (19, 12)]],
    "fast": [[(x, 6.5), (x + 6.5, 12), (x, 17.5), (x, 6.5)] for x in (4.5, 13.5)],
    "skip": [[(5.5, 6), (14.5, 12), (5.5, 18), (5.5, 6)], [(18.5, 5.5), (18.5, 18.5)]],
    "help": [[*_arc(12, 8.5, 4.5, 190, 425), (12, 14), (12, 15)], [(12, 20), (12, 20.1)]],
    "settings": [
        [(4, 6), (20, 6)],
        [(4, 12), (20, 12)],
        [(4, 18), (20, 18)],
        *(_arc(x, y, 1.4, 0, 360) for x, y in ((9, 6), (15.5, 12), (8, 18))),
    ],
    "shuffle": [
        [(3, 7), (8, 7), (14, 17), (21, 17)],
        [(3, 17), (8, 17), (14, 7), (21, 7)],
        [(18, 4), (21, 7), (18, 10)],
        [(18, 14), (21, 17), (18, 20)],
    ],
    "person": [_arc(12, 8, 3.8, 0, 360), _arc(12, 23, 8, 200, 340)],
    "computer": [[(4, 5), (20, 5), (20, 16), (4, 16), (4, 5)], [(8, 20), (16, 20)]],
    "eraser": [
        [(9, 20), (3.5, 14.5), (14, 4), (21, 11), (12, 20), (9, 20), (20, 20)],
        [(8, 10), (15, 17)],
    ],
    "mirror": [
        [(12, 3), (12, 21)],
        [(8, 7), (8, 18), (2.5, 18), (8, 7)],
        [(16, 7), (16, 18), (21.5, 18), (16, 7)],
    ],
    "bridge": [[(2, 8), (22, 8)], [(5, 8), (5, 19), *_arc(12, 19, 7, 180, 360), (19, 8)]],
    "scales": [
        [(12, 4), (12, 20), (8, 20), (16, 20)],
        *([(x, 7), *_arc(x, 13, 3.2, 0, 180), (x, 7), (12, 7)] for x in (5.5, 18.5)),
    ],
    "bin": [[(4, 7), (20, 7)], [(6, 7), (7, 20), (17, 20), (18, 7)], [(10, 4), (14, 4)]],
    "dots": [_arc(x, 12, 0.8, 0, 360) for x in (5, 12, 19)],
    "hexagon": [_arc(12, 12, 9, 30, 390)[::12]],
    "lock": [
        [(5, 11), (19, 11), (19, 20), (5, 20), (5, 11)],
        [(8, 11), *_arc(12, 8, 4, 180, 360), (16, 11)],
    ],
    "disc": [_arc(12, 12, 7, 0, 360)],
    "triangle": [[(12, 4.5), (19.5, 17.5), (4.5, 17.5), (12, 4.5)]],
    "square": [[(6, 6), (18, 6), (18, 18), (6, 18), (6, 6)]],
    "cross": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "diamond": [[(12, 3), (18, 12), (12, 21), (6, 12), (12, 3)]],
    "heart": [_HEART],
    "spade": [[(x, 22 - y * 0.95) for x, y in _HEART], _STEM],
    "club": [
        *(_arc(x, y, 3, 0, 360) for x, y in ((12, 6.4), (7, 13.4), (17, 13.4))),
        _arc(12, 12, 1.5, 0, 360),
        _STEM,
    ],
    "flag": [[(6, 21), (6, 4)], [(6, 4), (19, 8.5), (6, 13)]],
    "ring": [_arc(12, 12, 7, 0, 360)],
    "bars": [[(5, y), (19, y)] for y in (8, 16)],
}
FILLED: tuple[str, ...] = ("star", "play", "fast", "skip", "disc", "triangle", "square", "diamond")
FILLED += ("heart", "spade", "club", "flag")
ICONS = tuple(STROKES)

# One for each seat, for those who cannot tell the colours apart.
EMBLEMS = (
    "disc",
    "triangle",
    "square",
    "star",
    "cross",
    "diamond",
    "ring",
    "bars",
    "new",
    "less",
    "back",
    "next",
    "play",
    "menu",
    "hint",
    "fast",
)

_PIPS = ("4", "26", "246", "0268", "02468", "023568")


def pips_of(name: str) -> list[tuple[float, float]]:
    """The names 1 to 6 are the faces of a die."""
    places = map(int, _PIPS[int(name) - 1]) if name.isdigit() else ()
    return [(6.4 + 5.6 * (place % 3), 6.4 + 5.6 * (place // 3)) for place in places]
