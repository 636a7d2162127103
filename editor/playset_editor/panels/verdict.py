"""Whether the level can be played and, for a puzzle, whether it can be won."""

from PyQt6.QtCore import Qt, QTimer
from PyQt6.QtGui import QGuiApplication
from PyQt6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QWidget

from playset.documents.problems import ContentError
from playset.search.solver import Solution, Solver, is_puzzle
from playset.search.thinking import Thinking
from playset_editor import appearance
from playset_editor.appearance import icon, label
from playset_editor.work.desk import Desk

_SLICE_SECONDS = 0.008
_MAX_MEGABYTES = 300
_MOVES_SHOWN = 40


class Verdict(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._sign, self.words, self.solution = (
            label(),
            label(style="heading"),
            label(style="aside"),
        )
        self.solution.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.use_par = QPushButton("Use as par")
        self.use_par.setToolTip("Players get three stars for winning in this many moves")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 2, 8, 2)
        for widget in (self._sign, self.words, self.use_par):
            layout.addWidget(widget)
        layout.addWidget(self.solution, 1)
        self.setFixedHeight(self.use_par.sizeHint().height() + 8)
        self._shortest: int | None = None
        self._thinking: Thinking[Solution] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._think)
        self.use_par.clicked.connect(lambda: desk.set(("par",), self._shortest))
        desk.studied.connect(self._refresh)

    def _refresh(self) -> None:
        study = self._desk.study
        start, self._thinking = study.start if study else None, None
        if start and is_puzzle(start.rules):
            self._thinking = Thinking(Solver(start, _MAX_MEGABYTES).search())
            self._timer.start(0)
            self._say("Solving…", "timer-sand", appearance.WARNING)
        elif start or (study and not study.problems):
            self._say("Ready to play" if start else "No problems", "check-circle", appearance.GOOD)
        else:
            self._say("Not playable yet", "close-circle", appearance.ERROR)

    def _say(self, words: str, sign: str, shade: str, solution: Solution | None = None) -> None:
        self._shortest, study = solution.length if solution else None, self._desk.study
        self._sign.setPixmap(icon(sign, shade).pixmap(20, 20))
        self.words.setText(words)
        self.solution.setText(
            "   ".join(map(str, solution.moves[:_MOVES_SHOWN])) if solution else ""
        )
        level = study.level if study and study.document.kind == "level" else None
        self.use_par.setVisible(bool(self._shortest and level and level.par != self._shortest))

    def _think(self) -> None:
        """It rests during a stroke, which would make its answer stale at once."""
        is_drawing = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        self._timer.setInterval(30 * is_drawing)
        try:
            found = (
                self._thinking.advance(_SLICE_SECONDS)
                if self._thinking and not is_drawing
                else None
            )
        except ContentError as error:
            found = self._thinking = None
            self._say("A rule failed", "close-circle", appearance.ERROR)
            self._desk.add_problems(error.problems)
        if found or not self._thinking:
            self._thinking = None
            self._timer.stop()
        if found and found.status == "solved":
            words = f"Solvable in {found.length} move{'s' * (found.length != 1)}"
            self._say(words, "check-circle", appearance.GOOD, found)
        elif found and found.status == "limit":
            self._say(f"No answer in {found.states:,} positions", "help-circle", appearance.WARNING)
        elif found:
            self._say("Cannot be won", "close-circle", appearance.ERROR)
