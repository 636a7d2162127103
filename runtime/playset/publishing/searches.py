"""Compiles what a page's opponents and hints will run."""

from dataclasses import replace

from playset.app.maker import limits
from playset.boards.board import Board
from playset.boards.generating import BoardPlan, generate
from playset.boards.regions import RegionBoard
from playset.boards.square import SquareBoard
from playset.engine.arrays import make_table
from playset.engine.game import Game
from playset.engine.level import Level
from playset.hosts.web.compiler import recipe_key
from playset.native.building import for_browsers
from playset.native.recipe import Recipe
from playset.search.wanted_code import recipes_in_play
from playset.system import SystemLack

_FEW_TERRITORIES = 16


def levels_to_be_made(game: Game, like: Level) -> list[Level]:
    """One for each piece of code that a level from the maker can need."""
    if isinstance(like.board, RegionBoard):
        boards: list[Board] = [generate(BoardPlan((24, 24), _FEW_TERRITORIES), 0)]
    else:
        boards = [SquareBoard(8, rows) for rows in range(limits.SQUARES.cells // 8, 0, -8)]
    names = game.rules.names
    return [
        replace(like, board=one, table=make_table(names, one, like.parameters)) for one in boards
    ]


def recipes_by_key(levels: dict[Game, list[Level]]) -> dict[str, Recipe]:
    """By the key that the page will ask for."""
    return {
        recipe_key(recipe): recipe
        for game, own in levels.items()
        for level in own
        for recipe in recipes_in_play(game.rules, level)
    }


def compiled(recipe: Recipe) -> bytes:
    try:
        return for_browsers(recipe)
    except RuntimeError as error:
        raise SystemLack(f"the rules could not be compiled for browsers: {error}") from None
