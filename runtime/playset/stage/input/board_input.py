"""Passes the pointer and the keys on the board to the input modes, until one takes them."""

import math
from collections.abc import Callable

from playset.engine.moves import Move
from playset.scene.camera import Camera
from playset.scene.overlay import Item, Panel, Rect
from playset.scene.scene import Batches
from playset.stage.animation.move_view import Highlights
from playset.stage.board.view import BoardView
from playset.stage.input.card_mode import CardMode
from playset.stage.input.chooser import Chooser, paths_of
from playset.stage.input.dock_mode import DockMode
from playset.stage.input.mode import InputMode, InputState, Press
from playset.stage.input.pan_mode import PanMode
from playset.stage.input.pick_mode import PickMode
from playset.stage.input.steer_mode import SteerMode, SwipeMode, offers_directions
from playset.stage.input.viewport import Viewport
from playset.stage.turn_controller import TurnController
from playset.theme.hud import COMMANDS
from playset.ui.screen import Point, Spot

# The first that takes an event has it.
MODES: tuple[type[InputMode], ...] = (SwipeMode, CardMode, DockMode, PanMode, PickMode, SteerMode)

_DRAG_PIXELS = 8


class BoardInput:
    """`input_state` and `modes` are those of the present position."""

    input_state: InputState

    def __init__(self, controller: TurnController, viewport: Viewport) -> None:
        self._controller = controller
        self._viewport = viewport
        self._kinds = [mode for mode in MODES if mode.suits(controller.view)]
        self._pointer: Point | None = None
        self._press: Press | None = None
        # A press can make a move only in the position that it began in.
        self._pressed_hand: InputState | None = None

    @property
    def is_holding(self) -> bool:
        return any(mode.is_holding for mode in self.modes)

    @property
    def is_midway(self) -> bool:
        """Whether part of a move has been chosen."""
        return self.is_holding or bool(self.input_state.chooser.picked)

    @property
    def animating(self) -> bool:
        return any(mode.animating for mode in self.modes)

    @property
    def labels(self) -> list[str]:
        """The choices that need buttons, such as passing or a direction."""
        chooser = self.input_state.chooser
        controller = self._controller
        is_steered = (controller.theme.cues.steer or controller.has_clock) and offers_directions(
            chooser
        )
        return [] if is_steered else chooser.labels

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    @property
    def _is_open(self) -> bool:
        return self._controller.takes_input and not self._controller.is_closed

    def take_position(self) -> None:
        controller = self._controller
        session = controller.session
        # An action that has a mode or a button of its own needs no other way to be played.
        elsewhere = {item.name for item in controller.theme.hud if item.name not in COMMANDS}
        elsewhere.update(name for kind in self._kinds for name in kind.own_actions(controller.view))
        moves = session.view.moves if session.person_has_the_turn else []
        elsewhere.update(session.game.rules.periods)
        picked_moves = [move for move in moves if move.action not in elsewhere]
        chooser = Chooser(paths_of(session.game.rules, picked_moves, controller.view.board.size))
        if len(chooser.paths) == len(moves):
            chooser.keep_hold_of(controller.goes_on_from)
        if controller.was_by_clock:
            chooser.take_up(self.input_state.chooser.picked)
        self.input_state = InputState(controller, self._viewport, chooser)
        self.modes = [kind(self.input_state) for kind in self._kinds]

    def take_layout(self) -> None:
        """The board now lies otherwise, so whatever was being carried is put down."""
        self._press = None
        self.modes = [kind(self.input_state) for kind in self._kinds]

    def show_hint(self, hinted: Move) -> None:
        chooser = self.input_state.chooser
        for path, move in chooser.paths.items():
            if move == hinted:
                self.input_state.hinted = path
                chooser.cancel()
                chooser.picked = path[:-1]

    def tick(self, seconds: float) -> None:
        for mode in self.modes:
            mode.tick(seconds)

    def forget_press(self) -> None:
        self._press = None

    def abandon_press(self) -> None:
        """On a board that pans, a press has picked nothing yet, so earlier picks stand."""
        if not self._viewport.roams:
            self.cancel()
        self.forget_press()

    def press(self, at: Point) -> None:
        self._controller.interrupt()
        self._pointer = at
        press = self._press = Press(at, at, self.input_state.chooser.picked)
        self._pressed_hand = self.input_state if self._controller.takes_input else None
        if self._pressed_hand:
            self._offer(lambda mode: mode.press(press))

    def move(self, at: Point, is_over_button: bool) -> None:
        self._pointer = at
        if self._press:
            self._press.dragged |= math.dist(self._press.start, at) > _DRAG_PIXELS
        self._offer(lambda mode: mode.move(at, self._press, is_over_button))

    def release(self, at: Point) -> bool:
        """Returns whether it ended a click on a board that has no more to play."""
        press = self._press
        if (
            press
            and self._pressed_hand is not self.input_state
            and self._controller.was_by_clock
            and not press.dragged
        ):
            # The clock must not take a tap from under the finger.
            self.input_state.chooser.take_up(press.picked_before)
            self.press(press.start)
        self._press = None
        self.input_state.carried = None
        if press is None or self._pressed_hand is not self.input_state:
            return False
        if self._controller.is_closed:
            return not press.pans
        self._offer(lambda mode: mode.release(at, press))
        return False

    def rest(self) -> None:
        if self._pointer:
            for mode in self.modes:
                mode.rest(self._pointer)

    def key(self, name: str) -> bool:
        self._controller.interrupt()
        return self._is_open and self._offer(lambda mode: mode.key(name))

    def spots(self) -> dict[Spot, Point]:
        return {spot: at for mode in self._focusable() for spot, at in mode.spots().items()}

    def focus(self, spot: Spot) -> None:
        self._viewport.handle()
        self._offer(lambda mode: mode.focus(spot))

    def confirm(self, spot: Spot) -> bool:
        return self._offer(lambda mode: mode.confirm(spot))

    def cancel(self) -> None:
        self._press = None
        for mode in self.modes:
            mode.cancel()

    def highlights(self) -> Highlights:
        highlights = Highlights()
        for mode in self.modes:
            mode.highlight(highlights)
        return highlights

    def draw(self, batches: Batches, camera: Camera) -> None:
        for mode in self.modes:
            mode.draw(batches, camera)

    def cursor(self, spot: Spot) -> list[Item]:
        """What shows where the keys stand on the board."""
        if rect := self.outline(spot):
            return _ring(self._controller.view, rect, rect.width / 9)
        for mode in self._focusable():
            at = mode.spots().get(spot)
            side = mode.cursor_side(spot)
            if at and side:
                return _cursor(self._controller.view, at, side, self._viewport.camera)
        return []

    def outline(self, spot: Spot) -> Rect | None:
        return next(filter(None, (mode.outline(spot) for mode in self._focusable())), None)

    def words_for(self, spot: Spot) -> str:
        return next(filter(None, (mode.words_for(spot) for mode in self.modes)), "")

    def _offer(self, handle: Callable[[InputMode], bool]) -> bool:
        return any(handle(mode) for mode in self.modes)

    def _focusable(self) -> list[InputMode]:
        """In the order of the Tab key, which begins with the board's own sites."""
        if not self._is_open:
            return []
        return [mode for mode in self.modes if mode.is_holding] or self.modes[::-1]


def _cursor(view: BoardView, at: Point, side: float, camera: Camera) -> list[Item]:
    if view.ground.has_areas:
        radius = camera.pixels_per_site * 2.4
        rect = Rect.around(*at, radius, radius * 0.7)
    else:
        size = camera.pixels_per_site * side
        radius = size / 7
        rect = Rect.around(*at, size, size)
    return _ring(view, rect, radius)


def _ring(view: BoardView, rect: Rect, radius: float) -> list[Item]:
    palette = view.theme.palette
    return [
        Panel(rect.inset(-2, -2), palette.panel, radius + 2, line=8),
        Panel(rect, palette.accent, radius, line=4),
    ]
