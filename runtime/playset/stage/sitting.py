"""A run of matches at one table: who plays each seat, and the tally."""

import random
from collections import Counter

from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.search.opponents import STRENGTHS, choosing
from playset.search.thinking import Thinking

ADAPTIVE = "adaptive"
OPPONENTS = (*STRENGTHS, ADAPTIVE)


class Sitting:
    """With an `opponent`, a person has the first seat and the computer has the rest."""

    def __init__(
        self, game: Game, level: Level, seed: int = 0, opponent: str | None = None
    ) -> None:
        self.game, self.level, self.opponent = game, level, opponent
        self.match = Match(game.rules, level, seed)
        self.tally: Counter[str | None] = Counter()
        self._luck = random.Random(seed)
        self._rung = 1

    @property
    def is_solo(self) -> bool:
        return len(self.game.players) == 1

    @property
    def strength(self) -> str | None:
        return list(STRENGTHS)[self._rung] if self.opponent == ADAPTIVE else self.opponent

    @property
    def computer_to_move(self) -> bool:
        return self.is_computer(self.match.mover) and bool(self.match.moves)

    @property
    def can_undo(self) -> bool:
        """A result in the tally stands; a puzzle can be stepped back from its end."""
        return self.match.can_undo and (self.is_solo or not self.match.over)

    @property
    def stars(self) -> int:
        return stars(len(self.match.history), self.level.par)

    def is_computer(self, player: str) -> bool:
        return self.opponent is not None and player != self.game.players[0]

    def think(self) -> Thinking[Move]:
        return Thinking(choosing(self.match, str(self.strength), self._luck))

    def record_result(self) -> None:
        """An adaptive opponent grows stronger after a loss, and weaker after a win."""
        winner = self.match.winner
        self.tally[winner] += 1
        if winner:
            step = -1 if self.is_computer(winner) else 1
            self._rung = min(max(self._rung + step, 0), len(STRENGTHS) - 1)

    def restart(self) -> None:
        self.match = Match(self.game.rules, self.level, self.match.seed + 1)

    def undo(self) -> None:
        """Back to the person's last turn."""
        self.match.undo()
        while self.is_computer(self.match.mover) and self.match.can_undo:
            self.match.undo()


def stars(moves: int, par: int | None) -> int:
    """Three at par, two within half as many moves again (at least two more), otherwise one."""
    if par is None or moves <= par:
        return 3
    return 2 if moves <= par + max(2, par // 2) else 1
