"""Pieces and owners. A piece is a bit in each "carried" set, so moving it moves those bits."""

from playset.language.kernel import layout, primitives
from playset.language.kernel.geometry import ACROSS, DOWN, UPWARD, shift
from playset.language.kernel.guards import a_site, fail

_ONE_WORD = 64
# With more, finding a piece's kind is sooner than moving a bit of each.
_FEW_KINDS = 3


def of_kind(s: layout.Ints, kind: int) -> layout.Sites:
    return (
        primitives.load(s, layout.FIRST_KIND + kind) if kind >= 0 else primitives.only(layout.NONE)
    )


def nth_kind(b: layout.Ints, rank: int) -> int:
    return rank - 1 if 1 <= rank <= b[layout.KINDS] else layout.NONE


def owned_by(s: layout.Ints, b: layout.Ints, player: int) -> layout.Sites:
    return (
        primitives.load(s, layout.FIRST_KIND + b[layout.KINDS] + player)
        if player >= 0
        else primitives.only(layout.NONE)
    )


def owned_by_any(s: layout.Ints, b: layout.Ints, players: int) -> layout.Sites:
    sites = primitives.only(layout.NONE)
    for player in range(b[layout.PLAYERS]):
        if players >> player & 1:
            sites = sites | owned_by(s, b, player)
    return sites


def player_mask(player: int) -> int:
    return 1 << player if player >= 0 else 0


def team_of(b: layout.Ints, player: int) -> int:
    return b[b[layout.TEAMS] + player] if player >= 0 else 0


def _which(s: layout.Ints, first_slot: int, count: int, site: int) -> int:
    # At most one of the sets has it, and a sum needs no branch.
    found = layout.NONE
    for index in range(count):
        found += (index + 1) * primitives.has_at(s, first_slot + index, site)
    return found


def kind_at(s: layout.Ints, b: layout.Ints, site: int) -> int:
    return _which(s, layout.FIRST_KIND, b[layout.KINDS], site)


def owner_at(s: layout.Ints, b: layout.Ints, site: int) -> int:
    return _which(s, layout.FIRST_KIND + b[layout.KINDS], b[layout.PLAYERS], site)


def a_piece(s: layout.Ints, w: layout.Ints, place: int, site: int) -> int:
    if not primitives.has_at(s, layout.OCCUPIED, a_site(w, place, site)):
        fail(w, place, layout.NO_PIECE, site)
    return site


def mark(s: layout.Ints, slot: int, sites: layout.Sites, on: bool) -> None:
    primitives.store(
        s, slot, primitives.load(s, slot) | sites if on else primitives.load(s, slot) & ~sites
    )


def assign(
    s: layout.Ints, w: layout.Ints, event: int, place: int, address: int, holder: int, value: int
) -> None:
    if w[layout.RECORDING] and s[address] != value:
        primitives.record(w, event, place, value, holder, 0, 0)
    s[address] = value


def _announce(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, event: int, sites: layout.Sites
) -> None:
    if w[layout.RECORDING]:
        for site in primitives.each(sites):
            primitives.record(w, event, place, site, kind_at(s, b, site), owner_at(s, b, site), 0)


def take(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, event: int, sites: layout.Sites
) -> None:
    sites = sites & primitives.load(s, layout.OCCUPIED)
    if sites:
        _announce(s, b, w, place, event, sites)
        clear(s, b, sites)


def clear(s: layout.Ints, b: layout.Ints, sites: layout.Sites) -> None:
    for slot in range(b[layout.CARRIED_SETS]):
        mark(s, slot, sites, False)
    for field in range(b[layout.CARRIED_NUMBERS]):
        for site in primitives.each(sites):
            s[b[layout.SITE_NUMBERS] + field * b[layout.SITES] + site] = b[layout.DEFAULTS + field]


def mark_one_of(
    s: layout.Ints, first_slot: int, count: int, sites: layout.Sites, chosen: int
) -> None:
    for index in range(count):
        mark(s, first_slot + index, sites, index == chosen)


def put(
    s: layout.Ints,
    b: layout.Ints,
    w: layout.Ints,
    place: int,
    kind: int,
    sites: layout.Sites,
    player: int,
) -> None:
    take(s, b, w, place, layout.CAPTURE, sites)
    if kind >= 0:
        mark(s, layout.OCCUPIED, sites, True)
        mark(s, layout.FIRST_KIND + kind, sites, True)
        mark_one_of(s, layout.FIRST_KIND + b[layout.KINDS], b[layout.PLAYERS], sites, player)
        # `_announce` would look up the kind and the owner, which are known here.
        if w[layout.RECORDING]:
            owner = player if player < b[layout.PLAYERS] else layout.NONE
            for site in primitives.each(sites):
                primitives.record(w, layout.PUT, place, site, kind, owner, 0)


