"""The editor's window. It joins the parts, and keeps its menus, title and notices up to date."""

import sys
import traceback
from functools import partial
from pathlib import Path
from types import TracebackType

from PyQt6 import QtWidgets
from PyQt6.QtCore import QPoint, QSize, Qt, QTimer
from PyQt6.QtGui import QCloseEvent, QCursor

from playset.documents import folders
from playset.documents.folders import is_built_in
from playset.documents.source import Place
from playset.editing.session import EditorSession
from playset_editor import appearance
from playset_editor.appearance import icon, literal
from playset_editor.canvas.game_preview import SHAPES
from playset_editor.qt import application
from playset_editor.shell.commands import Acts, Commands
from playset_editor.shell.dialogs.new_files import NewFileCommands
from playset_editor.shell.dialogs.publishing import PublishCommands
from playset_editor.shell.dialogs.questions import CANCEL, ask
from playset_editor.shell.file_commands import FileCommands
from playset_editor.shell.level_board import LevelBoard
from playset_editor.shell.menus import make_menus, make_toolbar
from playset_editor.shell.preferences import Preferences
from playset_editor.shell.qt_host import QtHost
from playset_editor.shell.status import Status
from playset_editor.shell.welcome import Welcome
from playset_editor.shell.workbench import Workbench

_SIZE = QSize(1366, 768)
_TITLE_BAR = 40
_ON_THE_BOARD = (
    "Double-click a level to open it, or drag it to move it. Ctrl or Shift selects several."
)
_ALWAYS = ("recent", "panels", "dark", "sound")
_TEXT_MENU = (
    "undo",
    "redo",
    "cut",
    "copy",
    "paste",
    "select_all",
    "find",
    "replace",
    "definition",
    "manual",
)


