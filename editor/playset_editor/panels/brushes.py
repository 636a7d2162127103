"""The brushes, one for each entry of the ruleset's legend, each pictured by the game's theme."""

from functools import partial

from PyQt6.QtCore import QSize
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QVBoxLayout, QWidget

from playset_editor.appearance import label
from playset_editor.canvas.grid_tools import GridTools
from playset_editor.canvas.swatches import brush_picture, phrase_of
from playset_editor.panels.generating import can_generate, generate_into
from playset_editor.panels.pages import Shelf, button, pictured, row_of

_NO_LEGEND = (
    "This board has a size, but nothing to paint with. Brushes come from the ruleset's "
    "'legend', which gives each a character, as in \u201c#: wall\u201d, and they paint on levels."
)


class Brushes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._easel: GridTools | None = None
        self.shelf, self._excuse = Shelf(38, QSize(132, 44)), label(_NO_LEGEND, "aside", wraps=True)
        self.shelf.setWordWrap(True)
        self.shelf.currentRowChanged.connect(self._pick)
        self._generate = button("Generate…", "dice-multiple", "Make a puzzle to order", self._order)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(0)
        layout.addLayout(row_of(self._generate))
        layout.addWidget(self._excuse)
        layout.addWidget(self.shelf, 1)

    def show_easel(self, easel: GridTools) -> None:
        self._easel, brushes = easel, easel.brushes

        def things() -> list[tuple[str, QIcon]]:
            return [
                (
                    f"{phrase_of(contents, easel.game)} ({symbol})",
                    pictured(partial(brush_picture, easel.view, contents)),
                )
                for symbol, contents in brushes.items()
            ]

        is_in_hand = easel.brush in brushes and easel.tool in easel.painting_tools
        key = (easel.theme, brushes, easel.view.level.parameters)
        self.shelf.stock(key, things, list(brushes).index(easel.brush) if is_in_hand else -1)
        self._excuse.setVisible(not brushes)
        self._generate.setVisible(can_generate(easel))

    def _order(self) -> None:
        if self._easel:
            generate_into(self._easel, self)

    def _pick(self, row: int) -> None:
        if self._easel and row >= 0:
            self._easel.desk.rehearsal.stop()
            self._easel.pick(list(self._easel.brushes)[row])
