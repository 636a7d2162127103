"""Searches are generators that pause often, so a window can run one between frames."""

from collections.abc import Callable, Generator
from typing import Generic, Protocol, TypeAlias, TypeVar

from playset.engine.match import Match
from playset.services import Service, clock

T = TypeVar("T")
Search: TypeAlias = Generator[None, None, T]
Question: TypeAlias = Callable[[Match], Search[T]]


class Background(Protocol):
    def think(
        self, question: Question[T], match: Match, pauses_rarely: bool = False
    ) -> "Thinking[T]":
        """The question can be pickled, and has one answer however often and wherever it is asked.

        Ranking moves on a large board is a search that `pauses_rarely`.
        """

    def in_slices(self, search: Search[T]) -> Search[T]:
        """The same search, which also pauses in the middle of a long rule."""

    def cores(self) -> int:
        """How many calls of machine code `together` can make at once."""

    def together(self, calls: list[Callable[[], T]]) -> list[T]: ...

    def make_way(self, seconds: float) -> None:
        """Gives other work, such as the fetching of machine code, its share of the processor."""


background = Service[Background]("background")


class Thinking(Generic[T]):
    """A search in progress. Drop it to cancel it."""

    def __init__(self, search: Search[T]) -> None:
        self._search = search
        self.answer: T | None = None
        self.is_done = False

    def advance(self, seconds: float) -> T | None:
        """Works for about this long, and returns the answer once there is one."""
        deadline = clock().perf_counter() + seconds
        try:
            while not self.is_done and clock().perf_counter() < deadline:
                next(self._search)
        except StopIteration as finished:
            self.answer = finished.value
            self.is_done = True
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
