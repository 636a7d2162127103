"""Runs a breadth-first search, on every core once it is large."""

import time
from collections.abc import Callable
from functools import partial

from playset.language.codegen.linking import RuleError
from playset.search.loops.basics import DONE, FULL
from playset.search.loops.solving import bfs, parallel_bfs
from playset.search.loops.solving.bfs import DEEPEST, DEPTH, EXPANDED, LAYER_END, Graph
from playset.search.loops.solving.parallel_bfs import BfsWorker
from playset.search.machines import Compiled, Machine, MoveBufferFull, extend, ints
from playset.search.thinking import Search, background, watched

# Waking a thread takes as long as trying the moves of some dozens of positions.
_FEWEST_SHARED = 256
_ROUND_SECONDS = 0.006
_MOST_SCOUTS = 16
_FIRST_REPORT = 1 << 15


def exploring(machine: Machine, found: Graph, grow: Callable[[], bool]) -> Search[int]:
    """As `graph.explore`, whose status it gives. The graph is the same on any number of cores."""
    party = _Party(machine, found, grow) if isinstance(machine, Compiled) else None
    while True:
        alone = machine.run(bfs.explore, found, grow=grow)
        status = yield from watched(alone, lambda: bool(party and party.is_needed))
        if status is not None:
            return status
        while party and party.is_needed:
            if (status := (yield from party.go_round())) != DONE:
                return status


class _Party:
    def __init__(self, machine: Compiled, found: Graph, grow: Callable[[], bool]) -> None:
        self._machine = machine
        self._found = found
        self._grow = grow
        self._size = min(background().cores(), _MOST_SCOUTS)
        self._scouts: list[tuple[Compiled, BfsWorker]] = []
        self._share = 64

    @property
    def is_needed(self) -> bool:
        tally = self._found.tally
        is_wide = tally[LAYER_END] - tally[EXPANDED] >= _FEWEST_SHARED
        return self._size > 0 and is_wide and tally[DEPTH] < tally[DEEPEST]

    def go_round(self) -> Search[int]:
        machine = self._machine
        found = self._found
        self._scouts = self._scouts or [self._scout() for _ in range(self._size)]
        machine.call(parallel_bfs.merge, found, self._scout_with_nothing())
        first = found.tally[EXPANDED]
        share = min(self._share, (found.tally[LAYER_END] - first) // self._size)
        calls = []
        for number, (twin, scout) in enumerate(self._scouts):
            twin.library = machine.library
            start = first + number * share
            calls.append(partial(twin.call, parallel_bfs.scout, found, scout, start, start + share))
        began = time.perf_counter()
        try:
            statuses = background().together(list(calls))
        except (RuleError, MoveBufferFull):
            # `explore` will come to the same fault, or to an earlier answer.
            self._size = 0
            return DONE
        is_short = time.perf_counter() - began < _ROUND_SECONDS
        self._share = share * (6 if is_short else 3) // 4 + 1
        for (_, scout), reported in zip(self._scouts, statuses, strict=True):
            status = yield from machine.run(parallel_bfs.merge, found, scout, grow=self._grow)
            if status != DONE:
                return status
            if reported == FULL:
                for _, one in self._scouts:
                    extend(one.report, 2 * len(one.report))
                break
        yield
        return DONE

    def _scout(self) -> tuple[Compiled, BfsWorker]:
        twin = self._machine.twin()
        tally = ints(parallel_bfs.TALLY_SIZE)
        recent = ints(2 * parallel_bfs.REMEMBERED)
        return twin, BfsWorker(tally, ints(_FIRST_REPORT), recent, twin.state(), twin.state())

    def _scout_with_nothing(self) -> BfsWorker:
        return self._scouts[0][1]._replace(tally=ints(parallel_bfs.TALLY_SIZE))
