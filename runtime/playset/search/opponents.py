"""Who can sit in a seat: the ruleset's own opponents, and those that need nothing but the rules."""

import random

from playset.engine.match import Code, Match
from playset.engine.moves import Move
from playset.language.kernel.layout import FIRST_FIELD, RANDOM
from playset.language.linking import work_area
from playset.language.rules import Rules
from playset.search.lookahead import look_ahead
from playset.search.thinking import Search

# How many moves each looks ahead. Two is enough to take a win and to block one.
_DEPTHS = {"random": 0, "easy": 0, "normal": 2, "hard": 16}


def agents(rules: Rules) -> list[str]:
    """Every name that `choosing` takes. The ruleset's own hide built-in ones of the same name."""
    if rules.dynamics:
        return ["random", *rules.dynamics.players]
    return list(dict.fromkeys([*rules.opponents, *_DEPTHS]))


def strengths(rules: Rules) -> list[str]:
    """The opponents to offer a player, the weakest first."""
    if rules.dynamics:
        return list(rules.dynamics.players) or ["random"]
    return list(rules.opponents) or list(_DEPTHS)[1:]


def choosing(match: Match, agent: str, luck: random.Random) -> Search[Move | None]:
    """Gives None if there is no legal move."""
    if match.over:
        return None
    state = match.state[:]
    # The match's own generator would tell the agent how the dice will fall.
    state[RANDOM:FIRST_FIELD] = (luck.getrandbits(32) | 1 for _ in range(FIRST_FIELD - RANDOM))
    if heuristic := match.rules.opponents.get(agent):
        best: list[Code] = []
        heuristic(state, match.level.table, work_area(), best)
    else:
        best = yield from look_ahead(match, state, _DEPTHS[agent])
    return match.move_of(luck.choice(best)) if best else None
