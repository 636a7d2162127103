"""What boards of squares and of hexes share: edges to drag, and problems marked on their cells."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import ClassVar

from PyQt6.QtCore import QLineF, Qt
from PyQt6.QtGui import QPainter

from playset.boards.square import MAX_SIDE
from playset.documents.problems import Problem
from playset.documents.source import Place
from playset_editor.canvas import ink
from playset_editor.canvas.board_editor import BoardEditor, Gesture
from playset_editor.canvas.ink import Point
from playset_editor.canvas.surface import Pointer
from playset_editor.sheets.strokes import Block, Cell

_EDGES = {"left": (-1, 0), "top": (0, -1), "right": (1, 0), "bottom": (0, 1)}
_HANDLE_GAP = 36
_MARKS_LABELLED = 6


class CellEditor(BoardEditor):
    """`rows_a_step` is how many rows come and go together at the top."""

    rows_a_step: ClassVar[int] = 1

    _marks: dict[Problem, list[Cell]]
    _proposed: Block | None = None

    @property
    def whole(self) -> Block:
        raise NotImplementedError

    def cell_at(self, spot: Point) -> Cell:
        raise NotImplementedError

    def corners(self, cell: Cell) -> list[Point]:
        """In the order of `neighbours`: the side toward each runs from its corner to the next."""
        raise NotImplementedError

    def neighbours(self, cell: Cell) -> Collection[Cell]:
        raise NotImplementedError

    def frame(self, block: Block) -> list[Point]:
        """Its corners, clockwise from the top left."""
        raise NotImplementedError

    def cells_at(self, place: Place) -> list[Cell]:
        """Those that are written at a place in the text."""
        raise NotImplementedError

    def cells_of(self, site: int) -> list[Cell]:
        raise NotImplementedError

    def label_spot(self, site: int) -> Point:
        return self.middle_of(self.cells_of(site))

    def resize_to(self, block: Block) -> None:
        raise NotImplementedError

    def use_tool(self, pointer: Pointer) -> Gesture | None:
        raise NotImplementedError

    def cell_under(self, pointer: Pointer) -> Cell:
        """It may be off the board, but not absurdly far."""
        return Block(-MAX_SIDE, -MAX_SIDE, 2 * MAX_SIDE, 2 * MAX_SIDE).nearest(
            self.cell_at(self.spot(pointer))
        )

    def read(self) -> None:
        found = {problem: self.cells_at(problem.place) for problem in self.analysis.problems}
        self._marks = {problem: cells for problem, cells in found.items() if cells}

    def is_marked(self, problem: Problem) -> bool:
        return problem in self._marks

    def gesture(self, pointer: Pointer) -> Gesture | None:
        edge = self._edge_under(pointer)
        return self._drag_edge(edge, pointer) if edge else self.use_tool(pointer)

    def hover(self, pointer: Pointer) -> None:
        shapes = Qt.CursorShape
        if not self.is_busy:
            edge = self._edge_under(pointer)
            sideways = shapes.SizeHorCursor if edge in ("left", "right") else shapes.SizeVerCursor
            self.pointer_shape = sideways if edge else shapes.ArrowCursor

    def reveal(self, cell: Cell) -> None:
        self.viewpoint.reveal(*self.middle_of([cell]), self.area)

    def middle_of(self, cells: Collection[Cell]) -> Point:
        points = [point for cell in cells for point in self.corners(cell)]
        return self.pixel(*(sum(axis) / len(points) for axis in zip(*points, strict=True)))

    def outline(self, cells: Collection[Cell]) -> list[QLineF]:
        inside, ends = set(cells), []
        for cell in inside:
            for side, near in enumerate(self.neighbours(cell)):
                if near not in inside:
                    corners = self.corners(cell)
                    ends += [corners[side], corners[(side + 1) % len(corners)]]
        points = self.pixels(ends)
        return [QLineF(*one, *other) for one, other in zip(points[::2], points[1::2], strict=True)]

    def draw_marks(self, painter: QPainter) -> None:
        for number, (problem, cells) in enumerate(self._marks.items()):
            colour = ink.SEVERITIES[problem.severity]
            ink.trace(painter, self.outline(cells), colour, 3)
            if number < _MARKS_LABELLED:
                x, y = self.middle_of(cells)
                low = max(point[1] for point in self.pixels(self.corners(max(cells, key=_row))))
                ink.chip(painter, ink.sentence(problem.message), (x, max(y, low) + 15), colour)

    def draw_edges(self, painter: QPainter) -> None:
        lit = self._edge_under(self.pointer) if self.pointer and not self.is_busy else None
        for edge, at in self.handles().items():
            ink.handle(painter, at, edge == lit)
        if self._proposed:
            corners = self.pixels(self.frame(self._proposed))
            ink.wash(painter, corners, ink.faded(ink.CHOSEN, 0.15))
            ink.trace(painter, ink.sides(corners), ink.CHOSEN, dashed=True)
            size = "{} \N{MULTIPLICATION SIGN} {}".format(*self._proposed.size)
            ink.chip(painter, size, self.area.centre, ink.CHOSEN)

    def handles(self) -> dict[str, Point]:
        """One outside the middle of each edge."""
        if self.lock:
            return {}
        (left, top), _, (right, bottom), _ = self.frame(self.whole)
        x, y, found = (left + right) / 2, (top + bottom) / 2, {}
        middle = self.pixel(x, y)
        for edge, spot in zip(_EDGES, ((left, y), (x, top), (right, y), (x, bottom)), strict=True):
            at = self.pixel(*spot)
            out = 1 + _HANDLE_GAP / max(math.dist(at, middle), 1)
            found[edge] = (
                middle[0] + (at[0] - middle[0]) * out,
                middle[1] + (at[1] - middle[1]) * out,
            )
        return found

    def _edge_under(self, pointer: Pointer) -> str | None:
        near = self.handles().items()
        return next((e for e, at in near if math.dist(at, pointer.at) <= ink.HANDLE_REACH), None)

    def _drag_edge(self, edge: str, start: Pointer) -> Gesture:
        whole, is_upright = self.whole, edge in ("top", "bottom")
        near, far = (self.frame(Block(0, 0, side, side))[2] for side in (2, 3))
        pitch = far[is_upright] - near[is_upright]
        step, outward = self.rows_a_step if edge == "top" else 1, sum(_EDGES[edge])
        side, self._proposed = whole.size[is_upright], whole
        try:
            while pointer := (yield):
                moved = self.spot(pointer)[is_upright] - self.spot(start)[is_upright]
                steps = round(moved / pitch / step) * outward
                growth = min(max(steps, -((side - 1) // step)), (MAX_SIDE - side) // step) * step
                self._proposed = replace(whole, **{edge: getattr(whole, edge) + growth * outward})
            if self._proposed != whole:
                self.resize_to(self._proposed)
        finally:
            self._proposed = None


def _row(cell: Cell) -> int:
    return cell[1]
