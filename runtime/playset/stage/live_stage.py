"""A real-time game being played. Ticks are of a fixed length, and frames fall between them."""

import math
import random
from collections import deque

from playset.boards.arena import Box
from playset.engine.live import LiveMatch
from playset.engine.moves import Event, Move
from playset.language.forms import Type
from playset.language.kernel.layout import MAX_REACH, NONE, TICK_SECONDS
from playset.scene.camera import Camera
from playset.scene.overlay import Item
from playset.scene.scene import Batches, World
from playset.search.live_players import act
from playset.stage.animation.timeline import Moment
from playset.stage.arena import view as arena_view
from playset.stage.arena.marks import marks
from playset.stage.session import Replay
from playset.stage.turn_stage import Stage
from playset.ui.screen import LONGEST_TICK, Point, Screen, Signal, Spot

# The end is shown for this long before its card comes.
_AFTERMATH_SECONDS = {"loss": 2.2, "win": 0.9, "draw": 0.9}
_GLIDE_SECONDS = 0.45
_FOLLOWED_SHARE = 1 / 3
_PITCHES = (0.25, 4)
_WAYS = {"a": "left", "d": "right", "w": "up", "s": "down"}
_WAYS |= {way: way for way in _WAYS.values()}


class ArenaStage(Stage):
    """The whole window takes the pointer. Space stands for it, where it last was."""

    _dragged_to: Point | None

    @property
    def match(self) -> LiveMatch:
        assert isinstance(self.session.match, LiveMatch)
        return self.session.match

    @property
    def camera(self) -> Camera:
        return arena_view.framing(self.view, self._box, self.board_area)

    @property
    def animating(self) -> bool:
        if self.is_asking:
            return False
        if self.match.over:
            return self.showing.since < 1 or self.effects.active
        replay = self.session
        return (
            not isinstance(replay, Replay) or self.match.ticks < replay.ticks or bool(self._script)
        )

    @property
    def in_motion(self) -> bool:
        return self.animating

    def tick(self, seconds: float) -> None:
        """A long frame loses time, and is never made up for in one leap."""
        if not self.animating:
            return
        seconds, self.changed = min(seconds, LONGEST_TICK), True
        self._owed += seconds * (1 if self.session.people else self.speed)
        while self._owed >= TICK_SECONDS:
            self._owed -= TICK_SECONDS
            self._step()
        self.effects.tick(seconds)
        self._set_off(self.showing.advance(seconds))
        self._glide(-math.expm1(-seconds / _GLIDE_SECONDS))
        self._sound_loops(seconds)
        if self.showing.finale == 1 and self.focus is not None and self.focus not in self.spots():
            self.refocus()

    def play(self, move: Move) -> None:
        self._take_in(self.match.play(move))

    def settle(self) -> None:
        for _ in range(round(_AFTERMATH_SECONDS["loss"] / TICK_SECONDS) * self.match.over):
            self.match.step()
        self._take_in([])
        super().settle()
        self._owed = TICK_SECONDS * 0.999
        self._glide(1)

    def hover(self, x: float, y: float) -> None:
        Screen.hover(self, x, y)
        if self._pressed_by == "pointer":
            self._dragged_to = self._point = self._in_arena(x, y)

    def press(self, x: float, y: float) -> bool:
        if Screen.press(self, x, y):
            return True
        self._point = self._in_arena(x, y)
        self._press("pointer")
        return False

    def release(self, x: float, y: float) -> bool:
        if Screen.release(self, x, y):
            return True
        if self._pressed_by == "pointer" and self._in_arena(x, y) != self._point:
            self.hover(x, y)
        self._release("pointer")
        if self.showing.finale == 1:
            self.clicked_when_closed()
        return False

    def key(self, name: str) -> None:
        if self.is_closed or self.is_asking or not self.session.people:
            # A key that was meant for the game must not press the card's button.
            if self.showing.since == 1 or not self.is_closed or name in ("escape", "menu", "r"):
                super().key(name)
            return
        self.focus = ""
        if name == "space":
            self._press("key")
        elif name in _WAYS:
            self._take_in(self.match.send("key", _WAYS[name]))
        else:
            self.shortcut("menu" if name == "enter" else name)

    def key_up(self, name: str) -> None:
        if name == "space":
            self._release("key")

    def blur(self) -> None:
        if not (self.is_closed or self.is_asking):
            self.shortcut("menu")

    def cancel(self) -> bool:
        """The rules hear of no release, so what is held stays held."""
        self._pressed_by, self._dragged_to = "", None
        return False

    def keep(self) -> None:
        self.cancel()
        if self.match.move_count and not self.match.over:
            self._tell_host()

    def homes(self) -> dict[Spot, Point]:
        has_buttons = self.is_asking or self.showing.finale == 1 or not self.session.people
        return super().homes() if has_buttons else {}

    def _start(self) -> None:
        match, session = self.match, self.session
        self._begin([], match.state)
        self._owed, self._luck = 0.0, random.Random(match.seed)
        self._pressed_by, self._point = "", (0.0, 0.0)
        self._dragged_to = None
        self._script = deque(session.script if isinstance(session, Replay) else ())
        self._loop_waits = [0.0] * len(self.theme.arena.loops)
        self._told: object = None
        self._has_ended = match.over
        self._box: Box = match.arena.view
        self._glide(1)

    def _step(self) -> None:
        match, session, events = self.match, self.session, self._drag()
        while self._script and self._script[0].choices[0] == match.ticks:
            events += match.play(self._script.popleft())
        if isinstance(session, Replay):
            events += match.step() if match.ticks < session.ticks or match.over else []
        else:
            events += [] if session.people else act(match, session.seats[0], self._luck)
            events += match.step()
        self._take_in(events)

    def _take_in(self, events: list[Event]) -> None:
        match, moments = self.match, []
        if self.callbacks.on_events:
            self.callbacks.on_events(events)
        self._answers = None
        self.view.centres[:, :2] = match.bodies.world.poses[:, :2]
        for event in events:
            piece = event.code[1] if event.name in ("put", "remove") else NONE
            if animation := self.theme.animation(event.name, piece):
                typed = zip(event.code, event.types, strict=True)
                sites = tuple(site for site, type in typed if type is Type.SITE and site != NONE)[
                    -1:
                ]
                if sites and (thing := match.bodies.world.things.get(sites[0])) and piece == NONE:
                    piece = thing.kind
                for arrives in (False, True):
                    moments.append(
                        Moment(0, arrives, animation.fitting(event.types), sites, event.code, piece)
                    )
        self._set_off(moments)
        if match.over and not self._has_ended:
            self._has_ended, self.showing.time = True, 0
            self.showing.timeline.seconds = _AFTERMATH_SECONDS[str(match.result)]
            self.session.record_result()
            self.announce(str(self.session.verdict))
        news = (match.over, *self.session.earnings.values(), match.score)
        if self._told is not None and news != self._told:
            self._tell_host()
        self._told = news

    def _in_arena(self, x: float, y: float) -> Point:
        across, up = (
            min(max(one, -MAX_REACH), MAX_REACH) for one in self.camera.unproject(x, y, 0)
        )
        return across, up

    def _drag(self) -> list[Event]:
        """However often the pointer moves, the rules hear of it once a tick."""
        point, self._dragged_to = self._dragged_to, None
        return self.match.send("drag", *point) if point else []

    def _press(self, by: str) -> None:
        if self.session.people and not (self.is_closed or self.is_asking or self._pressed_by):
            self._pressed_by = by
            self._take_in(self.match.send("press", *self._point))

    def _release(self, by: str) -> None:
        if self._pressed_by == by:
            self._pressed_by = ""
            self._take_in(self._drag() + self.match.send("release", *self._point))

    def _glide(self, share: float) -> None:
        wanted, follow = self.match.arena.view, self.theme.arena.follow
        if follow and self.match.over:
            wanted = arena_view.whole_of(self.match)
        elif follow:
            left, bottom, right, top = wanted
            rise = max(
                self.answers.answer(follow, {}) - bottom - (top - bottom) * _FOLLOWED_SHARE, 0
            )
            wanted = left, bottom + rise, right, top + rise
        share = 1 if self.settings.reduced_motion else share
        left, bottom, right, top = (
            a + (b - a) * share for a, b in zip(self._box, wanted, strict=True)
        )
        self._box = left, bottom, right, top

    def _sound_loops(self, seconds: float) -> None:
        """A loop is its effect played end to end, each time at the pitch of that moment."""
        for index, loop in enumerate(self.theme.arena.loops):
            self._loop_waits[index] -= seconds
            if (
                self._loop_waits[index] <= 0
                and not self.is_closed
                and self.answers.holds(loop.when)
            ):
                pitch = self.answers.answer(loop.pitch, {}) if loop.pitch else 1
                pitch = min(max(pitch, _PITCHES[0]), _PITCHES[1])
                sound = self.theme.soundtrack.effects[loop.sound]
                self._loop_waits[index] = sound.seconds / pitch
                self.signals.append(Signal(loop.sound, pitch=pitch))

    def _board(self, camera: Camera) -> tuple[World, list[Item]]:
        batches = Batches()
        arena_view.draw_bodies(batches, self.view, self.match, self._owed / TICK_SECONDS)
        self.effects.draw(batches, self.view)
        overlay = marks(self.match, self.theme, self.answers, camera, self.board_area)
        return arena_view.seen(self.view, camera, batches, self._box), overlay

    def _notice(self) -> str:
        is_new = self.session.people and not self.match.move_count
        return self.session.level.hint if is_new else ""
