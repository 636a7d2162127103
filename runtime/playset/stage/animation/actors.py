"""The pieces that a move's events touch: which is where, and when it lands."""

import math
from dataclasses import dataclass, field

import numpy as np

from playset.engine.events import PieceEvent
from playset.engine.position import NONE, Position
from playset.scene.shapes import Floats
from playset.stage.board.spans import ALONE, Spans, spans_in
from playset.stage.board.view import BoardView
from playset.theme.easing import eased, first_contact
from playset.theme.looks import Animation

_SQUASH_SECONDS = 0.18
_SETTLING = Animation(seconds=0.12)
_LYING_ANGLE = -math.pi / 2
_FALLING_SHARE = 0.65
_VANISHING_SHARE = 0.2


@dataclass(frozen=True, eq=False)
class Motion:
    """`growth` is the piece's size at the start and the end. A move or a fall has that `name`."""

    start: float
    seconds: float
    animation: Animation
    origin: Floats
    target: Floats
    arc: float = 0
    growth: tuple[float, float] = (1, 1)
    name: str = ""

    @property
    def topples(self) -> bool:
        return self.animation.topple and self.growth[1] == 0

    def share_at(self, time: float) -> float:
        return (time - self.start) / max(self.seconds, 1e-6)

    def lean_at(self, time: float) -> float:
        """In radians."""
        falling = self.share_at(time) / _FALLING_SHARE
        return _LYING_ANGLE * eased("bounce", falling) if self.topples else 0

    @property
    def contact(self) -> float:
        return self.start + self.seconds * first_contact(self.animation.ease)

    @property
    def end(self) -> float:
        squashed = self.contact + _SQUASH_SECONDS if self.animation.squash else 0
        return max(self.start + self.seconds, squashed)


@dataclass
class Actor:
    """A piece that an event touches. `site` is where it ends, or None if it leaves the board.

    `origin` is where it began, or None if it is new. `lost_at` is where it leaves the board.
    One that is shown for a moment has its secret fields as they are in the position `told`.
    """

    piece: int
    owner: int
    site: int | None
    origin: int | None = None
    born: float = 0
    lost_at: int | None = None
    motions: list[Motion] = field(default_factory=list)
    told: Position | None = None

    def motion_at(self, time: float) -> Motion:
        return next((one for one in reversed(self.motions) if one.start <= time), self.motions[0])


