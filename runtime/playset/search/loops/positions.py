"""Numbers the distinct states that a search meets, from 0. This alone is written for each speed."""

from typing import Annotated, NamedTuple, Protocol, TypeAlias

from playset.language.kernel.layout import Ints
from playset.language.kernel.primitives import apart, differing, first, whole
from playset.search.loops.marks import State
from playset.search.loops.rig import BITS, Rig, copy_state

COUNT, INDEXED = range(2)

# A slot holds a position's number plus one, under the top of its hash.
_NUMBER = 2**32 - 1
# How many cells one mask is for.
_MASKED = 56


class _Positions(Protocol):
    def total(self) -> int: ...
    def has_room(self, rig: Rig) -> bool: ...
    def restart(self, rig: Rig, s: State) -> None:
        """Forgets them all, and remembers this one."""

    def remember(self, rig: Rig, s: State) -> int:
        """The state's number. There must be room."""

    def recall(self, rig: Rig, number: int, s: State) -> None: ...


class Listed:
    def __init__(self) -> None:
        self._numbers: dict[tuple[int, ...], int] = {}
        self._states: list[tuple[int, ...]] = []

    def total(self) -> int:
        return len(self._states)

    def has_room(self, rig: Rig) -> bool:
        return True

    def restart(self, rig: Rig, s: State) -> None:
        self._numbers = {}
        self._states = []
        self.remember(rig, s)

    def remember(self, rig: Rig, s: State) -> int:
        key = tuple(s)
        number = self._numbers.setdefault(key, len(self._states))
        if number == len(self._states):
            self._states.append(key)
        return number

    def recall(self, rig: Rig, number: int, s: State) -> None:
        s[:] = self._states[number]


class Packed(NamedTuple):
    """A state is kept as its difference from the first, so walls and the like take no room.

    For each run of its cells, `words` has a mask of those that differ, then the differences.
    `starts` says where each state begins there. `slots` is a hash table, a power of two long.
    """

    tally: Ints
    root: State
    starts: Ints
    words: Ints
    slots: Ints

    def total(self) -> int:
        return self.tally[COUNT]

    def has_room(self, rig: Rig) -> bool:
        count = self.tally[COUNT]
        fits = self.starts[count] + 2 * (rig.high - rig.low) <= len(self.words)
        return fits and count + 2 <= len(self.starts) and 2 * count < len(self.slots)

    def restart(self, rig: Rig, s: State) -> None:
        copy_state(rig, self.root, s)
        self.tally[COUNT] = 0
        self.tally[INDEXED] = 0
        self.remember(rig, s)

    @apart
    def remember(self, rig: Rig, s: State) -> int:
        if self.tally[INDEXED] != len(self.slots):
            self.index_again()
        count = self.tally[COUNT]
        start = self.starts[count]
        end = self.pack(rig, s, start)
        hashed = self.hash_of(start, end)
        slot = hashed >> 24 & len(self.slots) - 1
        while self.slots[slot]:
            number = (self.slots[slot] & _NUMBER) - 1
            if (self.slots[slot] ^ hashed) <= _NUMBER and self.equals(number, start, end):
                return number
            slot = slot + 1 & len(self.slots) - 1
        self.slots[slot] = hashed & ~_NUMBER | count + 1
        self.starts[count + 1] = end
        self.tally[COUNT] = count + 1
        return count

    def recall(self, rig: Rig, number: int, s: State) -> None:
        copy_state(rig, s, self.root)
        at = self.starts[number]
        for low in range(rig.low, rig.high, _MASKED):
            mask = self.words[at]
            at += 1
            while mask:
                whole(s)[low + first(mask)] ^= self.words[at]
                at += 1
                mask &= mask - 1

    def pack(self, rig: Rig, s: State, at: int) -> int:
        for low in range(rig.low, rig.high, _MASKED):
            mask = 0
            for cell in range(low, min(low + _MASKED, rig.high), 8):
                mask |= differing(s, self.root, cell) << cell - low
            self.words[at] = mask
            at += 1
            while mask:
                cell = low + first(mask)
                self.words[at] = whole(s)[cell] ^ whole(self.root)[cell]
                at += 1
                mask &= mask - 1
        return at

    def hash_of(self, start: int, end: int) -> int:
        hashed = 0
        for at in range(start, end):
            # No multiplication waits for the one before.
            word = (self.words[at] ^ self.words[at] >> 32) * 0x5851F42D4C957F2D
            hashed = 5 * hashed + (word ^ word >> 29)
        return hashed * 0x14D049BB133111EB & BITS

    def equals(self, number: int, start: int, end: int) -> bool:
        other = self.starts[number] - start
        differences = 0
        for at in range(start, end):
            differences |= self.words[at] ^ self.words[at + other]
        return differences == 0

    @apart
    def index_again(self) -> None:
        for slot in range(len(self.slots)):
            self.slots[slot] = 0
        for number in range(self.tally[COUNT]):
            hashed = self.hash_of(self.starts[number], self.starts[number + 1])
            slot = hashed >> 24 & len(self.slots) - 1
            while self.slots[slot]:
                slot = slot + 1 & len(self.slots) - 1
            self.slots[slot] = hashed & ~_NUMBER | number + 1
        self.tally[INDEXED] = len(self.slots)


Positions: TypeAlias = Annotated[_Positions, Packed]
