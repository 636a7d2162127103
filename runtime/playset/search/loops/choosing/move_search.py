"""Choosing a move: by alpha-beta, or by exact search and then trials among the equal moves."""

from typing import NamedTuple

from playset.language.codegen.rulebook import Code
from playset.language.kernel.batches import TOTAL
from playset.language.kernel.layout import FIRST_FIELD, MOVER, NONE, PLAYERS, RANDOM, WINNER, Ints
from playset.language.kernel.primitives import apart
from playset.search.loops.basics import DONE, FULL, PAUSED, SPENT, State
from playset.search.loops.choosing import alpha_beta, mcts, plans
from playset.search.loops.choosing.alpha_beta import AlphaBeta
from playset.search.loops.choosing.mcts import EDGE_SIZE, END_EDGE, PROOF, VISITS, Tree
from playset.search.loops.choosing.minimax import best_reached, evaluate
from playset.search.loops.playouts import habitual_move
from playset.search.loops.search_context import SearchContext, read_code, write_code
from playset.search.loops.solving import bfs
from playset.search.loops.solving.bfs import EXPANDED, Graph

# The tally. EFFORT_LEFT counts only trials, since pausing makes exact search repeat some work.
STAGE, EFFORT_LEFT = range(2)
TALLY_SIZE = 2
_IDLE, _EXPLORING, _TRYING, _LOOKING = range(4)


class MoveSearch(NamedTuple):
    """`chosen` is the answer: a move's code, or NONE and four zeros. `values` are the graph's."""

    plan: Ints
    tally: Ints
    chosen: Ints
    graph: Graph
    values: Ints
    tree: Tree
    ahead: AlphaBeta
    blind: State


@apart
def decide(context: SearchContext, chooser: MoveSearch, s: State) -> int:
    """Works toward a move by the mind's plan. With secrets, it must not think."""
    if chooser.tally[STAGE] == _IDLE:
        _begin(context, chooser, s)
    while chooser.tally[STAGE] == _LOOKING:
        before = context.meter[SPENT]
        alpha_beta.advance(context, chooser.ahead, chooser.plan, chooser.chosen)
        chooser.tally[EFFORT_LEFT] -= context.meter[SPENT] - before
        is_spent = chooser.tally[EFFORT_LEFT] <= 0 and chooser.ahead.tally[alpha_beta.DEPTH] > 1
        if is_spent or alpha_beta.is_done(chooser.ahead):
            chooser.tally[STAGE] = _IDLE
        elif context.is_due():
            return PAUSED
    if chooser.tally[STAGE] == _EXPLORING:
        status = bfs.explore(context, chooser.graph)
        if status == PAUSED:
            return PAUSED
        if not bfs.has_room(context, chooser.graph):
            return FULL
        _conclude(context, chooser, status == DONE)
    while chooser.tally[STAGE] == _TRYING:
        if _has_tried_enough(chooser):
            write_code(chooser.chosen, 0, mcts.favourite(context, chooser.tree, chooser.plan))
            chooser.tally[STAGE] = _IDLE
            break
        if not mcts.has_room(context, chooser.tree):
            return FULL
        before = context.meter[SPENT]
        mcts.make_trial(context, chooser.tree, chooser.plan, chooser.blind)
        chooser.tally[EFFORT_LEFT] -= context.meter[SPENT] - before
        if context.is_due():
            return PAUSED
    return DONE


def _begin(context: SearchContext, chooser: MoveSearch, s: State) -> None:
    plan = chooser.plan
    blind = chooser.blind
    # The match's own generator would tell how the dice will fall.
    context.copy_state(blind, s)
    if context.rules.outline.has_secrets:
        context.conceal(blind, s[MOVER])
    context.shake_dice(blind)
    lapse = int(plan[plans.LAPSES] > 0 and context.lucky(100) < plan[plans.LAPSES])
    if not plans.thinks(plan) or context.gather(blind) < 2:
        code = habitual_move(context, blind, plan[plans.HABIT], lapse)
        is_disguised = context.rules.outline.has_secrets
        write_code(
            chooser.chosen, 0, context.carried_over(code, blind, s) if is_disguised else code
        )
        return
    chooser.tally[EFFORT_LEFT] = plan[plans.EFFORT]
    if plan[plans.PLIES]:
        alpha_beta.begin(context, chooser.ahead, blind, plan[plans.PLIES] - lapse)
        chooser.tally[STAGE] = _LOOKING
        return
    may_miss_a_win = not (mcts.has_exact_values(context) or context.rules.outline.has_points)
    if may_miss_a_win and context.table[PLAYERS] > 1 and _takes_sure_win(context, chooser):
        return
    mcts.plant(context, chooser.tree, blind)
    context.shake_dice(chooser.tree.here)
    mcts.branch(context, chooser.tree, plan, 0)
    mcts.consider_rave(context, chooser.tree, plan, blind)
    chooser.tally[STAGE] = _TRYING
    if plan[plans.DEPTH] and mcts.has_exact_values(context):
        bfs.begin(
            context, chooser.graph, blind, plan[plans.DEPTH] - lapse, plan[plans.POSITIONS], 0
        )
        chooser.tally[STAGE] = _EXPLORING


def _takes_sure_win(context: SearchContext, chooser: MoveSearch) -> bool:
    """Of the gathered moves, one that wins at once and throws no dice. Trials might miss it."""
    blind = chooser.blind
    after = chooser.tree.here
    for number in range(min(context.moves.tally[TOTAL], mcts.WIDEST)):
        code = context.nth_move(number)
        context.copy_state(after, blind)
        context.play(after, code)
        thrown = 0
        for slot in range(RANDOM, FIRST_FIELD):
            thrown += after[slot] != blind[slot]
        if after[WINNER] == blind[MOVER] and thrown == 0:
            write_code(chooser.chosen, 0, code)
            return True
    return False


def _conclude(context: SearchContext, chooser: MoveSearch, is_complete: bool) -> None:
    """Leaves the tree only the moves of the best value, and no effort if that value is certain."""
    known = chooser.graph
    sapling = chooser.tree
    chooser.tally[STAGE] = _TRYING
    if known.tally[EXPANDED] == 0:
        return
    evaluate(known, chooser.values, chooser.blind[MOVER])
    top = best_reached(known, chooser.values, 0, True)
    count = sapling.nodes[END_EDGE]
    kept = 0
    context.gather(chooser.blind)
    for edge in range(count):
        code = read_code(sapling.edges, edge * EDGE_SIZE)
        if _value_of(context, chooser, code) == top:
            write_code(sapling.edges, kept * EDGE_SIZE, code)
            kept += 1
    # A habit may have left out every move that is as good as the best.
    for move in range(known.firsts[1] if kept == 0 else 0):
        if kept == 0 and chooser.values[known.edges[move]] == top:
            write_code(sapling.edges, 0, context.nth_move(move))
            kept = 1
    sapling.nodes[END_EDGE] = kept
    if top > 0 or (is_complete and top == 0):
        chooser.tally[EFFORT_LEFT] = 0


def _value_of(context: SearchContext, chooser: MoveSearch, code: Code) -> int:
    context.copy_state(chooser.graph.there, chooser.blind)
    context.play(chooser.graph.there, code)
    return chooser.values[chooser.graph.seen.remember(context, chooser.graph.there)]


def _has_tried_enough(chooser: MoveSearch) -> bool:
    root = chooser.tree.nodes
    is_settled = root[END_EDGE] == 1 or root[PROOF] != NONE
    return (
        is_settled or root[VISITS] >= chooser.plan[plans.TRIALS] or chooser.tally[EFFORT_LEFT] <= 0
    )
