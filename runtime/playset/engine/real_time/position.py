"""A real-time match as it stands now, with where its bodies are."""

import numpy as np
from numpy.typing import NDArray

from playset.boards.arena import Arena, Box
from playset.engine.level import Level
from playset.engine.position import Position
from playset.language.kernel.layout import NONE, Ints
from playset.language.rules import Rules
from playset.physics.outlines import Outline
from playset.physics.world import PhysicsWorld

_LONGEST_DROP = 100


class LivePosition(Position):
    """Unlike a position between turns, it holds only until the next tick or input."""

    def __init__(
        self, rules: Rules, level: Level, state: Ints, arena: Arena, world: PhysicsWorld
    ) -> None:
        super().__init__(rules, level, state)
        self.arena = arena
        self._world = world

    def seen_by(self, viewers: int) -> "LivePosition":
        state = super().seen_by(viewers).as_list()
        return LivePosition(self.rules, self.level, state, self.arena, self._world)

    @property
    def bodies(self) -> list[int]:
        return list(self._world.things)

    def has_body(self, site: int) -> bool:
        return site in self._world.things

    def is_held(self, site: int) -> bool:
        return bool(self._world.held >> site & 1)

    def kind_of(self, site: int) -> int:
        return self._world.things[site].kind if self.has_body(site) else NONE

    def alike(self) -> dict[tuple[int, Outline], list[int]]:
        """The bodies, by kind and outline."""
        found: dict[tuple[int, Outline], list[int]] = {}
        for site, thing in self._world.things.items():
            found.setdefault((thing.kind, thing.outline), []).append(site)
        return found

    def poses(self, share: float | None = None) -> NDArray[np.float64]:
        """A row of x, y and radians for each site: now, or a share of the way from a tick ago."""
        before = self._world.before
        now = self._world.poses
        return now.copy() if share is None else before + (now - before) * share

    def extent(self, site: int) -> Box:
        return self._world.extent(site)

    def landing_height(self, site: int) -> float:
        """Where a body's underside would stop, if it were lowered."""
        x, y, angle = self._world.poses[site]
        middle, _ = self._world.trial_drop(site, x, angle, y - _LONGEST_DROP)
        return float(middle - (y - self.extent(site)[1]))
