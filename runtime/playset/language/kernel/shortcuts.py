"""Quicker twins of some words, which only optimised rules call, and what they keep between calls.

That lies in spare cells after the table's own. The sets are the last floods, then 8 rays for each
site, then the entries of the tables. The numbers are a key and a value for each entry. Nothing
that is kept changes an answer.
"""

from playset.language.kernel.geometry import (
    WHOLE_COLUMNS,
    WHOLE_ROWS,
    flood,
    group,
    line_ends,
    step,
)
from playset.language.kernel.graphs import drawn_line
from playset.language.kernel.layout import (
    IS_GRID,
    MAX_PLAYERS,
    MOVER,
    NONE,
    SITES,
    SPARE_NUMBERS,
    SPARE_SETS,
    Ints,
    Sites,
)
from playset.language.kernel.primitives import first, last, load, only, spare, store

MOST_FLOODS = 4
FLOOD_SETS = 3 * MAX_PLAYERS * MOST_FLOODS
ENTRIES_A_TABLE = 8192

_KEY_BITS = 16
_LOWEST_KEY = -256
_NO_KEY = -1


def has_line(b: Ints, sites: Sites, length: int, ways: int) -> bool:
    if not b[IS_GRID]:
        return bool(drawn_line(b, sites, length))
    found = only(NONE)
    for way in range(4):
        if (ways | ways >> 4) >> way & 1:
            found = found | line_ends(b, sites, length, way)
    return bool(found)


def reaches(b: Ints, sites: Sites, inside: Sites, ways: int, goal: Sites) -> bool:
    """Whether the flood meets the goal."""
    front = sites & inside
    while front and not front & goal:
        inside = inside & ~front
        front = step(b, front, ways) & inside
    return bool(front)


def flood_on(s: Ints, b: Ints, sites: Sites, inside: Sites, ways: int, number: int) -> Sites:
    """If its start and its room have only grown, it begins where it last ended for this mover."""
    kept = spare(b)
    at = b[SPARE_SETS] + 3 * (number * MAX_PLAYERS + s[MOVER])
    sites = sites & inside
    lost = load(kept, at) & ~sites | load(kept, at + 1) & ~inside
    reached = flood(b, sites if lost else sites | load(kept, at + 2), inside, ways)
    store(kept, at, sites)
    store(kept, at + 1, inside)
    store(kept, at + 2, reached)
    return reached


def groups_at(b: Ints, sites: Sites, groups: tuple[Sites, int]) -> Sites:
    """Those of the groups that have any of the sites."""
    inside, ways = groups
    ways = 0b1 if ways == WHOLE_ROWS else 0b100 if ways == WHOLE_COLUMNS else ways
    return flood(b, sites, inside, ways | ways >> 4 | ways << 4)


def count_groups(b: Ints, groups: tuple[Sites, int], most: int) -> int:
    rest, ways = groups
    count = 0
    while rest and count < most - 1:
        rest = rest & ~group(b, rest, ways)
        count += 1
    return count + bool(rest)


def _ray(b: Ints, site: int, way: int) -> Sites:
    return load(spare(b), b[SPARE_SETS] + FLOOD_SETS + 8 * site + way)


def slide_from(b: Ints, site: int, ways: int, through: Sites) -> Sites:
    """A ray, less the ray that goes on from its first block. None goes on from the far corner."""
    reached = only(NONE)
    for way in range(8):
        if ways >> way & 1 and site >= 0:
            blocks = _ray(b, site, way) & ~through
            stop = first(blocks | only(b[SITES] - 1)) if way < 4 else last(blocks | only(0))
            reached = reached | _ray(b, site, way) ^ _ray(b, stop, way)
    return reached


def ray_from(b: Ints, site: int, ways: int, through: Sites) -> Sites:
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


def is_missing(b: Ints, entry: int, key: int) -> bool:
    return spare(b)[b[SPARE_NUMBERS] + 2 * entry] != key


def keep_number(b: Ints, entry: int, key: int, number: int) -> None:
    # What has no key is kept just until it is read.
    spare(b)[b[SPARE_NUMBERS] + 2 * entry] = max(key, 0)
    spare(b)[b[SPARE_NUMBERS] + 2 * entry + 1] = number


def kept_number(b: Ints, entry: int) -> int:
    return spare(b)[b[SPARE_NUMBERS] + 2 * entry + 1]


def keep_sites(b: Ints, entry: int, key: int, sites: Sites) -> None:
    keep_number(b, entry, key, 0)
    store(spare(b), b[SPARE_SETS] + FLOOD_SETS + 8 * b[SITES] + entry, sites)


def kept_sites(b: Ints, entry: int) -> Sites:
    return load(spare(b), b[SPARE_SETS] + FLOOD_SETS + 8 * b[SITES] + entry)
