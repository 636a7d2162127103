"""Bars above the picture, for what needs attention but need not stop the work."""

from collections.abc import Callable

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from playset_editor.appearance import label, literal


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self._bars: dict[str, QFrame] = {}
        self._acts: dict[str, dict[str, Callable[[], object]]] = {}
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(1)

    def post(
        self, topic: str, text: str, acts: dict[str, Callable[[], object]] | None = None
    ) -> None:
        """Each topic has one bar, with a button for each act. No text takes it down."""
        self._acts[topic] = acts or {}
        if text == self.texts.get(topic, ""):
            return
        if old := self._bars.pop(topic, None):
            del self.texts[topic]
            old.hide()
            old.deleteLater()
        if not text:
            return
        bar = self._bars[topic] = QFrame()
        self.texts[topic] = text
        bar.setObjectName("notice")
        row = QHBoxLayout(bar)
        row.setContentsMargins(10, 4, 6, 4)
        row.addWidget(label(text, wraps=True), 1)
        for words in acts or ():
            button = QPushButton(literal(words))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _, words=words: self._acts[topic][words]())
            row.addWidget(button)
        self._layout.addWidget(bar)
