"""A match of turns going forward on screen: moves shown one by one, and the opponents' turns."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from playset.engine import foresight
from playset.engine.events import TypedEvent, move_event, typed_events
from playset.engine.moves import Move
from playset.engine.position import NONE, Position
from playset.search.solver import Solution, can_solve
from playset.search.thinking import Thinking
from playset.services import clock
from playset.stage.advice import Advice
from playset.stage.animation.actors import Actor
from playset.stage.animation.playback import MovePlayback, Playhead
from playset.stage.animation.timeline import Roll, Timeline
from playset.stage.chronicle import Chronicle
from playset.stage.controller import Command, Controller
from playset.stage.game_clock import GameClock
from playset.theme.hud import COMMANDS

_THINKING_SLICE = 0.008
_CHRONICLE_SLICE = 0.002
_PAUSE_FOR_A_TURN = 0.3
_PAUSE_WITHIN_A_TURN = 0.08
_PAUSE_FOR_A_HANDOVER = 0.7
_MOST_ROLLS = 3


class TurnController(Controller):
    """`on_position` is called with each new `playback`, and `on_hint` with a move to point out.

    When a move leaves the same player to go on, `goes_on_from` has the last site that it chose.
    """

    is_real_time = False
    on_position: Callable[[], None]
    on_hint: Callable[[Move], None]
    clock: GameClock | None = None
    was_by_clock = False

    @property
    def shown(self) -> Position:
        return self.playback.shown

    @property
    def playhead(self) -> Playhead:
        return self.playback.playhead

    @property
    def is_closed(self) -> bool:
        return self.session.match.over or self._people_are_out

    @property
    def animating(self) -> bool:
        is_closing = self.is_closed and self.playhead.since < 1
        is_ticking = bool(self.clock and self.clock.is_running and not self.is_closed)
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
        return self.chronicle.to_date

    @property
    def notice(self) -> str:
        if self.playhead.moving or self.session.match.over:
            return ""
        if self.clock and not self.clock.is_running:
            return "Tap or swipe to go." if self.screen.by_finger else "Press a key to go."
        return self.advice.notice if self.session.has_moves else "There is no move left to make."

    def commands(self) -> dict[str, Command]:
        session = self.session
        rules = session.game.rules
        at_rest = not self.playhead.moving
        may_play = session.person_has_the_turn and (at_rest or self._is_interruptible)
        plain = {move.action: move for move in session.moves if not move.choices}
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
            commands["hint"] = Command(self._ask_for_hint, at_rest and not session.match.over)
        return commands | super().commands()

    def start(self) -> None:
        session = self.session
        self.chronicle = Chronicle(session, self.theme.screens.end_graph)
        if session.game.rules.periods:
            self.clock = GameClock(is_running=not session.people)
        if session.move_count:
            self._begin([], session.position)
        else:
            self._show_last_move()

    def hand_over(self) -> None:
        """The next person has the screen, and sees the last move as it looked to them."""
        self.session.hand_over()
        self.clear_effects()
        self._show_last_move()

    def _show_last_move(self) -> None:
        view = self.session.view
        self._begin(typed_events(self.view.rules, view.events), view.before)

    def play(self, move: Move) -> None:
        session = self.session
        match = session.match
        by_computer = session.computer_to_move
        by_clock = move.action in match.rules.periods
        before = session.position
        viewers = session.view.viewers
        events = match.play(move)
        session.own_moves += not (by_computer or by_clock)
        if self.clock:
            self.clock.strike(move)
        if self.callbacks.on_events:
            self.callbacks.on_events(events)
        if match.over:
            session.record_result()
        view = session.view
        typed = typed_events(match.rules, view.events)
        # What was chosen could tell a secret, so others see only what it does.
        if view.viewers in (0, 1 << before.mover):
            typed.insert(0, move_event(match.rules, move))
        before = before if view.viewers == viewers else view.before
        self._begin(typed, before, self.advice.after(move), by_computer, by_clock)
        if self.is_closed and (ending := self.theme.animation(session.verdict or "loss")):
            self.playback.end_with(ending)
        self.set_off(self.playback.advance(0))
        if match.over or not by_clock:
            self.tell_host()

    def undo(self) -> None:
        self.session.undo()
        self.chronicle = Chronicle(self.session, self.theme.screens.end_graph)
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
        if self.clock:
            self.clock.is_running = True
        if self._is_interruptible and not (self.session.computer_to_move or self.is_closed):
            self.hurry()

    @property
    def _is_interruptible(self) -> bool:
        return self.theme.cues.interrupt or self.clock is not None

    def arrival(self, move: Move) -> Actor | None:
        """The piece that a move would put or move, where it would come to rest or be lost."""
        foreseen = foresight.foresee(self.session.match, move)
        if foreseen is None:
            return None
        events, after = foreseen
        actors = Timeline(self.view, events, self.playback.after, after).cast.actors
        mover = self.playback.after.mover
        lost = (
            one for one in actors if one.lost_at not in (None, one.origin) and one.owner == mover
        )
        return next(chain(lost, (one for one in actors if one.site is not None)), None)

    def surely_cleared(self, move: Move) -> frozenset[int]:
        return foresight.surely_cleared(self.session.match, move)

    def tick(self, seconds: float) -> None:
        self.effects.tick(seconds)
        self.set_off(self.playback.advance(seconds * self._pace))
        self.pass_milestones()
        self.screen.changed |= self.chronicle.catch_up(_CHRONICLE_SLICE) and self.is_closed
        if self.skipping:
            self._skip_on()
        elif self.clock:
            self._run_clock(self.clock, seconds * self._pace)
        elif self._opponent:
            move = self._opponent.advance(_THINKING_SLICE)
            pause = _PAUSE_WITHIN_A_TURN if self._by_computer else _PAUSE_FOR_A_TURN
            if move and self.playhead.time > self.playhead.seconds + pause:
                self.play(move)
        elif not self.playhead.moving and self.advice.advance(_THINKING_SLICE):
            self._show_hint()
            self.screen.changed = True

    def _run_clock(self, clock: GameClock, seconds: float) -> None:
        """A computer waits by choosing the clock's action, and time stands while it thinks."""
        move = self._opponent.advance(_THINKING_SLICE) if self._opponent else None
        if self.is_closed or self.session.awaits_handover or (self._opponent and not move):
            return
        clock.tick(seconds)
        if move and move.action in self.view.rules.periods:
            move = move if move in clock.due else None
        elif not (move and self.session.is_scripted):
            move = next(iter(clock.due), move)
        if move:
            self.hurry()
            self.play(move)

    @property
    def _pace(self) -> float:
        """How many times as fast the move is shown."""
        is_computers = self._by_computer and self.playhead.moving
        if not (is_computers or self._opponent):
            return 1
        haste = self.theme.cues.haste
        if haste == 1 or (self.playhead.moving and not is_computers):
            return self.speed
        session = self.session
        sides = (session.players[seat] for seat in self.playback.sides if seat != NONE)
        return self.speed * haste * (2 if all(map(session.is_computer, sides)) else 1)

    def _ask_for_hint(self) -> None:
        self.advice.asked = True
        self._show_hint()

    def _show_hint(self) -> None:
        if self.advice.asked and self.advice.best:
            self.on_hint(self.advice.best)
            self.session.hinted = True
            self.tell_host()

    def _skip_on(self) -> None:
        deadline = clock().perf_counter() + _THINKING_SLICE
        while self._opponent and (left := deadline - clock().perf_counter()) > 0:
            if move := self._opponent.advance(left):
                self.play(move)
        self.settle()
        self.skipping = self._opponent is not None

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
        self.playback = MovePlayback(self.view, [] if self.skipping else events, before, after)
        self.advice: Advice = Advice(session.match, known)
        goes_on = after.mover == before.mover and not session.is_solo
        self.goes_on_from = self.playback.chosen[-1:] if goes_on else []
        self._by_computer = by_computer
        self.was_by_clock = by_clock
        if self.clock:
            self.clock.take_position(after, session.timed_moves)
        self._people_are_out = session.people_are_out
        session.note_placing()
        thinks = session.computer_to_move and not self._people_are_out
        self._opponent: Thinking[Move | None] | None = session.think() if thinks else None
        self._answers = None
        self.screen.changed = True
        self.on_position()
