"""A level's own `solution`: playing it, and writing one down."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playset.documents.causes import Cause
from playset.documents.problems import Problem, counted
from playset.engine.level import Level
from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Move, named_in
from playset.language.parsing.parser import normal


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


def intended_moves(level: Level) -> list[str]:
    return [normal(one.text) for one in level.document["solution"].items]


def intent_problem(start: Match, fewest: int | None) -> Problem | None:
    """If the level's `solution` does not win, or takes more than the `fewest` moves found."""
    moves = intended_moves(start.level)
    place = start.level.document["solution"].heading
    if failure := moves and walk_through(start, moves).failure:
        message = f"the intended solution fails: {failure}"
        return Problem(Cause.BROKEN_SOLUTION, place, message, "undo the change, or record it again")
    if fewest is not None and fewest < len(moves):
        message = (
            f"it can be won in {counted(fewest, 'move')}, and not only in the intended {len(moves)}"
        )
        suggestion = "close the shorter way, or record that one"
        return Problem(Cause.SHORTER_SOLUTION, place, message, suggestion, "warning")
    return None


def as_written(start: Match, moves: Iterable[Move]) -> list[str]:
    """Each has its action's name only where it could be taken for another move."""
    match = start.copy()
    written = []
    for move in moves:
        is_clear = len(named_in(match.moves, str(move))) == 1
        written.append(str(move) if is_clear else f"{move.action} {move}")
        match.play(move)
    return written
