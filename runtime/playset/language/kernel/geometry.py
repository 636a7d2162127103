"""Whole sets of sites moved about a board. `ways` is a bit mask of directions.

Regions have neighbours but no directions, so there `step` and what is built on it ignore `ways`.
"""

from playset.language.kernel.guards import a_site, fail
from playset.language.kernel.layout import (
    EVERYWHERE,
    HEIGHT,
    LEFT_OF,
    LINKS,
    NO_WAY,
    NONE,
    WIDTH,
    Ints,
    Sites,
)
from playset.language.kernel.primitives import each, first, load, only, size

ACROSS = (1, 1, 0, -1, -1, -1, 0, 1)
UPWARD = (0, 1, 1, 1, 0, -1, -1, -1)
DOWN = 6

# In place of `ways`, these cut the whole board into groups without a search.
WHOLE_ROWS, WHOLE_COLUMNS = 256, 512


def shift(b: Ints, sites: Sites, across: int, up: int) -> Sites:
    width = b[WIDTH]
    if abs(across) >= width or abs(up) >= b[HEIGHT]:
        return only(NONE)
    if across > 0:
        sites = sites & load(b, LEFT_OF + width - across)
    elif across < 0:
        sites = sites & ~load(b, LEFT_OF - across)
    distance = up * width + across
    if distance < 0:
        return sites >> -distance
    return sites << distance & load(b, EVERYWHERE)


def step(b: Ints, sites: Sites, ways: int) -> Sites:
    reached = only(NONE)
    if b[LINKS]:
        for site in each(sites):
            reached = reached | load(b, b[LINKS] + site)
        return reached
    for way in range(8):
        if ways >> way & 1:
            reached = reached | shift(b, sites, ACROSS[way], UPWARD[way])
    return reached


def slide(b: Ints, sites: Sites, ways: int, through: Sites) -> Sites:
    reached = only(NONE)
    for way in range(8):
        if ways >> way & 1:
            front = sites
            while front:
                front = shift(b, front, ACROSS[way], UPWARD[way])
                reached = reached | front
                front = front & through
    return reached


def ray(b: Ints, sites: Sites, ways: int, through: Sites) -> Sites:
    return slide(b, sites, ways, through) & through


def leap(b: Ints, sites: Sites, short: int, long: int) -> Sites:
    reached = only(NONE)
    for one in (short, -short):
        for other in (long, -long):
            reached = reached | shift(b, sites, one, other) | shift(b, sites, other, one)
    return reached


def flood(b: Ints, sites: Sites, inside: Sites, ways: int) -> Sites:
    reached = sites & inside
    front = reached
    while front:
        front = step(b, front, ways) & inside & ~reached
        reached = reached | front
    return reached


def group(b: Ints, sites: Sites, ways: int) -> Sites:
    """The connected group that holds the first of these sites."""
    if ways == WHOLE_ROWS:
        return edge(b, DOWN) << first(sites)
    if ways == WHOLE_COLUMNS:
        return load(b, LEFT_OF + 1) << first(sites)
    return flood(b, only(first(sites)), sites, ways | ways >> 4 | ways << 4)


def largest(b: Ints, groups: tuple[Sites, int]) -> Sites:
    rest, ways = groups
    best = only(NONE)
    while rest:
        found = group(b, rest, ways)
        rest = rest & ~found
        if size(found) > size(best):
            best = found
    return best


def line(b: Ints, sites: Sites, length: int, ways: int) -> Sites:
    lined = only(NONE)
    for way in range(4):
        if (ways | ways >> 4) >> way & 1:
            ends = sites
            count = 1
            while ends and count < length:
                ends = shift(b, ends, ACROSS[way], UPWARD[way]) & sites
                count += 1
            while ends and count > 0:
                lined = lined | ends
                ends = shift(b, ends, -ACROSS[way], -UPWARD[way])
                count -= 1
    return lined


def edge(b: Ints, way: int) -> Sites:
    board = load(b, EVERYWHERE)
    return board & ~shift(b, board, -ACROSS[way], -UPWARD[way])


def site_at(b: Ints, column: int, row: int) -> int:
    if 1 <= column <= b[WIDTH] and 1 <= row <= b[HEIGHT]:
        return (row - 1) * b[WIDTH] + column - 1
    return NONE


def next_site(b: Ints, site: int, way: int) -> int:
    if site < 0:
        return NONE
    return site_at(b, site % b[WIDTH] + 1 + ACROSS[way], site // b[WIDTH] + 1 + UPWARD[way])


def heading(b: Ints, w: Ints, place: int, origin: int, target: int) -> int:
    across = a_site(w, place, target) % b[WIDTH] - a_site(w, place, origin) % b[WIDTH]
    up = target // b[WIDTH] - origin // b[WIDTH]
    for way in range(8):
        if ACROSS[way] == max(-1, min(across, 1)) and UPWARD[way] == max(-1, min(up, 1)):
            return way
    fail(w, place, NO_WAY, 0)
    return 0
