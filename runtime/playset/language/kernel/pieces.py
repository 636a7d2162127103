"""Pieces and owners. A piece is a bit in each "carried" set, so moving it moves those bits."""

from playset.language.kernel.geometry import ACROSS, DOWN, UPWARD, shift
from playset.language.kernel.guards import a_site, fail
from playset.language.kernel.layout import (
    CAPTURE,
    CARRIED_NUMBERS,
    CARRIED_SETS,
    CHANGE,
    DEFAULTS,
    EVERYWHERE,
    FALL,
    FIRST_KIND,
    KINDS,
    LEFT_OF,
    MOVE,
    NO_PIECE,
    NONE,
    OCCUPIED,
    PLAYERS,
    PUT,
    RECORDING,
    SITE_NUMBERS,
    SITES,
    TEAMS,
    WIDTH,
    Ints,
    Sites,
)
from playset.language.kernel.primitives import (
    carry,
    each,
    first,
    has,
    has_at,
    last,
    load,
    only,
    record,
    store,
)

_ONE_WORD = 64
# With more, finding a piece's kind is sooner than moving a bit of each.
_FEW_KINDS = 3


def of_kind(s: Ints, kind: int) -> Sites:
    return load(s, FIRST_KIND + kind) if kind >= 0 else only(NONE)


def nth_kind(b: Ints, rank: int) -> int:
    return rank - 1 if 1 <= rank <= b[KINDS] else NONE


def owned_by(s: Ints, b: Ints, player: int) -> Sites:
    return load(s, FIRST_KIND + b[KINDS] + player) if player >= 0 else only(NONE)


def owned_by_any(s: Ints, b: Ints, players: int) -> Sites:
    sites = only(NONE)
    for player in range(b[PLAYERS]):
        if players >> player & 1:
            sites = sites | owned_by(s, b, player)
    return sites


def player_mask(player: int) -> int:
    return 1 << player if player >= 0 else 0


def team_of(b: Ints, player: int) -> int:
    return b[b[TEAMS] + player] if player >= 0 else 0


def _which(s: Ints, first_slot: int, count: int, site: int) -> int:
    # At most one of the sets has it, and a sum needs no branch.
    found = NONE
    for index in range(count):
        found += (index + 1) * has_at(s, first_slot + index, site)
    return found


def kind_at(s: Ints, b: Ints, site: int) -> int:
    return _which(s, FIRST_KIND, b[KINDS], site)


def owner_at(s: Ints, b: Ints, site: int) -> int:
    return _which(s, FIRST_KIND + b[KINDS], b[PLAYERS], site)


def a_piece(s: Ints, w: Ints, place: int, site: int) -> int:
    if not has_at(s, OCCUPIED, a_site(w, place, site)):
        fail(w, place, NO_PIECE, site)
    return site


def mark(s: Ints, slot: int, sites: Sites, on: bool) -> None:
    store(s, slot, load(s, slot) | sites if on else load(s, slot) & ~sites)


def assign(s: Ints, w: Ints, event: int, place: int, address: int, holder: int, value: int) -> None:
    if w[RECORDING] and s[address] != value:
        record(w, event, place, value, holder, 0, 0)
    s[address] = value


def _announce(s: Ints, b: Ints, w: Ints, place: int, event: int, sites: Sites) -> None:
    if w[RECORDING]:
        for site in each(sites):
            record(w, event, place, site, kind_at(s, b, site), owner_at(s, b, site), 0)


def take(s: Ints, b: Ints, w: Ints, place: int, event: int, sites: Sites) -> None:
    sites = sites & load(s, OCCUPIED)
    if sites:
        _announce(s, b, w, place, event, sites)
        for slot in range(b[CARRIED_SETS]):
            mark(s, slot, sites, False)
        for field in range(b[CARRIED_NUMBERS]):
            for site in each(sites):
                s[b[SITE_NUMBERS] + field * b[SITES] + site] = b[DEFAULTS + field]


def _choose(s: Ints, first_slot: int, count: int, sites: Sites, chosen: int) -> None:
    for index in range(count):
        mark(s, first_slot + index, sites, index == chosen)


