"""Starts the editor."""

import sys

from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication

from playset_editor.shell.window import EditorWindow


def run(target: str | None) -> int:
    application = QApplication(sys.argv[:1])
    window = EditorWindow()
    if target:
        window.filing.open_target(target)
    sys.excepthook = window.report
    window.show()
    QTimer.singleShot(0, window.filing.offer_recovery)
    return application.exec()
