"""An arena as it is shown for drawing, and which of its bodies is selected."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from playset.boards.arena import Arena, Box
from playset.documents.schema import schema_at
from playset.documents.source import Place
from playset.documents.writing.text_edits import Keys, with_value
from playset.editing.analysis import Analysis
from playset.editing.boards import marks
from playset.editing.boards.board_editor import BoardEditor
from playset.editing.boards.marks import Marks, Point
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.session import EditorSession
from playset.engine.real_time.bodies import Bodies, BodyTable
from playset.language.parsing.parser import normal
from playset.physics.outlines import Outline
from playset.scene.camera import corners_of
from playset.scene.scene import Batches, Scene
from playset.scene.shapes import Floats
from playset.stage.arena import view as arena_view
from playset.stage.board.view import BoardView
from playset.ui.screen import ARROWS

BODY = ("arena", "bodies", 0)
SNAP_STEP = 0.25
# A body's other handles are numbered as a box's sides: left, bottom, right, top.
TURN_HANDLE = 4

_FINE_STEP = 0.01
_TURN_HANDLE_GAP = 28
_FAR = 4000


@dataclass(frozen=True)
class Body:
    kind: int
    at: Point
    angle: float = 0
    scale: Point = (1, 1)

    def to_arena(self, x: float, y: float) -> Point:
        cos = math.cos(math.radians(self.angle))
        sin = math.sin(math.radians(self.angle))
        return self.at[0] + x * cos - y * sin, self.at[1] + x * sin + y * cos

    def from_arena(self, x: float, y: float) -> Point:
        return Body(0, (0, 0), -self.angle).to_arena(x - self.at[0], y - self.at[1])


class ArenaEditor(BoardEditor):
    """`boxes` has the view and the areas, by their keys under the arena."""

    view: BoardView
    bodies: list[Body]
    boxes: dict[Keys, Box]

    def __init__(
        self, session: EditorSession, analysis: Analysis, tools: Sequence[type[Tool[Any]]]
    ) -> None:
        super().__init__(session, analysis, tools)
        self.kind = 0
        self.selected: int | None = None

    @classmethod
    def can_show(cls, analysis: Analysis) -> bool:
        return bool(analysis.theme and analysis.level and isinstance(analysis.level.board, Arena))

    @property
    def kinds(self) -> list[str]:
        return self.game.rules.names.pieces

    @property
    def body(self) -> Body | None:
        is_there = self.selected is not None and self.selected < len(self.bodies)
        return self.bodies[self.selected or 0] if is_there else None

    def read(self) -> None:
        level = self.analysis.level
        dynamics = self.game.rules.dynamics
        assert level and dynamics and isinstance(level.board, Arena)
        arena = level.board
        self.view = BoardView(self.game.rules, level, self.theme)
        self._outlines = Bodies(dynamics, arena, level.drawn[:], BodyTable(level.table)).outline
        self.bodies = [
            Body(
                self.kinds.index(normal(node["kind"].text)),
                tuple(node.get("at")),
                node.get("angle", 0),
                tuple(node.get("scale", (1, 1))),
            )
            for node in arena.bodies
        ]
        self.boxes = {("view",): arena.view}
        self.boxes |= {("areas", name): box for name, box in arena.areas.items()}
        self.kind = min(self.kind, len(self.kinds) - 1)

    def pick(self, kind: int) -> None:
        self.kind = kind
        self.selected = None
        self.choose("place")

    def select(self, index: int | None) -> None:
        self.selected = index
        self.refresh()

    def change(self, label: str, body: Body | None, group: object = None) -> bool:
        """Writes the selected body, or with None takes it away. A key may erase it in mid-drag."""
        if self.selected is None:
            return False
        return self.write_value(
            label, ("bodies", self.selected), body and self.written(body), group
        )

    def commands(self) -> dict[str, Callable[[], object]]:
        found = super().commands()
        if self.body:
            found |= {"delete": self.erase_selected, "deselect": partial(self.select, None)}
        return found

    def key(self, name: str) -> None:
        if name in ARROWS and (body := self.body):
            x, y = body.at
            across, down = ARROWS[name]
            self.change(
                "Move",
                replace(body, at=(x + across * SNAP_STEP, y - down * SNAP_STEP)),
                self.selected,
            )
        else:
            super().key(name)

    def hover(self, pointer: Pointer) -> None:
        super().hover(pointer)
        self.hovered.emit("x {:.2f}  y {:.2f}".format(*self.spot(pointer)))

    def gesture(self, pointer: Pointer) -> Gesture | None:
        tool = self.tool_named("eraser") if pointer.is_right else self.tool
        return tool.press(pointer)

    def point_at(self, place: Place) -> None:
        assert self.analysis.geometry
        for index, node in enumerate(self.analysis.geometry["arena"]["bodies"].items):
            if (
                node.place.source is place.source
                and node.place.start <= place.start < node.place.end
            ):
                self.select(index)

    def handles(self) -> dict[int, Point]:
        if not (body := self.body):
            return {}
        outline = self.outline_of(body)
        gap = _TURN_HANDLE_GAP / self.camera.pixels_per_site
        left, bottom, right, top = outline.box
        x = (left + right) / 2
        y = (bottom + top) / 2
        spots = {TURN_HANDLE: (x, top + gap)}
        if outline.form != "cells":
            # Outside it, so that a thin body can still be taken by its middle.
            out = gap / 4
            spots |= enumerate(
                [(left - out, y), (x, bottom - out), (right + out, y), (x, top + out)]
            )
        return {handle: self.pixel(*body.to_arena(*spot)) for handle, spot in spots.items()}

    def write_value(self, label: str, keys: Keys, value: Any, group: object = None) -> bool:
        source = self.analysis.document.source
        path = (*self.board_keys, "arena", *keys)
        return self.may_draw() and self.write(
            label, partial(with_value, source, path, value), group
        )

    def erase_selected(self) -> None:
        if self.body and self.change("Erase", None):
            self.select(None)

    def snapped(self, spot: Point, pointer: Pointer) -> Point:
        step = _FINE_STEP if pointer.shift else SNAP_STEP
        x, y = (within_limits(round(one / step) * step, "at") for one in spot)
        return x, y

    def body_under(self, pointer: Pointer) -> int | None:
        for index, body in reversed(list(enumerate(self.bodies))):
            if _is_inside(pointer.at, self.corners_of(body)):
                return index
        return None

    def outline_of(self, body: Body) -> Outline:
        return self._outlines(body.kind, body.scale)

    def corners_of(self, body: Body) -> list[Point]:
        left, bottom, right, top = self.outline_of(body).box
        points = ((left, top), (right, top), (right, bottom), (left, bottom))
        return self.pixels([body.to_arena(*point) for point in points])

    def written(self, body: Body) -> dict[str, Any]:
        """What is usual is left out."""
        values: dict[str, Any] = {"kind": self.kinds[body.kind], "at": [*map(tidy, body.at)]}
        values |= {"angle": tidy(body.angle)} if tidy(body.angle) else {}
        return values | ({"scale": [*map(tidy, body.scale)]} if body.scale != (1, 1) else {})

    def extent(self) -> Floats:
        left, bottom, right, top = self.boxes["view",]
        return corners_of(np.array([[left, bottom, 0], [right, top, 0]]))

    def scene(self) -> Scene:
        batches = Batches()
        view = self.view
        for body in self.bodies:
            pose = np.array([[*body.at, math.radians(body.angle)]])
            arena_view.draw_alike(batches, view, body.kind, self.outline_of(body), pose)
        world = arena_view.seen(view, self.camera, batches, self.boxes["view",])
        return Scene(self.width, self.height, self.theme.palette, world)

    def marks(self) -> Marks:
        yield from self._box_marks()
        if self.pointer:
            yield from self.tool.marks(self.pointer)
        if self.body:
            yield marks.Lines(marks.sides(self.corners_of(self.body)), marks.CHOSEN)
            for handle, at in self.handles().items():
                yield marks.Handle(at, is_round=handle == TURN_HANDLE)

    def hover_marks(self, pointer: Pointer) -> Marks:
        if not self.is_busy and (under := self.body_under(pointer)) is not None:
            yield marks.Lines(marks.sides(self.corners_of(self.bodies[under])), marks.CURSOR, 1)

    def _box_marks(self) -> Marks:
        # Every dash of a line is laid out, seen or not.
        reach = _FAR / self.camera.pixels_per_site
        middle = self.camera.unproject(*self.area.centre, 0)
        for keys, box in self.boxes.items():
            left, bottom, right, top = (
                min(max(side, middle[n % 2] - reach), middle[n % 2] + reach)
                for n, side in enumerate(box)
            )
            corners = self.pixels([(left, top), (right, top), (right, bottom), (left, bottom)])
            colour = marks.CURSOR if keys == ("view",) else marks.CHOSEN
            yield marks.Lines(marks.sides(corners), marks.faded(colour, 0.7), 1, is_dashed=True)
            x, y = corners[3]
            if -self.height < corners[0][1] < self.height or 0 < y < self.height:
                yield marks.Label(str(keys[-1]), (max(x, 0) + 34, min(y, self.height) - 14))


def tidy(number: float) -> float:
    """As a person would write it."""
    rounded = round(number, 3)
    return int(rounded) if rounded == int(rounded) else rounded


def within_limits(number: float, key: str) -> float:
    allowed = schema_at("board", (*BODY, key, 0))
    return float(min(max(number, allowed["minimum"]), allowed["maximum"]))


def _is_inside(point: Point, corners: list[Point]) -> bool:
    """Whether a ray from it crosses the outline an odd number of times."""
    x, y = point
    spanning = (side for side in marks.sides(corners) if (side[0][1] > y) != (side[1][1] > y))
    crossings = (
        marks.along(side, (y - side[0][1]) / (side[1][1] - side[0][1])) for side in spanning
    )
    return sum(at[0] > x for at in crossings) % 2 == 1
