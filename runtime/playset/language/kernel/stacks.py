"""Several pieces on one site. The top one is where any piece is, so all other words see only it.

From COVERED the state has a record of each of the others, by site and then from the bottom up. Its
parts are the site plus one, the kind, the owner, the piece's flags and its numbers. Zeros follow.
A piece in a stack is known by its site, plus SITES for each piece under it.
"""

from playset.language.kernel import layout, pieces
from playset.language.kernel.guards import a_site, fail
from playset.language.kernel.layout import FIRST_KIND, KINDS, OCCUPIED, SITES, Ints, Sites
from playset.language.kernel.primitives import each, has_at, load, only, record

KIND_PART, OWNER_PART, FIRST_FLAG_PART = range(1, 4)
# A move covers one piece before it uncovers another, and a record of zeros ends the list.
SPARE_RECORDS = 2
ANY_OWNER = -2


def _first_number_part(b: Ints) -> int:
    return FIRST_FLAG_PART + b[layout.CARRIED_SETS] - b[layout.PIECE_SETS]


def _record_size(b: Ints) -> int:
    return _first_number_part(b) + b[layout.CARRIED_NUMBERS]


def _records_from(s: Ints, b: Ints, site: int) -> int:
    """Where those of the site begin, or would."""
    at = b[layout.COVERED]
    while 0 < s[at] <= site:
        at += _record_size(b)
    return at


def _number_at(b: Ints, site: int, part: int) -> int:
    return b[layout.SITE_NUMBERS] + (part - _first_number_part(b)) * b[SITES] + site


def _part_on_top(s: Ints, b: Ints, site: int, part: int) -> int:
    if part == KIND_PART:
        return pieces.kind_at(s, b, site)
    if part == OWNER_PART:
        return pieces.owner_at(s, b, site)
    if part < _first_number_part(b):
        return int(has_at(s, b[layout.PIECE_SETS] + part - FIRST_FLAG_PART, site))
    return s[_number_at(b, site, part)]


def _set_on_top(s: Ints, b: Ints, site: int, part: int, value: int) -> None:
    if part == KIND_PART:
        pieces.mark(s, OCCUPIED, only(site), value >= 0)
        pieces.mark_one_of(s, FIRST_KIND, b[KINDS], only(site), value)
    elif part == OWNER_PART:
        pieces.mark_one_of(s, FIRST_KIND + b[KINDS], b[layout.PLAYERS], only(site), value)
    elif part < _first_number_part(b):
        pieces.mark(s, b[layout.PIECE_SETS] + part - FIRST_FLAG_PART, only(site), value != 0)
    else:
        s[_number_at(b, site, part)] = value


def _exchange_with_top(s: Ints, b: Ints, at: int) -> None:
    site = s[at] - 1
    for part in range(KIND_PART, _record_size(b)):
        covered = s[at + part]
        s[at + part] = _part_on_top(s, b, site, part)
        _set_on_top(s, b, site, part, covered)


def stack_height(s: Ints, b: Ints, site: int) -> int:
    covered = (_records_from(s, b, site + 1) - _records_from(s, b, site)) // _record_size(b)
    return covered + has_at(s, OCCUPIED, site)


def site_of_stacked(b: Ints, piece: int) -> int:
    return piece % b[SITES] if piece >= 0 else layout.NONE


def top_of_stack(s: Ints, b: Ints, site: int) -> int:
    return site + (stack_height(s, b, site) - 1) * b[SITES]


def _record_of(s: Ints, b: Ints, w: Ints, place: int, piece: int) -> int:
    """For a piece on top, where its record would be."""
    site = a_site(w, place, piece) % b[SITES]
    if piece // b[SITES] >= stack_height(s, b, site):
        fail(w, place, layout.NO_PIECE, site)
    return _records_from(s, b, site) + piece // b[SITES] * _record_size(b)


def part_of_stacked(s: Ints, b: Ints, w: Ints, place: int, piece: int, part: int) -> int:
    at = _record_of(s, b, w, place, piece)
    site = piece % b[SITES]
    return s[at + part] if s[at] == site + 1 else _part_on_top(s, b, site, part)


