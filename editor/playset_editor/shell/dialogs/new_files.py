"""New games, levels and maps, and copies of the built-in games."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PyQt6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from playset import templates
from playset.documents import folders
from playset.documents.problems import ContentError, Report
from playset.documents.saving import save_atomically, save_together
from playset.documents.writing.text_edits import EditRefused, with_value
from playset.editing.session import EditorSession
from playset.engine.game import Game
from playset_editor.appearance import label
from playset_editor.qt import OkOrCancel, is_accepted
from playset_editor.shell.dialogs.questions import ask
from playset_editor.shell.file_commands import FileCommands

_EMPTY = ", with no levels"


class NameDialog(QDialog):
    """Asks for a name and a game. `judge` says what they will make, and whether they can."""

    def __init__(
        self,
        parent: QWidget,
        titles: tuple[str, str],
        games: dict[str, Game],
        suggest: Callable[[Game], str],
        judge: Callable[[str, Game], tuple[bool, str]],
    ) -> None:
        super().__init__(parent)
        self._games = list(games.values())
        self._suggest = suggest
        self._judge = judge
        self.name = QLineEdit()
        self.choice = QComboBox()
        self.note = label(style="aside", wraps=True)
        self.buttons = OkOrCancel(self)
        self.name.setMaxLength(60)
        self.choice.addItems(games)
        self.note.setMinimumSize(380, 4 * self.fontMetrics().height())
        layout = QFormLayout(self)
        layout.addRow("Name", self.name)
        layout.addRow(titles[1], self.choice)
        layout.addRow(self.note)
        layout.addRow(self.buttons)
        self.setWindowTitle(titles[0])
        self.name.textEdited.connect(self._review)
        self.choice.currentIndexChanged.connect(self._offer)
        self._offer()
        self.name.setFocus()

    def answer(self) -> tuple[str, Game] | None:
        return (
            (self.name.text().strip(), self._games[self.choice.currentIndex()])
            if is_accepted(self)
            else None
        )

    def _offer(self) -> None:
        if not self.name.isModified():
            self.name.setText(self._suggest(self._games[self.choice.currentIndex()]))
            self.name.selectAll()
        self._review()

    def _review(self) -> None:
        name = self.name.text().strip()
        verdict = (False, "A name needs a letter or a digit.")
        if folders.slug(name):
            verdict = self._judge(name, self._games[self.choice.currentIndex()])
        self.note.setText(verdict[1])
        self.buttons.ok.setEnabled(verdict[0])


class NewFileCommands:
    def __init__(self, session: EditorSession, window: QWidget, files: FileCommands) -> None:
        self._session = session
        self._window = window
        self._files = files

    def new_game(self) -> None:
        starts = {f"Template: {game.name}": game for game in self._games(templates.templates())}
        self._name_a_game("New game", starts | self._copies(self._games(folders.games())))

    def copy_game(self, ruleset: Path) -> None:
        """The file that was being looked at is opened in the copy."""
        if starts := self._copies(self._games({"": ruleset})):
            self._name_a_game("Your own copy", starts)

    def games_on_offer(self, *, of_regions: bool = False) -> dict[str, Game]:
        """By what to call them: the current game, then the designer's own, then the built-in."""
        current = {"": ruleset} if (ruleset := self._current_ruleset()) else {}
        known = sorted(self._games(folders.games()), key=_place_on_offer)
        choices: dict[str, Game] = {}
        for game in {game.path: game for game in (*self._games(current), *known)}.values():
            with self._session.workspace.reading():
                if not of_regions or templates.is_played_on_regions(game):
                    words = game.name + (" (built in)" if folders.is_built_in(game.path) else "")
                    choices[templates.unused(words, choices)] = game
        return choices

    def _current_ruleset(self) -> Path | None:
        """Even while the open file has a mistake, or after it has been closed."""
        session = self._session
        if session.analysis and session.analysis.game:
            return session.analysis.game.path
        home = folders.project_of(session.document.path) if session.document else None
        beside = folders.document_in(home, "ruleset") if home else None
        return beside or (session.subject.ruleset if session.subject else None)

    def own(self, game: Game) -> Game | None:
        """The game, or a new copy of it if it is built in. None if that could not be made."""
        if not folders.is_built_in(game.path):
            return game
        ruleset = self._copy(game, _own_name(game))
        return self._session.workspace.game(ruleset, Report()) if ruleset else None

    def new_level(self, *, of_regions: bool = False) -> None:
        noun = "map" if of_regions else "level"
        choices = self.games_on_offer(of_regions=of_regions)

        def suggest(game: Game) -> str:
            return f"{noun.title()} {len(folders.level_files(game.path.parent)) + 1}"

        def judge(name: str, game: Game) -> tuple[bool, str]:
            if folders.is_built_in(game.path):
                return (
                    True,
                    f"{game.name} is built in, so this goes into a copy of it called "
                    f"{_own_name(game)}, which the launcher will list.",
                )
            return True, f"It will be {templates.level_path(game.path.parent, name)}."

        if answer := NameDialog(
            self._window, (f"New {noun}", "Game"), choices, suggest, judge
        ).answer():
            self._make_level(*answer)

    def duplicate(self, path: Path) -> None:
        try:
            source = self._session.workspace.read(path)
            name = f"{folders.level_id(path).replace('-', ' ').title()} copy"
            with suppress(ContentError, EditRefused):
                source = with_value(with_value(source, ("name",), name), ("order",), None)
            copy = templates.level_path(folders.project_of(path), name).with_suffix(path.suffix)
            self._write(copy, source.encode())
        except ContentError as error:
            ask(self._window, f"{path.name} could not be copied: {error.problems[0].message}.")

    def _games(self, rulesets: dict[str, Path]) -> list[Game]:
        """Those that have no mistake, or had none when they were last saved."""
        found = []
        for path in rulesets.values():
            try:
                found.append(self._session.workspace.game(path, Report()))
            except ContentError:
                with suppress(ContentError):
                    found.append(Game(path, Report()))
        return found

    def _copies(self, games: list[Game]) -> dict[str, Game]:
        starts = {}
        for game in games:
            starts[f"A copy of {game.name}"] = game
            starts[f"{game.name}{_EMPTY}"] = game
        return starts

    def _name_a_game(self, title: str, starts: dict[str, Game]) -> None:
        def judge(name: str, game: Game) -> tuple[bool, str]:
            if folders.slug(name) in folders.games() or _folder_for(name).exists():
                return False, "There is already a game of that name."
            return (
                True,
                f"{game.about}\n\nThe launcher will list it. Its folder is {_folder_for(name)}.",
            )

        dialog = NameDialog(self._window, (title, "Start from"), starts, _own_name, judge)
        if answer := dialog.answer():
            name, game = answer
            is_empty = dialog.choice.currentText().endswith(_EMPTY)
            shown = None if is_empty else self._session.document
            ruleset = self._copy(game, name, is_empty)
            if not ruleset:
                return
            originals = [one for one in self._session.workspace.documents if one.is_built_in]
            path = self._files.way_into(ruleset)
            if shown in originals and shown and shown.path.is_relative_to(game.path.parent):
                path = ruleset.parent / shown.path.relative_to(game.path.parent)
            self._files.open(path)
            for original in originals:
                self._session.close(original)

    def _copy(self, game: Game, name: str, is_empty: bool = False) -> Path | None:
        try:
            if is_empty:
                save_together(templates.empty_variant(game, _folder_for(name), name))
                return _folder_for(name) / "ruleset.yaml"
            return templates.copy_game(game.path, _folder_for(name), name)
        except OSError as error:
            ask(self._window, f"{_folder_for(name)} could not be made: {error.strerror}.")
            return None

    def _make_level(self, name: str, chosen: Game) -> None:
        if not (game := self.own(chosen)):
            return
        with self._session.workspace.reading():
            text = templates.blank_level(game, name)
        path = templates.level_path(game.path.parent, name)
        self._write(path, (templates.schema_line(path, "level") + text).encode())

    def _write(self, path: Path, data: bytes) -> None:
        try:
            path.parent.mkdir(exist_ok=True)
            save_atomically(path, data)
        except OSError as error:
            ask(self._window, f"{path} could not be made: {error.strerror}.")
        else:
            self._files.open(path)


def _place_on_offer(game: Game) -> tuple[bool, bool]:
    return folders.is_built_in(game.path), not game.level_files


def _folder_for(name: str) -> Path:
    return folders.user_folder() / "games" / folders.slug(name)


def _own_name(game: Game) -> str:
    stem = f"My {game.name}" if folders.is_built_in(game.path) else f"{game.name} copy"
    names = (stem if number == 1 else f"{stem} {number}" for number in itertools.count(1))
    return next(name for name in names if not _folder_for(name).exists())
