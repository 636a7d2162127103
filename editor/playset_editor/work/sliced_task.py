"""Runs a search a few milliseconds at a time, between the window's events."""

import time
from collections.abc import Callable

from PyQt6.QtCore import QObject, Qt, QTimer
from PyQt6.QtGui import QGuiApplication

from playset.documents.problems import ContentError
from playset.search.thinking import Search
from playset_editor.qt import Owned, signal
from playset_editor.work.patience import stopping_long_rules

_SLICE_SECONDS = 0.008
_NEWS_SECONDS = 0.2
_RESTING_MILLISECONDS = 20


class SlicedTask(Owned):
    """`progressed` is sent now and then, and at the end. `failed` carries a rule's problems.

    It rests during a stroke, which would make its answer stale at once, and while `must_wait`.
    """

    progressed = signal()
    failed = signal(object)

    def __init__(self, parent: QObject, must_wait: Callable[[], bool] = bool) -> None:
        super().__init__(parent)
        self._search: Search[object] | None = None
        self._must_wait = must_wait
        self._news_due = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._search is not None

    def start(self, search: Search[object], after_milliseconds: int = 0) -> None:
        """In place of the one that was running."""
        self._search = search
        self._news_due = time.perf_counter() + _NEWS_SECONDS / 4
        self._timer.start(after_milliseconds)

    def stop(self) -> None:
        self._search = None
        self._timer.stop()

    def _work(self) -> None:
        search = self._search
        deadline = time.perf_counter() + _SLICE_SECONDS
        rests = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton or self._must_wait()
        self._timer.setInterval(_RESTING_MILLISECONDS if rests else 0)
        if rests or search is None:
            return
        try:
            with stopping_long_rules():
                while self._search is search and time.perf_counter() < deadline:
                    next(search)
        except StopIteration:
            if self._search is search:
                self.stop()
        except ContentError as error:
            self.stop()
            self.failed.emit(error.problems)
        except Exception:
            self.stop()
            raise
        if not self.is_running or time.perf_counter() > self._news_due:
            self._news_due = time.perf_counter() + _NEWS_SECONDS
            self.progressed.emit()
