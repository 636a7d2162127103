"""What may be typed at a place, and what a word there means: from the schemas and the rules."""

import re

from playset.documents import folders
from playset.documents.inheritance import INHERITED
from playset.documents.schema import Kind, Schema, schema_at
from playset.documents.writing.text_edits import Keys
from playset.engine.game import Game
from playset.language.words.general import WORDS
from playset_editor.text.context import PICTURES, PROSE, context_at


def completions(text: str, offset: int, kind: Kind, game: Game | None) -> tuple[str, list[str]]:
    """The part of a word before the offset, and what it might become. A key has its colon."""
    typed = text[word_around(text, offset)[0] : offset]
    context = context_at(text, offset)
    keys = context.keys
    schema = schema_at(kind, context.keys)
    if context.in_comment or set(keys[-2:]) & {*PICTURES} or set(keys[-1:]) & {*PROSE}:
        return typed, []
    may_be_value = context.is_value or context.opens_item or "properties" not in schema
    found = _values(keys, schema, kind, game) if may_be_value else []
    if not context.is_value:
        found += [f"{key}: " for key in (*schema.get("properties", ()), *_names(keys, kind, game))]
    fitting = {one for one in found if one.casefold().startswith(typed.casefold())}
    return typed, [] if fitting == {typed} else sorted(fitting, key=str.casefold)


def meaning(text: str, offset: int, kind: Kind, game: Game | None) -> str:
    start, end = word_around(text, offset)
    word = text[start:end]
    context = context_at(text, start)
    if not word or context.in_comment or set(context.keys[-1:]) & {*PICTURES, *PROSE}:
        return ""
    if text.startswith(":", end) and not context.is_value:
        described = schema_at(kind, (*context.keys, word)).get("description", "")
        parameter = game.rules.names.parameters.get(word) if game else None
        is_setting = kind == "level" and context.keys == ("params",)
        return str(parameter.about or described if parameter and is_setting else described)
    if game and (place := game.rules.names.declared.get(word)):
        written = place.source.line(place.line, width=160).strip()
        return f"{written}\n{place.source.path.name}, line {place.line}"
    words = (one for (_, name), one in WORDS.items() if name == word and kind != "level")
    return "\n\n".join(f"{one.signature}\n{one.meaning}\nAs in: {one.example}" for one in words)


def word_around(text: str, offset: int) -> tuple[int, int]:
    before = re.search(r"\w*\Z", text[max(offset - 80, 0) : offset])
    after = re.match(r"\w*", text[offset : offset + 80])
    assert before and after
    return offset - len(before.group()), offset + len(after.group())


def _takes(schema: Schema, type: str) -> bool:
    return type in schema.get("type", ())


def _names(keys: Keys, kind: Kind, game: Game | None) -> list[str]:
    """The keys that the rules, and not the schema, provide."""
    if game is None:
        return []
    names = game.rules.names
    if kind == "level" and len(keys) == 2 and keys[0] == "setup":
        return ["owner", "piece", *(name for name, one in names.fields.items() if one.on_sites)]
    provided: dict[tuple[str, Keys], list[str]] = {
        ("level", ("params",)): list(names.parameters),
        ("ruleset", ("secrets",)): [*names.fields, *names.pieces, *names.piles],
        ("ruleset", ("tables",)): list(names.tables),
        ("theme", ("piles",)): list(names.piles),
        ("theme", ("traits",)): list(names.pack.numbers),
        ("theme", ("players",)): names.players,
        ("theme", ("pieces",)): names.pieces,
    }
    return provided.get((kind, keys), [])


def _values(keys: Keys, schema: Schema, kind: Kind, game: Game | None) -> list[str]:
    key = keys[-1] if keys else ""
    names = game.rules.names if game else None
    if "enum" in schema or schema.get("type") == "boolean":
        return list(schema.get("enum", ("true", "false")))
    if keys in (("game",), ("extend",)):
        return list(folders.games())
    if names and kind == "level" and keys[:1] == ("params",) and str(key) in names.parameters:
        return [option for option, _ in names.parameters[str(key)].options]
    if names and kind == "ruleset" and keys[:1] == ("joined",):
        return list(names.pieces)
    if names and kind == "ruleset" and keys[:1] == ("tables",) and keys[1:]:
        return list(names.values)
    if names and key in ("owner", "piece", "kind"):
        return list(names.players if key == "owner" else names.pieces)
    is_rule = str(schema.get("$ref")).endswith(("expression", "steps")) or key in ("for", 0)
    is_question = key in ("when", "where", "volume") or keys[2:3] == ("choose",)
    is_question |= keys[:1] == ("secrets",)
    if kind in ("ruleset", "theme") and _takes(schema, "string") and (is_rule or is_question):
        own = [*names.declared, *names.places.sites, *names.places.tracks] if names else []
        is_step = game and len(game.lineage) > 1 and str(schema.get("$ref")).endswith("steps")
        return [*(name for _, name in WORDS), *own, *([INHERITED] if is_step or key == 0 else [])]
    return []
