"""All that a designer is told about a puzzle."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from playset.engine.level import Level
from playset.engine.match import Match
from playset.language.codegen.linking import RuleError
from playset.language.kernel import pieces
from playset.language.kernel.layout import OCCUPIED, Ints
from playset.language.kernel.primitives import each, load
from playset.language.rules import Rules
from playset.playtest import ways
from playset.playtest.sketches import opening, without_piece
from playset.search.claims import hopes
from playset.search.exploring import exploring
from playset.search.loops.basics import DONE
from playset.search.loops.solving import bfs, graph_stats
from playset.search.machines import Machine, filled, ints
from playset.search.paths import moves_of, numbers_to
from playset.search.solver import MAX_STATES, Solution, Solver
from playset.search.speed import at_best_speed
from playset.search.storage import grow_graph_within, new_graph
from playset.search.thinking import Search, watched

MAX_MEGABYTES = 300
# Past so many, some solution is looked for before a shortest one.
_STATES_AT_ONCE = 100_000
# Each is a bit of a machine word.
_MOST_WATCHED = 62
_STATES_FOR_A_BOUND = 500_000


class Verdict:
    """`search` fills these in, in this order. What is past the limit on memory stays None.

    On a large level, the `solution` may at first, or for good, not be a shortest one.
    `ways` counts the shortest solutions, and if it `tells_ways_apart`, `distinct` has those that
    differ in substance. `spare` has the sites of the player's pieces that the
    level can be won without, each with the fewest moves then. `bypassed` has the sites of other
    pieces that play can take or move, but that some win leaves alone. A dead end is one of the
    `positions` from which there is no way to win. Each set of `united` has its sites in all of
    the positions.
    """

    def __init__(self, match: Match, max_megabytes: float = MAX_MEGABYTES) -> None:
        self.match = match
        self._max_megabytes = max_megabytes
        self.solution: Solution | None = None
        self.tells_ways_apart = False
        self.ways: int | None = None
        self.distinct: list[ways.Way] = []
        self.spare: dict[int, int] | None = None
        self.bypassed: list[int] = []
        self.positions: int | None = None
        self.dead_ends: int | None = None
        self.united: Ints | None = None
        self.is_done = False
        self._has_solved = False

    def search(self) -> Search["Verdict"]:
        match = self.match
        if not match.winner:
            yield from at_best_speed(match.rules, match.level, graph_stats, self._on)
        # Without its edges, a larger graph fits.
        yield from self._solve()
        yield from self._find_spare()
        self.is_done = True
        return self

    def _solve(self) -> Search[None]:
        """A bound on the moves is better than no answer."""
        if not (self._has_solved or (self.solution and self.solution.shortest)):
            solution = yield from Solver(self.match, self._max_megabytes).search()
            self.solution = self.solution if self.solution and not solution.moves else solution
            self._has_solved = True

    def _bound(self) -> Search[None]:
        if self.solution is None:
            solver = Solver(self.match, self._max_megabytes, _STATES_FOR_A_BOUND)
            solution = yield from solver.search(shortest=False)
            if solution.status != "limit":
                self.solution = replace(solution, shortest=not solution.moves)
        if self.match.rules.claims:
            yield from self._solve()

    def _on(self, machine: Machine) -> Search[None]:
        match = self.match
        found = new_graph(machine)
        grow = partial(grow_graph_within, self._max_megabytes * 1e6, machine, found)
        explore = partial(exploring, machine, found, grow)
        machine.call(bfs.begin, found, machine.state(match.state), sys.maxsize, MAX_STATES, 0)
        found.tally[bfs.STOPS_AT_WIN] = 1
        status = yield from watched(explore(), lambda: found.seen.total() > _STATES_AT_ONCE)
        if status is None:
            yield from self._bound()
            status = yield from explore()
        if status == bfs.WON:
            moves = moves_of(numbers_to(found.seen.total() - 1, found), match, match.state, machine)
            self.solution = Solution("solved", moves, found.seen.total())
            found.tally[bfs.DEEPEST] = found.tally[bfs.DEPTH] + 1
            found.tally[bfs.STOPS_AT_WIN] = 0
            if (yield from explore()) != bfs.TOO_DEEP:
                return
            depths = ints(found.seen.total())
            self.ways = yield from _count_ways(machine, found, depths)
            if self.tells_ways_apart and self.ways > 1 and len(depths) <= ways.MOST_POSITIONS:
                self.distinct = yield from ways.distinct_ways(match, machine, found, depths, moves)
            yield from self._find_spare()
            found.tally[bfs.DEEPEST] = sys.maxsize
            status = yield from explore()
        elif status == DONE:
            self.solution = Solution("unsolvable", (), found.seen.total())
        if self.solution and self.solution.moves:
            self.bypassed = yield from _bypassed_pieces(match, machine, found)
        if status == DONE:
            self.positions = found.seen.total()
            self.dead_ends = (yield from hopes(machine, found)).count(0)
            self.united = yield from united_sets(machine, found)

    def _find_spare(self) -> Search[None]:
        solution = self.solution
        if self.spare is not None or not (solution and solution.moves and solution.shortest):
            return
        spare = {}
        is_sure = True
        for site, fewer in matches_without_a_piece(self.match.rules, self.match.level):
            solution = yield from solving(fewer, self._max_megabytes)
            is_sure &= solution.status != "limit"
            if solution.length is not None:
                spare[site] = solution.length
        self.spare = spare if is_sure or spare else None


def matches_without_a_piece(rules: Rules, level: Level) -> Iterator[tuple[int, Match]]:
    """For each of the player's pieces that the ruleset's requirements could do without."""
    drawn = level.drawn
    for site in each(pieces.owned_by(drawn, level.table, 0) & load(drawn, OCCUPIED)):
        if match := opening(rules, without_piece(rules, level, site)):
            yield site, match


def solving(
    match: Match, max_megabytes: float = MAX_MEGABYTES, max_states: int | None = None
) -> Search[Solution]:
    """For a level that nobody drew. A rule that fails on it proves nothing, and is no news."""
    try:
        return (yield from Solver(match, max_megabytes, max_states).search())
    except RuleError:
        return Solution("limit", (), 0)


def united_sets(machine: Machine, found: bfs.Graph) -> Search[Ints]:
    united = machine.state([0] * len(machine.level.drawn))
    yield from machine.over(found.seen.total(), graph_stats.unite_sets, found, united)
    return machine.read(united)


def _bypassed_pieces(match: Match, machine: Machine, found: bfs.Graph) -> Search[list[int]]:
    """It holds of a graph that is not whole too, though there may then be more."""
    table = match.level.table
    others = load(match.state, OCCUPIED) & ~pieces.owned_by(match.state, table, 0)
    kinds = {site: pieces.kind_at(match.state, table, site) for site in each(others)}
    # The walls, which are the commonest, are the first to be left out.
    counts = Counter(kinds.values())
    sites = sorted(kinds, key=lambda site: counts[kinds[site]])[:_MOST_WATCHED]
    total = found.seen.total()
    watched = filled(*(number for site in sites for number in (site, kinds[site])))
    kept = ints(total)
    untouched = ints(total)
    bits = ints(2)
    yield from machine.over(total if sites else 0, graph_stats.note_pieces, found, watched, kept)
    untouched[0] = kept[0]
    expanded = found.tally[bfs.EXPANDED]
    while (yield from machine.over(expanded, graph_stats.spread_untouched, found, kept, untouched)):
        pass
    yield from machine.over(total, graph_stats.unite_bits, found, kept, untouched, bits)
    return sorted(site for bit, site in enumerate(sites) if (bits[0] & bits[1]) >> bit & 1)


def _count_ways(machine: Machine, found: bfs.Graph, depths: Ints) -> Search[int]:
    """It fills in the `depths` too."""
    counts = ints(found.seen.total())
    counts[0] = 1
    count = yield from machine.over(
        found.tally[bfs.EXPANDED], graph_stats.count_ways, found, depths, counts
    )
    return min(count, graph_stats.MOST_WAYS)
