"""A level on its way in or out, as the values of its file."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playset.boards.rows import picture_rows
from playset.boards.square import SquareBoard
from playset.documents.problems import ContentError
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing import yaml_writer
from playset.engine.game import Game
from playset.engine.level import Level
from playset.language.names.legend import open_symbols

# What other formats keep beside a picture. Those that are no text are kept as JSON.
TEXTS = ("name", "world", "hint")
DATA = ("par", "params", "setup", "coach", "opponents")
_TYPES = {"par": int, "bridges": list, "coach": list, "opponents": list}

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


class CannotExport(ValueError):
    """The format has no way to say what the level is."""


class WrongMapping(ValueError):
    """A mapping of tiles names something that the legend lacks."""


@dataclass
class LevelDraft:
    """`notes` become comments, and so keep an author's credit. `unmapped` counts cells by tile."""

    values: dict[str, Any]
    notes: list[str] = field(default_factory=list)
    unmapped: Counter[str] = field(default_factory=Counter)
    # What its decoration needs in the theme, and in the game's folder.
    meshes: dict[str, Any] = field(default_factory=dict)
    art: dict[str, bytes] = field(default_factory=dict)

    def text(self, game: Game) -> str:
        order = (
            *TEXTS,
            "par",
            "params",
            "opponents",
            "coach",
            "map",
            "board",
            "setup",
            "decoration",
        )
        values = {key: self.values[key] for key in order if self.values.get(key)}
        comments = "".join(f"# {_CONTROL.sub(' ', note)}".rstrip() + "\n" for note in self.notes)
        return comments + yaml_writer.document({"format": 1, "game": game.id, **values})


def details_of(level: Level, game: Game) -> dict[str, str]:
    """As text, for a format that holds nothing else."""
    own = level.document if level.document is not game.document else None
    found = {key: own.get(key) for key in (*TEXTS, *DATA) if own and own.get(key)}
    # A level may write a list of one as that one alone.
    found |= {
        key: [one]
        for key, one in found.items()
        if _TYPES.get(key) is list and type(one) is not list
    }
    found = {"name": level.name} | found
    return {
        key: value if key in TEXTS else json.dumps(value, ensure_ascii=False)
        for key, value in found.items()
    }


def detail(key: str, text: str) -> Any:
    """Raises ValueError if it is not what the key takes."""
    if key in TEXTS:
        # JSON can spell half of a character, which no file can hold.
        return text.encode().decode().strip()
    try:
        # JSON is YAML, and this reader has limits.
        value = parse(Source(Path(), text)).plain()
    except ContentError:
        raise ValueError(text) from None
    if type(value) is not _TYPES.get(key, dict):
        raise ValueError(text)
    return value


def rows_of(level: Level, game: Game) -> list[str]:
    """All as long as the board is wide."""
    board = level.board
    blank = open_symbols(game.rules.legend)[0]
    assert isinstance(board, SquareBoard)
    rows = (
        [row.text for row in picture_rows(level.map, set())] if level.map else [""] * board.height
    )
    return [row.ljust(board.width).replace(" ", blank) for row in rows]
