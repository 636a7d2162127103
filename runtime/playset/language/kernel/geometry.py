"""Whole sets of sites moved about a board. `ways` is a bit mask of directions.

Regions have neighbours but no directions, so there `step` and what is built on it ignore `ways`.
"""

from playset.language.kernel import layout
from playset.language.kernel.graphs import drawn_line
from playset.language.kernel.guards import a_site, fail
from playset.language.kernel.primitives import each, first, has, load, only, size

ACROSS = (1, 1, 0, -1, -1, -1, 0, 1)
UPWARD = (0, 1, 1, 1, 0, -1, -1, -1)
DOWN = 6

# In place of `ways`, these cut the whole board into groups without a search.
WHOLE_ROWS = 256
WHOLE_COLUMNS = 512


def holds(site: int, sites: layout.Sites) -> bool:
    """`has`, with its inputs worked out in the order in which `in` reads."""
    return has(sites, site)


def shift(b: layout.Ints, sites: layout.Sites, across: int, up: int) -> layout.Sites:
    width = b[layout.WIDTH]
    if abs(across) >= width or abs(up) >= b[layout.HEIGHT]:
        return only(layout.NONE)
    if across > 0:
        sites = sites & load(b, layout.LEFT_OF + width - across)
    elif across < 0:
        sites = sites & ~load(b, layout.LEFT_OF - across)
    return _moved(sites, up * width + across) & load(b, layout.EVERYWHERE)


def _moved(sites: layout.Sites, distance: int) -> layout.Sites:
    return sites >> -distance if distance < 0 else sites << distance


def step(b: layout.Ints, sites: layout.Sites, ways: int) -> layout.Sites:
    reached = only(layout.NONE)
    if not b[layout.IS_GRID]:
        for site in each(sites):
            reached = reached | load(b, b[layout.LINKS] + site)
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


def _taken(sites: layout.Sites, ways: int, way: int) -> layout.Sites:
    return sites if ways >> way & 1 else only(layout.NONE)


def slide(b: layout.Ints, sites: layout.Sites, ways: int, through: layout.Sites) -> layout.Sites:
    reached = only(layout.NONE)
    for way in range(8):
        if ways >> way & 1:
            reached = reached | _slide(b, sites, ACROSS[way], UPWARD[way], through)
    return reached


def _slide(
    b: layout.Ints, sites: layout.Sites, across: int, up: int, through: layout.Sites
) -> layout.Sites:
    """Each round doubles the distance covered, with no test that depends on the position."""
    longest = (
        min(
            b[layout.WIDTH] if across else b[layout.HEIGHT],
            b[layout.HEIGHT] if up else b[layout.WIDTH],
        )
        - 2
    )
    through = through & shift(b, load(b, layout.EVERYWHERE), across, up)
    distance = up * b[layout.WIDTH] + across
    covered = 0
    while covered < longest:
        sites = sites | _moved(sites, distance) & through
        through = through & _moved(through, distance)
        distance = 2 * distance
        covered = 2 * covered + 1
    return shift(b, sites, across, up)


def ray(b: layout.Ints, sites: layout.Sites, ways: int, through: layout.Sites) -> layout.Sites:
    return slide(b, sites, ways, through) & through


def sites_between(b: layout.Ints, one: int, other: int) -> layout.Sites:
    """None, unless a straight line with no hole in it joins the two."""
    found = only(layout.NONE)
    if one < 0 or one == other or not has(load(b, layout.EVERYWHERE), other):
        return found
    across = other % b[layout.WIDTH] - one % b[layout.WIDTH]
    up = other // b[layout.WIDTH] - one // b[layout.WIDTH]
    if across and up and abs(across) != abs(up):
        return found
    stride = max(-1, min(up, 1)) * b[layout.WIDTH] + max(-1, min(across, 1))
    for steps in range(1, max(abs(across), abs(up))):
        found = found | only(one + steps * stride)
    return only(layout.NONE) if found & ~load(b, layout.EVERYWHERE) else found


