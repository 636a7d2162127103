"""What a move would do, without giving away how chance will fall."""

from playset.engine.arrays import reseed
from playset.engine.events import TypedEvent, typed_events
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.engine.position import Position
from playset.language.kernel.layout import FIRST_FIELD, RANDOM
from playset.language.linking import RuleError

_LUCK = slice(RANDOM, FIRST_FIELD)
_TRIALS = 3


def foresee(match: Match, move: Move) -> tuple[list[TypedEvent], Position] | None:
    """Its events and where they lead, unless chance or a secret has a say, or a rule fails."""
    if match.rules.has_secrets:
        return None
    trial = match.copy()
    try:
        events = trial.play(move)
    except RuleError:
        # It is told of if the move is played.
        return None
    if trial.state[_LUCK] != match.state[_LUCK]:
        return None
    return typed_events(match.rules, events), trial.position


def surely_cleared(match: Match, move: Move) -> frozenset[int]:
    """The sites that the move clears in each of a few trials with other luck."""
    if match.rules.has_secrets:
        return frozenset()
    found = []
    for seed in range(_TRIALS):
        trial = match.copy()
        trial.state = match.state[:]
        reseed(trial.state, seed)
        found.append({event.code[0] for event in trial.play(move) if event.name == "remove"})
    return frozenset(set.intersection(*found))
