"""The tools for an arena: placing, moving, sizing and turning its bodies."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PyQt6.QtCore import QPointF, Qt
from PyQt6.QtGui import QPainter

from playset.documents.editing import Keys, with_value
from playset.documents.schema import schema_at
from playset.documents.source import Place
from playset_editor.canvas import ink
from playset_editor.canvas.arena_editor import ArenaEditor, Body, tidy
from playset_editor.canvas.board_editor import Gesture, Tool
from playset_editor.canvas.ink import Point
from playset_editor.canvas.surface import Pointer
from playset_editor.work.analysis import Analysis
from playset_editor.work.desk import Desk

BODY = ("arena", "bodies", 0)

_STEP, _FINE_STEP, _DEGREES_A_STEP = 0.25, 0.01, 5
_TURN = 4
_TURN_HANDLE_GAP = 28
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class ArenaTools(ArenaEditor):
    """A body's handles are numbered as a box's sides: left, bottom, right, top; then `_TURN`."""

    tools = (
        Tool(
            "select",
            "cursor-default-outline",
            "Drag a body, its square handles to size it, or its round one to turn it. "
            "Dashed edges can be dragged too. Shift does not snap.",
        ),
        Tool("place", "shape-square-plus", "Click to place a body of the chosen kind."),
        Tool("eraser", "eraser", "Click a body to take it away."),
    )

    def __init__(self, desk: Desk, analysis: Analysis) -> None:
        super().__init__(desk, analysis)
        self.kind = 0
        self.selected: int | None = None

    @property
    def body(self) -> Body | None:
        is_there = self.selected is not None and self.selected < len(self.bodies)
        return self.bodies[self.selected or 0] if is_there else None

    def read(self) -> None:
        super().read()
        self.kind = min(self.kind, len(self.kinds) - 1)

    def pick(self, kind: int) -> None:
        self.kind, self.selected = kind, None
        self.choose("place")

    def select(self, index: int | None) -> None:
        self.selected = index
        self.refresh()

    def change(self, label: str, body: Body | None, group: object = None) -> bool:
        """Writes the selected body, or with None takes it away. A key may erase it in mid-drag."""
        if self.selected is None:
            return False
        return self._set(label, ("bodies", self.selected), body and self.written(body), group)

    def commands(self) -> dict[str, Callable[[], object]]:
        found = super().commands()
        if self.body:
            found |= {"delete": self._erase_selected, "deselect": partial(self.select, None)}
        return found

    def key(self, name: str) -> None:
        if name in _ARROWS and (body := self.body):
            (x, y), (across, up) = body.at, _ARROWS[name]
            self.change(
                "Move", replace(body, at=(x + across * _STEP, y + up * _STEP)), self.selected
            )
        else:
            super().key(name)

    def hover(self, pointer: Pointer) -> None:
        self.hovered.emit("x {:.2f}  y {:.2f}".format(*self.spot(pointer)))
        grips = self._handle_under(pointer) is not None or self._side_under(pointer)
        is_handy = self.tool == "select" and (grips or self._body_under(pointer) is not None)
        self.pointer_shape = (
            Qt.CursorShape.SizeAllCursor if is_handy else Qt.CursorShape.ArrowCursor
        )

    def point_at(self, place: Place) -> None:
        assert self.analysis.geometry
        for index, node in enumerate(self.analysis.geometry["arena"]["bodies"].items):
            if (
                node.place.source is place.source
                and node.place.start <= place.start < node.place.end
            ):
                self.select(index)

    def gesture(self, pointer: Pointer) -> Gesture | None:
        handle, under = self._handle_under(pointer), self._body_under(pointer)
        if pointer.is_right or self.tool == "eraser":
            self.select(under)
            self._erase_selected()
        elif self.tool == "place":
            placed = Body(self.kind, self._snapped(self.spot(pointer), pointer))
            self.selected, self.tool = len(self.bodies), "select"
            return self._place(placed, pointer)
        elif handle is not None and self.body:
            return (
                self._turn(self.body) if handle == _TURN else self._size(self.body, handle, pointer)
            )
        elif under is not None:
            self.select(under)
            return self._carry(self.bodies[under], pointer)
        elif side := self._side_under(pointer):
            return self._drag_side(*side)
        else:
            self.select(None)
        return None

    def handles(self) -> dict[int, Point]:
        if not (body := self.body):
            return {}
        outline, gap = self.outline_of(body), _TURN_HANDLE_GAP / self.camera.pixels_per_site
        left, bottom, right, top = outline.box
        x, y = (left + right) / 2, (bottom + top) / 2
        spots = {_TURN: (x, top + gap)}
        if outline.form != "cells":
            # Outside it, so that a thin body can still be taken by its middle.
            out = gap / 4
            spots |= enumerate(
                [(left - out, y), (x, bottom - out), (right + out, y), (x, top + out)]
            )
        return {handle: self.pixel(*body.to_arena(*spot)) for handle, spot in spots.items()}

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        pointer = self.pointer
        if pointer and self.tool == "place":
            ghost = self.corners_of(Body(self.kind, self._snapped(self.spot(pointer), pointer)))
            ink.wash(painter, ghost, ink.faded(ink.CURSOR, 0.25))
            ink.trace(painter, ink.sides(ghost), ink.CURSOR, 1, dashed=True)
        elif pointer and not self.is_busy and (under := self._body_under(pointer)) is not None:
            ink.trace(painter, ink.sides(self.corners_of(self.bodies[under])), ink.CURSOR, 1)
        if self.body:
            ink.trace(painter, ink.sides(self.corners_of(self.body)), ink.CHOSEN)
            for handle, at in self.handles().items():
                ink.handle(painter, at, is_round=handle == _TURN)

    def _set(self, label: str, keys: Keys, value: Any, group: object = None) -> bool:
        source, path = self.analysis.document.source, (*self.board_keys, "arena", *keys)
        return self.may_draw() and self.write(
            label, partial(with_value, source, path, value), group
        )

    def _erase_selected(self) -> None:
        if self.body and self.change("Erase", None):
            self.select(None)

    def _snapped(self, spot: Point, pointer: Pointer) -> Point:
        step = _FINE_STEP if pointer.shift else _STEP
        x, y = (_within(round(one / step) * step, "at") for one in spot)
        return x, y

    def _body_under(self, pointer: Pointer) -> int | None:
        at, rule = QPointF(*pointer.at), Qt.FillRule.OddEvenFill
        for index, body in reversed(list(enumerate(self.bodies))):
            if ink.polygon(self.corners_of(body)).containsPoint(at, rule):
                return index
        return None

    def _handle_under(self, pointer: Pointer) -> int | None:
        far = {handle: math.dist(at, pointer.at) for handle, at in self.handles().items()}
        nearest = min(far, key=far.__getitem__, default=None)
        return nearest if nearest is not None and far[nearest] <= ink.HANDLE_REACH - 2 else None

    def _side_under(self, pointer: Pointer) -> tuple[Keys, int] | None:
        spot, reach = self.spot(pointer), 5 / self.camera.pixels_per_site
        for keys, box in self.boxes.items():
            for side, value in enumerate(box):
                axis, other = side % 2, 1 - side % 2
                if abs(spot[axis] - value) < reach and box[other] <= spot[other] <= box[other + 2]:
                    return keys, side
        return None

    def _place(self, body: Body, first: Pointer) -> Gesture:
        if self.change("Place", body):
            yield from self._carry(body, first, "Place")

    def _carry(self, body: Body, first: Pointer, label: str = "Move") -> Gesture:
        """It moves by whole steps, so a body that stood between them keeps its offset."""
        start = self.spot(first)
        while pointer := (yield):
            x, y = self.spot(pointer)
            across, up = self._snapped((x - start[0], y - start[1]), pointer)
            at = _within(body.at[0] + across, "at"), _within(body.at[1] + up, "at")
            moved = replace(body, at=at)
            if moved != self.body and not self.change(label, moved):
                return

    def _turn(self, body: Body) -> Gesture:
        while pointer := (yield):
            (x, y), step = self.spot(pointer), 1 if pointer.shift else _DEGREES_A_STEP
            degrees = math.degrees(math.atan2(body.at[0] - x, y - body.at[1]))
            if not self.change("Turn", replace(body, angle=round(degrees / step) * step)):
                return

    def _size(self, body: Body, side: int, first: Pointer) -> Gesture:
        """The opposite side stays where it is."""
        outline, axis = self.outline_of(body), side % 2
        fixed, length = outline.box[(side + 2) % 4], outline.box[axis + 2] - outline.box[axis]
        axes = (0, 1) if outline.form == "circle" else (axis,)
        start = body.from_arena(*self.spot(first))[axis]
        while pointer := (yield):
            moved = body.from_arena(*self.spot(pointer))[axis] - start
            reach = length + moved * (1 if side > 1 else -1)
            wanted = max(self._snapped((reach, 0), pointer)[0], _STEP)
            factor = _within(round(body.scale[axes[0]] * wanted / length, 3), "scale")
            shift = fixed * (1 - factor / body.scale[axes[0]])
            at = body.to_arena(*((shift, 0) if axis == 0 else (0, shift)))
            across, up = (factor if n in axes else body.scale[n] for n in (0, 1))
            if not self.change("Size", replace(body, at=at, scale=(across, up))):
                return

    def _drag_side(self, keys: Keys, side: int) -> Gesture:
        opposite = self.boxes[keys][(side + 2) % 4]
        while pointer := (yield):
            value = self._snapped(self.spot(pointer), pointer)[side % 2]
            value = max(value, opposite + _STEP) if side > 1 else min(value, opposite - _STEP)
            if not self._set("Move an edge", (*keys, side), tidy(value)):
                return


def _within(number: float, key: str) -> float:
    allowed = schema_at("board", (*BODY, key, 0))
    return float(min(max(number, allowed["minimum"]), allowed["maximum"]))
