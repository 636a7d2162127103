"""Hosts the runtime's stage, as the player's window does, at the shape of a phone or a desktop."""

from dataclasses import replace

from PyQt6.QtCore import QRectF
from PyQt6.QtGui import QColor, QImage, QPainter

from playset.editing.boards.marks import WRONG, Label, Point
from playset.editing.boards.pointer import Pointer, PointerShape
from playset.editing.preview_session import PreviewSession
from playset.editing.signals import Signal
from playset.stage.staging import Stage
from playset.ui.screen import LONGEST_TICK
from playset_editor.canvas.graphics import LastPicture
from playset_editor.canvas.ink import paint_marks

SHAPES: dict[str, tuple[int, int] | None] = {
    "Fill the view": None,
    "Phone": (390, 844),
    "Desktop": (1280, 720),
}

_BORDER = 8
_PAUSE_SECONDS = 0.25
_SURROUND = QColor("#101218")


class GamePreview:
    """A stage that is not the session's is only a picture, which a click begins to play."""

    changed = Signal()

    def __init__(
        self,
        stage: Stage,
        preview_session: PreviewSession,
        shape: tuple[int, int] | None,
        picture: LastPicture,
    ) -> None:
        self.width = 800.0
        self.height = 600.0
        self.scale = 1.0
        self.pointer_shape: PointerShape = "arrow"
        self.stage = stage
        self.preview_session = preview_session
        self.shape = shape
        self.note = ""
        self._picture = picture
        self._image = QImage()
        self._age = 0.0

    @property
    def is_running(self) -> bool:
        return self.stage is self.preview_session.stage and not self.preview_session.is_paused

    @property
    def frame(self) -> QRectF:
        if not self.shape:
            return QRectF(0, 0, self.width, self.height)
        room = (self.width - 2 * _BORDER, self.height - 2 * _BORDER)
        zoom = min(side / wanted for side, wanted in zip(room, self.shape, strict=True))
        width, height = (round(side * zoom) for side in self.shape)
        return QRectF((self.width - width) // 2, (self.height - height) // 2, width, height)

    @property
    def zoom(self) -> float:
        return self.frame.width() / self.stage.width

    def resize(self, width: float, height: float, scale: float) -> None:
        if (width, height, scale) != (self.width, self.height, self.scale) or self._image.isNull():
            self.width = width
            self.height = height
            self.scale = scale
            self.stage.resize(*(self.shape or (width, height)))

    def paint(self, painter: QPainter) -> None:
        if self.stage.changed:
            self.stage.changed = False
            scene = self.stage.scene()
            # A new stage comes with each edit, so it is drafted first, and finished in a pause.
            is_draft = self._age < _PAUSE_SECONDS or (scene.in_motion and self.is_running)
            self._image = self._picture.of(
                replace(scene, in_motion=is_draft), self.scale * self.zoom
            )
            self._image.setDevicePixelRatio(self.scale)
        painter.fillRect(painter.window(), _SURROUND)
        painter.drawImage(self.frame.topLeft(), self._image)
        is_paused = self.stage is self.preview_session.stage and self.preview_session.is_paused
        at_the_stop = is_paused and self.preview_session.position == self.preview_session.legal
        refusal = self.preview_session.refusal if at_the_stop else ""
        foot = (self.width / 2, self.height - 18)
        if trouble := self.note or refusal:
            paint_marks(painter, [Label(trouble, foot, WRONG)])
        elif is_paused:
            paint_marks(painter, [Label("Paused. Click to go on from here.", foot)])

    def tick(self, seconds: float) -> None:
        self.stage.changed |= self._age < _PAUSE_SECONDS <= self._age + min(seconds, LONGEST_TICK)
        self._age += min(seconds, LONGEST_TICK)
        if self.is_running:
            self.stage.tick(min(seconds, LONGEST_TICK))
        if self.stage.changed:
            self.changed.emit()

    def press(self, pointer: Pointer) -> None:
        """In real time, the click that wakes the game is not also a move in it."""
        was_running = self.is_running
        if pointer.is_right:
            return
        if self.stage is not self.preview_session.stage:
            self.preview_session.start()
            return
        self.preview_session.pause(False)
        if was_running or not self.stage.controller.is_real_time:
            self.stage.press(*self._inside(pointer.at))

    def move(self, pointer: Pointer) -> None:
        if self.is_running:
            self.stage.hover(*self._inside(pointer.at))
        is_still = self.stage is not self.preview_session.stage
        self.pointer_shape = "hand" if is_still else "arrow"

    def release(self, pointer: Pointer) -> None:
        if self.is_running and not pointer.is_right:
            self.stage.release(*self._inside(pointer.at))

    def leave(self) -> None:
        self.move(Pointer((-1000, -1000)))

    def blur(self) -> None:
        """Real time does not run on while the designer is typing."""
        if self.is_running and self.stage.controller.is_real_time:
            self.stage.cancel()
            self.preview_session.pause()

    def scroll(self, at: Point, clicks: float) -> None:
        self.stage.scroll(*self._inside(at), clicks)

    def pan(self, across: float, down: float) -> None:
        """The game's own drags pan it."""

    def key(self, name: str) -> None:
        if self.is_running:
            self.stage.key(name)
        elif name == "escape":
            self.preview_session.stop()
        elif name in ("space", "enter"):
            self.preview_session.pause(False)

    def key_up(self, name: str) -> None:
        if self.is_running:
            self.stage.key_up(name)

    def _inside(self, at: Point) -> Point:
        return (at[0] - self.frame.x()) / self.zoom, (at[1] - self.frame.y()) / self.zoom
