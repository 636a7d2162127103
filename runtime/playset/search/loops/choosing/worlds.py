"""Tells how far an imagined match agrees with all that one player has seen.

A world is a whole match played again, with chance read from a tape and the others' moves guessed.
It agrees if the player's view of it is, after every move, the view that they had.

A view is slow to make, and a late one mostly holds what the early ones did. So a rough replay
compares only a few, and counts how wrong they are. With cards, every replay is strict: it compares
all, and stops at the first that is wrong.
"""

from typing import NamedTuple

from playset.language.codegen.rulebook import Code
from playset.language.kernel import layout
from playset.language.kernel.batches import CODE_SIZE
from playset.language.kernel.chance import SHUFFLES
from playset.language.kernel.piles import card_below, top_of
from playset.language.kernel.primitives import apart, has, load, shelve, size, unshelve
from playset.search.loops.basics import DONE, PAUSED, SPENT, State
from playset.search.loops.search_context import SearchContext, read_code, write_code

# The tally. There are so many STAGES, each with a view: the setup, and then each move.
SEAT, STAGES, OBSERVED = range(3)
# The guesses. The world could be played as far as the stage that it has REACHED, with so many
# MISSES. At the last it has the WRONG card where the RIGHT one was seen. Each stage's follow.
REACHED, MISSES, RIGHT, WRONG, FIRST_STAGE = range(5)
# A stage's guess is a move, which for the player's own has the cards of their view, and then the
# count of its draws of chance.
DRAWN = CODE_SIZE
STAGE_SIZE = CODE_SIZE + 1
# What is known of each stage. Its move is the more CERTAIN, the more often it was guessed alike.
MOVED_BY, IS_COMPARED, CERTAIN = range(3)
FACT_SIZE = 3

# Each stage has its own stretch of the tape, so that a change in one moves no other's draws.
DRAWS_A_STAGE = 613
_MOST_MOVES_TRIED = 512
_STAGES_A_VIEW = 16
# A shuffle pays for its own draws, but a pick and the piece that follows it do not.
_TOLL_A_DRAW = 8


class Worlds(NamedTuple):
    """`views` is a shelf with each stage's, and `drawn` the level. The other states are scrap."""

    tally: layout.Ints
    views: layout.Ints
    facts: layout.Ints
    guesses: layout.Ints
    drawn: State
    here: State
    there: State
    seen: State
    wanted: State


def guess_at(stage: int) -> int:
    return FIRST_STAGE + stage * STAGE_SIZE


def is_own(worlds: Worlds, stage: int) -> bool:
    """Whether there is no move to guess."""
    return stage == 0 or worlds.facts[stage * FACT_SIZE + MOVED_BY] == worlds.tally[SEAT]


def look(context: SearchContext, worlds: Worlds, s: State) -> None:
    """Leaves the player's view of a state in `seen`."""
    context.copy_state(worlds.seen, s)
    context.conceal(worlds.seen, worlds.tally[SEAT])


def observe(
    context: SearchContext,
    worlds: Worlds,
    truth: State,
    moves: layout.Ints,
    known: State,
    is_known: int,
) -> int:
    """Plays the true match again, and keeps only the player's views and own moves of it.

    If what the next stage leads to `is_known`, that state is taken, and nothing is played.
    """
    while worlds.tally[OBSERVED] < worlds.tally[STAGES]:
        stage = worlds.tally[OBSERVED]
        worlds.guesses[guess_at(stage)] = layout.NONE
        worlds.facts[stage * FACT_SIZE + MOVED_BY] = truth[layout.MOVER]
        if stage > 0 and is_own(worlds, stage):
            own = context.carried_over(
                read_code(moves, (stage - 1) * CODE_SIZE), truth, worlds.seen
            )
            write_code(worlds.guesses, guess_at(stage), own)
        if is_known:
            context.copy_state(truth, known)
        elif stage == 0:
            context.begin_rule()
            context.rules.start(truth, context.table, context.work)
        else:
            context.play(truth, read_code(moves, (stage - 1) * CODE_SIZE))
        look(context, worlds, truth)
        shown = worlds.seen[context.table[layout.SHOWN] + worlds.tally[SEAT]]
        worlds.facts[stage * FACT_SIZE + IS_COMPARED] = shown != 0
        cells = context.table[layout.STATE_NUMBERS]
        shelve(worlds.views, stage, worlds.seen, context.first_cell(), cells)
        worlds.tally[OBSERVED] += 1
        if context.is_due():
            return PAUSED
    return DONE


def recall_view(context: SearchContext, worlds: Worlds, stage: int) -> None:
    """Into `wanted`."""
    cells = context.table[layout.STATE_NUMBERS]
    unshelve(worlds.wanted, worlds.views, stage, context.first_cell(), cells)


def agrees(worlds: Worlds) -> bool:
    """As far as the last replay could tell."""
    return worlds.guesses[REACHED] == worlds.tally[STAGES] and worlds.guesses[MISSES] == 0


@apart
def _misses(context: SearchContext, worlds: Worlds, s: State) -> int:
    """In how many things the player's view of a state is not the one that is `wanted`."""
    b = context.table
    look(context, worlds, s)
    context.meter[SPENT] += (b[layout.STATE_NUMBERS] + b[layout.ALL_PILES]) // 4
    misses = _wrong_cards(context, worlds, s)
    # One wrong card changes what stands in for all the unseen ones.
    if misses:
        return misses
    for cell in range(b[layout.STATE_NUMBERS]):
        misses += worlds.seen[cell] != worlds.wanted[cell]
    for slot in range(b[layout.STATE_SETS]):
        misses += size(load(worlds.seen, slot) ^ load(worlds.wanted, slot))
    return misses


