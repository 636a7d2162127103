"""A game being played: the one screen that the window, the editor and pictures all host."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from playset.engine.moves import Event, Move
from playset.language.kernel.layout import Ints
from playset.search.solver import Solution
from playset.search.thinking import Thinking
from playset.stage.advice import Advice
from playset.stage.board_view import BoardView
from playset.stage.camera import Camera
from playset.stage.chooser import Chooser, paths_of
from playset.stage.controls import choice_buttons, command_buttons
from playset.stage.hud import BAR, Hud
from playset.stage.scene import Scene
from playset.stage.showing import Hand, Showing
from playset.stage.sitting import Sitting
from playset.stage.theme import Theme
from playset.stage.widgets import GAP, Button, Screen

# No target is harder to hit than a circle this wide, however small the board is drawn.
MIN_TARGET = 44

_THINKING_SLICE = 0.008
_OPPONENT_PAUSE = 0.3
_DRAG_PIXELS = 8
_KEYS = {"r": "restart", "z": "undo", "u": "undo", "h": "hint", "enter": "next", "escape": "back"}


@dataclass(frozen=True)
class Exits:
    """What the host offers beyond the match. A button is shown for each that is given."""

    back: Callable[[], None] | None = None
    next: Callable[[], None] | None = None
    on_end: Callable[[Sitting], None] | None = None


class Stage(Screen):
    """A rule that fails raises RuleError from whichever call ran it, for the host to show."""

    def __init__(self, sitting: Sitting, theme: Theme, exits: Exits | None = None) -> None:
        super().__init__()
        self.sitting, self.theme, self.exits = sitting, theme, exits or Exits()
        self.view = BoardView(sitting.game.rules, sitting.level, theme)
        self._pressed_at: tuple[float, float] | None = None
        self._begin(sitting.match.opening_events, sitting.level.drawn)

    @property
    def hud(self) -> Hud:
        return Hud(self.sitting, self.theme, self.width, self.height)

    @property
    def camera(self) -> Camera:
        return self.view.camera(self.hud.board_area)

    @property
    def takes_input(self) -> bool:
        return not self.showing.moving and not self.sitting.computer_to_move

    @property
    def _in_motion(self) -> bool:
        """Targets pulse for as long as something is picked."""
        return self.showing.animating or bool(self.hand.chooser.picked)

    def play(self, move: Move) -> None:
        match = self.sitting.match
        before = match.state
        self._begin(match.play(move), before, self.advice.after(move))
        if match.over:
            self.sitting.record_result()
            if self.exits.on_end:
                self.exits.on_end(self.sitting)

    def restart(self) -> None:
        self.sitting.restart()
        self._begin(self.sitting.match.opening_events, self.sitting.level.drawn)

    def undo(self) -> None:
        self.sitting.undo()
        self._begin([], self.sitting.match.state)

    def tick(self, seconds: float) -> None:
        showing = self.showing
        self.changed |= self._in_motion
        showing.time += seconds
        if self._opponent:
            move = self._opponent.advance(_THINKING_SLICE)
            if move and showing.time > showing.timeline.seconds + _OPPONENT_PAUSE:
                self.play(move)
        elif not showing.moving and self.advice.advance(_THINKING_SLICE):
            self._show_hint()
            self.changed = True

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        hand, site = self.hand, self._site_at(x, y)
        self.changed |= site != hand.hovered
        hand.hovered = site
        start = self._pressed_at
        if (
            hand.chooser.dragging
            and start
            and (hand.carried or math.dist(start, (x, y)) > _DRAG_PIXELS)
        ):
            hand.carried = self.camera.unproject(x, y, self.theme.view.touch_height)
            self.changed = True

    def press(self, x: float, y: float) -> bool:
        taken = super().press(x, y)
        self._pressed_at = (x, y) if not taken and self.takes_input else None
        if self._pressed_at:
            self.hand.hovered = self._site_at(x, y)
            self.hand.chooser.press(self.hand.hovered)
        return taken

    def release(self, x: float, y: float) -> bool:
        if super().release(x, y):
            return True
        pressed, self._pressed_at, self.hand.carried = self._pressed_at, None, None
        if pressed and self.sitting.match.over and not self.sitting.is_solo:
            self.restart()
        elif pressed and (move := self.hand.chooser.release(self._site_at(x, y))):
            self.play(move)
        return False

    def key(self, name: str) -> None:
        if name == "escape" and self.hand.chooser.picked:
            self.hand.chooser.cancel()
            self.changed = True
        elif name == "enter" and self.showing.finale and not self.sitting.is_solo:
            self.restart()
        else:
            self.activate(_KEYS.get(name, ""))

    def buttons(self) -> list[Button]:
        commands = {"restart": self.restart, "undo": self.undo, "hint": self._ask_for_hint}
        exits = {"back": self.exits.back, "next": self.exits.next}
        commands |= {name: leave for name, leave in exits.items() if leave}
        return command_buttons(self.hud, self.showing, commands) + self._choice_buttons()

    def scene(self) -> Scene:
        hud, finale, buttons = self.hud, self.showing.finale, self.buttons()
        world, overlay = self.showing.show(self.camera, self.hand)
        overlay += hud.bars(finale)
        if notice := self._notice():
            lowest = [button.rect.y - GAP for button in self._choice_buttons()]
            overlay += hud.notice(notice, min([self.height - BAR, *lowest]))
        if finale and self.sitting.is_solo:
            overlay += hud.result(finale)
        for button in buttons:
            overlay += self.draw_button(button, self.theme.palette)
        return Scene(self.width, self.height, self.theme.palette, world, overlay, self._in_motion)

    def _begin(self, events: list[Event], before: Ints, known: Solution | None = None) -> None:
        sitting = self.sitting
        self.showing = Showing(self.view, sitting.match, events, before)
        self.advice: Advice = Advice(sitting.match, known)
        self._opponent: Thinking[Move] | None = (
            sitting.think() if sitting.computer_to_move else None
        )
        self.hand = Hand(Chooser({} if self._opponent else paths_of(sitting.match)))
        self._pressed_at = None
        self.changed = True

    def _site_at(self, x: float, y: float) -> int | None:
        camera, chooser = self.camera, self.hand.chooser
        site = self.view.site_under(camera, x, y)
        if chooser.offers(site) or chooser.starts_with(site):
            return site
        nearest = self.view.nearest(camera, chooser.sites, x, y, MIN_TARGET / 2)
        return site if nearest is None else nearest

    def _notice(self) -> str:
        match = self.sitting.match
        if self.showing.moving or match.over:
            return ""
        return self.advice.notice if match.moves else "There is no move left to make."

    def _ask_for_hint(self) -> None:
        self.advice.asked = True
        self._show_hint()

    def _show_hint(self) -> None:
        for path, move in self.hand.chooser.paths.items():
            if self.advice.asked and move == self.advice.best:
                self.hand.hinted = path
                self.hand.chooser.cancel()
                self.hand.chooser.picked = path[:-1]

    def _pick(self, label: str) -> None:
        if move := self.hand.chooser.pick(label):
            self.play(move)

    def _choice_buttons(self) -> list[Button]:
        return choice_buttons(self.hud, self.hand, self._pick) if self.takes_input else []
