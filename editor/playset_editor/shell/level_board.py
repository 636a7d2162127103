"""The project at a glance: all its levels, to search, select and change together."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PyQt6.QtCore import QModelIndex, Qt
from PyQt6.QtGui import QAction, QHideEvent, QShowEvent
from PyQt6.QtWidgets import QHBoxLayout, QInputDialog, QLineEdit, QToolButton, QVBoxLayout, QWidget

from playset.documents import folders
from playset.documents.problems import ContentError, Report, counted
from playset.editing.history import History
from playset.editing.project import level_edits
from playset.editing.project.project_edit import Changes, edit_project, redo, undo
from playset.editing.session import EditorSession
from playset.editing.survey import LevelFacts, Survey
from playset.search.solver import is_puzzle
from playset_editor.appearance import ERROR, icon, label
from playset_editor.panels.level_cards import LevelCards, badge_of
from playset_editor.panels.playtesting.difficulty import DifficultyPlot
from playset_editor.qt import signal
from playset_editor.shell.dialogs.move_levels import ask_where_to

_BUTTONS = ("rename", "move_to", "duplicate", "set_par", "trash", "check_project")


class LevelBoard(QWidget):
    """It has a history of its own, since a level that is deleted takes its tab's with it."""

    opened = signal(Path)
    state_changed = signal()

    def __init__(self, session: EditorSession, actions: dict[str, QAction]) -> None:
        super().__init__()
        self._session = session
        self._folder: Path | None = None
        self.is_changing = False
        self.history = History()
        self.survey = Survey(session.workspace)
        self.cards = LevelCards(session.workspace)
        self.plot = DifficultyPlot()
        self.search = QLineEdit()
        self.summary = label(style="aside")
        self.search.setPlaceholderText("Search names, worlds, verdicts and problems")
        self.search.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(340)
        bar = QHBoxLayout()
        bar.addWidget(self.search)
        bar.addWidget(self.summary, 1)
        for name in _BUTTONS:
            button = QToolButton()
            button.setDefaultAction(actions[name])
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            bar.addWidget(button)
        layout = QVBoxLayout(self)
        layout.addLayout(bar)
        layout.addWidget(self.cards, 1)
        layout.addWidget(self.plot)
        self.search.textChanged.connect(self._show)
        self.survey.changed.connect(self._show)
        self.cards.doubleClicked.connect(self._open)
        self.cards.activated.connect(self._open)
        self.cards.itemSelectionChanged.connect(self._take_selection)
        self.cards.dragged.connect(self._take_drop)
        self.plot.picked.connect(self._go_to)
        session.workspace.files_changed.connect(self._survey_again)

    def commands(self) -> dict[str, Callable[[], object]]:
        acts: dict[str, Callable[[], object]] = {
            "find": self.search.setFocus,
            "select_all": self.cards.selectAll,
        }
        acts |= {"undo": partial(self._turn, undo)} if self.history.last else {}
        acts |= {"redo": partial(self._turn, redo)} if self.history.next else {}
        chosen = self.cards.chosen
        if not chosen or folders.is_built_in(chosen[0].path):
            return acts
        workspace = self._session.workspace
        every = self.cards.levels
        first = every.index(chosen[0])
        duplicate = partial(level_edits.duplicating, workspace, every, chosen)
        acts |= {
            "move_to": partial(self._move_to, chosen),
            "duplicate": partial(self._change, "Duplicate", duplicate),
            "trash": partial(self._delete, chosen),
        }
        if any(one.grade and one.grade.moves for one in chosen):
            acts["set_par"] = partial(
                self._change, "Set par", partial(level_edits.setting_par, chosen)
            )
        if len(chosen) == 1:
            acts["rename"] = partial(self._rename, chosen[0])
        for name, place in (("earlier", first - 1), ("later", first + 1)):
            if 0 <= place <= len(every) - len(chosen):
                acts[name] = partial(self._move, chosen, place, None)
        return acts

    def showEvent(self, event: QShowEvent | None) -> None:
        document = self._session.document
        analysis = self._session.analysis
        folder = analysis.game.path.parent if analysis and analysis.game else None
        if folder != self._folder:
            self._folder = folder
            self.history = History()
        self.cards.pictures.clear()
        self._survey_again()
        self.cards.setFocus()
        paths = [one.path for one in self.cards.levels]
        if document and document.path in paths:
            self._go_to(paths.index(document.path))

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.survey.stop()

    def _survey_again(self) -> None:
        ruleset = self._folder and folders.document_in(self._folder, "ruleset")
        if ruleset and self.isVisible():
            try:
                self.survey.start(self._session.workspace.game(ruleset, Report()))
            except ContentError:
                self.summary.setText("The rules have a mistake, which must be fixed first.")

    def _show(self) -> None:
        levels = self.survey.levels
        words = self.search.text().casefold().split()
        places = [n for n, one in enumerate(levels) if not words or _fits(one, words)]
        self.cards.show_levels(levels, places)
        troubled = sum(
            bool(one.errors or one.warnings or badge_of(one)[1] == ERROR) for one in levels
        )
        summary = [counted(len(levels), "level"), f"{troubled} with problems"]
        if self.survey.is_running:
            summary.append(f"{sum(one.grade is not None for one in levels)} judged so far")
        self.summary.setText(", ".join(summary))
        self.plot.setVisible(bool(self.survey.game and is_puzzle(self.survey.game.rules)))
        self._take_selection()

    def _take_selection(self) -> None:
        self.plot.show_levels(self.cards.levels, self.cards.chosen)
        self.state_changed.emit()

    def _go_to(self, place: int) -> None:
        if place in self.cards.rows:
            self.cards.setCurrentRow(self.cards.rows.index(place))
            self.cards.choose({place})

    def _open(self, index: QModelIndex) -> None:
        if facts := self.cards.facts_at(index.row()):
            self.opened.emit(facts.path)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.is_changing = True
        try:
            yield
        finally:
            self.is_changing = False

    def _turn(self, way: Callable[[EditorSession, History], None]) -> None:
        with self._changing():
            way(self._session, self.history)

    def _change(self, words: str, make: Callable[[], Changes]) -> bool:
        with self._changing():
            return edit_project(self._session, words, make, self.history)

    def _move(self, chosen: list[LevelFacts], place: int, world: str | None) -> None:
        every = self.cards.levels
        self._change("Move", partial(level_edits.moving, every, chosen, place, world))

    def _take_drop(self, place: int, world: str) -> None:
        chosen = self.cards.chosen
        before = sum(one not in chosen for one in self.cards.levels[:place])
        self._move(chosen, before, world)

    def _move_to(self, chosen: list[LevelFacts]) -> None:
        if answer := ask_where_to(self, [one for one in self.cards.levels if one not in chosen]):
            self._move(_as_now(chosen, self.cards.levels), *answer)

    def _delete(self, chosen: list[LevelFacts]) -> None:
        paths = [one.path for one in chosen]
        if self._change("Delete", partial(level_edits.deleting, self._session.workspace, paths)):
            self._session.tell(f"Deleted {counted(len(chosen), 'level')}. Undo brings them back.")

    def _rename(self, facts: LevelFacts) -> None:
        if name := ask_for_a_name(self, facts.name):
            self._change("Rename", partial(level_edits.renaming, facts.path, name))


def ask_for_a_name(parent: QWidget, old: str) -> str:
    words = "The level's name. Its file is renamed too, and players keep their progress."
    name, is_given = QInputDialog.getText(parent, "Rename", words, text=old)
    return name if is_given else ""


def _as_now(chosen: list[LevelFacts], every: list[LevelFacts]) -> list[LevelFacts]:
    """The survey goes on behind a dialog."""
    paths = {one.path for one in chosen}
    return [one for one in every if one.path in paths]


def _fits(facts: LevelFacts, words: list[str]) -> bool:
    said = (
        facts.name,
        facts.path.name,
        facts.world,
        badge_of(facts)[0],
        *facts.errors,
        *facts.warnings,
    )
    text = " ".join(said).casefold()
    return all(word in text for word in words)
