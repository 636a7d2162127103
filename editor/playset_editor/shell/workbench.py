"""Where documents are worked on: the picture and the text in the middle, and panels all round."""

from functools import partial

from PyQt6 import QtWidgets
from PyQt6.QtCore import Qt
from PyQt6.QtGui import QShowEvent

from playset.editing.document import Document
from playset.editing.profiler import Profiler
from playset.editing.session import EditorSession
from playset_editor.canvas.canvas import Canvas
from playset_editor.canvas.controller import CanvasController
from playset_editor.panels.forms.form import scrolling
from playset_editor.panels.forms.inspector import Inspector
from playset_editor.panels.looks import LooksPanel
from playset_editor.panels.palettes.palette import PalettePanel
from playset_editor.panels.playtesting.playtest import PlaytestPanel
from playset_editor.panels.playtesting.sweep import SweepPanel
from playset_editor.panels.project import ProjectTree
from playset_editor.panels.timeline import TimelinePanel
from playset_editor.qt import signal
from playset_editor.shell.notices import Notices
from playset_editor.shell.preferences import Preferences
from playset_editor.shell.tabs import Tabs
from playset_editor.shell.toolbox import Toolbox
from playset_editor.text.finder import Finder
from playset_editor.text.view import TextView

_Area = Qt.DockWidgetArea
_DRAWN = ("level", "board")
# A layout that was kept for another set of docks is not restored.
_LAYOUT_VERSION = 2
_PROJECT_WIDTH = 196
_LOOKS_WIDTH = 340


