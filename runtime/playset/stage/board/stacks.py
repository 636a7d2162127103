"""A number on a site, shown as so many things piled up, and those things in flight."""

import itertools
import math
import random
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from playset.scene.camera import corners_of
from playset.scene.models import rotation
from playset.scene.scene import Instances, instances, then, turns
from playset.scene.shapes import Floats
from playset.theme.easing import eased
from playset.theme.looks import Animation, Stack

# Higher numbers are drawn as this many.
MAX_HEIGHT = 32
RECOIL_SECONDS = 0.35

Whole = NDArray[np.intp]
FlightKind = Literal["drop", "vanish", "leap", "bounce"]


def _lies() -> Floats:
    """The 24 ways in which a cube can lie, each slightly askew, in a muddled order."""
    tips = [turns(quarter * math.pi / 2, (1, 0, 0)) for quarter in range(4)]
    tips += [turns(quarter * math.pi / 2, (0, 1, 0)) for quarter in (1, 3)]
    luck = random.Random(4)
    lies = [
        then(tip, turns(quarter * math.pi / 2 + luck.uniform(-0.07, 0.07)))
        for tip, quarter in itertools.product(tips, range(4))
    ]
    luck.shuffle(lies)
    return np.array(lies)


_LIES = _lies()


@dataclass(frozen=True, eq=False)
class Flight:
    """Some of a stack's things on the move. `levels` are their places in the pile on `site`.

    Those that `leap` or `bounce` come from `origin`, where they had `origin_levels`.
    """

    kind: FlightKind
    stack: Stack
    animation: Animation
    owner: int
    start: float
    end: float
    site: int
    levels: range
    origin: int = 0
    origin_levels: range = range(0)

    @property
    def gone(self) -> float:
        return self.end + RECOIL_SECONDS if self.kind == "bounce" else self.end


def offsets(
    stack: Stack, levels: Whole, heights: Whole | int, ways: Floats | None = None
) -> Floats:
    """From the site to the middle of each thing, in piles of these heights that lie these ways."""
    column, level = np.divmod(levels, stack.column)
    if stack.spread and ways is not None:
        is_spread = np.broadcast_to(ways, (len(levels), 3)).any(axis=1)
        along = (level + column % 2 / 2) * stack.spread
        spread: Floats = ways * along[:, None]
        spread[:, 2] = (np.where(is_spread, column, levels) + 0.5) * stack.spacing
        return spread
    last = (np.maximum(heights, 1) - 1) // stack.column
    placed: Floats = np.outer(column - last / 2, stack.beside)
    placed[:, 2] += (level + 0.5) * stack.spacing
    return placed


def hull(stack: Stack, bounds: Floats, height: int) -> Floats:
    """Points round a pile of things with these bounds."""
    corners = corners_of(bounds) @ rotation((0, 0, stack.turn)).T
    middles = offsets(stack, np.arange(height), height)
    points: Floats = (middles[:, None] + corners).reshape(-1, 3)
    return points


def tallest(stack: Stack) -> int:
    if stack.spread:
        return 1
    return min(max(stack.field.high, 1), 8 if stack.field.high > MAX_HEIGHT else MAX_HEIGHT)


def piled(
    stack: Stack, heights: Whole, centres: Floats, ways: Floats | None = None
) -> tuple[Instances, Whole]:
    """Every thing at rest, and the site of each."""
    sites = np.repeat(np.arange(len(heights)), heights)
    levels = np.arange(len(sites)) - (np.cumsum(heights) - heights)[sites]
    spots = centres[sites] + offsets(stack, levels, heights[sites], _ways_of(ways, sites))
    return instances(spots, turn=_lie(stack, sites, levels)), sites


def in_flight(flight: Flight, time: float, centres: Floats, ways: Floats | None) -> Instances:
    stack = flight.stack
    animation = flight.animation
    levels = np.array(flight.levels)
    spots = centres[flight.site] + offsets(
        stack, levels, flight.levels.stop, _ways_of(ways, flight.site)
    )
    lie = _lie(stack, flight.site, levels)
    share = (time - flight.start) / max(flight.end - flight.start, 1e-6)
    if flight.kind == "drop":
        spots[:, 2] += animation.height * (1 - eased(animation.ease, share))
        return instances(spots, scale=min(share * 4 + 0.2, 1), turn=lie)
    if flight.kind == "vanish":
        return _scattered(flight, spots, lie, share)
    if flight.kind == "bounce":
        spots[:, 2] += 2 * stack.spacing
    if share >= 1:
        return _scattered(flight, spots, lie, (time - flight.end) / RECOIL_SECONDS)
    taken = np.array(flight.origin_levels)
    origins = centres[flight.origin] + offsets(
        stack, taken, flight.origin_levels.stop, _ways_of(ways, flight.origin)
    )
    # The top one leaves first and flies highest, and all arrive together.
    delays = 0.3 * (1 - np.arange(len(levels)) / len(levels))
    shares = np.array([eased(animation.ease, (share - wait) / (1 - wait)) for wait in delays])
    spots = origins + (spots - origins) * shares[:, None]
    spots[:, 2] += animation.height * 4 * shares * (1 - shares) * (1.3 - 2 * delays)
    return instances(spots, turn=_spun(stack, lie, shares * 2 * math.pi, levels))


def _ways_of(ways: Floats | None, sites: Whole | int) -> Floats | None:
    return None if ways is None else ways[sites]


def _scattered(flight: Flight, spots: Floats, lie: Floats, share: float) -> Instances:
    levels = np.array(flight.levels)
    stack = flight.stack
    angles = levels * 2.4 + flight.site
    reach = 2 * stack.spacing * eased("out", share)
    spots += (
        np.column_stack([np.cos(angles), np.sin(angles), np.full(len(levels), 1 - share)]) * reach
    )
    turn = _spun(stack, lie, np.full(len(levels), share * 4), levels)
    return instances(spots, scale=max(1 - share * share, 0.01), turn=turn)


def _lie(stack: Stack, sites: Whole | int, levels: Whole) -> Floats:
    lie = _LIES[(sites * 7 + levels) % len(_LIES)] if stack.tumble else turns(0 * levels)
    return then(lie, turns(math.radians(stack.turn)))


def _spun(stack: Stack, lie: Floats, angles: Floats, levels: Whole) -> Floats:
    axes = np.column_stack([np.cos(levels * 1.7), np.sin(levels * 1.7), 0 * levels])
    return then(lie, turns(angles, axes)) if stack.tumble else lie


def height_of(value: int) -> int:
    return min(max(value, 0), MAX_HEIGHT)
