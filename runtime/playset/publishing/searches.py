"""Compiles what a page's opponents and hints will run."""

import os
from concurrent.futures import ThreadPoolExecutor

from playset.engine.game import Game
from playset.engine.level import Level
from playset.hosts.web.compiler import recipe_key
from playset.language.rules import Rules
from playset.native.building import for_browsers
from playset.native.recipe import Recipe
from playset.publishing import Files
from playset.search.loops import census
from playset.search.opponents import loops_of
from playset.search.solver import can_solve
from playset.search.speed import can_compile, recipes_for
from playset.system import SystemLack


def compiled_searches(levels: dict[Game, list[Level]]) -> Files:
    """By the key that the page will ask for."""
    recipes = list(
        dict.fromkeys(
            recipe
            for game, own in levels.items()
            for level in own
            for recipe in _wanted(game.rules, level)
        )
    )
    try:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(map(recipe_key, recipes), pool.map(for_browsers, recipes), strict=True))
    except RuntimeError as error:
        raise SystemLack(f"the rules could not be compiled for browsers: {error}") from None


def _wanted(rules: Rules, level: Level) -> list[Recipe]:
    """Of the code that would serve, that which serves the most boards."""
    if rules.dynamics or not can_compile(level):
        return []
    if can_solve(rules):
        return recipes_for(rules, level, census)[-1:]
    return recipes_for(rules, level, loops_of(rules))[-1:] if len(rules.names.players) > 1 else []
