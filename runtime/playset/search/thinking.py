"""Searches are generators that pause often, so a window can run one between frames."""

import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeAlias, TypeVar, cast

T = TypeVar("T")
Search: TypeAlias = Generator[None, None, T]


class Thinking(Generic[T]):
    """A search in progress. Drop it to cancel it."""

    def __init__(self, search: Search[T]) -> None:
        self._search = search
        self.answer: T | None = None
        self._done = False

    def advance(self, seconds: float) -> T | None:
        """Works for about this long, and returns the answer once there is one."""
        deadline = time.perf_counter() + seconds
        try:
            while not self._done and time.perf_counter() < deadline:
                next(self._search)
        except StopIteration as finished:
            self.answer, self._done = finished.value, True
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


def in_background(search: Search[T]) -> Search[T]:
    """For a search whose pauses may be far apart, such as a ruleset's opponent on a large board."""
    dropped = threading.Event()
    worker = ThreadPoolExecutor(1)
    answer = worker.submit(finish, watched(search, dropped.is_set))
    worker.shutdown(wait=False)
    try:
        while not wait([answer], 0.001).done:
            yield
    finally:
        dropped.set()
    return cast(T, answer.result())