class EditorWindow(QtWidgets.QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        preferences = self.preferences = Preferences()
        is_dark = preferences.flag("dark", True)
        appearance.dress(is_dark)
        session = self.session = EditorSession(QtHost(self))
        bench = self.bench = Workbench(session, preferences)
        self.files = FileCommands(session, self, preferences)
        self.creating = NewFileCommands(session, self, self.files)
        self.publishing = PublishCommands(self.session, self, self.files, self.preferences)
        menus, self.acts = make_menus(self)
        self.board = LevelBoard(session, self.acts)
        self.commands = Commands(
            session, self, bench, self.files, self.creating, self.publishing, self.board
        )
        firsts = [self.acts[name] for name in ("new_level", "new_map", "new_game", "open")]
        self.welcome = Welcome(firsts, preferences)
        self.shapes = QtWidgets.QComboBox()
        self._pages = QtWidgets.QStackedWidget()
        self.status = Status(bench.canvas_controller)
        self._toolbar = make_toolbar(self.acts, self.shapes)
        self.shapes.addItems(SHAPES)
        self.shapes.setToolTip("The shape of the screen that the game is played on")
        self.shapes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for page in (self.welcome, bench, self.board):
            self._pages.addWidget(page)
        self.setMenuBar(menus)
        self.addToolBar(self._toolbar)
        self.setCentralWidget(self._pages)
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setWindowIcon(icon("gamepad-variant", "#ffc83d"))
        self._connect()
        self.acts["dark"].setChecked(is_dark)
        self.acts["sound"].setChecked(preferences.flag("sound", True))
        self._set_sound(self.acts["sound"].isChecked())
        self.resize(_SIZE)
        self._refresh()

    def appear(self) -> None:
        """Where it last was, or filling a screen that is too small for its usual size."""
        screen = self.screen()
        room = screen.availableSize() if screen else _SIZE
        is_cramped = room.width() < _SIZE.width() or room.height() < _SIZE.height() + _TITLE_BAR
        if not self.restoreGeometry(self.preferences.layout("window")) and is_cramped:
            self.resize(_SIZE.boundedTo(room))
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def closeEvent(self, event: QCloseEvent | None) -> None:
        assert event
        self._commit_typing()
        event.setAccepted(self.files.may_let_go(self.session.workspace.documents))
        if event.isAccepted():
            self.preferences.keep("window", self.saveGeometry())
            self.bench.remember()
            self.preferences.flush()
            self.hide()
            self.session.show(None)
            for document in self.session.workspace.documents[::-1]:
                self.session.close(document)
            self.bench.canvas_controller.sound.tick(None, 0)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`. Without one, PyQt ends the process, and unsaved work with it."""
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        self.files.journal.write()
        text = f"Something went wrong ({kind.__name__}). Your work is still here."
        post = self.bench.notices.post
        acts: Acts = {
            "Details": partial(ask, self, text, details=details),
            "Close": partial(post, "error", ""),
        }
        # Later, since this may have been called in the middle of painting.
        QTimer.singleShot(0, lambda: post("error", text, {**acts}))
        self.session.tell(text)

    def _connect(self) -> None:
        session = self.session
        bench = self.bench
        acts = self.acts
        for name in acts.keys() - {*_ALWAYS, "levels"}:
            acts[name].triggered.connect(partial(self._run, name))
        acts["levels"].triggered.connect(self._show_board)
        acts["dark"].triggered.connect(self._set_dark)
        acts["sound"].triggered.connect(self._set_sound)
        recent = QtWidgets.QMenu(self)
        panels = QtWidgets.QMenu(self)
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        panels.addActions(filter(None, (dock.toggleViewAction() for dock in bench.docks.values())))
        acts["recent"].setMenu(recent)
        acts["panels"].setMenu(panels)
        self.shapes.textActivated.connect(bench.canvas_controller.set_shape)
        self.welcome.file_chosen.connect(self.files.open)
        self.welcome.game_chosen.connect(self._open_game)
        bench.tabs.closing.connect(self.files.close)
        bench.project.chosen.connect(self.files.open)
        bench.project.reordered.connect(self.files.reorder)
        bench.project.customContextMenuRequested.connect(self._level_menu)
        self.board.opened.connect(self._open_from_board)
        bench.text_menu_wanted.connect(self._text_menu)
        session.place_wanted.connect(self._point_at)
        session.copy_wanted.connect(lambda: session.host.call_later(0, self._offer_copy))
        session.switched.connect(self._turn_the_page)
        for signal in (
            bench.canvas_controller.state_changed,
            bench.text_toggled,
            self.board.state_changed,
            session.workspace.documents_changed,
        ):
            signal.connect(self._refresh)
        session.workspace.edited.connect(lambda _: self._refresh())
        application().focusChanged.connect(self._refresh)

    def _run(self, name: str) -> None:
        self._commit_typing()
        self.session.catch_up()
        self.commands.available().get(name, lambda: None)()
        self._refresh()

    def _commit_typing(self) -> None:
        """A field is taken when it is left, which a shortcut does not do."""
        field = self.focusWidget()
        if isinstance(field, QtWidgets.QAbstractSpinBox):
            field.interpretText()
        elif isinstance(field, QtWidgets.QLineEdit):
            field.editingFinished.emit()

    def _turn_the_page(self) -> None:
        """The board stays if only the tab under it has closed."""
        is_kept = self.board.isVisible() and self.board.is_changing
        if not (is_kept and self.session.document):
            self._pages.setCurrentWidget(self.bench if self.session.document else self.welcome)
            self.bench.take_focus()

    def _show_board(self, is_shown: bool) -> None:
        self._commit_typing()
        self.session.catch_up()
        self.session.preview_session.stop()
        if is_shown:
            self._pages.setCurrentWidget(self.board)
        else:
            self._turn_the_page()
        self._refresh()

    def _open_from_board(self, path: Path) -> None:
        self.files.open(path)
        self._show_board(False)

    def _refresh(self) -> None:
        document = self.session.document
        available = self.commands.available()
        for name, action in self.acts.items():
            action.setEnabled(name in available or name in _ALWAYS)
        is_playing = self.session.preview_session.stage is not None
        play = self.acts["play"]
        play.setText("&Edit" if is_playing else "&Play")
        play.setIcon(icon("pencil" if is_playing else "play", appearance.ON_ACCENT))
        if document:
            history = self.board.history if self.board.isVisible() else document.history
            for name, step in (("undo", history.last), ("redo", history.next)):
                self.acts[name].setText(f"&{name.title()} {literal(step.label if step else '')}")
        game = self.session.analysis.game if self.session.analysis else None
        self.acts["levels"].setEnabled(
            self.board.isVisible() or bool(game and game.path.stem == "ruleset")
        )
        self.acts["levels"].setChecked(self.board.isVisible())
        self.status.advise_instead(_ON_THE_BOARD if self.board.isVisible() else "")
        self.acts["text"].setChecked(self.bench.shows_text)
        self._toolbar.setVisible(document is not None)
        self.setWindowTitle(
            f"{document.path.name}[*] - Playset editor" if document else "Playset editor[*]"
        )
        self.setWindowModified(bool(document and document.is_modified))
        self._post_notices()

    def _post_notices(self) -> None:
        document = self.session.document
        editor = self.bench.canvas_controller.active_editor
        post = self.bench.notices.post
        if document is None:
            return
        name = document.path.name
        rival = document.rival
        text = f"Another program has changed {name}, and you have unsaved changes too."
        acts = {"Keep mine": document.overrule, "Load theirs": lambda: document.load(rival or b"")}
        post("conflict", text if rival is not None else "", {**acts})
        post(
            "deleted",
            f"{name} is no longer on the disk. Saving puts it back." if document.is_deleted else "",
        )
        text = "This is built in. You can play it here, and change a copy of it."
        post(
            "built in",
            text if document.is_built_in else "",
            {"Make my own copy…": self._offer_copy},
        )
        lock = editor.lock if editor and not (editor.is_stale or document.is_built_in) else ""
        post("locked", lock, {"Draw on a copy": editor.unlock} if editor else {})

    def _open_game(self, ruleset: Path) -> None:
        answer = ""
        question = "This game is built in, so changes go into a copy of your own."
        if is_built_in(ruleset):
            answer = ask(self, question, "Make a copy…", "Just look", CANCEL)
        if answer == "Make a copy…":
            self.creating.copy_game(ruleset)
        elif answer != CANCEL:
            self.files.open(self.files.way_into(ruleset))

    def _offer_copy(self) -> None:
        document = self.session.document
        if document and document.is_built_in and not QtWidgets.QApplication.activeModalWidget():
            if ruleset := folders.document_in(folders.project_of(document.path), "ruleset"):
                self.creating.copy_game(ruleset)
            else:
                self.session.tell(
                    "Every game shares this file. Put your changes in your own theme."
                )

    def _point_at(self, place: Place) -> None:
        """The picture shows the cell, and the text the line."""
        if self.board.isVisible():
            self._show_board(False)
        if editor := self.bench.canvas_controller.active_editor:
            editor.point_at(place)
        if self.files.open(place.source.path) and (text := self.bench.text):
            self.bench.show_text(True)
            text.go_to(place)
            text.setFocus()

    def _list_recent(self, menu: QtWidgets.QMenu) -> None:
        menu.clear()
        for path in self.preferences.recent:
            menu.addAction(literal(str(path)), partial(self.files.open, path))

    def _level_menu(self, point: QPoint) -> None:
        project = self.bench.project
        menu = QtWidgets.QMenu(self)
        menu.addActions([self.acts["new_level"], self.acts["new_map"]])
        menu.addSeparator()
        for name, act in self.commands.of_level(project.path_of(project.itemAt(point))).items():
            menu.addAction(self.acts[name].icon(), self.acts[name].text(), act)
        self._pop_up(menu)

    def _text_menu(self) -> None:
        menu = QtWidgets.QMenu(self)
        menu.addActions([self.acts[name] for name in _TEXT_MENU])
        self._pop_up(menu)

    def _pop_up(self, menu: QtWidgets.QMenu) -> None:
        menu.exec(QCursor.pos())
        menu.deleteLater()

    def _set_dark(self, is_dark: bool) -> None:
        self.preferences.keep("dark", is_dark)
        appearance.dress(is_dark)
        self.bench.dress()

    def _set_sound(self, is_on: bool) -> None:
        self.preferences.keep("sound", is_on)
        self.bench.canvas_controller.sound.is_on = is_on
        self.acts["sound"].setIcon(icon("volume-high" if is_on else "volume-off"))
