"""The referee of a real-time match. It takes inputs, and lets ticks pass."""

import math
import random
from collections.abc import Callable

from playset.engine.events import typed_events
from playset.engine.match import Match
from playset.engine.moves import Event, Move
from playset.engine.real_time.match import LiveMatch
from playset.language.kernel import layout
from playset.play.seats import Script, Seat
from playset.play.updates import MatchView
from playset.search.live_players import act

TICK_SECONDS = layout.TICK_SECONDS
# How far from the origin an input may be.
MAX_REACH = layout.MAX_REACH


class LiveReferee:
    """Each update has the events that have come since the last."""

    def __init__(self, match: Match, seat: Seat, on_events: Callable[[list[Event]], None]) -> None:
        assert isinstance(match, LiveMatch)
        self.match = match
        self._seat = seat
        self._on_events = on_events
        self._luck = random.Random(match.seed)
        self._script = seat.moves if isinstance(seat, Script) else []
        self._last_tick = seat.ticks if isinstance(seat, Script) else math.inf
        self._untold: list[Event] = []

    @property
    def has_more(self) -> bool:
        """False once a replay has come to where its record ends."""
        return self.match.ticks < self._last_tick or self._seat.will_move(self.match)

    def update_for(self, viewers: int) -> MatchView:
        events = self._untold
        self._untold = []
        self._on_events(events)
        position = self.match.position.seen_by(viewers)
        typed = typed_events(self.match.rules, (event.parts for event in events))
        return MatchView(self.match.move_count, position, position, typed)

    def send(self, name: str, *values: float | str) -> None:
        self._untold += self.match.send(name, *values)

    def play(self, move: Move) -> None:
        self._untold += self.match.play(move)

    def step(self) -> None:
        match = self.match
        for move in self._script[match.move_count :]:
            if move.choices[0] != match.ticks:
                break
            self.play(move)
        if not (self._seat.is_person or isinstance(self._seat, Script)):
            self._untold += act(match, self._seat.strength, self._luck)
        if match.ticks < self._last_tick or match.over:
            self._untold += match.step()
