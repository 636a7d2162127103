"""The two speeds at which the loops run, and the memory that each gives them."""

import time
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable
from typing import Any, cast

from playset.engine.level import Level
from playset.language.codegen.linking import work_area
from playset.language.codegen.rulebook import Rulebook
from playset.language.codegen.search_code import SearchCode
from playset.language.kernel.batches import CODE_SIZE, Moves
from playset.language.kernel.guards import Halt
from playset.language.kernel.layout import CRAMPED, FAULT, Fractions, Ints
from playset.language.rules import Rules
from playset.native.recipe import Library
from playset.search.loops import positions
from playset.search.loops.basics import ALLOWED, FULL, METER_SIZE, PAUSED, SPENT
from playset.search.loops.positions import Positions
from playset.search.loops.search_context import SearchContext
from playset.search.tables import listed_table, packed, packed_table
from playset.search.thinking import Search

_SLICE_SECONDS = 0.002
_AT_ONCE = 256
_CELLS_A_CACHE_LINE = 16
# Rays take memory as the square of this.
_MOST_SITES_IN_TABLES = 1024


class MoveBufferFull(Exception):
    """A position has more batches of moves than the machine has room for."""


def ints(count: int) -> Ints:
    return cast(Ints, array("q", bytes(8 * count)))


def fractions(count: int) -> Fractions:
    return cast(Fractions, array("d", bytes(8 * count)))


def filled(*numbers: int) -> Ints:
    return cast(Ints, array("q", numbers))


def extend(cells: Ints | Fractions, count: int) -> None:
    """Lengthens it to at least so many. Small steps need no second block of that size."""
    while (missing := count - len(cells)) > 0:
        cast("array[int]", cells).frombytes(bytes(8 * min(missing, 1 << 16)))


def ample(used: int) -> int:
    """How long to make an array of which so much is used."""
    return used + used // 2 + 256


class Machine(ABC):
    def __init__(self, rules: Rules, level: Level, room: int, code: SearchCode | None = None):
        self.rules = rules
        self.code = code or code_for(rules, level)
        self.level = level
        self._room = room
        self._allowance = 100
        self.context = self._rig()

    def _rig(self) -> SearchContext:
        room = self._room
        level = self.level
        sets = self.rules.names.set_count
        moves = Moves(ints(2), ints(room), ints(room * CODE_SIZE), self.sets(room), fractions(room))
        return SearchContext(
            Rulebook.of(self.rules.outline, self._linked()),
            self._table(),
            filled(*work_area()),
            moves,
            ints(METER_SIZE),
            -sets * self.words,
            len(level.drawn) - sets,
        )

    def state(self, like: Ints | None = None) -> Ints:
        return self._cells(like or self.level.drawn, self.rules.names.set_count)

    def sets(self, count: int) -> Ints:
        """An array of so many empty sets."""
        return self._cells([0] * count, count)

    def shelf(self, count: int) -> Ints:
        """Room to `shelve` so many states."""
        return [0] * count * len(self.level.drawn)

    def add_sets(self, sets: Ints, count: int) -> None:
        sets[:0] = [0] * count

    def call(self, entry: Callable[..., int], *inputs: Any) -> int:
        try:
            return self._call(entry, self.context, *inputs)
        except Halt:
            if self.context.work[FAULT] == CRAMPED:
                raise MoveBufferFull from None
            raise self.rules.code.error(self.context.work) from None

    def run(self, entry: Callable[..., int], *inputs: Any, grow: Callable[[], bool]) -> Search[int]:
        """Calls it in short slices until it has finished, or is FULL and `grow` refuses."""
        meter = self.context.meter
        while True:
            meter[SPENT] = 0
            meter[ALLOWED] = self._allowance
            start = time.perf_counter()
            status = self.call(entry, *inputs)
            if status == PAUSED:
                is_short = time.perf_counter() - start < _SLICE_SECONDS
                self._allowance = self._allowance * (6 if is_short else 3) // 4 + 1
            elif status != FULL or not grow():
                return status
            yield

    def over(self, count: int, entry: Callable[..., int], *inputs: Any) -> Search[int]:
        """Calls it on one part of `range(count)` after another, and adds up what it returns."""
        total = 0
        for start in range(0, count, _AT_ONCE):
            total += self.call(entry, *inputs, start, min(start + _AT_ONCE, count))
            yield
        return total

    words = 1

    @abstractmethod
    def _linked(self) -> dict[str, Any]: ...

    @abstractmethod
    def _table(self) -> Ints: ...

    @abstractmethod
    def _cells(self, cells: Ints, sets: int) -> Ints:
        """A copy, for this machine, of an array that ends with so many sets."""

    @abstractmethod
    def _call(self, entry: Callable[..., int], *inputs: Any) -> int: ...

    @abstractmethod
    def read(self, state: Ints) -> Ints:
        """One of its states, as a match would have it."""

    @abstractmethod
    def positions(self) -> Positions: ...

    @abstractmethod
    def enlarge(self, seen: Positions) -> None: ...

    @abstractmethod
    def bytes_a_position(self, seen: Positions) -> int: ...


