"""The editor's window: a palette, the live picture, the level's form, and the commands."""

from collections.abc import Callable

from PyQt6.QtCore import QSize, Qt
from PyQt6.QtGui import QAction, QCloseEvent, QKeySequence, QUndoGroup
from PyQt6.QtWidgets import (
    QDockWidget,
    QMainWindow,
    QMenu,
    QMenuBar,
    QStatusBar,
    QToolBar,
    QToolButton,
)

from playset.documents.problems import ContentError
from playset.stage.board_view import BoardView
from playset.stage.sitting import Sitting
from playset.stage.stage import Exits
from playset.stage.staging import stage_of
from playset_editor import filing
from playset_editor.appearance import icon
from playset_editor.document import LevelDocument, game_with_maps
from playset_editor.drawing_board import DrawingBoard
from playset_editor.findings import Findings
from playset_editor.inspector import Inspector
from playset_editor.palette import Palette
from playset_editor.preview import Preview

_Key = QKeySequence.StandardKey
_PAINTING = "Drag to paint. The right button erases. Type a brush's character to pick it. F5 plays."
_REGIONS = "This kind of board is written in the file's text. Here it can be checked and played."
_PLAYING = "Playing. F5 or Esc returns to editing; the level is not changed."


class EditorWindow(QMainWindow):
    def __init__(self, document: LevelDocument) -> None:
        super().__init__()
        self.preview, self.brushes, self.status = Preview(), Palette(), QStatusBar()
        self.board: DrawingBoard | None = None
        self._playing = False
        self._undo_group = QUndoGroup(self)
        self.setCentralWidget(self.preview)
        self.setStatusBar(self.status)
        left, right = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
        self._docks = [
            self._dock(*dock) for dock in (("Brushes", left), ("Level", right), ("Check", right))
        ]
        self._docks[0].setWidget(self.brushes)
        self._add_commands()
        self.brushes.chosen.connect(self._set_brush)
        self.preview.failed.connect(self._show_failure)
        self.show_document(document)
        self.resize(1280, 720)
        self.resizeDocks(self._docks[:2], [200, 290], Qt.Orientation.Horizontal)
        self.resizeDocks(self._docks[1:], [300, 400], Qt.Orientation.Vertical)

    def show_document(self, document: LevelDocument) -> None:
        self.document, self.board = document, None
        self.inspector, self.findings = Inspector(document), Findings(document)
        for dock, panel in zip(self._docks[1:], (self.inspector, self.findings), strict=True):
            if old := dock.widget():
                old.deleteLater()
            dock.setWidget(panel)
        self._undo_group.addStack(document.undo_stack)
        self._undo_group.setActiveStack(document.undo_stack)
        document.changed.connect(self._edit)
        document.refused.connect(self.status.showMessage)
        document.undo_stack.cleanChanged.connect(self._retitle)
        self.brushes.empty()
        self._edit()
        self._retitle()
        self.preview.setFocus()

    def closeEvent(self, event: QCloseEvent | None) -> None:
        if event:
            event.setAccepted(filing.may_close(self, self.document))

    def _dock(self, title: str, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)
        self.addDockWidget(area, dock)
        return dock

    def _action(
        self, text: str, keys: _Key | str, act: Callable[[], object], picture: str = ""
    ) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        action.setToolTip(f"{action.iconText()} ({action.shortcut().toString()})")
        if picture:
            action.setIcon(icon(picture))
        return action

    def _add_commands(self) -> None:
        new = self._action("&New", _Key.New, self._new, "new")
        open_ = self._action("&Open…", _Key.Open, self._open, "open")
        save = self._action("&Save", _Key.Save, self._save, "save")
        save_as = self._action("Save &As…", "Ctrl+Shift+S", lambda: self._save(choose_name=True))
        leave = self._action("&Quit", "Ctrl+Q", self.close)
        undo = self._action("&Undo", _Key.Undo, self._undo_group.undo, "undo")
        redo = self._action("&Redo", "Ctrl+Shift+Z", self._undo_group.redo, "redo")
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        for action, possible in (
            (undo, self._undo_group.canUndoChanged),
            (redo, self._undo_group.canRedoChanged),
        ):
            action.setEnabled(False)
            possible.connect(action.setEnabled)
        self.play_action = self._action("&Play", "F5", self._toggle_play)

        menus, tools = QMenuBar(self), QToolBar("Tools", self)
        listed = {
            "&File": [new, open_, save, save_as, leave],
            "&Edit": [undo, redo],
            "&Level": [self.play_action],
        }
        for title, actions in listed.items():
            menu = QMenu(title, menus)
            menu.addActions(actions)
            menus.addMenu(menu)
        self.setMenuBar(menus)
        tools.setMovable(False)
        tools.setIconSize(QSize(18, 18))
        tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for group in ([new, open_, save], [undo, redo]):
            tools.addActions(group)
            tools.addSeparator()
        play = QToolButton()
        play.setObjectName("play")
        play.setDefaultAction(self.play_action)
        play.setToolButtonStyle(tools.toolButtonStyle())
        tools.addWidget(play)
        self.addToolBar(tools)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _edit(self) -> None:
        """Shows the document as it now is, leaving play if need be."""
        document = self.document
        game, level, theme = document.game, document.level, document.theme
        self._set_mode(playing=False)
        if not (game and level and theme):
            self.preview.host(None, "This level cannot be shown. The Check panel says why.")
            return
        if game.rules.dynamics:
            self.preview.host(None, "An arena is written in the file's text. Press Play to try it.")
            return
        view = BoardView(game.rules, level, theme)
        self.board = self.board or DrawingBoard(document, game, view, self.brushes.choose)
        self.board.view = view
        if not self.brushes.symbols:
            self.brushes.fill(game, level, theme)
        self.preview.host(self.board)

    def _toggle_play(self) -> None:
        document = self.document
        if self._playing:
            self._edit()
        elif document.game and document.level and document.theme:
            stage = stage_of(
                Sitting(document.game, document.level), document.theme, Exits(self._edit)
            )
            self.preview.host(stage)
            self.preview.setFocus()
            self._set_mode(playing=True)

    def _set_mode(self, playing: bool) -> None:
        self._playing = playing
        self.play_action.setText("&Edit" if playing else "&Play")
        self.play_action.setIcon(icon("edit" if playing else "play", "#26200c"))
        self.play_action.setEnabled(self.document.start is not None)
        is_grid = self.document.grid or not self.document.level
        self.status.showMessage(_PLAYING if playing else _PAINTING if is_grid else _REGIONS)

    def _set_brush(self, symbol: str) -> None:
        if self._playing:
            self._edit()
        if self.board:
            self.board.brush, self.board.changed = symbol, True

    def _show_failure(self, error: ContentError) -> None:
        if self._playing:
            self._edit()
        self.findings.list_problems(error.problems)

    def _retitle(self) -> None:
        name = self.document.path.name if self.document.path else "New level"
        self.setWindowTitle(f"{name}[*] - Playset editor")
        self.setWindowModified(not self.document.undo_stack.isClean())

    def _commit_typing(self) -> None:
        """A number is taken when its field is left, which a shortcut does not do."""
        self.preview.setFocus()

    def _new(self) -> None:
        if filing.may_close(self, self.document):
            self.show_document(LevelDocument.blank(self.document.game or game_with_maps()))

    def _open(self) -> None:
        if filing.may_close(self, self.document) and (
            chosen := filing.choose_and_open(self, self.document)
        ):
            self.show_document(chosen)

    def _save(self, choose_name: bool = False) -> None:
        self._commit_typing()
        if filing.save(self, self.document, choose_name=choose_name):
            self._retitle()
            self.status.showMessage(f"Saved {self.document.path}")
