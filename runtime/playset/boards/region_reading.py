"""Reads a drawn board of regions, and checks that it hangs together."""

import re
import unicodedata

from playset.boards.hexes import Hex, patches
from playset.boards.regions import MAX_REGIONS, RegionBoard, islands
from playset.boards.rows import Row, picture_rows
from playset.boards.square import MAX_SIDE
from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.source import Place

_TOKEN = re.compile(r"\S+")


def read_regions(node: Node, report: Report) -> RegionBoard:
    rows = picture_rows(node["regions"], set())
    hexes = read_hexes(rows, node["regions"])
    if not hexes:
        place_of_key = node["regions"].heading
        raise mistake(
            Cause.EMPTY_MAP, place_of_key, "there is no territory here", "write a name for each hex"
        )

    def place(cell: Hex) -> Place:
        row = rows[cell[1]]
        token = list(_TOKEN.finditer(row.text))[cell[0]]
        return row.place(token.start(), len(token.group()))

    names = tuple(hexes)
    if all(len(row.text.split()) == 1 for row in rows) and min(map(len, names)) > 1:
        message = "each row is read as one hex, since it has no spaces"
        report.warn(
            Cause.MAP_LAYOUT, place(hexes[names[0]][0]), message, "put a space between hexes"
        )
    with report.gate():
        for name, cells in hexes.items():
            if len(parts := patches(cells)) > 1:
                suggestion = "join them, or rename one; even rows sit half a hex to the right"
                message = f"{quoted(name)} is in {len(parts)} separate parts"
                report.flaw(Cause.SPLIT_TERRITORY, place(parts[1][0]), message, suggestion)
        bridges = _bridges(node["bridges"], names, report)
    board = RegionBoard(names, tuple(map(tuple, hexes.values())), bridges)
    mainland, *others = sorted(islands(board.links), key=len, reverse=True)
    with report.gate():
        for island in others:
            here = names[island[0]]
            there = names[mainland[0]]
            message = f"{quoted(here)} cannot be reached from {quoted(there)} by land or bridge"
            suggestion = f"join them, or add a bridge such as [{here}, {there}]"
            report.flaw(Cause.UNREACHABLE_TERRITORY, place(hexes[here][0]), message, suggestion)
    return board


def read_hexes(rows: list[Row], node: Node) -> dict[str, list[Hex]]:
    """Each territory's hexes, of which there may be none yet."""
    hexes: dict[str, list[Hex]] = {}
    too_large = f"the regions pass the limit of {MAX_SIDE} x {MAX_SIDE} hexes"
    if len(rows) > MAX_SIDE:
        raise mistake(Cause.OVER_LIMIT, node.heading, too_large, "draw fewer rows")
    for number, row in enumerate(rows):
        if not row.text:
            suggestion = "delete it, or write '.' for a row with no land"
            following = next(one for one in rows[number:] if one.text)
            place = following.place(len(following.text) - len(following.text.lstrip()))
            raise mistake(
                Cause.MAP_LAYOUT,
                place,
                "the blank line above this may or may not be a row",
                suggestion,
            )
        for column, token in enumerate(_TOKEN.finditer(row.text)):
            name = unicodedata.normalize("NFC", token.group())
            if column >= MAX_SIDE:
                raise mistake(Cause.OVER_LIMIT, node.heading, too_large, "draw shorter rows")
            if name == ".":
                continue
            if name not in hexes:
                _check_name(name, row, token.start())
                if len(hexes) == MAX_REGIONS:
                    message = f"the board passes the limit of {MAX_REGIONS:,} territories"
                    raise mistake(Cause.OVER_LIMIT, node.heading, message, "merge some")
            hexes.setdefault(name, []).append((column, number))
    return hexes


def _check_name(name: str, row: Row, start: int) -> None:
    if name.startswith("#"):
        message = "a comment cannot stand among the rows"
        raise mistake(Cause.MAP_LAYOUT, row.place(start), message, "move it above 'regions'")
    if "." in name or "," in name or "\N{HORIZONTAL ELLIPSIS}" in name:
        message = f"{quoted(name)} is read as one hex"
        raise mistake(
            Cause.MAP_LAYOUT, row.place(start, len(name)), message, "put spaces alone between hexes"
        )


def _bridges(listed: Node, names: tuple[str, ...], report: Report) -> tuple[tuple[int, int], ...]:
    numbers = {name: site for site, name in enumerate(names)}
    bridges = dict[tuple[int, int], None]()
    for bridge in listed.items:
        with report.catching():
            ends = [unicodedata.normalize("NFC", end.text) for end in bridge.items]
            for name, end in zip(ends, bridge.items, strict=True):
                if name not in numbers:
                    message = f"the board has no territory {quoted(name)}"
                    raise mistake(Cause.UNKNOWN_NAME, end.place, message, suggest(name, names))
            one, other = sorted(numbers[name] for name in ends)
            if one == other:
                raise mistake(
                    Cause.WRONG_VALUE, bridge.place, "this bridge leads back to itself", "name two"
                )
            bridges[one, other] = None
    return tuple(bridges)
