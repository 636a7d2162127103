"""A match as a file: where it began and the moves since. A replay is the same file."""

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playset.boards.arena import Arena
from playset.boards.regions import RegionBoard
from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.loading import load_document
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.reading import resolve
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements
from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Move, spell
from playset.engine.starting import new_match
from playset.language.forms import Type
from playset.language.kernel import pieces
from playset.language.kernel.layout import MOVER, PLAYERS
from playset.language.kernel.primitives import load

FORMAT = 1
PERSON = "person"

# What may change in a ruleset or a level without changing how it plays.
_WORDING = ("$schema", "extend", "game", "name", "about", "world", "hint", "par")
_ADVICE = ("require", "clutter", "examples", "opponents")
_GIVE_UP = "start a new game, or put the rules back as they were"


@dataclass(frozen=True, eq=False)
class Save:
    """`match` stands after the last move. `seats` has PERSON or an opponent for each player."""

    game: Game
    match: Match
    seats: tuple[str, ...]
    rules_changed: bool


def write_save(game: Game, match: Match, seats: Sequence[str]) -> bytes:
    """JSON, which is YAML too, with one move to a line."""
    level, built = match.level, {"format": FORMAT, "game": game.id}
    path = level.document.place.source.path
    if folders.games().get(game.id) != game.path:
        built["ruleset_file"] = os.fspath(game.path)
    if level.document is not game.document:
        own = path in game.level_files
        built["level" if own else "level_file"] = level.id if own else os.fspath(path)
    if level.board_seed is not None:
        built["board_seed"] = str(level.board_seed)
    if level.bought:
        built["upgrades"] = level.bought
    if game.rules.dynamics:
        built["ticks"] = match.ticks
    built |= {
        "seed": str(match.seed),
        "seats": list(seats),
        "undoable": match.undoable,
        "rules": _fingerprint(game, level),
        "position": _position(match),
        "moves": [_written(move) for move in match.history],
    }
    return json.dumps(built, indent=1, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def read_save(path: Path, report: Report, game: Game | None = None) -> Save:
    """Raises ContentError unless today's rules play the moves to the position that was saved."""
    document = load_document(path, "save", report)
    game = game or Game(_ruleset(document), report)
    level = _level(document, game, report)
    changed = document.get("rules") != _fingerprint(game, level)
    blame = "the rules or the level have changed since this was saved"
    if not changed:
        blame = "this save is damaged" + ", or from another machine" * bool(game.rules.dynamics)
    if level.table[PLAYERS] != len(document["seats"].items):
        message = f"{blame}: the game is for {level.table[PLAYERS]}"
        raise mistake(Cause.BROKEN_SAVE, document["seats"].heading, message, _GIVE_UP)
    match = new_match(game.rules, level, int(document.get("seed")))
    for number, node in enumerate(document["moves"].items, 1):
        wanted = " ".join(node.text.split())
        move = next((move for move in match.moves if _written(move) == wanted), None)
        try:
            match.play(move or _input(wanted, document.get("ticks", 0)))
        except IllegalMove:
            raise mistake(
                Cause.BROKEN_SAVE, node.place, f"{blame}: move {number} is not legal", _GIVE_UP
            ) from None
    match.run_until(document.get("ticks", 0))
    now = _position(match)
    for name, node in document["position"].entries.items():
        if now.get(name, node.text) != node.text:
            raise mistake(
                Cause.BROKEN_SAVE, node.heading, f"{blame}: its moves lead somewhere else", _GIVE_UP
            )
    if changed:
        suggestion = "its moves still lead to the same position, so it can go on"
        report.warn(Cause.BROKEN_SAVE, document["rules"].heading, blame, suggestion)
    match.limit_undo(document.get("undoable", match.undoable))
    seats = tuple(PERSON if seat.lower() == PERSON else seat for seat in document.get("seats"))
    return Save(game, match, seats, changed)


def check_save(path: Path, report: Report) -> None:
    """A checker's messages quote what it reads, so a save cannot send it to just any file."""
    document, top = load_document(path, "save", report), path.resolve().parent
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
    path, name = None, document["level"]
    if "level_file" in document:
        path = Path(document["level_file"].text)
    elif "level" in document:
        path = dict(zip(game.levels, game.level_files, strict=True)).get(folders.slug(name.text))
        if path is None:
            message = f"{game.name} has no level {quoted(name.text)}"
            raise mistake(Cause.MISSING_FILE, name.place, message, suggest(name.text, game.levels))
    seats, allowed = len(document["seats"].items), game.rules.names.seats
    with report.gate():
        fits = allowed and allowed.low <= seats <= allowed.high
        source = load_document(path, "level", report) if path else game.document
        level = game.read_level(source, report, seats if fits else None, document.get("upgrades"))
        level = level.for_seed(int(document.get("board_seed", "0")), game.rules.names)
        check_requirements(level, game.rules, report)
    return level


def _input(text: str, ticks: int) -> Move:
    """A real-time game's move: the input, its tick, and its values."""
    name, *words = text.split() or [""]
    tick, *values = [resolve(word) for word in words] or [None]
    if type(tick) is not int or tick > ticks:
        raise IllegalMove
    return Move(name, (tick, *(float(one) if type(one) is int else one for one in values)), ())


def _written(move: Move) -> str:
    return " ".join([move.action, *map(str, move.choices)])


def _digest(value: object) -> str:
    text = json.dumps(value, ensure_ascii=True)
    return hashlib.sha256("".join(text.replace("\\n", "").split()).encode()).hexdigest()[:16]


def _fingerprint(game: Game, level: Level) -> str:
    """Of what the files say, not of the code made from them, which differs between releases."""
    board, documents = level.board, (game.document, level.document)
    said = [
        sorted(item for item in one.plain().items() if item[0] not in _WORDING + _ADVICE)
        for one in documents
    ]
    # The board may be in a file of its own.
    if isinstance(board, RegionBoard):
        return _digest([said, board.names, [sorted(near) for near in board.links]])
    if isinstance(board, Arena):
        return _digest([said, board.node.plain()])
    return _digest([said, board.width, board.height])


def _position(match: Match) -> dict[str, str]:
    """A digest of each part of the state by name, so that a new field spoils no old save."""
    names, state, table = match.rules.names, match.state, match.level.table
    board = match.level.board

    def spelt(number: int, type: Type) -> object:
        return spell(number, type, board, names)

    parts: dict[str, object] = {"the turn": [spelt(state[MOVER], Type.PLAYER), match.result]}
    for number, name in enumerate(names.pieces):
        parts[name] = spelt(pieces.of_kind(state, number), Type.SITES)
    for number, name in enumerate(match.players):
        parts[name] = spelt(pieces.owned_by(state, table, number), Type.SITES)
    for name, field in names.fields.items():
        if field.is_set:
            slots = range(field.slot, field.slot + field.copies)
            parts[name] = [spelt(load(state, slot), Type.SITES) for slot in slots]
        else:
            start = field.address(table, int(field.per == "slot"))
            values = state[start : start + (board.size if field.on_sites else field.copies)]
            parts[name] = [spelt(value, field.type) for value in values]
    if bodies := match.bodies_at_end():
        parts["the bodies"] = bodies
    return {name: _digest(part)[:8] for name, part in parts.items()}