def leap(b: layout.Ints, sites: layout.Sites, short: int, long: int) -> layout.Sites:
    reached = only(layout.NONE)
    for one in (short, -short):
        for other in (long, -long):
            reached = reached | shift(b, sites, one, other) | shift(b, sites, other, one)
    return reached


def flood(b: layout.Ints, sites: layout.Sites, inside: layout.Sites, ways: int) -> layout.Sites:
    reached = sites & inside
    front = reached
    while front:
        front = step(b, front, ways) & inside & ~reached
        reached = reached | front
    return reached


def group(b: layout.Ints, sites: layout.Sites, ways: int) -> layout.Sites:
    """The connected group that holds the first of these sites."""
    if ways == WHOLE_ROWS:
        return edge(b, DOWN) << first(sites)
    if ways == WHOLE_COLUMNS:
        return load(b, layout.LEFT_OF + 1) << first(sites)
    return flood(b, only(first(sites)), sites, ways | ways >> 4 | ways << 4)


def largest(b: layout.Ints, groups: tuple[layout.Sites, int]) -> layout.Sites:
    rest, ways = groups
    best = only(layout.NONE)
    while rest:
        found = group(b, rest, ways)
        rest = rest & ~found
        if size(found) > size(best):
            best = found
    return best


def line(b: layout.Ints, sites: layout.Sites, length: int, ways: int) -> layout.Sites:
    if not b[layout.IS_GRID]:
        return drawn_line(b, sites, length)
    lined = only(layout.NONE)
    if length <= 1 and ways:
        return sites
    if size(sites) < length:
        return lined
    for way in range(4):
        stride = UPWARD[way] * b[layout.WIDTH] + ACROSS[way]
        span = (length - 1) * stride
        if not (ways | ways >> 4) >> way & 1 or span >= b[layout.SITES]:
            continue
        # Most ways fail this test, which is quick because it ignores the board's edges.
        if sites & sites >> stride & sites >> span:
            ends = line_ends(b, sites, length, way)
            left = length
            while ends and left > 0:
                lined = lined | ends
                ends = shift(b, ends, -ACROSS[way], -UPWARD[way])
                left -= 1
    return lined


def line_ends(b: layout.Ints, sites: layout.Sites, length: int, way: int) -> layout.Sites:
    """Each round doubles the length of the lines whose ends are known. The way is not downward."""
    steps = max(length - 1, 0)
    # Lines that run over an edge are found too, but they end outside this.
    room = shift(b, load(b, layout.EVERYWHERE), steps * ACROSS[way], steps * UPWARD[way])
    known = 1
    while room and known < length:
        more = min(known, length - known)
        sites = sites & sites << more * (UPWARD[way] * b[layout.WIDTH] + ACROSS[way])
        known += more
    return sites & room


def edge(b: layout.Ints, way: int) -> layout.Sites:
    board = load(b, layout.EVERYWHERE)
    return board & ~shift(b, board, -ACROSS[way], -UPWARD[way])


def site_at(b: layout.Ints, column: int, row: int) -> int:
    if 1 <= column <= b[layout.WIDTH] and 1 <= row <= b[layout.HEIGHT]:
        return (row - 1) * b[layout.WIDTH] + column - 1
    return layout.NONE


def next_site(b: layout.Ints, site: int, way: int) -> int:
    if site < 0:
        return layout.NONE
    return site_at(
        b, site % b[layout.WIDTH] + 1 + ACROSS[way], site // b[layout.WIDTH] + 1 + UPWARD[way]
    )


def heading(b: layout.Ints, w: layout.Ints, place: int, origin: int, target: int) -> int:
    across = a_site(w, place, target) % b[layout.WIDTH] - a_site(w, place, origin) % b[layout.WIDTH]
    up = target // b[layout.WIDTH] - origin // b[layout.WIDTH]
    for way in range(8):
        if ACROSS[way] == max(-1, min(across, 1)) and UPWARD[way] == max(-1, min(up, 1)):
            return way
    fail(w, place, layout.NO_WAY, 0)
    return 0
