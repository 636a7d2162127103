"""Thumbnails of changes that would make the puzzle solvable, or longer. A click makes one."""

from contextlib import suppress
from dataclasses import replace

from PyQt6.QtCore import QRectF, QSize, Qt
from PyQt6.QtGui import QIcon, QPainter, QPen, QPixmap
from PyQt6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QWidget

from playset.documents.problems import ContentError, counted, percentage
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.marks import NOTE, Label
from playset.editing.sliced_task import SlicedTask
from playset.playtest.suggestions import Suggestion, Suggestions
from playset.search.thinking import Search
from playset.stage.board.view import BoardView
from playset.stage.staging import still
from playset.system import SystemLack
from playset.theme.theme import Theme
from playset.translation.words import label_of
from playset_editor.appearance import label, picture_icon, tip
from playset_editor.canvas import ink
from playset_editor.canvas.controller import CanvasController
from playset_editor.canvas.graphics import photograph

_SIZE = (120, 76)
_SHOWN = 12


class SuggestionShelf(QWidget):
    """Thumbnails are added at the end as they are found, so that none moves under the pointer."""

    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self._session = controller.session
        self._shown: list[Suggestion] = []
        self._of: tuple[Suggestions | None, Theme | None] = (None, None)
        self._painting = SlicedTask(self._session.host)
        self.note = label(style="aside", wraps=True)
        self.list = QListWidget()
        self.note.setFixedWidth(104)
        shelf = self.list
        shelf.setViewMode(shelf.ViewMode.IconMode)
        shelf.setWrapping(False)
        shelf.setMovement(shelf.Movement.Static)
        shelf.setIconSize(QSize(*_SIZE))
        shelf.setGridSize(QSize(_SIZE[0] + 10, _SIZE[1] + self.fontMetrics().height() + 10))
        shelf.setHorizontalScrollMode(shelf.ScrollMode.ScrollPerPixel)
        shelf.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        shelf.setMinimumHeight(30)
        shelf.setAccessibleName("Suggestions")
        shelf.itemClicked.connect(self._accept)
        shelf.itemActivated.connect(self._accept)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 0, 0, 0)
        layout.addWidget(self.note)
        layout.addWidget(shelf, 1)

    def refresh(self) -> None:
        playtest = self._session.playtest
        editor = self._controller.editor
        is_drawn = playtest.is_current and isinstance(editor, GridEditor)
        found = playtest.suggestions if is_drawn else None
        if (found, editor and editor.analysis.theme) != self._of:
            self._of = (found, editor.analysis.theme if editor else None)
            self._shown = []
            self._painting.stop()
            self.list.clear()
        self.note.setText(self._note(found) if found else "")
        if found and editor and not self._painting.is_running and self._next(found):
            self._painting.start(self._paint(found, editor.theme))

    def _note(self, found: Suggestions) -> str:
        aim = "longer" if found.solution.length else "solvable"
        if not found.is_done:
            return f"To make it {aim}\n{percentage(found.tried / len(found.changes))} tried"
        return (
            f"To make it {aim}" if found.best else f"No single change was found to make it {aim}."
        )

    def _next(self, found: Suggestions) -> Suggestion | None:
        return next((one for one in found.best[:_SHOWN] if one not in self._shown), None)

    def _paint(self, found: Suggestions, theme: Theme) -> Search[None]:
        while one := self._next(found):
            rules = one.match.rules
            board = one.match.level.board
            phrase = rules.legend[one.symbol].phrase(rules.names)
            words = f"{label_of(phrase) or 'Clear'} {board.name(one.site)}"
            item = QListWidgetItem(_thumbnail(one, theme), words, self.list)
            item.setToolTip(tip(f"{words}: {counted(one.length, 'move')}. Click to take it."))
            self._shown.append(one)
            yield

    def _accept(self, item: QListWidgetItem) -> None:
        editor = self._controller.editor
        row = self.list.row(item)
        if isinstance(editor, GridEditor) and 0 <= row < len(self._shown):
            chosen = self._shown[row]
            self._session.preview_session.stop()
            grid = editor.grid.painted(dict.fromkeys(editor.cells_of(chosen.site), chosen.symbol))
            editor.write("Take a suggestion", lambda: editor.sheet.with_grid(grid))


def _thumbnail(suggestion: Suggestion, theme: Theme) -> QIcon:
    match = suggestion.match
    with suppress(SystemLack, ContentError):
        view = BoardView(match.rules, match.level, theme)
        scene = still(match, theme, *_SIZE)
        pixmap: QPixmap = QPixmap.fromImage(
            photograph(replace(scene, overlay=[], in_motion=True), 2)
        )
        assert scene.world
        camera = scene.world.camera
        x, y = view.pixel_of(camera, suggestion.site)
        reach = 0.5 * camera.pixels_per_site + 1.5
        with QPainter(pixmap) as painter:
            for colour, width in ((ink.qt_colour(NOTE), 3.5), (ink.HIGHLIGHT, 2)):
                painter.setPen(QPen(colour, width))
                painter.drawRect(QRectF(x - reach, y - reach, 2 * reach, 2 * reach))
            # In a corner, away from the change.
            corner = (_SIZE[0] - 11 if x < _SIZE[0] / 2 else 11, 11)
            painter.setRenderHint(painter.RenderHint.Antialiasing)
            ink.paint_marks(painter, [Label(str(suggestion.length), corner, NOTE, style="badge")])
        return picture_icon(pixmap)
    return QIcon()
