"""Numbers the distinct states that a search meets, from 0. This alone is written for each speed."""

from typing import Annotated, NamedTuple, Protocol, TypeAlias

from playset.language.kernel.layout import NONE, STATE_NUMBERS, Ints
from playset.language.kernel.primitives import apart, differing, first, whole
from playset.search.loops.basics import State
from playset.search.loops.search_context import BITS, SearchContext

COUNT, INDEXED = range(2)

# A slot has two cells. The first is a hash. The second has half of another, and a number plus one.
SLOT_SIZE = 2
_NUMBER = 2**32 - 1
# How many cells one mask is for.
_MASKED = 64
_GOLDEN = 0x1E3779B97F4A7C15
# Without it, a zero in cell 0 would add nothing to a fingerprint, and so go unseen.
_FAR = 1 << 40

Fingerprint: TypeAlias = tuple[int, int]
# Of two hashes of each cell that differs from the first state's.
Sums: TypeAlias = tuple[int, int]


class _Positions(Protocol):
    def total(self) -> int: ...
    def has_room(self, context: SearchContext) -> bool: ...
    def restart(self, context: SearchContext, s: State) -> None:
        """Forgets them all, and remembers this one."""

    def remember(self, context: SearchContext, s: State) -> int:
        """The state's number. There must be room."""

    def recall(self, context: SearchContext, number: int, s: State) -> None: ...


class Listed:
    def __init__(self) -> None:
        self._numbers: dict[tuple[int, ...], int] = {}
        self._states: list[tuple[int, ...]] = []

    def total(self) -> int:
        return len(self._states)

    def has_room(self, context: SearchContext) -> bool:
        return True

    def restart(self, context: SearchContext, s: State) -> None:
        self._numbers = {}
        self._states = []
        self.remember(context, s)

    def remember(self, context: SearchContext, s: State) -> int:
        key = tuple(s)
        number = self._numbers.setdefault(key, len(self._states))
        if number == len(self._states):
            self._states.append(key)
        return number

    def recall(self, context: SearchContext, number: int, s: State) -> None:
        s[:] = self._states[number]


