"""Best-first search for a win, led by the ruleset's `estimate` and past what it calls `hopeless`.

For a shortest solution this is A*. For any solution it is greedy, and a move that only walks the
player's one piece costs nothing. Every other time, it prefers a position that has something where
none with the same estimate had it, which gets it out of traps and serves with no estimate too.
Failing that, a walker takes one at random, favouring rare kinds of position and those that leave
it the run of the floor.
"""

from typing import NamedTuple

from playset.language.kernel.batches import BATCHES
from playset.language.kernel.layout import ENDING, NONE, OCCUPIED, STATE_SETS, Ints
from playset.language.kernel.primitives import each, load, only, size, store
from playset.search.loops.basics import DONE, FULL, PAUSED, State
from playset.search.loops.search_context import SearchContext
from playset.search.loops.solving import bfs, heaps, walking
from playset.search.loops.solving.walking import Walk

# The tally. CURRENT is the position that is being expanded, or the one that has WON, or NONE.
IS_SHORTEST, CURRENT, IS_BEGUN, IS_WALKING, MOVES_TRIED, TURNS, GIVEN_UP = range(7)
TALLY_SIZE = 7
# Estimates are told apart up to this many.
KINDS_OF_NEWS = 256
KINDS_OF_POSITION = 1 << 14

# A position's mark: its cost, times four, plus one of these.
_WAITING, TAKEN, _DEAD = range(3)
_POSITION = 2**32 - 1
_HIGHEST_ESTIMATE = 2**20
# For any solution, the moves so far only settle ties.
_GREED = 1000
# Together they keep a random rank within 31 bits.
_MOST_ROOMS = 6
_MOST_OF_A_KIND = 1 << 18


class BestFirstSearch(NamedTuple):
    """`best`, `fresh` and `shuffled` are heaps, and `kinds` counts the positions of each kind.

    The graph's `firsts` say where the walker stood, if anywhere, when it made the move to each.
    """

    tally: Ints
    marks: Ints
    best: Ints
    fresh: Ints
    shuffled: Ints
    news: Ints
    kinds: Ints
    walk: Walk


def begin_pursuit(
    context: SearchContext, graph: bfs.Graph, own: BestFirstSearch, s: State, most: int
) -> int:
    bfs.begin(context, graph, s, 0, most, 1)
    own.walk.sceneries.restart(context, s)
    own.marks[0] = TAKEN
    return DONE


def pursue(context: SearchContext, graph: bfs.Graph, own: BestFirstSearch) -> int:
    tally = own.tally
    while tally[CURRENT] != NONE:
        if bfs.is_won(graph.standings[tally[CURRENT]]):
            return bfs.WON
        if not _has_room(context, graph, own):
            return FULL
        is_open = tally[IS_BEGUN] != 0 or _begin_expanding(context, graph, own)
        while is_open:
            status = _try_moves(context, graph, own)
            if status != DONE:
                return status
            tally[MOVES_TRIED] = 0
            is_open = tally[IS_WALKING] != 0 and walking.go_on(context, own.walk, graph.here)
        tally[IS_BEGUN] = 0
        tally[CURRENT] = _next(own)
    return DONE


def _begin_expanding(context: SearchContext, graph: bfs.Graph, own: BestFirstSearch) -> bool:
    """Returns False if that would find nothing new."""
    graph.seen.recall(context, own.tally[CURRENT], graph.here)
    is_walking = not own.tally[IS_SHORTEST] and walking.walker(context, graph.here) != NONE
    own.tally[IS_BEGUN] = 1
    own.tally[IS_WALKING] = is_walking
    return not is_walking or walking.set_out(context, own.walk, graph.here, graph.there)


def _next(own: BestFirstSearch) -> int:
    own.tally[TURNS] += 1
    while heaps.length(own.best):
        if own.tally[TURNS] & 1 and heaps.length(own.fresh):
            position = heaps.pop(own.fresh) & _POSITION
        elif own.tally[TURNS] & 1 and heaps.length(own.shuffled):
            position = heaps.pop(own.shuffled) & _POSITION
        else:
            position = heaps.pop(own.best) & _POSITION
        if own.marks[position] & 3 == _WAITING:
            own.marks[position] |= TAKEN
            return position
    return NONE


