"""Choosing by an arrow key or a swipe: a direction, or a step for a lone piece."""

import math
from typing import cast

from playset.scene.camera import Camera
from playset.stage.board.view import BoardView
from playset.stage.input.chooser import Chooser, PickPath
from playset.stage.input.mode import InputMode, InputState, Press
from playset.translation.words import label_of
from playset.ui.screen import ARROWS, Point

# The cosine of the most that a step may differ from the way asked for.
_STRAIGHT_ENOUGH = 0.85
_SWIPE_PIXELS = 30

_ORTHOGONAL = {label_of(name): (across, -down, 0) for name, (across, down) in ARROWS.items()}


class SteerMode(InputMode):
    def release(self, at: Point, press: Press) -> bool:
        if self.controller.has_clock or not is_swipe(press, at):
            return False
        return _walk(self.input_state, _swiped(press.start, at))

    def key(self, name: str) -> bool:
        return name in ARROWS and _walk(self.input_state, ARROWS[name])


class SwipeMode(InputMode):
    """Against a clock, a swipe counts before the finger lifts, and can go on to the next."""

    @classmethod
    def suits(cls, view: BoardView) -> bool:
        return bool(view.rules.periods)

    def move(self, at: Point, press: Press | None, is_over_button: bool) -> bool:
        if press is None or math.dist(press.last, at) <= _SWIPE_PIXELS or self.controller.is_paused:
            return False
        way = _swiped(press.last, at)
        press.last = at
        self.controller.interrupt()
        return _walk(self.input_state, way)


def is_swipe(press: Press, end: Point) -> bool:
    return math.dist(press.start, end) > _SWIPE_PIXELS


def can_steer(input_state: InputState) -> bool:
    return bool(
        _headings(input_state.chooser, input_state.controller.view, input_state.viewport.camera)
    )


def _walk(input_state: InputState, way: Point) -> bool:
    """Returns False if there is nothing to steer."""
    found = _headings(input_state.chooser, input_state.controller.view, input_state.viewport.camera)
    if not found:
        return False
    if path := _steered(found, way):
        input_state.chooser.picked = path[:-1]
        input_state.pick(path[-1])
    else:
        input_state.controller.announce("refuse")
    return True


def offers_directions(chooser: Chooser) -> bool:
    """Whether all that can be picked next is directions that the arrow keys have."""
    return bool(chooser.labels) and not chooser.sites and set(chooser.labels) <= _ORTHOGONAL.keys()


def _headings(chooser: Chooser, view: BoardView, camera: Camera) -> dict[PickPath, Point]:
    """The picks that can be steered to, and how far each leads across and down the screen."""
    if offers_directions(chooser):
        start = camera.project((0, 0, 0))
        return {
            (*chooser.picked, label): _from(
                start, camera.project(_ORTHOGONAL[label] @ view.ground.lattice)
            )
            for label in chooser.labels
        }
    return {
        path: _from(view.pixel_of(camera, cast(int, path[0])), view.pixel_of(camera, target))
        for target, path in (chooser.lone_moves.items() if view.theme.cues.steer else ())
    }


def _steered(found: dict[PickPath, Point], way: Point) -> PickPath | None:
    """The shortest of those that lead that way."""
    lengths = {
        path: length
        for path, (across, down) in found.items()
        if across * way[0] + down * way[1] > _STRAIGHT_ENOUGH * (length := math.hypot(across, down))
    }
    return min(lengths, key=lengths.__getitem__, default=None)


def _swiped(start: Point, end: Point) -> Point:
    """The nearest of the arrow keys' ways."""
    across, down = _from(start, end)
    return (math.copysign(1, across), 0) if abs(across) > abs(down) else (0, math.copysign(1, down))


def _from(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]
