"""Paints the designer's marks with Qt."""

from collections.abc import Iterable, Sequence

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from playset.editing.boards import marks
from playset_editor.canvas.swatches import brush_picture

HIGHLIGHT: QColor = QColor.fromRgbF(*marks.CHOSEN)

_HALO = QColor(10, 12, 20, 150)
_ROUND = Qt.PenCapStyle.RoundCap
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def qt_colour(shade: Sequence[float]) -> QColor:
    return QColor.fromRgbF(*shade)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def paint_marks(painter: QPainter, shown: Iterable[marks.Mark]) -> None:
    taken: list[QRectF] = []
    for mark in shown:
        match mark:
            case marks.Lines():
                _paint_lines(painter, mark)
            case marks.Area():
                _paint_area(painter, mark)
            case marks.Dots():
                painter.setPen(QPen(qt_colour(mark.ink), 3, cap=_ROUND))
                painter.drawPoints(_polygon(mark.points))
            case marks.Handle(at=(x, y)):
                painter.setPen(QPen(qt_colour(marks.NOTE), 1.5))
                painter.setBrush(qt_colour(marks.CHOSEN if mark.is_lit else marks.CURSOR))
                rounding = 6 if mark.is_round else 2
                painter.drawRoundedRect(QRectF(x - 5.5, y - 5.5, 11, 11), rounding, rounding)
            case marks.Label(style="caption", gives_way=False):
                painter.setPen(qt_colour(mark.ink))
                painter.drawText(QRectF(*mark.at, 0, 0), _CENTRED, mark.text)
            case marks.Label():
                _paint_label(painter, mark, taken if mark.gives_way else [])
            case marks.Notes():
                _paint_notes(painter, mark)
            case marks.Ghost():
                painter.setOpacity(0.6)
                picture = brush_picture(mark.view, mark.contents)
                painter.drawImage(_polygon(mark.corners).boundingRect(), picture)
                painter.setOpacity(1)


def _polygon(points: Iterable[marks.Point]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def _paint_lines(painter: QPainter, lines: marks.Lines) -> None:
    segments = [QLineF(*start, *end) for start, end in lines.segments]
    style = Qt.PenStyle.DashLine if lines.is_dashed else Qt.PenStyle.SolidLine
    halo = [QPen(_HALO, lines.width + 2, cap=_ROUND)] if lines.has_halo else []
    for pen in [*halo, QPen(qt_colour(lines.ink), lines.width, style, _ROUND)] if segments else ():
        painter.setPen(pen)
        painter.drawLines(segments)


def _paint_area(painter: QPainter, area: marks.Area) -> None:
    path = QPainterPath()
    for corners in area.polygons:
        path.addPolygon(_polygon(corners))
        path.closeSubpath()
    if area.stripe != (0, 1):
        box = path.boundingRect()
        band = QPainterPath()
        band.addRect(
            box.adjusted(area.stripe[0] * box.width(), 0, (area.stripe[1] - 1) * box.width(), 0)
        )
        path = path.intersected(band)
    painter.fillPath(path, qt_colour(area.ink))


def _paint_label(painter: QPainter, label: marks.Label, taken: list[QRectF]) -> None:
    forms = (_laid_out(painter, text, label) for text in (label.text, label.short) if text)
    free = (form for form in forms if not any(map(form[1].intersects, taken)))
    text, rect = next(free, ("", QRectF()))
    if not text:
        return
    taken.append(rect)
    ink = qt_colour(label.ink)
    if label.style == "chip":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(ink.darker(135) if label.ink == marks.WRONG else ink, 0.9))
        painter.drawRoundedRect(rect, 7, 7)
    elif label.style == "badge":
        radius = max(rect.width() / 2 + 2.5, 9)
        painter.setPen(QPen(HIGHLIGHT, 1.5))
        painter.setBrush(ink)
        painter.drawEllipse(rect.center(), radius, radius)
    on_ground = qt_colour(marks.NOTE if label.ink == marks.CHOSEN else marks.CURSOR)
    painter.setPen(ink if label.style == "caption" else on_ground)
    painter.drawText(rect, _CENTRED, text)


def _laid_out(painter: QPainter, text: str, label: marks.Label) -> tuple[str, QRectF]:
    """A chip is kept inside the picture."""
    metrics = painter.fontMetrics()
    room = painter.window().width() - 8
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room - 16)
    rect = QRectF(0, 0, metrics.horizontalAdvance(text), metrics.capHeight() + 2)
    if label.style == "chip":
        rect = QRectF(0, 0, rect.width() + 14, metrics.height() + 3)
    rect.moveCenter(QPointF(*label.at))
    if label.style == "chip":
        rect.moveLeft(min(max(rect.left(), 4), room - rect.width() + 4))
    return text, rect


def _paint_notes(painter: QPainter, notes: marks.Notes) -> None:
    metrics = painter.fontMetrics()
    x = 0.0
    y = 14
    for text, ink in notes.notes:
        width = metrics.horizontalAdvance(text) + 20
        if x and x + width > painter.window().width():
            x = 0
            y += metrics.height() + 6
        _paint_label(painter, marks.Label(text, (x + width / 2, y), ink), [])
        x += width
