"""The browser's `Background`. After one long search, all but the briefest go to a worker."""

import io
import itertools
import pickle
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

from pyodide.ffi import to_js

from playset.engine.level import Level
from playset.engine.match import Match
from playset.language.rules import Rules
from playset.search.thinking import Question, Search, Thinking
from playset.services import clock

T = TypeVar("T")

# Most of an opponent's decisions take less than it would to send them.
_BRIEF_SECONDS = 0.003
_STALL_SECONDS = 0.04
# A worker takes a third of the tab's memory, so none is started for searches shorter than this.
_LONG_SECONDS = 0.3


class WorkerBackground:
    """`worker` is the `SearchWorker` of `static/search-worker.js`."""

    def __init__(self, worker: Any) -> None:
        self.worker = worker
        self._numbers = itertools.count()
        self._rules: Rules | None = None
        self._level: Level | None = None

    def think(
        self, question: Question[T], match: Match, pauses_rarely: bool = False
    ) -> Thinking[T]:
        return _SentThinking(self, question, match.without_past())

    def in_slices(self, search: Search[T]) -> Search[T]:
        return search

    def cores(self) -> int:
        return 1

    def together(self, calls: list[Callable[[], T]]) -> list[T]:
        return [call() for call in calls]

    def make_way(self, seconds: float) -> None: ...

    def send(self, question: Question[T], match: Match) -> int:
        """Returns the question's number. Rules and levels are sent only when they change."""
        message = io.BytesIO()
        new_rules = None if match.rules is self._rules else match.rules
        new_level = None if match.level is self._level else match.level
        pickle.dump((new_rules, new_level), message)
        _QuestionPickler(message).dump((question, match))
        self._rules = match.rules
        self._level = match.level
        number = next(self._numbers)
        self.worker.ask(number, to_js(message.getvalue()))
        return number


class _QuestionPickler(pickle.Pickler):
    def persistent_id(self, value: object) -> str | None:
        return type(value).__name__ if isinstance(value, Rules | Level) else None


class _SentThinking(Thinking[T]):
    """It goes on here while the worker starts, and if that fails, to the same answer."""

    def __init__(self, background: WorkerBackground, question: Question[T], match: Match) -> None:
        super().__init__(question(match))
        self._background = background
        self._question = question
        self._match = match
        self._number: int | None = None
        self._has_begun = False
        self._stalls = False
        self._seconds_here = 0.0
        self._stays_here = False

    def advance(self, seconds: float) -> T | None:
        worker = self._background.worker
        if self.is_done or self._stays_here:
            return super().advance(seconds)
        if not self._has_begun:
            self._has_begun = True
            # The first step may have to prepare the rules, so its time says nothing of the rest.
            super().advance(min(seconds, _BRIEF_SECONDS))
        elif worker.hasFailed:
            self._stays_here = True
        elif self._number is not None:
            self._collect()
        elif (worker.isStarted or self._is_long) and worker.start():
            self._number = self._background.send(self._question, self._match)
            weakref.finalize(self, worker.drop, self._number)
            # What was found here need not be kept.
            self._search = self._question(self._match)
        elif not self._stalls:
            self._advance_here(seconds)
        return self.answer

    @property
    def _is_long(self) -> bool:
        return self._stalls or self._seconds_here > _LONG_SECONDS

    def _advance_here(self, seconds: float) -> None:
        start = clock().perf_counter()
        super().advance(seconds)
        taken = clock().perf_counter() - start
        self._seconds_here += taken
        self._stalls = taken > _STALL_SECONDS

    def _collect(self) -> None:
        reply = self._background.worker.answerTo(self._number)
        if reply is None:
            return
        if data := reply.to_bytes():
            self.answer = pickle.loads(data)
            self.is_done = True
        else:
            # A rule has failed. Here it fails again, and the player is told where.
            self._stays_here = True
