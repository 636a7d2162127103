"""The handles outside a board's edges. A drag resizes it, and a click adds a row or a column."""

import math
from collections.abc import Callable
from dataclasses import replace

from playset.editing.boards import marks
from playset.editing.boards.board_editor import BoardEditor
from playset.editing.boards.marks import Marks, Point
from playset.editing.boards.pointer import Pointer, PointerShape
from playset.editing.boards.tool import Gesture
from playset.editing.sheets.cell_shapes import CellShape
from playset.editing.sheets.strokes import Block

_EDGES = {"left": (-1, 0), "top": (0, -1), "right": (1, 0), "bottom": (0, 1)}
_CLICK_PIXELS = 8


class Edges:
    def __init__(
        self,
        editor: BoardEditor,
        shape: CellShape,
        whole: Callable[[], Block],
        resize_to: Callable[[Block], None],
    ) -> None:
        self.editor = editor
        self.shape = shape
        self._whole = whole
        self._resize_to = resize_to
        self._proposed: Block | None = None

    def press(self, pointer: Pointer) -> Gesture | None:
        edge = self._edge_under(pointer)
        return self._drag_edge(edge, pointer) if edge else None

    def cursor(self, pointer: Pointer) -> PointerShape | None:
        edge = self._edge_under(pointer)
        if edge in ("left", "right"):
            return "across"
        return "down" if edge else None

    def marks(self) -> Marks:
        lit = (
            self._edge_under(self.editor.pointer)
            if self.editor.pointer and not self.editor.is_busy
            else None
        )
        for edge, at in self.handles().items():
            yield marks.Handle(at, edge == lit)
        if self._proposed:
            corners = self.editor.pixels(self.shape.frame(self._proposed))
            yield marks.Area([corners], marks.faded(marks.CHOSEN, 0.15))
            yield marks.Lines(marks.sides(corners), marks.CHOSEN, is_dashed=True)
            size = "{} \N{MULTIPLICATION SIGN} {}".format(*self._proposed.size)
            yield marks.Label(size, self.editor.area.centre, marks.CHOSEN)

    def handles(self) -> dict[str, Point]:
        """One outside the middle of each edge."""
        if self.editor.lock:
            return {}
        (left, top), _, (right, bottom), _ = self.shape.frame(self._whole())
        x = (left + right) / 2
        y = (top + bottom) / 2
        found = {}
        middle = self.editor.pixel(x, y)
        for edge, spot in zip(_EDGES, ((left, y), (x, top), (right, y), (x, bottom)), strict=True):
            at = self.editor.pixel(*spot)
            out = 1 + self.editor.spacing.handle_gap / max(math.dist(at, middle), 1)
            found[edge] = (
                middle[0] + (at[0] - middle[0]) * out,
                middle[1] + (at[1] - middle[1]) * out,
            )
        return found

    def grow(self, edge: str) -> None:
        whole = self._whole()
        grown = self._moved(whole, edge, 1)
        if grown == whole:
            self.editor.session.tell("The board cannot be larger than this.")
        else:
            self._resize_to(grown)

    def _edge_under(self, pointer: Pointer) -> str | None:
        """A finger's reach may overlap the board, and there the board comes first."""
        if self.shape.cell_at(self.editor.spot(pointer)) in self._whole():
            return None
        reach = self.editor.spacing.handle_reach
        near = self.handles().items()
        return next((edge for edge, at in near if math.dist(at, pointer.at) <= reach), None)

    def _drag_edge(self, edge: str, start: Pointer) -> Gesture:
        whole = self._whole()
        is_upright = edge in ("top", "bottom")
        near, far = (self.shape.frame(Block(0, 0, side, side))[2] for side in (2, 3))
        pitch = (far[is_upright] - near[is_upright]) * self._step(edge)
        is_click = True
        self._proposed = whole
        try:
            while pointer := (yield):
                is_click &= math.dist(pointer.at, start.at) < _CLICK_PIXELS
                moved = self.editor.spot(pointer)[is_upright] - self.editor.spot(start)[is_upright]
                self._proposed = self._moved(whole, edge, round(moved / pitch) * sum(_EDGES[edge]))
            if self._proposed != whole:
                self._resize_to(self._proposed)
            elif is_click:
                self.grow(edge)
        finally:
            self._proposed = None

    def _step(self, edge: str) -> int:
        return self.shape.rows_a_step if edge == "top" else 1

    def _moved(self, whole: Block, edge: str, steps: int) -> Block:
        """With that edge so many steps further out, as far as the limits allow."""
        limit = self.editor.limit
        step = self._step(edge)
        side, other = whole.size[::-1] if edge in ("top", "bottom") else whole.size
        room = max(min(limit.side, limit.cells // other) - side, 0)
        growth = min(max(steps, -((side - 1) // step)), room // step) * step
        return replace(whole, **{edge: getattr(whole, edge) + growth * sum(_EDGES[edge])})