class Workbench(QtWidgets.QMainWindow):
    text_toggled = signal()
    text_menu_wanted = signal()

    def __init__(self, session: EditorSession, preferences: Preferences) -> None:
        super().__init__()
        self._session = session
        self._preferences = preferences
        self.profiler = Profiler(session)
        self.canvas = Canvas()
        self.canvas_controller = CanvasController(session, self.canvas)
        self.tabs = Tabs(session)
        self.notices = Notices()
        self.toolbox = Toolbox(self.canvas_controller)
        self.project = ProjectTree(session)
        self.inspector = Inspector(self.canvas_controller)
        self.palette_panel = PalettePanel(self.canvas_controller)
        self.playtest = PlaytestPanel(self.canvas_controller)
        self.timeline = TimelinePanel(session)
        self.sweep = SweepPanel(session)
        self.looks = LooksPanel(self.canvas_controller)
        self.finder = Finder()
        self._texts = QtWidgets.QStackedWidget()
        self._views: dict[Document, TextView] = {}
        self._text_side = _column(self._texts, self.finder)
        self._splitter = QtWidgets.QSplitter()
        self._was_playing = self._has_been_shown = self._has_hidden_palette = False
        self._lay_out_middle()
        panels = {
            "Project": self.project,
            "Palette": self.palette_panel,
            "Inspector": scrolling(self.inspector),
            "Playtest": self.playtest,
            "Sweep": self.sweep,
            "Timeline": self.timeline,
            "Looks": self.looks,
        }
        self.docks = {title: self._dock(title, panel) for title, panel in panels.items()}
        self.project.setMinimumWidth(150)
        panels["Inspector"].setMinimumWidth(280)
        self.reset_layout()
        self._splitter.splitterMoved.connect(self._keep_split)
        self.docks["Looks"].visibilityChanged.connect(self._make_room_for_looks)
        session.switched.connect(self._switch)
        session.workspace.documents_changed.connect(self._drop_views)
        session.analysed.connect(self._follow_analysis)
        for news in (
            session.preview_session.stage_changed,
            session.analysed,
            session.problems_changed,
        ):
            news.connect(self._follow_play)

    @property
    def text(self) -> TextView | None:
        return self._views.get(self._session.document) if self._session.document else None

    @property
    def shows_text(self) -> bool:
        return not self._text_side.isHidden()

    def show_text(self, is_shown: bool, *, remember: bool = False) -> None:
        self._text_side.setVisible(is_shown)
        if document := self._session.document:
            self._restore_split(document)
            if remember:
                self._preferences.keep(f"text/{document.kind}", is_shown)
        self.text_toggled.emit()

    def take_focus(self) -> None:
        document = self._session.document
        text = self.text
        is_written = document and document.kind not in _DRAWN and self.shows_text
        (text if text and is_written else self.canvas).setFocus()

    def find_text(self, replaces: bool = False) -> None:
        if self.text:
            self.show_text(True)
            self.finder.open_on(self.text, replaces)

    def show_looks(self) -> None:
        self.docks["Looks"].show()
        self.docks["Looks"].raise_()

    def dress(self) -> None:
        for view in self._views.values():
            view.dress()

    def remember(self) -> None:
        if self._has_been_shown:
            self._bring_palette_back()
            self._preferences.keep("docks", self.saveState(_LAYOUT_VERSION))

    def reset_layout(self) -> None:
        project, *_, playtest, sweep, timeline, looks = self.docks.values()
        areas = (
            _Area.LeftDockWidgetArea,
            *[_Area.RightDockWidgetArea] * 2,
            *[_Area.BottomDockWidgetArea] * 3,
            _Area.LeftDockWidgetArea,
        )
        for dock, area in zip(self.docks.values(), areas, strict=True):
            dock.setFloating(False)
            self.addDockWidget(area, dock)
            dock.show()
        self.tabifyDockWidget(playtest, sweep)
        self.tabifyDockWidget(sweep, timeline)
        self.tabifyDockWidget(project, looks)
        playtest.raise_()
        project.raise_()
        self._size_docks()

    def showEvent(self, event: QShowEvent | None) -> None:
        """Docks can be sized only once the window has been."""
        if not self._has_been_shown:
            self._has_been_shown = True
            if not self.restoreState(self._preferences.layout("docks"), _LAYOUT_VERSION):
                self._size_docks()
            self._follow_analysis()

    def _size_docks(self) -> None:
        project, palette, inspector, playtest, *_ = self.docks.values()
        self.resizeDocks([project, palette], [_PROJECT_WIDTH, 290], Qt.Orientation.Horizontal)
        self.resizeDocks([palette, inspector, playtest], [350, 330, 204], Qt.Orientation.Vertical)

    def _make_room_for_looks(self, is_shown: bool) -> None:
        """It needs more than the tree whose place it shares."""
        project = self.docks["Project"]
        if self.isVisible() and project in self.tabifiedDockWidgets(self.docks["Looks"]):
            width = _LOOKS_WIDTH if is_shown else _PROJECT_WIDTH
            self.resizeDocks([project], [width], Qt.Orientation.Horizontal)
        self.looks.set_in_sight(is_shown)

    def _lay_out_middle(self) -> None:
        picture = QtWidgets.QWidget()
        beside = QtWidgets.QHBoxLayout(picture)
        beside.setContentsMargins(0, 0, 0, 0)
        beside.setSpacing(0)
        beside.addWidget(self.toolbox)
        beside.addWidget(self.canvas, 1)
        self._splitter.addWidget(picture)
        self._splitter.addWidget(self._text_side)
        self._splitter.setCollapsible(1, False)
        self.setCentralWidget(_column(self.tabs, self.notices, self._splitter, stretches=2))
        self.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        self.setTabPosition(_Area.AllDockWidgetAreas, QtWidgets.QTabWidget.TabPosition.South)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _dock(self, title: str, panel: QtWidgets.QWidget) -> QtWidgets.QDockWidget:
        dock = QtWidgets.QDockWidget(title, self)
        dock.setObjectName(title)
        dock.setWidget(panel)
        dock.dockLocationChanged.connect(partial(_turn_title, dock))
        return dock

    def _switch(self) -> None:
        self.finder.put_away()
        if (document := self._session.document) is None:
            return
        if document not in self._views:
            view = self._views[document] = TextView(self._session, document, self.profiler)
            view.customContextMenuRequested.connect(self.text_menu_wanted)
            self._texts.addWidget(view)
        self._texts.setCurrentWidget(self._views[document])
        self.show_text(self._preferences.flag(f"text/{document.kind}", document.kind not in _DRAWN))

    def _keep_split(self) -> None:
        if document := self._session.document:
            self._preferences.keep(f"split/{document.kind}", self._splitter.saveState())

    def _restore_split(self, document: Document) -> None:
        if not self._splitter.restoreState(self._preferences.layout(f"split/{document.kind}")):
            self._splitter.setSizes([6000, 4000] if document.kind in _DRAWN else [4200, 5800])

    def _drop_views(self) -> None:
        for document in [
            one for one in self._views if one not in self._session.workspace.documents
        ]:
            view = self._views.pop(document)
            self._texts.removeWidget(view)
            view.retire()

    def _follow_analysis(self) -> None:
        """What cannot be drawn is shown as text, and a palette with nothing on it makes way."""
        editor = self.canvas_controller.editor
        dock = self.docks["Palette"]
        if self._session.analysis is None:
            return
        if not self.shows_text and (self.canvas.surface is None or (editor and editor.is_stale)):
            self.show_text(True)
        if self.palette_panel.is_empty and not dock.isHidden() and not dock.isFloating():
            self._has_hidden_palette = True
            dock.hide()
        elif not self.palette_panel.is_empty:
            self._bring_palette_back()

    def _bring_palette_back(self) -> None:
        if self._has_hidden_palette:
            self._has_hidden_palette = False
            self.docks["Palette"].show()

    def _follow_play(self) -> None:
        """The timeline comes forward in play, but for as long as there is a mistake to fix."""
        analysis = self._session.analysis
        is_playing = bool(self._session.preview_session.stage and analysis and not analysis.errors)
        if is_playing != self._was_playing:
            self._was_playing = is_playing
            self.docks["Timeline" if is_playing else "Playtest"].raise_()


def _turn_title(dock: QtWidgets.QDockWidget, area: Qt.DockWidgetArea) -> None:
    """A dock that is wide and low has its title at the side, where it costs no height."""
    sideways = QtWidgets.QDockWidget.DockWidgetFeature.DockWidgetVerticalTitleBar
    is_low = area in (_Area.BottomDockWidgetArea, _Area.TopDockWidgetArea)
    dock.setFeatures(dock.features() | sideways if is_low else dock.features() & ~sideways)


def _column(*widgets: QtWidgets.QWidget, stretches: int = 0) -> QtWidgets.QWidget:
    column = QtWidgets.QWidget()
    layout = QtWidgets.QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for index, widget in enumerate(widgets):
        layout.addWidget(widget, index == stretches)
    return column
