"""From a path to a document that fits its schema, with `extend` applied."""

from pathlib import Path

from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.decoding import warn_of_encoding
from playset.documents.nodes import Node
from playset.documents.parsing.yaml_pitfalls import warn_of_misreadings
from playset.documents.problems import ContentError, Report, mistake, quoted
from playset.documents.reading import parse, parser, read_source
from playset.documents.schema import KINDS, Kind, schema_of
from playset.documents.source import Source

MAX_EXTENDS = 16

_KIND_BY_FOLDER: dict[str, Kind] = {"levels": "level", "boards": "board", "saves": "save"}
_KIND_BY_NAME: dict[str, Kind] = {"ruleset": "ruleset", "theme": "theme"}


def load_document(path: Path, kind: Kind, report: Report) -> Node:
    return read_document(read_source(path), kind, report)


def read_document(source: Source, kind: Kind, report: Report) -> Node:
    warn_of_encoding(source, report)
    if kind not in source.readings:
        source.readings[kind] = parser().validate(parse(source), kind, report)
    document: Node = source.readings[kind]
    if kind != "save":
        warn_of_misreadings(document, report)
    return document


def kind_of(path: Path) -> Kind:
    """What a file is: by its folder or name if they say, or else by its keys."""
    if found := _KIND_BY_FOLDER.get(path.parent.name) or _KIND_BY_NAME.get(path.stem):
        return found
    try:
        keys = parse(read_source(path)).entries.keys()
    except ContentError:
        # Whoever loads it meets the same error, and loose files are mostly levels.
        return "level"
    likeliest = sorted(KINDS, key=lambda kind: kind != "level")
    return max(likeliest, key=lambda kind: len(keys & schema_of(kind)["properties"].keys()))


def load_lineage(path: Path, kind: Kind, report: Report) -> list[Node]:
    """A document and those it extends, the oldest first."""
    lineage = [load_document(path, kind, report)]
    seen = [path.resolve()]
    while "extend" in lineage[0]:
        name = lineage[0]["extend"]
        base = _extended(name, kind)
        if base.resolve() in seen:
            message = f"extending {quoted(name.text)} goes round in a circle"
            raise mistake(
                Cause.EXTEND_CYCLE, name.place, message, "remove one 'extend' from the circle"
            )
        if len(seen) > MAX_EXTENDS:
            message = f"'extend' passes the limit of {MAX_EXTENDS} steps"
            raise mistake(Cause.OVER_LIMIT, name.place, message, "extend an earlier file directly")
        seen.append(base.resolve())
        lineage.insert(0, load_document(base, kind, report))
    return lineage


def _extended(name: Node, kind: Kind) -> Path:
    if name.text.lower().endswith(folders.SUFFIXES):
        return folders.named_file(name)
    here = name.place.source.path.parent
    known = folders.games(here.parent)
    if known.get(folders.slug(name.text), Path()).parent == here:
        # A game may extend the built-in game whose id it shares.
        known = folders.built_in_games()
    base = folders.document_in(folders.named_game(name, known).parent, kind)
    if base is None:
        raise mistake(
            Cause.MISSING_FILE, name.place, f"{quoted(name.text)} has no {kind}", "remove 'extend'"
        )
    return base