class Packed(NamedTuple):
    """A state is kept as the bits in which it differs from the first, so walls take no room.

    `words` has the gaps between those bits, mostly a byte each, and `starts` says where each state
    begins there. `slots` is a hash table, a power of two long, and `former` what it was before it
    last grew. States are told apart by a fingerprint of 95 bits, so that finding one reads a single
    slot. Among 2**31 states, two share one with a chance of 2**-34.
    """

    tally: Ints
    root: State
    starts: Ints
    words: Ints
    slots: Ints
    former: Ints

    def total(self) -> int:
        return self.tally[COUNT]

    def has_room(self, context: SearchContext) -> bool:
        count = self.tally[COUNT]
        fits = self.starts[count] + longest_packing(context) <= len(self.words)
        return fits and count + 2 <= len(self.starts) and slots_for(count) <= len(self.slots)

    def restart(self, context: SearchContext, s: State) -> None:
        context.copy_state(self.root, s)
        self.tally[COUNT] = 0
        self.tally[INDEXED] = 0
        self.remember(context, s)

    @apart
    def remember(self, context: SearchContext, s: State) -> int:
        self.index_if_grown()
        fingerprint = self.fingerprint_of(context, s)
        slot = self.slot_for(fingerprint)
        if self.number_in(slot) == NONE:
            self.add(
                slot, fingerprint, self.pack(context, s, self.words, self.starts[self.total()])
            )
        return self.number_in(slot)

    def add(self, slot: int, fingerprint: Fingerprint, end: int) -> None:
        """The state's words are already in place, up to `end`."""
        count = self.tally[COUNT] + 1
        self.slots[slot] = fingerprint[0]
        self.slots[slot + 1] = fingerprint[1] | count
        self.starts[count] = end
        self.tally[COUNT] = count

    def number_in(self, slot: int) -> int:
        return (self.slots[slot + 1] & _NUMBER) - 1

    def home_of(self, fingerprint: Fingerprint) -> int:
        return fingerprint[0] >> 8 & len(self.slots) - SLOT_SIZE

    def slot_for(self, fingerprint: Fingerprint) -> int:
        """The slot that has it, or else the free one where it belongs."""
        one, other = fingerprint
        mask = len(self.slots) - SLOT_SIZE
        slot = self.home_of(fingerprint)
        while self.slots[slot + 1]:
            if self.slots[slot] ^ one | self.slots[slot + 1] & ~_NUMBER ^ other == 0:
                break
            slot = slot + SLOT_SIZE & mask
        return slot

    def fingerprint_of(self, context: SearchContext, s: State) -> Fingerprint:
        return _shortened(self.sums_of(context, s))

    def sums_of(self, context: SearchContext, s: State) -> Sums:
        one = 0
        other = 0
        for low in range(context.first_cell(), context.table[STATE_NUMBERS], _MASKED):
            mask = _changed(context, s, self.root, low)
            while mask:
                cell = low + first(mask)
                ones, others = _hashes(cell, whole(s)[cell])
                one += ones
                other += others
                mask &= mask - 1
        return one, other

    def take_back(self, context: SearchContext, s: State, before: State, sums: Sums) -> Fingerprint:
        """Makes a state as it was `before` a move, when it had those `sums`.

        Returns the fingerprint that it had after the move.
        """
        one, other = sums
        for low in range(context.first_cell(), context.table[STATE_NUMBERS], _MASKED):
            mask = _changed(context, s, before, low)
            while mask:
                cell = low + first(mask)
                gained = self._share_of(cell, whole(s)[cell])
                lost = self._share_of(cell, whole(before)[cell])
                one += gained[0] - lost[0]
                other += gained[1] - lost[1]
                whole(s)[cell] = whole(before)[cell]
                mask &= mask - 1
        return _shortened((one, other))

    def _share_of(self, cell: int, word: int) -> Sums:
        one, other = _hashes(cell, word)
        is_changed = word != whole(self.root)[cell]
        return one * is_changed, other * is_changed

    @apart
    def pack(self, context: SearchContext, s: State, words: Ints, start: int) -> int:
        """Writes from that word on, and returns where the next state can begin."""
        at = 8 * start
        last_bit = 64 * context.first_cell() - 1
        for low in range(context.first_cell(), context.table[STATE_NUMBERS], _MASKED):
            mask = _changed(context, s, self.root, low)
            while mask:
                cell = low + first(mask)
                bits = whole(s)[cell] ^ whole(self.root)[cell]
                while bits:
                    bit = 64 * cell + first(bits)
                    at = _write_gap(words, at, bit - last_bit)
                    last_bit = bit
                    bits &= bits - 1
                mask &= mask - 1
        return at + 7 >> 3

    @apart
    def recall(self, context: SearchContext, number: int, s: State) -> None:
        context.copy_state(s, self.root)
        bit = 64 * context.first_cell() - 1
        gap = 0
        shift = 0
        for at in range(8 * self.starts[number], 8 * self.starts[number + 1]):
            byte = self.words[at >> 3] >> 8 * (at & 7) & 255
            gap |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                bit += gap
                # The last word is filled up with gaps of 0.
                whole(s)[bit >> 6] ^= (gap > 0) << (bit & 63)
                gap = 0
                shift = 0

    def index_if_grown(self) -> None:
        if self.tally[INDEXED] != len(self.slots):
            self.index_again()

    @apart
    def index_again(self) -> None:
        for slot in range(len(self.slots)):
            self.slots[slot] = 0
        for old in range(0, len(self.former) if self.tally[COUNT] else 0, SLOT_SIZE):
            if self.former[old + 1]:
                slot = self.slot_for((self.former[old], self.former[old + 1] & ~_NUMBER))
                self.slots[slot] = self.former[old]
                self.slots[slot + 1] = self.former[old + 1]
        self.tally[INDEXED] = len(self.slots)


def _changed(context: SearchContext, s: State, other: State, low: int) -> int:
    """A bit for each cell of a run in which two states differ."""
    mask = 0
    for cell in range(low, min(low + _MASKED, context.table[STATE_NUMBERS]), 8):
        mask |= differing(s, other, cell) << cell - low
    return mask


def _hashes(cell: int, word: int) -> Sums:
    # No cell's multiplications wait for another's.
    word = (word ^ word >> 32 & _NUMBER) * 0x3F58476D1CE4E5B9 + (cell + _FAR) * _GOLDEN
    word = (word ^ word >> 29 & (1 << 35) - 1) * 0x14D049BB133111EB
    one = word ^ word >> 32 & _NUMBER
    word = one * 0x5851F42D4C957F2D
    return one, word ^ word >> 31 & (1 << 33) - 1


def _shortened(sums: Sums) -> Fingerprint:
    return sums[0], sums[1] & BITS & ~_NUMBER


def _write_gap(words: Ints, at: int, gap: int) -> int:
    """Seven bits to a byte, the lowest first. `at` counts bytes."""
    while gap:
        byte = gap & 127 | (gap > 127) << 7
        words[at >> 3] = (words[at >> 3] if at & 7 else 0) | byte << 8 * (at & 7)
        at += 1
        gap >>= 7
    return at


def longest_packing(context: SearchContext) -> int:
    """In words."""
    return 8 * (context.high - context.low) + 1


def slots_for(count: int) -> int:
    """So many cells leave the table two thirds full."""
    return 3 * count + 4


Positions: TypeAlias = Annotated[_Positions, Packed]


def packed(seen: Positions) -> Packed:
    """For code that only runs compiled."""
    return seen  # type: ignore[return-value]
