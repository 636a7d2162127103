"""What every loop works with: the rules, a level, room for moves, luck, and a count of work."""

from typing import NamedTuple

from playset.language.kernel.batches import BATCHES, CODE_SIZE, TOTAL, Moves, origin_of
from playset.language.kernel.layout import (
    FIRST_FIELD,
    MAX_STEPS,
    RANDOM,
    STATE_NUMBERS,
    STATE_SETS,
    STEPS,
    Ints,
)
from playset.language.kernel.primitives import apart, copy_cells, load, nth, set_words, size
from playset.language.rulebook import Code, Rulebook
from playset.search.loops.marks import State, Table, Work

# What an entry returns. After FULL, its driver enlarges the arrays and calls it again.
DONE, PAUSED, FULL = range(3)

# The meter. Work is counted in the rules' loop steps, so a seed plays alike on every machine.
LUCK, SPENT, ALLOWED = range(3)
METER_SIZE = 3
# What a move, or gathering moves, counts for beyond its loops.
TOLL = 12

# Masking to 63 bits gives one result whether or not a product has wrapped at 64.
BITS = 2**63 - 1


class Rig(NamedTuple):
    """A state's cells have the indices from `low`, which is negative, up to `high`."""

    rules: Rulebook
    table: Table
    work: Work
    moves: Moves
    meter: Ints
    low: int
    high: int


def is_due(rig: Rig) -> bool:
    return rig.meter[SPENT] >= rig.meter[ALLOWED]


def mixed(number: int) -> int:
    """SplitMix's scrambler, so that neighbouring numbers give unrelated luck."""
    number = (number ^ number >> 30) * 0x3F58476D1CE4E5B9 & BITS
    number = (number ^ number >> 27) * 0x14D049BB133111EB & BITS
    return number ^ number >> 31


def lucky_word(rig: Rig) -> int:
    """The top of Knuth's congruential generator. The match's own dice are elsewhere."""
    luck = rig.meter[LUCK] * 6364136223846793005 + 1442695040888963407 & BITS
    rig.meter[LUCK] = luck
    return luck >> 31


def lucky(rig: Rig, count: int) -> int:
    return lucky_word(rig) * count >> 32


def shake_dice(rig: Rig, s: State) -> None:
    for slot in range(RANDOM, FIRST_FIELD):
        s[slot] = lucky_word(rig) | (slot == RANDOM)


def first_cell(rig: Rig) -> int:
    """`rig.low`, as a constant where the code is for one ruleset."""
    return -rig.table[STATE_SETS] * set_words()


def copy_state(rig: Rig, into: State, source: State) -> None:
    copy_cells(into, source, first_cell(rig), rig.table[STATE_NUMBERS])


def begin_rule(rig: Rig) -> None:
    rig.work[STEPS] = MAX_STEPS


def end_rule(rig: Rig) -> None:
    rig.meter[SPENT] += MAX_STEPS + TOLL - rig.work[STEPS]


def _begin_gathering(rig: Rig) -> None:
    begin_rule(rig)
    rig.moves.tally[BATCHES] = 0
    rig.moves.tally[TOTAL] = 0


def gather_here(rig: Rig, s: State) -> int:
    _begin_gathering(rig)
    rig.rules.gather(s, rig.table, rig.work, rig.moves)
    end_rule(rig)
    return rig.moves.tally[TOTAL]


def propose(rig: Rig, s: State) -> int:
    """As `gather_here`, but each needs `finished` to make it a move."""
    _begin_gathering(rig)
    rig.rules.propose(s, rig.table, rig.work, rig.moves)
    end_rule(rig)
    return rig.moves.tally[TOTAL]


def finished(rig: Rig, s: State, number: int) -> Code:
    """The proposal with that number as a legal move, or else with NONE for its action."""
    batch, _ = _batch_with(rig, number)
    sites = load(rig.moves.sites, batch)
    site = nth(sites, lucky(rig, size(sites)))
    action, p, q, r, t = _code_in(rig, batch, site, rig.rules.proposed, rig.rules.batched)
    begin_rule(rig)
    code = rig.rules.finish(s, rig.table, rig.work, action, p, q, r, t, lucky_word(rig))
    end_rule(rig)
    return code


def play_here(rig: Rig, s: State, code: Code) -> None:
    action, p, q, r, t = code
    begin_rule(rig)
    rig.rules.play(s, rig.table, rig.work, action, p, q, r, t)
    end_rule(rig)


@apart
def gather(rig: Rig, s: State) -> int:
    """Fills `rig.moves`, and returns how many there are."""
    return gather_here(rig, s)


@apart
def play(rig: Rig, s: State, code: Code) -> None:
    play_here(rig, s, code)


@apart
def rank(rig: Rig, s: State, habit: int) -> int:
    """Fills `rig.moves` with those that the opponent would consider, and returns how many."""
    begin_rule(rig)
    rig.moves.tally[BATCHES] = 0
    rig.rules.rank(s, rig.table, rig.work, rig.moves, habit)
    end_rule(rig)
    return rig.moves.tally[BATCHES]


@apart
def is_hopeless(rig: Rig, s: State) -> bool:
    begin_rule(rig)
    claim = rig.rules.hopeless(s, rig.table, rig.work)
    end_rule(rig)
    return claim


@apart
def estimate(rig: Rig, s: State) -> int:
    begin_rule(rig)
    claim = rig.rules.estimate(s, rig.table, rig.work)
    end_rule(rig)
    return claim


def move_in(rig: Rig, batch: int, site: int) -> Code:
    """The move of a batch that has that site."""
    return _code_in(rig, batch, site, rig.rules.outline.choices, rig.rules.outline.batched)


def _code_in(
    rig: Rig, batch: int, site: int, choices: tuple[int, ...], batched: tuple[bool, ...]
) -> Code:
    at = batch * CODE_SIZE
    action = rig.moves.codes[at] if len(choices) > 1 else 0
    count = choices[action]
    last = site if batched[action] else rig.moves.codes[at + count]
    return (
        action,
        origin_of(rig.moves.codes[at + 1], site) if count > 1 else _choice(rig, at, 1, count, last),
        _choice(rig, at, 2, count, last),
        _choice(rig, at, 3, count, last),
        _choice(rig, at, 4, count, last),
    )


def _choice(rig: Rig, at: int, part: int, count: int, last: int) -> int:
    return rig.moves.codes[at + part] if part < count else last if part == count else 0


def nth_move(rig: Rig, number: int) -> Code:
    batch, before = _batch_with(rig, number)
    return move_in(rig, batch, nth(load(rig.moves.sites, batch), number - before))


def _batch_with(rig: Rig, number: int) -> tuple[int, int]:
    """The batch that has the move of that number, and how many moves come before it."""
    batch = 0
    before = 0
    # Looking at every batch is quicker than a branch that cannot be foreseen.
    for other in range(rig.moves.tally[BATCHES] - 1):
        end = rig.moves.ends[other]
        batch += end <= number
        before = end if end <= number else before
    return batch, before


def read_code(codes: Ints, at: int) -> Code:
    return codes[at], codes[at + 1], codes[at + 2], codes[at + 3], codes[at + 4]


def write_code(codes: Ints, at: int, code: Code) -> None:
    codes[at], codes[at + 1], codes[at + 2], codes[at + 3], codes[at + 4] = code
