"""Finds worlds that agree with what a player has seen, by changing one thing at a time.

A change is kept if the world is then no further wrong. So a wrong world is mended, and one that
agrees wanders among the others that do.
"""

from typing import NamedTuple

from playset.language.kernel import layout
from playset.language.kernel.chance import SHUFFLES, TAPE, TAPE_LENGTH, WORD, on_tape
from playset.language.kernel.primitives import apart, copy_cells, load, nth, size
from playset.search.loops.basics import SPENT, State
from playset.search.loops.choosing import worlds as past
from playset.search.loops.choosing.worlds import (
    DRAWN,
    DRAWS_A_STAGE,
    FACT_SIZE,
    MISSES,
    REACHED,
    STAGES,
    Worlds,
    guess_at,
)
from playset.search.loops.search_context import SearchContext, are_equal, read_code, write_code

# The tally: for how many guesses a wrong world has not been at its BEST since it last leapt; the
# draw last CHANGED; and for each of the setup's draws, how often changing it spoilt the first view.
# CREDIT is how many more guesses were made from a world that agreed than from one that did not.
STALE, BEST, CHANGED, CREDIT, SPOILT = range(5)
TALLY_SIZE = SPOILT + DRAWS_A_STAGE

# A stuck world is left for so many guesses, shaken for as many, and left again before it leaps.
_PATIENCE = 300
_PATIENCE_A_DRAW = 30
# While it is shaken, it is let get worse by each further miss once in so many times.
_ODDS_OF_A_MISS = 5
# A thing that is placed takes up to so many draws, as for a column, a row and a direction.
_LONGEST_RUN = 3
_TIMES_TO_BE_CERTAIN = 2
_ODDS_OF_DOUBT = 256
_TRIES_FOR_A_SECRET = 4
_ODDS_OF_A_LEAP = 4
_MOST_DEBT = 2000
_MOST_STAGES_PASSED = 4096
_ANY = layout.MAX_NUMBER


class Mender(NamedTuple):
    """It has the guesses and the tape of the last world that it kept, and that `world` itself."""

    worlds: Worlds
    tally: layout.Ints
    guesses: layout.Ints
    work: layout.Ints
    world: State


def _has_cards(context: SearchContext) -> bool:
    return context.table[layout.CARDS] > 0


def _copy_draws(
    context: SearchContext, mender: Mender, into: layout.Ints, source: layout.Ints
) -> None:
    """Those that the present guesses use, which are few of the tape's."""
    for card in range(context.table[layout.CARDS]):
        into[SHUFFLES + card] = source[SHUFFLES + card]
    for stage in range(mender.worlds.tally[STAGES]):
        start = stage * DRAWS_A_STAGE
        for draw in range(start, start + mender.guesses[guess_at(stage) + DRAWN]):
            into[on_tape(draw)] = source[on_tape(draw)]
    context.meter[SPENT] += mender.worlds.tally[STAGES]


@apart
def _keep(context: SearchContext, mender: Mender) -> None:
    context.copy_state(mender.world, mender.worlds.here)
    copy_cells(mender.guesses, mender.worlds.guesses, 0, len(mender.guesses))
    _copy_draws(context, mender, mender.work, context.work)


@apart
def first_guess(context: SearchContext, mender: Mender) -> None:
    for at in range(TAPE, TAPE + TAPE_LENGTH):
        context.work[at] = context.lucky_word()
    past.replay(context, mender.worlds, _has_cards(context), 0, _ANY)
    mender.tally[BEST] = _ANY
    _keep(context, mender)


