"""Shortest solutions of puzzles. The search is breadth first, so no shorter one exists."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, Protocol

from playset.engine.match import Match
from playset.engine.moves import Move
from playset.language.kernel.layout import NONE, WINNER, Ints
from playset.language.rules import Rules
from playset.search.loops import census, graph
from playset.search.loops.graph import MOVE_BITS, WON, Graph
from playset.search.loops.rig import DONE, gather, nth_move
from playset.search.machines import Interpreted, Machine
from playset.search.speed import at_best_speed
from playset.search.storage import grow_graph_within, new_graph
from playset.search.thinking import Search, finish, watched
from playset.services import clock

MAX_MEGABYTES = 1000

# The hash table has this much room for a position's number.
MAX_STATES = 2**31


class Cancellation(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


@dataclass(frozen=True)
class Solution:
    """`limit` means that the search stopped early, and so proves nothing."""

    status: Literal["solved", "unsolvable", "limit"]
    moves: tuple[Move, ...]
    states: int

    @property
    def length(self) -> int | None:
        return len(self.moves) if self.status == "solved" else None


def can_solve(rules: Rules) -> bool:
    """Whether a match can be solved once it is set up."""
    by_turns = len(rules.names.players) == 1 and not rules.dynamics
    return by_turns and not (rules.outline.uses_chance or rules.has_secrets or rules.periods)


def is_puzzle(rules: Rules) -> bool:
    """Whether a level has one answer, whatever the seed."""
    return can_solve(rules) and not rules.code.program.uses_chance


def solve(
    match: Match,
    *,
    max_states: int | None = None,
    max_seconds: float | None = None,
    max_megabytes: float = MAX_MEGABYTES,
    progress: Callable[[int], object] | None = None,
    cancel: Cancellation | None = None,
) -> Solution:
    """The fewest moves that win from where the match stands, which is left unchanged.

    `progress` is often told how many positions have been seen. Setting `cancel`, from there or
    from another thread, stops the search as a limit does. Raises ValueError for a game with
    several players, or with chance in its moves.

    >>> import playset
    >>> match = playset.load("chessformer").start(level="the-keep")
    >>> playset.solve(match).status, playset.solve(match, max_states=20).status
    ('solved', 'limit')
    """
    if not can_solve(match.rules):
        raise ValueError("only a game for one player, with no chance in its moves, can be solved")
    deadline = float("inf") if max_seconds is None else clock().perf_counter() + max_seconds
    solver = Solver(match, max_megabytes, max_states)

    def must_stop() -> bool:
        if progress:
            progress(solver.states)
        return clock().perf_counter() > deadline or bool(cancel and cancel.is_set())

    return finish(watched(solver.search(), must_stop)) or Solution("limit", (), solver.states)


class Solver:
    """About the position that the match has now. `states` counts the positions seen so far."""

    def __init__(self, match: Match, max_megabytes: float, max_states: int | None = None) -> None:
        self._match = match
        self._start = match.state[:]
        self._max_bytes = max_megabytes * 1e6
        self._most = MAX_STATES if max_states is None else min(max(max_states, 1), MAX_STATES)
        self.states = 1

    def search(self) -> Search[Solution]:
        if self._start[WINNER] != NONE:
            return Solution("solved", (), 1)
        return (yield from at_best_speed(self._match.rules, self._match.level, census, self._on))

    def _on(self, machine: Machine) -> Search[Solution]:
        found = new_graph(machine)
        machine.call(graph.begin, found, machine.state(self._start), sys.maxsize, self._most, 1)
        grow = partial(grow_graph_within, self._max_bytes, machine, found)

        def count() -> None:
            self.states = max(self.states, found.seen.total())

        status = yield from watched(machine.run(graph.explore, found, grow=grow), count)
        states = min(found.seen.total(), self._most)
        if status == WON:
            return Solution("solved", way_to_last(self._match, self._start, machine, found), states)
        return Solution("unsolvable" if status == DONE else "limit", (), states)


def way_to_last(match: Match, state: Ints, machine: Machine, found: Graph) -> tuple[Move, ...]:
    """The moves from the state that the graph began with to its newest position."""
    numbers = []
    position = found.seen.total() - 1
    moves = []
    while position:
        position, number = divmod(found.origins[position], 1 << MOVE_BITS)
        numbers.append(number)
    rig = Interpreted(match.rules, match.level, len(machine.rig.moves.ends)).rig
    for number in reversed(numbers):
        gather(rig, state[:])
        code = nth_move(rig, number)
        moves.append(match.move_of(code))
        state = match.after(state, code)
    return tuple(moves)
