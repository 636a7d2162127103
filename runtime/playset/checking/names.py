"""Names that nothing uses, and levels that have one name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.inheritance import merge, named_entries
from playset.documents.loading import load_lineage
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Problem, Report, quoted
from playset.documents.reading import parse, read_source
from playset.documents.source import Place
from playset.engine.game import Game
from playset.language.parsing.parser import normal
from playset.theme.reading import theme_file

_DECLARING = {
    "params": "parameter",
    "fields": "field",
    "pieces": "piece",
    "terrain": "terrain",
    "piles": "pile",
    "materials": "material",
    "define": "definition",
    "procedures": "procedure",
}
_PROSE = ("name", "about", "message", "fix", "how_to_play", "examples")
_MEANT = re.compile("did you mean '(.*)'")
_WORD = re.compile(r"[^\s()\[\]{},.|&+\-*/%=!<>:]+")


def check_names_are_used(game: Game, report: Report) -> None:
    """By the rules or by the theme. The language's own checker sees to local names."""
    try:
        path = theme_file(game)
        used = set(_words(merge(load_lineage(path, "theme", Report())))) if path else set()
    except ContentError:
        return
    for key, section in game.document.entries.items():
        parts = named_entries(section).values() if key in _DECLARING else [section]
        used.update(word for part in parts if key not in _PROSE for word in _words(part))
    # A misspelt use has been reported already, and is the same mistake.
    used.update(name for one in report.problems for name in _MEANT.findall(one.suggestion))
    told = {one.place.start for one in report.problems if one.place.source.path == game.path}
    for key, noun in _DECLARING.items():
        is_by_number = key == "pieces" and {"kind", "piece_of"} & used
        for heading, node in named_entries(game.lineage[-1][key]).items():
            name = normal(heading.partition("(")[0].strip())
            if not (name in used or is_by_number or node.heading.start in told):
                message = f"the {noun} {quoted(name)} is never used"
                report.warn(Cause.UNUSED_NAME, node.heading, message, "use it, or remove it")


def _words(node: Node) -> Iterator[str]:
    yield from _WORD.findall(normal(node.text))
    for item in node.value if isinstance(node.value, list) else ():
        yield from _words(item)
    for key, entry in node.entries.items():
        if key not in _PROSE:
            yield from _WORD.findall(normal(key))
            yield from _words(entry)


def check_level_ids(game: Game, report: Report) -> None:
    first: dict[str, Path] = {}
    for path in folders.level_files(game.path.parent):
        if (other := first.setdefault(folders.level_id(path), path)) != path:
            message = f"this level has the id {quoted(folders.level_id(path))}, as {other.name} has"
            suggestion = "rename one; the number in front is no part of the id"
            with report.catching():
                report.warn(Cause.DUPLICATE_LEVEL, Place(read_source(path)), message, suggestion)


def check_level_names(game: Game, report: Report) -> None:
    first: dict[str, Path] = {}
    for path in folders.level_files(game.path.parent):
        with suppress(ContentError):
            name = parse(read_source(path))["name"]
            if name.text and (other := first.setdefault(comparable(name.text), path)) != path:
                report.add(shared_name(name, other))


def comparable(name: str) -> str:
    return " ".join(name.casefold().split())


def shared_name(name: Node, other: Path) -> Problem:
    message = f"this level has the name {quoted(name.text)}, as {other.name} has"
    suggestion = "rename one, so that players can tell them apart"
    return Problem(Cause.DUPLICATE_LEVEL, name.place, message, suggestion, "warning")
