"""The dock that holds whatever the current document is drawn with."""

from PyQt6.QtWidgets import QTabWidget, QWidget

from playset.editing.boards.arena_editor import ArenaEditor
from playset.editing.boards.graph_editor import GraphEditor
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset_editor.appearance import label
from playset_editor.canvas.controller import CanvasController
from playset_editor.panels.forms.form import scrolling
from playset_editor.panels.palettes.bodies import BodyKinds
from playset_editor.panels.palettes.brushes import Brushes
from playset_editor.panels.palettes.decoration import Decoration
from playset_editor.panels.palettes.points import Points
from playset_editor.panels.palettes.shapes import Shapes, drawn_shapes
from playset_editor.panels.palettes.territories import Territories


class PalettePanel(QTabWidget):
    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self.brushes = Brushes()
        self.decoration = Decoration()
        self.territories = Territories()
        self.points = Points()
        self.bodies = BodyKinds()
        self.shapes = Shapes(controller.session)
        nothing = label("Open a level to draw on it.", "aside", wraps=True)
        nothing.setMargin(10)
        self._pages: dict[str, QWidget] = {
            "Shapes": self.shapes,
            "Brushes": self.brushes,
            "Decoration": self.decoration,
            "Territories": scrolling(self.territories),
            "Points": scrolling(self.points),
            "Bodies": self.bodies,
            "Nothing": nothing,
        }
        self.setDocumentMode(True)
        self.setTabBarAutoHide(True)
        controller.state_changed.connect(self._refresh)

    @property
    def is_empty(self) -> bool:
        return self.tabText(0) == "Nothing"

    def _refresh(self) -> None:
        editor = self._controller.editor
        analysis = self._controller.session.analysis
        wanted = []
        if analysis and analysis.document.kind == "ruleset":
            # While the text is wrong, the shapes stay as they last were.
            if analysis.game and drawn_shapes(analysis.game):
                self.shapes.show_game(analysis.game)
            if drawn_shapes(analysis.game) if analysis.game else self.indexOf(self.shapes) >= 0:
                wanted.append("Shapes")
            self.shapes.setEnabled(analysis.game is not None)
        if isinstance(editor, GridEditor) and (editor.brushes or not wanted):
            self.brushes.show_editor(editor)
            wanted.append("Brushes")
            if editor.analysis.document.kind == "level":
                self.decoration.show_editor(editor)
                wanted.append("Decoration")
        elif isinstance(editor, HexEditor):
            self.territories.show_editor(editor)
            wanted.append("Territories")
        elif isinstance(editor, GraphEditor):
            self.points.show_editor(editor)
            wanted.append("Points")
        elif isinstance(editor, ArenaEditor):
            self.bodies.show_editor(editor)
            wanted.append("Bodies")
        wanted = wanted or ["Nothing"]
        if wanted != [self.tabText(index) for index in range(self.count())]:
            self.clear()
            for name in wanted:
                self.addTab(self._pages[name], name)
