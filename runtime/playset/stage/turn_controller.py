"""A match of turns going forward on screen: moves shown one by one, and the opponents' turns."""

import math
from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from playset.engine.events import TypedEvent, move_event
from playset.engine.moves import Move
from playset.engine.position import NONE, Position
from playset.play import move_preview
from playset.play.hints import Hints
from playset.play.referee import THINKING_SECONDS
from playset.search.solver import Solution, can_solve
from playset.services import clock
from playset.stage.animation.actors import Actor, Cast
from playset.stage.animation.playback import MovePlayback, Playhead
from playset.stage.animation.stances import Facings
from playset.stage.animation.timeline import Roll, Timeline
from playset.stage.controller import Command, Controller
from playset.stage.score_history import ScoreHistory
from playset.theme.hud import COMMANDS
from playset.translation.words import tr

_HISTORY_SECONDS = 0.002
_PAUSE_FOR_A_TURN = 0.3
_PAUSE_WITHIN_A_TURN = 0.08
_PAUSE_FOR_A_HANDOVER = 0.7
_MOST_ROLLS = 3
_MOVES_BEHIND_TO_DOUBLE = 6
_FASTEST_CATCHING_UP = 8


class TurnController(Controller):
    """`on_position` is called with each new `playback`, and `on_hint` with a move to point out.

    When a move leaves the same player to go on, `goes_on_from` has the last site that it chose.
    A game's clock stands still until `clock_runs`, so that nobody is caught unready.
    """

    is_real_time = False
    on_position: Callable[[], None]
    on_hint: Callable[[Move], None]
    clock_runs = False
    was_by_clock = False

    @property
    def has_clock(self) -> bool:
        return bool(self.view.rules.periods)

    @property
    def shown(self) -> Position:
        return self.playback.shown

    @property
    def playhead(self) -> Playhead:
        return self.playback.playhead

    @property
    def is_closed(self) -> bool:
        return self.session.position.is_over or self._people_are_out

    @property
    def animating(self) -> bool:
        is_closing = self.is_closed and self.playhead.since < 1
        is_ticking = self.has_clock and self.clock_runs and not self.is_closed
        is_waiting = self.session.awaits_handover and not self.is_curtained
        return self.playhead.moving or is_closing or is_ticking or is_waiting or self.effects.active

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self.session.awaits_handover

    @property
    def is_curtained(self) -> bool:
        """It falls once the last person has had a moment to see what their move did."""
        if not self.session.awaits_handover:
            return False
        return (
            self.session.at_screen is None
            or self.playhead.time >= self.playhead.seconds + _PAUSE_FOR_A_HANDOVER
        )

    @property
    def rolls(self) -> list[tuple[Roll, int]]:
        """The nth has the colour of whoever held the nth site that the move chose."""
        begun = [roll for roll in self.playback.timeline.rolls if roll.start <= self.playhead.time]
        sides = chain(self.playback.sides, repeat(self.playback.sides[-1]))
        return list(zip(begun[-_MOST_ROLLS:], sides, strict=False))

    @property
    def graph(self) -> list[list[float]]:
        return self.score_history.to_date

    @property
    def notice(self) -> str:
        if self.playhead.moving or self.session.position.is_over:
            return ""
        if self.has_clock and not self.clock_runs:
            return tr("Tap or swipe to go.") if self.screen.by_finger else tr("Press a key to go.")
        return (
            tr("There is no move left to make.")
            if self.session.view.is_stuck
            else self.hints.notice
        )

    def commands(self) -> dict[str, Command]:
        session = self.session
        rules = session.game.rules
        at_rest = not self.playhead.moving
        may_play = session.person_has_the_turn and (at_rest or self._is_interruptible)
        plain = {move.action: move for move in session.view.moves if not move.choices}
        commands = {}
        for action in rules.turns.actions:
            if not action.choices and action.name not in (*COMMANDS, *rules.periods):
                move = plain.get(action.name)
                act = partial(self.play, move) if move else self.hurry
                commands[action.name] = Command(act, may_play and move is not None)
        commands["watch"] = Command(self.watch)
        if rules.undo_limit and session.people:
            commands["undo"] = Command(self.undo, session.can_undo and at_rest)
        if can_solve(rules) and session.people:
            commands["hint"] = Command(self._ask_for_hint, at_rest and not session.position.is_over)
        return commands | super().commands()

    def start(self) -> None:
        session = self.session
        session.look()
        # By the number of moves, so that undoing turns a piece back too.
        self._facings: dict[int, Facings] = {}
        self.score_history = ScoreHistory(session, self.theme.screens.end_graph)
        self.clock_runs = session.is_remote or not session.people
        if session.view.number:
            self._begin([], session.position)
        else:
            self._begin(session.view.events, session.view.before)

    def hand_over(self) -> None:
        """The next person has the screen, and sees the last move as it looked to them."""
        self.session.hand_over()
        self.clear_effects()
        self._begin(self.session.view.events, self.session.view.before)

    def play(self, move: Move) -> None:
        number = self.session.view.number
        self.session.submit(move)
        if self.session.view.number == number:
            # A referee elsewhere has yet to answer.
            self._begin([], self.session.position)
        else:
            self._show_move()

    def _show_move(self) -> None:
        session = self.session
        view = session.view
        chosen = [move_event(self.view.rules, view.played)] if view.played else []
        by_computer = not session.seats[view.before.mover].is_person
        known = self.hints.after(view.played)
        self._begin([*chosen, *view.events], view.before, known, by_computer, view.by_clock)
        if self.is_closed and (ending := self.theme.animation(session.verdict or "loss")):
            self.playback.end_with(ending)
        self.set_off(self.playback.advance(0))
        if view.position.is_over or not view.by_clock:
            self.tell_host()

    def undo(self) -> None:
        self.session.undo()
        self.score_history = ScoreHistory(self.session, self.theme.screens.end_graph)
        self.clear_effects()
        self._begin([], self.session.position)
        self.tell_host()

    def watch(self) -> None:
        self.session.watching = True
        self._begin([], self.session.position)

    def settle(self) -> None:
        self.playback.advance(self.playhead.enough_to_finish)
        self.clear_effects()

    def hurry(self) -> None:
        """Cuts the animation short, though what it would have set off is still heard and seen."""
        self.hurry_to(self.playhead.seconds)

    def hurry_to(self, time: float) -> None:
        self.set_off(self.playback.advance(max(time - self.playhead.time, 0) + 1e-6))

    def interrupt(self) -> None:
        """The player has reached for the board."""
        self.clock_runs = True
        if self._is_interruptible and not (self.session.view.awaits_computer or self.is_closed):
            self.hurry()

    @property
    def _is_interruptible(self) -> bool:
        return self.theme.cues.interrupt or self.has_clock

    def arrival(self, move: Move) -> Actor | None:
        """The piece that a move would put or move, where it would come to rest or be lost."""
        cast = self.cast_of(move)
        actors = cast.actors if cast else []
        mover = self.playback.after.mover
        lost = (
            one for one in actors if one.lost_at not in (None, one.origin) and one.owner == mover
        )
        moved = (one for one in actors if one.site not in (None, one.origin))
        return next(chain(lost, moved, (one for one in actors if one.site is not None)), None)

    def cast_of(self, move: Move) -> Cast | None:
        """The pieces that a move would touch, if that can be foreseen."""
        foreseen = move_preview.foresee(self.session.position, move)
        if foreseen is None:
            return None
        events, after = foreseen
        return Timeline(self.view, events, self.playback.after, after).cast

    def surely_cleared(self, move: Move) -> frozenset[int]:
        return move_preview.surely_cleared(self.session.position, move)

    def tick(self, seconds: float) -> None:
        self.effects.tick(seconds)
        catching_up = min(1 + self.session.backlog / _MOVES_BEHIND_TO_DOUBLE, _FASTEST_CATCHING_UP)
        self.set_off(self.playback.advance(seconds * self._pace * catching_up))
        self.pass_milestones()
        self.screen.changed |= self.score_history.catch_up(_HISTORY_SECONDS) and self.is_closed
        if self.skipping:
            self._skip_on()
        elif self.has_clock or self._awaits_computer:
            pause = _PAUSE_WITHIN_A_TURN if self._by_computer else _PAUSE_FOR_A_TURN
            is_ready = self.playhead.time > self.playhead.seconds + pause
            self._let_time_pass(seconds * self._pace * self.clock_runs, is_ready)
        elif not self.playhead.moving and self.hints.advance(THINKING_SECONDS):
            self._show_hint()
            self.screen.changed = True

    def _let_time_pass(self, seconds: float, may_move: bool) -> None:
        session = self.session
        is_held_up = (self.is_closed and not session.backlog) or session.awaits_handover
        if not is_held_up and session.turn_referee.tick(seconds, may_move):
            if self.has_clock:
                self.hurry()
            session.follow()
            self._show_move()

    @property
    def _awaits_computer(self) -> bool:
        session = self.session
        return (session.view.awaits_computer or session.backlog > 0) and not self._people_are_out

    @property
    def _pace(self) -> float:
        """How many times as fast the move is shown."""
        is_computers = self._by_computer and self.playhead.moving
        if not (is_computers or self._awaits_computer):
            return 1
        haste = self.theme.cues.haste
        if haste == 1 or (self.playhead.moving and not is_computers):
            return self.speed
        sides = (self.session.seats[seat] for seat in self.playback.sides if seat != NONE)
        return self.speed * haste * (1 if any(seat.is_person for seat in sides) else 2)

    def _ask_for_hint(self) -> None:
        self.hints.asked = True
        self._show_hint()

    def _show_hint(self) -> None:
        if self.hints.asked and self.hints.best:
            self.on_hint(self.hints.best)
            self.session.hinted = True
            self.tell_host()

    def _skip_on(self) -> None:
        deadline = clock().perf_counter() + THINKING_SECONDS
        while self._awaits_computer and clock().perf_counter() < deadline:
            self._let_time_pass(math.inf, may_move=True)
        self.settle()
        self.skipping = self._awaits_computer

    def _begin(
        self,
        events: list[TypedEvent],
        before: Position,
        known: Solution | None = None,
        by_computer: bool = False,
        by_clock: bool = False,
    ) -> None:
        session = self.session
        after = session.position
        number = session.view.number
        facings = self._facings.get(number - 1 if events else number)
        shown = [] if self.skipping else events
        self.playback = MovePlayback(self.view, shown, before, after, facings)
        if self.playback.stances:
            self._facings[number] = self.playback.stances.facings
        self.hints: Hints = Hints(after, known)
        goes_on = after.mover == before.mover and not session.is_solo
        self.goes_on_from = self.playback.chosen[-1:] if goes_on else []
        self._by_computer = by_computer
        self.was_by_clock = by_clock
        self._people_are_out = session.people_are_out
        session.note_placing()
        self._answers = None
        self.screen.changed = True
        self.on_position()
