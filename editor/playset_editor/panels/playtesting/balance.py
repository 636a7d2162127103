"""Each seat's win rate in two styles of play, and a setup that would even them."""

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from playset.documents.problems import percentage
from playset.editing.session import EditorSession
from playset.editing.sheets.setups import with_setup
from playset.playtest.balancing import ROUNDS
from playset.playtest.fairness import TOLERANCE, Fairness, Styles
from playset_editor.appearance import label
from playset_editor.canvas.ink import qt_colour
from playset_editor.panels.playtesting.charts import Chart, ChartSeries, Plot

_NAMED_SEAT = 95


class Balance(QWidget):
    def __init__(self, session: EditorSession) -> None:
        super().__init__()
        self._session = session
        self.charts = [Chart(), Chart()]
        self.titles = [label(style="aside"), label(style="aside")]
        self.offer = label(wraps=True)
        self.use = QPushButton("Use this setup")
        self.drop = QPushButton()
        self.use.clicked.connect(self._use)
        self.drop.clicked.connect(session.playtest.drop_balancing)
        self._side = QWidget()
        self._side.setFixedWidth(230)
        side = QVBoxLayout(self._side)
        buttons = QHBoxLayout()
        layout = QHBoxLayout(self)
        side.setContentsMargins(0, 0, 8, 4)
        side.addWidget(self.offer, 1)
        side.addLayout(buttons)
        for button in (self.use, self.drop):
            buttons.addWidget(button)
        layout.setContentsMargins(0, 0, 0, 0)
        for title, chart in zip(self.titles, self.charts, strict=True):
            column = QVBoxLayout()
            title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(title)
            column.addWidget(chart, 1)
            layout.addLayout(column, 1)
        layout.addWidget(self._side)

    def refresh(self) -> None:
        playtest = self._session.playtest
        styles = playtest.styles if playtest.is_current else None
        balancing = playtest.balancing if styles and playtest.can_balance else None
        proposed = balancing.styles if balancing else None
        self._show_charts(styles, proposed)
        self._side.setVisible(balancing is not None)
        self.use.setVisible(proposed is not None)
        self.drop.setText("Discard" if proposed else "Stop")
        if proposed:
            unevenness = proposed.worst.unevenness
            is_fair = unevenness <= TOLERANCE
            words = "This setup is fair" if is_fair else "None was fair. This is the nearest"
            within = f"each seat is within {percentage(unevenness)} of an even share"
            self.offer.setText(f"{words} (the pale bars): {within}.")
        elif balancing:
            self.offer.setText(f"Trying setup {balancing.rounds} of at most {ROUNDS}…")

    def _show_charts(self, styles: Styles | None, proposed: Styles | None) -> None:
        shown = styles.each if styles else []
        for number, (title, chart) in enumerate(zip(self.titles, self.charts, strict=True)):
            own = shown[number] if number < len(shown) and shown[number].games else None
            title.setText(f"When {own.agent} plays every seat" if own else "")
            offered = proposed.each[number] if proposed and own else None
            chart.show_plot(self._plot(own, offered) if own else None)

    def _plot(self, fairness: Fairness, proposed: Fairness | None) -> Plot | None:
        theme = self._session.analysis and self._session.analysis.theme
        if not theme:
            return None
        series = []
        ticks = dict[float, str]()
        # The bars' colours then tell the seats apart.
        is_crowded = self.charts[0].width() < _NAMED_SEAT * len(fairness.seats)
        for seat, rate in enumerate(fairness.rates):
            colour = qt_colour(theme.player_colours[seat])
            name = fairness.rules.names.players[seat]
            ticks[seat] = (
                percentage(rate.value) if is_crowded else f"{name[:12]} {percentage(rate.value)}"
            )
            if proposed:
                series.append(
                    ChartSeries({seat + 0.17: proposed.rates[seat]}, colour, 0.3, is_hollow=True)
                )
            series.append(
                ChartSeries(
                    {seat - (0.17 if proposed else 0): rate}, colour, 0.3 if proposed else 0.5
                )
            )
        band = fairness.share * (1 - TOLERANCE), fairness.share * (1 + TOLERANCE)
        return Plot(tuple(series), ticks, in_percent=True, band=band)

    def _use(self) -> None:
        if balancing := self._session.playtest.balancing:
            self._session.edit("Balance", lambda source: with_setup(source, balancing.setup))
