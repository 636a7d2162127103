"""The level being edited. Its text is the only truth; everything else is read from it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PyQt6.QtCore import QObject, pyqtSignal
from PyQt6.QtGui import QUndoCommand, QUndoStack

from playset.boards.rows import read_rows
from playset.boards.square import SquareBoard
from playset.documents import folders
from playset.documents.editing import EditRefused, with_rows, with_value
from playset.documents.loading import kind_of, read_document
from playset.documents.nodes import Scalar
from playset.documents.problems import Problem, Report
from playset.documents.reading import read_source
from playset.documents.saving import save_atomically
from playset.documents.source import Source
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.engine.targets import locate, ruleset_of
from playset.language.legend import Contents
from playset.stage.theme import Theme, load_theme

_NEW_SIZE = (10, 6)


class ChangedOnDisk(Exception):
    """Something else has written the file since it was opened or last saved."""


class LevelDocument(QObject):
    """`level` is None while the text cannot be read, and `start` while it cannot be played."""

    changed = pyqtSignal(arguments=[])
    refused = pyqtSignal(str, arguments=["reason"])

    def __init__(self, source: Source, path: Path | None, game: Game | None = None) -> None:
        """`path` is None for a level that has no file of its own yet."""
        super().__init__()
        self.path = path
        self.undo_stack = QUndoStack(self)
        self.game = game
        self.theme: Theme | None = None
        self._on_disk = source.encode() if path and path.exists() else None
        self.show(source)

    @classmethod
    def open(cls, target: str | Path) -> "LevelDocument":
        """A level file, a new one, or a game's first level. A built-in game gives a copy."""
        new = Path(target).absolute()
        if folders.is_document(new) and not new.exists():
            beside = folders.document_in(folders.project_of(new), "ruleset")
            return cls.blank(Game(beside, Report()) if beside else game_with_maps(), new)
        path = locate(target)
        kind = kind_of(path)
        if kind == "level":
            return cls(read_source(path), path)
        game = Game(locate(path.parent) if kind != "ruleset" else path, Report())
        if not game.level_files:
            return cls.blank(game)
        first = game.level_files[0]
        is_built_in = first.is_relative_to(folders.data_folder("content"))
        return cls(read_source(first), None if is_built_in else first, game)

    @classmethod
    def blank(cls, game: Game, path: Path | None = None) -> "LevelDocument":
        source = Source(path or game.path.parent / "levels" / "untitled.yaml", "format: 1\n")
        source = with_value(with_value(source, ("game",), game.id), ("name",), "Untitled")
        if not game.has_board:
            width, height = _NEW_SIZE
            source = with_rows(source, "map", [open_symbol(game) * width] * height)
        return cls(source, path, game)

    @property
    def grid(self) -> SquareBoard | None:
        """The level's board, if it is of the kind that can be painted."""
        board = self.level.board if self.level else None
        return board if isinstance(board, SquareBoard) else None

    @property
    def rows(self) -> list[str]:
        """The map as written, top row first, or an open one if the level has only a board."""
        if not (self.game and self.level and self.grid):
            return []
        if self.level.map:
            return [row.text for row in read_rows(self.level.map, set(), Report())]
        return [open_symbol(self.game) * self.grid.width] * self.grid.height

    def show(self, source: Source) -> None:
        """Makes this the current text. Only undo commands call it."""
        self.source, report = source, Report()
        self.level: Level | None = None
        self.start: Match | None = None
        with report.catching():
            document = read_document(source, "level", report)
            game = self.game = self.game or Game(ruleset_of(document, report), report)
            self.theme = self.theme or load_theme(game, report)
            self.level = game.read_level(document, report)
            check_requirements(self.level, game.rules, report)
            self.start = None if report.errors else new_match(game.rules, self.level)
        self.problems: list[Problem] = report.problems
        self.changed.emit()

    def paint(self, sites: Iterable[int], symbol: str, stroke: object) -> None:
        """Calls that share a `stroke` are undone together."""
        if self.game and self.grid:
            before, blank = self.rows, open_symbol(self.game)
            rows = before[:]
            for column, row in map(self.grid.cell, sites):
                text = rows[-1 - row].ljust(column + 1, blank)
                rows[-1 - row] = (text[:column] + symbol + text[column + 1 :]).rstrip()
            if rows != before:
                self._edit("Paint", lambda: with_rows(self.source, "map", rows), stroke)

    def resize(self, width: int, height: int) -> None:
        """Columns come and go on the right, and rows at the top, so the ground stays put."""
        if self.game and self.grid:
            blank, kept = open_symbol(self.game), ([""] * height + self.rows)[-height:]
            rows = [row.ljust(width, blank)[:width] for row in kept]

            def resized() -> Source:
                # A map gives its own size, which a 'board' beside it could only contradict.
                return with_rows(with_value(self.source, ("board",), None), "map", rows)

            self._edit("Resize", resized, None)

    def set_value(self, keys: tuple[str, ...], value: Scalar) -> None:
        """Changes to one value in a row are undone together."""
        self._edit(f"Change {keys[-1]}", lambda: with_value(self.source, keys, value), keys)

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Raises OSError or ChangedOnDisk, leaving the file and the unsaved work as they were."""
        written_elsewhere = (
            path == self.path and path.exists() and path.read_bytes() != self._on_disk
        )
        if written_elsewhere and not overwrite:
            raise ChangedOnDisk
        data = self.source.encode()
        path.parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path, data)
        self.path, self._on_disk = path, data
        self.undo_stack.setClean()

    def _edit(self, label: str, edited: Callable[[], Source], group: object) -> None:
        try:
            source = edited()
        except EditRefused as error:
            self.refused.emit(str(error))
            return
        if source.text != self.source.text:
            self.undo_stack.push(_ChangeText(label, self, source, group))


class _ChangeText(QUndoCommand):
    def __init__(self, label: str, document: LevelDocument, after: Source, group: object) -> None:
        super().__init__(label)
        self.document, self.group = document, group
        self.before, self.after = document.source, after

    def redo(self) -> None:
        self.document.show(self.after)

    def undo(self) -> None:
        self.document.show(self.before)

    def id(self) -> int:
        return -1 if self.group is None else 0

    def mergeWith(self, other: QUndoCommand | None) -> bool:
        if not isinstance(other, _ChangeText) or other.group != self.group:
            return False
        self.after = other.after
        return True


def open_symbol(game: Game) -> str:
    legend = game.rules.legend
    return next((symbol for symbol, found in legend.items() if found == Contents()), " ")


def game_with_maps() -> Game:
    """The first built-in game that has a legend to draw with."""
    games = (
        Game(path, Report()) for path in folders.games_in(folders.data_folder("content")).values()
    )
    return next(game for game in games if len(game.rules.legend) > 1)
