"""Chance, drawn from a generator in the state. It is xoshiro128**, whose 32-bit arithmetic
never overflows a machine word, so one seed gives one match at both speeds on any machine."""

from playset.language.kernel.guards import fail, spend, within
from playset.language.kernel.layout import MAX_NUMBER, NO_CHOICE, NONE, RANDOM, ROLL, Ints, Sites
from playset.language.kernel.primitives import each, record, size

WORD = 0xFFFFFFFF


def _rotated(word: int, bits: int) -> int:
    return (word << bits | word >> 32 - bits) & WORD


def draw_word(s: Ints) -> int:
    result = _rotated(s[RANDOM + 1] * 5 & WORD, 7) * 9 & WORD
    shifted = s[RANDOM + 1] << 9 & WORD
    s[RANDOM + 2] ^= s[RANDOM]
    s[RANDOM + 3] ^= s[RANDOM + 1]
    s[RANDOM + 1] ^= s[RANDOM + 2]
    s[RANDOM] ^= s[RANDOM + 3]
    s[RANDOM + 2] ^= shifted
    s[RANDOM + 3] = _rotated(s[RANDOM + 3], 11)
    return result


def below(s: Ints, count: int) -> int:
    # Words past the last whole multiple would favour small results.
    limit = (WORD + 1) // count * count
    word = draw_word(s)
    while word >= limit:
        word = draw_word(s)
    return word % count


def between(s: Ints, w: Ints, place: int, low: int, high: int) -> int:
    if high < low:
        fail(w, place, NO_CHOICE, 0)
    return low + below(s, high - low + 1)


def roll(s: Ints, w: Ints, place: int, count: int, sides: int) -> int:
    spend(w, place, within(w, place, count, 0, MAX_NUMBER))
    total = 0
    for _ in range(count):
        total += between(s, w, place, 1, sides)
    record(w, ROLL, place, count, total, 0, 0)
    return total


def pick(s: Ints, w: Ints, place: int, sites: Sites) -> int:
    skipped = between(s, w, place, 0, size(sites) - 1)
    for site in each(sites):
        if skipped == 0:
            return site
        skipped -= 1
    return NONE
