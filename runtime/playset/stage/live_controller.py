"""A real-time match going forward on screen, in ticks of a fixed length."""

import math
import random
from collections import deque
from collections.abc import Callable, Sequence

from playset.engine.events import PieceEvent, TypedEvent, typed_events
from playset.engine.live import TICK_SECONDS, LiveMatch
from playset.engine.live_position import LivePosition
from playset.engine.moves import Event, Move
from playset.engine.position import NONE
from playset.search.live_players import act
from playset.stage.animation.effects import PITCHES
from playset.stage.animation.playback import Playhead
from playset.stage.animation.timeline import Moment
from playset.stage.controller import Controller
from playset.stage.session import Replay
from playset.ui.screen import Signal

# The end is shown for this long before its card comes.
_AFTERMATH_SECONDS = {"loss": 2.2, "win": 0.9, "draw": 0.9}


class LiveController(Controller):
    """`on_start` is called with each new match, `on_settle` when it has jumped to rest, and
    `before_tick` for the inputs that wait for one."""

    is_real_time = True
    on_start: Callable[[], None]
    on_settle: Callable[[], None]
    before_tick: Callable[[], None]

    @property
    def shown(self) -> LivePosition:
        return self._shown

    @property
    def playhead(self) -> Playhead:
        return self._playhead

    @property
    def is_closed(self) -> bool:
        return self._match.over

    @property
    def has_ended(self) -> bool:
        """Whether the end has been shown in full."""
        return self.is_closed and self.playhead.since == 1

    @property
    def animating(self) -> bool:
        if self.is_paused:
            return False
        if self.is_closed:
            return self.playhead.since < 1 or self.effects.active
        return self._match.ticks < self._last_tick or bool(self._script)

    @property
    def share_of_tick(self) -> float:
        """How far time has gone from the last tick but one to the last."""
        return self._owed / TICK_SECONDS

    def cells_of(self, piece: int) -> Sequence[tuple[int, int]]:
        return self._match.dynamics.kinds[piece].cells

    def start(self) -> None:
        session = self.session
        assert isinstance(session.match, LiveMatch)
        self._match = session.match
        self._shown = self._match.position
        self._playhead = Playhead()
        self._owed = 0.0
        self._luck = random.Random(self._match.seed)
        self._script = deque(session.script if isinstance(session, Replay) else ())
        self._last_tick = session.ticks if isinstance(session, Replay) else math.inf
        self._untold: list[Event] = []
        self._loop_waits = [0.0] * len(self.theme.arena.loops)
        self._news: object = None
        self._has_recorded_result = self._match.over
        self.on_start()

    def play(self, move: Move) -> None:
        self._take_in(self._match.play(move))

    def send(self, name: str, *values: float | str) -> None:
        self._take_in(self._match.send(name, *values))

    def send_with_next(self, name: str, *values: float | str) -> None:
        """Its events are shown with those of the next tick or input."""
        self._untold += self._match.send(name, *values)

    def settle(self) -> None:
        if self.is_closed:
            for _ in range(round(_AFTERMATH_SECONDS["loss"] / TICK_SECONDS)):
                self._match.step()
        self._take_in([])
        self.playhead.time += self.playhead.enough_to_finish
        self.clear_effects()
        self._owed = TICK_SECONDS * 0.999
        self.on_settle()

    def tick(self, seconds: float) -> None:
        self._owed += seconds if self.session.people else seconds * self.speed
        while self._owed >= TICK_SECONDS:
            self._owed -= TICK_SECONDS
            self._step()
        self.effects.tick(seconds)
        self.playhead.time += seconds
        self._sound_loops(seconds)
        self.pass_milestones()

    def _step(self) -> None:
        match = self._match
        self.before_tick()
        events = []
        while self._script and self._script[0].choices[0] == match.ticks:
            events += match.play(self._script.popleft())
        if not (self.session.people or isinstance(self.session, Replay)):
            events += act(match, self.session.seats[0], self._luck)
        if match.ticks < self._last_tick or match.over:
            events += match.step()
        self._take_in(events)

    def _take_in(self, events: list[Event]) -> None:
        match = self._match
        session = self.session
        events = self._untold + events
        self._untold = []
        if self.callbacks.on_events:
            self.callbacks.on_events(events)
        self._shown = match.position
        session.own_moves = match.move_count
        self.view.centres[:, :2] = self._shown.poses()[:, :2]
        typed = typed_events(match.rules, events)
        self.set_off([moment for event in typed for moment in self._moments_of(event)])
        if match.over and not self._has_recorded_result:
            self._has_recorded_result = True
            self._playhead = Playhead(_AFTERMATH_SECONDS[str(match.result)])
            session.record_result()
            self.announce(str(session.verdict))
        news = (match.over, *session.earnings.values(), match.score)
        if self._news is not None and news != self._news:
            self.tell_host()
        self._news = news

    def _moments_of(self, event: TypedEvent) -> list[Moment]:
        piece = NONE
        if isinstance(event, PieceEvent) and event.name in ("put", "remove"):
            piece = event.piece
        animation = self.theme.animation(event.name, piece)
        if animation is None:
            return []
        sites = event.single_sites[-1:]
        if sites and piece == NONE:
            piece = self._shown.kind_of(sites[0])
        animation = animation.fitting(event.types)
        return [
            Moment(0, arrives, animation, sites, event.numbers, piece) for arrives in (False, True)
        ]

    def _sound_loops(self, seconds: float) -> None:
        """A loop is its effect played end to end, each time at the pitch of that moment."""
        for index, loop in enumerate(self.theme.arena.loops):
            self._loop_waits[index] -= seconds
            if self._loop_waits[index] > 0 or self.is_closed or not self.answers.holds(loop.when):
                continue
            pitch = self.answers.answer(loop.pitch, {}) if loop.pitch else 1
            pitch = min(max(pitch, PITCHES[0]), PITCHES[1])
            self._loop_waits[index] = self.theme.soundtrack.effects[loop.sound].seconds / pitch
            self.screen.signals.append(Signal(loop.sound, pitch=pitch))
