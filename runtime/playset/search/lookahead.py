"""Looks ahead through the rules, knowing nothing else about a game."""

from dataclasses import dataclass, field

from playset.engine.match import Code, Match
from playset.language.kernel.layout import ENDING, MOVER, NONE, WINNER, Ints
from playset.search.thinking import Search

# Counted in moves tried, not in seconds, so that a seed plays alike on every machine.
_MAX_TRIED = 40_000

_WIN = 100


def look_ahead(match: Match, state: Ints, deepest: int) -> Search[list[Code]]:
    """The best moves, deepening until that many moves ahead or the budget."""
    lookahead = _Lookahead(match, state[MOVER])
    best = codes = match.codes_from(state)
    for depth in range(deepest if len(codes) > 1 else 0):
        values = []
        for code in codes:
            values.append((yield from lookahead.value(match.after(state, code), depth)))
        if lookahead.tried > _MAX_TRIED:
            break
        top = max(values)
        best = [code for code, value in zip(codes, values, strict=True) if value == top]
        if top != 0 or not lookahead.cut_short:
            break
        lookahead.cut_short = False
    return best


@dataclass
class _Lookahead:
    """Minimax in which all the others play against one seat."""

    match: Match
    seat: int
    tried: int = 0
    cut_short: bool = False
    following: dict[tuple[int, ...], list[Ints]] = field(default_factory=dict)
    known: dict[tuple[int, tuple[int, ...]], tuple[int, bool]] = field(default_factory=dict)

    def value(self, state: Ints, depth: int) -> Search[int]:
        if state[ENDING] != NONE:
            if state[WINNER] == NONE:
                return -_WIN if self.match.rules.is_loss(state) else 0
            return _WIN if state[WINNER] == self.seat else -_WIN
        if depth == 0 or self.tried > _MAX_TRIED:
            self.cut_short = True
            return 0
        key = tuple(state)
        if (depth, key) not in self.known:
            was_cut, self.cut_short = self.cut_short, False
            values = []
            for after in (yield from self._following(key)):
                values.append((yield from self.value(after, depth - 1)))
            best = (max if state[MOVER] == self.seat else min)(values, default=0)
            # A win is worth more the sooner it comes, and a loss less.
            self.known[depth, key] = (best - (best > 0) + (best < 0), self.cut_short)
            self.cut_short = was_cut
        best, cut = self.known[depth, key]
        self.cut_short |= cut
        return best

    def _following(self, key: tuple[int, ...]) -> Search[list[Ints]]:
        yield
        if key not in self.following:
            state, found = list(key), []
            for code in self.match.codes_from(state):
                if self.tried > _MAX_TRIED:
                    break
                self.tried += 1
                found.append(self.match.after(state, code))
                yield
            self.following[key] = found
        return self.following[key]
