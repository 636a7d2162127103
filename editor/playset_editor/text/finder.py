"""A bar that finds text."""

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QKeyEvent
from PyQt6.QtWidgets import QLineEdit

from playset_editor.appearance import ERROR, icon
from playset_editor.text.view import TextView


class Finder(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self._view: TextView | None = None
        self.setPlaceholderText("Find. Enter goes to the next, and Esc closes.")
        self.addAction(icon("magnify"), self.ActionPosition.LeadingPosition)
        self.textEdited.connect(lambda: self._find(onward=False))
        self.returnPressed.connect(lambda: self._find(onward=True))
        self.hide()

    def open_on(self, view: TextView) -> None:
        self._view = view
        self.setText(view.selectedText().partition("\n")[0] or self.text())
        self.show()
        self.setFocus()
        self.selectAll()

    def put_away(self) -> None:
        self._view = None
        self.hide()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event and event.key() == Qt.Key.Key_Escape and self._view:
            self._view.setFocus()
            self.put_away()
        else:
            super().keyPressEvent(event)

    def _find(self, onward: bool) -> None:
        if view := self._view:
            chosen = view.getSelection()
            line, index = chosen[2:] if onward else chosen[:2]
            is_found = view.findFirst(self.text(), False, False, False, True, True, line, index)
            self.setStyleSheet("" if is_found or not self.text() else f"color: {ERROR}")
