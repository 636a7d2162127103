"""The tube drawn through the line of sites that ended a game."""

import math

import numpy as np

from playset.boards.square import SquareBoard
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
    if not tube.radius or not isinstance(view.board, SquareBoard):
        return
    rod = build_model((Part(_ROD, tube.material, turn=(0, 90, 0)),), (0,))
    ball = build_model((Part(_BALL, tube.material),), (0,))
    for first, last in straight_runs(sites, view.board):
        way = view.centres[last] - view.centres[first]
        overhang = way / np.linalg.norm(way) * 0.3
        start = view.centres[first] - overhang + (0, 0, tube.height)
        span = (way + 2 * overhang) * grown
        scale = (max(float(np.linalg.norm(span)), 0.001), tube.radius, tube.radius)
        turn = turns(math.atan2(way[1], way[0]))
        view.draw(batches, rod, instances(start, scale=scale, turn=turn, glow=0.08), shade)
        ends = instances([start, start + span], scale=tube.radius, glow=0.08)
        view.draw(batches, ball, ends, shade)


def straight_runs(sites: list[int], board: SquareBoard) -> list[tuple[int, int]]:
    """The ends of the fewest long lines, of three or more, that cover the sites."""
    cells, runs = {board.cell(site): site for site in sites}, []
    for across, up in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        for column, row in cells:
            if (column - across, row - up) not in cells:
                run: list[int] = []
                while (cell := (column + across * len(run), row + up * len(run))) in cells:
                    run.append(cells[cell])
                runs.append(run)
    covered: set[int] = set()
    ends = []
    for run in sorted(runs, key=len, reverse=True):
        if len(run) >= 3 and not covered.issuperset(run):
            covered.update(run)
            ends.append((run[0], run[-1]))
    return ends
