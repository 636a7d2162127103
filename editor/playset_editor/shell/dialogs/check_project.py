"""Check Project: runs `playset check --solve` on a game's saved files, and lists what it finds."""

import json
import sys
from pathlib import Path
from typing import Any

from PyQt6 import QtWidgets
from PyQt6.QtCore import QProcess

from playset.documents.problems import counted, sentence
from playset.engine.game import Game
from playset_editor import appearance
from playset_editor.appearance import icon, label

_Button = QtWidgets.QDialogButtonBox.StandardButton


def playset_command(*words: str) -> list[str]:
    """The arguments for this Python."""
    # -P keeps the folder of someone's content off the path that modules are imported from.
    return ["-X", "utf8", "-P", "-m", "playset", *words]


class CheckDialog(QtWidgets.QDialog):
    """`chosen` is the file and the line of a problem that the designer wants to see.

    With something to `go_on` to, it is accepted at once if nothing is found.
    """

    def __init__(self, parent: QtWidgets.QWidget, game: Game, go_on: str = "") -> None:
        super().__init__(parent)
        self.chosen: tuple[Path, int] | None = None
        self.is_done = False
        self._go_on = go_on
        self._found: list[dict[str, Any]] = []
        self.words = label("Checking every file, and solving every level…", wraps=True)
        self.problems = QtWidgets.QListWidget()
        self._bar = QtWidgets.QProgressBar()
        self._buttons = QtWidgets.QDialogButtonBox(_Button.Close)
        self._bar.setRange(0, 0)
        self.problems.setWordWrap(True)
        self.problems.hide()
        layout = QtWidgets.QVBoxLayout(self)
        for widget in (self.words, self._bar, self.problems, self._buttons):
            layout.addWidget(widget)
        self.setWindowTitle("Check Project")
        self.setMinimumWidth(620)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.problems.itemClicked.connect(self._choose)
        self.problems.itemActivated.connect(self._choose)
        self._checker = QProcess(self)
        self._checker.finished.connect(self._show)
        self.finished.connect(self._stop)
        target = game.path.parent if game.path.stem == "ruleset" else game.path
        options = ["--solve", "--json", *(["--no-drafts"] if go_on else [])]
        self._checker.start(sys.executable, playset_command("check", str(target), *options))

    def _show(self) -> None:
        self.is_done = True
        self._bar.hide()
        try:
            answer = json.loads(self._checker.readAllStandardOutput().data())
        except ValueError:
            said = self._checker.readAllStandardError().data().decode("utf-8", "replace")
            self.words.setText(f"The check could not be finished.\n\n{said[-600:]}")
            return
        self._found = answer["problems"]
        counts = (counted(answer[f"{noun}s"], noun) for noun in ("file", "error", "warning"))
        advice = " Click one to go to it." if self._found else ""
        self.words.setText("Checked {}: {} and {}.".format(*counts) + advice)
        for one in self._found:
            shade = appearance.ERROR if one["severity"] == "error" else appearance.WARNING
            where = f"{Path(one['file']).name}, line {one['line']}"
            words = f"{where}: {one['message']}. {sentence(one['suggestion'])}"
            QtWidgets.QListWidgetItem(icon("alert-circle", shade), words, self.problems)
        self.problems.setVisible(bool(self._found))
        self.adjustSize()
        # A level that is too deep to prove may still be a good one.
        is_blocked = any(
            one["severity"] == "error" and one["code"] != "unproven" for one in self._found
        )
        if self._go_on and not self._found:
            self.accept()
        elif self._go_on and not is_blocked:
            self._buttons.addButton(self._go_on, QtWidgets.QDialogButtonBox.ButtonRole.AcceptRole)

    def _choose(self, item: QtWidgets.QListWidgetItem) -> None:
        found = self._found[self.problems.row(item)]
        self.chosen = Path(found["file"]).absolute(), found["line"]
        self.reject()

    def _stop(self) -> None:
        self._checker.blockSignals(True)
        self._checker.kill()
        self._checker.waitForFinished()
