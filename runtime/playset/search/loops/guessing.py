"""Choosing a move in a game with secrets: each is tried in many possible worlds."""

from typing import NamedTuple

from playset.language.kernel.layout import (
    CARD_NUMBERS,
    CARDS,
    CARRIED_SETS,
    FIRST_FIELD,
    OCCUPIED,
    SITE_NUMBERS,
    TOPS,
    UNSEEN,
    Ints,
)
from playset.language.kernel.pieces import kind_at, owner_at, put
from playset.language.kernel.piles import disguise
from playset.language.kernel.primitives import apart, each, load, only, store
from playset.search.loops import tree
from playset.search.loops.marks import State
from playset.search.loops.plans import EFFORT, TRIALS
from playset.search.loops.rig import (
    DONE,
    PAUSED,
    SPENT,
    Rig,
    copy_state,
    is_due,
    read_code,
    shake_dice,
    write_code,
)
from playset.search.loops.tree import EDGE_SIZE, END_EDGE, Tree
from playset.search.loops.worlds import (
    STAGES,
    Worlds,
    agrees,
    carried_over,
    first_guess,
    guess_again,
    look,
    observe,
    recall_view,
)

# The tally. The next trial is of that EDGE, or if it is negative so many guesses come first.
USED, TRIED, EDGE, HAS_BEGUN, HAS_WORLD = range(5)
TALLY_SIZE = 5

_GUESSES_A_WORLD = 6


class Guesser(NamedTuple):
    """`chosen` is the answer, as a move of `view`, which is the player's own of the present."""

    plan: Ints
    tally: Ints
    chosen: Ints
    worlds: Worlds
    tree: Tree
    view: State
    world: State


def guess(rig: Rig, guesser: Guesser) -> int:
    """It comes after `observe`, and is given nothing of the truth."""
    while True:
        before = rig.meter[SPENT]
        if _work_a_little(rig, guesser):
            return DONE
        guesser.tally[USED] += rig.meter[SPENT] - before
        if is_due(rig):
            return PAUSED


def _work_a_little(rig: Rig, guesser: Guesser) -> bool:
    """Returns whether it has chosen."""
    tally = guesser.tally
    worlds = guesser.worlds
    if not tally[HAS_BEGUN]:
        _begin(rig, guesser)
    elif not tally[HAS_WORLD]:
        tally[HAS_WORLD] = agrees(worlds) or 2 * tally[USED] > guesser.plan[EFFORT]
        if not tally[HAS_WORLD]:
            guess_again(rig, worlds)
    elif tally[EDGE] < 0:
        guess_again(rig, worlds)
        tally[EDGE] += 1
    else:
        return _try_next_move(rig, guesser)
    return False


def _begin(rig: Rig, guesser: Guesser) -> None:
    worlds = guesser.worlds
    recall_view(rig, worlds, worlds.tally[STAGES] - 1)
    copy_state(rig, guesser.view, worlds.wanted)
    tree.plant(rig, guesser.tree, guesser.view)
    tree.add_every_move(rig, guesser.tree, 0)
    first_guess(rig, worlds)
    guesser.tally[HAS_BEGUN] = 1


def _try_next_move(rig: Rig, guesser: Guesser) -> bool:
    """Every move is tried in the same worlds, so that a lucky one favours none."""
    tally = guesser.tally
    trials = guesser.tree
    edge = tally[EDGE]
    if edge == 0:
        _take_world(rig, guesser)
    copy_state(rig, trials.here, guesser.world)
    code = carried_over(rig, read_code(trials.edges, edge * EDGE_SIZE), guesser.view, guesser.world)
    trials.gains[edge] += tree.try_move(rig, trials, guesser.plan, code)
    tally[TRIED] += 1
    tally[EDGE] += 1
    if tally[EDGE] < trials.nodes[END_EDGE]:
        return False
    tally[EDGE] = -_GUESSES_A_WORLD
    if tally[TRIED] < guesser.plan[TRIALS] and tally[USED] < guesser.plan[EFFORT]:
        return False
    write_code(guesser.chosen, 0, tree.favourite(rig, trials, guesser.plan))
    return True


@apart
def _take_world(rig: Rig, guesser: Guesser) -> None:
    worlds = guesser.worlds
    copy_state(rig, guesser.world, worlds.world if agrees(worlds) else guesser.view)
    shake_dice(rig, guesser.world)
    if not agrees(worlds):
        look(rig, worlds, worlds.world)
        _fill_in(rig, guesser.world, worlds.world, worlds.seen)
        if rig.table[CARDS]:
            unseen = load(guesser.view, rig.table[UNSEEN])
            disguise(guesser.world, rig.table, guesser.view, unseen, True)


def _fill_in(rig: Rig, s: State, nearest: State, seen: State) -> None:
    """Where no world agrees with all the past, the view takes the secrets of the nearest."""
    b = rig.table
    for cell in range(FIRST_FIELD, b[TOPS]):
        is_field = cell < b[CARD_NUMBERS] or cell >= b[SITE_NUMBERS]
        if is_field and s[cell] == seen[cell]:
            s[cell] = nearest[cell]
    for slot in range(b[CARRIED_SETS], b[UNSEEN]):
        store(s, slot, load(s, slot) | load(nearest, slot) & ~load(seen, slot))
    for site in each(load(nearest, OCCUPIED) & ~load(seen, OCCUPIED) & ~load(s, OCCUPIED)):
        put(s, b, rig.work, 0, kind_at(nearest, b, site), only(site), owner_at(nearest, b, site))


ENTRIES = (observe, guess)