@apart
def guess_again(context: SearchContext, mender: Mender) -> None:
    """A leap is kept even if the world then disagrees, to reach those that no small change can."""
    worlds = mender.worlds
    guesses = worlds.guesses
    kept = mender.guesses
    phase = _phase(mender)
    is_leap = (_is_restless(context, mender) or phase > 2) and not _has_cards(context)
    is_shaken = not past.agrees(worlds) and (phase == 1 or _has_cards(context))
    most = _ANY if is_leap else kept[MISSES] + (_slack(context) if is_shaken else 0)
    stage = 0
    if not (_has_cards(context) and context.lucky(8) and _exchange_cards(context, worlds)):
        stage = _change_a_stage(context, mender)
    is_guessed = stage > 0 and guesses[guess_at(stage)] == layout.NONE
    is_whole = kept[REACHED] == worlds.tally[STAGES]
    past.replay(context, worlds, _has_cards(context), stage, most if is_whole else _ANY)
    if is_guessed and guesses[guess_at(stage)] != layout.NONE:
        _note_guess(mender, stage)
    if stage == 0 and kept[REACHED] > 0 and not _has_cards(context):
        spoilt = SPOILT + mender.tally[CHANGED] % DRAWS_A_STAGE
        mender.tally[spoilt] += 1 if guesses[REACHED] == 0 else -_TIMES_TO_BE_CERTAIN
    is_nearer = guesses[MISSES] <= most
    if guesses[REACHED] > kept[REACHED] or (guesses[REACHED] == kept[REACHED] and is_nearer):
        is_afresh = guesses[REACHED] > kept[REACHED] or (is_leap and guesses[MISSES] > kept[MISSES])
        if is_afresh or guesses[MISSES] < mender.tally[BEST]:
            mender.tally[STALE] = 0
            mender.tally[BEST] = guesses[MISSES]
        _keep(context, mender)
    else:
        copy_cells(guesses, kept, 0, len(guesses))
        _copy_draws(context, mender, context.work, mender.work)


def _is_restless(context: SearchContext, mender: Mender) -> bool:
    """Mending what leaps have broken may take half of the guesses."""
    agrees = past.agrees(mender.worlds)
    mender.tally[CREDIT] = max(mender.tally[CREDIT] + (1 if agrees else -1), -_MOST_DEBT)
    return agrees and mender.tally[CREDIT] > 0 and context.lucky(_ODDS_OF_A_LEAP) == 0


def _phase(mender: Mender) -> int:
    """Counts a guess. It is 0 while the world agrees or is getting better."""
    mender.tally[STALE] = 0 if past.agrees(mender.worlds) else mender.tally[STALE] + 1
    draws = mender.guesses[guess_at(0) + DRAWN]
    return mender.tally[STALE] // (_PATIENCE + _PATIENCE_A_DRAW * draws)


def _slack(context: SearchContext) -> int:
    """Now and then a step back leads out of a corner."""
    if _has_cards(context):
        return _ANY * (context.lucky(64) == 0)
    slack = 0
    while context.lucky(_ODDS_OF_A_MISS) == 0:
        slack += 1
    return slack


def _note_guess(mender: Mender, stage: int) -> None:
    """A move that is always guessed alike was seen, and is not worth guessing again."""
    at = guess_at(stage)
    certain = stage * FACT_SIZE + past.CERTAIN
    if are_equal(read_code(mender.worlds.guesses, at), read_code(mender.guesses, at)):
        mender.worlds.facts[certain] += 1
    else:
        mender.worlds.facts[certain] -= _TIMES_TO_BE_CERTAIN


@apart
def is_confirmed(context: SearchContext, mender: Mender) -> bool:
    """Whether the kept world agrees in every view. A view that fails is compared from now on."""
    worlds = mender.worlds
    if _has_cards(context) or not past.agrees(worlds):
        return past.agrees(worlds)
    past.replay(context, worlds, True, 0, _ANY)
    if not past.agrees(worlds):
        worlds.facts[worlds.guesses[REACHED] * FACT_SIZE + past.IS_COMPARED] = 1
        copy_cells(worlds.guesses, mender.guesses, 0, len(mender.guesses))
        past.replay(context, worlds, False, 0, _ANY)
        _keep(context, mender)
        return False
    _keep(context, mender)
    return True


