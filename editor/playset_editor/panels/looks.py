"""The Looks panel: a game's pieces, sounds and story, changed without typing."""

from pathlib import Path

from PyQt6.QtCore import QPointF, QSize
from PyQt6.QtWidgets import QFileDialog, QInputDialog, QTabWidget, QVBoxLayout, QWidget

from playset.documents.problems import ContentError
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.pointer import Pointer
from playset.editing.project.dropping import BACKGROUND, SUFFIXES, DropTarget, drop
from playset.editing.project.looks import Look, looks_of, piece_look
from playset.editing.project.piece_edits import with_piece_renamed
from playset.editing.project.theme_edits import ThemeEdits, attempt
from playset.engine.position import NONE, Position
from playset.language.names.legend import Contents
from playset.stage.board.painter import Painter
from playset.theme.theme import Theme
from playset.translation.words import label_of
from playset_editor.appearance import label
from playset_editor.canvas.controller import CanvasController
from playset_editor.panels.forms.file_drops import FileDrops
from playset_editor.panels.forms.form import Form, scrolling
from playset_editor.panels.forms.look_rows import LookRows
from playset_editor.panels.palettes.new_piece import ask_for_a_piece
from playset_editor.panels.sounds import Sounds
from playset_editor.panels.story import StoryTab
from playset_editor.panels.turntable import Turntable
from playset_editor.panels.widgets import button, row_of


