"""What trials tell of each move, beyond its mean reward.

Where a player must find something hidden, random play finds it so late that every move seems as
good as any. The trials still show which move loses at once, which wins soon, which are needed to
finish, and which tells most about the world. Those decide among moves whose rewards are alike.
"""

import math
from typing import NamedTuple

from playset.language.codegen.rulebook import Code
from playset.language.kernel import layout
from playset.language.kernel.batches import TOTAL
from playset.language.kernel.history import digest_numbers, digest_sets
from playset.language.kernel.pieces import team_of
from playset.language.kernel.primitives import apart
from playset.search.loops.basics import SPENT, State
from playset.search.loops.choosing import mcts, plans
from playset.search.loops.choosing.mcts import EDGE_SIZE, END_EDGE, Tree
from playset.search.loops.playouts import random_move
from playset.search.loops.search_context import SearchContext, are_equal, read_code

# The tally. The quickest of the WINS took SOONEST moves.
WINS, SOONEST, QUICK_TOTAL, FINISH_TOTAL = range(4)
TALLY_SIZE = 4
# For each edge, in how many trials: it did not lose at once; it began one of the quickest wins; it
# ended a win; it led to another view than an earlier one, whose digest follows.
SAFE, QUICK, FINISHES, SURPRISES, LAST_VIEW, IS_LEFT = range(6)
CLUE_SIZE = 6

_SOON = 6
_FEWEST_QUICK_WINS = 3
# In standard errors, how much less reward rules a move out.
_CLEARLY = 4.0
# Worlds that follow each other are alike, so a view is kept for about so many.
_VIEW_KEPT_FOR = 8


class Clues(NamedTuple):
    tally: layout.Ints
    edges: layout.Ints
    seen: State


def are_of_use(context: SearchContext, plan: layout.Ints) -> bool:
    """Not where points or an opponent's own judgement guide the trials."""
    is_guided = plan[plans.HABIT] != layout.NONE or plan[plans.OTHERS] != layout.NONE
    is_judged = plan[plans.ROUNDS] > 0 or context.rules.outline.has_points
    return not (is_guided or is_judged or context.table[layout.CARDS] > 0)


def _has_won(context: SearchContext, s: State, seat: int) -> bool:
    return s[layout.WINNER] >= 0 and team_of(context.table, seat) >> s[layout.WINNER] & 1 == 1


@apart
def try_edge(
    context: SearchContext, tree: Tree, plan: layout.Ints, clues: Clues, edge: int
) -> None:
    """Plays the move in `tree.here`, and plays on at random."""
    s = tree.here
    seat = tree.tally[mcts.SEAT]
    last = read_code(tree.edges, edge * EDGE_SIZE)
    context.shake_dice(s)
    context.play(s, last)
    _note_view(context, clues, edge, s, seat)
    is_lost = s[layout.WINNER] >= 0 or context.rules.outline.losses[max(s[layout.ENDING], 0)]
    is_lost = is_lost and s[layout.ENDING] != layout.NONE and not _has_won(context, s, seat)
    clues.edges[edge * CLUE_SIZE + SAFE] += not is_lost
    length = 1
    while s[layout.ENDING] == layout.NONE and length < mcts.longest_trial(context, plan):
        code = random_move(context, s)
        if code[0] == layout.NONE:
            break
        # Moves in batches take no time to count.
        context.meter[SPENT] -= 0 if len(context.rules.proposed) else context.moves.tally[TOTAL]
        context.play_here(s, code)
        last = code
        length += 1
    if _has_won(context, s, seat):
        _note_win(tree, clues, edge, length, last)
    reward = mcts.reward_for(context, s, plan, seat)
    tree.gains[edge] += reward
    tree.sums[mcts.SUM] += reward
    tree.sums[mcts.SUM_OF_SQUARES] += reward * reward


def _note_view(context: SearchContext, clues: Clues, edge: int, s: State, seat: int) -> None:
    b = context.table
    context.copy_state(clues.seen, s)
    context.conceal(clues.seen, seat)
    digest = digest_sets(clues.seen, b, 0, 0, b[layout.STATE_SETS])
    digest = digest_numbers(clues.seen, digest, 0, b[layout.STATE_NUMBERS])
    context.meter[SPENT] += b[layout.STATE_NUMBERS] // 2 + b[layout.STATE_SETS]
    at = edge * CLUE_SIZE
    is_first = clues.edges[at + LAST_VIEW] == 0
    clues.edges[at + SURPRISES] += not is_first and digest != clues.edges[at + LAST_VIEW]
    if is_first or context.lucky(_VIEW_KEPT_FOR) == 0:
        clues.edges[at + LAST_VIEW] = digest


def _note_win(tree: Tree, clues: Clues, edge: int, length: int, last: Code) -> None:
    tally = clues.tally
    count = tree.nodes[END_EDGE]
    tally[WINS] += 1
    if length <= _SOON and (length < tally[SOONEST] or tally[SOONEST] == 0):
        tally[SOONEST] = length
        tally[QUICK_TOTAL] = 0
        for other in range(count):
            clues.edges[other * CLUE_SIZE + QUICK] = 0
    if length == tally[SOONEST]:
        clues.edges[edge * CLUE_SIZE + QUICK] += 1
        tally[QUICK_TOTAL] += 1
    for other in range(count):
        if are_equal(read_code(tree.edges, other * EDGE_SIZE), last):
            clues.edges[other * CLUE_SIZE + FINISHES] += 1
            tally[FINISH_TOTAL] += 1
            break


@apart
def best_edge(context: SearchContext, tree: Tree, clues: Clues, trials: int) -> int:
    """Every edge has had as many of the trials."""
    count = tree.nodes[END_EDGE]
    tally = clues.tally
    _rule_out_the_worse(tree, clues, trials)
    _keep_the_most(clues, count, SAFE)
    is_finishing_sound = 2 * tally[FINISH_TOTAL] > tally[WINS]
    if tally[QUICK_TOTAL] >= _FEWEST_QUICK_WINS:
        _keep_the_most(clues, count, QUICK)
    elif is_finishing_sound:
        _keep_the_most(clues, count, FINISHES)
    if tally[QUICK_TOTAL] or tally[WINS] == 0 or context.table[layout.PLAYERS] == 1:
        _keep_the_most(clues, count, SURPRISES)
    start = context.lucky(count)
    best = layout.NONE
    for step in range(start, start + count):
        edge = step % count
        is_better = best == layout.NONE or tree.gains[edge] > tree.gains[max(best, 0)]
        best = edge if clues.edges[edge * CLUE_SIZE + IS_LEFT] and is_better else best
    return best


def _rule_out_the_worse(tree: Tree, clues: Clues, trials: int) -> None:
    count = tree.nodes[END_EDGE]
    mean = tree.sums[mcts.SUM] / trials
    variance = max(tree.sums[mcts.SUM_OF_SQUARES] / trials - mean * mean, 0.0)
    margin = _CLEARLY * math.sqrt(2 * variance * trials / count)
    top = tree.gains[0]
    for edge in range(count):
        top = max(top, tree.gains[edge])
    for edge in range(count):
        clues.edges[edge * CLUE_SIZE + IS_LEFT] = tree.gains[edge] >= top - margin


def _keep_the_most(clues: Clues, count: int, clue: int) -> None:
    most = 0
    for at in range(0, count * CLUE_SIZE, CLUE_SIZE):
        most = max(most, clues.edges[at + clue] * clues.edges[at + IS_LEFT])
    for at in range(0, count * CLUE_SIZE, CLUE_SIZE):
        clues.edges[at + IS_LEFT] &= clues.edges[at + clue] >= most
