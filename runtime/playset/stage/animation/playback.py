"""One move, played from its first frame to the rest that follows it."""

from collections import deque
from dataclasses import dataclass
from typing import TypeVar

from playset.engine.events import EndEvent, MoveEvent, TypedEvent
from playset.engine.position import Position
from playset.stage.animation.stances import Facings, Stances
from playset.stage.animation.timeline import Moment, Reveal, Timeline
from playset.stage.board.view import BoardView
from playset.theme.looks import Animation

FINALE_SECONDS = 0.45

_Timed = TypeVar("_Timed", Moment, Reveal)


@dataclass
class Playhead:
    """How far time has gone in something that moves for so many `seconds`."""

    seconds: float = 0
    time: float = 0

    @property
    def moving(self) -> bool:
        return self.time < self.seconds

    @property
    def since(self) -> float:
        """From 0 to 1, for what appears once all is at rest."""
        return min(max((self.time - self.seconds) / FINALE_SECONDS, 0), 1)

    @property
    def enough_to_finish(self) -> float:
        return self.seconds + FINALE_SECONDS + 1


class MovePlayback:
    """`shown` is the position as far as the animation has told it, so nothing is given away early.

    `chosen` are the sites that the move chose, `sides` who held them, and `decisive` the sites
    that ended the game. `facings` are those of the pieces before the move.
    """

    def __init__(
        self,
        view: BoardView,
        events: list[TypedEvent],
        before: Position,
        after: Position,
        facings: Facings | None = None,
    ) -> None:
        self.before = before
        self.after = after
        self.timeline = Timeline(view, events, before, after)
        self.stances = None
        if view.theme.has_clips:
            self.stances = Stances(view.theme, self.timeline.cast.actors, after, facings or {})
        self.playhead = Playhead(self.timeline.seconds)
        self.shown = before if self.playhead.moving else after
        self.chosen = [
            site for one in events if isinstance(one, MoveEvent) for site in one.single_sites
        ]
        self.sides = [before.owner_at(site) for site in self.chosen] or [before.mover]
        self.decisive = [site for one in events if isinstance(one, EndEvent) for site in one.sites]
        self._moments = deque(self.timeline.moments)
        self._reveals = deque(self.timeline.reveals)

    @property
    def finale(self) -> float:
        """How far the ending has been revealed, from 0 to 1."""
        return self.playhead.since if self.after.is_over else 0

    def end_with(self, animation: Animation) -> None:
        for arrives in (True, False):
            self._moments.append(Moment(self.playhead.seconds, arrives, animation))

    def advance(self, seconds: float) -> list[Moment]:
        """Returns the moments that have come."""
        self.playhead.time += seconds
        if not self.playhead.moving:
            self.shown = self.after
        elif reveals := _take_due(self._reveals, self.playhead.time):
            self.shown = self.shown.changed(reveal.change for reveal in reveals)
        return _take_due(self._moments, self.playhead.time)


def _take_due(queue: deque[_Timed], time: float) -> list[_Timed]:
    due = []
    while queue and queue[0].time <= time:
        due.append(queue.popleft())
    return due