class LooksPanel(QTabWidget):
    """It also takes the files that are dropped on the picture."""

    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self._session = controller.session
        self._shown: Theme | None = None
        self._edits: ThemeEdits | None = None
        self._rows: LookRows | None = None
        self._part = 0
        self._is_in_sight = False
        self.turntable = Turntable()
        self.form = Form()
        self.sounds = Sounds(controller.sound)
        self.story = StoryTab()
        self._new = button("New Piece…", "plus", "Add a kind of piece", self.new_piece)
        self._rename = button("Rename…", "rename-box", "Rename it everywhere", self._rename_piece)
        self._add = button("Add part", "shape-plus", "Add a part to this look", self._add_part)
        self._remove = button(
            "Remove part", "delete-outline", "Remove this part", self._remove_part
        )
        choose = button("File…", "folder-open-outline", "Choose a file for it", self._choose_file)
        pieces = _page("Drop a picture or a model on one.", self.turntable, self.form)
        sounds = _page("Click to hear one. Drop a sound on it to replace it.", self.sounds)
        self.addTab(scrolling(pieces), "Pieces")
        self.addTab(sounds, "Sounds")
        self.addTab(scrolling(self.story), "Story")
        self.currentChanged.connect(self._refresh)
        self.setCornerWidget(choose)
        self.setDocumentMode(True)
        layout = pieces.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.insertLayout(2, row_of(self._new, self._rename))
        layout.addLayout(row_of(self._add, self._remove))
        layout.addStretch()
        FileDrops(self.turntable, self.turntable.pick_at, lambda file, _: self._use(file))
        FileDrops(controller.canvas, lambda at: bool(self._target_at(at)), self._drop_on_canvas)
        self.turntable.picked.connect(lambda: self._choose_part(0))
        self._session.analysed.connect(self._refresh)

    @property
    def can_add_pieces(self) -> bool:
        analysis = self._session.analysis
        return bool(
            analysis and analysis.game and analysis.theme and not analysis.game.rules.dynamics
        )

    def new_piece(self) -> None:
        if (edits := self._current_edits()) and ask_for_a_piece(self, edits):
            pieces = [n for n, look in enumerate(self.turntable.looks) if look.piece]
            self.turntable.current = max(pieces, default=0)
            self._choose_part(0)

    def set_in_sight(self, is_in_sight: bool) -> None:
        """Behind another panel's tab, it spares each edit its work."""
        self._is_in_sight = is_in_sight
        self._refresh()
        if not is_in_sight:
            self._controller.sound.stop_trying()

    def minimumSizeHint(self) -> QSize:
        """It shares its place with the project's narrow tree."""
        return QSize(150, 100)

    def _current_edits(self) -> ThemeEdits | None:
        self._session.catch_up()
        analysis = self._session.analysis
        try:
            return (
                ThemeEdits(self._session, analysis.game)
                if analysis and analysis.game and analysis.theme
                else None
            )
        except ContentError:
            return None

    def _refresh(self) -> None:
        """While the text is wrong the last looks stay, greyed out."""
        analysis = self._session.analysis
        theme = analysis.base_theme if analysis else None
        self.setEnabled(theme is not None)
        if not (analysis and analysis.level and theme and self._is_in_sight):
            return
        if self.tabText(self.currentIndex()) == "Story" and (current := self._current_edits()):
            self.story.show_story(current, analysis)
        if theme is self._shown:
            return
        self._edits = edits = self._current_edits()
        if edits:
            self._shown = theme
            painter = Painter(theme, Position.as_drawn(edits.game.rules, analysis.level))
            self.turntable.show_looks(looks_of(edits.game, theme, edits.merged), painter)
            self.sounds.show_theme(edits, theme)
            self._choose_part(self._part)

    @property
    def _look(self) -> Look:
        return self.turntable.looks[self.turntable.current]

    def _choose_part(self, index: int) -> None:
        if self._edits is None:
            return
        self._part = index
        rows = self._rows = LookRows(self._edits, self._look, index)
        self.form.show_rows(rows.rows(self._choose_part))
        self._new.setEnabled(self.can_add_pieces)
        self._rename.setEnabled(bool(self._look.piece))
        self._add.setEnabled(rows.has_parts)
        self._remove.setEnabled(bool(rows.parts))

    def _add_part(self) -> None:
        if self._rows:
            self._part = len(self._rows.parts)
            self._rows.add_part()

    def _remove_part(self) -> None:
        if self._rows:
            self._rows.remove_part()

    def _rename_piece(self) -> None:
        old = self._look.piece
        new, is_given = QInputDialog.getText(self, "Rename", "The piece's name", text=old)
        if is_given and new != old and (edits := self._current_edits()):
            attempt(
                self._session, edits.game, "Rename", lambda: with_piece_renamed(edits, old, new)
            )

    def _choose_file(self) -> None:
        kinds = f"Pictures, models, sounds and fonts ({' '.join(f'*{one}' for one in SUFFIXES)})"
        name, _ = QFileDialog.getOpenFileName(self, "Use a file", "", kinds)
        if name:
            (self._use, self.sounds.use, self.story.use)[self.currentIndex()](Path(name))

    def _use(self, file: Path) -> None:
        if self.turntable.looks and (edits := self._current_edits()):
            drop(edits, file, self._look.target)

    def _drop_on_canvas(self, file: Path, at: QPointF) -> None:
        if (target := self._target_at(at)) and (edits := self._current_edits()):
            drop(edits, file, target)

    def _target_at(self, at: QPointF) -> DropTarget | None:
        """The piece there, or else the terrain, the tile or the background."""
        editor = self._controller.active_editor
        edits = self._current_edits() if isinstance(editor, GridEditor) else None
        if not (edits and isinstance(editor, GridEditor)):
            return None
        cell = editor.cells.under(Pointer((at.x(), at.y())))
        target = DropTarget("Background", BACKGROUND)
        if cell in editor.whole:
            found = editor.game.rules.legend.get(editor.grid[cell], Contents())
            target = DropTarget("Tile", ("board", "tile"))
            if found.piece != NONE:
                target = piece_look(
                    edits.game, editor.theme, edits.merged, found.piece, found.owner
                ).target
            elif found.flags:
                target = DropTarget(label_of(found.flags[0]), ("scenery", found.flags[0], "parts"))
        self._session.tell(f"Drop it on: {target.label}")
        return target


def _page(advice: str, *widgets: QWidget) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(2)
    words = label(advice, "aside", wraps=True)
    words.setMargin(6)
    for widget in (words, *widgets):
        layout.addWidget(widget)
    return page