def set_owner(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, sites: layout.Sites, player: int
) -> None:
    mark_one_of(s, layout.FIRST_KIND + b[layout.KINDS], b[layout.PLAYERS], sites, player)
    _announce(s, b, w, place, layout.CHANGE, sites)


def set_kind(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, sites: layout.Sites, kind: int
) -> None:
    sites = sites & primitives.load(s, layout.OCCUPIED)
    if kind < 0:
        take(s, b, w, place, layout.CAPTURE, sites)
    else:
        mark_one_of(s, layout.FIRST_KIND, b[layout.KINDS], sites, kind)
        _announce(s, b, w, place, layout.CHANGE, sites)


def carry_piece(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, event: int, origin: int, target: int
) -> None:
    if origin != target and primitives.has_at(s, layout.OCCUPIED, target):
        take(s, b, w, place, layout.CAPTURE, primitives.only(target))
    if w[layout.RECORDING]:
        primitives.record(
            w, event, place, origin, target, kind_at(s, b, origin), owner_at(s, b, origin)
        )
    if origin == target:
        return
    if b[layout.KINDS] > _FEW_KINDS and b[layout.SITES] > _ONE_WORD:
        primitives.carry(s, layout.FIRST_KIND + kind_at(s, b, origin), origin, target)
        primitives.carry(s, layout.OCCUPIED, origin, target)
        for slot in range(layout.FIRST_KIND + b[layout.KINDS], b[layout.CARRIED_SETS]):
            primitives.carry(s, slot, origin, target)
    else:
        for slot in range(b[layout.CARRIED_SETS]):
            primitives.carry(s, slot, origin, target)
    for field in range(b[layout.CARRIED_NUMBERS]):
        start = b[layout.SITE_NUMBERS] + field * b[layout.SITES]
        s[start + target] = s[start + origin]
        s[start + origin] = b[layout.DEFAULTS + field]


def move(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, origin: int, target: int
) -> None:
    carry_piece(s, b, w, place, layout.MOVE, a_piece(s, w, place, origin), a_site(w, place, target))


def fall(
    s: layout.Ints,
    b: layout.Ints,
    w: layout.Ints,
    place: int,
    sites: layout.Sites,
    way: int,
    crushing: layout.Sites,
) -> None:
    falling = sites & primitives.load(s, layout.OCCUPIED)
    crushing = crushing & primitives.load(s, layout.OCCUPIED) & ~falling
    toward_first_site = UPWARD[way] < 0 or (UPWARD[way] == 0 and ACROSS[way] < 0)
    while falling:
        free = (
            primitives.load(b, layout.EVERYWHERE) & ~primitives.load(s, layout.OCCUPIED) | crushing
        )
        loose = falling & shift(b, free, -ACROSS[way], -UPWARD[way])
        if not loose:
            return
        origin = primitives.first(loose) if toward_first_site else primitives.last(loose)
        target = _landing(b, origin, way, free, crushing)
        carry_piece(s, b, w, place, layout.FALL, origin, target)
        # Only one that has crushed something can have further to go.
        falling = falling & ~primitives.only(origin) | primitives.only(target) & crushing
        crushing = crushing & ~primitives.only(target)


def fall_from(
    s: layout.Ints, b: layout.Ints, w: layout.Ints, place: int, site: int, way: int
) -> None:
    """As `fall`, for one site and with nothing to crush."""
    occupied = primitives.load(s, layout.OCCUPIED)
    free = primitives.load(b, layout.EVERYWHERE) & ~occupied
    if primitives.has(occupied & shift(b, free, -ACROSS[way], -UPWARD[way]), site):
        target = _landing(b, site, way, free, primitives.only(layout.NONE))
        carry_piece(s, b, w, place, layout.FALL, site, target)


def _landing(
    b: layout.Ints, origin: int, way: int, free: layout.Sites, crushing: layout.Sites
) -> int:
    """The next site that way is free."""
    if way == DOWN and b[layout.SITES] <= _ONE_WORD:
        # This costs less than a loop whose end the processor cannot foresee.
        below = ~primitives.load(b, layout.LEFT_OF + b[layout.WIDTH] - 1) & primitives.load(
            b, layout.EVERYWHERE
        )
        below = below >> b[layout.SITES] - 1 - origin + b[layout.WIDTH]
        stops = below & (~free << b[layout.WIDTH] | crushing | ~(below << b[layout.WIDTH]))
        # There is always a stop, and site 0 lets the compiler see so.
        return primitives.last(stops | primitives.only(0))
    passable = shift(b, free, -ACROSS[way], -UPWARD[way]) & ~crushing
    stride = UPWARD[way] * b[layout.WIDTH] + ACROSS[way]
    target = origin + stride
    while primitives.has(passable, target):
        target += stride
    return target