def put(s: Ints, b: Ints, w: Ints, place: int, kind: int, sites: Sites, player: int) -> None:
    take(s, b, w, place, CAPTURE, sites)
    if kind >= 0:
        mark(s, OCCUPIED, sites, True)
        mark(s, FIRST_KIND + kind, sites, True)
        _choose(s, FIRST_KIND + b[KINDS], b[PLAYERS], sites, player)
        _announce(s, b, w, place, PUT, sites)


def set_owner(s: Ints, b: Ints, w: Ints, place: int, sites: Sites, player: int) -> None:
    _choose(s, FIRST_KIND + b[KINDS], b[PLAYERS], sites, player)
    _announce(s, b, w, place, CHANGE, sites)


def set_kind(s: Ints, b: Ints, w: Ints, place: int, sites: Sites, kind: int) -> None:
    sites = sites & load(s, OCCUPIED)
    if kind < 0:
        take(s, b, w, place, CAPTURE, sites)
    else:
        _choose(s, FIRST_KIND, b[KINDS], sites, kind)
        _announce(s, b, w, place, CHANGE, sites)


def _carry(s: Ints, b: Ints, w: Ints, place: int, event: int, origin: int, target: int) -> None:
    if origin != target and has_at(s, OCCUPIED, target):
        take(s, b, w, place, CAPTURE, only(target))
    if w[RECORDING]:
        record(w, event, place, origin, target, kind_at(s, b, origin), owner_at(s, b, origin))
    if origin == target:
        return
    if b[KINDS] > _FEW_KINDS and b[SITES] > _ONE_WORD:
        carry(s, FIRST_KIND + kind_at(s, b, origin), origin, target)
        carry(s, OCCUPIED, origin, target)
        for slot in range(FIRST_KIND + b[KINDS], b[CARRIED_SETS]):
            carry(s, slot, origin, target)
    else:
        for slot in range(b[CARRIED_SETS]):
            carry(s, slot, origin, target)
    for field in range(b[CARRIED_NUMBERS]):
        start = b[SITE_NUMBERS] + field * b[SITES]
        s[start + target] = s[start + origin]
        s[start + origin] = b[DEFAULTS + field]


def move(s: Ints, b: Ints, w: Ints, place: int, origin: int, target: int) -> None:
    _carry(s, b, w, place, MOVE, a_piece(s, w, place, origin), a_site(w, place, target))


def fall(s: Ints, b: Ints, w: Ints, place: int, sites: Sites, way: int, crushing: Sites) -> None:
    falling = sites & load(s, OCCUPIED)
    crushing = crushing & load(s, OCCUPIED) & ~falling
    toward_first_site = UPWARD[way] < 0 or (UPWARD[way] == 0 and ACROSS[way] < 0)
    while falling:
        free = load(b, EVERYWHERE) & ~load(s, OCCUPIED) | crushing
        loose = falling & shift(b, free, -ACROSS[way], -UPWARD[way])
        if not loose:
            return
        origin = first(loose) if toward_first_site else last(loose)
        target = _landing(b, origin, way, free, crushing)
        _carry(s, b, w, place, FALL, origin, target)
        # Only one that has crushed something can have further to go.
        falling = falling & ~only(origin) | only(target) & crushing
        crushing = crushing & ~only(target)


def _landing(b: Ints, origin: int, way: int, free: Sites, crushing: Sites) -> int:
    """The next site that way is free."""
    if way == DOWN and b[SITES] <= _ONE_WORD:
        # This costs less than a loop whose end the processor cannot foresee.
        below = ~load(b, LEFT_OF + b[WIDTH] - 1) & load(b, EVERYWHERE)
        below = below >> b[SITES] - 1 - origin + b[WIDTH]
        stops = below & (~free << b[WIDTH] | crushing | ~(below << b[WIDTH]))
        return last(stops)
    passable = shift(b, free, -ACROSS[way], -UPWARD[way]) & ~crushing
    stride = UPWARD[way] * b[WIDTH] + ACROSS[way]
    target = origin + stride
    while has(passable, target):
        target += stride
    return target
