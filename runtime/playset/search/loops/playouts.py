"""Playing without thought: at random, or by one of the ruleset's opponents."""

from playset.language.kernel.batches import CODE_SIZE
from playset.language.kernel.layout import ENDING, MOVER, NONE, Ints
from playset.search.loops.marks import State, apart
from playset.search.loops.rig import (
    Code,
    Rig,
    gather,
    gather_here,
    is_allowed,
    lucky,
    nth_move,
    play_here,
    propose,
    rank,
    read_code,
)

# After so many refusals, few moves are legal, and listing them is sooner.
_TRIES = 8


def _tried_move(rig: Rig, s: State) -> Code:
    """Looks ahead from one move at a time. Every legal move is as likely as any other."""
    total = propose(rig, s)
    for _ in range(min(total, _TRIES)):
        code = nth_move(rig, lucky(rig, total))
        if is_allowed(rig, s, code):
            return code
    total = gather(rig, s)
    return nth_move(rig, lucky(rig, total)) if total else (NONE, 0, 0, 0, 0)


def _random_move(rig: Rig, s: State, counts: Ints) -> bool:
    if rig.rules.outline.has_costly_tests:
        code = _tried_move(rig, s)
        if code[0] == NONE:
            return False
    else:
        total = gather_here(rig, s)
        if total == 0:
            return False
        code = nth_move(rig, lucky(rig, total))
    counts[code[0]] += 1
    play_here(rig, s, code)
    return True


def _random_turn(rig: Rig, s: State, counts: Ints) -> bool:
    if rig.rules.outline.players != 2:
        return _random_move(rig, s, counts)
    # Compiled apart for each seat, all that depends on the mover becomes a constant.
    if s[MOVER] == 0:
        s[MOVER] = 0
        return _random_move(rig, s, counts)
    s[MOVER] = 1
    return _random_move(rig, s, counts)


@apart
def play_at_random(rig: Rig, s: State, most: int, counts: Ints) -> int:
    """Plays up to so many moves, counts them by action, and returns how many there were."""
    for played in range(most):
        if not _random_turn(rig, s, counts):
            return played
    return most


@apart
def habitual_move(rig: Rig, s: State, habit: int) -> Code:
    """The opponent's best-scored move, each of equals being as likely. With NONE, any move."""
    if s[ENDING] != NONE:
        return (NONE, 0, 0, 0, 0)
    count = gather(rig, s) if habit == NONE else rank(rig, s, habit)
    if count == 0:
        return (NONE, 0, 0, 0, 0)
    if habit == NONE:
        return nth_move(rig, lucky(rig, count))
    return read_code(rig.moves.codes, best_ranked(rig, count) * CODE_SIZE)


def best_ranked(rig: Rig, count: int) -> int:
    scores = rig.moves.scores
    top = scores[0]
    equals = 0
    for move in range(count):
        top = max(top, scores[move])
    for move in range(count):
        equals += scores[move] == top
    skipped = lucky(rig, equals)
    chosen = 0
    for move in range(count):
        skipped -= scores[move] == top
        chosen += skipped >= 0
    return chosen
