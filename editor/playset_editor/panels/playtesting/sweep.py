"""Plots how the level plays against one of the ruleset's parameters."""

from PyQt6.QtGui import QColor
from PyQt6.QtWidgets import QComboBox, QDoubleSpinBox, QHBoxLayout, QVBoxLayout, QWidget

from playset.documents.problems import counted
from playset.editing.session import EditorSession
from playset.language.ir import Type
from playset.language.names.literals import Parameter
from playset.playtest.fairness import Estimate
from playset.playtest.sweeps import FEWEST, WINS, Sweep, measures, span_of, values_of
from playset.translation.words import label_of
from playset_editor.appearance import icon, label
from playset_editor.canvas import ink
from playset_editor.panels.playtesting.charts import Chart, ChartSeries, Plot
from playset_editor.panels.playtesting.playtest import AgentChoice
from playset_editor.panels.widgets import button


class SweepPanel(QWidget):
    def __init__(self, session: EditorSession) -> None:
        super().__init__()
        self._session = session
        self._playtest = session.playtest
        self._parameters: list[Parameter] = []
        self._swept: tuple[str, dict[float, str]] = ("", {})
        self.measure = QComboBox()
        self.parameter = QComboBox()
        self.agent = AgentChoice(session)
        self.low = QDoubleSpinBox()
        self.high = QDoubleSpinBox()
        self._ends = [label("from"), self.low, label("to"), self.high]
        self.run = button("Sweep", "play", "Plays the level with each value", self._toggle)
        self.note = label(style="aside")
        self.chart = Chart()
        self._top = QWidget()
        row = QHBoxLayout(self._top)
        column = QVBoxLayout(self)
        row.setContentsMargins(8, 2, 8, 0)
        for widget in (
            self.measure,
            label("by"),
            self.parameter,
            *self._ends,
            self.agent,
            self.run,
        ):
            row.addWidget(widget)
        row.addStretch()
        for name in ("measure", "parameter", "low", "high"):
            getattr(self, name).setAccessibleName(name.title())
        for box in (self.measure, self.parameter):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToContents)
        for end in (self.low, self.high):
            end.setButtonSymbols(end.ButtonSymbols.NoButtons)
            end.setFixedWidth(60)
        self.note.setIndent(8)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for widget in (self._top, self.note, self.chart):
            column.addWidget(widget, widget is self.chart)
        self.parameter.activated.connect(self._offer_ends)
        self.measure.activated.connect(self._refresh)
        self._playtest.changed.connect(self._refresh)

    def _refresh(self) -> None:
        playtest = self._playtest
        analysis = self._playtest.analysis
        rules = analysis.start.rules if analysis and analysis.start else None
        if rules and list(rules.names.parameters.values()) != self._parameters:
            self._parameters = list(rules.names.parameters.values())
            self.parameter.clear()
            self.parameter.addItems(label_of(one.name) for one in self._parameters)
            self._offer_ends()
        if rules and measures(rules) != [
            self.measure.itemText(n) for n in range(self.measure.count())
        ]:
            self.measure.clear()
            self.measure.addItems(measures(rules))
        self._top.setEnabled(bool(rules and self._parameters and playtest.is_current))
        self.agent.refresh()
        self.agent.setVisible(self.measure.currentText() != FEWEST)
        self.run.setText("Stop" if playtest.is_sweeping else "Sweep")
        self.run.setIcon(icon("stop" if playtest.is_sweeping else "play"))
        sweep = playtest.sweep if playtest.is_current else None
        self.note.setText(self._note(sweep) if rules else "The level cannot be played yet.")
        self.chart.show_plot(self._plot(sweep) if sweep and sweep.points else None)

    def _note(self, sweep: Sweep | None) -> str:
        if not self._parameters:
            return "The ruleset has no parameters to sweep."
        if sweep is None:
            return "Plays the level with several values of a parameter, and plots how it goes."
        name, values = self._swept
        refused = len(values) - len(sweep.points)
        games = f"{counted(sum(one.games for one in sweep.points), 'game')}, with 95% intervals."
        words = (
            "A value with no dot has no known solution."
            if self.measure.currentText() == FEWEST
            else games
        )
        return f"{label_of(name)}: {words}" + (
            f" The level cannot be played with {refused} of the values." if refused else ""
        )

    def _offer_ends(self) -> None:
        analysis = self._playtest.analysis
        if not (self._parameters and analysis and analysis.level):
            return
        parameter = self._parameters[self.parameter.currentIndex()]
        for box, end in zip((self.low, self.high), span_of(parameter, analysis.level), strict=True):
            box.setDecimals(2 if parameter.type is Type.REAL else 0)
            box.setRange(parameter.low, parameter.high)
            box.setValue(end)
        for widget in self._ends:
            widget.setVisible(parameter.type in (Type.NUMBER, Type.REAL))

    def _toggle(self) -> None:
        if self._playtest.is_sweeping:
            self._playtest.stop_sweep()
            return
        parameter = self._parameters[self.parameter.currentIndex()]
        self._swept = (
            parameter.name,
            values_of(parameter, *sorted((self.low.value(), self.high.value()))),
        )
        self._playtest.start_sweep(parameter.name, list(self._swept[1]))

    def _plot(self, sweep: Sweep) -> Plot | None:
        analysis = self._playtest.analysis
        measure = self.measure.currentText()
        name, values = self._swept
        if not (analysis and analysis.theme and analysis.level):
            return None
        # Options stand side by side, whatever their numbers.
        is_listed = bool(analysis.game and analysis.game.rules.names.parameters[name].options)
        places = {value: n if is_listed else value for n, value in enumerate(values)}
        lines: dict[int, dict[float, Estimate]] = {}
        for point in sweep.points:
            for seat, estimate in enumerate(point.measured(measure)):
                lines.setdefault(seat, {})[places[point.value]] = estimate
        shades = [ink.qt_colour(one) for one in analysis.theme.player_colours]
        colours: list[QColor] = shades if len(lines) > 1 else [ink.HIGHLIGHT.darker(110)]
        series = tuple(ChartSeries(line, colours[seat]) for seat, line in lines.items())
        ticks = {places[value]: words for value, words in values.items()}
        now = analysis.level.parameters[name]
        return Plot(series, ticks, measure == WINS, mark=places.get(now, now))
