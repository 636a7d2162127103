"""Plays moves again under rules, or on a level, that may have changed since."""

from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Event, Move


def play_again(match: Match, move: Move) -> list[Event]:
    """Finds the move by its names, as its numbers may have shifted. IllegalMove says why not."""
    if match.rules.dynamics and not move.code:
        tick = move.choices[0]
        events = match.run_until(tick if isinstance(tick, int) else 0)
        if not match.over:
            return events + match.play(move)
    for legal in match.moves:
        if (legal.action, legal.choices) == (move.action, move.choices):
            return match.play(legal)
    number = match.move_count + 1
    if match.over:
        raise IllegalMove(f"The game now ends before move {number}, {move}.")
    raise IllegalMove(f"Move {number}, {move}, is no longer legal.")
