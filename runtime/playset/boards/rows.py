"""Reads the rows of a picture drawn in text, such as a `map:`."""

import re
from dataclasses import dataclass

from playset.boards.square import MAX_SIDE
from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake
from playset.documents.source import Place


@dataclass(frozen=True)
class Row:
    text: str
    node: Node
    start: int

    def place(self, column: int, width: int = 1) -> Place:
        return self.node.part(self.start + column, self.start + column + width)


def picture_rows(node: Node, symbols: set[str]) -> list[Row]:
    """The rows, top first, without trailing spaces or the blank lines around them."""
    if isinstance(node.value, list):
        rows = [Row(item.text.rstrip(), item, 0) for item in node.value]
    else:
        _refuse_lost_rows(node, symbols)
        text = node.text.rstrip()
        start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
        if (count := text.count("\n", start) + 1) > MAX_SIDE:
            message = f"the map has {count:,} rows; the limit is {MAX_SIDE} x {MAX_SIDE}"
            raise mistake(Cause.OVER_LIMIT, node.heading, message, "make it smaller")
        lines = re.compile(r"(?m)^.*$").finditer(text, start)
        rows = [Row(line.group().rstrip(), node, line.start()) for line in lines]
    filled = [index for index, row in enumerate(rows) if row.text]
    if not filled:
        suggestion = f"draw its rows, indented, under {_opening(node)}"
        raise mistake(Cause.EMPTY_MAP, node.heading, "the map is empty", suggestion)
    return rows[filled[0] : filled[-1] + 1]


def read_rows(node: Node, symbols: set[str], report: Report) -> list[Row]:
    """The rows of a map that has one character for each site."""
    rows = picture_rows(node, symbols)
    width = max(len(row.text) for row in rows)
    if max(width, len(rows)) > MAX_SIDE:
        message = f"the map is {width} x {len(rows)}; the limit is {MAX_SIDE} x {MAX_SIDE}"
        raise mistake(Cause.OVER_LIMIT, node.heading, message, "make it smaller")
    if " " not in symbols:
        for row in rows:
            if len(row.text) < width:
                message = f"this row has {len(row.text)} cells, and the longest has {width}"
                suggestion = "the rest are read as open; fill the row to say so"
                report.warn(Cause.SHORT_ROW, row.place(0, len(row.text)), message, suggestion)
    return rows


def _opening(node: Node) -> str:
    return f"'{node.key.text if node.key else 'map'}: |'"


def _refuse_lost_rows(node: Node, symbols: set[str]) -> None:
    """YAML joins or drops rows without a word in these cases."""
    source = node.place.source
    opening = node.heading
    cure = f"write {_opening(node)}"
    if node.style == ">":
        raise mistake(Cause.MAP_LAYOUT, node.place, "'>' joins the map's rows into one line", cure)
    last_line = Place(source, max(node.place.start, node.place.end - 1)).line
    if node.style != "|" and last_line > opening.line:
        raise mistake(Cause.MAP_LAYOUT, opening, "without '|' the map's rows run together", cure)
    after = source.line(last_line + 1)
    row = after.strip()
    indented = len(after) - len(after.lstrip()) >= opening.column
    fits = indented or len(row) == len(node.text.rstrip().rpartition("\n")[2])
    if row.startswith("#") and fits and set(row) <= symbols | {" "}:
        start = source.offset(last_line, after.index("#"))
        message = "this row is read as a comment, as it starts to the left of the first row"
        suggestion = f"{cure} and start every row in one column, or write |2 for the |"
        raise mistake(Cause.MAP_LAYOUT, Place(source, start, start + len(row)), message, suggestion)
