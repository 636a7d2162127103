"""A theme's `layout`: named areas of the screen, drawn as rows of words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest

BOARD = "board"
CHOICES = "choices"

# The left, top, width and height of each area, as shares of the whole.
Areas: TypeAlias = dict[str, tuple[float, float, float, float]]


@dataclass(frozen=True)
class Layouts:
    upright: Areas
    sideways: Areas


def read_layouts(document: Node, report: Report) -> Layouts:
    found: dict[str, Areas] = {}
    with report.gate():
        for way in ("upright", "sideways"):
            with report.catching():
                found[way] = _areas(document["layout"][way])
    users = [*document["hud"]["items"].items, *document["piles"].entries.values()]
    _check_are_drawn((one["area"] for one in users if "area" in one), found.values(), report)
    return Layouts(**found)


def _areas(node: Node) -> Areas:
    rows = [line.split() for line in node.text.splitlines() if line.strip()]
    if not rows:
        return {}
    if (
        node.style != "|"
        and "\n" in node.place.source.text[node.place.start : node.place.end].strip()
    ):
        message = "YAML joins these rows into one"
        raise mistake(Cause.MAP_LAYOUT, node.heading, message, "put | after the colon")
    width = len(rows[0])
    cells: dict[str, list[tuple[int, int]]] = {}
    for y, row in enumerate(rows):
        if len(row) != width:
            message = f"row {y + 1} of this layout has {len(row)} words, and the first has {width}"
            raise mistake(Cause.MAP_LAYOUT, node.heading, message, "write . for an empty place")
        for x, name in enumerate(row):
            cells.setdefault(name, []).append((x, y))
    cells.pop(".", None)
    if BOARD not in cells:
        message = f"this layout has no '{BOARD}'"
        suggestion = "add it; whatever has no area of its own lies there"
        raise mistake(Cause.MISSING_KEY, node.heading, message, suggestion)
    areas = {}
    for name, own in cells.items():
        left, top = map(min, zip(*own, strict=True))
        across, down = (max(side) - min(side) + 1 for side in zip(*own, strict=True))
        if across * down != len(own):
            message = f"the area {quoted(name)} is not a rectangle"
            raise mistake(Cause.MAP_LAYOUT, node.heading, message, "give each part its own name")
        areas[name] = (left / width, top / len(rows), across / width, down / len(rows))
    return areas


def _check_are_drawn(used: Iterable[Node], layouts: Iterable[Areas], report: Report) -> None:
    known = sorted({name for areas in layouts for name in areas} - {BOARD})
    for node in (one for one in used if one.text not in known):
        suggestion = suggest(node.text, known, "draw it under 'layout'")
        report.error(
            Cause.UNKNOWN_NAME, node.place, f"unknown area {quoted(node.text)}", suggestion
        )