class Interpreted(Machine):
    def _linked(self) -> dict[str, Any]:
        return self.code.linked

    def _table(self) -> Ints:
        return listed_table(self.level, self.code)

    def _cells(self, cells: Ints, sets: int) -> Ints:
        return cells[:]

    def _call(self, entry: Callable[..., int], *inputs: Any) -> int:
        return entry(*inputs)

    def read(self, state: Ints) -> Ints:
        return state[:]

    def positions(self) -> Positions:
        return positions.Listed()

    def enlarge(self, seen: Positions) -> None:
        """Python's lists see to that."""

    def bytes_a_position(self, seen: Positions) -> int:
        """Estimated from the sizes of a tuple, a dict's entry and the sets that a move changes."""
        sets = min(self.rules.names.set_count, 6) * (32 + self.level.board.size // 7)
        return 200 + 8 * len(self.level.drawn) + sets


class _Words(array):  # type: ignore[type-arg]
    """Sets, spelled out in machine words, and then numbers, which begin at `origin`."""

    origin = 0


def _in_words(sets: bytes, numbers: bytes) -> Ints:
    words = _Words("q", sets)
    words.origin = len(words)
    words.frombytes(numbers)
    return cast(Ints, words)


class Compiled(Machine):
    """`library` can be exchanged for another of the same loops between calls."""

    def __init__(
        self,
        rules: Rules,
        level: Level,
        room: int,
        library: Library,
        code: SearchCode | None = None,
    ) -> None:
        self.library = library
        self.words = words_for(level)
        super().__init__(rules, level, room, code)

    def sets(self, count: int) -> Ints:
        return _in_words(bytes(8 * self.words * count), b"")

    def shelf(self, count: int) -> Ints:
        return ints(count * (self.context.high - self.context.low))

    def add_sets(self, sets: Ints, count: int) -> None:
        words = cast(_Words, sets)
        words[:0] = array("q", bytes(8 * self.words * count))
        words.origin = len(words)

    def _linked(self) -> dict[str, Any]:
        """The rules are in the library."""
        return {}

    def _table(self) -> Ints:
        return _in_words(*packed_table(self.level, self.code, self.words))

    def _cells(self, cells: Ints, sets: int) -> Ints:
        # States are compared eight cells at a time.
        numbers = array("q", [*cells[:-sets], *[0] * 7])
        return _in_words(packed(cells[-sets:], self.words), numbers.tobytes())

    def _call(self, entry: Callable[..., int], *inputs: Any) -> int:
        passed = array("q", _flattened(inputs, []))
        if self.library.entry(entry.__name__)(passed.buffer_info()[0]):
            raise Halt
        return passed[0]

    def read(self, state: Ints) -> Ints:
        words = cast(_Words, state)
        width = 8 * self.words
        data = words[: words.origin].tobytes()
        sets = (
            int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)
        )
        return [*words[words.origin : -7], *sets]

    def positions(self) -> Positions:
        seen = positions.Packed(ints(2), self.state(), ints(1), ints(0), ints(64), ints(0))
        self.enlarge(seen)
        return seen

    def enlarge(self, seen: Positions) -> None:
        assert isinstance(seen, positions.Packed)
        count = seen.tally[positions.COUNT]
        extend(seen.words, ample(seen.starts[count]) + positions.longest_packing(self.context))
        extend(seen.starts, ample(count))
        is_indexed = seen.tally[positions.INDEXED] == len(seen.slots)
        if is_indexed:
            del seen.former[:]
        if positions.slots_for(count + 1) > len(seen.slots):
            if is_indexed:
                seen.former.extend(seen.slots)
            extend(seen.slots, 2 * len(seen.slots))

    def twin(self) -> "Compiled":
        """For another thread."""
        twin = Compiled(self.rules, self.level, self._room, self.library, self.code)
        context = twin.context
        # Small arrays lie side by side, and cores that write to one line of cache wait for it.
        for cells in (context.work, context.meter, context.moves.tally):
            extend(cells, len(cells) + _CELLS_A_CACHE_LINE)
        return twin

    def bytes_a_position(self, seen: Positions) -> int:
        assert isinstance(seen, positions.Packed)
        count = seen.tally[positions.COUNT]
        # While the table doubles, there are three of its old size.
        return 8 * (seen.starts[count] // count + 1 + 1 + 6)


def code_for(rules: Rules, level: Level) -> SearchCode:
    return rules.search_code(has_tables(level))


def has_tables(level: Level) -> bool:
    return level.board.size <= _MOST_SITES_IN_TABLES


def words_for(level: Level) -> int:
    return -(-level.widest_set // 64)


def _flattened(inputs: tuple[Any, ...], passed: list[int]) -> list[int]:
    """In the order in which the translator expects them."""
    for one in inputs:
        if isinstance(one, array):
            start, length = one.buffer_info()
            passed += (start + 8 * getattr(one, "origin", 0), length)
        elif isinstance(one, tuple):
            _flattened(one, passed)
        elif isinstance(one, int):
            passed.append(one)
    return passed
