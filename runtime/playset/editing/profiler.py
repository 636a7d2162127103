"""Profiles the rules on request, and keeps the result until they change."""

from playset.documents.source import Source
from playset.editing.session import EditorSession
from playset.editing.signals import Signal
from playset.editing.sliced_task import SlicedTask
from playset.engine.match import Match
from playset.playtest.profiling import Costs, profiling
from playset.search.thinking import Search


class Profiler:
    changed = Signal()

    def __init__(self, session: EditorSession) -> None:
        self.costs: Costs | None = None
        self._tell = session.tell
        self._task = SlicedTask(session.host)
        self._task.failed.connect(session.add_problems)
        session.workspace.files_changed.connect(self.forget)
        session.workspace.edited.connect(lambda _: self.forget())

    def start(self, match: Match) -> None:
        self._tell("Profiling the rules…")
        self._task.start(self._profile(match))

    def forget(self) -> None:
        self._task.stop()
        if self.costs:
            self.costs = None
            self.changed.emit()

    def shares_in(self, source: Source) -> dict[int, float]:
        lines = self.costs.lines if self.costs else ()
        return {one.line: one.share for one in lines if one.source.path == source.path}

    def _profile(self, match: Match) -> Search[None]:
        self.costs = yield from profiling(match.rules, match.level)
        self.changed.emit()
        self._tell(f"{self.costs.summary}. The ruleset's margin has each line's share.")
