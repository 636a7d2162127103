"""Starts the editor."""

import signal
import sys
from pathlib import Path

from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication

from playset import collecting
from playset_editor.qt import timer
from playset_editor.shell.window import EditorWindow


def open_window(target: str | Path | None) -> EditorWindow:
    # Each edit leaves its analysis behind, so old garbage must be looked for often.
    collecting.tune(rounds=10)
    window = EditorWindow()
    collector = timer(window, collecting.collect_if_due, repeats=True)
    collector.start(round(1000 * collecting.LOOKING_SECONDS))
    if target:
        window.files.open_target(target)
    return window


def run(target: str | None) -> int:
    # Python runs no handler while Qt waits. Unsaved work is in the journal.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    window = open_window(target)
    sys.excepthook = window.report
    window.appear()
    QTimer.singleShot(0, window.files.offer_recovery)
    return application.exec()
