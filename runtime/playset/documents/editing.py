"""Changes one value in a file's text, leaving comments, order, spacing and line ends alone."""

import json
import re
from dataclasses import replace
from typing import Any

from playset.documents.nodes import FLOW, Node, Scalar
from playset.documents.problems import ContentError
from playset.documents.reading import parse, resolve
from playset.documents.source import Source

_PLAIN = re.compile(r"\w[\w .!?'-]*(?<! )")


class EditRefused(Exception):
    """The edit would change more than was meant, as when the value is an anchor used elsewhere."""


def with_value(source: Source, keys: tuple[str, ...], value: Scalar) -> Source:
    """Sets the value at a path of keys, adding what is missing. None removes it."""
    root = parse(source)
    holder, depth = root, 0
    while depth < len(keys) - 1 and isinstance(holder[keys[depth]].value, dict):
        holder, depth = holder[keys[depth]], depth + 1
    name, nested = keys[depth], _nested(keys[depth + 1 :], value)
    if value is None:
        edited = _without(holder, name) if name in holder else source
    elif name in holder:
        edited = _replace(holder[name], _written(nested, root.style == FLOW))
    else:
        edited = _add(holder, name, _written(nested, root.style == FLOW))
    return _verified(root, edited, keys, value)


def with_rows(source: Source, key: str, rows: list[str]) -> Source:
    """Sets a picture's rows, in the style that it has. Rows come and go at the top."""
    root = parse(source)
    node = root[key]
    if isinstance(node.value, list) and node.value:
        edited = _with_listed_rows(node, rows)
    elif node.style == "|":
        edited = _with_block_rows(node, rows)
    elif key in root or root.style == FLOW:
        written = json.dumps(rows, ensure_ascii=False)
        edited = _replace(node, written) if key in root else _add(root, key, written)
    else:
        indent = " " * (root.place.column + 1)
        lines = ["|2" if rows[0].startswith(" ") else "|", *(indent + row for row in rows)]
        edited = _add(root, key, source.newline.join(lines))
    return _verified(root, edited, (key,), rows)


def _nested(keys: tuple[str, ...], value: Any) -> Any:
    return {keys[0]: _nested(keys[1:], value)} if keys else value


def _written(value: Any, as_json: bool) -> str:
    if isinstance(value, dict) and not as_json:
        pairs = (f"{_written(key, False)}: {_written(one, False)}" for key, one in value.items())
        return f"{{{', '.join(pairs)}}}"
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value) and resolve(value) == value
    # Other programs still read these as true and false.
    if is_plain and not as_json and value.lower() not in ("yes", "no", "on", "off"):
        return str(value)
    return json.dumps(value, ensure_ascii=False)


def _splice(source: Source, start: int, end: int, text: str) -> Source:
    return replace(source, text=source.text[:start] + text + source.text[end:])


def _end_of(node: Node) -> int:
    """A block scalar's place takes in the line ends after it, which an edit must keep."""
    place = node.place
    return place.start + len(place.source.text[place.start : place.end].rstrip())


def _line_start(source: Source, offset: int) -> int:
    return max(source.text.rfind(ending, 0, offset) for ending in "\r\n") + 1


def _line_end(source: Source, offset: int) -> int:
    found = re.compile("[\r\n]").search(source.text, offset)
    return found.start() if found else len(source.text)


def _replace(node: Node, text: str) -> Source:
    start = node.place.start
    gap = " " * node.place.source.text[:start].endswith(":")
    return _splice(node.place.source, start, _end_of(node), gap + text)


def _add(holder: Node, name: str, text: str) -> Source:
    source, start = holder.place.source, holder.place.start
    if holder.style == FLOW:
        entry = f"{json.dumps(name, ensure_ascii=False)}: {text}{', ' * bool(holder.entries)}"
        return _splice(source, start + 1, start + 1, entry)
    entries = list(holder.entries.values())
    # A line goes above a closing picture, where it is seen; a picture goes last.
    above = len(entries) > 1 and entries[-1].style == "|" and source.newline not in text
    end = _line_end(source, _end_of(entries[-2 if above else -1]))
    indent = " " * (entries[0].heading.column - 1)
    return _splice(source, end, end, f"{source.newline}{indent}{name}: {text}")


def _without(holder: Node, name: str) -> Source:
    source, node, entries = holder.place.source, holder[name], list(holder.entries.values())
    index = entries.index(node)
    if holder.style == FLOW and index + 1 < len(entries):
        return _splice(source, node.heading.start, entries[index + 1].heading.start, "")
    if holder.style == FLOW:
        start = _end_of(entries[index - 1]) if index else node.heading.start
        return _splice(source, start, _end_of(node), "")
    end = _line_end(source, _end_of(node))
    if comment := source.text[_end_of(node) : end].strip():
        return _splice(source, node.heading.start, end, comment)
    ending = re.compile("\r\n|.?", re.DOTALL).match(source.text, end)
    return _splice(
        source, _line_start(source, node.heading.start), ending.end() if ending else end, ""
    )


def _with_listed_rows(node: Node, rows: list[str]) -> Source:
    source, items = node.place.source, node.items
    for item, row in zip(reversed(items), reversed(rows), strict=False):
        if item.text.rstrip() != row.rstrip():
            source = _splice(source, item.place.start, item.place.end, _written(row, True))
    start, extra = items[0].place.start, len(rows) - len(items)
    if extra < 0:
        return _splice(source, start, start + items[-extra].place.start - items[0].place.start, "")
    lead = source.text[_line_start(source, start) : start]
    between = ", " if node.style == FLOW else source.newline + lead
    return _splice(source, start, start, "".join(_written(r, True) + between for r in rows[:extra]))


def _with_block_rows(node: Node, rows: list[str]) -> Source:
    source, lines = node.place.source, node.text.split("\n")
    filled = [index for index, line in enumerate(lines) if line.strip()]
    first, last = (node.place.line + 1 + index for index in (filled[0], filled[-1]))
    old = [source.line(number) for number in range(first, last + 1)]
    indent = len(old[0]) - len(lines[filled[0]])
    new = [" " * indent + row for row in rows]
    for back in range(1, min(len(old), len(new)) + 1):
        if old[-back].rstrip() == new[-back].rstrip():
            new[-back] = old[-back]
    start, end = source.offset(first - 1, 0), source.offset(last - 1, len(old[-1]))
    source = _splice(source, start, end, source.newline.join(new))
    opening = node.place.start + 1
    if rows[0].startswith(" ") and not re.match(r"[-+]?[1-9]", source.text[opening : opening + 2]):
        source = _splice(source, opening, opening, str(indent - node.heading.column + 1))
    return source


def _verified(root: Node, edited: Source, keys: tuple[str, ...], value: Any) -> Source:
    """Reads the result back, so that a slip here can never reach a designer's file."""
    expected = holder = root.plain()
    for key in keys[:-1]:
        holder[key] = holder.get(key) or {}
        holder = holder[key]
    holder[keys[-1]] = value
    if value is None:
        del holder[keys[-1]]
    try:
        result = parse(edited)
        found = result.plain()
    except ContentError:
        result, found = root, None
    if found and isinstance(value, list):
        node = result[keys[0]]
        rows = [item.text for item in node.items] if isinstance(node.value, list) else [node.text]
        if _picture(rows) == _picture(value):
            found[keys[0]] = value
    if found != expected:
        raise EditRefused(f"'{keys[-1]}' is written in a way that can only be changed as text")
    return edited


def _picture(rows: list[str]) -> str:
    return "\n".join(row.rstrip() for row in "\n".join(rows).split("\n")).strip("\n")
