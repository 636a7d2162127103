"""The panel below the picture: a headline, the document's problems, and what playing has shown."""

from functools import partial

from PyQt6 import QtWidgets
from PyQt6.QtCore import Qt

from playset.checking.solutions import as_written
from playset.documents.problems import counted
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.headline import facts, headline
from playset.editing.session import EditorSession
from playset.search.opponents import agents
from playset.search.solver import Solution, is_puzzle
from playset_editor.appearance import ERROR, GOOD, WARNING, icon, label, tip
from playset_editor.canvas.controller import CanvasController
from playset_editor.panels.playtesting.balance import Balance
from playset_editor.panels.playtesting.problems import Problems
from playset_editor.panels.playtesting.suggestions import SuggestionShelf
from playset_editor.panels.widgets import button

_MOVES_SHOWN = 200
_SIGNS = {
    "good": ("check-circle", GOOD),
    "bad": ("close-circle", ERROR),
    "waiting": ("timer-sand", WARNING),
    "unsure": ("help-circle", WARNING),
}
_OVERLAYS = {
    "solution": ("Arrows", "arrow-decision", "Draws the solution, and marks spare pieces."),
    "reach": (
        "Reach",
        "texture-box",
        "Shades where each piece can come to stand. Point at a piece to see its own alone.",
    ),
    "heat": (
        "Heat map",
        "fire",
        "How often the player who holds a place early in a game goes on to win.",
    ),
}


class AgentChoice(QtWidgets.QComboBox):
    def __init__(self, session: EditorSession) -> None:
        super().__init__()
        self._playtest = session.playtest
        self.setToolTip("Who plays the simulated games")
        self.setAccessibleName("Played by")
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToContents)
        self.textActivated.connect(session.playtest.play_with)

    def refresh(self) -> None:
        analysis = self._playtest.analysis
        names = agents(analysis.game.rules) if analysis and analysis.game else []
        if names != [self.itemText(index) for index in range(self.count())]:
            self.clear()
            self.addItems(names)
        self.setCurrentText(self._playtest.agent)


