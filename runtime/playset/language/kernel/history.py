"""The positions that a match has been in, kept in its state as a ring of 63-bit digests."""

from functools import lru_cache

from playset.language.kernel.layout import (
    CARDS,
    HISTORY,
    HISTORY_LENGTH,
    MOVER,
    PLAYERS,
    SHOWN,
    SITES,
    Ints,
)
from playset.language.kernel.primitives import load, low_bits

# Who moved last is part of a position, since it tells whose turn comes.
RECORDED, LAST_MOVER, FIRST_DIGEST = range(3)

_BITS = 2**63 - 1


@lru_cache(maxsize=4096)
def _weight(at: int) -> int:
    """Odd, and otherwise as good as random. Compiled, it is mostly a constant."""
    number = (at + 1) * 0x1E3779B97F4A7C15 & _BITS
    number = (number ^ number >> 30) * 0x3F58476D1CE4E5B9 & _BITS
    number = (number ^ number >> 27) * 0x14D049BB133111EB & _BITS
    return number ^ number >> 31 | 1


def digest_numbers(s: Ints, digest: int, start: int, count: int) -> int:
    for at in range(start, start + count):
        digest += (s[at] + 1) * _weight(at)
    return digest & _BITS


def digest_sets(s: Ints, b: Ints, digest: int, start: int, count: int) -> int:
    for slot in range(start, start + count):
        for skipped in range(0, max(b[SITES], b[CARDS]), 32):
            part = low_bits(load(s, slot) >> skipped)
            # A change in the high bits alone would leave few bits of the product to differ.
            digest += ((part ^ part >> 16) + 1) * _weight(slot + 1 << 32 | skipped)
    return digest & _BITS


def note_mover(s: Ints, b: Ints) -> None:
    s[b[HISTORY] + LAST_MOVER] = s[MOVER]


def remember_position(s: Ints, b: Ints, digest: int) -> None:
    """The one that a move is about to leave."""
    count = s[b[HISTORY] + RECORDED]
    s[b[HISTORY] + FIRST_DIGEST + count % b[HISTORY_LENGTH]] = digest
    s[b[HISTORY] + RECORDED] = count + 1
    note_mover(s, b)


def occurrences(s: Ints, b: Ints, digest: int) -> int:
    found = 1
    # Cells that are not yet used match nothing, and a loop of steady length is the quicker.
    for at in range(min(s[b[HISTORY] + RECORDED] + 31 & ~31, b[HISTORY_LENGTH])):
        found += s[b[HISTORY] + FIRST_DIGEST + at] == digest
    return found


def forget_positions(s: Ints, b: Ints) -> None:
    for at in range(b[HISTORY_LENGTH]):
        s[b[HISTORY] + FIRST_DIGEST + at] = 0


def note_shown(s: Ints, b: Ints, players: int, p: int, q: int) -> None:
    """Each of the players keeps a digest of what the move shows them, for opponents to go by."""
    for seat in range(b[PLAYERS]):
        if players >> seat & 1:
            at = b[SHOWN] + seat
            s[at] = (s[at] * 8191 + p * 524287 + q) % 2147483647 + 1
