"""The shortest solutions of a puzzle that differ in substance."""

import random
from collections import Counter

from playset.engine.events import PieceEvent, typed_events
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.language.kernel.layout import NONE, Ints
from playset.search.loops.solving import bfs
from playset.search.machines import Machine
from playset.search.paths import moves_of
from playset.search.thinking import Search

MOST_POSITIONS = 200_000

_SAMPLES = 200
_MOST_KEPT = 12

Way = tuple[Move, ...]


def distinct_ways(
    match: Match, machine: Machine, graph: bfs.Graph, depths: Ints, first: Way
) -> Search[list[Way]]:
    """The `first`, and others from a sample. The graph has every position up to the first wins."""
    onward = yield from _steps_to_a_win(graph, depths)
    luck = random.Random(0)
    found = {_substance(match, first): first}
    tried = set()
    for _ in range(_SAMPLES):
        numbers = []
        position = 0
        while position in onward:
            number, position = luck.choice(onward[position])
            numbers.append(number)
        if (path := tuple(numbers)) not in tried and len(found) < _MOST_KEPT:
            tried.add(path)
            moves = moves_of(numbers, match, match.state, machine)
            found.setdefault(_substance(match, moves), moves)
            yield
    return list(found.values())


def _steps_to_a_win(graph: bfs.Graph, depths: Ints) -> Search[dict[int, list[tuple[int, int]]]]:
    """For each position on a shortest way, the numbers of its moves on one, and where they lead."""
    onward: dict[int, list[tuple[int, int]]] = {}
    for position in reversed(range(graph.tally[bfs.EXPANDED])):
        edges = graph.edges[graph.firsts[position] : graph.firsts[position + 1]]
        for number, reached in enumerate(edges):
            is_on_the_way = reached in onward or bfs.is_won(graph.standings[reached])
            if is_on_the_way and depths[reached] == depths[position] + 1:
                onward.setdefault(position, []).append((number, reached))
        if position % 256 == 0:
            yield
    return onward


def _substance(start: Match, moves: Way) -> frozenset[object]:
    """How often each piece is moved, which are gone, and where those that nobody owns end.

    The order of the moves is no part of it, and nor is the route that the player's piece takes.
    """
    match = start.copy()
    origins: dict[int, int] = {}
    unowned = set()
    counts: Counter[int] = Counter()
    gone = set()
    for move in moves:
        for event in typed_events(match.rules, [one.parts for one in match.play(move)]):
            if isinstance(event, PieceEvent) and event.name != "put":
                origin = origins.pop(event.origin, event.origin)
                counts[origin] += event.name == "move"
                if event.name in ("remove", "capture"):
                    gone.add(origin)
                else:
                    origins[event.site] = origin
                unowned |= {origin} if event.owner == NONE else set()
    ends = {("ends", origin, site) for site, origin in origins.items() if origin in unowned}
    return frozenset({*(+counts).items(), *gone, *ends})
