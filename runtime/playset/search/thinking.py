"""Searches are generators that pause often, so a window can run one between frames."""

import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import Generic, TypeAlias, TypeVar, cast

from playset.language import pacing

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


def in_slices(search: Search[T]) -> Search[T]:
    """The same search, which also pauses in the middle of a long rule.

    It runs in a thread, but only while its caller waits, so the two never contend.
    """
    may_go = threading.Semaphore(0)
    has_paused = threading.Semaphore(0)
    dropped = threading.Event()
    answer: Future[T | None] = Future()

    def pause(*_: object) -> None:
        has_paused.release()
        may_go.acquire()
        if dropped.is_set():
            raise CancelledError

    def work() -> None:
        may_go.acquire()
        try:
            with pacing.watching(pause):
                answer.set_result(finish(watched(search, pause)))
        except BaseException as error:
            answer.set_exception(error)
        has_paused.release()

    threading.Thread(target=work, daemon=True).start()
    try:
        while not answer.done():
            may_go.release()
            has_paused.acquire()
            yield
    finally:
        dropped.set()
        may_go.release()
    return cast(T, answer.result())


def as_search(work: Callable[[], T]) -> Search[T]:
    yield
    return work()
