"""Where the name at a place in a document is defined."""

from contextlib import suppress

from playset.documents.inheritance import named_entries
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report
from playset.documents.schema import Kind
from playset.documents.source import Place, Source
from playset.engine.game import Game
from playset.language.parsing.parser import normal
from playset.theme.reading import theme_document
from playset_editor.text.completion import word_around
from playset_editor.text.context import context_at

# For each key of a theme that takes a name, the section that defines it.
_SECTIONS = {
    "mesh": "meshes",
    "material": "materials",
    "sound": "sounds",
    "landing": "sounds",
    "instrument": "instruments",
    "particles": "particles",
    "leap": "stacks",
    "theme": "variants",
}


def definition(source: Source, offset: int, kind: Kind, game: Game | None) -> Place | None:
    if game is None:
        return None
    start, end = word_around(source.text, offset)
    word = normal(source.text[start:end])
    keys = context_at(source.text, start).keys
    key = str(keys[-1]) if keys else ""
    if key == "map":
        entry = game.document["legend"].entries.get(source.text[offset : offset + 1])
        return entry.heading if entry else None
    if kind != "ruleset" and key in _SECTIONS:
        with suppress(ContentError):
            return _heading(theme_document(game, Report())[_SECTIONS[key]], word)
    found = (_heading(game.document[name], word) for name in ("define", "procedures", "actions"))
    return game.rules.names.declared.get(word) or next(filter(None, found), None)


def _heading(section: Node, word: str) -> Place | None:
    entries = named_entries(section).items()
    return next(
        (one.heading for name, one in entries if normal(name.partition("(")[0].strip()) == word),
        None,
    )
