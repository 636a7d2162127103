"""How a game's results change with one of its parameters."""

import math
import statistics
from dataclasses import dataclass, field

from playset.engine.level import Level
from playset.engine.starting import new_match
from playset.language.ir import Type
from playset.language.kernel.layout import MAX_NUMBER, PLAYERS
from playset.language.names.literals import Parameter
from playset.language.rules import Rules
from playset.playtest.fairness import Estimate, rate
from playset.playtest.sketches import with_parameter
from playset.playtest.verdicts import solving
from playset.search.simulation import Results, Trial, playing_series
from playset.search.solver import is_puzzle
from playset.search.thinking import Search

SCORE = "Mean score"
WINS = "Win rate"
MOVES = "Mean moves"
FEWEST = "Fewest moves"

_POINTS = 7
_ROUNDS = 40
_GAMES_A_ROUND = 25
# Student's t for 95%, by degrees of freedom from 1. From there on it is close to 2.
_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18, 2.16, 2.14, 2.13)


def measures(rules: Rules) -> list[str]:
    if is_puzzle(rules):
        return [FEWEST]
    return [SCORE, WINS, MOVES] if rules.score else [WINS, MOVES]


def span_of(parameter: Parameter, level: Level) -> tuple[float, float]:
    """Its range, or if it has none, as far again on each side as it is now from 0."""
    now = level.parameters[parameter.name]
    reach = abs(now) or 5
    low = parameter.low if parameter.low > -MAX_NUMBER else now - reach
    return low, parameter.high if parameter.high < MAX_NUMBER else now + reach


def values_of(parameter: Parameter, low: float, high: float) -> dict[float, str]:
    """Those to try, with their names."""
    if parameter.options:
        return {value: word for word, value in parameter.options}
    if parameter.type is Type.FLAG:
        return {0: "false", 1: "true"}
    spaced = [low + (high - low) * n / (_POINTS - 1) for n in range(_POINTS)]
    values = (one if parameter.type is Type.REAL else round(one) for one in spaced)
    return {value: f"{value:.4g}" for value in values}


@dataclass
class Point:
    """`rounds` have as many games each, so their means give the interval of the whole."""

    value: float
    level: Level
    rounds: list[Results] = field(default_factory=list)
    fewest: int | None = None

    @property
    def games(self) -> int:
        return sum(one.outcomes.total() for one in self.rounds)

    def measured(self, measure: str) -> list[Estimate]:
        """One for each seat if it is the win rate. Empty while there is nothing to say."""
        if measure == FEWEST or not self.rounds:
            return [] if self.fewest is None else [Estimate(*[self.fewest] * 3)]
        if measure == WINS:
            seats = range(self.level.table[PLAYERS])
            return [rate(sum(one.seat_wins[n] for one in self.rounds), self.games) for n in seats]
        totals = (one.score if measure == SCORE else one.actions.total() for one in self.rounds)
        return [_mean([total * len(self.rounds) / self.games for total in totals])]


class Sweep:
    """`points` lacks the values with which the level cannot be played. Each has the same seeds."""

    def __init__(
        self, rules: Rules, level: Level, name: str, values: list[float], agent: str
    ) -> None:
        self._rules = rules
        self._agent = agent
        levels = {value: with_parameter(rules, level, name, value) for value in values}
        self.points = [Point(value, found) for value, found in levels.items() if found]

    def search(self) -> Search["Sweep"]:
        rules = self._rules
        size = 1 if rules.dynamics else _GAMES_A_ROUND
        for point in self.points if is_puzzle(rules) else ():
            point.fewest = (yield from solving(new_match(rules, point.level))).length
        for start in () if is_puzzle(rules) else range(0, _ROUNDS * size, size):
            for point in self.points:
                trial = Trial((self._agent,) * point.level.table[PLAYERS])
                numbers = range(start, start + size)
                point.rounds.append((yield from playing_series(rules, point.level, trial, numbers)))
                yield
        return self


def _mean(samples: list[float]) -> Estimate:
    mean = statistics.fmean(samples)
    freedom = len(samples) - 1
    factor = _T[freedom - 1] if freedom <= len(_T) else 2.05
    reach = factor * statistics.stdev(samples) / math.sqrt(len(samples)) if freedom else 0
    return Estimate(mean, mean - reach, mean + reach)
