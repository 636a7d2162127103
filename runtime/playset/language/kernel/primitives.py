"""Sets of sites as Python integers, and output as lists. `playset.native` has their compiled
twins, but for `offer`, which only a match uses."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_
from typing import Any, TypeVar

from playset.language.kernel.layout import LINE, RECORDING, Ints, Lanes, Sites

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_FEW = 64
_FEW_SKIPPED = 12
_WORD = 2**64 - 1


def load(array: Ints, slot: int) -> Sites:
    return array[~slot]


def store(array: Ints, slot: int, sites: Sites) -> None:
    array[~slot] = sites


def only(site: int) -> Sites:
    """The set of one site; empty for NONE."""
    return 1 << site if site >= 0 else 0


def has(sites: Sites, site: int) -> bool:
    return site >= 0 and sites >> site & 1 == 1


def has_at(array: Ints, slot: int, site: int) -> bool:
    """Compiled, it reads one word of the set."""
    return site >= 0 and array[~slot] >> site & 1 == 1


def size(sites: Sites) -> int:
    return sites.bit_count()


def first(sites: Sites) -> int:
    return (sites & -sites).bit_length() - 1


def last(sites: Sites) -> int:
    return sites.bit_length() - 1


def nth(sites: Sites, skipped: int) -> int:
    """The site that has so many before it. There must be one."""
    if skipped < _FEW_SKIPPED:
        for _ in range(skipped):
            sites &= sites - 1
        return first(sites)
    half = sites.bit_length() // 2
    lower = sites & (1 << half) - 1
    below = lower.bit_count()
    return nth(lower, skipped) if skipped < below else half + nth(sites >> half, skipped - below)


def carry(array: Ints, slot: int, origin: int, target: int) -> None:
    """The target takes the origin's place in a set, or its absence. They are different sites."""
    sites = array[~slot]
    if sites >> origin & 1:
        array[~slot] = sites ^ 1 << origin | 1 << target
    elif sites >> target & 1:
        array[~slot] = sites ^ 1 << target


def is_compiled(table: Ints) -> bool:
    """It takes the table since the optimiser reads a call with no inputs as a name."""
    return False


def has_lanes(table: Ints) -> bool:
    """Whether the board is a grid of one word, and the processor works on many words at once."""
    return False


def lanes_of(*words: int) -> Lanes:
    return sum((word & _WORD) << 64 * lane for lane, word in enumerate(words))


def in_each_lane(sites: Sites) -> Lanes:
    return lanes_of(*[sites] * 8)


def rotated(lanes: Lanes, distances: Lanes) -> Lanes:
    """Each lane moves left by its own distance, and what leaves it comes in on the right."""
    pairs = zip(_words_of(lanes), _words_of(distances), strict=True)
    return lanes_of(*(word << far % 64 | word >> -far % 64 for word, far in pairs))


def filled_lanes(lanes: Lanes) -> Lanes:
    """All the bits of each lane that has any."""
    return lanes_of(*(-bool(word) for word in _words_of(lanes)))


def merged(lanes: Lanes) -> Sites:
    return reduce(or_, _words_of(lanes))


def _words_of(lanes: Lanes) -> list[int]:
    return [lanes >> 64 * lane & _WORD for lane in range(8)]


def whole(state: Ints) -> Ints:
    """The state as plain cells. Those of its sets have negative indices."""
    return state


def prefetch(array: Ints, index: int) -> None:
    """Says that the cell will soon be read."""


def set_words() -> int:
    """How many cells a set takes."""
    return 1


def spare(table: Ints) -> Ints:
    """The table as memory that can change. Compiled code may take the rest of it for constants."""
    return table


def enter_line(w: Ints, line: int) -> int:
    """Tells a profiler, which looks on from another thread. Returns the line before."""
    before = w[LINE]
    w[LINE] = line
    return before


def leave_line(w: Ints, before: int, value: T) -> T:
    w[LINE] = before
    return value


def apart(function: F) -> F:
    """It is compiled once, and not into each of its callers."""
    vars(function)["is_apart"] = True
    return function


def keyed_word(state: Ints) -> int:
    """The next draw of a `KeyedState`, or else -1. Searches never have one."""
    return -1 if type(state) is list else int(state.next_word())  # type: ignore[attr-defined]


def fork(state: Ints, numbers: int, sets: int) -> Ints:
    """A copy of a state of that size, which lasts until the function that made it returns."""
    return state[:]


def low_bits(sites: Sites) -> int:
    """Its first 32 sites, as a number."""
    return sites & 0xFFFFFFFF


def differing(one: Ints, other: Ints, start: int) -> int:
    """A bit for each of the eight cells from `start` in which two states differ."""
    return sum((one[start + cell] != other[start + cell]) << cell for cell in range(8))


def copy_cells(into: Ints, source: Ints, low: int, high: int) -> None:
    """Copies a whole state, whose cells have the indices from `low` up to `high`."""
    into[:] = source


def shelve(shelf: Ints, slot: int, state: Ints, low: int, high: int) -> None:
    """Keeps a copy of a state, whose cells have those indices, among others of its size."""
    shelf[slot * len(state) : (slot + 1) * len(state)] = state


def unshelve(state: Ints, shelf: Ints, slot: int, low: int, high: int) -> None:
    state[:] = shelf[slot * len(state) : (slot + 1) * len(state)]


def each(sites: Sites) -> Iterator[int]:
    if sites.bit_count() <= _FEW:
        while sites:
            lowest = sites & -sites
            yield lowest.bit_length() - 1
            sites ^= lowest
    else:
        # Clearing one bit copies the whole integer, which is quadratic on a large board.
        digits = reversed(bin(sites))
        yield from (site for site, digit in enumerate(digits) if digit == "1")


def offer(moves: list[tuple[int, ...]], action: int, p: int, q: int, r: int, t: int) -> None:
    moves.append((action, p, q, r, t))


def record(w: Ints, event: int, place: int, p: int, q: int, r: int, t: int) -> None:
    if w[RECORDING]:
        w.extend((event, place, p, q, r, t))
