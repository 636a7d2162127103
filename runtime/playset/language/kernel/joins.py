"""Pieces of several cells. Each cell is a piece of its own, joined to some of its neighbours.

Two sets from PIECE_SETS travel with the cells: those joined to the right, and those joined upward.
So no piece has a number, and two of a kind can change places without making a new position.
"""

from playset.language.kernel import layout, pieces
from playset.language.kernel.geometry import ACROSS, UPWARD, shift, site_at
from playset.language.kernel.guards import a_site, fail
from playset.language.kernel.layout import OCCUPIED, PIECE_SETS, WIDTH, Ints, Sites
from playset.language.kernel.primitives import each, first, has, last, load, only, size, store


def whole_pieces(s: Ints, b: Ints, sites: Sites) -> Sites:
    across = load(s, b[PIECE_SETS])
    upward = load(s, b[PIECE_SETS] + 1)
    cells = sites & load(s, OCCUPIED)
    known = only(layout.NONE)
    while cells != known:
        known = cells
        cells = cells | (cells & across) << 1 | cells >> 1 & across
        cells = cells | (cells & upward) << b[WIDTH] | cells >> b[WIDTH] & upward
    return cells


def first_cells(s: Ints, b: Ints, sites: Sites) -> Sites:
    across = load(s, b[PIECE_SETS])
    upward = load(s, b[PIECE_SETS] + 1)
    joined = across | across << 1 | upward | upward << b[WIDTH]
    found = sites & load(s, OCCUPIED) & ~joined
    rest = sites & joined
    while rest:
        cells = whole_pieces(s, b, only(first(rest)))
        found = found | only(first(cells))
        rest = rest & ~cells
    return found


def join_cells(s: Ints, b: Ints, cells: Sites) -> None:
    """To each other, and to nothing else on their right or above them."""
    slot = b[PIECE_SETS]
    store(s, slot, load(s, slot) & ~cells | cells & shift(b, cells, -1, 0))
    store(s, slot + 1, load(s, slot + 1) & ~cells | cells & shift(b, cells, 0, -1))


def cut_loose_joins(s: Ints, b: Ints) -> None:
    slot = b[PIECE_SETS]
    store(s, slot, load(s, slot) & load(s, OCCUPIED) >> 1)
    store(s, slot + 1, load(s, slot + 1) & load(s, OCCUPIED) >> b[WIDTH])


def put_joined(s: Ints, b: Ints, w: Ints, place: int, kind: int, sites: Sites, player: int) -> None:
    pieces.take(s, b, w, place, layout.CAPTURE, whole_pieces(s, b, sites))
    pieces.put(s, b, w, place, kind, sites, player)
    if kind >= 0 and b[b[layout.JOINED] + kind]:
        join_cells(s, b, sites)


def remove_cells(s: Ints, b: Ints, w: Ints, place: int, sites: Sites) -> None:
    pieces.take(s, b, w, place, layout.REMOVE, sites)
    cut_loose_joins(s, b)


