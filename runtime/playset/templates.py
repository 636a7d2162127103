"""The first text of a new level, and the first files of a new game."""

import math
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from playset.boards.arena import Arena
from playset.boards.graphs import GraphBoard
from playset.boards.reading import geometry_of
from playset.boards.regions import RegionBoard
from playset.documents import folders
from playset.documents.data import data_folder
from playset.documents.decoding import decode
from playset.documents.loading import kind_of, load_document
from playset.documents.problems import ContentError, Report
from playset.documents.reading import reading_through
from playset.documents.saving import is_draft, save_together
from playset.documents.writing import yaml_writer
from playset.documents.writing.text_edits import EditRefused, with_value
from playset.documents.writing.yaml_writer import Rows
from playset.engine.game import DAILY, Game
from playset.engine.level import Level
from playset.language.names.legend import open_symbols
from playset.theme.identity import OWN_KEYS
from playset.translation import catalogues

_GRID = (10, 6)
_HEXES = (20, 18)
_VIEW = [-6, -3, 6, 12]
_SEATS = 4

_SCHEMAS = ".schemas"
_SCHEMA_MARK = "# yaml-language-server: $schema="


def templates() -> dict[str, Path]:
    """Small rulesets to grow a game from, by id."""
    return folders.games_in(data_folder("content") / "templates")


def is_played_on_regions(game: Game) -> bool:
    usual = _usual_level(game)
    return usual is not None and isinstance(usual.board, RegionBoard)


def game_with_a_legend() -> Game:
    """For a level that nothing gives a game: the first built-in one with brushes and levels."""
    paths = folders.built_in_games().values()
    games = (Game(path, Report()) for path in paths)
    return next(game for game in games if len(game.rules.legend) > 1 and game.level_files)


def blank_level(game: Game, name: str, game_id: str = "") -> str:
    """An empty board of the kind that the game is played on."""
    values: dict[str, Any] = {"format": 1, "game": game_id or game.id, "name": name}
    usual = _usual_level(game)
    seats = game.rules.names.seats
    if seats:
        values["params"] = {seats.name: min(max(_SEATS, seats.low), seats.high)}
    if game.rules.dynamics:
        arena = {"view": _VIEW, "areas": dict.fromkeys(game.rules.names.terrain, _VIEW)}
        known = usual.board.node.plain() if usual and isinstance(usual.board, Arena) else arena
        values["board"] = {"arena": known}
    elif usual and isinstance(usual.board, RegionBoard):
        row = " ".join("." * _HEXES[0])
        values["board"] = {"regions": Rows(" " * (n % 2) + row for n in range(_HEXES[1]))}
    elif usual and isinstance(usual.board, GraphBoard):
        values["board"] = _own_copy(usual)
    elif len(game.rules.legend) > 1 or not game.has_board:
        values["map"] = Rows(
            _open_rows(game, usual.board.span if usual and game.has_board else _GRID)
        )
    return yaml_writer.document(values)


def _own_copy(level: Level) -> dict[str, Any]:
    """Of a board of points, since the rules may need its names."""
    node = geometry_of(level.document["board"], Report())
    return {key: node.get(key) for key in ("edges", "points", "lines", "tracks") if key in node}


def level_path(game_folder: Path, name: str) -> Path:
    return next_levels_in(game_folder / "levels", [name])[0]


def levels_folder(folder: Path) -> Path:
    """A game's folder stands for that of its levels."""
    return folder / "levels" if folders.document_in(folder, "ruleset") else folder


def next_levels_in(folder: Path, names: list[str]) -> list[Path]:
    """Files that come after the folder's other levels, and share an id with none."""
    orders = folders.level_orders(folder)
    files = list(orders)
    encoding = sys.getfilesystemencoding()
    numbers = (folders.level_number(path) or 0 for path in files)
    last = max([len(files), *numbers, *map(math.ceil, orders.values())])
    taken = set(map(folders.level_id, files))
    digits = len(str(last + len(names)))
    paths = []
    for number, name in enumerate(names, last + 1):
        # A system with an old locale cannot have every letter in a file's name.
        stem = folders.slug(name.encode(encoding, "ignore").decode(encoding)) or "level"
        stem = unused(
            stem if stem not in taken or len(names) == 1 else f"{stem}-{number}", taken, "-"
        )
        taken.add(stem)
        paths.append(folder / f"{number:0{max(digits, 2)}}-{stem}.yaml")
    return paths


def schema_line(path: Path, kind: str) -> str:
    """The comment that gives completion in a text editor, if the file's project has the schemas."""
    has_schemas = (folders.project_of(path) / _SCHEMAS).is_dir()
    return _schema_comment(path, kind) if has_schemas else ""


