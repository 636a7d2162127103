"""Importing and exporting, with the dialogs that ask what the command line takes as options."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PyQt6 import QtWidgets

from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.problems import ContentError, Problem, Report, counted, sentence
from playset.documents.reading import read_file
from playset.documents.source import Source
from playset.editing.document import RAW_ENCODING
from playset.editing.session import EditorSession
from playset.engine.game import Game
from playset.engine.targets import locate
from playset.exchange import importing
from playset.exchange.drafts import CannotExport, LevelDraft
from playset.exchange.exporting import export
from playset.exchange.markup import read_foreign
from playset.translation.words import label_of
from playset_editor.appearance import label
from playset_editor.panels.forms import fields
from playset_editor.panels.forms.form import scrolling
from playset_editor.qt import OkOrCancel, chosen_path, is_accepted
from playset_editor.shell.dialogs.new_files import NewFileCommands
from playset_editor.shell.dialogs.questions import ask
from playset_editor.shell.dialogs.waiting import wait_for
from playset_editor.shell.file_commands import FileCommands

_IMPORTS = "Maps, collections and games (*.tmx *.tmj *.json *.txt *.xsb *.sok *.slc *.zip)"
_OF_A_LEVEL = {
    "Tiled map (*.tmx)": "tmx",
    "Tiled map as JSON (*.tmj)": "tmj",
    "Text (*.sok)": "sok",
}
_OF_A_GAME = {"The game, packed (*.zip)": "zip", "Its levels, as text (*.sok)": "sok"}
_ENCODINGS = {
    "Western (Windows-1252)": "cp1252",
    "Central European (Windows-1250)": "cp1250",
    "Cyrillic (Windows-1251)": "cp1251",
    "Cyrillic (KOI8-R)": "koi8-r",
    "Greek (Windows-1253)": "cp1253",
    "Turkish (Windows-1254)": "cp1254",
    "Japanese (Shift JIS)": "cp932",
    "Chinese, simplified (GB 18030)": "gb18030",
    "Chinese, traditional (Big5)": "cp950",
    "Korean (Windows-949)": "cp949",
}
_TILES_ASKED = 60


class ImportDialog(QtWidgets.QDialog):
    """Shows what the file would give in the chosen game, and asks what unknown tiles stand for."""

    def __init__(self, parent: QtWidgets.QWidget, source: Source, games: dict[str, Game]) -> None:
        super().__init__(parent)
        self._source = source
        self._games = list(games.values())
        self._mapping: dict[str, str] = {}
        self.drafts: list[LevelDraft] = []
        self.tiles: dict[str, QtWidgets.QWidget] = {}
        self.choice = QtWidgets.QComboBox()
        self.note = label(wraps=True)
        self.problems = QtWidgets.QListWidget()
        self.choice.addItems(games)
        self.problems.setWordWrap(True)
        self._asking = scrolling(QtWidgets.QWidget())
        self.buttons = OkOrCancel(self)
        layout = QtWidgets.QVBoxLayout(self)
        top = QtWidgets.QFormLayout()
        top.addRow("Game", self.choice)
        self.encoding = QtWidgets.QComboBox()
        if source.is_encoding_assumed:
            self.encoding.addItems(_ENCODINGS)
            self.encoding.textActivated.connect(self._decode_as)
            top.addRow("Encoding", self.encoding)
        layout.addLayout(top)
        for widget, stretch in ((self.note, 0), (self._asking, 3), (self.problems, 1)):
            layout.addWidget(widget, stretch)
        layout.addWidget(self.buttons)
        self.setWindowTitle("Import")
        self.resize(480, 440)
        self.choice.setCurrentIndex(
            next((n for n, one in enumerate(self._games) if self._fits(one)), 0)
        )
        self.choice.currentIndexChanged.connect(self._begin)
        self._begin()

    @property
    def game(self) -> Game:
        return self._games[self.choice.currentIndex()]

    def _decode_as(self, words: str) -> None:
        try:
            self._source = read_file(self._source.path, _ENCODINGS[words])
        except ContentError as error:
            self.drafts = []
            self.note.setText(f"{sentence(error.problems[0].message)}.")
            self._allow(False)
        else:
            self._begin()

    def _allow(self, can_import: bool) -> None:
        self.buttons.ok.setEnabled(can_import)

    def _fits(self, game: Game) -> bool:
        try:
            found = importing.drafts_in(self._source, game, {}, Report())
        except ContentError:
            return False
        return len(game.rules.legend) > 1 or "board" in found[0].values

    def _begin(self) -> None:
        self._mapping = {}
        sheet = QtWidgets.QWidget()
        self._read()
        form = QtWidgets.QFormLayout(sheet)
        self.tiles = {}
        phrases = {
            found.phrase(self.game.rules.names): one
            for one, found in self.game.rules.legend.items()
        }
        options = fields.Dropdown(
            tuple((label_of(words) or "Open", one, "") for words, one in phrases.items())
        )
        for name, count in (
            list(self.drafts[0].unmapped.items())[:_TILES_ASKED] if self.drafts else ()
        ):
            self.tiles[name] = options.build(partial(self._map, name))[0]
            form.addRow(label(f"{name} ({counted(count, 'cell')})"), self.tiles[name])
        self._asking.setWidget(sheet)
        self._asking.setVisible(bool(self.tiles))

    def _map(self, tile: str, symbol: str) -> None:
        self._mapping[tile] = symbol
        self._read()

    def _read(self) -> None:
        report = Report()
        self.drafts = []
        with report.catching():
            self.drafts = importing.drafts_in(
                self._source, self.game, self._mapping, report, decorates=True
            )
        words = f"{counted(len(self.drafts), 'level')} will be added"
        words += " to a copy of this game." if folders.is_built_in(self.game.path) else "."
        if unmapped := len(self.drafts[0].unmapped) if self.drafts else 0:
            words += f" {counted(unmapped, 'tile')} with no meaning will be left open."
        self.note.setText(words if self.drafts else "It cannot be imported into this game.")
        told = [one for one in report.problems if one.cause is not Cause.UNMAPPED_TILE]
        self.problems.clear()
        self.problems.addItems(map(_in_words, told))
        self.problems.setVisible(bool(told))
        self._allow(bool(self.drafts))


class ImportExportCommands:
    def __init__(
        self,
        session: EditorSession,
        window: QtWidgets.QWidget,
        files: FileCommands,
        creating: NewFileCommands,
    ) -> None:
        self._session = session
        self._window = window
        self._files = files
        self._creating = creating

    def choose_and_import(self) -> None:
        name, _ = QtWidgets.QFileDialog.getOpenFileName(
            self._window, "Import", str(self._files.folder), _IMPORTS
        )
        try:
            if name.lower().endswith(".zip"):
                ruleset = importing.unpack_into(locate(name), folders.user_folder() / "games")
                self._files.open(self._files.way_into(ruleset))
            elif name:
                self._import_levels(_first_reading(Path(name)))
        except (ContentError, OSError) as error:
            self._apologise(f"{Path(name).name} could not be imported", error)

    def export(self, *, whole: bool) -> None:
        """What is exported is what is saved, so unsaved work is offered a save first."""
        analysis = self._session.analysis
        kinds = _OF_A_GAME if whole else _OF_A_LEVEL
        assert analysis and analysis.game
        if not self._files.has_saved_for("exported"):
            return
        level = None if whole else analysis.document.path
        stem = folders.level_id(level) if level else analysis.game.id
        dialog = QtWidgets.QFileDialog(
            self._window, "Export", str(Path.home() / stem), ";;".join(kinds)
        )
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(kinds[chosen]))
        path = chosen_path(dialog)
        try:
            if path:
                self._export_to(path, analysis.game, level)
        except (CannotExport, ContentError, OSError) as error:
            self._apologise("It could not be exported", error)

    def _export_to(self, path: Path, game: Game, level: Path | None) -> None:
        report = Report()
        work = partial(export, game, level, path, report)
        files = wait_for(work, self._window, "Checking and exporting\u2026")
        words = f"Exported {' and '.join(one.name for one in files)}"
        self._session.tell(f"{words}.")
        if report.problems:
            details = "\n".join(map(str, report.problems))
            ask(self._window, f"{words}, with {counted(len(report), 'warning')}.", details=details)

    def _import_levels(self, source: Source) -> None:
        dialog = ImportDialog(self._window, source, self._creating.games_on_offer())
        if is_accepted(dialog) and (game := self._creating.own(dialog.game)):
            sources = importing.sources_for(dialog.drafts, game, game.path.parent)
            importing.write(sources, dialog.drafts, game)
            self._files.open(sources[0].path)
            self._session.tell(f"Imported {counted(len(sources), 'level')}.")

    def _apologise(self, words: str, error: Exception) -> None:
        if isinstance(error, ContentError):
            first = error.problems[0]
            ask(
                self._window,
                f"{words}.\n\n{Path(first.file).name}: {_in_words(first)}",
                details=str(error),
            )
        else:
            ask(
                self._window, f"{words}: {error.strerror if isinstance(error, OSError) else error}."
            )


def _first_reading(path: Path) -> Source:
    """A file that Windows-1252 cannot read either still gets as far as the choice of encoding."""
    try:
        return read_foreign(path)
    except ContentError as error:
        if error.problems[0].cause is not Cause.ENCODING:
            raise
        return replace(read_file(path, RAW_ENCODING), is_encoding_assumed=True)


def _in_words(problem: Problem) -> str:
    return f"Line {problem.line}: {problem.message}. {sentence(problem.suggestion)}"
