"""The brushes, one for each entry of the ruleset's legend, each pictured by the game's theme."""

from functools import partial

from PyQt6.QtCore import QSize
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QVBoxLayout, QWidget

from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.swatches import brush_name
from playset_editor.appearance import label
from playset_editor.canvas.swatches import brush_picture
from playset_editor.panels.playtesting.generating import can_generate, generate_into
from playset_editor.panels.widgets import PickList, button, pictured, row_of

_NO_LEGEND = (
    "This board has a size, but nothing to paint with. Brushes come from the ruleset's "
    "'legend', which gives each a character, as in \u201c#: wall\u201d, and they paint on levels."
)


class Brushes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._editor: GridEditor | None = None
        self.shelf = PickList(38, QSize(132, 44))
        self._excuse = label(_NO_LEGEND, "aside", wraps=True)
        self.shelf.setWordWrap(True)
        self.shelf.currentRowChanged.connect(self._pick)
        self._generate = button("Generate…", "dice-multiple", "Make a puzzle to order", self._order)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(0)
        layout.addLayout(row_of(self._generate))
        layout.addWidget(self._excuse)
        layout.addWidget(self.shelf, 1)

    def show_editor(self, editor: GridEditor) -> None:
        self._editor = editor
        brushes = editor.brushes

        def things() -> list[tuple[str, QIcon]]:
            return [
                (
                    brush_name(editor.game, symbol),
                    pictured(partial(brush_picture, editor.view, contents)),
                )
                for symbol, contents in brushes.items()
            ]

        is_in_hand = editor.brush in brushes and editor.tool.uses_brush
        key = (editor.theme, brushes, editor.view.level.parameters)
        self.shelf.stock(key, things, list(brushes).index(editor.brush) if is_in_hand else -1)
        self._excuse.setVisible(not brushes)
        self._generate.setVisible(can_generate(editor))

    def _order(self) -> None:
        if self._editor:
            generate_into(self._editor, self)

    def _pick(self, row: int) -> None:
        if self._editor and row >= 0:
            self._editor.session.preview_session.stop()
            self._editor.pick(list(self._editor.brushes)[row])
