"""A match played again from its start, a move at a time, for the positions on the way."""

from playset.engine.match import Match
from playset.engine.position import Position
from playset.engine.starting import new_match


class Retelling:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._copy = new_match(match.rules, match.level, match.seed)

    @property
    def position(self) -> Position:
        return self._copy.position

    @property
    def is_behind(self) -> bool:
        return self._copy.move_count < self._match.move_count

    def go_on(self) -> bool:
        """Returns whether the move ended a turn."""
        mover = self._copy.mover
        self._copy.play(self._match.history[self._copy.move_count])
        return self._copy.mover != mover or self._copy.over
