"""A real-time match going forward on screen, in ticks of a fixed length."""

from collections.abc import Callable, Sequence
from typing import cast

from playset.engine.events import PieceEvent, TypedEvent
from playset.engine.moves import Move
from playset.engine.position import NONE
from playset.engine.real_time.position import LivePosition
from playset.play.live_referee import TICK_SECONDS, LiveReferee
from playset.stage.animation.effects import PITCHES
from playset.stage.animation.playback import Playhead
from playset.stage.animation.timeline import Moment
from playset.stage.controller import Controller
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
        return cast(LivePosition, self.session.position)

    @property
    def playhead(self) -> Playhead:
        return self._playhead

    @property
    def is_closed(self) -> bool:
        return self.shown.is_over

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
        return self._referee.has_more

    @property
    def share_of_tick(self) -> float:
        """How far time has gone from the last tick but one to the last."""
        return self._owed / TICK_SECONDS

    def cells_of(self, piece: int) -> Sequence[tuple[int, int]]:
        assert self.view.rules.dynamics
        return self.view.rules.dynamics.kinds[piece].cells

    def start(self) -> None:
        self._referee = cast(LiveReferee, self.session.referee)
        self.session.look()
        self._playhead = Playhead()
        self._owed = 0.0
        self._loop_waits = [0.0] * len(self.theme.arena.loops)
        self._news: object = None
        self.on_start()

    def play(self, move: Move) -> None:
        self._referee.play(move)
        self._follow()

    def send(self, name: str, *values: float | str) -> None:
        self._referee.send(name, *values)
        self._follow()

    def send_with_next(self, name: str, *values: float | str) -> None:
        """Its events are shown with those of the next tick or input."""
        self._referee.send(name, *values)

    def settle(self) -> None:
        self._follow()
        for _ in range(round(_AFTERMATH_SECONDS["loss"] / TICK_SECONDS) * self.is_closed):
            self._referee.step()
        self._follow()
        self.playhead.time += self.playhead.enough_to_finish
        self.clear_effects()
        self._owed = TICK_SECONDS * 0.999
        self.on_settle()

    def tick(self, seconds: float) -> None:
        self._owed += seconds if self.session.people else seconds * self.speed
        while self._owed >= TICK_SECONDS:
            self._owed -= TICK_SECONDS
            self.before_tick()
            self._referee.step()
            self._follow()
        self.effects.tick(seconds)
        self.playhead.time += seconds
        self._sound_loops(seconds)
        self.pass_milestones()

    def _follow(self) -> None:
        session = self.session
        was_over = self.is_closed
        session.follow()
        self.view.centres[:, :2] = self.shown.poses()[:, :2]
        self.set_off(
            [moment for event in session.view.events for moment in self._moments_of(event)]
        )
        if self.is_closed and not was_over:
            self._playhead = Playhead(_AFTERMATH_SECONDS[str(self.shown.result)])
            self.announce(str(session.verdict))
        news = (self.is_closed, *session.earnings.values(), self.shown.score)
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
            piece = self.shown.kind_of(sites[0])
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
