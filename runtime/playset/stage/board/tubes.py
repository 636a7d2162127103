"""The tube drawn through the line of sites that ended a game."""

import math

import numpy as np

from playset.scene.models import build_model
from playset.scene.scene import Batches, instances, turns
from playset.stage.board.view import BoardView
from playset.theme.looks import Colour, MeshShape, Part

_ROD = MeshShape("lathe", profile=((1, 0), (1, 1)), sides=20)
_BALL = MeshShape("sphere", radius=1, sides=20)


def draw_tubes(
    batches: Batches, view: BoardView, sites: list[int], grown: float, shade: Colour
) -> None:
    tube = view.theme.cues.line
    if not tube.radius:
        return
    rod = build_model((Part(_ROD, tube.material, turn=(0, 90, 0)),), (0,))
    ball = build_model((Part(_BALL, tube.material),), (0,))
    for first, last in view.board.straight_runs(sites):
        way = view.centres[last] - view.centres[first]
        overhang = way / np.linalg.norm(way) * 0.3
        start = view.centres[first] - overhang + (0, 0, tube.height)
        span = (way + 2 * overhang) * grown
        scale = (max(float(np.linalg.norm(span)), 0.001), tube.radius, tube.radius)
        turn = turns(math.atan2(way[1], way[0]))
        view.painter.draw(batches, rod, instances(start, scale=scale, turn=turn, glow=0.08), shade)
        ends = instances([start, start + span], scale=tube.radius, glow=0.08)
        view.painter.draw(batches, ball, ends, shade)
