"""The document's problems. A click goes to the line, and to the cell."""

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from playset.documents.problems import Problem
from playset_editor import appearance
from playset_editor.canvas.ink import sentence
from playset_editor.panels.verdict import Verdict
from playset_editor.work.desk import Desk

_LISTED = 200


class Problems(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._problems: list[Problem] = []
        self.verdict, self.list = Verdict(desk), QListWidget()
        self.list.setWordWrap(True)
        self.list.setMinimumHeight(30)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._go_to)
        self.list.itemActivated.connect(self._go_to)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.verdict)
        layout.addWidget(self.list)
        desk.studied.connect(self._refresh)
        desk.troubled.connect(self._refresh)

    def _refresh(self) -> None:
        study = self._desk.study
        self._problems = study.problems[:_LISTED] if study else []
        self.list.clear()
        for problem in self._problems:
            path, is_error = problem.place.source.path, problem.severity == "error"
            where = "Line" if study and path == study.document.path else f"{path.name}, line"
            words = f"{where} {problem.line}: {problem.message}. {sentence(problem.suggestion)}"
            sign = ("alert-circle", appearance.ERROR) if is_error else ("alert", appearance.WARNING)
            QListWidgetItem(appearance.icon(*sign), words, self.list)

    def _go_to(self, item: QListWidgetItem) -> None:
        self._desk.pointed.emit(self._problems[self.list.row(item)].place)
