"""What a move would do, without giving away how chance will fall."""

from playset.engine.arrays import reseed
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.language.kernel.layout import FIRST_FIELD, RANDOM
from playset.stage.animation.actors import Actor
from playset.stage.animation.timeline import Timeline
from playset.stage.board.view import BoardView

_LUCK = slice(RANDOM, FIRST_FIELD)
_TRIALS = 3


def arrival(view: BoardView, match: Match, move: Move) -> Actor | None:
    """The piece that a move puts or moves, where it would come to rest."""
    trial = match.copy()
    events = trial.play(move)
    if trial.state[_LUCK] != match.state[_LUCK]:
        return None
    actors = Timeline(view, events, match.state, trial.state).cast.actors
    return next((actor for actor in actors if actor.site is not None), None)


def vanishing(match: Match, move: Move) -> frozenset[int]:
    """The sites that the move clears in each of a few trials with other luck."""
    found = []
    for seed in range(_TRIALS):
        trial = match.copy()
        trial.state = match.state[:]
        reseed(trial.state, seed)
        found.append({event.code[0] for event in trial.play(move) if event.name == "remove"})
    return frozenset(set.intersection(*found))
