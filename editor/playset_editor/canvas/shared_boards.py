"""Renames a territory in a board's own file, and in every level that is played on that board."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PyQt6.QtGui import QUndoCommand

from playset.boards.region_reading import read_hexes
from playset.boards.rows import picture_rows
from playset.documents import folders
from playset.documents.editing import EditRefused, with_names
from playset.documents.loading import kind_of, load_document
from playset.documents.problems import ContentError, Report, counted, quoted
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.engine.game import Game
from playset_editor.sheets.atlas import Atlas, AtlasSheet
from playset_editor.work.desk import Desk


def rename_everywhere(desk: Desk, game: Game, board: Path, old: str, new: str) -> None:
    """One step of the current document's history. Raises EditRefused, ContentError or OSError."""
    document = desk.document
    assert document
    renaming = _Renaming(desk, game, board, old, new)
    edits = renaming.edits(old, new)
    own = [source for source in edits if desk.workspace.find(source.path) is document]
    document.undo_stack.beginMacro("Rename")
    document.undo_stack.push(renaming)
    for source in own:
        document.change("Rename", source)
    document.undo_stack.endMacro()
    if others := len(edits) - len(own):
        desk.message_posted.emit(
            f"Renamed in {counted(others, 'other file')} too. Save All keeps them."
        )


class _Renaming(QUndoCommand):
    """Changes the other files. They have histories of their own, so undoing is one more edit."""

    def __init__(self, desk: Desk, game: Game, board: Path, old: str, new: str) -> None:
        super().__init__()
        self._desk = desk
        self._home = desk.document
        self._game = game
        self._board = board
        self._old = old
        self._new = new

    def redo(self) -> None:
        self._rename(self._old, self._new)

    def undo(self) -> None:
        self._rename(self._new, self._old)

    def edits(self, old: str, new: str) -> list[Source]:
        workspace = self._desk.workspace
        with workspace.reading():
            levels = list(_levels_on(self._board, self._game))
        before = [workspace.read(path) for path in (self._board, *levels)]
        after = [_in_board(before[0], old, new), *(_in_level(one, old, new) for one in before[1:])]
        return [now for was, now in zip(before, after, strict=True) if now.text != was.text]

    def _rename(self, old: str, new: str) -> None:
        try:
            for source in self.edits(old, new):
                document = self._desk.workspace.open(source.path)
                if document is not self._home:
                    document.change("Rename", source)
        except (EditRefused, ContentError, OSError):
            self._desk.message_posted.emit(
                f"{quoted(old)} could not be renamed in the other files."
            )


def _levels_on(board: Path, game: Game) -> Iterator[Path]:
    for path in game.level_files:
        with suppress(ContentError):
            level = load_document(path, "level", Report())
            layout = level if "map" in level or "board" in level else game.document
            node = layout["board"]
            file = folders.named_file(node) if node.text else node.place.source.path
            if os.path.realpath(file) == os.path.realpath(board) and file != path:
                yield path


def _in_board(source: Source, old: str, new: str) -> Source:
    is_alone = kind_of(source.path) == "board"
    board = parse(source) if is_alone else parse(source)["board"]
    rows = picture_rows(board["regions"], set())
    territories = read_hexes(rows, board["regions"])
    if old not in territories:
        return source
    if new in territories:
        raise EditRefused(f"There is already a territory called {quoted(new)}")
    written = [row.text for row in rows]
    size = (max(len(row.split()) for row in written), len(written))
    names = {cell: name for name, cells in territories.items() for cell in cells}
    bridges = tuple((one.items[0].text, one.items[1].text) for one in board["bridges"].items)
    atlas = Atlas(size, names, bridges)
    sheet = AtlasSheet(source, () if is_alone else ("board",), atlas, written)
    return sheet.with_atlas(atlas.renamed(old, new))


def _in_level(source: Source, old: str, new: str) -> Source:
    entries = parse(source)["setup"].entries
    spellings = (name for name in entries if unicodedata.normalize("NFC", name) == old)
    return with_names(source, ("setup",), dict.fromkeys(spellings, new))
