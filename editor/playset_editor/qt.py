"""Three things whose types PyQt6 declares wrongly, put right in one place."""

from typing import Any

from PyQt6.QtCore import QObject, pyqtSignal
from PyQt6.QtWidgets import QApplication


def signal(*types: type) -> pyqtSignal:
    return pyqtSignal(*types, arguments=[one.__name__ for one in types])


def application() -> QApplication:
    running: Any = QApplication.instance()
    assert isinstance(running, QApplication)
    return running


class Owned(QObject):
    """It lives as long as its owner, which may be of any class."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)  # type: ignore[arg-type]
