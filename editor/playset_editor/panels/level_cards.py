"""A game's levels as cards under their worlds' names, each with a picture and a badge."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from PyQt6 import QtWidgets
from PyQt6.QtCore import QEvent, QModelIndex, QPoint, QRect, QSignalBlocker, QSize, Qt
from PyQt6.QtGui import (
    QColor,
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QImage,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)

from playset.documents import folders
from playset.documents.problems import counted, sentence
from playset.editing.survey import LevelFacts
from playset.editing.workspace import Workspace
from playset_editor import appearance
from playset_editor.canvas.ink import HIGHLIGHT
from playset_editor.panels.thumbnails import thumbnail_of
from playset_editor.qt import signal, timer

_CARD = QSize(184, 176)
_PICTURE = (168, 105)
_LINE = 19
_HEADING = 38
_PICTURES_KEPT = 400
_Align = Qt.AlignmentFlag


def badge_of(facts: LevelFacts) -> tuple[str, str]:
    """Its words and its colour."""
    grade = facts.grade
    if grade is None:
        is_broken = facts.version and facts.level is None
        return ("Cannot be played", appearance.ERROR) if is_broken else ("…", appearance.GREY)
    par = f"par {facts.par}" if facts.par else "no par"
    if grade.verdict == "solved" and not grade.moves:
        return "Won before the first move", appearance.ERROR
    return {
        "solved": (f"{counted(grade.moves, 'move')}, {par}", appearance.GOOD),
        "unsolvable": ("Cannot be won", appearance.ERROR),
        "limit": (f"Too deep to solve, {par}", appearance.WARNING),
        "fair": ("Fair", appearance.GOOD),
        "unfair": ("Unfair", appearance.WARNING),
        "playable": ("Playable", appearance.GOOD),
    }[grade.verdict]


class LevelCards(QtWidgets.QListWidget):
    """`rows` has, for each row, a world's name or a level's place among `levels`.

    Only the cards in sight are pictured, one at a time. `dragged` has the place among `levels`
    before which the chosen cards were dropped, and the world there.
    """

    dragged = signal(int, str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.levels: list[LevelFacts] = []
        self.rows: list[str | int] = []
        self.pictures: dict[LevelFacts, QImage | None] = {}
        self._workspace = workspace
        self._paths: list[Path] = []
        # During a drag: the row that the pointer is on, and whether it is past that card's middle.
        self._gap: tuple[int, bool] | None = None
        self._wanted: list[LevelFacts] = []
        self.setObjectName("cards")
        self.setAccessibleName("Levels")
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setSelectionRectVisible(True)
        self.setDragDropMode(self.DragDropMode.InternalMove)
        self.setDropIndicatorShown(False)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_CardPainter(self))
        self._timer = timer(self, self._picture_one)

    @property
    def chosen(self) -> list[LevelFacts]:
        rows = sorted(index.row() for index in self.selectedIndexes())
        return [facts for row in rows if (facts := self.facts_at(row))]

    def facts_at(self, row: int) -> LevelFacts | None:
        place = self.rows[row] if 0 <= row < len(self.rows) else ""
        return self.levels[place] if isinstance(place, int) else None

    def show_levels(self, levels: list[LevelFacts], places: list[int]) -> None:
        """Those at these places are shown. A selection follows its levels' names."""
        chosen = {folders.unnumbered(one.path) for one in self.chosen}
        rows: list[str | int] = []
        for world, members in groupby(places, lambda place: levels[place].world):
            if world or rows:
                rows.append(world)
            rows += members
        paths = [one.path for one in levels]
        self.levels = levels[:]
        if (rows, paths) != (self.rows, self._paths):
            self._paths = paths
            self._build(rows)
            self.choose({n for n, path in enumerate(paths) if folders.unnumbered(path) in chosen})
        self._repaint()

    def choose(self, places: set[int]) -> None:
        with QSignalBlocker(self):
            self.clearSelection()
            for row, item in self._items():
                if row in places:
                    item.setSelected(True)
        self.itemSelectionChanged.emit()

    def picture_of(self, facts: LevelFacts) -> QImage | None:
        if facts not in self.pictures and facts.version:
            self._wanted.append(facts)
            self._timer.start(0)
        return self.pictures.get(facts)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        for row, item in self._items():
            if isinstance(row, str):
                item.setSizeHint(self._heading_size)

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Qt would move the items itself, but they follow the files."""
        chosen = self.chosen
        if not chosen or folders.is_built_in(chosen[0].path):
            return
        drag = QDrag(self)
        drag.setMimeData(self.mimeData(self.selectedItems()))
        if picture := self.pictures.get(chosen[0]):
            drag.setPixmap(QPixmap.fromImage(picture.scaledToWidth(_PICTURE[0] // 2)))
        drag.exec(Qt.DropAction.MoveAction)
        self._gap = None
        self.dragLeaveEvent(QDragLeaveEvent())

    def dragEnterEvent(self, event: QDragEnterEvent | None) -> None:
        if event:
            event.setAccepted(bool(self.chosen) and event.source() in (self, None))

    def dragMoveEvent(self, event: QDragMoveEvent | None) -> None:
        super().dragMoveEvent(event)
        if event:
            self._gap = self._gap_at(event.position().toPoint())
            event.setAccepted(self._gap is not None)
            self._repaint()

    def dropEvent(self, event: QDropEvent | None) -> None:
        gap = self._gap_at(event.position().toPoint()) if event else None
        self._gap = None
        if event and gap and (facts := self.facts_at(gap[0])):
            event.accept()
            self.dragged.emit(self.levels.index(facts) + gap[1], facts.world)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        super().paintEvent(event)
        if self._gap:
            card = self.visualItemRect(self.item(self._gap[0]))
            x = card.right() - 1 if self._gap[1] else card.left()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(x, card.top() + 4, 3, card.height() - 8, HIGHLIGHT)

    def _gap_at(self, point: QPoint) -> tuple[int, bool] | None:
        """By the card that is nearest."""
        middles = {
            row: self.visualItemRect(self.item(row)).center()
            for row in range(len(self.rows))
            if self.facts_at(row)
        }

        def distance(row: int) -> int:
            away = middles[row] - point
            return abs(away.x()) + 8 * abs(away.y())

        row = min(middles, key=distance, default=None)
        return None if row is None else (row, point.x() > middles[row].x())

    def viewportEvent(self, event: QEvent | None) -> bool:
        if isinstance(event, QHelpEvent) and (
            facts := self.facts_at(self.indexAt(event.pos()).row())
        ):
            lines = [facts.path.name, *map(sentence, facts.errors + facts.warnings)]
            QtWidgets.QToolTip.showText(event.globalPos(), appearance.tip("\n".join(lines)), self)
            return True
        return super().viewportEvent(event)

    @property
    def _heading_size(self) -> QSize:
        """As wide as a row, so that each world begins one."""
        return QSize(self.width() - 24, _HEADING)

    def _items(self) -> Iterator[tuple[str | int, QtWidgets.QListWidgetItem]]:
        return ((row, item) for n, row in enumerate(self.rows) if (item := self.item(n)))

    def _build(self, rows: list[str | int]) -> None:
        bar = self.verticalScrollBar()
        assert bar
        scrolled = bar.value()
        with QSignalBlocker(self):
            self.clear()
            self.rows = rows
            for row in rows:
                item = QtWidgets.QListWidgetItem(
                    row if isinstance(row, str) else self.levels[row].name, self
                )
                item.setSizeHint(self._heading_size if isinstance(row, str) else _CARD)
                if isinstance(row, str):
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
        self.executeDelayedItemsLayout()
        bar.setValue(scrolled)

    def _repaint(self) -> None:
        self._wanted = []
        if viewport := self.viewport():
            viewport.update()

    def _picture_one(self) -> None:
        """Painting again asks again for those that are still in sight."""
        if self._wanted:
            facts = self._wanted[0]
            found = thumbnail_of(
                facts.path, self._workspace, _PICTURE, 1.5 * self.devicePixelRatio()
            )
            self.pictures[facts] = found.picture
            if len(self.pictures) > _PICTURES_KEPT:
                del self.pictures[next(iter(self.pictures))]
        self._repaint()


class _CardPainter(QtWidgets.QStyledItemDelegate):
    def __init__(self, cards: LevelCards) -> None:
        super().__init__(cards)
        self._cards = cards

    def paint(
        self, painter: QPainter | None, option: QtWidgets.QStyleOptionViewItem, index: QModelIndex
    ) -> None:
        assert painter
        painter.save()
        painter.setRenderHints(
            painter.RenderHint.Antialiasing | painter.RenderHint.SmoothPixmapTransform
        )
        row = self._cards.rows[index.row()]
        if isinstance(row, str):
            font = painter.font()
            font.setPixelSize(17)
            painter.setFont(font)
            _write(
                painter,
                option.rect.adjusted(8, 12, 0, 0),
                row or "No world",
                appearance.scheme().text,
            )
        else:
            is_chosen = QtWidgets.QStyle.StateFlag.State_Selected in option.state
            self._paint_card(painter, option.rect.adjusted(4, 4, -4, -4), row, is_chosen)
        painter.restore()

    def _paint_card(self, painter: QPainter, card: QRect, place: int, is_chosen: bool) -> None:
        scheme = appearance.scheme()
        facts = self._cards.levels[place]
        painter.setPen(QPen(HIGHLIGHT, 2) if is_chosen else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(scheme.raised if is_chosen else scheme.base))
        painter.drawRoundedRect(card, 8, 8)
        frame = QRect(card.x() + 4, card.y() + 4, *_PICTURE)
        if picture := self._cards.picture_of(facts):
            painter.drawImage(frame, picture)
        title = f"{place + 1}. {facts.name}{' (draft)' if facts.is_draft else ''}"
        lines = [(title, scheme.text), badge_of(facts)]
        if troubles := facts.errors + facts.warnings:
            lines.append(
                (sentence(troubles[0]), appearance.ERROR if facts.errors else appearance.WARNING)
            )
        for number, (words, shade) in enumerate(lines):
            line = QRect(
                frame.x() + 2, frame.bottom() + 2 + number * _LINE, frame.width() - 4, _LINE
            )
            _write(painter, line, words, shade)


def _write(painter: QPainter, room: QRect, words: str, shade: str) -> None:
    painter.setPen(QColor(shade))
    shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, _Align.AlignLeft | _Align.AlignVCenter, shown)
