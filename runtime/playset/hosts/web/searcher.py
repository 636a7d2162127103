"""The Python in a page's worker, which answers what `background.py` sends."""

import io
import pickle
import time
from collections.abc import Callable
from typing import Any, TypeVar

from pyodide.ffi import to_js

from playset import services
from playset.documents.problems import ContentError
from playset.engine.match import Match
from playset.hosts.web.compiler import BakedCompiler
from playset.hosts.web.memory import delete_imported_files
from playset.native.recipe import compiler
from playset.search.thinking import Question, Search, Thinking, background

T = TypeVar("T")

_SLICE_SECONDS = 0.015


class Searcher:
    """It is its own `Background`, since nothing here need be drawn on time."""

    def __init__(self, searches: Any, reply: Any) -> None:
        services.clock.provide(time)
        compiler.provide(BakedCompiler(searches))
        background.provide(self)
        delete_imported_files()
        self._reply = reply
        self._kept: dict[str, object] = {}
        self._running: dict[int, Thinking[Any]] = {}

    def ask(self, number: int, data: Any) -> None:
        message = io.BytesIO(data.to_bytes())
        self._kept |= {type(one).__name__: one for one in pickle.load(message) if one}
        question, match = _QuestionUnpickler(message, self._kept).load()
        self._running[number] = self.think(question, match)

    def drop(self, number: int) -> None:
        self._running.pop(number, None)

    def work(self) -> bool:
        """Returns soon, so that messages and code can arrive, with whether more is to be done."""
        for number, thinking in list(self._running.items()):
            try:
                answer = thinking.advance(_SLICE_SECONDS)
            except (ContentError, MemoryError):
                self._finish(number, b"")
            else:
                if thinking.is_done:
                    self._finish(number, pickle.dumps(answer))
        return bool(self._running)

    def think(
        self, question: Question[T], match: Match, pauses_rarely: bool = False
    ) -> Thinking[T]:
        return Thinking(question(match))

    def in_slices(self, search: Search[T]) -> Search[T]:
        return search

    def cores(self) -> int:
        return 1

    def together(self, calls: list[Callable[[], T]]) -> list[T]:
        return [call() for call in calls]

    def make_way(self, seconds: float) -> None: ...

    def _finish(self, number: int, answer: bytes) -> None:
        self.drop(number)
        self._reply(number, to_js(answer))


class _QuestionUnpickler(pickle.Unpickler):
    def __init__(self, message: io.BytesIO, kept: dict[str, object]) -> None:
        super().__init__(message)
        self._kept = kept

    def persistent_load(self, name: str) -> object:
        return self._kept[name]
