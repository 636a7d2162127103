"""What the rules say about the level as it stands: its problems, and whether it can be won."""

from collections.abc import Iterable

from PyQt6.QtCore import Qt, QTimer
from PyQt6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from playset.documents.problems import ContentError, Problem
from playset.search.solver import Solution, is_puzzle, solving, states_that_fit
from playset.search.thinking import Thinking
from playset_editor.appearance import icon
from playset_editor.document import LevelDocument

_SLICE_SECONDS = 0.008
_MAX_BYTES = 200_000_000


class Findings(QWidget):
    def __init__(self, document: LevelDocument) -> None:
        super().__init__()
        self.document = document
        self.verdict, self.solution, self.problems = QLabel(), QLabel(), QListWidget()
        self.verdict.setObjectName("verdict")
        self.use_par = QPushButton("Use as par")
        self.problems.setWordWrap(True)
        self.problems.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for label in (self.verdict, self.solution):
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setWordWrap(True)
        layout = QVBoxLayout(self)
        for widget in (self.verdict, self.solution, self.use_par, self.problems):
            layout.addWidget(widget)
        self._shortest: int | None = None
        self._thinking: Thinking[Solution] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._think)
        self.use_par.clicked.connect(lambda: document.set_value(("par",), self._shortest))
        document.changed.connect(self._refresh)
        self._refresh()

    def list_problems(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            own = problem.place.source.path == self.document.source.path
            where = f"Line {problem.line}" if own else f"{problem.file}, line {problem.line}"
            advice = problem.suggestion[:1].upper() + problem.suggestion[1:]
            item = QListWidgetItem(f"{where}: {problem.message}.\n{advice}", self.problems)
            item.setIcon(icon("alert", "#ff7b72" if problem.severity == "error" else "#ffc83d"))

    def _refresh(self) -> None:
        self.problems.clear()
        self.list_problems(self.document.problems)
        start = self.document.start
        self._thinking = None
        if start and is_puzzle(start.rules):
            self._thinking = Thinking(solving(start, states_that_fit(start, _MAX_BYTES)))
            self._timer.start(0)
        self._say(
            "Solving…" if self._thinking else "Ready to play" if start else "Not playable yet"
        )

    def _say(self, verdict: str, solution: Solution | None = None) -> None:
        self._shortest = solution.length if solution else None
        self.verdict.setText(verdict)
        line = "   ".join(map(str, solution.moves[:40])) if solution else ""
        # Joined, a move is never split across two lines.
        self.solution.setText(line.replace("-", "-\N{WORD JOINER}"))
        self.solution.setVisible(bool(self._shortest))
        level = self.document.level
        self.use_par.setVisible(bool(self._shortest and level and level.par != self._shortest))

    def _think(self) -> None:
        try:
            found = self._thinking.advance(_SLICE_SECONDS) if self._thinking else None
        except ContentError as error:
            found = self._thinking = None
            self._say("A rule failed")
            self.list_problems(error.problems)
        if found or not self._thinking:
            self._thinking = None
            self._timer.stop()
        if found:
            verdicts = {
                "solved": f"Solvable in {found.length} move{'s' * (found.length != 1)}",
                "unsolvable": "Cannot be won",
                "limit": f"No answer in {found.states:,} positions",
            }
            self._say(verdicts[found.status], found)