def _schema_comment(path: Path, kind: str) -> str:
    way = "" if path.parent == folders.project_of(path) else "../"
    return f"{_SCHEMA_MARK}{way}{_SCHEMAS}/{kind}.schema.json\n"


def with_schemas(home: Path, files: dict[Path, bytes]) -> dict[Path, bytes]:
    """A copy in the project works on every machine that has the project, and with no network."""
    found = dict(files)
    for path, data in files.items():
        if path.suffix.lower() not in (".yaml", ".yml"):
            continue
        with suppress(ContentError):
            source = decode(path, data)
            if _SCHEMA_MARK not in source.text:
                with reading_through({path: source}.__getitem__):
                    line = _schema_comment(path, kind_of(path)).replace("\n", source.newline)
                found[path] = replace(source, text=line + source.text).encode()
    for schema in data_folder("schemas").iterdir():
        found[home / _SCHEMAS / schema.name] = schema.read_bytes()
    return found


def unused(name: str, taken: Iterable[str], joint: str = " ") -> str:
    """The name, or if it is taken the name with a number."""
    known = taken if isinstance(taken, set) else set(taken)
    names = (name if n == 1 else f"{name}{joint}{n}" for n in range(1, len(known) + 2))
    return next(one for one in names if one not in known)


def copy_game(ruleset: Path, folder: Path, name: str) -> Path:
    """Returns the new ruleset. Raises OSError, having made nothing, if the folder is in use."""
    save_together(renamed_copy(ruleset, folder, name))
    return folder / ruleset.name


def renamed_copy(ruleset: Path, folder: Path, name: str) -> dict[Path, bytes]:
    everything = copy_of_folder(ruleset.parent, folder)
    # Translations would go stale with every text that the designer makes their own.
    translations = folder / catalogues.FOLDER
    files = {path: data for path, data in everything.items() if path.parent != translations}
    changes: list[tuple[Path, str, str | None]] = [(folder / ruleset.name, "name", name)]
    if theme := folders.document_in(ruleset.parent, "theme"):
        # The copy is another game, which must not bear this one's logo, ending or credits.
        changes += [(folder / theme.name, key, None) for key in OWN_KEYS]
    daily = folders.document_in(ruleset.parent, DAILY)
    for level in filter(None, [*folders.level_files(ruleset.parent), daily]):
        copy = folder / level.relative_to(ruleset.parent)
        changes.append((copy, "game", folders.slug(folder.name)))
    for path, key, value in changes:
        # A file with a mistake is copied as it is.
        with suppress(ContentError, EditRefused, KeyError):
            files[path] = with_value(decode(path, files[path]), (key,), value).encode()
    return files


def empty_variant(game: Game, folder: Path, name: str) -> dict[Path, bytes]:
    """The files of a game that extends this one's rules and theme, and has none of its levels."""
    _check_is_free(folder)
    texts = {
        folder / "ruleset.yaml": yaml_writer.document(
            {"format": 1, "extend": game.id, "name": name}
        )
    }
    texts[folder / "theme.yaml"] = first_theme(game.folders)
    # Without a level of its own, it would be played on the original's.
    if game.level_files:
        level = blank_level(game, "Level 1", folders.slug(folder.name))
        texts[level_path(folder, "Level 1")] = level
    return {path: text.encode() for path, text in texts.items()}


def first_theme(game_folders: list[Path]) -> str:
    """One that leaves a game looking as it did with none."""
    worn = next((one for one in game_folders if folders.document_in(one, "theme")), None)
    rest = {"extend": folders.slug(worn.name)} if worn else {"show_fields": True}
    return yaml_writer.document({"format": 1, **rest})


def _check_is_free(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(map(is_draft, folder.iterdir()))):
        raise FileExistsError(17, "It is there already", str(folder))


def copy_of_folder(origin: Path, folder: Path) -> dict[Path, bytes]:
    """The files that a copy would have. Raises OSError if the folder is in use."""
    _check_is_free(folder)
    paths = [*files_under(origin), *files_under(origin / _SCHEMAS)]
    return {folder / path.relative_to(origin): path.read_bytes() for path in paths}


def files_under(top: Path) -> list[Path]:
    found = []
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    return found


def _open_rows(game: Game, size: tuple[int, int]) -> list[str]:
    """A map of spaces would have no size, so it is framed in the legend's first character."""
    width, height = size
    blank = open_symbols(game.rules.legend)[0]
    edge = next((symbol for symbol in game.rules.legend if symbol != " "), blank)
    if blank != " ":
        return [blank * width] * height
    return [edge * width, *[edge + blank * (width - 2) + edge] * (height - 2), edge * width]


def _usual_level(game: Game) -> Level | None:
    for path in game.boards[: 6 if game.has_board else 5]:
        report = Report(drafting=True)
        with suppress(ContentError):
            document = load_document(path, "level", report) if path else game.document
            return game.read_level(document, report)
    return None