def room_for(s: Ints, b: Ints, site: int, inside: Sites) -> Sites:
    cells = whole_pieces(s, b, only(site))
    room = load(b, layout.EVERYWHERE) if cells else cells
    for cell in each(cells):
        across = site % b[WIDTH] - cell % b[WIDTH]
        room = room & shift(b, inside | cells, across, site // b[WIDTH] - cell // b[WIDTH])
    return room


def _shove(
    s: Ints, b: Ints, w: Ints, place: int, event: int, cells: Sites, across: int, up: int
) -> None:
    moved = shift(b, cells, across, up)
    if size(moved) != size(cells):
        fail(w, place, layout.OFF_BOARD, 0)
    pieces.take(s, b, w, place, layout.CAPTURE, whole_pieces(s, b, moved & ~cells))
    stride = up * b[WIDTH] + across
    while cells:
        foremost = last(cells) if stride > 0 else first(cells)
        pieces.carry_piece(s, b, w, place, event, foremost, foremost + stride)
        cells = cells & ~only(foremost)


def move_whole(s: Ints, b: Ints, w: Ints, place: int, origin: int, target: int) -> None:
    cells = whole_pieces(s, b, only(pieces.a_piece(s, w, place, origin)))
    across = a_site(w, place, target) % b[WIDTH] - origin % b[WIDTH]
    _shove(s, b, w, place, layout.MOVE, cells, across, target // b[WIDTH] - origin // b[WIDTH])


def fall_whole(
    s: Ints, b: Ints, w: Ints, place: int, sites: Sites, way: int, crushing: Sites
) -> None:
    """All that can fall go together, so pieces that hook round each other fall too."""
    falling = whole_pieces(s, b, sites)
    while True:
        crushing = crushing & load(s, OCCUPIED) & ~falling
        free = load(b, layout.EVERYWHERE) & ~load(s, OCCUPIED)
        loose = _loose(s, b, falling, way, free | crushing)
        if not loose:
            return
        steps = 1
        while _has_room(b, loose, way, steps, free) and _has_room(b, loose, way, steps + 1, free):
            steps += 1
        across = ACROSS[way] * steps
        up = UPWARD[way] * steps
        _shove(s, b, w, place, layout.FALL, loose, across, up)
        falling = falling & ~loose | shift(b, loose, across, up)


def _loose(s: Ints, b: Ints, falling: Sites, way: int, free: Sites) -> Sites:
    while True:
        held = falling & ~shift(b, free | falling, -ACROSS[way], -UPWARD[way])
        if not held:
            return falling
        falling = falling & ~whole_pieces(s, b, held)


def _has_room(b: Ints, cells: Sites, way: int, steps: int, free: Sites) -> bool:
    return not cells & ~shift(b, free | cells, -ACROSS[way] * steps, -UPWARD[way] * steps)


def _turned_site(b: Ints, pivot: int, cell: int, degrees: int) -> int:
    across = cell % b[WIDTH] - pivot % b[WIDTH]
    up = cell // b[WIDTH] - pivot // b[WIDTH]
    way = degrees // 90 % 4 * 2
    column = pivot % b[WIDTH] + across * ACROSS[way] - up * UPWARD[way]
    row = pivot // b[WIDTH] + across * UPWARD[way] + up * ACROSS[way]
    return site_at(b, column + 1, row + 1)


def _turned(b: Ints, pivot: int, cells: Sites, degrees: int) -> Sites:
    turned = only(layout.NONE)
    for cell in each(cells):
        turned = turned | only(_turned_site(b, pivot, cell, degrees))
    return turned


def can_turn(s: Ints, b: Ints, pivot: int, degrees: int, inside: Sites) -> bool:
    cells = whole_pieces(s, b, only(pivot))
    return 0 < size(cells) == size(_turned(b, pivot, cells, degrees) & (inside | cells))


def turn_whole(s: Ints, b: Ints, w: Ints, place: int, pivot: int, degrees: int) -> None:
    waiting = whole_pieces(s, b, only(pieces.a_piece(s, w, place, pivot)))
    turned = _turned(b, pivot, waiting, degrees)
    if size(turned) != size(waiting):
        fail(w, place, layout.OFF_BOARD, 0)
    pieces.take(s, b, w, place, layout.CAPTURE, whole_pieces(s, b, turned & ~waiting))
    # Three cells at most stand in each other's way, unless they make a ring.
    for _ in range(3):
        for cell in each(waiting):
            target = _turned_site(b, pivot, cell, degrees)
            if not has(waiting, target):
                pieces.carry_piece(s, b, w, place, layout.MOVE, cell, target)
                waiting = waiting & ~only(cell)
    while waiting:
        start = first(waiting)
        cell = start
        while has(waiting, cell):
            waiting = waiting & ~only(cell)
            _exchange(s, b, start, cell)
            cell = _turned_site(b, pivot, cell, degrees)
    join_cells(s, b, turned)


def _exchange(s: Ints, b: Ints, one: int, other: int) -> None:
    for slot in range(b[layout.CARRIED_SETS]):
        if has(load(s, slot), one) != has(load(s, slot), other):
            store(s, slot, load(s, slot) ^ (only(one) | only(other)))
    for field in range(b[layout.CARRIED_NUMBERS]):
        start = b[layout.SITE_NUMBERS] + field * b[layout.SITES]
        kept = s[start + one]
        s[start + one] = s[start + other]
        s[start + other] = kept
