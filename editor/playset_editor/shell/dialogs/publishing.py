"""Puts a game on the web or on the designer's phone, and makes a link to a level."""

import io
import re
import sys
from pathlib import Path

import segno
from PyQt6.QtCore import QProcess, Qt
from PyQt6.QtGui import QGuiApplication, QPixmap
from PyQt6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QInputDialog,
    QLabel,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from playset.app.links import link_to
from playset.documents.reading import parse
from playset.documents.source import Place
from playset.editing.document import Document
from playset.editing.session import EditorSession
from playset.engine.game import Game
from playset.publishing.comments import without_comments
from playset.publishing.folder import can_hold_site
from playset_editor.appearance import label
from playset_editor.qt import application, chosen_path, is_accepted
from playset_editor.shell.dialogs.check_project import CheckDialog, playset_command
from playset_editor.shell.dialogs.questions import CANCEL, ask
from playset_editor.shell.file_commands import FileCommands
from playset_editor.shell.preferences import Preferences

_FOLDER = "A folder, for a file host\u2026"
_ZIP = "A zip, for itch.io\u2026"
_ADDRESS = re.compile(r"http://\S+/")
_STEP = re.compile(r"^\[(\d+)/(\d+)\] (.*)\n", re.MULTILINE)
_STOPPING_MILLISECONDS = 500
_WHERE_PUBLISHED = "At what address is this game published?"


class PublishCommands:
    """What is published is what is saved, so unsaved work is offered a save first."""

    def __init__(
        self, session: EditorSession, window: QWidget, files: FileCommands, preferences: Preferences
    ) -> None:
        self._session = session
        self._window = window
        self._files = files
        self._preferences = preferences
        self.phone: PhoneDialog | None = None

    def check(self, game: Game, go_on: str = "") -> bool:
        """Returns whether to go on."""
        if not self._files.has_saved_for("published" if go_on else "checked"):
            return False
        dialog = CheckDialog(self._window, game, go_on)
        goes_on = is_accepted(dialog)
        if dialog.chosen:
            path, line = dialog.chosen
            if document := self._files.open(path):
                start = document.source.offset(line - 1, 0)
                self._session.place_wanted.emit(Place(document.source, start, start))
        return goes_on

    def publish(self, game: Game) -> None:
        if not self.check(game, "Publish anyway"):
            return
        path = self._destination(game)
        if path is None:
            return
        dialog = PublishDialog(self._window, game, path)
        if is_accepted(dialog):
            self._session.tell(f"Published to {path}. Upload it to any file host.")
        elif dialog.failure:
            ask(self._window, f"It could not be published.\n\n{dialog.failure}")
        else:
            self._session.tell("Publishing was cancelled.")

    def _destination(self, game: Game) -> Path | None:
        """A folder that holds other things gets a new one inside it."""
        kind = ask(self._window, f"Publish {game.name} as:", _FOLDER, _ZIP, CANCEL)
        if kind == CANCEL:
            return None
        dialog = QFileDialog(self._window, "Publish to Web", self._preferences.text("site folder"))
        if kind == _ZIP:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("zip")
            dialog.selectFile(f"{game.id}-site.zip")
        else:
            dialog.setFileMode(QFileDialog.FileMode.Directory)
        path = chosen_path(dialog)
        if path is None:
            return None
        self._preferences.keep("site folder", str(path.parent if kind == _ZIP else path))
        return path if kind == _ZIP or can_hold_site(path) else path / f"{game.id}-site"

    def try_on_phone(self, game: Game) -> None:
        if self._files.has_saved_for("tried on a phone"):
            if self.phone:
                self.phone.close()
                self.phone.deleteLater()
            self.phone = PhoneDialog(self._window, game)
            self.phone.show()

    def copy_link(self, game: Game, level: Document) -> None:
        """The level's text is in the link, so it need be neither saved nor published."""
        if isinstance(parse(level.source)["board"].value, str):
            ask(
                self._window, "A link cannot carry a board from another file. Draw on a copy of it."
            )
            return
        key = f"published/{game.id}"
        known = self._preferences.text(key) or game.site_address
        typed, is_given = QInputDialog.getText(
            self._window, "Copy Link", _WHERE_PUBLISHED, text=known
        )
        address = typed.strip().partition("#")[0]
        clipboard = QGuiApplication.clipboard()
        if is_given and address and clipboard:
            self._preferences.keep(key, address)
            text = without_comments(level.source).text.encode()
            clipboard.setText(f"{address}#{link_to(game.id, 'text', text)}")
            self._session.tell("Copied a link to this level.")


