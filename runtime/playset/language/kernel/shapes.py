"""Shapes laid on a grid. A shape is placed by the bottom left corner of the box round it."""

from playset.language.kernel.chance import between
from playset.language.kernel.geometry import shift
from playset.language.kernel.layout import (
    EVERYWHERE,
    NONE,
    SHAPE_END,
    SHAPE_PIECE,
    SHAPE_SIZE,
    SHAPE_START,
    SHAPE_WEIGHT,
    SHAPES,
    Ints,
    Sites,
)
from playset.language.kernel.primitives import load, only


def _about(b: Ints, shape: int, what: int) -> int:
    return b[b[SHAPES] + 1 + shape * SHAPE_SIZE + what]


def piece_of(b: Ints, shape: int) -> int:
    return _about(b, shape, SHAPE_PIECE) if shape >= 0 else NONE


def cover(b: Ints, shape: int, corners: Sites) -> Sites:
    covered = only(NONE)
    if shape >= 0:
        for cell in range(_about(b, shape, SHAPE_START), _about(b, shape, SHAPE_END), 2):
            covered = covered | shift(b, corners, b[cell], b[cell + 1])
    return covered


def fits(b: Ints, shape: int, inside: Sites) -> Sites:
    if shape < 0:
        return only(NONE)
    corners = load(b, EVERYWHERE)
    for cell in range(_about(b, shape, SHAPE_START), _about(b, shape, SHAPE_END), 2):
        corners = corners & shift(b, inside, -b[cell], -b[cell + 1])
    return corners


def deal(s: Ints, b: Ints, w: Ints, place: int) -> int:
    """A shape's weight in the table counts those of the shapes before it too."""
    count = b[b[SHAPES]]
    drawn = between(s, w, place, 1, _about(b, count - 1, SHAPE_WEIGHT) if count else 0)
    shape = 0
    while _about(b, shape, SHAPE_WEIGHT) < drawn:
        shape += 1
    return shape
