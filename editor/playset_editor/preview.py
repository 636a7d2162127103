"""The widget that hosts one of the runtime's screens, as the player's window does."""

from collections.abc import Callable

from PyQt6.QtCore import QElapsedTimer, Qt, QTimer, pyqtSignal
from PyQt6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PyQt6.QtWidgets import QWidget

from playset.documents.problems import ContentError
from playset.render.context import GraphicsError
from playset.stage.screen import LONGEST_TICK, Screen
from playset_editor.drawing_board import DrawingBoard
from playset_editor.graphics import photograph

_FRAME_MILLISECONDS = 16
_WHEEL_CLICK = 120
_KEY_NAMES: dict[int, str] = {
    Qt.Key.Key_Escape: "escape",
    Qt.Key.Key_Return: "enter",
    Qt.Key.Key_Enter: "enter",
    Qt.Key.Key_Space: "space",
    Qt.Key.Key_Left: "left",
    Qt.Key.Key_Right: "right",
    Qt.Key.Key_Up: "up",
    Qt.Key.Key_Down: "down",
}


class Preview(QWidget):
    failed = pyqtSignal(ContentError, arguments=["error"])

    def __init__(self) -> None:
        super().__init__()
        self.hosted: Screen | None = None
        self._excuse = ""
        self._image = QImage()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(360, 300)
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._frame)
        self._timer.start(_FRAME_MILLISECONDS)

    def host(self, screen: Screen | None, excuse: str = "") -> None:
        """`excuse` is shown where there is no screen."""
        self.hosted, self._excuse = screen, excuse
        self.resizeEvent(None)
        self.update()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        self._send(self._render)
        with QPainter(self) as painter:
            if self.hosted:
                painter.drawImage(0, 0, self._image)
            else:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(40, 0, -40, 0), flags, self._excuse)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._send(lambda screen: screen.resize(self.width(), self.height()))

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        if event and self._is_pointer(event):
            if isinstance(self.hosted, DrawingBoard):
                self.hosted.erasing = event.button() == Qt.MouseButton.RightButton
            self._send(lambda screen: screen.press(event.position().x(), event.position().y()))

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        if event and self._is_pointer(event):
            self._send(lambda screen: screen.release(event.position().x(), event.position().y()))

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        if event:
            self._send(lambda screen: screen.hover(event.position().x(), event.position().y()))

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event:
            at, clicks = event.position(), event.angleDelta().y() / _WHEEL_CLICK
            self._send(lambda screen: screen.scroll(at.x(), at.y(), clicks))

    def leaveEvent(self, event: object) -> None:
        self._send(lambda screen: screen.hover(-1000, -1000))

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event:
            self._send(lambda screen: screen.key(_KEY_NAMES.get(event.key(), event.text())))

    def keyReleaseEvent(self, event: QKeyEvent | None) -> None:
        if event and not event.isAutoRepeat():
            self._send(lambda screen: screen.key_up(_KEY_NAMES.get(event.key(), event.text())))

    def _is_pointer(self, event: QMouseEvent) -> bool:
        erases = (
            isinstance(self.hosted, DrawingBoard) and event.button() == Qt.MouseButton.RightButton
        )
        return erases or event.button() == Qt.MouseButton.LeftButton

    def _render(self, screen: Screen) -> None:
        if screen.changed or self._image.devicePixelRatio() != self.devicePixelRatio():
            screen.changed = False
            self._image = photograph(screen.scene(), self.devicePixelRatio())

    def _frame(self) -> None:
        seconds = min(self._clock.restart() / 1000, LONGEST_TICK)
        self._send(lambda screen: screen.tick(seconds))
        if self.hosted and self.hosted.changed:
            self.update()

    def _send(self, handle: Callable[[Screen], object]) -> None:
        try:
            if self.hosted:
                handle(self.hosted)
        except GraphicsError as error:
            self.host(None, str(error))
        except ContentError as error:
            self.host(None, str(error))
            self.failed.emit(error)
