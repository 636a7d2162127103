"""What the solver can tell a puzzle's player: a hint, and whether the level can still be won."""

from dataclasses import replace

from playset.engine.match import Match
from playset.engine.moves import Move
from playset.engine.position import Position
from playset.search.solver import Solution, Solver, can_solve
from playset.search.thinking import Search, Thinking, background
from playset.translation.words import tr

_MAX_MEGABYTES = 150
# Past so many, a hint leads to some win, if not to the quickest.
_STATES_FOR_THE_BEST = 800_000


class Hints:
    """About one position. It is worked out a little at a time, between frames."""

    def __init__(self, position: Position, known: Solution | None = None) -> None:
        self.solution = known
        self.asked = False
        self._thinking: Thinking[Solution] | None = None
        if known is None and can_solve(position.rules) and not position.is_over:
            match = Match(position.rules, position.level, at=position)
            self._thinking = background().think(_solving, match)

    @property
    def busy(self) -> bool:
        return self._thinking is not None

    @property
    def best(self) -> Move | None:
        return self.solution.moves[0] if self.solution and self.solution.moves else None

    @property
    def notice(self) -> str:
        if self.solution and self.solution.status == "unsolvable":
            return tr("There is no way to win from here.")
        if self.asked and not self.best:
            return (
                tr("Looking for a hint…")
                if self.busy
                else tr("This position is too deep for a hint.")
            )
        return ""

    def after(self, move: Move | None) -> Solution | None:
        """The rest of a solution is a solution, and a shortest one if that was."""
        if self.solution and move and move == self.best:
            return replace(self.solution, moves=self.solution.moves[1:])
        return None

    def advance(self, seconds: float) -> bool:
        """Returns whether the answer has just arrived."""
        if self._thinking is None:
            return False
        self.solution = self._thinking.advance(seconds)
        if self.solution:
            self._thinking = None
        return self.solution is not None


def _solving(match: Match) -> Search[Solution]:
    solution = yield from Solver(match, _MAX_MEGABYTES, _STATES_FOR_THE_BEST).search()
    if solution.status == "limit":
        return (yield from Solver(match, _MAX_MEGABYTES).search(shortest=False))
    return solution
