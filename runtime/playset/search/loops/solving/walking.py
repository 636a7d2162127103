"""Moves that only walk the player's one piece about. A position is then known by its site alone.

All else in a state is its scenery. Each scenery is walked through once, however it is come to.
"""

from typing import NamedTuple

from playset.language.kernel import layout
from playset.language.kernel.batches import BATCHES
from playset.language.kernel.pieces import mark, owned_by
from playset.language.kernel.primitives import carry, each, first, has, load, only, size, store
from playset.language.kernel.shortcuts import count_groups
from playset.search.loops.basics import DONE, State
from playset.search.loops.positions import Positions
from playset.search.loops.search_context import SearchContext
from playset.search.loops.solving.bfs import MOVE_BITS, Graph

# The tally. The walker is at site number STANDS of the REACHED that are in `sites`.
SCENERY, STANDS, REACHED = range(3)
TALLY_SIZE = 3
_ORTHOGONAL = 0b01010101


class Walk(NamedTuple):
    """`walked` has a set for each of the `sceneries`, but the first is scrap.

    `steps` has, for each site, the site before it on the walk and the number of the move.
    """

    tally: layout.Ints
    sceneries: Positions
    walked: layout.Ints
    sites: layout.Ints
    steps: layout.Ints


def walker(context: SearchContext, s: State) -> int:
    own = owned_by(s, context.table, 0)
    return first(own) if size(own) == 1 and own & load(s, layout.OCCUPIED) else layout.NONE


def rooms(context: SearchContext, s: State, most: int) -> int:
    """Into how many parts the pieces, but for the walker, divide the board."""
    others = load(s, layout.OCCUPIED) & ~owned_by(s, context.table, 0)
    floor = load(context.table, layout.EVERYWHERE) & ~others
    return count_groups(context.table, (floor, _ORTHOGONAL), most)


def set_out(context: SearchContext, walk: Walk, s: State, scrap: State) -> bool:
    """Returns False if an earlier walk has been here. `sceneries` must have room."""
    site = walker(context, s)
    context.copy_state(scrap, s)
    for slot in range(context.table[layout.CARRIED_SETS]):
        mark(scrap, slot, only(site), False)
    scenery = walk.sceneries.remember(context, scrap)
    if has(load(walk.walked, scenery), site):
        return False
    _begin(walk, scenery, site)
    return True


def _begin(walk: Walk, scenery: int, site: int) -> None:
    walk.tally[SCENERY] = scenery
    walk.tally[STANDS] = 0
    walk.tally[REACHED] = 0
    _reach(walk, site, layout.NONE)


def _reach(walk: Walk, site: int, step: int) -> None:
    walked = load(walk.walked, walk.tally[SCENERY])
    if not has(walked, site):
        store(walk.walked, walk.tally[SCENERY], walked | only(site))
        walk.sites[walk.tally[REACHED]] = site
        walk.steps[site] = step
        walk.tally[REACHED] += 1


def go_on(context: SearchContext, walk: Walk, s: State) -> bool:
    """Puts the walker on the next site that it has reached, if there is one."""
    walk.tally[STANDS] += 1
    if walk.tally[STANDS] >= walk.tally[REACHED]:
        return False
    origin = walk.sites[walk.tally[STANDS] - 1]
    for slot in range(context.table[layout.CARRIED_SETS]):
        carry(s, slot, origin, walk.sites[walk.tally[STANDS]])
    return True


def takes_step(context: SearchContext, walk: Walk, before: State, after: State, move: int) -> bool:
    """Whether that move only walked. If so, the walk will come to its site."""
    origin = walk.sites[walk.tally[STANDS]]
    target = first(load(after, layout.OCCUPIED) & ~load(before, layout.OCCUPIED))
    moved = only(origin) | only(target)
    others = only(layout.NONE)
    for slot in range(context.table[layout.STATE_SETS]):
        is_carried = slot < context.table[layout.CARRIED_SETS] and has(load(before, slot), origin)
        expected = load(before, slot) ^ moved if is_carried else load(before, slot)
        others = others | expected ^ load(after, slot)
    differences = 0
    for cell in range(context.table[layout.STATE_NUMBERS]):
        differences |= before[cell] ^ after[cell]
    if target == layout.NONE or others or differences or _is_marked(context, before, target):
        return False
    _reach(walk, target, origin << MOVE_BITS | move)
    return True


def _is_marked(context: SearchContext, s: State, site: int) -> bool:
    marks = only(layout.NONE)
    for slot in range(context.table[layout.CARRIED_SETS]):
        marks = marks | load(s, slot)
    return has(marks, site)


def retrace(context: SearchContext, graph: Graph, walk: Walk, position: int, goal: int) -> int:
    """Fills in `steps`, for a walk from that position to the site."""
    graph.seen.recall(context, position, graph.here)
    store(walk.walked, 0, only(layout.NONE))
    _begin(walk, 0, walker(context, graph.here))
    is_walking = True
    while is_walking and not has(load(walk.walked, 0), goal):
        context.gather(graph.here)
        number = 0
        for batch in range(context.moves.tally[BATCHES]):
            for site in each(load(context.moves.sites, batch)):
                context.copy_state(graph.there, graph.here)
                context.play(graph.there, context.move_in(batch, site))
                takes_step(context, walk, graph.here, graph.there, number)
                number += 1
        is_walking = go_on(context, walk, graph.here)
    return DONE
