"""What an arrow key or a swipe means: a direction to choose, or a step for a lone piece."""

import math

from playset.boards.square import DIRECTIONS
from playset.language.kernel.geometry import ACROSS, UPWARD
from playset.scene.camera import Camera
from playset.stage.board.view import BoardView
from playset.stage.input.chooser import Chooser, Path
from playset.theme.wording import label_of
from playset.ui.screen import Point

# The cosine of the most that a step may differ from the way asked for.
_STRAIGHT_ENOUGH = 0.85

_ORTHOGONAL = {label_of(DIRECTIONS[way]): (ACROSS[way], UPWARD[way], 0) for way in (0, 2, 4, 6)}


def offers_directions(chooser: Chooser) -> bool:
    """Whether all that can be picked next is directions that the arrow keys have."""
    return bool(chooser.labels) and not chooser.sites and set(chooser.labels) <= _ORTHOGONAL.keys()


def headings(chooser: Chooser, view: BoardView, camera: Camera) -> dict[Path, Point]:
    """The picks that can be steered to, and how far each leads across and down the screen."""
    if offers_directions(chooser):
        start = camera.project((0, 0, 0))
        return {
            (*chooser.picked, label): _from(
                start, camera.project(_ORTHOGONAL[label] @ view.lattice)
            )
            for label in chooser.labels
        }
    return {
        path: _from(view.pixel_of(camera, int(path[0])), view.pixel_of(camera, target))
        for target, path in (chooser.lone_moves.items() if view.theme.cues.steer else ())
    }


def steered(found: dict[Path, Point], way: Point) -> Path | None:
    """The shortest of those that lead that way."""
    lengths = {
        path: length
        for path, (across, down) in found.items()
        if across * way[0] + down * way[1] > _STRAIGHT_ENOUGH * (length := math.hypot(across, down))
    }
    return min(lengths, key=lengths.__getitem__, default=None)


def swiped(start: Point, end: Point) -> Point:
    """The nearest of the arrow keys' ways."""
    across, down = _from(start, end)
    return (math.copysign(1, across), 0) if abs(across) > abs(down) else (0, math.copysign(1, down))


def _from(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]
