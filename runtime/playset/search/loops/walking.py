"""Moves that only walk the player's one piece about. A position is then known by its site alone.

All else in a state is its scenery. Each scenery is walked through once, however it is come to.
"""

from typing import NamedTuple

from playset.language.kernel.batches import BATCHES
from playset.language.kernel.layout import (
    CARRIED_SETS,
    NONE,
    OCCUPIED,
    STATE_NUMBERS,
    STATE_SETS,
    Ints,
)
from playset.language.kernel.pieces import mark, owned_by
from playset.language.kernel.primitives import carry, each, first, has, load, only, size, store
from playset.search.loops.graph import MOVE_BITS, Graph
from playset.search.loops.marks import State
from playset.search.loops.positions import Positions
from playset.search.loops.rig import DONE, Rig, copy_state, gather, move_in, play

# The tally. The walker is at site number STANDS of the REACHED that are in `sites`.
SCENERY, STANDS, REACHED = range(3)
TALLY_SIZE = 3


class Walk(NamedTuple):
    """`walked` has a set for each of the `sceneries`, but the first is scrap.

    `steps` has, for each site, the site before it on the walk and the number of the move.
    """

    tally: Ints
    sceneries: Positions
    walked: Ints
    sites: Ints
    steps: Ints


def walker(rig: Rig, s: State) -> int:
    own = owned_by(s, rig.table, 0)
    return first(own) if size(own) == 1 and own & load(s, OCCUPIED) else NONE


def set_out(rig: Rig, walk: Walk, s: State, scrap: State) -> bool:
    """Returns False if an earlier walk has been here. `sceneries` must have room."""
    site = walker(rig, s)
    copy_state(rig, scrap, s)
    for slot in range(rig.table[CARRIED_SETS]):
        mark(scrap, slot, only(site), False)
    scenery = walk.sceneries.remember(rig, scrap)
    if has(load(walk.walked, scenery), site):
        return False
    _begin(walk, scenery, site)
    return True


def _begin(walk: Walk, scenery: int, site: int) -> None:
    walk.tally[SCENERY] = scenery
    walk.tally[STANDS] = 0
    walk.tally[REACHED] = 0
    _reach(walk, site, NONE)


def _reach(walk: Walk, site: int, step: int) -> None:
    walked = load(walk.walked, walk.tally[SCENERY])
    if not has(walked, site):
        store(walk.walked, walk.tally[SCENERY], walked | only(site))
        walk.sites[walk.tally[REACHED]] = site
        walk.steps[site] = step
        walk.tally[REACHED] += 1


def go_on(rig: Rig, walk: Walk, s: State) -> bool:
    """Puts the walker on the next site that it has reached, if there is one."""
    walk.tally[STANDS] += 1
    if walk.tally[STANDS] >= walk.tally[REACHED]:
        return False
    origin = walk.sites[walk.tally[STANDS] - 1]
    for slot in range(rig.table[CARRIED_SETS]):
        carry(s, slot, origin, walk.sites[walk.tally[STANDS]])
    return True


def takes_step(rig: Rig, walk: Walk, before: State, after: State, move: int) -> bool:
    """Whether that move only walked. If so, the walk will come to its site."""
    origin = walk.sites[walk.tally[STANDS]]
    target = first(load(after, OCCUPIED) & ~load(before, OCCUPIED))
    moved = only(origin) | only(target)
    others = only(NONE)
    for slot in range(rig.table[STATE_SETS]):
        is_carried = slot < rig.table[CARRIED_SETS] and has(load(before, slot), origin)
        expected = load(before, slot) ^ moved if is_carried else load(before, slot)
        others = others | expected ^ load(after, slot)
    differences = 0
    for cell in range(rig.table[STATE_NUMBERS]):
        differences |= before[cell] ^ after[cell]
    if target == NONE or others or differences or _is_marked(rig, before, target):
        return False
    _reach(walk, target, origin << MOVE_BITS | move)
    return True


def _is_marked(rig: Rig, s: State, site: int) -> bool:
    marks = only(NONE)
    for slot in range(rig.table[CARRIED_SETS]):
        marks = marks | load(s, slot)
    return has(marks, site)


def retrace(rig: Rig, graph: Graph, walk: Walk, position: int, goal: int) -> int:
    """Fills in `steps`, for a walk from that position to the site."""
    graph.seen.recall(rig, position, graph.here)
    store(walk.walked, 0, only(NONE))
    _begin(walk, 0, walker(rig, graph.here))
    is_walking = True
    while is_walking and not has(load(walk.walked, 0), goal):
        gather(rig, graph.here)
        number = 0
        for batch in range(rig.moves.tally[BATCHES]):
            for site in each(load(rig.moves.sites, batch)):
                copy_state(rig, graph.there, graph.here)
                play(rig, graph.there, move_in(rig, batch, site))
                takes_step(rig, walk, graph.here, graph.there, number)
                number += 1
        is_walking = go_on(rig, walk, graph.here)
    return DONE
