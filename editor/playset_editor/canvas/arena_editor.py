"""An arena as it is shown for drawing. The tools are in `arena_tools`."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from PyQt6.QtGui import QPainter

from playset.boards.arena import Arena, Box
from playset.documents.editing import Keys
from playset.engine.bodies import Bodies, BodyTable
from playset.language.parser import normal
from playset.physics.outlines import Outline
from playset.scene.camera import corners_of
from playset.scene.scene import Batches, Scene
from playset.scene.shapes import Floats
from playset.stage.arena import view as arena_view
from playset.stage.board.view import BoardView
from playset_editor.canvas import ink
from playset_editor.canvas.board_editor import BoardEditor
from playset_editor.canvas.ink import Point
from playset_editor.work.analysis import Analysis

_FAR = 4000


@dataclass(frozen=True)
class Body:
    kind: int
    at: Point
    angle: float = 0
    scale: Point = (1, 1)

    def to_arena(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return self.at[0] + x * cos - y * sin, self.at[1] + x * sin + y * cos

    def from_arena(self, x: float, y: float) -> Point:
        return Body(0, (0, 0), -self.angle).to_arena(x - self.at[0], y - self.at[1])


class ArenaEditor(BoardEditor):
    """`boxes` has the view and the areas, by their keys under the arena."""

    view: BoardView
    bodies: list[Body]
    boxes: dict[Keys, Box]

    @classmethod
    def can_show(cls, analysis: Analysis) -> bool:
        return bool(analysis.theme and analysis.level and isinstance(analysis.level.board, Arena))

    @property
    def kinds(self) -> list[str]:
        return self.game.rules.names.pieces

    def read(self) -> None:
        level, dynamics = self.analysis.level, self.game.rules.dynamics
        assert level and dynamics and isinstance(level.board, Arena)
        arena, self.view = level.board, BoardView(self.game.rules, level, self.theme)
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
        batches, view = Batches(), self.view
        for body in self.bodies:
            pose = np.array([[*body.at, math.radians(body.angle)]])
            arena_view.draw_alike(batches, view, body.kind, self.outline_of(body), pose)
        world = arena_view.seen(view, self.camera, batches, self.boxes["view",])
        return Scene(self.width, self.height, self.theme.palette, world)

    def draw(self, painter: QPainter) -> None:
        # Qt lays out every dash of a line, seen or not.
        reach = _FAR / self.camera.pixels_per_site
        middle = self.camera.unproject(*self.area.centre, 0)
        for keys, box in self.boxes.items():
            left, bottom, right, top = (
                min(max(side, middle[n % 2] - reach), middle[n % 2] + reach)
                for n, side in enumerate(box)
            )
            corners = self.pixels([(left, top), (right, top), (right, bottom), (left, bottom)])
            colour = ink.CURSOR if keys == ("view",) else ink.CHOSEN
            ink.trace(painter, ink.sides(corners), ink.faded(colour, 0.7), 1, dashed=True)
            x, y = corners[3]
            if -self.height < corners[0][1] < self.height or 0 < y < self.height:
                ink.chip(painter, str(keys[-1]), (max(x, 0) + 34, min(y, self.height) - 14))


def tidy(number: float) -> float:
    """As a person would write it."""
    rounded = round(number, 3)
    return int(rounded) if rounded == int(rounded) else rounded
