"""A match going forward on screen: moves shown one after another, and the opponents' turns."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from playset.engine.moves import Event, Move
from playset.language.kernel.layout import MOVER, NONE, WINNER, Ints
from playset.search.solver import Solution
from playset.search.thinking import Thinking
from playset.stage.advice import Advice
from playset.stage.board_view import BoardView
from playset.stage.chooser import Chooser, paths_of
from playset.stage.dock import Dock
from playset.stage.flourishes import Flourishes
from playset.stage.screen import Screen
from playset.stage.settings import Settings
from playset.stage.showing import Hand, Showing
from playset.stage.sitting import Sitting
from playset.stage.theme import Theme
from playset.stage.theme_hud import COMMANDS
from playset.stage.timeline import Moment
from playset.stage.wording import Answering

SPEEDS = (1, 2, 4)

_THINKING_SLICE = 0.008
_PAUSE_FOR_A_TURN = 0.3
_PAUSE_WITHIN_A_TURN = 0.08


@dataclass(frozen=True)
class Exits:
    """What the host offers beyond the match. `on_change` is told of each move, undo and restart,
    and before that `on_events` of what the rules did. `restart` stands in for the stage's own."""

    back: Callable[[], None] | None = None
    next: Callable[[], None] | None = None
    menu: Callable[[], None] | None = None
    on_change: Callable[[Sitting], None] | None = None
    on_events: Callable[[list[Event]], None] | None = None
    restart: Callable[[], None] | None = None


