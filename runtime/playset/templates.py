"""The first text of a new level, and the first files of a new game."""

import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from playset.boards.arena import Arena
from playset.boards.regions import RegionBoard
from playset.documents import folders, spelling
from playset.documents.editing import EditRefused, with_value
from playset.documents.loading import load_document
from playset.documents.problems import ContentError, Report
from playset.documents.reading import read_file
from playset.documents.spelling import Rows
from playset.engine.game import Game
from playset.engine.level import Level
from playset.language.legend import open_symbols

_GRID = (10, 6)
_HEXES = (20, 18)
_VIEW = [-6, -3, 6, 12]
_SEATS = 4


def templates() -> dict[str, Path]:
    """Small rulesets to grow a game from, by id."""
    return folders.games_in(folders.data_folder("content") / "templates")


def is_built_in(path: Path) -> bool:
    return path.is_relative_to(folders.data_folder("content"))


def is_played_on_regions(game: Game) -> bool:
    usual = _usual_level(game)
    return usual is not None and isinstance(usual.board, RegionBoard)


def game_with_a_legend() -> Game:
    """For a level that nothing gives a game: the first built-in one with brushes and levels."""
    paths = folders.games_in(folders.data_folder("content")).values()
    games = (Game(path, Report()) for path in paths)
    return next(game for game in games if len(game.rules.legend) > 1 and game.level_files)


def blank_level(game: Game, name: str) -> str:
    """An empty board of the kind that the game is played on."""
    values: dict[str, Any] = {"format": 1, "game": game.id, "name": name}
    usual, seats = _usual_level(game), game.rules.names.seats
    if seats:
        values["params"] = {seats.name: min(max(_SEATS, seats.low), seats.high)}
    if game.rules.dynamics:
        arena = {"view": _VIEW, "areas": dict.fromkeys(game.rules.names.terrain, _VIEW)}
        known = usual.board.node.plain() if usual and isinstance(usual.board, Arena) else arena
        values["board"] = {"arena": known}
    elif usual and isinstance(usual.board, RegionBoard):
        row = " ".join("." * _HEXES[0])
        values["board"] = {"regions": Rows(" " * (n % 2) + row for n in range(_HEXES[1]))}
    elif len(game.rules.legend) > 1 or not game.has_board:
        values["map"] = Rows(_open_rows(game))
    return spelling.document(values)


def level_path(game_folder: Path, name: str) -> Path:
    """A file that comes after the game's other levels, and shares an id with none."""
    return next_level_in(game_folder / "levels", name)


def next_level_in(folder: Path, name: str) -> Path:
    files, stem = folders.documents_in(folder), folders.slug(name) or "level"
    stem = unused(stem, map(folders.level_id, files), "-")
    numbers = (folders.level_number(path) or 0 for path in files)
    return folder / f"{max([len(files), *numbers]) + 1:02}-{stem}.yaml"


def unused(name: str, taken: Iterable[str], joint: str = " ") -> str:
    """The name, or if it is taken the name with a number."""
    known = set(taken)
    names = (name if n == 1 else f"{name}{joint}{n}" for n in range(1, len(known) + 2))
    return next(one for one in names if one not in known)


def copy_game(ruleset: Path, folder: Path, name: str) -> Path:
    """Returns the new ruleset. Raises OSError, having made nothing, if the folder is in use."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileExistsError(17, "It is there already", str(folder))
    draft = folder.with_name(f".{folder.name}.{secrets.token_hex(4)}.tmp")
    files = _files_under(ruleset.parent)
    try:
        draft.mkdir(parents=True)
        for path in files:
            target = draft / path.relative_to(ruleset.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            # Not its permissions, since an installed game's files may be read-only.
            shutil.copyfile(path, target)
        _set(draft / ruleset.name, "name", name)
        for level in folders.level_files(draft):
            _set(level, "game", folders.slug(folder.name))
        if folder.exists():
            # An empty folder is kept, since a shell may be standing in it.
            for entry in list(draft.iterdir()):
                entry.rename(folder / entry.name)
        else:
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder / ruleset.name


def _files_under(top: Path) -> list[Path]:
    found = []
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    return found


def _set(path: Path, key: str, value: str) -> None:
    """A file with a mistake is copied as it is."""
    with suppress(ContentError, EditRefused):
        path.write_bytes(with_value(read_file(path), (key,), value).encode())


def _open_rows(game: Game) -> list[str]:
    """A map of spaces would have no size, so it is framed in the legend's first character."""
    (width, height), blank = _GRID, open_symbols(game.rules.legend)[0]
    edge = next((symbol for symbol in game.rules.legend if symbol != " "), blank)
    if blank != " ":
        return [blank * width] * height
    return [edge * width, *[edge + blank * (width - 2) + edge] * (height - 2), edge * width]


def _usual_level(game: Game) -> Level | None:
    for path in [*[None] * game.has_board, *game.level_files[:5]]:
        report = Report(drafting=True)
        with suppress(ContentError):
            document = load_document(path, "level", report) if path else game.document
            return game.read_level(document, report)
    return None