class PublishDialog(QDialog):
    """It is accepted once the site is made. Otherwise, unless cancelled, it has a `failure`."""

    def __init__(self, parent: QWidget, game: Game, path: Path) -> None:
        super().__init__(parent)
        self.failure = ""
        self._said = b""
        self.words = label("Checking the levels\u2026")
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (self.words, self.bar, buttons):
            layout.addWidget(widget)
        self.setWindowTitle("Publish to Web")
        self.setMinimumWidth(420)
        # In a process of its own, since its pictures need an OpenGL context that is not Qt's.
        self._export = QProcess(self)
        self._export.readyReadStandardError.connect(self._listen)
        self._export.finished.connect(self._end)
        self.finished.connect(self._stop)
        words = ("export", str(game.path), "--web", "--progress", "-o", str(path))
        self._export.start(sys.executable, playset_command(*words))

    def _listen(self) -> None:
        self._said += self._export.readAllStandardError().data()
        for number, count, step in _STEP.findall(self._said.decode("utf-8", "replace"))[-1:]:
            self.bar.setRange(0, int(count) + 1)
            self.bar.setValue(int(number))
            self.words.setText(f"{step.strip()}\u2026")

    def _end(self, code: int, status: QProcess.ExitStatus) -> None:
        if code or status != QProcess.ExitStatus.NormalExit:
            self.failure = _STEP.sub("", self._said.decode("utf-8", "replace")) or "It was stopped."
        self.done(not self.failure)

    def _stop(self) -> None:
        """A site is saved whole or not at all, however its export ends."""
        self._export.finished.disconnect()
        self._export.terminate()
        if not self._export.waitForFinished(_STOPPING_MILLISECONDS):
            self._export.kill()
            self._export.waitForFinished()


class PhoneDialog(QDialog):
    """The game is served for as long as this is open."""

    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self.setWindowTitle("Try on Phone")
        self.setMinimumWidth(340)
        self.address = ""
        self.code = QLabel()
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.words = label("Making the site. The first time takes a minute\u2026")
        self.words.setWordWrap(True)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = QVBoxLayout(self)
        layout.addWidget(self.code)
        layout.addWidget(self.words)
        self._server = QProcess(self)
        self._server.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self._server.readyRead.connect(self._listen)
        self._server.start(
            sys.executable,
            playset_command("serve", str(game.path), "--lan", "--watch", "--port", "0"),
        )
        self.finished.connect(self._stop)
        application().aboutToQuit.connect(self._stop)

    def _listen(self) -> None:
        said = self._server.readAll().data().decode("utf-8", "replace")
        if not self.address and (found := _ADDRESS.search(said)):
            self.address = found[0]
            self.code.setPixmap(_qr_code(self.address))
            self.words.setText(
                f"Scan this with a phone on the same network, or open {self.address}\n\n"
                "The page follows each save. Anyone on this network can play until you close this."
            )
        elif said.strip() and said.strip()[0].isascii():
            self.words.setText(said.strip())

    def _stop(self) -> None:
        self._server.kill()
        self._server.waitForFinished()


def _qr_code(address: str) -> QPixmap:
    encoded = io.BytesIO()
    segno.make_qr(address).save(encoded, kind="png", scale=8)
    picture = QPixmap()
    picture.loadFromData(encoded.getvalue())
    return picture