def _has_room(context: SearchContext, graph: bfs.Graph, own: BestFirstSearch) -> bool:
    """There are never more sceneries than positions, and `walked` is as long as `marks`."""
    fits = graph.seen.total() + 2 <= min(len(graph.firsts), len(own.marks))
    is_free = heaps.has_room(own.best) and heaps.has_room(own.fresh)
    is_free = is_free and heaps.has_room(own.shuffled)
    return (
        fits and is_free and graph.seen.has_room(context) and own.walk.sceneries.has_room(context)
    )


def _try_moves(context: SearchContext, graph: bfs.Graph, own: BestFirstSearch) -> int:
    context.gather(graph.here)
    number = 0
    for batch in range(context.moves.tally[BATCHES]):
        for site in each(load(context.moves.sites, batch)):
            number += 1
            if number <= own.tally[MOVES_TRIED]:
                continue
            context.copy_state(graph.there, graph.here)
            context.play(graph.there, context.move_in(batch, site))
            status = _arrive(context, graph, own, number - 1)
            if status != DONE:
                return status
            own.tally[MOVES_TRIED] = number
            if context.is_due():
                return PAUSED
    return DONE


def _arrive(context: SearchContext, graph: bfs.Graph, own: BestFirstSearch, move: int) -> int:
    s = graph.there
    is_walking = own.tally[IS_WALKING] != 0
    if is_walking and walking.takes_step(context, own.walk, graph.here, s, move):
        return DONE
    if not _has_room(context, graph, own):
        return FULL
    known = graph.seen.total()
    reached = graph.seen.remember(context, s)
    is_shortest = own.tally[IS_SHORTEST] != 0
    cost = (own.marks[own.tally[CURRENT]] >> 2) + 1
    if reached == known:
        if known >= graph.tally[bfs.MOST]:
            return bfs.TOO_MANY
        graph.standings[reached] = bfs.standing(context, s)
    elif not is_shortest or cost >= own.marks[reached] >> 2:
        return DONE
    graph.origins[reached] = own.tally[CURRENT] << bfs.MOVE_BITS | move
    graph.firsts[reached] = walking.walker(context, graph.here) if is_walking else NONE
    own.marks[reached] = cost << 2
    if bfs.is_won(graph.standings[reached]) and not is_shortest:
        own.tally[CURRENT] = reached
        return bfs.WON
    _queue(context, graph, own, reached, cost)
    return DONE


def _queue(
    context: SearchContext, graph: bfs.Graph, own: BestFirstSearch, position: int, cost: int
) -> None:
    s = graph.there
    if s[ENDING] != NONE:
        if bfs.is_won(graph.standings[position]):
            heaps.push(own.best, cost << 32 | position)
        return
    if context.is_hopeless(s):
        own.marks[position] = _DEAD
        own.tally[GIVEN_UP] += 1
        return
    left = min(max(context.estimate(s), 0), _HIGHEST_ESTIMATE)
    if own.tally[IS_SHORTEST]:
        heaps.push(own.best, cost + left << 32 | position)
        return
    entry = cost + _GREED * left << 32 | position
    heaps.push(own.best, entry)
    if _is_news(context, own, s, left + size(load(s, OCCUPIED))):
        heaps.push(own.fresh, entry)
    if own.tally[IS_WALKING]:
        heaps.push(own.shuffled, _random_rank(context, own, s, left, cost) << 32 | position)


def _random_rank(
    context: SearchContext, own: BestFirstSearch, s: State, left: int, cost: int
) -> int:
    """The lowest is taken first. Each room that is walled off makes it four times higher."""
    rooms = walking.rooms(context, s, _MOST_ROOMS)
    kind = ((left * 257 + cost) * 7 + rooms) % KINDS_OF_POSITION
    own.kinds[kind] = min(own.kinds[kind] + 1, _MOST_OF_A_KIND)
    return context.lucky(own.kinds[kind]) + 1 << 2 * rooms


def _is_news(context: SearchContext, own: BestFirstSearch, s: State, kind: int) -> bool:
    start = kind % KINDS_OF_NEWS * context.table[STATE_SETS]
    news = only(NONE)
    for slot in range(context.table[STATE_SETS]):
        news = news | load(s, slot) & ~load(own.news, start + slot)
        store(own.news, start + slot, load(own.news, start + slot) | load(s, slot))
    return bool(news)
