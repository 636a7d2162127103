"""A board being drawn: the game's own picture, a camera that keeps still, and a set of tools."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from playset.boards.regions import MAX_REGIONS
from playset.boards.square import MAX_SIDE
from playset.documents.problems import Problem, sentence
from playset.documents.source import Place, Source
from playset.documents.writing.text_edits import Keys, with_value
from playset.editing.analysis import Analysis
from playset.editing.boards.marks import HANDLE_REACH, SEVERITIES, WRONG, Marks, Notes, Point
from playset.editing.boards.pointer import Pointer, PointerShape
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.session import EditorSession
from playset.editing.signals import Signal
from playset.engine.game import Game
from playset.engine.level import Level
from playset.scene.camera import Camera
from playset.scene.matrices import inverse
from playset.scene.overlay import Rect
from playset.scene.scene import Scene
from playset.scene.shapes import Floats
from playset.scene.viewpoint import Viewpoint
from playset.theme.theme import Theme

_ZOOMS = (0.2, 24)
_PROBLEMS_SHOWN = 3
_UNSKEWED = np.eye(3)
STALE = "The last picture before the mistake."


class Spacing(NamedTuple):
    """In pixels: round the board, from its edge to a handle, and within which that is pressed."""

    margin: float = 46
    handle_gap: float = 36
    handle_reach: float = HANDLE_REACH


class SizeLimit(NamedTuple):
    """How far a board can be made to grow."""

    side: int = MAX_SIDE
    cells: int = MAX_SIDE**2
    territories: int = MAX_REGIONS


class BoardEditor:
    """Its own space keeps the board's top left corner still, wherever the game puts its middle.

    The board is fitted into its `frame`, or else into the whole picture.
    `state_changed` tells panels that the tool, the brush or the selection has changed.
    """

    changed = Signal()
    state_changed = Signal()
    hovered = Signal()

    def __init__(
        self, session: EditorSession, analysis: Analysis, tools: Sequence[type[Tool[Any]]]
    ) -> None:
        self.session = session
        self.analysis = analysis
        self.tools = [tool(self) for tool in tools if isinstance(self, tool.edits)]
        self.tool = self.tools[0]
        self.width = 800.0
        self.height = 600.0
        self.scale = 1.0
        self.frame: Rect | None = None
        self.spacing = Spacing()
        self.limit = SizeLimit()
        self.pointer_shape: PointerShape = "arrow"
        self.viewpoint = Viewpoint(_ZOOMS)
        self.toggles: dict[str, bool] = {}
        self.is_stale = False
        self.pointer: Pointer | None = None
        self._gesture: Gesture | None = None
        self._is_advancing = False
        self._group = object()
        self._base = analysis.document.source
        self._fitted: Camera | None = None
        self._seen_by: tuple[object, Camera] | None = None

    @property
    def game(self) -> Game:
        assert self.analysis.game
        return self.analysis.game

    @property
    def theme(self) -> Theme:
        assert self.analysis.theme
        return self.analysis.theme

    @property
    def area(self) -> Rect:
        frame = self.frame or Rect(0, 0, self.width, self.height)
        return frame.inset(self.spacing.margin, self.spacing.margin)

    @property
    def camera(self) -> Camera:
        if self._fitted is None:
            # A host that gives a frame has no room to spare for the theme's margin.
            view = replace(self.theme.view, margin=0) if self.frame else self.theme.view
            self._fitted = Camera.fit(view, self.extent(), self.area)
        key = (self._fitted, self.viewpoint.zoom, self.viewpoint.shift)
        if self._seen_by is None or self._seen_by[0] != key:
            self._seen_by = key, self.viewpoint.applied(self._fitted, self.area)
        return self._seen_by[1]

    @property
    def is_busy(self) -> bool:
        return self._gesture is not None

    @property
    def has_use_for_tools(self) -> bool:
        return True

    @property
    def advice(self) -> str:
        if self.has_use_for_tools:
            return self.tool.hint
        return "Drag the square outside an edge to resize."

    @property
    def board_keys(self) -> Keys:
        return () if self.analysis.document.kind == "board" else ("board",)

    @property
    def lock(self) -> str:
        """Why the board's shape cannot be drawn on here, if it cannot."""
        geometry = self.analysis.geometry
        if geometry is None or self.analysis.is_own(geometry):
            return ""
        return f"This board comes from {geometry.place.source.path.name}, which others may share."

    @property
    def proposal(self) -> Level | None:
        """What is on offer in place of the level, and is shown in its place meanwhile."""
        return None

    def unlock(self) -> None:
        assert self.analysis.geometry
        entries = self.analysis.geometry.plain().items()
        board = {key: one for key, one in entries if key not in ("format", "name", "$schema")}
        self.session.edit("Copy the board", lambda source: with_value(source, ("board",), board))

    def may_draw(self) -> bool:
        if self.lock:
            self.session.tell(f"{self.lock} To change it here, draw on a copy.")
        return not self.lock

    def take(self, analysis: Analysis) -> None:
        self.is_stale = not self.can_show(analysis)
        if not self.is_stale:
            self.analysis = analysis
            self.read()
            self._fitted = self._fitted if self.is_busy else None
        self.refresh()

    @classmethod
    def can_show(cls, analysis: Analysis) -> bool:
        raise NotImplementedError

    def read(self) -> None:
        """Takes in a new `analysis`."""

    def extent(self) -> Floats:
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def marks(self) -> Marks:
        """What is drawn over the scene."""
        raise NotImplementedError

    def hover_marks(self, pointer: Pointer) -> Marks:
        """Outlines what a press would act on."""
        raise NotImplementedError

    def gesture(self, pointer: Pointer) -> Gesture | None:
        return self.tool.press(pointer)

    def hover(self, pointer: Pointer) -> None:
        self.pointer_shape = self.tool.cursor(pointer)

    def commands(self) -> dict[str, Callable[[], object]]:
        """What can be done just now, by the name of its menu entry."""
        return {
            "zoom_in": lambda: self.scroll(self.area.centre, 2),
            "zoom_out": lambda: self.scroll(self.area.centre, -2),
            "zoom_fit": self.fit,
        }

    def point_at(self, place: Place) -> None:
        """Selects what is written at a place in the text."""

    def is_marked(self, problem: Problem) -> bool:
        """Whether `marks` shows it where it is."""
        return False

    def tool_named(self, name: str) -> Tool[Any]:
        return next(tool for tool in self.tools if tool.name == name)

    def choose(self, name: str) -> None:
        self.tool = self.tool_named(name)
        self.refresh()

    def toggle(self, name: str, is_on: bool) -> None:
        self.toggles[name] = is_on
        self.refresh()

    def refresh(self) -> None:
        self.state_changed.emit()
        self.changed.emit()

    def fit(self) -> None:
        self.viewpoint = Viewpoint(_ZOOMS)
        self._fitted = None
        self.changed.emit()

    def write(self, label: str, edited: Callable[[], Source], group: object = None) -> bool:
        """All that one gesture writes is one undo step."""
        if self.is_stale:
            self.session.tell("The text has a mistake, which must be fixed first.")
            return False
        return self.session.edit(label, lambda _: edited(), self._group if self.is_busy else group)

    @property
    def lattice(self) -> Floats:
        """Takes a point of the editor's space to where it is drawn."""
        return _UNSKEWED

    def pixel(self, x: float, y: float) -> Point:
        return self.camera.project((x, y, self.theme.view.touch_height) @ self.lattice)

    def pixels(self, points: list[Point]) -> list[Point]:
        camera = self.camera
        spots = np.array(points, float).reshape(-1, 2) @ self.lattice[:2, :2]
        seen = spots @ camera.axes[:2, :2].T + camera.axes[:2, 2] * self.theme.view.touch_height
        placed = seen * (camera.pixels_per_site, -camera.pixels_per_site) + camera.origin
        return [(x, y) for x, y in placed.tolist()]

    def spot(self, pointer: Pointer) -> Point:
        drawn = self.camera.unproject(*pointer.at, self.theme.view.touch_height)
        x, y = (np.array(drawn) @ inverse(self.lattice[:2, :2])).tolist()
        return x, y

    def camera_at(self, middle: Floats) -> Camera:
        """For a world whose origin is this point of the editor's space."""
        x, y = self.camera.project(middle @ self.lattice)
        return replace(self.camera, origin=(round(x, 4), round(y, 4)))

    def resize(self, width: float, height: float, scale: float, frame: Rect | None = None) -> None:
        if (width, height, frame) != (self.width, self.height, self.frame):
            self._fitted = None
        self.frame = frame
        self.width = width
        self.height = height
        self.scale = scale

    def notes(self) -> Notes:
        """The problems that have no place on the board."""
        if self.is_stale:
            return Notes([(STALE, WRONG)])
        found = [one for one in self.analysis.problems if not self.is_marked(one)]
        return Notes(
            [(sentence(one.message), SEVERITIES[one.severity]) for one in found[:_PROBLEMS_SHOWN]]
        )

    def press(self, pointer: Pointer) -> None:
        self.session.catch_up()
        self.pointer = pointer
        if not (self.is_busy or self.is_stale):
            self._group = object()
            self._base = self.analysis.document.source
            self._gesture = self.gesture(pointer)
            self._advance(None)

    def move(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self._advance(pointer)
        self.hover(pointer)
        self.changed.emit()

    def release(self, pointer: Pointer) -> None:
        if self.is_busy and self.pointer and pointer.at != self.pointer.at:
            self.move(pointer)
        self._advance(None)

    def leave(self) -> None:
        self.pointer = None
        self.hovered.emit("")
        self.changed.emit()

    def blur(self) -> None:
        """A dialog can take the release that would have ended a drag."""
        if self._gesture and not self._is_advancing:
            self._end_gesture()

    def scroll(self, at: Point, clicks: float) -> None:
        self.viewpoint.zoom_about(*at, clicks, self.area)
        self.changed.emit()

    def pan(self, across: float, down: float) -> None:
        self.viewpoint.pan(across, down, self.area)
        self.changed.emit()

    def key(self, name: str) -> None:
        if name == "escape" and self.is_busy:
            self.write("Cancel", lambda: self._base)
            self._end_gesture()
        elif name in ("escape", "delete", "enter"):
            self.commands().get({"escape": "deselect"}.get(name, name), lambda: None)()
        elif name.isascii() and name.isdigit() and (int(name) or 10) <= len(self.tools):
            self.choose(self.tools[(int(name) or 10) - 1].name)

    def key_up(self, name: str) -> None:
        """No tool cares how long a key is held."""

    def _advance(self, pointer: Pointer | None) -> None:
        """A gesture that ends, or raises, is over."""
        gesture = self._gesture
        goes_on = False
        if gesture and not self._is_advancing:
            self._is_advancing = True
            try:
                gesture.send(pointer)
                goes_on = True
            except StopIteration:
                pass
            finally:
                self._is_advancing = False
                if not goes_on:
                    self._end_gesture()
        self.changed.emit()

    def _end_gesture(self) -> None:
        gesture = self._gesture
        self._gesture = None
        self._fitted = None
        if gesture:
            gesture.close()
        self.refresh()
