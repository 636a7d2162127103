"""Chance, drawn from a generator in the state. It is xoshiro128**, whose 32-bit arithmetic
never overflows a machine word, so one seed gives one match at both speeds on any machine."""

from functools import lru_cache

from playset.language.kernel import layout
from playset.language.kernel.guards import fail, spend, within
from playset.language.kernel.primitives import has, keyed_word, last, nth, record, size

WORD = 0xFFFFFFFF
_FEW_DICE = 11
_LEAST_SPAN = 16
_MOST_TRIES = 64

# While the work area is TAPED, chance is read from it, so that a search can change one draw of a
# match and leave the rest. SHUFFLES has, for each card, where its last shuffle began on the tape.
SHUFFLES = layout.FIRST_EVENT
TAPE = SHUFFLES + layout.MAX_CARDS
TAPE_LENGTH = 8191


def _rotated(word: int, bits: int) -> int:
    return (word << bits | word >> 32 - bits) & WORD


def draw_word(s: layout.Ints) -> int:
    keyed = keyed_word(s)
    if keyed >= 0:
        return keyed
    result = _rotated(s[layout.RANDOM + 1] * 5 & WORD, 7) * 9 & WORD
    shifted = s[layout.RANDOM + 1] << 9 & WORD
    s[layout.RANDOM + 2] ^= s[layout.RANDOM]
    s[layout.RANDOM + 3] ^= s[layout.RANDOM + 1]
    s[layout.RANDOM + 1] ^= s[layout.RANDOM + 2]
    s[layout.RANDOM] ^= s[layout.RANDOM + 3]
    s[layout.RANDOM + 2] ^= shifted
    s[layout.RANDOM + 3] = _rotated(s[layout.RANDOM + 3], 11)
    return result


def below(s: layout.Ints, count: int) -> int:
    word = draw_word(s)
    # Words past the last whole multiple would favour small results.
    while word > WORD - count and word >= (WORD + 1) // count * count:
        word = draw_word(s)
    return word % count


def between(s: layout.Ints, w: layout.Ints, place: int, low: int, high: int) -> int:
    if high < low:
        fail(w, place, layout.NO_CHOICE, 0)
    if w[layout.TAPED]:
        w[layout.DRAWS] += 1
        return low + w[on_tape(w[layout.DRAWS] - 1)] % (high - low + 1)
    return low + below(s, high - low + 1)


def on_tape(draw: int) -> int:
    return TAPE + draw % TAPE_LENGTH


def roll(s: layout.Ints, w: layout.Ints, place: int, count: int, sides: int) -> int:
    spend(w, place, within(w, place, count, 0, layout.MAX_NUMBER))
    total = 0
    for _ in range(count):
        face = between(s, w, place, 1, sides)
        record(w, layout.DIE, place, face, sides, 0, 0)
        total += face
    record(w, layout.ROLL, place, count, total, 0, 0)
    return total


def pick(s: layout.Ints, w: layout.Ints, place: int, sites: layout.Sites) -> int:
    site = _site_on_tape(w, sites) if w[layout.TAPED] else layout.NONE
    return site if site >= 0 else nth(sites, between(s, w, place, 0, size(sites) - 1))


def _site_on_tape(w: layout.Ints, sites: layout.Sites) -> int:
    """The tape names the site itself, so the pick stays while other members come and go.

    If that is not among them, others are tried, and the tape is made to name the one that is.
    """
    at = on_tape(w[layout.DRAWS])
    span = _LEAST_SPAN
    while span <= last(sites):
        span *= 2
    word = w[at]
    for _ in range(_MOST_TRIES):
        if has(sites, word & span - 1):
            w[at] = word
            w[layout.DRAWS] += 1
            return word & span - 1
        word = (word + 1) * 0x2C1B3C6D & WORD
        word ^= word >> 15
    return layout.NONE


def pick_player(s: layout.Ints, w: layout.Ints, place: int, players: int) -> int:
    count = 0
    for player in range(layout.MAX_PLAYERS):
        count += players >> player & 1
    for _ in range(between(s, w, place, 0, count - 1)):
        players &= players - 1
    chosen = 0
    while not players >> chosen & 1:
        chosen += 1
    return chosen


def percent(share: float) -> int:
    rounded = int((100 * share + 0.5) // 1)
    return min(max(rounded, 1), 99) if 0 < share < 1 else rounded


def odds(dice: int, against: int, sides: int) -> float:
    if sides == 6 and dice < _FEW_DICE and against < _FEW_DICE:
        return _COMMON_ODDS[dice * _FEW_DICE + against]
    return _odds(dice, against, sides)


@lru_cache(maxsize=4096)
def _odds(dice: int, against: int, sides: int) -> float:
    """Turning the other side's dice over makes this one throw that must pass a total."""
    count = dice + against
    lose = against * (sides + 1)
    win = dice * (sides + 1) - 1
    if dice == 0 or against == 0:
        return 1.0 if dice else 0.0
    # The shorter tail has the smaller terms, and so the smaller rounding error.
    return _at_most(win, count, sides) if win < lose else 1 - _at_most(lose, count, sides)


def _at_most(total: int, count: int, sides: int) -> float:
    """The chance that so many dice come to no more than the total, by inclusion and exclusion."""
    chance = 0.0
    ways = 1.0
    for over in range((total - count) // sides + 1):
        term = ways
        for die in range(count):
            term *= (total - over * sides - die) / ((die + 1) * sides)
        chance += term
        ways *= -(count - over) / (over + 1)
    return chance


_COMMON_ODDS = tuple(_odds(*divmod(pair, _FEW_DICE), 6) for pair in range(_FEW_DICE**2))
