"""Small games from data.

>>> import playset
>>> match = playset.load("chessformer").start(level="first-steps")
>>> for move in playset.solve(match).moves:
...     events = match.play(move)
>>> match.winner
'Blue'

The names in `__all__` are the public API. Everything in the subpackages may change.
"""

from playset.documents.problems import ContentError, Problem
from playset.engine.game import Game
from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Event, Move
from playset.engine.targets import load
from playset.language.linking import RuleError
from playset.search.opponents import choose
from playset.search.solver import Solution, solve
from playset.search.tournament import Summary, simulate

__all__ = [
    "ContentError",
    "Event",
    "Game",
    "IllegalMove",
    "Match",
    "Move",
    "Problem",
    "RuleError",
    "Solution",
    "Summary",
    "choose",
    "load",
    "simulate",
    "solve",
]
