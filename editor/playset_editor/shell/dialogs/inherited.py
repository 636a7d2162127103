"""Shows the rules and the theme that a game inherits, and lets it override any entry."""

from functools import partial

from PyQt6 import QtWidgets
from PyQt6.QtCore import Qt
from PyQt6.QtGui import QFontDatabase

from playset.documents import folders
from playset.documents.reading import parse
from playset.documents.writing.text_edits import node_at
from playset.editing.project.overriding import Inherited, inherited_by, overriding
from playset.editing.project.theme_edits import ThemeEdits, attempt
from playset.editing.session import EditorSession
from playset.engine.game import Game
from playset_editor.appearance import label
from playset_editor.qt import is_accepted
from playset_editor.shell.file_commands import FileCommands

_KINDS = {"ruleset": "Rules", "theme": "Theme"}
_ENTRY = Qt.ItemDataRole.UserRole


class InheritedDialog(QtWidgets.QDialog):
    """It is accepted for the `chosen` entry to be overridden."""

    def __init__(self, parent: QtWidgets.QWidget, entries: list[Inherited]) -> None:
        super().__init__(parent)
        self.chosen: Inherited | None = None
        self.tree = QtWidgets.QTreeWidget()
        self.text = QtWidgets.QPlainTextEdit()
        self._origin = label("Choose an entry to read it.", "aside", wraps=True)
        buttons = QtWidgets.QDialogButtonBox(QtWidgets.QDialogButtonBox.StandardButton.Close)
        self._override = QtWidgets.QPushButton("Override")
        self._override.setToolTip("Copy it into this game, where it can be changed")
        self._override.setEnabled(False)
        buttons.addButton(self._override, buttons.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.text.setReadOnly(True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.tree.setHeaderHidden(True)
        self.tree.currentItemChanged.connect(self._show)
        self._fill(entries)
        layout = QtWidgets.QGridLayout(self)
        layout.addWidget(self.tree, 0, 0, 2, 1)
        layout.addWidget(self._origin, 0, 1)
        layout.addWidget(self.text, 1, 1)
        layout.addWidget(buttons, 2, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        self.setWindowTitle("Inherited")
        self.resize(900, 540)

    def _fill(self, entries: list[Inherited]) -> None:
        items: dict[tuple[object, ...], QtWidgets.QTreeWidgetItem] = {}
        for entry in entries:
            path = (_KINDS[entry.kind], *entry.keys)
            for depth in range(1, len(path) + 1):
                if path[:depth] not in items:
                    holder = items.get(path[: depth - 1], self.tree)
                    items[path[:depth]] = QtWidgets.QTreeWidgetItem(holder, [str(path[depth - 1])])
            items[path].setData(0, _ENTRY, entry)
        self.tree.expandAll()

    def _show(self, item: QtWidgets.QTreeWidgetItem | None) -> None:
        self.chosen = entry = item.data(0, _ENTRY) if item else None
        self._override.setEnabled(entry is not None)
        self.text.setPlainText(entry.text if entry else "")
        if entry:
            path = entry.node.place.source.path
            self._origin.setText(f"{path.parent.name}/{path.name}, line {entry.node.heading.line}")


def show_inherited(
    session: EditorSession, window: QtWidgets.QWidget, files: FileCommands, game: Game
) -> None:
    """An entry that is overridden is then shown in the game's own file."""
    edits = ThemeEdits(session, game)
    dialog = InheritedDialog(window, inherited_by(edits))
    if not (is_accepted(dialog) and (entry := dialog.chosen)):
        return
    if attempt(session, game, "Override", partial(overriding, edits, entry)):
        path = game.path if entry.kind == "ruleset" else folders.document_in(edits.folder, "theme")
        document = files.open(path) if path else None
        if document and (node := node_at(parse(document.source), entry.keys)):
            session.place_wanted.emit(node.heading)
