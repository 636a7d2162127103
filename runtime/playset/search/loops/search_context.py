"""What every loop works with: the rules, a level, room for moves, luck, and a count of work."""

from typing import NamedTuple

from playset.language.codegen.rulebook import Code, Rulebook
from playset.language.kernel import layout
from playset.language.kernel.batches import BATCHES, CODE_SIZE, TOTAL, Moves, origin_of
from playset.language.kernel.piles import same_place
from playset.language.kernel.primitives import apart, copy_cells, has_at, load, nth, set_words, size
from playset.search.loops.basics import ALLOWED, LUCK, SPENT, TOLL, State, Table, Work

# Masking to 63 bits gives one result whether or not a product has wrapped at 64.
BITS = 2**63 - 1


class SearchContext(NamedTuple):
    """A state's cells have the indices from `low`, which is negative, up to `high`."""

    rules: Rulebook
    table: Table
    work: Work
    moves: Moves
    meter: layout.Ints
    low: int
    high: int

    def is_due(self) -> bool:
        return self.meter[SPENT] >= self.meter[ALLOWED]

    def lucky_word(self) -> int:
        """The top of Knuth's congruential generator. The match's own dice are elsewhere."""
        luck = self.meter[LUCK] * 6364136223846793005 + 1442695040888963407 & BITS
        self.meter[LUCK] = luck
        return luck >> 31

    def lucky(self, count: int) -> int:
        return self.lucky_word() * count >> 32

    def shake_dice(self, s: State) -> None:
        for slot in range(layout.RANDOM, layout.FIRST_FIELD):
            s[slot] = self.lucky_word() | (slot == layout.RANDOM)

    def first_cell(self) -> int:
        """`self.low`, as a constant where the code is for one ruleset."""
        return -self.table[layout.STATE_SETS] * set_words()

    def copy_state(self, into: State, source: State) -> None:
        copy_cells(into, source, self.first_cell(), self.table[layout.STATE_NUMBERS])

    def begin_rule(self) -> None:
        self.work[layout.STEPS] = layout.MAX_STEPS

    def end_rule(self) -> None:
        self.meter[SPENT] += layout.MAX_STEPS + TOLL - self.work[layout.STEPS]

    def _begin_gathering(self) -> None:
        self.begin_rule()
        self.moves.tally[BATCHES] = 0
        self.moves.tally[TOTAL] = 0

    def gather_here(self, s: State) -> int:
        self._begin_gathering()
        self.rules.gather(s, self.table, self.work, self.moves)
        self.end_rule()
        return self.moves.tally[TOTAL]

    def propose(self, s: State) -> int:
        """As `gather_here`, but each needs `finished` to make it a move."""
        self._begin_gathering()
        self.rules.propose(s, self.table, self.work, self.moves)
        self.end_rule()
        return self.moves.tally[TOTAL]

    def finished(self, s: State, number: int) -> Code:
        """The proposal with that number as a legal move, or else with NONE for its action."""
        batch, _ = self._batch_with(number)
        sites = load(self.moves.sites, batch)
        site = nth(sites, self.lucky(size(sites)))
        action, p, q, r, t = self._code_in(batch, site, self.rules.proposed, self.rules.batched)
        self.begin_rule()
        code = self.rules.finish(s, self.table, self.work, action, p, q, r, t, self.lucky_word())
        self.end_rule()
        return code

    def play_here(self, s: State, code: Code) -> None:
        action, p, q, r, t = code
        self.begin_rule()
        self.rules.play(s, self.table, self.work, action, p, q, r, t)
        self.end_rule()

    @apart
    def gather(self, s: State) -> int:
        """Fills `self.moves`, and returns how many there are."""
        return self.gather_here(s)

    @apart
    def play(self, s: State, code: Code) -> None:
        self.play_here(s, code)

    @apart
    def rank(self, s: State, habit: int) -> int:
        """Fills `self.moves` with those that the opponent would consider, and returns how many."""
        self.begin_rule()
        self.moves.tally[BATCHES] = 0
        self.rules.rank(s, self.table, self.work, self.moves, habit)
        self.end_rule()
        return self.moves.tally[BATCHES]

    @apart
    def is_hopeless(self, s: State) -> bool:
        self.begin_rule()
        claim = self.rules.hopeless(s, self.table, self.work)
        self.end_rule()
        return claim

    @apart
    def estimate(self, s: State) -> int:
        self.begin_rule()
        claim = self.rules.estimate(s, self.table, self.work)
        self.end_rule()
        return claim

    @apart
    def conceal(self, s: State, seat: int) -> None:
        """Leaves only what that player sees."""
        self.begin_rule()
        self.rules.conceal(s, self.table, self.work, 1 << seat)
        self.end_rule()

    def carried_over(self, code: Code, s: State, other: State) -> Code:
        """The move that picks the cards in the same places of another state."""
        action, p, q, r, t = code
        cards = self.rules.outline.card_choices[action] if action >= 0 else 0
        return (
            action,
            same_place(s, self.table, other, p) if cards & 1 else p,
            same_place(s, self.table, other, q) if cards & 2 else q,
            same_place(s, self.table, other, r) if cards & 4 else r,
            same_place(s, self.table, other, t) if cards & 8 else t,
        )

    @apart
    def is_legal(self, s: State, code: Code) -> bool:
        """It pays for finding the moves, and not for how many they are."""
        total = self.gather_here(s)
        self.meter[SPENT] -= total
        action, p, q, r, t = code
        count = self.rules.outline.choices[action]
        last = p if count == 1 else q if count == 2 else r if count == 3 else t
        site = last if self.rules.outline.batched[action] else 0
        for batch in range(self.moves.tally[BATCHES]):
            if has_at(self.moves.sites, batch, site) and are_equal(self.move_in(batch, site), code):
                return True
        return False

    def move_in(self, batch: int, site: int) -> Code:
        """The move of a batch that has that site."""
        return self._code_in(batch, site, self.rules.outline.choices, self.rules.outline.batched)

    def _code_in(
        self, batch: int, site: int, choices: tuple[int, ...], batched: tuple[bool, ...]
    ) -> Code:
        at = batch * CODE_SIZE
        action = self.moves.codes[at] if len(choices) > 1 else 0
        count = choices[action]
        last = site if batched[action] else self.moves.codes[at + count]
        return (
            action,
            origin_of(self.moves.codes[at + 1], site)
            if count > 1
            else self._choice(at, 1, count, last),
            self._choice(at, 2, count, last),
            self._choice(at, 3, count, last),
            self._choice(at, 4, count, last),
        )

    def _choice(self, at: int, part: int, count: int, last: int) -> int:
        return self.moves.codes[at + part] if part < count else last if part == count else 0

    def nth_move(self, number: int) -> Code:
        batch, before = self._batch_with(number)
        return self.move_in(batch, nth(load(self.moves.sites, batch), number - before))

    def _batch_with(self, number: int) -> tuple[int, int]:
        """The batch that has the move of that number, and how many moves come before it."""
        batch = 0
        before = 0
        # Looking at every batch is quicker than a branch that cannot be foreseen.
        for other in range(self.moves.tally[BATCHES] - 1):
            end = self.moves.ends[other]
            batch += end <= number
            before = end if end <= number else before
        return batch, before


def mixed(number: int) -> int:
    """SplitMix's scrambler, so that neighbouring numbers give unrelated luck."""
    number = (number ^ number >> 30) * 0x3F58476D1CE4E5B9 & BITS
    number = (number ^ number >> 27) * 0x14D049BB133111EB & BITS
    return number ^ number >> 31


def are_equal(one: Code, other: Code) -> bool:
    is_alike = one[1] == other[1] and one[2] == other[2] and one[3] == other[3]
    return one[0] == other[0] and is_alike and one[4] == other[4]


def read_code(codes: layout.Ints, at: int) -> Code:
    return codes[at], codes[at + 1], codes[at + 2], codes[at + 3], codes[at + 4]


def write_code(codes: layout.Ints, at: int, code: Code) -> None:
    codes[at], codes[at + 1], codes[at + 2], codes[at + 3], codes[at + 4] = code
