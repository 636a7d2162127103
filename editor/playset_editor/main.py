"""Starts the editor."""

import gc
import signal
import sys
from pathlib import Path

from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication

from playset_editor.shell.window import EditorWindow


def open_window(target: str | Path | None) -> EditorWindow:
    # What has been imported stays for good, and searching it for garbage would stall strokes.
    gc.freeze()
    # An analysis makes thousands of objects, and most are gone with the next.
    gc.set_threshold(20_000, 10, 10)
    window = EditorWindow()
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