class Cast:
    def __init__(self, view: BoardView, before: Position, after: Position) -> None:
        self.actors: list[Actor] = []
        self._view = view
        self._theme = view.theme
        self._before = before
        self._after = after
        self._stacks: dict[int, list[Actor]] = {}

    @property
    def seconds(self) -> float:
        return max([0, *(actor.motions[-1].end for actor in self.actors if actor.motions)])

    @property
    def arrivals(self) -> set[int]:
        return {actor.site for actor in self.actors if actor.site is not None}

    def pose(self, actor: Actor, time: float) -> tuple[Floats, Floats, float]:
        """Its position, its scale along each axis, and its opacity."""
        motion = actor.motion_at(time)
        if motion.growth[1] == 0 and self._acts_its_capture(actor):
            return motion.origin, np.full(3, float(motion.share_at(time) < 1)), 1
        if motion.topples:
            return self._toppled(motion, time)
        progress = eased(motion.animation.ease, motion.share_at(time))
        position = motion.origin + (motion.target - motion.origin) * progress
        hop = 4 * progress * (1 - progress)
        # An arc rises up the screen, and out of the board so as to pass what is in its way.
        tilt = math.radians(self._theme.view.tilt)
        position += motion.arc * hop * np.array([0, math.cos(tilt), 1.5])
        size = motion.growth[0] + (motion.growth[1] - motion.growth[0]) * progress
        size = max(size, 0) if time >= actor.born else 0
        position += np.array(self._theme.board.feet) * (1 - size)
        scale = np.full(3, float(size))
        landed = (time - motion.contact) / _SQUASH_SECONDS
        if 0 <= landed < 1 and (travel := motion.target - motion.origin).any():
            # Fullest on the frame of contact, and pressed against what it landed on.
            amount = motion.animation.squash * math.cos(landed * math.pi * 1.5) * (1 - landed)
            axis = int(np.abs(travel).argmax())
            scale *= np.where(np.arange(3) == axis, 1 - amount, 1 + amount * 0.6)
            position[axis] += math.copysign(0.5, travel[axis]) * amount if axis < 2 else 0
        return position, scale, min(size, 1) if motion.animation.fade else 1

    def lean(self, actor: Actor, time: float) -> float:
        return 0 if self._acts_its_capture(actor) else actor.motion_at(time).lean_at(time)

    def _acts_its_capture(self, actor: Actor) -> bool:
        """Then its clip takes the place of shrinking away."""
        parts = self._theme.look_of(actor.piece, actor.owner)
        return any(clip.doing == "captured" for part in parts for clip in part.clips)

    def _toppled(self, motion: Motion, time: float) -> tuple[Floats, Floats, float]:
        """It lies a moment in front of whatever took its place, and then shrinks away."""
        share = motion.share_at(time)
        size = min(max((1 - share) / _VANISHING_SHARE, 0), 1)
        fallen = motion.lean_at(time) / _LYING_ANGLE
        position = motion.origin + np.array([0.55, -0.2, 0.6]) * fallen
        position += np.array(self._theme.board.feet) * (1 - size) * (0, 0, 1)
        return position, np.full(3, size), 1

    def spans_of(self, actor: Actor) -> Spans:
        """The cells of a piece that turns or breaks go one by one."""
        if not self._view.rules.names.joined:
            return ALONE
        origin = actor.origin
        site = actor.site
        if origin is None:
            return ALONE if site is None else spans_in(self._after).get(site, ALONE)
        cells = self._before.cells_of(origin)
        if site is None:
            is_whole = {one.origin for one in self.actors if one.site is None}.issuperset(cells)
        else:
            is_whole = [cell + site - origin for cell in cells] == self._after.cells_of(site)
        return spans_in(self._before).get(origin, ALONE) if is_whole else ALONE

    def is_covered(self, actor: Actor) -> bool:
        return actor.site is not None and any(one is actor for one in self._stack(actor.site)[:-1])

    def _stack(self, site: int) -> list[Actor]:
        """The pieces there now, from the bottom up. From here on, all of them act."""
        if site not in self._stacks:
            stack = self._before.stack_on(site)
            self._stacks[site] = [Actor(*contents, site, origin=site) for contents in stack]
            self.actors += self._stacks[site]
            if self._view.rules.names.most_covered:
                for actor, spot in zip(self._stacks[site], self._spots(site), strict=True):
                    actor.motions.append(Motion(0, 0, _SETTLING, spot, spot))
        return self._stacks[site]

    def _spots(self, site: int) -> list[Floats]:
        return self._view.stack_spots(site, [(one.piece, one.owner) for one in self._stacks[site]])

    def _spot_of(self, actor: Actor, site: int) -> Floats:
        return actor.motions[-1].target if actor.motions else self._view.centres[site]

    def lift(self, site: int, level: int) -> None:
        """That piece, from 1 at the bottom, is the next to leave."""
        stack = self._stack(site)
        stack += stack[level - 1 : level]
        del stack[level - 1 : level]

    def leave(self, site: int) -> Actor | None:
        stack = self._stack(site)
        return stack.pop() if stack else None

    def shrink(self, actor: Actor | None, animation: Animation, start: float) -> None:
        if actor and actor.site is not None:
            spot = self._spot_of(actor, actor.site)
            actor.motions.append(
                Motion(start, animation.seconds, animation, spot, spot, growth=(1, 0))
            )
            actor.lost_at = actor.site
            actor.site = None

    def animate(self, event: PieceEvent, animation: Animation, start: float) -> Motion | None:
        """The motion of the piece that arrives, if one does."""
        actor = self.leave(event.origin) if event.name != "put" else None
        if event.name in ("remove", "change"):
            self.shrink(actor, animation, start)
        if event.name != "change" and event.origin in self._stacks:
            self._settle(event.origin, start)
        if event.name == "remove" or event.piece == NONE:
            return None
        if actor is None or event.name == "change":
            actor = Actor(event.piece, event.owner, None, born=start)
            self.actors.append(actor)
            target = self._arrive(actor, event.site)
            origin = self._view.centres[event.origin] if event.origin != event.site else target
            origin = origin + np.array([0, 0, animation.height])
            growth = (1 if animation.height else 0, 1)
            actor.motions.append(
                Motion(start, animation.seconds, animation, origin, target, growth=growth)
            )
            return actor.motions[-1]
        origin = self._spot_of(actor, event.origin).copy()
        target = self._arrive(actor, event.site)
        start = max([start, *(motion.start + motion.seconds for motion in actor.motions[-1:])])
        distance = float(np.linalg.norm(target - origin))
        # A fall takes as long as gravity would; a long move is only a little slower than a short.
        seconds = animation.seconds * distance ** (0.5 if event.name == "fall" else 0.3)
        actor.motions.append(
            Motion(start, seconds, animation, origin, target, arc=animation.height, name=event.name)
        )
        return actor.motions[-1]

    def _arrive(self, actor: Actor, site: int) -> Floats:
        """Returns where it will stand."""
        actor.site = site
        if not self._view.rules.names.most_covered:
            self._stacks[site] = []
        self._stack(site).append(actor)
        return self._spots(site)[-1]

    def _settle(self, site: int, start: float) -> None:
        """Those that lay on a piece that has left sink."""
        for actor, spot in zip(self._stacks[site], self._spots(site), strict=True):
            if not np.array_equal(old := self._spot_of(actor, site), spot):
                begun = max(start, actor.motions[-1].end)
                actor.motions.append(Motion(begun, _SETTLING.seconds, _SETTLING, old, spot))
