"""What the words for bodies call: the world, with every value checked on its way in."""

import math
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from playset.boards.arena import MAX_BODIES, Arena
from playset.documents.causes import Cause
from playset.documents.problems import Problem
from playset.language.codegen.linking import RuleError, work_area
from playset.language.kernel import layout
from playset.language.kernel.guards import fail, spend
from playset.language.kernel.pieces import put
from playset.language.kernel.primitives import first, load
from playset.language.sections.dynamics import BodyKind, Dynamics, Function
from playset.physics import outlines
from playset.physics.world import BodyMaterial, PhysicsWorld

Scale: TypeAlias = tuple[float, float]

_DEGREES = 180 / math.pi
_SIZES = (0.05, 200)
_HUGE = 1e7
_LIMITS = {"friction": (0, 10), "bounce": (0, 1), "density": (0.01, 100)}
# Making a body is far more work than a loop's step, and a rule that never stops must be told soon.
_STEPS_A_SPAWN = 4000
_STEPS_A_CALL = 50


class BodyTable(list[int]):
    """A real-time match's own table, through which its rules reach its bodies."""

    bodies: "Bodies"


class Bodies:
    def __init__(
        self, dynamics: Dynamics, arena: Arena, state: layout.Ints, table: BodyTable
    ) -> None:
        self.world = PhysicsWorld()
        self.ticks = 0
        self._dynamics = dynamics
        self._arena = arena
        self._state = state
        self._table = table
        self._cursor = 0
        self._scales: dict[int, Scale] = {}
        self._sizes: dict[tuple[int, Scale], list[float]] = {}
        self.outline = cache(self._outline)

    @property
    def clock(self) -> float:
        return self.ticks * layout.TICK_SECONDS

    def spawn(
        self, w: layout.Ints, place: int, kind: int, x: float, y: float, scale: Scale = (1, 1)
    ) -> int:
        """Sites are used in rotation, so one that a field still names is not soon another body."""
        if kind < 0:
            return -1
        self.tidy()
        spend(w, place, _STEPS_A_SPAWN)
        free = ~self.world.present & (1 << MAX_BODIES) - 1
        if not free:
            fail(w, place, layout.CROWDED, MAX_BODIES)
        site = first(free >> self._cursor << self._cursor or free)
        self._cursor = site + 1
        about = self._dynamics.kinds[kind]
        values = {
            key: self._checked(about, one, *_LIMITS[key], key)
            for key, one in about.material.items()
        }
        stuff = BodyMaterial(**values, fixed=about.fixed, sensor=about.sensor)
        self.world.add(site, kind, self.outline(kind, scale), stuff, *_reachable(w, place, x, y))
        self._scales[site] = scale
        put(self._state, self._table, w, place, kind, 1 << site, -1)
        return site

    def snapshot(self) -> dict[str, Any]:
        return {
            "ticks": self.ticks,
            "cursor": self._cursor,
            "scales": [[site, self._scales[site]] for site in self.world.things],
            "sizes": [[*key, sizes] for key, sizes in self._sizes.items()],
            "world": self.world.snapshot(),
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        _check_snapshot(snapshot)
        self.ticks = snapshot["ticks"]
        self._cursor = snapshot["cursor"]
        self._scales = {site: (x, y) for site, (x, y) in snapshot["scales"]}
        self._sizes = {(kind, (x, y)): sizes for kind, (x, y), sizes in snapshot["sizes"]}
        self.outline.cache_clear()
        self.world.restore(
            snapshot["world"], lambda site, kind: self.outline(kind, self._scales[site])
        )

    def tidy(self) -> None:
        """Takes out of the world what the rules have removed."""
        if gone := self.world.present & ~load(self._state, layout.OCCUPIED):
            self.world.remove(gone)

    def get(self, w: layout.Ints, place: int, site: int, what: int) -> float:
        """0 to 2 are the pose, and 3 to 5 how fast it changes."""
        values = self.world.poses if what < 3 else self.world.speeds
        return float(values[self._body(w, place, site), what % 3]) * (
            _DEGREES if what % 3 == 2 else 1
        )

    def set(self, w: layout.Ints, place: int, site: int, what: int, value: float) -> None:
        if what < 2:
            _reachable(w, place, value, 0)
        spend(w, place, _STEPS_A_CALL)
        change = self.world.place if what < 3 else self.world.push
        change(self._body(w, place, site), what % 3, value / (_DEGREES if what % 3 == 2 else 1))

    def edge(self, w: layout.Ints, place: int, site: int, side: int) -> float:
        spend(w, place, _STEPS_A_CALL)
        return self.world.extent(self._body(w, place, site))[side]

    def surface(self, w: layout.Ints, place: int, x: float, y: float) -> float:
        spend(w, place, _STEPS_A_CALL)
        return self.world.surface(*_reachable(w, place, x, y), self._arena.view[1])

    def trial_drop(
        self, w: layout.Ints, place: int, site: int, x: float, degrees: float
    ) -> tuple[float, float]:
        spend(w, place, 10 * _STEPS_A_CALL)
        body = self._body(w, place, site)
        x, _ = _reachable(w, place, x, 0)
        return self.world.trial_drop(body, x, degrees / _DEGREES, self._arena.view[1])

    def near(self, w: layout.Ints, place: int, sites: int, distance: float) -> int:
        spend(w, place, _STEPS_A_CALL * sites.bit_count())
        return self.world.near(sites, distance) & load(self._state, layout.OCCUPIED)

    def _body(self, w: layout.Ints, place: int, site: int) -> int:
        if site not in self.world.things:
            fail(w, place, layout.NO_BODY, 0)
        return site

    def _checked(
        self, about: BodyKind, function: Function, low: float, high: float, name: str
    ) -> float:
        value: float = function(self._state, self._table, work_area())
        if not low <= value <= high:
            message = f"this body's {name} comes to {value:g}"
            raise RuleError(
                Problem(
                    Cause.WRONG_VALUE, about.node.heading, message, f"keep it from {low} to {high}"
                )
            )
        return value

    def _outline(self, kind: int, scale: Scale) -> outlines.Outline:
        about = self._dynamics.kinds[kind]
        if (kind, scale) not in self._sizes:
            self._sizes[kind, scale] = [
                self._checked(about, one, *_SIZES, "size") * by
                for one, by in zip(about.sizes, scale, strict=False)
            ]
        sizes = self._sizes[kind, scale]
        if about.form == "cells":
            return outlines.polyomino(about.cells)
        if about.form == "polygon":
            return outlines.polygon(np.array(about.points, float) * scale)
        return outlines.circle(*sizes) if about.form == "circle" else outlines.box(*sizes)


def _check_snapshot(snapshot: dict[str, Any]) -> None:
    """Raises ValueError. It may have come in a link, and Chipmunk aborts on an impossible body."""
    world = snapshot["world"]
    counts = [snapshot["ticks"], snapshot["cursor"], world["held"], world["resting"]]
    counts.append(world["spawned"])
    sizes = [size for _, _, listed in snapshot["sizes"] for size in listed]
    sizes += [size for _, scale in snapshot["scales"] for size in scale]
    ranges = [(size, 1 / _HUGE, _HUGE) for size in sizes]
    for thing in world["things"]:
        counts += [thing["site"], thing["kind"], thing["number"], thing["calm"]]
        ranges += [(value, -_HUGE, _HUGE) for value in (*thing["pose"], *thing["speeds"])]
        limits = zip(thing["stuff"], _LIMITS.values(), strict=False)
        ranges += [(value, low, high) for value, (low, high) in limits]
    sites = [thing["site"] for thing in world["things"]]
    is_counted = all(type(count) is int and count >= 0 for count in counts)
    is_in_range = all(low <= value <= high for value, low, high in ranges)
    if not (is_counted and is_in_range) or len(set(sites)) < len(sites):
        raise ValueError("the snapshot has an impossible body")


def _reachable(w: layout.Ints, place: int, x: float, y: float) -> tuple[float, float]:
    for value in (x, y):
        if not abs(value) <= layout.MAX_REACH:
            fail(w, place, layout.OUT_OF_RANGE, round(value))
    return x, y
