"""Under CPython, lets a host look in on a rule that runs long, and ends loops that go in circles.

Compiled rules need neither: they reach the limit on steps in a moment.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from contextvars import Context, ContextVar
from typing import TypeAlias

from playset.language.kernel.guards import fail
from playset.language.kernel.layout import MAX_STEPS, RUNAWAY, STEPS, TOO_SLOW, Ints
from playset.services import clock

# It is given the work area, and the number of the place that is being run.
Watcher: TypeAlias = Callable[[Ints, int], None]
Lap: TypeAlias = tuple[Ints, tuple[object, ...]]

_STEPS_A_LOOK = 1024
_TURNS_A_LOOK = 128
# With fewer steps behind it, a rule is slow only because the machine is busy.
_STEPS_OF_A_LONG_RULE = 3000

_watchers: ContextVar[tuple[Watcher, ...]] = ContextVar("watchers", default=())
# How long a window's own thread may spend in one rule.
_BEFORE_DEFERRING_SECONDS = 0.04
_BEFORE_STOPPING_SECONDS = 0.12


class RuleTimeout(Exception):
    """A rule was stopped only for taking long. It might have come to an end."""


class watching:
    """The watcher is called every few milliseconds within a long rule, and may stop it by raising.

    It is entered for every list of moves, for which `contextmanager` is too slow.
    """

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def __enter__(self) -> None:
        self._token = _watchers.set((*_watchers.get(), self._watcher))

    def __exit__(self, *_: object) -> None:
        _watchers.reset(self._token)


def watched_context(watcher: Watcher) -> Context:
    """A context with this watcher and no other variable. Its `run` costs less than `watching`."""
    context = Context()
    context.run(_watchers.set, (watcher,))
    return context


def after(seconds: float, watcher: Watcher) -> Watcher:
    """Calls the watcher only within a rule of many steps that has run for so long."""
    running: Ints | None = None
    deadline = 0.0

    def when_due(w: Ints, place: int) -> None:
        nonlocal running, deadline
        if w is not running or MAX_STEPS - w[STEPS] < _STEPS_OF_A_LONG_RULE:
            running = w
            deadline = clock().perf_counter() + seconds
        elif clock().perf_counter() > deadline:
            watcher(w, place)

    return when_due


def give_up(w: Ints, place: int) -> None:
    raise RuleTimeout


def blame(w: Ints, place: int) -> None:
    """Stops the rule with a RuleError."""
    fail(w, place, TOO_SLOW, 0)


def spend(w: Ints, place: int, steps: int) -> None:
    """Takes the place of the kernel's."""
    if steps > 0:
        before = w[STEPS]
        left = w[STEPS] = before - steps
        if left < 0:
            fail(w, place, RUNAWAY, 0)
        if before ^ left >= _STEPS_A_LOOK:
            _look(w, place)


def paced(w: Ints, place: int, numbers: range) -> Iterable[int]:
    """A loop over numbers pays first, so it would never be looked in on."""
    return numbers if len(numbers) <= _TURNS_A_LOOK else _with_looks(w, place, numbers)


def check_lap(w: Ints, place: int, turn: int, kept: Lap, now: Lap) -> Lap:
    """Brent's search for a cycle. Returns the lap to compare later ones with."""
    if now == kept:
        fail(w, place, RUNAWAY, 0)
    if turn & turn - 1:
        return kept
    state, variables = now
    return state[:], variables


def _with_looks(w: Ints, place: int, numbers: range) -> Iterator[int]:
    for start in range(0, len(numbers), _TURNS_A_LOOK):
        _look(w, place)
        yield from numbers[start : start + _TURNS_A_LOOK]


def _look(w: Ints, place: int) -> None:
    for watcher in _watchers.get():
        watcher(w, place)


def deferring_long_rules() -> AbstractContextManager[None]:
    """Raises RuleTimeout, for work that can be done again in slices."""
    return watching(after(_BEFORE_DEFERRING_SECONDS, give_up))


def stopping_long_rules() -> AbstractContextManager[None]:
    """Raises RuleError, for work that cannot."""
    return watching(after(_BEFORE_STOPPING_SECONDS, blame))
