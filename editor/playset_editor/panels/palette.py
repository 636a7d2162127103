"""The dock that holds whatever the current document is drawn with."""

from PyQt6.QtWidgets import QTabWidget, QWidget

from playset_editor.appearance import label
from playset_editor.canvas.arena_tools import ArenaTools
from playset_editor.canvas.grid_tools import GridTools
from playset_editor.canvas.hex_tools import HexTools
from playset_editor.canvas.studio import Studio
from playset_editor.panels.bodies import BodyKinds
from playset_editor.panels.brushes import Brushes
from playset_editor.panels.form import scrolling
from playset_editor.panels.shapes import Shapes, drawn_shapes
from playset_editor.panels.territories import Territories


class Palette(QTabWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.brushes, self.territories, self.bodies = Brushes(), Territories(), BodyKinds()
        self.shapes = Shapes(studio.desk)
        nothing = label("Open a level to draw on it.", "aside", wraps=True)
        nothing.setMargin(10)
        self._pages: dict[str, QWidget] = {
            "Shapes": self.shapes,
            "Brushes": self.brushes,
            "Territories": scrolling(self.territories),
            "Bodies": self.bodies,
            "Nothing": nothing,
        }
        self.setDocumentMode(True)
        self.setTabBarAutoHide(True)
        studio.stirred.connect(self._refresh)

    @property
    def is_empty(self) -> bool:
        return self.tabText(0) == "Nothing"

    def _refresh(self) -> None:
        easel, study, wanted = self._studio.easel, self._studio.desk.study, []
        if study and study.document.kind == "ruleset":
            # While the text is wrong, the shapes stay as they last were.
            if study.game and drawn_shapes(study.game):
                self.shapes.show_game(study.game)
            if drawn_shapes(study.game) if study.game else self.indexOf(self.shapes) >= 0:
                wanted.append("Shapes")
            self.shapes.setEnabled(study.game is not None)
        if isinstance(easel, GridTools) and (easel.brushes or not wanted):
            self.brushes.show_easel(easel)
            wanted.append("Brushes")
        elif isinstance(easel, HexTools):
            self.territories.show_easel(easel)
            wanted.append("Territories")
        elif isinstance(easel, ArenaTools):
            self.bodies.show_easel(easel)
            wanted.append("Bodies")
        wanted = wanted or ["Nothing"]
        if wanted != [self.tabText(index) for index in range(self.count())]:
            self.clear()
            for name in wanted:
                self.addTab(self._pages[name], name)
