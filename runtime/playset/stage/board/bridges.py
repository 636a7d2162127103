"""The way that a bridge takes, so that it seems to join its own two regions and no others."""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np

from playset.boards.hexes import Hex, around, hex_at, middle
from playset.boards.regions import RegionBoard
from playset.scene.scene import Instances, instances, then, turns
from playset.scene.shapes import Floats
from playset.theme.looks import Vector

_SAMPLES_A_HEX = 8
_CLEARANCE = 0.8
# Spans run on past a bend by so much, which closes the gap on its outside.
_OVERLAP = 0.15
_LONGEST_DETOUR = 2
_FLYOVER_HEIGHT = 1.1
_RAMP_LENGTH = 1.6


def way_of(board: RegionBoard, ends: tuple[int, int], start: Floats, end: Floats) -> list[Floats]:
    """Straight if it can be; or else round the land in its way; or else over that."""
    if _is_clear(board, ends, start, end, 0):
        return [start, end]
    longest = math.ceil(_LONGEST_DETOUR * math.dist(start, end)) + 3
    if cells := _by_sea(board, ends, longest):
        return _pulled_tight(board, ends, [np.array([*middle(cell), 0]) for cell in cells])
    length = math.dist(start, end)
    ramp = (end - start) * min(_RAMP_LENGTH / length, 1 / 3)
    lift = np.array([0, 0, _FLYOVER_HEIGHT])
    return [start, start + ramp + lift, end - ramp + lift, end]


def spans(points: list[Floats]) -> Instances:
    """Each is stretched along x, from one point to the next."""
    rows = []
    for first, last in pairwise(points):
        extra = (last - first) / math.dist(first, last) * _OVERLAP if len(points) > 2 else 0
        start = first - extra
        end = last + extra
        across, up, rise = end - start
        pitch = turns(-math.atan2(rise, math.hypot(across, up)), (0, 1, 0))
        turn = then(pitch, turns(math.atan2(up, across)))
        rows.append(instances((start + end) / 2, scale=(math.dist(start, end), 1, 1), turn=turn))
    return np.concatenate(rows)


def _is_clear(
    board: RegionBoard, ends: tuple[int, int], start: Floats, end: Floats, margin: float
) -> bool:
    crossed = _hexes_along(tuple(start.tolist()), tuple(end.tolist()), margin)
    return all(board.site_of.get(cell, ends[0]) in ends for cell in crossed)


# A stroke in the editor seldom moves a bridge.
@lru_cache(maxsize=512)
def _hexes_along(start: Vector, end: Vector, margin: float) -> frozenset[Hex]:
    length = math.dist(start, end)
    across, up, _ = np.subtract(end, start) / length
    aside = np.array([-up, across, 0]) * margin
    line = np.linspace(start, end, math.ceil(length * _SAMPLES_A_HEX) + 1)
    spots = np.concatenate([line - aside, line, line + aside]) if margin else line
    return frozenset(hex_at(x, y) for x, y, _ in spots.tolist())


def _by_sea(board: RegionBoard, ends: tuple[int, int], longest: int) -> list[Hex]:
    """The fewest hexes from shore to shore that touch no other land. None, if that is too far."""
    came_from: dict[Hex, Hex | None] = dict.fromkeys(board.hexes[ends[0]])
    front = list(came_from)
    for _ in range(longest):
        reached = []
        steps = [(cell, near) for cell in front for near in around(cell)]
        for cell, near in steps:
            site = board.site_of.get(near)
            if near in came_from or site not in (None, ends[1]):
                continue
            if site is None and any(
                board.site_of.get(one, ends[0]) not in ends for one in around(near)
            ):
                continue
            came_from[near] = cell
            reached.append(near)
            if site is not None:
                way = [near]
                while before := came_from[way[-1]]:
                    way.append(before)
                return way[::-1]
        front = reached
    return []


def _pulled_tight(board: RegionBoard, ends: tuple[int, int], points: list[Floats]) -> list[Floats]:
    kept = [points[0]]
    for point, following in pairwise(points[1:]):
        if not _is_clear(board, ends, kept[-1], following, _CLEARANCE):
            kept.append(point)
    return [*kept, points[-1]]
