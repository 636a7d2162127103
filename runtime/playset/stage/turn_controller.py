"""A match going forward on screen: moves shown one after another, and the opponents' turns."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from playset.engine.moves import Event, Move
from playset.language.kernel.layout import MOVER, NONE, WINNER, Ints
from playset.search.solver import Solution
from playset.search.thinking import Thinking
from playset.stage.advice import Advice
from playset.stage.animation.effects import Effects
from playset.stage.animation.playback import Hand, MovePlayback
from playset.stage.animation.timeline import Moment
from playset.stage.board.view import BoardView
from playset.stage.input.chooser import Chooser, paths_of
from playset.stage.input.dock import Dock
from playset.stage.session import Session
from playset.theme.hud import COMMANDS
from playset.theme.theme import Theme
from playset.theme.wording import Answering
from playset.ui.screen import Screen
from playset.ui.settings import Settings

SPEEDS = (1, 2, 4)

_THINKING_SLICE = 0.008
_PAUSE_FOR_A_TURN = 0.3
_PAUSE_WITHIN_A_TURN = 0.08


@dataclass(frozen=True)
class HostCallbacks:
    """What the host offers beyond the match. `on_change` is told of each move, undo and restart,
    and before that `on_events` of what the rules did. `restart` stands in for the stage's own."""

    back: Callable[[], None] | None = None
    next: Callable[[], None] | None = None
    menu: Callable[[], None] | None = None
    on_change: Callable[[Session], None] | None = None
    on_events: Callable[[list[Event]], None] | None = None
    restart: Callable[[], None] | None = None


class Proceedings(Screen):
    """`speed` hastens the computer's turns, and `skipping` plays them unseen."""

    def __init__(
        self, session: Session, theme: Theme, callbacks: HostCallbacks, settings: Settings
    ) -> None:
        super().__init__()
        self.session, self.theme, self.callbacks, self.settings = (
            session,
            theme,
            callbacks,
            settings,
        )
        self.view = BoardView(session.game.rules, session.level, theme)
        self.effects = Effects(settings)
        self.speed: float = SPEEDS[0]
        self.skipping = False
        self.is_asking = False
        self._answers: tuple[Ints, Answering] | None = None
        self._start()

    @property
    def takes_input(self) -> bool:
        match = self.session.match
        if self.is_asking or self.showing.moving:
            return False
        return match.over or not self.session.is_computer(match.mover)

    @property
    def is_closed(self) -> bool:
        return self.session.match.over or self._people_are_out

    @property
    def animating(self) -> bool:
        showing, dock = self.showing, self.hand.dock
        closing = self.is_closed and showing.since < 1
        return showing.moving or closing or self.effects.active or bool(dock and dock.animating)

    @property
    def answers(self) -> Answering:
        shown, match, level = self.showing.shown, self.session.match, self.session.level
        if self._answers is None or self._answers[0] is not shown:
            scoring, best = match.rules.score, self.session.best
            score = scoring(shown[:], match.level.table) if scoring else 0
            facts = {
                "moves": match.move_count,
                "par": level.par or 0,
                "score": score,
                "best": max(best, score),
                "new_best": score > best,
                "solo": self.session.is_solo,
                "scored": scoring is not None,
                "rolls_dice": match.rules.code.program.rolls_dice,
                "real_time": match.rules.dynamics is not None,
                "winner": shown[WINNER] if match.over else NONE,
            }
            self._answers = shown, Answering(match.rules.names, match.level, shown, facts)
        return self._answers[1]

    def play(self, move: Move) -> None:
        match, by_computer = self.session.match, self.session.computer_to_move
        before, action = match.state, match.rules.turns.actions[move.code[0]]
        types = tuple(choice.chosen.type for choice in action.choices)
        place, code = self.session.game.document["actions"].heading, move.code[1 : 1 + len(types)]
        events = [Event(f"play {move.action}", move.choices, code, types, place), *match.play(move)]
        if self.callbacks.on_events:
            self.callbacks.on_events(events[1:])
        if match.over:
            self.session.record_result()
        self._begin(events, before, self.advice.after(move), by_computer)
        has_no_other_way = len(self.hand.chooser.paths) == len(match.moves)
        if match.state[MOVER] == before[MOVER] and has_no_other_way and not self.session.is_solo:
            self.hand.chooser.keep_hold_of(self.showing.chosen[-1:])
        if self.is_closed and (ending := self.theme.animation(self.session.verdict or "loss")):
            for arrives in (True, False):
                self.showing.add(Moment(self.showing.timeline.seconds, arrives, ending))
        self._set_off(self.showing.advance(0))
        self._tell_host()

    def restart(self) -> None:
        self.is_asking = False
        if self.callbacks.restart:
            self.callbacks.restart()
            return
        self.session.restart()
        self.effects = Effects(self.settings)
        self._start()
        self._tell_host()

    def undo(self) -> None:
        self.session.undo()
        self.effects = Effects(self.settings)
        self._begin([], self.session.match.state)
        self._tell_host()

    def watch(self) -> None:
        self.session.watching = True
        self._begin([], self.session.match.state)

    def settle(self) -> None:
        """Jumps to where everything is at rest."""
        self.showing.skip()
        self.effects, self.changed = Effects(self.settings), True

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
        self.effects.tick(seconds)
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
        match, self.skipping = self.session.match, False
        if match.history:
            self._begin([], match.state)
        else:
            self._begin(match.opening_events, self.session.level.drawn)

    def _begin(
        self,
        events: list[Event],
        before: Ints,
        known: Solution | None = None,
        by_computer: bool = False,
    ) -> None:
        session, match, view = self.session, self.session.match, self.view
        self.showing = MovePlayback(
            view, match, [] if self.skipping else events, before, self.settings
        )
        self.advice: Advice = Advice(match, known)
        self._by_computer, self._people_are_out = by_computer, session.people_are_out
        thinks = session.computer_to_move and not match.rules.dynamics and not self._people_are_out
        self._opponent: Thinking[Move | None] | None = session.think() if thinks else None
        # An action that has the dock or a button of its own needs no other way to be played.
        elsewhere = [item.name for item in self.theme.hud if item.name not in COMMANDS]
        if view.dock:
            elsewhere.append(match.rules.turns.actions[view.dock.look.action].name)
        paths = {} if session.is_computer(match.mover) else paths_of(match, elsewhere)
        self.hand = Hand(Chooser(paths), Dock(view, view.dock, match) if view.dock else None)
        self._answers, self.changed = None, True

    def _set_off(self, moments: list[Moment]) -> None:
        """Sounds that fall on one frame would only be louder for being played twice."""
        signals = [self.effects.set_off(one, self.view, self.answers) for one in moments]
        self.signals.extend(one for one in dict.fromkeys(signals) if one.sound or one.rumble)

    def _tell_host(self) -> None:
        if self.callbacks.on_change:
            self.callbacks.on_change(self.session)
