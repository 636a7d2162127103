"""The document in front of the designer. Tools change it here, and panels are told of it here."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Problem, Report
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, Keys, node_at, with_value
from playset.editing.analysis import Analysis, Subject, analysis
from playset.editing.document import Document
from playset.editing.host import EditingHost
from playset.editing.intents import trying_intents
from playset.editing.level_names import LevelNames
from playset.editing.playtest import Playtest
from playset.editing.preview_session import PreviewSession
from playset.editing.signals import Signal
from playset.editing.sliced_task import SlicedTask
from playset.editing.workspace import Workspace
from playset.engine.game import Game
from playset.search.thinking import Search

# Keys that came during the last analysis are taken in first, and analysed together.
_TYPING_SECONDS = 0.001
# Rules that are still being typed would be tried in vain.
_PAUSE_SECONDS = 0.3


class EditorSession:
    """`place_wanted` asks for a place in a file to be shown. Messages are for the status bar."""

    switched = Signal()
    analysed = Signal()
    problems_changed = Signal()
    message_posted = Signal()
    place_wanted = Signal()
    copy_wanted = Signal()

    def __init__(self, host: EditingHost, workspace: Workspace | None = None) -> None:
        self.host = host
        self.workspace = workspace or Workspace(host)
        self.preview_session = PreviewSession()
        self.playtest = Playtest(host, self.preview_session)
        self.document: Document | None = None
        self.analysis: Analysis | None = None
        self.subject: Subject | None = None
        self._is_typing = False
        self._finishing = SlicedTask(host)
        self._trying = SlicedTask(host)
        self._level_names = LevelNames(self.workspace)
        self.workspace.edited.connect(self._take_edit)
        self.workspace.files_changed.connect(lambda: self._analyse_in(0))
        self.playtest.failed.connect(self.add_problems)
        self.preview_session.failed.connect(self.add_problems)

    def show(self, document: Document | None) -> None:
        if document is not self.document:
            self.document = document
            self.analysis = None
            self.switched.emit()
            self.reanalyse()

    def close(self, document: Document) -> None:
        """Its neighbour takes its place."""
        documents = self.workspace.documents
        if document is self.document:
            index = documents.index(document)
            self.show(next(iter([*documents[index + 1 :], *reversed(documents[:index])]), None))
        self.workspace.close(document)

    def follow_files(self, moved: dict[Path, Path]) -> None:
        """Files have been renamed, from each key to its value."""
        if self.subject and self.subject.level:
            self.show_on(moved.get(self.subject.level, self.subject.level))
        for document, path in [(one, moved.get(one.path)) for one in self.workspace.documents]:
            document.move_to(path or document.path)
        self.workspace.files_changed.emit()

    def show_on(self, level: Path | None) -> None:
        """Chooses the level on which the rules or the theme are shown."""
        if self.subject:
            self.subject = replace(self.subject, level=level)
            self._analyse_in(0)

    def reanalyse(self) -> None:
        self.host.cancel(self.reanalyse)
        self._trying.stop()
        self.analysis = (
            analysis(self.workspace, self.document, self.subject) if self.document else None
        )
        if self.analysis and self.analysis.subject:
            self.subject = self.analysis.subject
        self._announce_analysis()
        if self.analysis:
            self._finishing.start(self._finish(self.analysis))
        else:
            self._finishing.stop()

    def _finish(self, found: Analysis) -> Search[None]:
        """Does the parts of an analysis that may take too long to wait for."""
        if found.opening:
            yield from found.opening
            self._announce_analysis()
        if found.root and found.document.kind == "level" and found.root["name"].text:
            clash = yield from self._level_names.clash_with(found.root["name"])
            if clash:
                self.add_problems([clash])
        if found.game and found.document.kind == "ruleset":
            self._trying.start(self._trying_rules(found.game), _PAUSE_SECONDS)

    def _trying_rules(self, game: Game) -> Search[None]:
        """With all of the theme, and on every level."""
        report = Report()
        with self.workspace.reading(), report.catching():
            self.workspace.theme(game, report)
        if report.problems:
            self.add_problems(report.problems)
        yield from trying_intents(self.workspace, game, self.add_problems)

    def _announce_analysis(self) -> None:
        self.preview_session.follow(self.analysis)
        self.playtest.follow(self.analysis)
        self.analysed.emit()

    def catch_up(self) -> None:
        if self.host.cancel(self.reanalyse):
            self.reanalyse()

    def add_problems(self, problems: Iterable[Problem]) -> None:
        """For those that show only when the rules are run."""
        if self.analysis:
            known = set(map(str, self.analysis.problems))
            self.analysis.problems += [one for one in problems if str(one) not in known]
            self.problems_changed.emit()

    def tell(self, message: str) -> None:
        self.message_posted.emit(message)

    def edit(self, label: str, edited: Callable[[Source], Source], group: object = None) -> bool:
        """Returns whether the edit was made. If not, the designer has been told why."""
        if self.document is None:
            return False
        if self.document.is_built_in:
            self.copy_wanted.emit()
            return False
        try:
            source = edited(self.document.source)
        except EditRefused as error:
            self.tell(f"{error}.")
            return False
        except ContentError:
            self.tell("The text has a mistake, which must be fixed first.")
            return False
        self.document.change(label, source, group)
        return True

    def type(self, document: Document, text: str, group: object) -> None:
        self._is_typing = True
        try:
            document.change("Typing", replace(document.source, text=text), group)
        finally:
            self._is_typing = False

    def set(self, keys: Keys, value: Any, merged: Node | None = None) -> None:
        self.set_all(keys, {keys: value}, merged)

    def set_all(
        self,
        keys: Keys,
        values: dict[Keys, Any],
        merged: Node | None = None,
        check: Callable[[Source], object] = bool,
    ) -> None:
        """Changes in a row for the same `keys` are undone together. `check` may refuse the edit.

        An entry replaces its namesake in a file that is extended. So one that is only in the
        `merged` document is first copied here.
        """

        def edited(source: Source) -> Source:
            inherited = node_at(merged, keys[:2]) if merged and len(keys) > 2 else None
            if inherited and node_at(parse(source), keys[:2]) is None:
                source = with_value(source, keys[:2], inherited.plain())
            for place, value in values.items():
                source = with_value(source, place, value)
            check(source)
            return source

        name = next(key for key in reversed(keys) if isinstance(key, str))
        self.edit(f"Change {name.replace('_', ' ')}", edited, keys)

    def _analyse_in(self, seconds: float) -> None:
        self._finishing.stop()
        self._trying.stop()
        self.playtest.outdate()
        self.host.call_later(seconds, self.reanalyse)

    def _take_edit(self, document: Document) -> None:
        if self._is_typing or document is not self.document:
            self._analyse_in(_TYPING_SECONDS)
        else:
            self.reanalyse()