def stacks_on(s: Ints, sites: Sites, owner: int) -> tuple[Sites, int]:
    return sites & load(s, OCCUPIED), owner


def is_owned(s: Ints, b: Ints, w: Ints, piece: int, owner: int) -> bool:
    return owner == ANY_OWNER or part_of_stacked(s, b, w, 0, piece, OWNER_PART) == owner


def count_stacked(s: Ints, b: Ints, w: Ints, stacks: tuple[Sites, int]) -> int:
    count = 0
    for site in each(stacks[0]):
        for level in range(stack_height(s, b, site)):
            count += is_owned(s, b, w, site + level * b[SITES], stacks[1])
    return count


def lift_to_top(s: Ints, b: Ints, w: Ints, place: int, piece: int) -> int:
    """Returns its site."""
    own = _record_of(s, b, w, place, piece)
    site = piece % b[SITES]
    at = _records_from(s, b, site + 1)
    if at > own:
        record(w, layout.LIFTED, place, site, piece // b[SITES] + 1, 0, 0)
    while at > own:
        at -= _record_size(b)
        _exchange_with_top(s, b, at)
    return site


def sink_back(s: Ints, b: Ints, piece: int) -> None:
    """Undoes `lift_to_top`, unless the piece has gone."""
    site = piece % b[SITES]
    at = _records_from(s, b, site) + piece // b[SITES] * _record_size(b)
    while has_at(s, OCCUPIED, site) and s[at] == site + 1:
        _exchange_with_top(s, b, at)
        at += _record_size(b)


def _cover(s: Ints, b: Ints, site: int) -> None:
    if has_at(s, OCCUPIED, site):
        at = _records_from(s, b, site + 1)
        for cell in range(_records_from(s, b, b[SITES]) - 1, at - 1, -1):
            s[cell + _record_size(b)] = s[cell]
        s[at] = site + 1
        for part in range(KIND_PART, _record_size(b)):
            s[at + part] = _part_on_top(s, b, site, part)
        pieces.clear(s, b, only(site))


def uncover(s: Ints, b: Ints) -> None:
    """Wherever a stack has lost its top, the next piece becomes that."""
    size = _record_size(b)
    at = b[layout.COVERED]
    while s[at]:
        if s[at + size] == s[at] or has_at(s, OCCUPIED, s[at] - 1):
            at += size
            continue
        _exchange_with_top(s, b, at)
        for cell in range(at, _records_from(s, b, b[SITES])):
            s[cell] = s[cell + size]


def _check_room(s: Ints, b: Ints, w: Ints, place: int) -> None:
    if s[b[layout.COVERED] + b[layout.MOST_COVERED] * _record_size(b)]:
        fail(w, place, layout.TOO_MANY_COVERED, b[layout.MOST_COVERED])


def put_on_top(s: Ints, b: Ints, w: Ints, place: int, kind: int, sites: Sites, player: int) -> None:
    if kind >= 0:
        for site in each(sites & load(s, OCCUPIED)):
            _cover(s, b, site)
            _check_room(s, b, w, place)
        pieces.put(s, b, w, place, kind, sites, player)


def remove_tops(s: Ints, b: Ints, w: Ints, place: int, sites: Sites) -> None:
    pieces.take(s, b, w, place, layout.REMOVE, sites)
    uncover(s, b)


def move_top(s: Ints, b: Ints, w: Ints, place: int, origin: int, target: int) -> None:
    if pieces.a_piece(s, w, place, origin) != a_site(w, place, target):
        _cover(s, b, target)
    pieces.carry_piece(s, b, w, place, layout.MOVE, origin, target)
    uncover(s, b)
    _check_room(s, b, w, place)


def move_stacked(s: Ints, b: Ints, w: Ints, place: int, piece: int, target: int) -> None:
    move_top(s, b, w, place, lift_to_top(s, b, w, place, piece), target)


def move_several(
    s: Ints, b: Ints, w: Ints, place: int, origin: int, target: int, count: int
) -> None:
    staying = stack_height(s, b, a_site(w, place, origin)) - count
    if staying < 0:
        fail(w, place, layout.NO_PIECE, origin)
    for _ in range(count):
        move_stacked(s, b, w, place, origin + staying * b[SITES], target)
