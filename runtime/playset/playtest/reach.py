"""Where each piece of a puzzle can come to stand."""

import sys
from dataclasses import replace
from functools import lru_cache, partial

from playset.documents.inheritance import merge
from playset.documents.problems import Report
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.engine.arrays import make_table
from playset.engine.match import Match
from playset.language.kernel import pieces
from playset.language.kernel.layout import Ints, Sites
from playset.language.kernel.primitives import each, load, size
from playset.language.rules import Rules
from playset.playtest.verdicts import MAX_MEGABYTES, united_sets
from playset.search.loops.basics import DONE
from playset.search.loops.solving import bfs, graph_stats
from playset.search.machines import Machine
from playset.search.solver import MAX_STATES
from playset.search.speed import at_best_speed
from playset.search.storage import grow_graph_within, new_graph
from playset.search.thinking import Search

MOST_FOLLOWED = 12


def reach_of_pieces(match: Match, united: Ints) -> Search[dict[int, Sites]]:
    """By the site on which each piece that can move is drawn. `united` is the verdict's.

    A position does not tell two of a kind apart, so each of those is tagged and searched for.
    """
    drawn = match.level.drawn
    found = dict[int, Sites]()
    names = match.rules.names
    # A piece that is covered is in none of the sets, so it cannot be followed.
    for kind in range(0 if names.most_covered else len(names.pieces)):
        sites = pieces.of_kind(drawn, kind)
        of_all = pieces.of_kind(united, kind)
        for site in each(sites if of_all & ~sites else 0):
            if len(found) == MOST_FOLLOWED:
                return found
            if reach := of_all if size(sites) == 1 else (yield from _followed(match, site)):
                found[site] = reach
    return found


def _followed(match: Match, site: int) -> Search[Sites]:
    rules = match.rules
    level = match.level
    tagging, slot = _with_a_tag(rules)
    # The tag is the last of the sets that travel with a piece, and sets count from the end.
    drawn = level.drawn[:]
    drawn.insert(len(drawn) - slot, 1 << site)
    table = make_table(tagging.names, level.board, level.parameters)
    tagged = Match(tagging, replace(level, drawn=drawn, table=table))
    united = yield from at_best_speed(
        tagging, tagged.level, graph_stats, partial(_united, tagged.state)
    )
    return load(united, slot) if united else 0


@lru_cache(maxsize=2)
def _with_a_tag(rules: Rules) -> tuple[Rules, int]:
    name = "tag" + "_" * max(map(len, rules.names.declared))
    source = Source(
        rules.ruleset.place.source.path, f"fields: {{{name}: {{per: piece, type: flag}}}}"
    )
    tagging = Rules(merge([rules.ruleset, parse(source)]), Report(), rules.names.places)
    return tagging, tagging.names.fields[name].slot


def _united(state: Ints, machine: Machine) -> Search[Ints | None]:
    found = new_graph(machine)
    grow = partial(grow_graph_within, MAX_MEGABYTES * 1e6, machine, found)
    machine.call(bfs.begin, found, machine.state(state), sys.maxsize, MAX_STATES, 1)
    found.tally[bfs.STOPS_AT_WIN] = 0
    if (yield from machine.run(bfs.explore, found, grow=grow)) != DONE:
        return None
    return (yield from united_sets(machine, found))
