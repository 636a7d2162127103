"""Shapes laid on a grid. A shape is placed by the bottom left corner of the box round it."""

from playset.language.kernel import layout
from playset.language.kernel.chance import between
from playset.language.kernel.geometry import shift
from playset.language.kernel.primitives import load, only


def _about(b: layout.Ints, shape: int, what: int) -> int:
    return b[b[layout.SHAPES] + 1 + shape * layout.SHAPE_SIZE + what]


def piece_of(b: layout.Ints, shape: int) -> int:
    return _about(b, shape, layout.SHAPE_PIECE) if shape >= 0 else layout.NONE


def turned_shape(b: layout.Ints, shape: int, degrees: int) -> int:
    for _ in range(degrees // 90 % 4 if shape >= 0 else 0):
        shape = _about(b, shape, layout.SHAPE_TURNED)
    return shape


def cover(b: layout.Ints, shape: int, corners: layout.Sites) -> layout.Sites:
    covered = only(layout.NONE)
    if shape >= 0:
        for cell in range(
            _about(b, shape, layout.SHAPE_START), _about(b, shape, layout.SHAPE_END), 2
        ):
            covered = covered | shift(b, corners, b[cell], b[cell + 1])
    return covered


def fits(b: layout.Ints, shape: int, inside: layout.Sites) -> layout.Sites:
    if shape < 0:
        return only(layout.NONE)
    corners = load(b, layout.EVERYWHERE)
    for cell in range(_about(b, shape, layout.SHAPE_START), _about(b, shape, layout.SHAPE_END), 2):
        corners = corners & shift(b, inside, -b[cell], -b[cell + 1])
    return corners


def deal(s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int) -> int:
    """A shape's weight in the table counts those of the shapes before it too."""
    count = b[b[layout.SHAPES]]
    drawn = between(s, w, place, 1, _about(b, count - 1, layout.SHAPE_WEIGHT) if count else 0)
    shape = 0
    while _about(b, shape, layout.SHAPE_WEIGHT) < drawn:
        shape += 1
    return shape
