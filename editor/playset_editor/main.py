"""Starts the editor."""

import sys
import traceback
from types import TracebackType

from PyQt6.QtWidgets import QApplication

from playset_editor import filing
from playset_editor.appearance import dress
from playset_editor.document import LevelDocument, game_with_maps
from playset_editor.window import EditorWindow


def run(target: str | None) -> int:
    application = QApplication(sys.argv[:1])
    dress(application)
    window = EditorWindow(LevelDocument.open(target or game_with_maps().path))
    # Without a hook, PyQt ends the process on any exception, and unsaved work with it.
    sys.excepthook = _report
    window.show()
    return application.exec()


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    print(details, file=sys.stderr)
    if QApplication.activeModalWidget() is None:
        filing.ask(None, "Something went wrong. Your level is still here to save.", details=details)