def _exchange_cards(context: SearchContext, worlds: Worlds) -> bool:
    """Two cards change places in the shuffle that they were both in, if there was one."""
    guesses = worlds.guesses
    w = context.work
    past.recall_view(context, worlds, min(guesses[REACHED], worlds.tally[STAGES] - 1))
    unseen = load(worlds.wanted, context.table[layout.UNSEEN])
    is_blamed = guesses[past.RIGHT] != layout.NONE and not past.agrees(worlds)
    one = guesses[past.WRONG]
    other = guesses[past.RIGHT]
    if not unseen and not is_blamed:
        return False
    if unseen and (not is_blamed or context.lucky(3) == 0):
        other = nth(unseen, context.lucky(size(unseen)))
        one = one if is_blamed and context.lucky(2) else nth(unseen, context.lucky(size(unseen)))
    shuffled = w[SHUFFLES + one]
    if shuffled == layout.NONE or shuffled != w[SHUFFLES + other]:
        return False
    _exchange_draws(w, shuffled + one, shuffled + other)
    for stage in range(shuffled // DRAWS_A_STAGE + 1, worlds.tally[STAGES]):
        at = guess_at(stage)
        if not past.is_own(worlds, stage) and guesses[at] != layout.NONE:
            for part in range(layout.MAX_CHOICES):
                card = guesses[at + 1 + part]
                is_card = context.rules.outline.card_choices[guesses[at]] >> part & 1
                if is_card and (card - one) * (card - other) == 0:
                    guesses[at + 1 + part] = one + other - card
    return True


def _exchange_draws(w: layout.Ints, one: int, other: int) -> None:
    word = w[on_tape(one)]
    w[on_tape(one)] = w[on_tape(other)]
    w[on_tape(other)] = word


def _change_a_stage(context: SearchContext, mender: Mender) -> int:
    """Its chance, or another player's move. Returns the stage."""
    worlds = mender.worlds
    last = min(worlds.guesses[REACHED], worlds.tally[STAGES] - 1)
    is_stuck = worlds.guesses[REACHED] < worlds.tally[STAGES]
    for _ in range(_MOST_STAGES_PASSED if last else 1):
        # Where it goes no further, the latest stages are the likeliest to matter.
        stage = last - context.lucky(1 + (min(last, 4) if is_stuck and context.lucky(2) else last))
        context.meter[SPENT] += 1
        is_certain = worlds.facts[stage * FACT_SIZE + past.CERTAIN] >= _TIMES_TO_BE_CERTAIN
        is_open = not past.is_own(worlds, stage)
        is_open = is_open and not (is_certain and context.lucky(_ODDS_OF_DOUBT))
        drawn = worlds.guesses[guess_at(stage) + DRAWN]
        if drawn and not (is_open and context.lucky(2)):
            _change_draws(context, mender, stage * DRAWS_A_STAGE, drawn)
            return stage
        if is_open:
            return _change_move(context, worlds, stage)
    return last


def _change_move(context: SearchContext, worlds: Worlds, stage: int) -> int:
    """It is to be guessed anew. One that was hidden may be nudged instead, or change places with
    an earlier one. Returns the first stage that has changed."""
    at = guess_at(stage)
    action = worlds.guesses[at]
    is_hidden = worlds.facts[stage * FACT_SIZE + past.CERTAIN] < 0 and action != layout.NONE
    has_site = is_hidden and context.rules.outline.batched[action] and not _has_cards(context)
    other = context.lucky(stage)
    if is_hidden and _are_akin(worlds, stage, other) and context.lucky(2):
        code = read_code(worlds.guesses, at)
        write_code(worlds.guesses, at, read_code(worlds.guesses, guess_at(other)))
        write_code(worlds.guesses, guess_at(other), code)
        return other
    if has_site and context.lucky(2):
        at += context.rules.outline.choices[action]
        worlds.guesses[at] = (worlds.guesses[at] + _nudge(context)) % context.table[layout.SITES]
    else:
        worlds.guesses[at] = layout.NONE
    return stage


def _are_akin(worlds: Worlds, one: int, other: int) -> bool:
    """Whether the same player made both moves, by the same action."""
    by = past.MOVED_BY
    is_by_one = worlds.facts[one * FACT_SIZE + by] == worlds.facts[other * FACT_SIZE + by]
    return is_by_one and worlds.guesses[guess_at(one)] == worlds.guesses[guess_at(other)]


def _nudge(context: SearchContext) -> int:
    stride = context.table[layout.WIDTH] if context.lucky(2) else 1
    return stride * (1 + context.lucky(2)) * (2 * context.lucky(2) - 1)


def _change_draws(context: SearchContext, mender: Mender, start: int, count: int) -> None:
    """A few are drawn anew, or change places with others, or one is nudged to a neighbour."""
    w = context.work
    length = 1 + context.lucky(min(count, _LONGEST_RUN))
    one = start + context.lucky(count - length + 1)
    # A draw that the player saw, such as where their own pieces went, is best left alone.
    for _ in range(_TRIES_FOR_A_SECRET if mender.guesses[REACHED] else 0):
        if one < DRAWS_A_STAGE and mender.tally[SPOILT + one] > _TIMES_TO_BE_CERTAIN:
            one = start + context.lucky(count - length + 1)
    mender.tally[CHANGED] = one
    way = context.lucky(4)
    if way == 0:
        other = start + context.lucky(count - length + 1)
        for step in range(length):
            _exchange_draws(w, one + step, other + step)
    elif way == 1:
        w[on_tape(one)] = w[on_tape(one)] + _nudge(context) & WORD
    else:
        for step in range(length):
            w[on_tape(one + step)] = context.lucky_word()
