"""Whole sets of sites moved about a board. `ways` is a bit mask of directions.

Regions have neighbours but no directions, so there `step` and what is built on it ignore `ways`.
"""

from playset.language.kernel.graphs import drawn_line
from playset.language.kernel.guards import a_site, fail
from playset.language.kernel.layout import (
    EVERYWHERE,
    HEIGHT,
    IS_GRID,
    LEFT_OF,
    LINKS,
    NO_WAY,
    NONE,
    WIDTH,
    Ints,
    Sites,
)
from playset.language.kernel.primitives import each, first, has, load, only, size

ACROSS = (1, 1, 0, -1, -1, -1, 0, 1)
UPWARD = (0, 1, 1, 1, 0, -1, -1, -1)
DOWN = 6

# In place of `ways`, these cut the whole board into groups without a search.
WHOLE_ROWS = 256
WHOLE_COLUMNS = 512


def holds(site: int, sites: Sites) -> bool:
    """`has`, with its inputs worked out in the order in which `in` reads."""
    return has(sites, site)


def shift(b: Ints, sites: Sites, across: int, up: int) -> Sites:
    width = b[WIDTH]
    if abs(across) >= width or abs(up) >= b[HEIGHT]:
        return only(NONE)
    if across > 0:
        sites = sites & load(b, LEFT_OF + width - across)
    elif across < 0:
        sites = sites & ~load(b, LEFT_OF - across)
    return _moved(sites, up * width + across) & load(b, EVERYWHERE)


def _moved(sites: Sites, distance: int) -> Sites:
    return sites >> -distance if distance < 0 else sites << distance


def step(b: Ints, sites: Sites, ways: int) -> Sites:
    reached = only(NONE)
    if not b[IS_GRID]:
        for site in each(sites):
            reached = reached | load(b, b[LINKS] + site)
        return reached
    # The diagonals share the work of going sideways, and then that of going up or down.
    right = shift(b, sites, 1, 0) if ways & 0b10000011 else reached
    left = shift(b, sites, -1, 0) if ways & 0b00111000 else reached
    if ways & 0b00001110:
        upper = _taken(right, ways, 1) | _taken(sites, ways, 2) | _taken(left, ways, 3)
        reached = shift(b, upper, 0, 1)
    if ways & 0b11100000:
        lower = _taken(left, ways, 5) | _taken(sites, ways, 6) | _taken(right, ways, 7)
        reached = reached | shift(b, lower, 0, -1)
    return reached | _taken(right, ways, 0) | _taken(left, ways, 4)


def _taken(sites: Sites, ways: int, way: int) -> Sites:
    return sites if ways >> way & 1 else only(NONE)


def slide(b: Ints, sites: Sites, ways: int, through: Sites) -> Sites:
    reached = only(NONE)
    for way in range(8):
        if ways >> way & 1:
            reached = reached | _slide(b, sites, ACROSS[way], UPWARD[way], through)
    return reached


def _slide(b: Ints, sites: Sites, across: int, up: int, through: Sites) -> Sites:
    """Each round doubles the distance covered, with no test that depends on the position."""
    longest = min(b[WIDTH] if across else b[HEIGHT], b[HEIGHT] if up else b[WIDTH]) - 2
    through = through & shift(b, load(b, EVERYWHERE), across, up)
    distance = up * b[WIDTH] + across
    covered = 0
    while covered < longest:
        sites = sites | _moved(sites, distance) & through
        through = through & _moved(through, distance)
        distance = 2 * distance
        covered = 2 * covered + 1
    return shift(b, sites, across, up)


def ray(b: Ints, sites: Sites, ways: int, through: Sites) -> Sites:
    return slide(b, sites, ways, through) & through


def sites_between(b: Ints, one: int, other: int) -> Sites:
    """None, unless a straight line with no hole in it joins the two."""
    found = only(NONE)
    if one < 0 or one == other or not has(load(b, EVERYWHERE), other):
        return found
    across = other % b[WIDTH] - one % b[WIDTH]
    up = other // b[WIDTH] - one // b[WIDTH]
    if across and up and abs(across) != abs(up):
        return found
    stride = max(-1, min(up, 1)) * b[WIDTH] + max(-1, min(across, 1))
    for steps in range(1, max(abs(across), abs(up))):
        found = found | only(one + steps * stride)
    return only(NONE) if found & ~load(b, EVERYWHERE) else found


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
    if not b[IS_GRID]:
        return drawn_line(b, sites, length)
    lined = only(NONE)
    for way in range(4):
        if (ways | ways >> 4) >> way & 1:
            ends = line_ends(b, sites, length, way)
            left = max(length, 1)
            while ends and left > 0:
                lined = lined | ends
                ends = shift(b, ends, -ACROSS[way], -UPWARD[way])
                left -= 1
    return lined


def line_ends(b: Ints, sites: Sites, length: int, way: int) -> Sites:
    """Each round doubles the length of the lines whose ends are known."""
    known = 1
    while known < length:
        more = min(known, length - known)
        sites = sites & shift(b, sites, more * ACROSS[way], more * UPWARD[way])
        known += more
    return sites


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
