"""Quicker twins of some words, which only optimised rules call, and what they keep between calls.

That lies in spare cells after the table's own. The sets are the last floods, then 8 rays for each
site, then the entries of the tables. The numbers are a key and a value for each entry. Nothing
that is kept changes an answer.
"""

from playset.language.kernel import geometry, layout
from playset.language.kernel.graphs import drawn_line
from playset.language.kernel.lanes import lanes_among, step_lanes
from playset.language.kernel.primitives import (
    first,
    has_lanes,
    in_each_lane,
    last,
    load,
    only,
    spare,
    store,
)

MOST_FLOODS = 4
FLOOD_SETS = 3 * layout.MAX_PLAYERS * MOST_FLOODS
ENTRIES_A_TABLE = 8192

_KEY_BITS = 16
_LOWEST_KEY = -256
_NO_KEY = -1


def has_line(b: layout.Ints, sites: layout.Sites, length: int, ways: int) -> bool:
    if not b[layout.IS_GRID]:
        return bool(drawn_line(b, sites, length))
    if has_lanes(b):
        ends = in_each_lane(sites) & lanes_among((ways | ways >> 4) & 0b1111)
        for _ in range(min(length - 1, b[layout.SITES])):
            ends = step_lanes(b, ends) & in_each_lane(sites)
        return bool(ends)
    found = only(layout.NONE)
    for way in range(4):
        if (ways | ways >> 4) >> way & 1:
            found = found | geometry.line_ends(b, sites, length, way)
    return bool(found)


def reaches(
    b: layout.Ints, sites: layout.Sites, inside: layout.Sites, ways: int, goal: layout.Sites
) -> bool:
    """Whether the flood meets the goal."""
    front = sites & inside
    while front and not front & goal:
        inside = inside & ~front
        front = geometry.step(b, front, ways) & inside
    return bool(front)


def flood_on(
    s: layout.Ints,
    b: layout.Ints,
    sites: layout.Sites,
    inside: layout.Sites,
    ways: int,
    number: int,
) -> layout.Sites:
    """If its start and its room have only grown, it begins where it last ended for this mover."""
    kept = spare(b)
    at = b[layout.SPARE_SETS] + 3 * (number * layout.MAX_PLAYERS + s[layout.MOVER])
    sites = sites & inside
    lost = load(kept, at) & ~sites | load(kept, at + 1) & ~inside
    reached = geometry.flood(b, sites if lost else sites | load(kept, at + 2), inside, ways)
    store(kept, at, sites)
    store(kept, at + 1, inside)
    store(kept, at + 2, reached)
    return reached


def is_cut_off(
    b: layout.Ints, sites: layout.Sites, inside: layout.Sites, ways: int, goal: layout.Sites
) -> bool:
    """Whether the flood would have to cross the board, and some row or column has no way in."""
    for way in (0, 2, 4, 6):
        start = geometry.edge(b, way ^ 4)
        if b[layout.IS_GRID] and not (sites & ~start or goal & ~geometry.edge(b, way)):
            onward = ways & (1 << way | 1 << way + 1 | 1 << (way + 7) % 8)
            entered = geometry.step(b, inside, onward) & inside | start
            side = (way + 2) % 8
            beside = geometry.slide(b, entered, 1 << side, load(b, layout.EVERYWHERE))
            return bool(geometry.edge(b, side) & ~(entered | beside))
    return False


def groups_at(
    b: layout.Ints, sites: layout.Sites, groups: tuple[layout.Sites, int]
) -> layout.Sites:
    """Those of the groups that have any of the sites."""
    inside, ways = groups
    ways = 0b1 if ways == geometry.WHOLE_ROWS else 0b100 if ways == geometry.WHOLE_COLUMNS else ways
    return geometry.flood(b, sites, inside, ways | ways >> 4 | ways << 4)


def count_groups(b: layout.Ints, groups: tuple[layout.Sites, int], most: int) -> int:
    rest, ways = groups
    count = 0
    while rest and count < most - 1:
        rest = rest & ~geometry.group(b, rest, ways)
        count += 1
    return count + bool(rest)


def _ray(b: layout.Ints, site: int, way: int) -> layout.Sites:
    return load(spare(b), b[layout.SPARE_SETS] + FLOOD_SETS + 8 * site + way)


def slide_from(b: layout.Ints, site: int, ways: int, through: layout.Sites) -> layout.Sites:
    """A ray, less the ray that goes on from its first block. None goes on from the far corner."""
    reached = only(layout.NONE)
    for way in range(8):
        if ways >> way & 1 and site >= 0:
            blocks = _ray(b, site, way) & ~through
            stop = first(blocks | only(b[layout.SITES] - 1)) if way < 4 else last(blocks | only(0))
            reached = reached | _ray(b, site, way) ^ _ray(b, stop, way)
    return reached


def ray_from(b: layout.Ints, site: int, ways: int, through: layout.Sites) -> layout.Sites:
    return slide_from(b, site, ways, through) & through


def entry_of(table: int, index: int) -> int:
    return table * ENTRIES_A_TABLE + (index & ENTRIES_A_TABLE - 1)


def key_of(one: int, two: int, three: int) -> int:
    one -= _LOWEST_KEY
    two -= _LOWEST_KEY
    three -= _LOWEST_KEY
    if (one | two | three) >> _KEY_BITS:
        return _NO_KEY
    return ((one << _KEY_BITS | two) << _KEY_BITS | three) + 1


def is_missing(b: layout.Ints, entry: int, key: int) -> bool:
    return spare(b)[b[layout.SPARE_NUMBERS] + 2 * entry] != key


def keep_number(b: layout.Ints, entry: int, key: int, number: int) -> None:
    # What has no key is kept just until it is read.
    spare(b)[b[layout.SPARE_NUMBERS] + 2 * entry] = max(key, 0)
    spare(b)[b[layout.SPARE_NUMBERS] + 2 * entry + 1] = number


def kept_number(b: layout.Ints, entry: int) -> int:
    return spare(b)[b[layout.SPARE_NUMBERS] + 2 * entry + 1]


def keep_sites(b: layout.Ints, entry: int, key: int, sites: layout.Sites) -> None:
    keep_number(b, entry, key, 0)
    store(spare(b), b[layout.SPARE_SETS] + FLOOD_SETS + 8 * b[layout.SITES] + entry, sites)


def kept_sites(b: layout.Ints, entry: int) -> layout.Sites:
    return load(spare(b), b[layout.SPARE_SETS] + FLOOD_SETS + 8 * b[layout.SITES] + entry)
