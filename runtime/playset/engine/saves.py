"""A match as a file: where it began and the moves since. A replay is the same file."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from playset.documents import editions, folders
from playset.documents.causes import Cause
from playset.documents.loading import load_document, read_document
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.documents.reading import read_source
from playset.documents.source import Source
from playset.engine import fingerprints
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements, on_day
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.engine.turn_saves import GIVE_UP, TurnSaves
from playset.language.kernel.layout import PLAYERS

FORMAT = 1
PERSON = "person"


@dataclass(frozen=True)
class Tally:
    """How the earlier matches at one table ended. An adaptive opponent has come to `strength`."""

    wins: Sequence[int]
    draws: int
    strength: str


@dataclass(frozen=True)
class SaveNotes:
    """What a save keeps beyond the match, under these keys.

    `placing` is where a person came who is out, and `side` the seat, from 1, that is this
    device's in a game by link. `saved_at` is in milliseconds since 1970.
    """

    hinted: bool = False
    from_link: bool = False
    placing: int | None = None
    side: int | None = None
    saved_at: int = 0


_NO_NOTES = SaveNotes()


@dataclass(frozen=True, eq=False)
class Save:
    """`match` stands after the last move. `seats` has PERSON or an opponent for each player."""

    game: Game
    match: Match
    seats: tuple[str, ...]
    rules_changed: bool
    tally: Tally | None
    notes: SaveNotes


def write_save(
    game: Game,
    match: Match,
    seats: Sequence[str],
    tally: Tally | None = None,
    notes: SaveNotes = _NO_NOTES,
) -> bytes:
    """JSON, which is YAML too, with one move to a line."""
    level = match.level
    built = {"format": FORMAT, "game": game.id}
    path = level.document.place.source.path
    with editions.using(game.edition):
        if folders.games().get(game.id) != game.path:
            built["ruleset_file"] = os.fspath(game.path)
    if level.document is not game.document:
        own = game.has_level(path)
        built["level" if own else "level_file"] = level.id if own else os.fspath(path)
    if level.board_seed is not None:
        built["board_seed"] = str(level.board_seed)
    if level.bought:
        built["upgrades"] = level.bought
    if tally:
        built["tally"] = asdict(tally)
    built |= {key: value for key, value in asdict(notes).items() if value}
    built |= {
        "seed": str(match.seed),
        "seats": list(seats),
        "undoable": match.undoable,
        "rules": fingerprints.of_rules(game, level),
        **_saves_for(game).written(match),
    }
    return json.dumps(built, indent=1, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def read_save(path: Path, report: Report, game: Game | None = None) -> Save:
    return save_in(read_source(path), report, game)


def save_in(source: Source, report: Report, game: Game | None = None) -> Save:
    """A save of a built-in game goes on under the rules that it was made with.

    Otherwise raises ContentError unless today's rules play the moves to the saved position.
    """
    document = read_document(source, "save", report)
    attempt = Report()
    try:
        save = _replayed(document, game or Game(_ruleset(document), attempt), attempt)
    except ContentError:
        if earlier := _under_earlier_rules(document, game):
            return earlier
        raise
    if save.rules_changed and (earlier := _under_earlier_rules(document, game)):
        return earlier
    for problem in attempt.problems:
        report.add(problem)
    return save


def _under_earlier_rules(document: Node, today: Game | None) -> Save | None:
    for game in _earlier_games(document, today):
        with suppress(ContentError):
            level = _level(document, game, Report())
            if document.get("rules") == fingerprints.of_rules(game, level):
                return _replayed(document, game, Report())
    return None


def _earlier_games(document: Node, today: Game | None) -> Iterator[Game]:
    """The save's game in each edition, if it is built in or extends one that is."""
    tried = []
    for edition in reversed(editions.numbers()):
        try:
            with editions.using(edition):
                path = today.path if today else _ruleset(document)
                if folders.is_built_in(path):
                    path = folders.named_game(document["game"], folders.built_in_games())
                game = Game(path, Report())
        except ContentError:
            continue
        if any(map(editions.holds, game.folders)) and game.folders not in tried:
            tried.append(game.folders)
            yield game


def _replayed(document: Node, game: Game, report: Report) -> Save:
    level = _level(document, game, report)
    changed = document.get("rules") != fingerprints.of_rules(game, level)
    saves = _saves_for(game)
    blame = "the rules or the level have changed since this was saved" if changed else saves.damage
    if level.table[PLAYERS] != len(document["seats"].items):
        message = f"{blame}: the game is for {level.table[PLAYERS]}"
        raise mistake(Cause.BROKEN_SAVE, document["seats"].heading, message, GIVE_UP)
    start = new_match(game.rules, level, int(document.get("seed")))
    match = saves.restored(start, document, blame, is_same=not changed)
    if changed:
        suggestion = "its moves still lead to the same position, so it can go on"
        report.warn(Cause.BROKEN_SAVE, document["rules"].heading, blame, suggestion)
    match.limit_undo(document.get("undoable", match.undoable))
    seats = tuple(PERSON if seat.lower() == PERSON else seat for seat in document.get("seats"))
    tally = Tally(**document.get("tally")) if "tally" in document else None
    keys = (one.name for one in fields(SaveNotes))
    notes = SaveNotes(**{key: document.get(key) for key in keys if key in document})
    return Save(game, match, seats, changed, tally, notes)


def _saves_for(game: Game) -> TurnSaves:
    if not game.rules.dynamics:
        return TurnSaves()
    # Games of turns need not wait for pymunk to load.
    from playset.engine.real_time.saves import LiveSaves

    return LiveSaves()


def check_save(path: Path, report: Report) -> None:
    """A checker's messages quote what it reads, so a save cannot send it to just any file."""
    document = load_document(path, "save", report)
    top = path.resolve().parent
    for key in ("ruleset_file", "level_file"):
        named = document[key]
        if named.text and not Path(os.path.realpath(named.text.replace("\0", ""))).is_relative_to(
            top
        ):
            message = "this file is outside the save's folder, so the moves are not checked"
            report.warn(Cause.OUTSIDE_PROJECT, named.place, message, "try it with 'playset replay'")
            return
    read_save(path, report)


def _ruleset(document: Node) -> Path:
    """A save that has come from another machine finds its game by id."""
    if "ruleset_file" in document and os.path.isfile(document["ruleset_file"].text):  # noqa: PTH113
        return Path(document["ruleset_file"].text)
    return folders.named_game(document["game"], folders.games())


def _level(document: Node, game: Game, report: Report) -> Level:
    path = None
    name = document["level"]
    if "level_file" in document:
        path = Path(document["level_file"].text)
    elif "level" in document:
        path = game.level_with_id(name.text)
        if path is None:
            message = f"{game.name} has no level {quoted(name.text)}"
            raise mistake(Cause.MISSING_FILE, name.place, message, suggest(name.text, game.levels))
    seats = len(document["seats"].items)
    allowed = game.rules.names.seats
    with report.gate():
        fits = allowed and allowed.low <= seats <= allowed.high
        source = load_document(path, "level", report) if path else game.document
        source = on_day(source, int(document.get("seed")))
        level = game.read_level(source, report, seats if fits else None, document.get("upgrades"))
        level = level.for_seed(int(document.get("board_seed", "0")), game.rules.names)
        check_requirements(level, game.rules, report)
    return level
