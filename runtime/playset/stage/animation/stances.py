"""Which clip each piece shows: what it is doing, and which way it faces, told from the events."""

from collections.abc import Mapping

import numpy as np

from playset.engine.position import NONE, Position
from playset.scene.camera import axes_of
from playset.stage.animation.actors import Actor, Motion
from playset.stage.board.painter import Stance
from playset.theme.sprites.clips import facings_of
from playset.theme.theme import Theme

# A clip that is played once is cut into this many steps, so that few models are made of it.
_STEPS = 16

Facings = Mapping[int, str]


class Stances:
    """Of one move's `actors`. `facings` has the way that the piece on each site faces after it."""

    def __init__(self, theme: Theme, actors: list[Actor], after: Position, before: Facings) -> None:
        self._theme = theme
        self._after = after
        self._before = before
        self._departures = {
            (one.origin.tobytes(), self._heading(one).tobytes())
            for actor in actors
            for one in actor.motions
            if one.name == "move"
        }
        left = {actor.origin for actor in actors}
        self.facings = {site: way for site, way in before.items() if site not in left}
        for actor in actors:
            if actor.site is not None:
                self.facings[actor.site] = self._facing(actor, np.inf)

    def at_rest(self, is_over: bool, site: int) -> Stance:
        winners = self._after.winners if is_over else []
        has_won = bool(winners) and self._after.owner_at(site) in (*winners, NONE)
        return Stance("won" if has_won else "idle", self.facings.get(site, ""))

    def of(self, actor: Actor, time: float) -> Stance:
        motion = actor.motion_at(time)
        facing = self._facing(actor, time)
        share = motion.share_at(time)
        if motion.growth[1] == 0 and share >= 0:
            return Stance("captured", facing, int(min(share, 1) * _STEPS) / _STEPS)
        if not 0 <= share < 1 or motion.name not in ("move", "fall"):
            return Stance("idle", facing)
        if motion.name == "fall":
            return Stance("falling", facing)
        is_pushing = (motion.target.tobytes(), self._heading(motion).tobytes()) in self._departures
        return Stance("pushing" if is_pushing else "moving", facing)

    def _facing(self, actor: Actor, time: float) -> str:
        """That of its latest move, among the ways that it has clips for."""
        known = facings_of(self._theme.look_of(actor.piece, actor.owner))
        for motion in reversed(actor.motions):
            if motion.name == "move" and motion.start <= time:
                right, up, _ = axes_of(self._theme.view) @ (motion.target - motion.origin)
                reach = {"right": right, "left": -right, "up": up, "down": -up}
                ways = [way for way in reach if way in known and reach[way] > 1e-6]
                if ways:
                    return max(ways, key=reach.__getitem__)
        return "" if actor.origin is None else self._before.get(actor.origin, "")

    @staticmethod
    def _heading(motion: Motion) -> np.ndarray:
        return np.sign((motion.target - motion.origin).round(6)).astype(int)
