"""Searches are generators that pause often, so a window can run one between frames."""

from collections.abc import Callable, Generator
from typing import Generic, Protocol, TypeAlias, TypeVar

from playset.services import Service, clock

T = TypeVar("T")
Search: TypeAlias = Generator[None, None, T]


class Background(Protocol):
    def in_background(self, search: Search[T]) -> Search[T]:
        """For a search whose pauses may be far apart, such as ranking moves on a large board."""

    def in_slices(self, search: Search[T]) -> Search[T]:
        """The same search, which also pauses in the middle of a long rule."""

    def make_way(self, seconds: float) -> None:
        """Gives other work, such as the fetching of machine code, its share of the processor."""


background = Service[Background]("background")


class Thinking(Generic[T]):
    """A search in progress. Drop it to cancel it."""

    def __init__(self, search: Search[T]) -> None:
        self._search = search
        self.answer: T | None = None
        self._done = False

    def advance(self, seconds: float) -> T | None:
        """Works for about this long, and returns the answer once there is one."""
        deadline = clock().perf_counter() + seconds
        try:
            while not self._done and clock().perf_counter() < deadline:
                next(self._search)
        except StopIteration as finished:
            self.answer = finished.value
            self._done = True
        return self.answer


def finish(search: Search[T]) -> T:
    while True:
        try:
            next(search)
        except StopIteration as finished:
            answer: T = finished.value
            return answer


def watched(search: Search[T], look: Callable[[], bool | None]) -> Search[T | None]:
    """Calls `look` at each pause. If that returns True, the search is given up and gives None."""
    while True:
        try:
            next(search)
        except StopIteration as finished:
            answer: T = finished.value
            return answer
        if look():
            return None
        yield


def as_search(work: Callable[[], T]) -> Search[T]:
    yield
    return work()
