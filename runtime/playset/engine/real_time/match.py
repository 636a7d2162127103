"""One play of a real-time game: inputs between ticks of a fixed length."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from playset.boards.arena import Arena
from playset.boards.square import DIRECTIONS
from playset.documents.causes import Cause
from playset.documents.problems import Problem
from playset.engine.level import Level
from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Event, Move, Record
from playset.engine.real_time.bodies import Bodies, BodyTable
from playset.engine.real_time.position import LivePosition
from playset.language.codegen.linking import RuleError, work_area
from playset.language.kernel.layout import MAX_REACH, Ints
from playset.language.kernel.primitives import each, load, store
from playset.language.parsing.parser import normal
from playset.language.rules import Rules
from playset.language.sections.dynamics import POINTER_INPUTS

MAX_FORCE = 200
# In a history: there the match went on from a snapshot, which changes a little how bodies move.
_RESUME = "resume"


class LiveMatch(Match):
    """The same seed and inputs give the same match on one machine. `moves` is always empty:
    `send` takes an input, and `step` lets a tick pass. It cannot be undone.

    Once it is over, bodies go on moving, but no rule runs.
    """

    def __init__(self, rules: Rules, level: Level, seed: int = 0) -> None:
        if not (rules.dynamics and isinstance(level.board, Arena)):
            raise ValueError("only a game with bodies is played in real time")
        self.dynamics = rules.dynamics
        self.arena = level.board
        self.ended_at = 0
        self._last_poses: list[list[float]] = []
        self._areas = [
            (name, rules.names.fields[normal(name)].slot, box)
            for name, box in self.arena.areas.items()
        ]
        super().__init__(rules, replace(level, table=BodyTable(level.table)), seed)
        self._tidy()

    @property
    def position(self) -> LivePosition:
        return LivePosition(self.rules, self.level, self.state, self.arena, self.bodies.world)

    @property
    def ticks(self) -> int:
        """How many passed before the end."""
        return self.ended_at if self.over else self.bodies.ticks

    def send(self, name: str, *values: float | str) -> list[Event]:
        """`press`, `drag` or `release` with x and y in the arena, or `key` with a direction."""
        inputs: tuple[float, ...]
        if name == "key" and len(values) == 1 and values[0] in DIRECTIONS:
            inputs = (DIRECTIONS.index(str(values[0])),)
        elif name in POINTER_INPUTS and len(values) == 2 and all(map(_is_coordinate, values)):
            # Rounded, so that a save can hold exactly what the rules were told.
            values = inputs = tuple(round(float(value), 3) for value in values)
        else:
            raise IllegalMove(f"'{name}' with {values} is not an input")
        if self.over:
            return []
        self._played.append(Move(name, (self.ticks, *values), ()))
        work = work_area(recording=True)
        self._handle(name, work, *inputs)
        return self._conclude(work)

    def step(self) -> list[Event]:
        bodies = self.bodies
        world = self.bodies.world
        state = self.state
        work = work_area(True)
        was_resting = world.resting
        present = world.present
        touches = world.step(*self._forces(work))
        bodies.ticks += 1
        if (site := world.broken()) is not None:
            place = self.dynamics.kinds[world.things[site].kind].node.heading
            message = "the position or speed of a body of this kind is no longer a finite number"
            raise RuleError(
                Problem(Cause.RULE_FAILED, place, message, "keep it from being crushed or flung")
            )
        if self.over:
            return []
        for (one, other), speed in touches.items():
            if one in world.things and other in world.things:
                self._handle("contact", work, one, other, speed)
        for name, slot, box in self._areas:
            was = load(state, slot)
            now = world.inside(box)
            store(state, slot, now)
            self._each(f"enter {name}", work, now & ~was)
            self._each(f"leave {name}", work, was & ~now & present)
        self._each("settle", work, world.resting & ~was_resting)
        self._handle("tick", work)
        return self._conclude(work)

    def play(self, move: Move | str) -> list[Event]:
        """Plays an input from a history, after letting pass the ticks before it."""
        if (
            isinstance(move, str)
            or not isinstance(tick := move.choices[0], int)
            or tick < self.ticks
        ):
            raise IllegalMove(f"'{move}' is not an input that is still to come")
        events = self.run_until(tick)
        if move == Move(_RESUME, (tick,), ()):
            self.resume(self.snapshot(), self._played)
            return events
        return events + self.send(
            move.action, *(one for one in move.choices[1:] if isinstance(one, float | str))
        )

    def snapshot(self) -> dict[str, Any]:
        return {"state": self.state[:], "bodies": self.bodies.snapshot()}

    def resume(self, snapshot: dict[str, Any], history: list[Move]) -> None:
        """Jumps to where that history had come. Raises ValueError if the snapshot cannot be so."""
        state = snapshot["state"]
        if len(state) != len(self.state) or not set(map(type, state)) <= {int, float, bool}:
            raise ValueError("the snapshot is of other rules")
        self.state[:] = state
        self.bodies.restore(snapshot["bodies"])
        self._played = [*history, Move(_RESUME, (self.ticks,), ())]

    def replay(self, record: Record) -> Iterator[list[Event]]:
        """What happens between two inputs is yielded with the first of them."""
        events: list[Event] = []
        for move in record.moves:
            if move.code or not isinstance(tick := move.choices[0], int):
                raise IllegalMove(f"Move {self.move_count + 1}, {move}, is no longer legal.")
            yield events + self.run_until(tick)
            events = self._play_again(move) if self.over else self.play(move)
        yield events + self.run_until(record.ticks)

    def run_until(self, tick: int) -> list[Event]:
        events = []
        while self.ticks < tick and not self.over:
            events += self.step()
        return events

    def copy(self) -> "LiveMatch":
        """Made by playing the match again, since pymunk's own copy forgets its contacts."""
        twin = LiveMatch(self.rules, self.level, self.seed)
        list(twin.replay(self.record))
        return twin

    def bodies_at_end(self) -> list[list[float]]:
        """Where the bodies are, or were when the match ended."""
        return self._last_poses if self.over else self._poses()

    def _poses(self) -> list[list[float]]:
        world = self.bodies.world
        poses: list[list[float]] = (world.poses[sorted(world.things)].round(2) + 0.0).tolist()
        return poses

    def _set_up(self, work: Ints) -> None:
        table = self.level.table
        assert isinstance(table, BodyTable)
        self.bodies = table.bodies = Bodies(self.dynamics, self.arena, self.state, table)
        for node in self.arena.bodies:
            kind = self.rules.names.pieces.index(normal(node["kind"].text))
            x, y = node.get("at")
            across, up = node.get("scale", (1, 1))
            site = self.bodies.spawn(work, 0, kind, x, y, (across, up))
            self.bodies.world.place(site, 2, math.radians(node.get("angle", 0)))
        self.bodies.world.before[:] = self.bodies.world.poses
        super()._set_up(work)

    def _forces(self, work: Ints) -> list[float]:
        values = []
        for node, function in self.dynamics.forces:
            values.append(function(self.state, self.level.table, work))
            if abs(values[-1]) > MAX_FORCE:
                raise RuleError(
                    Problem(
                        Cause.RULE_FAILED,
                        node.place,
                        f"this comes to {values[-1]:g}",
                        f"keep it within {MAX_FORCE} of zero",
                    )
                )
        return values

    def _each(self, event: str, work: Ints, sites: int) -> None:
        for site in each(sites) if sites and event in self.dynamics.handlers else ():
            if site in self.bodies.world.things:
                self._handle(event, work, site)

    def _handle(self, event: str, work: Ints, *inputs: float) -> None:
        if handler := self.dynamics.handlers.get(event):
            handler(self.state, self.level.table, work, *inputs)
            self._tidy()

    def _tidy(self) -> None:
        self.bodies.tidy()
        present = self.bodies.world.present
        for _, slot, _ in self._areas:
            store(self.state, slot, load(self.state, slot) & present)

    def _conclude(self, work: Ints) -> list[Event]:
        if self.rules.judge(self.state, self.level.table, work):
            self.ended_at = self.bodies.ticks
            self._last_poses = self._poses()
        return self._events(work)


def _is_coordinate(value: float | str) -> bool:
    return not isinstance(value, str) and abs(value) <= MAX_REACH
