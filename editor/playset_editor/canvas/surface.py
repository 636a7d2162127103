"""What the canvas shows and sends its events to: a board being drawn, or a game in play."""

from dataclasses import dataclass
from typing import Protocol

from PyQt6.QtCore import Qt, pyqtBoundSignal
from PyQt6.QtGui import QPainter

from playset_editor.canvas.ink import Point


@dataclass(frozen=True)
class Pointer:
    at: Point
    is_right: bool = False
    shift: bool = False
    control: bool = False
    alt: bool = False


class Surface(Protocol):
    """`changed` asks to be painted again. Pixels are the widget's."""

    pointer_shape: Qt.CursorShape

    @property
    def changed(self) -> pyqtBoundSignal: ...

    def resize(self, width: float, height: float, scale: float) -> None: ...

    def paint(self, painter: QPainter) -> None: ...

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
