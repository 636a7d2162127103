"""Starts the kind of match that the rules call for."""

from playset.engine.level import Level
from playset.engine.match import Match
from playset.language.rules import Rules


def new_match(rules: Rules, level: Level, seed: int = 0) -> Match:
    if rules.dynamics:
        # Games of turns need not wait for pymunk to load.
        from playset.engine.real_time.match import LiveMatch

        return LiveMatch(rules, level, seed)
    return Match(rules, level, seed)
