"""What a game inherits from those that it extends, and taking an entry of that for its own."""

import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from playset.documents import folders
from playset.documents.inheritance import merge
from playset.documents.nodes import FLOW, Node
from playset.documents.problems import ContentError
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, Keys, node_at, with_value
from playset.editing.project.project_edit import Changes
from playset.editing.project.theme_edits import ThemeEdits
from playset.theme.expressions import DEFAULT_THEME

_NOT_INHERITED = ("format", "extend", "site", "$schema")
# These are replaced as a whole, and so are one entry.
_WHOLE = (("ruleset", "board"), ("theme", "music"))
_NAMING_FILES = ("image", "model", "file", "font", "board")


@dataclass(frozen=True)
class Inherited:
    """An entry of a `ruleset` or a `theme`, which `keys` lead to."""

    kind: str
    keys: Keys
    node: Node

    @property
    def text(self) -> str:
        """As its own file has it, with its key."""
        source = self.node.place.source.text
        start = self.node.heading.start
        indent = start - source.rfind("\n", 0, start) - 1
        end = max(self.node.place.end, self.node.heading.end)
        return textwrap.dedent(" " * indent + source[start:end].replace("\r", "")).rstrip()


def inherited_by(edits: ThemeEdits) -> list[Inherited]:
    """Without what the default theme gives to every game."""
    game = edits.game
    rules = _entries("ruleset", merge(game.lineage))
    own = (game.path, folders.document_in(edits.folder, "theme"))
    return [
        one
        for one in (*rules, *_entries("theme", edits.merged))
        if one.node.place.source.path not in own
        and one.node.place.source.path.parent != DEFAULT_THEME.parent
    ]


def overriding(edits: ThemeEdits, entry: Inherited) -> Changes:
    """The files that it names are copied too, since a game may name only its own."""
    changes = edits.changes({})
    (theme,) = [*changes.edits, *changes.created]
    path = edits.game.path if entry.kind == "ruleset" else theme
    copies = dict(_files_named(entry.node, str(entry.keys[-1]), edits.folder))
    if path in changes.created:
        first = Source(path, changes.created[path].decode())
        return replace(changes, created=copies | {path: _with_entry(entry, first).encode()})
    return Changes(copies, {path: lambda source: _with_entry(entry, source)}, unsaved=True)


def _entries(kind: str, document: Node) -> Iterator[Inherited]:
    for name, section in document.entries.items():
        if section.entries and (kind, name) not in _WHOLE:
            yield from (Inherited(kind, (name, key), one) for key, one in section.entries.items())
        elif name not in _NOT_INHERITED:
            yield Inherited(kind, (name,), section)


def _with_entry(entry: Inherited, source: Source) -> Source:
    """With its comments and its layout, where this file's own layout allows."""
    root = parse(source)
    section = root[str(entry.keys[0])]
    lines = entry.text
    at = len(source.text.rstrip())
    if len(entry.keys) == 2 and section.entries and section.style != FLOW:
        last = list(section.entries.values())[-1]
        start = last.heading.start
        lines = textwrap.indent(lines, " " * (start - source.text.rfind("\n", 0, start) - 1))
        end = len(source.text[: max(last.place.end, last.heading.end)].rstrip())
        at = end + len(source.text[end:].partition("\n")[0].rstrip("\r"))
    elif len(entry.keys) == 2:
        lines = f"{entry.keys[0]}:\n{textwrap.indent(lines, '  ')}"
    added = f"\n{lines}".replace("\n", "\r\n" if "\r\n" in source.text else "\n")
    copied = replace(source, text=source.text[:at] + added + source.text[at:])
    rewritten = with_value(
        source, entry.keys, {} if entry.node.value is None else entry.node.plain()
    )
    with suppress(ContentError):
        found = node_at(parse(copied), entry.keys)
        rest = with_value(copied, entry.keys, None)
        if found and found.plain() == entry.node.plain() and parse(rest).plain() == root.plain():
            return copied
    return rewritten


def _files_named(node: Node, key: str, folder: Path) -> Iterator[tuple[Path, bytes]]:
    if isinstance(node.value, str) and key in _NAMING_FILES:
        data = folders.named_file(node).read_bytes()
        copy = folder / node.text
        if not copy.exists():
            yield copy, data
        elif copy.read_bytes() != data:
            raise EditRefused(f"This game has another {node.text}")
    for name, inner in node.entries.items():
        yield from _files_named(inner, name, folder)
    for inner in node.value if isinstance(node.value, list) else ():
        yield from _files_named(inner, key, folder)
