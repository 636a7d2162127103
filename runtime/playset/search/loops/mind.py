"""Choosing a move: by alpha-beta, or by exact search and then trials among the equal moves."""

from typing import NamedTuple

from playset.language.kernel.batches import TOTAL
from playset.language.kernel.layout import FIRST_FIELD, MOVER, NONE, PLAYERS, RANDOM, WINNER, Ints
from playset.language.kernel.primitives import apart
from playset.language.rulebook import Code
from playset.search.loops import alpha_beta, graph, tree
from playset.search.loops.alpha_beta import Lookahead
from playset.search.loops.graph import EXPANDED, Graph
from playset.search.loops.marks import State
from playset.search.loops.minimax import best_reached, evaluate
from playset.search.loops.plans import (
    DEPTH,
    EFFORT,
    HABIT,
    LAPSES,
    PLIES,
    POSITIONS,
    TRIALS,
    thinks,
)
from playset.search.loops.playouts import habitual_move
from playset.search.loops.rig import (
    DONE,
    FULL,
    PAUSED,
    SPENT,
    Rig,
    copy_state,
    gather,
    is_due,
    lucky,
    nth_move,
    play,
    read_code,
    shake_dice,
    write_code,
)
from playset.search.loops.tree import EDGE_SIZE, END_EDGE, PROOF, VISITS, Tree

# The tally. EFFORT_LEFT counts only trials, since pausing makes exact search repeat some work.
STAGE, EFFORT_LEFT = range(2)
TALLY_SIZE = 2
_IDLE, _EXPLORING, _TRYING, _LOOKING = range(4)


class Mind(NamedTuple):
    """`chosen` is the answer: a move's code, or NONE and four zeros. `values` are the graph's."""

    plan: Ints
    tally: Ints
    chosen: Ints
    graph: Graph
    values: Ints
    tree: Tree
    ahead: Lookahead
    blind: State


@apart
def decide(rig: Rig, mind: Mind, s: State) -> int:
    """Works toward a move by the mind's plan."""
    if mind.tally[STAGE] == _IDLE:
        _begin(rig, mind, s)
    while mind.tally[STAGE] == _LOOKING:
        before = rig.meter[SPENT]
        alpha_beta.advance(rig, mind.ahead, mind.plan, mind.chosen)
        mind.tally[EFFORT_LEFT] -= rig.meter[SPENT] - before
        is_spent = mind.tally[EFFORT_LEFT] <= 0 and mind.ahead.tally[alpha_beta.DEPTH] > 1
        if is_spent or alpha_beta.is_done(mind.ahead):
            mind.tally[STAGE] = _IDLE
        elif is_due(rig):
            return PAUSED
    if mind.tally[STAGE] == _EXPLORING:
        status = graph.explore(rig, mind.graph)
        if status == PAUSED:
            return PAUSED
        if not graph.has_room(rig, mind.graph):
            return FULL
        _conclude(rig, mind, status == DONE)
    while mind.tally[STAGE] == _TRYING:
        if _has_tried_enough(mind):
            write_code(mind.chosen, 0, tree.favourite(rig, mind.tree, mind.plan))
            mind.tally[STAGE] = _IDLE
            break
        if not tree.has_room(rig, mind.tree):
            return FULL
        before = rig.meter[SPENT]
        tree.make_trial(rig, mind.tree, mind.plan, mind.blind)
        mind.tally[EFFORT_LEFT] -= rig.meter[SPENT] - before
        if is_due(rig):
            return PAUSED
    return DONE


def _begin(rig: Rig, mind: Mind, s: State) -> None:
    plan = mind.plan
    blind = mind.blind
    # The match's own generator would tell how the dice will fall.
    copy_state(rig, blind, s)
    shake_dice(rig, blind)
    lapse = int(plan[LAPSES] > 0 and lucky(rig, 100) < plan[LAPSES])
    if not thinks(plan) or gather(rig, blind) < 2:
        write_code(mind.chosen, 0, habitual_move(rig, blind, plan[HABIT], lapse))
        return
    mind.tally[EFFORT_LEFT] = plan[EFFORT]
    if plan[PLIES]:
        alpha_beta.begin(rig, mind.ahead, blind, plan[PLIES] - lapse)
        mind.tally[STAGE] = _LOOKING
        return
    may_miss_a_win = not (tree.has_exact_values(rig) or rig.rules.outline.has_points)
    if may_miss_a_win and rig.table[PLAYERS] > 1 and _takes_sure_win(rig, mind):
        return
    tree.plant(rig, mind.tree, blind)
    shake_dice(rig, mind.tree.here)
    tree.branch(rig, mind.tree, plan, 0)
    tree.consider_sharing(rig, mind.tree, plan, blind)
    mind.tally[STAGE] = _TRYING
    if plan[DEPTH] and tree.has_exact_values(rig):
        graph.begin(rig, mind.graph, blind, plan[DEPTH] - lapse, plan[POSITIONS], 0)
        mind.tally[STAGE] = _EXPLORING


def _takes_sure_win(rig: Rig, mind: Mind) -> bool:
    """Of the gathered moves, one that wins at once and throws no dice. Trials might miss it."""
    blind = mind.blind
    after = mind.tree.here
    for number in range(min(rig.moves.tally[TOTAL], tree.WIDEST)):
        code = nth_move(rig, number)
        copy_state(rig, after, blind)
        play(rig, after, code)
        thrown = 0
        for slot in range(RANDOM, FIRST_FIELD):
            thrown += after[slot] != blind[slot]
        if after[WINNER] == blind[MOVER] and thrown == 0:
            write_code(mind.chosen, 0, code)
            return True
    return False


def _conclude(rig: Rig, mind: Mind, is_complete: bool) -> None:
    """Leaves the tree only the moves of the best value, and no effort if that value is certain."""
    known = mind.graph
    sapling = mind.tree
    mind.tally[STAGE] = _TRYING
    if known.tally[EXPANDED] == 0:
        return
    evaluate(known, mind.values, mind.blind[MOVER])
    top = best_reached(known, mind.values, 0, True)
    count = sapling.nodes[END_EDGE]
    kept = 0
    gather(rig, mind.blind)
    for edge in range(count):
        code = read_code(sapling.edges, edge * EDGE_SIZE)
        if _value_of(rig, mind, code) == top:
            write_code(sapling.edges, kept * EDGE_SIZE, code)
            kept += 1
    # A habit may have left out every move that is as good as the best.
    for move in range(known.firsts[1] if kept == 0 else 0):
        if kept == 0 and mind.values[known.edges[move]] == top:
            write_code(sapling.edges, 0, nth_move(rig, move))
            kept = 1
    sapling.nodes[END_EDGE] = kept
    if top > 0 or (is_complete and top == 0):
        mind.tally[EFFORT_LEFT] = 0


def _value_of(rig: Rig, mind: Mind, code: Code) -> int:
    copy_state(rig, mind.graph.there, mind.blind)
    play(rig, mind.graph.there, code)
    return mind.values[mind.graph.seen.remember(rig, mind.graph.there)]


def _has_tried_enough(mind: Mind) -> bool:
    root = mind.tree.nodes
    is_settled = root[END_EDGE] == 1 or root[PROOF] != NONE
    return is_settled or root[VISITS] >= mind.plan[TRIALS] or mind.tally[EFFORT_LEFT] <= 0
