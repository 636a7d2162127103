"""A bar that finds text, and replaces it."""

import re

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QKeyEvent
from PyQt6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPushButton, QWidget

from playset.documents.source import Place
from playset_editor.appearance import ERROR, icon
from playset_editor.text.view import TextView


class Finder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._view: TextView | None = None
        self.wanted = QLineEdit()
        self.replacement = QLineEdit()
        self.exact = QCheckBox("Whole word, same case")
        one = QPushButton("Replace")
        every = QPushButton("Replace all")
        self._replacing = (self.replacement, one, every)
        self.wanted.setPlaceholderText("Find. Enter goes to the next, and Esc closes.")
        self.wanted.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.replacement.setPlaceholderText("Replace with")
        layout = QGridLayout(self)
        layout.setContentsMargins(4, 2, 4, 2)
        layout.addWidget(self.wanted, 0, 0)
        layout.addWidget(self.exact, 0, 1, 1, 2)
        for column, widget in enumerate(self._replacing):
            layout.addWidget(widget, 1, column)
        self.wanted.textEdited.connect(lambda: self._find(onward=False))
        self.wanted.returnPressed.connect(lambda: self._find(onward=True))
        self.exact.toggled.connect(lambda: self._find(onward=False))
        self.replacement.returnPressed.connect(self._replace)
        one.clicked.connect(self._replace)
        every.clicked.connect(self._replace_all)
        self.hide()

    def open_on(self, view: TextView, replaces: bool = False) -> None:
        self._view = view
        self.wanted.setText(view.selectedText().partition("\n")[0] or self.wanted.text())
        for widget in self._replacing:
            widget.setVisible(replaces)
        self.show()
        self.wanted.setFocus()
        self.wanted.selectAll()

    def put_away(self) -> None:
        self._view = None
        self.hide()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event and event.key() == Qt.Key.Key_Escape and self._view:
            self._view.setFocus()
            self.put_away()
        else:
            super().keyPressEvent(event)

    @property
    def _pattern(self) -> re.Pattern[str]:
        text = re.escape(self.wanted.text())
        if self.exact.isChecked():
            return re.compile(rf"(?<!\w){text}(?!\w)")
        return re.compile(text, re.IGNORECASE)

    def _find(self, onward: bool) -> None:
        view = self._view
        if view is None:
            return
        start, end = view.selected_span
        source = view.document_source
        found = self._pattern.search(source.text, end if onward else start) or self._pattern.search(
            source.text
        )
        if found and found[0]:
            view.go_to(Place(source, *found.span()))
        self.wanted.setStyleSheet("" if found else f"color: {ERROR}")

    def _replace(self) -> None:
        """Only what has been found and shown is replaced."""
        if view := self._view:
            start, end = view.selected_span
            found = self._pattern.match(view.document_source.text, start)
            if found and found[0] and found.end() == end:
                view.replace_spans([found.span()], self.replacement.text())
            self._find(onward=True)

    def _replace_all(self) -> None:
        if self._view and self.wanted.text():
            spans = [one.span() for one in self._pattern.finditer(self._view.document_source.text)]
            self._view.replace_spans(spans, self.replacement.text())
