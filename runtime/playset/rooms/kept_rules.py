"""A game and a level as two texts, so that a room goes on under them whatever the files become."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from playset.boards.reading import geometry_of
from playset.documents import folders
from playset.documents.loading import read_document
from playset.documents.nodes import Node
from playset.documents.problems import Report
from playset.documents.reading import reading_through
from playset.documents.source import Source
from playset.engine.game import Game
from playset.engine.level import Level

_NOT_KEPT = (
    *("$schema", "extend", "examples", "other_days", "formerly", "coach", "solution"),
    *("order", "needs", "before", "after", "locked"),
)
_BESIDE_A_BOARD = ("$schema", "format", "name")


class KeptRules(NamedTuple):
    """The texts need no other file. With no `level`, it is the game's own board."""

    game: str
    ruleset: str
    level: str
    players: int
    board_seed: int


def text_of(document: Node) -> str:
    """JSON, which is YAML too, with any board file written out in its place."""
    keys: dict[str, Any] = document.plain()
    if isinstance(keys.get("board"), str):
        board = geometry_of(document["board"], Report()).plain()
        keys["board"] = {key: board[key] for key in board if key not in _BESIDE_A_BOARD}
    kept = {key: value for key, value in keys.items() if key not in _NOT_KEPT}
    return json.dumps(kept, indent=1, ensure_ascii=False)


def nowhere(game: str) -> Path:
    """A place for a ruleset, with no theme or level beside it."""
    return folders.user_folder() / "rooms" / folders.slug(game) / "ruleset.yaml"


@lru_cache(maxsize=64)
def game_from(ruleset: str, path: Path) -> Game:
    """As if that file held the text, so it has the theme that lies there."""
    with reading_through(lambda _: Source(path, ruleset)):
        return Game(path, Report())


def level_from(kept: KeptRules, game: Game) -> Level:
    """Raises ContentError."""
    report = Report()
    document = game.document
    with report.gate():
        if kept.level:
            source = Source(nowhere(kept.game).with_name("level.yaml"), kept.level)
            document = read_document(source, "level", report)
        level = game.read_level(document, report, kept.players if game.rules.names.seats else None)
    return level.for_seed(kept.board_seed, game.rules.names)


@lru_cache(maxsize=128)
def loaded(kept: KeptRules) -> tuple[Game, Level]:
    game = game_from(kept.ruleset, nowhere(kept.game))
    return game, level_from(kept, game)