class PlaytestPanel(QtWidgets.QWidget):
    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self._session = controller.session
        playtest = controller.session.playtest
        self._sign = label()
        self.words = label(style="heading")
        self.facts = label(style="aside")
        for words in (self.words, self.facts):
            words.setSizePolicy(
                QtWidgets.QSizePolicy.Policy.Ignored, QtWidgets.QSizePolicy.Policy.Fixed
            )
        self.facts.setIndent(8)
        self._watch = button("Watch", "play", "Plays the solution", self._play_solution)
        about = "Play the level. If you win, that is kept as its intended solution"
        self._record = button("Record", "record-circle-outline", about, self._record_solution)
        about = "Shows the next solution that differs in substance"
        self._next_way = button("Way", "swap-horizontal", about, playtest.show_next_way)
        self._is_recording = False
        self._session.preview_session.moved.connect(self._keep_if_won)
        about = "Players get three stars for winning in this many moves"
        self._use_par = button("Use as par", "star", about, self._set_par)
        about = "Looks for a setup that evens the seats"
        self._balance = button("Balance", "scale-balance", about, playtest.balance)
        self.agent = AgentChoice(self._session)
        self.overlays = {name: self._switch(name, *one) for name, one in _OVERLAYS.items()}
        self.problems = Problems(self._session)
        self.suggestions = SuggestionShelf(controller)
        self.balance = Balance(self._session)
        self._lay_out()
        for news in (playtest.changed, self._session.analysed, self._session.problems_changed):
            news.connect(self._refresh)

    @property
    def _solution(self) -> Solution | None:
        playtest = self._session.playtest
        solution = playtest.verdict.solution if playtest.is_current and playtest.verdict else None
        return solution if solution and solution.moves else None

    def _switch(self, name: str, words: str, picture: str, about: str) -> QtWidgets.QToolButton:
        switch = QtWidgets.QToolButton()
        switch.setText(words)
        switch.setIcon(icon(picture))
        switch.setToolTip(tip(about))
        switch.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        switch.setCheckable(True)
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.setChecked(name in self._session.playtest.overlays)
        switch.toggled.connect(partial(self._session.playtest.show_overlay, name))
        return switch

    def _lay_out(self) -> None:
        top = QtWidgets.QWidget()
        row = QtWidgets.QHBoxLayout(top)
        column = QtWidgets.QVBoxLayout(self)
        row.setContentsMargins(8, 2, 8, 2)
        row.addWidget(self._sign)
        row.addWidget(self.words, 1)
        acts = (self._use_par, self._next_way, self._watch, self._record, self._balance)
        for control in (*acts, self.agent, *self.overlays.values()):
            row.addWidget(control)
        top.setFixedHeight(QtWidgets.QPushButton().sizeHint().height() + 10)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        parts = (top, self.facts, self.problems, self.suggestions, self.balance)
        for part, stretch in zip(parts, (0, 0, 2, 5, 5), strict=True):
            column.addWidget(part, stretch)

    def _refresh(self) -> None:
        playtest = self._session.playtest
        analysis = self._session.analysis
        solution = self._solution
        words, sign = headline(playtest)
        self._sign.setPixmap(icon(*_SIGNS[sign]).pixmap(20, 20))
        self.words.setText(words)
        self.words.setToolTip(
            tip("  ".join(map(str, solution.moves[:_MOVES_SHOWN])) if solution else "")
        )
        self.facts.setText(facts(playtest))
        self.facts.setToolTip(tip(self.facts.text()))
        is_a_puzzle = bool(analysis and analysis.game and is_puzzle(analysis.game.rules))
        has_seats = playtest.fairness is not None
        is_drawn = isinstance(self._controller.editor, GridEditor | HexEditor)
        level = analysis.level if analysis and analysis.document.kind == "level" else None
        fewest = solution.length if solution and solution.shortest else None
        self._use_par.setVisible(bool(fewest and level and level.par != fewest))
        self._watch.setVisible(is_a_puzzle)
        self._watch.setEnabled(solution is not None)
        self._record.setVisible(is_a_puzzle and level is not None)
        self._record.setEnabled(self._session.preview_session.can_start)
        self._next_way.setVisible(len(playtest.ways) > 1)
        self._next_way.setText(playtest.way_in_words)
        self._balance.setVisible(playtest.can_balance)
        self._balance.setEnabled(playtest.is_current and not playtest.is_balancing)
        self.agent.setVisible(has_seats)
        self.agent.refresh()
        has_heat = bool(playtest.fairness and not playtest.fairness.level.plan)
        for name, switch in self.overlays.items():
            switch.setVisible(is_drawn and (has_heat if name == "heat" else is_a_puzzle))
        self.facts.setVisible(has_seats or playtest.verdict is not None)
        self.problems.setVisible(self.facts.isHidden() or self.problems.count() > 0)
        self.suggestions.setVisible(playtest.verdict is not None)
        self.balance.setVisible(has_seats)
        self.suggestions.refresh()
        self.balance.refresh()

    def _set_par(self) -> None:
        if solution := self._solution:
            self._session.set(("par",), solution.length)

    def _play_solution(self) -> None:
        if moves := self._session.playtest.shown_way:
            self._controller.canvas.setFocus()
            self._session.preview_session.perform(moves)

    def _record_solution(self) -> None:
        preview = self._session.preview_session
        self._controller.canvas.setFocus()
        preview.stop()
        preview.seat("")
        preview.start()
        self._is_recording = True
        self._session.tell("Win the level as you mean it to be won.")

    def _keep_if_won(self) -> None:
        session = self._session
        stage = session.preview_session.stage
        start = session.analysis.start if session.analysis else None
        self._is_recording &= stage is not None
        if self._is_recording and stage and start and stage.session.match.winner:
            self._is_recording = False
            moves = as_written(start, stage.session.match.history)
            # Later, since the edit replaces the stage that is making this move.
            session.host.call_later(0, partial(session.set, ("solution",), moves))
            session.tell(f"Kept your {counted(len(moves), 'move')} as the intended solution.")
