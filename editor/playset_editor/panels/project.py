"""The files of the current document's game. Levels are dragged into order."""

import os
from pathlib import Path

from PyQt6 import QtGui
from PyQt6.QtCore import QPoint, QSignalBlocker, QSize, Qt
from PyQt6.QtWidgets import QTreeWidget, QTreeWidgetItem

from playset.documents import folders
from playset.documents.folders import is_built_in
from playset.editing.document import Document
from playset.editing.session import EditorSession
from playset.translation.words import label_of
from playset_editor import appearance
from playset_editor.appearance import picture_icon, tip
from playset_editor.canvas.ink import HIGHLIGHT
from playset_editor.panels import thumbnails
from playset_editor.qt import signal, timer

_PATH = Qt.ItemDataRole.UserRole
_Flag = Qt.ItemFlag
_REST_MILLISECONDS = 500
_NEXT_MILLISECONDS = 15


class ProjectTree(QTreeWidget):
    """Only the levels in sight are read, one at a time, so a large project opens at once."""

    chosen = signal(Path)
    reordered = signal(list, Path)

    def __init__(self, session: EditorSession) -> None:
        super().__init__()
        self._session = session
        self.folder: Path | None = None
        self.levels: list[Path] = []
        self.items_by_path: dict[Path, QTreeWidgetItem] = {}
        self._listing: object = None
        self._gap: int | None = None
        self.setDropIndicatorShown(False)
        self._pictured: set[Path] = set()
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setItemsExpandable(False)
        self.setIconSize(QSize(*thumbnails.SIZE))
        self.setWordWrap(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setDragDropMode(self.DragDropMode.InternalMove)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setAccessibleName("Project")
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)
        self._timer = timer(self, self._picture_one)
        session.switched.connect(self.refresh)
        session.workspace.documents_changed.connect(self.refresh)
        session.workspace.files_changed.connect(self._forget_pictures)
        session.workspace.edited.connect(self._forget_picture)
        if bar := self.verticalScrollBar():
            bar.valueChanged.connect(lambda: self._timer.start(_NEXT_MILLISECONDS))

    def path_of(self, item: QTreeWidgetItem | None) -> Path | None:
        text = item.data(0, _PATH) if item else None
        return Path(text) if text else None

    def refresh(self) -> None:
        document = self._session.document
        workspace = self._session.workspace
        if document is None:
            return
        folder = self.folder = folders.project_of(document.path)
        self.levels = folders.level_files(folder)
        rules = folders.document_in(folder, "ruleset")
        theme = folders.document_in(folder, "theme") or (rules and folder / "theme.yaml")
        boards = sorted(filter(folders.is_document, (folder / "boards").glob("*")))
        known = {rules, theme, *self.levels, *boards}
        others = [one.path for one in workspace.documents if one.path not in known]
        others = [path for path in others if folders.project_of(path) == folder]
        for path in (folder / "levels", folder / "boards"):
            workspace.watch.add(path)
        if self._listing != (listing := (rules, theme, self.levels, boards, others)):
            # A drag that is under way was aimed between other rows.
            self._listing = listing
            self._gap = None
            self._build(rules, theme, boards, others)
        if item := self.items_by_path.get(document.path):
            with QSignalBlocker(self):
                self.setCurrentItem(item)
        self._timer.start(_NEXT_MILLISECONDS)

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Qt would carry the whole row, which hides where it is to go."""
        item = self.currentItem()
        drag = QtGui.QDrag(self)
        if item and (moved := self.path_of(item)):
            drag.setMimeData(self.mimeData([item]))
            drag.setPixmap(item.icon(0).pixmap(self.iconSize()))
            drag.setHotSpot(QPoint(-14, -14))
            is_dropped = drag.exec(Qt.DropAction.MoveAction) == Qt.DropAction.MoveAction
            place = self._gap
            self._gap = None
            if is_dropped and place is not None and moved in self.levels:
                before = self.levels[:place]
                after = self.levels[place:]
                self.reordered.emit(
                    [*_without(before, moved), moved, *_without(after, moved)], moved
                )
            self.dragLeaveEvent(QtGui.QDragLeaveEvent())

    def dragMoveEvent(self, event: QtGui.QDragMoveEvent | None) -> None:
        super().dragMoveEvent(event)
        if event and event.source() is self and self.levels:
            y = event.position().y()
            rows = (self.visualItemRect(self.items_by_path[path]) for path in self.levels)
            self._gap = sum(row.center().y() < y for row in rows)
            event.accept()

    def dropEvent(self, event: QtGui.QDropEvent | None) -> None:
        """Nothing moves here: the level's file is changed, and the tree is listed again."""
        if event:
            event.setDropAction(Qt.DropAction.MoveAction)
            event.accept()

    def paintEvent(self, event: QtGui.QPaintEvent | None) -> None:
        super().paintEvent(event)
        if self._gap is not None:
            row = self.visualItemRect(self.items_by_path[self.levels[max(self._gap - 1, 0)]])
            y = row.bottom() if self._gap else row.top()
            with QtGui.QPainter(self.viewport()) as painter:
                painter.fillRect(0, y - 1, row.width(), 3, HIGHLIGHT)

    def _build(
        self, rules: Path | None, theme: Path | None, boards: list[Path], others: list[Path]
    ) -> None:
        assert self.folder
        self.clear()
        self.items_by_path = {}
        self._pictured = set()
        if root := self.invisibleRootItem():
            root.setFlags(_Flag.ItemIsEnabled)
        game = self._heading(self.folder.name)
        game.setToolTip(0, tip(str(self.folder)))
        for path, words, picture in (
            (rules, "Rules", "script-text-outline"),
            (theme, "Theme", "palette-outline"),
        ):
            if path:
                self._entry(game, path, words, picture)
        for path in others:
            self._entry(game, path, path.name, "file-outline")
        for words, paths in (("Levels", self.levels), ("Boards", boards)):
            parent = self._heading(words) if paths else game
            for path in paths:
                item = self._entry(
                    parent,
                    path,
                    label_of(folders.unnumbered(path)).replace("-", " "),
                    "map-outline",
                )
                if words == "Levels":
                    item.setSizeHint(0, QSize(0, thumbnails.SIZE[1] + 6))
                if words == "Levels" and not is_built_in(path):
                    item.setFlags(item.flags() | _Flag.ItemIsDragEnabled)
                    parent.setFlags(_Flag.ItemIsEnabled | _Flag.ItemIsDropEnabled)
        self.expandAll()

    def _heading(self, words: str) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [words])
        item.setFlags(_Flag.ItemIsEnabled)
        item.setForeground(0, QtGui.QBrush(QtGui.QColor(appearance.GREY)))
        return item

    def _entry(
        self, parent: QTreeWidgetItem, path: Path, words: str, picture: str
    ) -> QTreeWidgetItem:
        item = self.items_by_path[path] = QTreeWidgetItem(parent, [words])
        item.setData(0, _PATH, os.fspath(path))
        item.setFlags(_Flag.ItemIsEnabled | _Flag.ItemIsSelectable)
        item.setIcon(0, appearance.small_icon(picture))
        item.setToolTip(0, tip(path.name))
        return item

    def _choose(self, item: QTreeWidgetItem) -> None:
        if path := self.path_of(item):
            self.chosen.emit(path)

    def _forget_pictures(self) -> None:
        self._pictured.clear()
        self.refresh()

    def _forget_picture(self, document: Document) -> None:
        self._pictured -= {document.path} if document.kind == "level" else self._pictured
        self._timer.start(_REST_MILLISECONDS)

    def _picture_one(self) -> None:
        if QtGui.QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._timer.start(_REST_MILLISECONDS)
            return
        item = self.itemAt(1, 1)
        levels = set(self.levels)
        while item and self.visualItemRect(item).top() < self.height():
            if (path := self.path_of(item)) in levels and path and path not in self._pictured:
                self._pictured.add(path)
                found = thumbnails.thumbnail_of(path, self._session.workspace)
                item.setText(0, found.name or item.text(0))
                item.setData(
                    0,
                    Qt.ItemDataRole.ForegroundRole,
                    QtGui.QBrush(QtGui.QColor(appearance.ERROR)) if found.has_errors else None,
                )
                if found.picture:
                    item.setIcon(0, picture_icon(QtGui.QPixmap.fromImage(found.picture)))
                self._timer.start(_NEXT_MILLISECONDS)
                return
            item = self.itemBelow(item)


def _without(paths: list[Path], path: Path) -> list[Path]:
    return [one for one in paths if one != path]
