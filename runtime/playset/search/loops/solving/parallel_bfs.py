"""Breadth-first search in machine code alone, and on several cores.

Each scout tries the moves of some positions while the graph stands still, and writes a report.
Merging the reports in order then gives just the graph that one core would have made.
"""

from typing import NamedTuple

from playset.language.kernel.batches import BATCHES, TOTAL
from playset.language.kernel.layout import NONE, Ints
from playset.language.kernel.primitives import each, load, prefetch
from playset.search.loops.basics import DONE, FULL, State
from playset.search.loops.positions import Fingerprint, Packed, longest_packing, packed
from playset.search.loops.search_context import SearchContext
from playset.search.loops.solving import bfs

# The tally: how much of the report is merged, where it ends, and the first position not in it.
MERGED, END, STOP = range(3)
TALLY_SIZE = 3
# A record. Only one of a state that was not known has more than its first two parts.
ORIGIN, KNOWN_AS, STANDING, FINGERPRINT, _, NEXT, PACKING = range(7)
REMEMBERED = 4096


class BfsWorker(NamedTuple):
    """`recent` has two cells for each of the REMEMBERED fingerprints that the report may have."""

    tally: Ints
    report: Ints
    recent: Ints
    here: State
    there: State


def scout(context: SearchContext, graph: bfs.Graph, own: BfsWorker, start: int, stop: int) -> int:
    """If the report is FULL, it covers fewer positions."""
    own.tally[MERGED] = 0
    own.tally[END] = 0
    own.tally[STOP] = start
    for cell in range(len(own.recent)):
        own.recent[cell] = 0
    at = 0
    for position in range(start, stop):
        graph.seen.recall(context, position, own.here)
        context.gather(own.here)
        at = _try_moves(context, graph, own, at, position << bfs.MOVE_BITS)
        if at == NONE:
            return FULL
        own.tally[END] = at
        own.tally[STOP] = position + 1
    return DONE


def _try_moves(
    context: SearchContext, graph: bfs.Graph, own: BfsWorker, at: int, origin: int
) -> int:
    """Returns where the report then ends, or NONE if it has no room."""
    seen = packed(graph.seen)
    report = own.report
    # The far end of the report serves for scrap.
    listed = len(report) - 2 * context.moves.tally[TOTAL]
    if listed < at:
        return NONE
    _list_fingerprints(context, seen, own, listed)
    for move in range(context.moves.tally[TOTAL]):
        if at + PACKING + longest_packing(context) > listed:
            return NONE
        fingerprint = (report[listed + 2 * move], report[listed + 2 * move + 1])
        number = seen.number_in(seen.slot_for(fingerprint))
        report[at + ORIGIN] = origin + move
        report[at + KNOWN_AS] = number
        if number == NONE:
            at = _report_unknown(context, seen, own, at, move, fingerprint)
        else:
            at += STANDING * graph.tally[bfs.KEEPS_EDGES]
    return at


def _list_fingerprints(context: SearchContext, seen: Packed, own: BfsWorker, at: int) -> None:
    """Of where each move leads. Their slots come from memory while later moves are played."""
    sums = seen.sums_of(context, own.here)
    context.copy_state(own.there, own.here)
    for batch in range(context.moves.tally[BATCHES]):
        for site in each(load(context.moves.sites, batch)):
            context.play(own.there, context.move_in(batch, site))
            fingerprint = seen.take_back(context, own.there, own.here, sums)
            prefetch(seen.slots, seen.home_of(fingerprint))
            own.report[at], own.report[at + 1] = fingerprint
            at += 2


def _report_unknown(
    context: SearchContext, seen: Packed, own: BfsWorker, at: int, move: int, reached: Fingerprint
) -> int:
    """Few states are unknown, so the move is played again. Returns where the record ends."""
    report = own.report
    report[at + FINGERPRINT], report[at + FINGERPRINT + 1] = reached
    report[at + NEXT] = at + PACKING
    slot = 2 * (reached[0] & REMEMBERED - 1)
    # The merge will know one that came earlier in this report. The 1 marks a slot that is in use.
    if own.recent[slot] != reached[0] or own.recent[slot + 1] != reached[1] | 1:
        own.recent[slot] = reached[0]
        own.recent[slot + 1] = reached[1] | 1
        context.copy_state(own.there, own.here)
        context.play(own.there, context.nth_move(move))
        report[at + STANDING] = bfs.standing(context, own.there)
        report[at + NEXT] = seen.pack(context, own.there, report, at + PACKING)
    return report[at + NEXT]


def merge(context: SearchContext, graph: bfs.Graph, own: BfsWorker) -> int:
    """After FULL it can go on. With nothing to merge, it makes the graph ready for scouts."""
    packed(graph.seen).index_if_grown()
    report = own.report
    while own.tally[MERGED] < own.tally[END]:
        at = own.tally[MERGED]
        if not bfs.has_room(context, graph):
            return FULL
        reached = report[at + KNOWN_AS]
        own.tally[MERGED] = report[at + NEXT] if reached == NONE else at + STANDING
        while graph.tally[bfs.EXPANDED] < report[at + ORIGIN] >> bfs.MOVE_BITS:
            bfs.move_on(graph)
        move = report[at + ORIGIN] & (1 << bfs.MOVE_BITS) - 1
        if move >= graph.tally[bfs.TRIED]:
            graph.tally[bfs.TRIED] = move + 1
            known = graph.seen.total()
            reached = _entered(packed(graph.seen), report, at) if reached == NONE else reached
            its_standing = report[at + STANDING] if reached == known else 0
            status = bfs.note_arrival(graph, move, reached, reached == known, its_standing)
            if status != DONE:
                return status
    while graph.tally[bfs.EXPANDED] < own.tally[STOP]:
        bfs.move_on(graph)
    return DONE


def _entered(seen: Packed, report: Ints, at: int) -> int:
    fingerprint = (report[at + FINGERPRINT], report[at + FINGERPRINT + 1])
    slot = seen.slot_for(fingerprint)
    if seen.number_in(slot) == NONE:
        start = seen.starts[seen.total()]
        length = report[at + NEXT] - at - PACKING
        for word in range(length):
            seen.words[start + word] = report[at + PACKING + word]
        seen.add(slot, fingerprint, start + length)
    return seen.number_in(slot)