class Proceedings(Screen):
    """`speed` hastens the computer's turns, and `skipping` plays them unseen."""

    def __init__(self, sitting: Sitting, theme: Theme, exits: Exits, settings: Settings) -> None:
        super().__init__()
        self.sitting, self.theme, self.exits, self.settings = sitting, theme, exits, settings
        self.view = BoardView(sitting.game.rules, sitting.level, theme)
        self.flourishes = Flourishes(settings)
        self.speed: float = SPEEDS[0]
        self.skipping = False
        self.is_asking = False
        self._answers: tuple[Ints, Answering] | None = None
        self._start()

    @property
    def takes_input(self) -> bool:
        match = self.sitting.match
        if self.is_asking or self.showing.moving:
            return False
        return match.over or not self.sitting.is_computer(match.mover)

    @property
    def is_closed(self) -> bool:
        return self.sitting.match.over or self._people_are_out

    @property
    def animating(self) -> bool:
        showing, dock = self.showing, self.hand.dock
        closing = self.is_closed and showing.since < 1
        return showing.moving or closing or self.flourishes.active or bool(dock and dock.animating)

    @property
    def answers(self) -> Answering:
        shown, match, level = self.showing.shown, self.sitting.match, self.sitting.level
        if self._answers is None or self._answers[0] is not shown:
            scoring, best = match.rules.score, self.sitting.best
            score = scoring(shown[:], match.level.table) if scoring else 0
            facts = {
                "moves": match.move_count,
                "par": level.par or 0,
                "score": score,
                "best": max(best, score),
                "new_best": score > best,
                "solo": self.sitting.is_solo,
                "scored": scoring is not None,
                "rolls_dice": match.rules.code.program.rolls_dice,
                "real_time": match.rules.dynamics is not None,
                "winner": shown[WINNER] if match.over else NONE,
            }
            self._answers = shown, Answering(match.rules.names, match.level, shown, facts)
        return self._answers[1]

    def play(self, move: Move) -> None:
        match, by_computer = self.sitting.match, self.sitting.computer_to_move
        before, action = match.state, match.rules.turns.actions[move.code[0]]
        types = tuple(choice.chosen.type for choice in action.choices)
        place, code = self.sitting.game.document["actions"].heading, move.code[1 : 1 + len(types)]
        events = [Event(f"play {move.action}", move.choices, code, types, place), *match.play(move)]
        if self.exits.on_events:
            self.exits.on_events(events[1:])
        if match.over:
            self.sitting.record_result()
        self._begin(events, before, self.advice.after(move), by_computer)
        has_no_other_way = len(self.hand.chooser.paths) == len(match.moves)
        if match.state[MOVER] == before[MOVER] and has_no_other_way and not self.sitting.is_solo:
            self.hand.chooser.keep_hold_of(self.showing.chosen[-1:])
        if self.is_closed and (ending := self.theme.animation(self.sitting.verdict or "loss")):
            for arrives in (True, False):
                self.showing.add(Moment(self.showing.timeline.seconds, arrives, ending))
        self._set_off(self.showing.advance(0))
        self._tell_host()

    def restart(self) -> None:
        self.is_asking = False
        if self.exits.restart:
            self.exits.restart()
            return
        self.sitting.restart()
        self.flourishes = Flourishes(self.settings)
        self._start()
        self._tell_host()

    def undo(self) -> None:
        self.sitting.undo()
        self.flourishes = Flourishes(self.settings)
        self._begin([], self.sitting.match.state)
        self._tell_host()

    def watch(self) -> None:
        self.sitting.watching = True
        self._begin([], self.sitting.match.state)

    def settle(self) -> None:
        """Jumps to where everything is at rest."""
        self.showing.skip()
        self.flourishes, self.changed = Flourishes(self.settings), True

    def hurry(self) -> None:
        """Cuts the animation short, though what it would have set off is still heard and seen."""
        self._set_off(
            self.showing.advance(max(self.showing.timeline.seconds - self.showing.time, 0) + 1e-6)
        )

    def announce(self, event: str) -> None:
        if animation := self.theme.animation(event):
            self._set_off([Moment(0, arrives, animation) for arrives in (False, True)])

    def tick(self, seconds: float) -> None:
        showing, dock = self.showing, self.hand.dock
        self.changed |= self.animating
        self.flourishes.tick(seconds)
        if dock:
            dock.tick(seconds)
        hastened = (self._by_computer and showing.moving) or self._opponent is not None
        self._set_off(showing.advance(seconds * (self.speed if hastened else 1)))
        if self.skipping:
            self._skip_on()
        elif self._opponent:
            move = self._opponent.advance(_THINKING_SLICE)
            pause = _PAUSE_WITHIN_A_TURN if self._by_computer else _PAUSE_FOR_A_TURN
            if move and showing.time > showing.timeline.seconds + pause:
                self.play(move)
        elif not showing.moving and self.advice.advance(_THINKING_SLICE):
            self.show_hint()
            self.changed = True

    def show_hint(self) -> None:
        for path, move in self.hand.chooser.paths.items():
            if self.advice.asked and move == self.advice.best:
                self.hand.hinted = path
                self.hand.chooser.cancel()
                self.hand.chooser.picked = path[:-1]

    def _skip_on(self) -> None:
        deadline = time.perf_counter() + _THINKING_SLICE
        while self._opponent and (left := deadline - time.perf_counter()) > 0:
            if move := self._opponent.advance(left):
                self.play(move)
        self.settle()
        self.skipping = self._opponent is not None

    def _start(self) -> None:
        match, self.skipping = self.sitting.match, False
        if match.history:
            self._begin([], match.state)
        else:
            self._begin(match.opening_events, self.sitting.level.drawn)

    def _begin(
        self,
        events: list[Event],
        before: Ints,
        known: Solution | None = None,
        by_computer: bool = False,
    ) -> None:
        sitting, match, view = self.sitting, self.sitting.match, self.view
        self.showing = Showing(view, match, [] if self.skipping else events, before, self.settings)
        self.advice: Advice = Advice(match, known)
        self._by_computer, self._people_are_out = by_computer, sitting.people_are_out
        thinks = sitting.computer_to_move and not match.rules.dynamics and not self._people_are_out
        self._opponent: Thinking[Move | None] | None = sitting.think() if thinks else None
        # An action that has the dock or a button of its own needs no other way to be played.
        elsewhere = [item.name for item in self.theme.hud if item.name not in COMMANDS]
        if view.dock:
            elsewhere.append(match.rules.turns.actions[view.dock.look.action].name)
        paths = {} if sitting.is_computer(match.mover) else paths_of(match, elsewhere)
        self.hand = Hand(Chooser(paths), Dock(view, view.dock, match) if view.dock else None)
        self._answers, self.changed = None, True

    def _set_off(self, moments: list[Moment]) -> None:
        """Sounds that fall on one frame would only be louder for being played twice."""
        signals = [self.flourishes.set_off(one, self.view, self.answers) for one in moments]
        self.signals.extend(one for one in dict.fromkeys(signals) if one.sound or one.rumble)

    def _tell_host(self) -> None:
        if self.exits.on_change:
            self.exits.on_change(self.sitting)
