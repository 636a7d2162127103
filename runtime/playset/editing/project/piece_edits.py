"""Adds a kind of piece to a game, or renames one, in every file that has to do with it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.documents import folders
from playset.documents.inheritance import named_entries
from playset.documents.nodes import Node
from playset.documents.problems import Report, quoted
from playset.documents.reading import parse, reading_through
from playset.documents.schema import Kind, schema_at
from playset.documents.source import Place, Source
from playset.documents.writing.text_edits import EditRefused, Keys, with_value
from playset.editing.project.project_edit import Changes, Edit
from playset.editing.project.theme_edits import ThemeEdits
from playset.engine.game import Game
from playset.language.parsing.parser import KEYWORDS, normal
from playset.language.words.general import WORDS
from playset.theme.colours import colour_in
from playset.theme.plain_pieces import KIND_COLOURS, KIND_SHAPES
from playset.theme.reading import load_theme

_WORD = re.compile(r"\w+")
_BRACES = re.compile(r"\{[^{}]*\}")
_NOT_RULES = (
    *("$schema", "extend", "name", "about", "message", "fix", "label"),
    *("map", "regions", "cells", "bridges"),
)
# Their entries have names of another sort.
_OWN_NAMES = (("actions",), ("opponents",), ("legend",), ("upgrades",), ("examples",))
_THEME_EXPRESSIONS = (
    "where",
    "when",
    "by",
    "facing",
    "piece",
    "volume",
    "follow",
    "guide",
    "y",
    "pitch",
)


def checked_name(text: str, game: Game) -> str:
    name = "_".join(normal(text).split())
    if not name.isidentifier() or name in KEYWORDS or name.lower() in ("true", "false", "null"):
        raise EditRefused("A name has letters, digits and _, and starts with a letter")
    if name in game.rules.names or any(name == word for _, word in WORDS):
        raise EditRefused(f"{quoted(name)} means something in these rules already")
    return name


def with_new_piece(edits: ThemeEdits, text: str, symbol: str, owner: str) -> Changes:
    game = edits.game
    name = checked_name(text, game)
    if len(symbol) != 1 or symbol in game.rules.legend or not symbol.isprintable():
        raise EditRefused("It needs one character that the legend does not have yet")

    def declared(rules: Source) -> Source:
        listed = parse(rules)["pieces"]
        if isinstance(listed.value, list):
            rules = with_value(rules, ("pieces", len(listed.value)), name)
        else:
            rules = with_value(rules, ("pieces", name), {})
        return with_value(rules, ("legend", symbol), f"{owner} {name}".strip())

    _game_with(edits, {game.path: declared})
    kind = len(game.rules.names.pieces)
    is_shared = owner and len(game.players) > 1
    material = edits.unused_name("materials", name)
    paint = {
        "finish": "gloss",
        "colour": "owner"
        if is_shared
        else colour_in(name) or KIND_COLOURS[kind % len(KIND_COLOURS)],
    }
    part = {"mesh": KIND_SHAPES[kind % len(KIND_SHAPES)], "material": material}
    changes = edits.changes({("materials", material): paint, ("pieces", name): [part]})
    return replace(changes, edits={game.path: declared, **changes.edits}, unsaved=False)


def with_piece_renamed(edits: ThemeEdits, old: str, text: str) -> Changes:
    """It is refused unless the rules compile to the very same code."""
    game = edits.game
    for base in game.lineage[:-1]:
        if old in map(normal, named_entries(base["pieces"])):
            owner = base["name"].text or base.place.source.path.parent.name
            raise EditRefused(
                f"{quoted(old)} is inherited from {owner}, and can be renamed only there"
            )
    new = checked_name(text, game)
    files: list[tuple[Path | None, Kind]] = [(game.path, "ruleset")]
    files.append((folders.document_in(edits.folder, "theme"), "theme"))
    files += [(path, "level") for path in folders.level_files(edits.folder)]
    files += [(path, "board") for path in folders.documents_in(edits.folder / "boards")]
    renamings: dict[Path, Edit] = {
        path: partial(_renamed, kind, old, new) for path, kind in files if path
    }
    if _game_with(edits, renamings).rules.code.source != game.rules.code.source:
        raise EditRefused(f"{quoted(new)} would change what the rules mean")
    return Changes(edits=renamings)


def _renamed(kind: Kind, old: str, new: str, source: Source) -> Source:
    if old not in normal(source.text):
        return source
    places = {one for one in _uses(parse(source), (), kind) if _word_at(one) == old}
    return _respelt(source, places, new)


def _game_with(edits: ThemeEdits, changes: dict[Path, Edit]) -> Game:
    """Raises ContentError."""
    read = edits.session.workspace.read
    changed = {path: edit(read(path)) for path, edit in changes.items()}
    with reading_through(lambda path: changed.get(path) or read(path)):
        game = Game(edits.game.path, Report())
        load_theme(game, Report())
    return game


def _uses(node: Node, keys: Keys, kind: Kind) -> Iterator[Place]:
    """The words that could name a piece."""
    for name, entry in node.entries.items():
        is_fixed = name in schema_at(kind, keys).get("properties", ())
        if is_fixed and name in _NOT_RULES:
            continue
        if entry.key and not is_fixed:
            yield from _uses_in_key(entry.key, entry, keys, kind)
        yield from _uses(entry, (*keys, name), kind)
    for index, item in enumerate(node.value if isinstance(node.value, list) else ()):
        yield from _uses(item, (*keys, index), kind)
    if not isinstance(node.value, str) or "enum" in schema_at(kind, keys):
        return
    if kind == "ruleset" or keys[-1] in (
        _THEME_EXPRESSIONS if kind == "theme" else ("piece", "kind")
    ):
        yield from _words(node, 0, len(node.text))
    elif kind == "theme":
        for found in _BRACES.finditer(node.text):
            yield from _words(node, *found.span())


def _uses_in_key(key: Node, entry: Node, keys: Keys, kind: Kind) -> list[Place]:
    words = list(_words(key, 0, len(key.text)))
    if kind != "theme":
        return words if kind == "ruleset" and keys not in _OWN_NAMES else []
    section = keys[-1] if keys else ""
    if section in ("pieces", "faces") or (section == "scenery" and "where" not in entry):
        return words
    return words[1:] if section == "events" and "(" not in key.text else []


def _words(node: Node, start: int, end: int) -> Iterator[Place]:
    return (node.part(*found.span()) for found in _WORD.finditer(node.text, start, end))


def _word_at(place: Place) -> str:
    return normal(place.source.text[place.start : place.end])


def _respelt(source: Source, places: set[Place], word: str) -> Source:
    text = source.text
    for place in sorted(places, key=lambda one: -one.start):
        text = text[: place.start] + word + text[place.end :]
    return replace(source, text=text)
