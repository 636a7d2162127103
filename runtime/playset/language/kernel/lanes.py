"""Steps and slides in all eight directions at once, each in a lane of its own.

They serve only where `has_lanes` holds.
"""

from playset.language.kernel import layout
from playset.language.kernel.geometry import ACROSS, UPWARD, shift
from playset.language.kernel.layout import Ints, Lanes
from playset.language.kernel.primitives import lanes_of, load, rotated


def lanes_among(ways: int) -> Lanes:
    """All the bits of those directions' lanes."""
    return lanes_of(
        -(ways & 1),
        -(ways >> 1 & 1),
        -(ways >> 2 & 1),
        -(ways >> 3 & 1),
        -(ways >> 4 & 1),
        -(ways >> 5 & 1),
        -(ways >> 6 & 1),
        -(ways >> 7 & 1),
    )


def step_lanes(b: Ints, lanes: Lanes) -> Lanes:
    return rotated(lanes, _strides(b, 1)) & _arrivals(b)


def slide_lanes(b: Ints, lanes: Lanes, through: Lanes) -> Lanes:
    """Each round doubles the distance covered."""
    through = through & _arrivals(b)
    steps = 1
    while steps < max(b[layout.WIDTH], b[layout.HEIGHT]) - 1:
        lanes = lanes | rotated(lanes, _strides(b, steps)) & through
        through = through & rotated(through, _strides(b, steps))
        steps = 2 * steps
    return step_lanes(b, lanes)


def ray_lanes(b: Ints, lanes: Lanes, through: Lanes) -> Lanes:
    return slide_lanes(b, lanes, through) & through


def _strides(b: Ints, steps: int) -> Lanes:
    """How far along the sites so many steps go."""
    up = steps * b[layout.WIDTH]
    return lanes_of(steps, up + steps, up, up - steps, -steps, -up - steps, -up, steps - up)


def _arrivals(b: Ints) -> Lanes:
    """The sites that a step can come to."""
    return lanes_of(
        _arrivals_by(b, 0),
        _arrivals_by(b, 1),
        _arrivals_by(b, 2),
        _arrivals_by(b, 3),
        _arrivals_by(b, 4),
        _arrivals_by(b, 5),
        _arrivals_by(b, 6),
        _arrivals_by(b, 7),
    )


def _arrivals_by(b: Ints, way: int) -> layout.Sites:
    return shift(b, load(b, layout.EVERYWHERE), ACROSS[way], UPWARD[way])
