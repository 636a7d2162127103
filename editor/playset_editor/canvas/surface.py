"""What the canvas shows and sends its events to: a board being drawn, or a game in play."""

from dataclasses import dataclass

from PyQt6.QtCore import QObject, Qt
from PyQt6.QtGui import QPainter

from playset_editor.canvas.ink import Point
from playset_editor.qt import signal


@dataclass(frozen=True)
class Pointer:
    at: Point
    is_right: bool = False
    shift: bool = False
    control: bool = False
    alt: bool = False


class Surface(QObject):
    """`changed` asks to be painted again. Pixels are the widget's."""

    changed = signal()

    def __init__(self) -> None:
        super().__init__()
        self.width, self.height, self.scale = 800.0, 600.0, 1.0
        self.pointer_shape = Qt.CursorShape.ArrowCursor

    def resize(self, width: float, height: float, scale: float) -> None:
        self.width, self.height, self.scale = width, height, scale

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> None: ...

    def press(self, pointer: Pointer) -> None: ...

    def move(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def leave(self) -> None: ...

    def blur(self) -> None: ...

    def scroll(self, at: Point, clicks: float) -> None: ...

    def pan(self, across: float, down: float) -> None: ...

    def key(self, name: str) -> None: ...

    def key_up(self, name: str) -> None: ...
