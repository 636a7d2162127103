"""A level's text as it is drawn, as it is stored, and as it is sent.

The text that is drawn on says nothing of how the level is won, since any stroke may change that.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from playset.boards.regions import RegionBoard
from playset.boards.square import SquareBoard
from playset.documents.nodes import Node
from playset.documents.writing import yaml_writer
from playset.documents.writing.yaml_writer import Rows
from playset.engine.game import Game
from playset.engine.level import Level
from playset.exchange.drafts import rows_of
from playset.playtest.maps import as_written

LONGEST_NAME = 60

_ADDED_LATER = ("par", "solution", "draft", "author")
_KEPT_IN_A_REMIX = ("params", "setup", "decoration")


class Proof(NamedTuple):
    """`refusal` says why the level may not be shared. Its maker won it with the `solution`."""

    refusal: str = ""
    par: int | None = None
    solution: Sequence[str] = ()


def drawn_text(document: Node) -> str:
    values = {key: one for key, one in document.plain().items() if key not in _ADDED_LATER}
    for holder, key in ((values, "map"), (values.get("board"), "regions")):
        if isinstance(holder, dict) and isinstance(holder.get(key), str):
            holder[key] = Rows(holder[key].strip("\n").split("\n"))
    return yaml_writer.document(values)


def stored_text(drawn: str, proof: Proof) -> str:
    values = {"draft": bool(proof.refusal), "par": proof.par, "solution": list(proof.solution)}
    return drawn + yaml_writer.document({key: one for key, one in values.items() if one})


def shared_text(drawn: str, proof: Proof, author: str) -> str:
    """It does not give the solution away."""
    values = {"par": proof.par, "author": author}
    return drawn + yaml_writer.document({key: one for key, one in values.items() if one})


def remix_of(game: Game, level: Level, variant: str) -> str:
    """It needs no other file. `variant` is that of the theme which the level wears."""
    name = level.name.removesuffix(" remix") or game.name
    values: dict[str, Any] = {"format": 1, "game": game.id, "name": f"{name[:LONGEST_NAME]} remix"}
    values |= {"theme": variant} if variant else {}
    # The game's own board has no id, and its `setup` is the rules'.
    is_file = bool(level.id)
    values |= {
        key: level.document.get(key)
        for key in _KEPT_IN_A_REMIX
        if is_file and level.document.get(key)
    }
    if seats := game.rules.names.seats:
        values["params"] = values.get("params", {}) | {seats.name: level.parameters[seats.name]}
    if isinstance(level.board, RegionBoard):
        values["board"] = as_written(level.board)
    else:
        values["map"] = Rows(row.rstrip() for row in rows_of(level, game))
    if isinstance(level.board, SquareBoard) and level.board.drawn_as == "points":
        values["board"] = {"crossings": list(level.board.span)}
    return yaml_writer.document(values)
