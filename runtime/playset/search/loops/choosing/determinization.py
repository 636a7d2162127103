"""Choosing a move in a game with secrets: each is tried in many possible worlds."""

from typing import NamedTuple

from playset.language.kernel import layout
from playset.language.kernel.pieces import kind_at, owner_at, put
from playset.language.kernel.piles import disguise
from playset.language.kernel.primitives import apart, each, load, only, store
from playset.search.loops.basics import DONE, PAUSED, SPENT, State
from playset.search.loops.choosing import clues, mcts, mending, worlds
from playset.search.loops.choosing.clues import Clues
from playset.search.loops.choosing.mcts import EDGE_SIZE, END_EDGE, Tree
from playset.search.loops.choosing.mending import Mender
from playset.search.loops.choosing.plans import EFFORT, TRIALS
from playset.search.loops.search_context import SearchContext, read_code, write_code

# The tally. The next trial is of that EDGE, or if it is negative so many guesses come first. Of the
# work USED, trials took TRYING. So many worlds were FOUND to agree.
USED, TRYING, TRIED, EDGE, FOUND, HAS_BEGUN = range(6)
TALLY_SIZE = 6

_GUESSES_A_WORLD = 6


class Determinizer(NamedTuple):
    """`chosen` is the answer, as a move of `view`, which is the player's own of the present."""

    plan: layout.Ints
    tally: layout.Ints
    chosen: layout.Ints
    mender: Mender
    tree: Tree
    clues: Clues
    view: State
    world: State


def guess(context: SearchContext, determinizer: Determinizer) -> int:
    """It comes after `observe`, and is given nothing of the truth."""
    tally = determinizer.tally
    while not _has_tried_enough(determinizer):
        before = context.meter[SPENT]
        if not tally[HAS_BEGUN]:
            _begin(context, determinizer)
        elif tally[EDGE] < 0:
            _seek_a_world(context, determinizer)
        else:
            _try_next_move(context, determinizer)
            tally[TRYING] += context.meter[SPENT] - before
        tally[USED] += context.meter[SPENT] - before
        if context.is_due():
            return PAUSED
    tree = determinizer.tree
    if clues.are_of_use(context, determinizer.plan):
        edge = clues.best_edge(context, tree, determinizer.clues, tally[TRIED])
        write_code(determinizer.chosen, 0, read_code(tree.edges, edge * EDGE_SIZE))
    else:
        write_code(determinizer.chosen, 0, mcts.favourite(context, tree, determinizer.plan))
    return DONE


def _has_tried_enough(determinizer: Determinizer) -> bool:
    """Every move is tried in the same worlds, so that a lucky one favours none."""
    tally = determinizer.tally
    plan = determinizer.plan
    is_spent = tally[TRIED] >= plan[TRIALS] or tally[USED] >= plan[EFFORT]
    return is_spent and tally[TRIED] > 0 and tally[EDGE] < 0


def _begin(context: SearchContext, determinizer: Determinizer) -> None:
    past = determinizer.mender.worlds
    worlds.recall_view(context, past, past.tally[worlds.STAGES] - 1)
    context.copy_state(determinizer.view, past.wanted)
    mcts.plant(context, determinizer.tree, determinizer.view)
    mcts.add_every_move(context, determinizer.tree, 0)
    mending.first_guess(context, determinizer.mender)
    determinizer.tally[HAS_BEGUN] = 1
    determinizer.tally[EDGE] = -1


def _seek_a_world(context: SearchContext, determinizer: Determinizer) -> None:
    tally = determinizer.tally
    mender = determinizer.mender
    # Clues come from many different worlds, more than from many trials in each.
    is_early = clues.are_of_use(context, determinizer.plan) and tally[USED] < 2 * tally[TRYING]
    if tally[EDGE] < -1 or is_early:
        mending.guess_again(context, mender)
        tally[EDGE] += tally[EDGE] < -1
    elif mending.is_confirmed(context, mender):
        context.copy_state(determinizer.world, mender.world)
        tally[FOUND] += 1
        tally[EDGE] = 0
    elif tally[FOUND] == 0 and 4 * tally[USED] > 3 * determinizer.plan[EFFORT]:
        _make_do(context, determinizer)
        tally[EDGE] = 0
    else:
        mending.guess_again(context, mender)


def _try_next_move(context: SearchContext, determinizer: Determinizer) -> None:
    tally = determinizer.tally
    tree = determinizer.tree
    edge = tally[EDGE]
    context.copy_state(tree.here, determinizer.world)
    if clues.are_of_use(context, determinizer.plan):
        clues.try_edge(context, tree, determinizer.plan, determinizer.clues, edge)
    else:
        seen = read_code(tree.edges, edge * EDGE_SIZE)
        code = context.carried_over(seen, determinizer.view, determinizer.world)
        tree.gains[edge] += mcts.try_move(context, tree, determinizer.plan, code)
    tally[TRIED] += 1
    tally[EDGE] = edge + 1 if edge + 1 < tree.nodes[END_EDGE] else -_GUESSES_A_WORLD


@apart
def _make_do(context: SearchContext, determinizer: Determinizer) -> None:
    """With a world that agrees with what is seen now, if not with all the past."""
    mender = determinizer.mender
    context.copy_state(determinizer.world, determinizer.view)
    context.shake_dice(determinizer.world)
    worlds.look(context, mender.worlds, mender.world)
    _fill_in(context, determinizer.world, mender.world, mender.worlds.seen)
    if context.table[layout.CARDS]:
        unseen = load(determinizer.view, context.table[layout.UNSEEN])
        disguise(determinizer.world, context.table, determinizer.view, unseen, True)


def _fill_in(context: SearchContext, s: State, nearest: State, seen: State) -> None:
    """The view takes the secrets of the nearest world."""
    b = context.table
    for cell in range(layout.FIRST_FIELD, b[layout.TOPS]):
        is_field = cell < b[layout.CARD_NUMBERS] or cell >= b[layout.SITE_NUMBERS]
        if is_field and s[cell] == seen[cell]:
            s[cell] = nearest[cell]
    for slot in range(b[layout.CARRIED_SETS], b[layout.UNSEEN]):
        store(s, slot, load(s, slot) | load(nearest, slot) & ~load(seen, slot))
    for site in each(
        load(nearest, layout.OCCUPIED) & ~load(seen, layout.OCCUPIED) & ~load(s, layout.OCCUPIED)
    ):
        put(
            s, b, context.work, 0, kind_at(nearest, b, site), only(site), owner_at(nearest, b, site)
        )


ENTRIES = (worlds.observe, guess)
