"""A level's own `solution`: playing it, and writing one down."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Move, named_in


class Walkthrough(NamedTuple):
    """`match` stands where the moves ended, or stopped. `failure` is empty if they win."""

    match: Match
    failure: str


def walk_through(start: Match, moves: Sequence[str]) -> Walkthrough:
    """Raises RuleError."""
    match = start.copy()
    for number, move in enumerate(moves, 1):
        if match.over:
            return Walkthrough(match, f"the game is over before move {number}, {move}")
        try:
            match.play(move)
        except IllegalMove:
            return Walkthrough(match, f"move {number}, {move}, cannot be played")
    return Walkthrough(match, "" if match.winner else "it does not end in a win")


def as_written(start: Match, moves: Iterable[Move]) -> list[str]:
    """Each has its action's name only where it could be taken for another move."""
    match = start.copy()
    written = []
    for move in moves:
        is_clear = len(named_in(match.moves, str(move))) == 1
        written.append(str(move) if is_clear else f"{move.action} {move}")
        match.play(move)
    return written