def _wrong_cards(context: SearchContext, worlds: Worlds, s: State) -> int:
    b = context.table
    wanted = worlds.wanted
    worlds.guesses[RIGHT] = layout.NONE
    misses = 0
    for pile in range(b[layout.ALL_PILES]):
        right = top_of(wanted, b, pile)
        found = top_of(s, b, pile)
        while right != layout.NONE and found != layout.NONE:
            if right != found and not has(load(wanted, b[layout.UNSEEN]), right):
                misses += 1
                worlds.guesses[RIGHT] = right
                worlds.guesses[WRONG] = found
            right = card_below(wanted, b, right)
            found = card_below(s, b, found)
        misses += b[layout.CARDS] * (right != found)
    return misses


def _play(context: SearchContext, worlds: Worlds, stage: int, s: State, code: Code) -> None:
    context.work[layout.DRAWS] = stage * DRAWS_A_STAGE
    if stage == 0:
        context.begin_rule()
        context.rules.start(s, context.table, context.work)
        context.end_rule()
    else:
        context.play(s, code)
    drawn = context.work[layout.DRAWS] - stage * DRAWS_A_STAGE
    worlds.guesses[guess_at(stage) + DRAWN] = drawn
    context.meter[SPENT] += _TOLL_A_DRAW * drawn * (context.table[layout.CARDS] == 0)


@apart
def _misses_after(context: SearchContext, worlds: Worlds, stage: int, code: Code) -> int:
    """Plays from `here` to `there`."""
    context.copy_state(worlds.there, worlds.here)
    _play(context, worlds, stage, worlds.there, code)
    return _misses(context, worlds, worlds.there)


@apart
def _guess_move(context: SearchContext, worlds: Worlds, stage: int) -> int:
    """Plays the move that comes nearest. Returns its misses, or NONE if there is no move."""
    at = guess_at(stage)
    count = context.gather(worlds.here)
    if count == 0:
        return layout.NONE
    start = context.lucky(count)
    fewest = layout.NONE
    for number in range(start, start + min(count, _MOST_MOVES_TRIED)):
        code = context.nth_move(number % count)
        misses = _misses_after(context, worlds, stage, code)
        if fewest == layout.NONE or misses < fewest:
            fewest = misses
            write_code(worlds.guesses, at, code)
        if misses == 0:
            return 0
    return _misses_after(context, worlds, stage, read_code(worlds.guesses, at))


def _strict_stage(context: SearchContext, worlds: Worlds, stage: int) -> int:
    """Another's move is guessed anew unless it agrees. `wanted` is still the view before."""
    code = read_code(worlds.guesses, guess_at(stage))
    if stage > 0 and is_own(worlds, stage):
        code = context.carried_over(code, worlds.wanted, worlds.here)
    recall_view(context, worlds, stage)
    misses = 1
    if is_own(worlds, stage) or (code[0] != layout.NONE and context.is_legal(worlds.here, code)):
        misses = _misses_after(context, worlds, stage, code)
    if misses and not is_own(worlds, stage):
        misses = _guess_move(context, worlds, stage)
    if misses != layout.NONE:
        context.copy_state(worlds.here, worlds.there)
    return abs(misses)


def _rough_stage(context: SearchContext, worlds: Worlds, stage: int, is_as_before: bool) -> int:
    """Returns NONE if it cannot be played. One that `is_as_before` is known to be legal."""
    here = worlds.here
    code = read_code(worlds.guesses, guess_at(stage))
    mover = worlds.facts[stage * FACT_SIZE + MOVED_BY]
    misses = int(here[layout.MOVER] != mover)
    here[layout.MOVER] = mover
    if code[0] != layout.NONE and (is_as_before or context.is_legal(here, code)):
        _play(context, worlds, stage, here, code)
    elif is_own(worlds, stage):
        return layout.NONE
    else:
        recall_view(context, worlds, stage)
        if _guess_move(context, worlds, stage) == layout.NONE:
            return layout.NONE
        context.copy_state(here, worlds.there)
    is_doubted = worlds.facts[stage * FACT_SIZE + IS_COMPARED] != 0
    if is_doubted or stage + 1 == worlds.tally[STAGES] or worlds.guesses[guess_at(stage) + DRAWN]:
        misses += _misses_at(context, worlds, stage)
    return misses


def _misses_at(context: SearchContext, worlds: Worlds, stage: int) -> int:
    recall_view(context, worlds, stage)
    return _misses(context, worlds, worlds.here)


@apart
def replay(
    context: SearchContext, worlds: Worlds, is_strict: bool, changed: int, most: int
) -> None:
    """Leaves the world in `here`. Stages before the one `changed` are as in the last replay.

    Even a rough one goes no further than a setup that is wrong, or than the `most` misses.
    """
    guesses = worlds.guesses
    context.copy_state(worlds.here, worlds.drawn)
    for card in range(context.table[layout.CARDS]):
        context.work[SHUFFLES + card] = layout.NONE
    context.work[layout.TAPED] = 1
    guesses[REACHED] = 0
    guesses[MISSES] = 0
    for stage in range(worlds.tally[STAGES]):
        if is_strict or stage == 0:
            guesses[MISSES] = _strict_stage(context, worlds, stage)
            if guesses[MISSES]:
                break
        else:
            misses = _rough_stage(context, worlds, stage, stage < changed)
            if misses == layout.NONE:
                guesses[MISSES] += _misses_at(context, worlds, stage - 1)
                break
            guesses[MISSES] += misses
            # Most changes are bad ones, and a look on the way saves playing the rest.
            if stage % _STAGES_A_VIEW == 0 and _misses_at(context, worlds, stage) > most:
                break
        guesses[REACHED] += 1
    context.work[layout.TAPED] = 0
