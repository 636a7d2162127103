"""A level's decoration: layers of tiles from the theme's sprites, which the rules never see."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, quoted, suggest
from playset.documents.writing.yaml_writer import Rows
from playset.theme.looks import Image

NO_TILE = "."

# A frame, and then any of h, v and d for a flip across, down or about the diagonal, as in Tiled.
_TILE = re.compile("([0-9]{1,6})(h?v?d?)")

Cell = tuple[int, int]


class Layer(NamedTuple):
    """`tiles` has, for each way of flipping, the frame at each column and row from the top left."""

    image: Image
    is_in_front: bool
    tiles: dict[str, dict[Cell, int]]


def words_in(drawn: Node) -> dict[Cell, str]:
    """Of a layer's `map`, which is a block of text or a list of rows."""
    text = "\n".join(row.text for row in drawn.items)
    rows = (line.split() for line in text.strip("\n").split("\n"))
    return {
        (x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != NO_TILE
    }


def rows_of_tiles(tiles: Mapping[Cell, str], size: tuple[int, int]) -> Rows:
    """As a layer's `map` has them, in columns that line up."""
    pitch = max(map(len, tiles.values()), default=1)
    return Rows(
        " ".join(tiles.get((x, y), NO_TILE).ljust(pitch) for x in range(size[0])).rstrip()
        for y in range(size[1])
    )


def read_layers(level: Node, tilesets: Mapping[str, Image], report: Report) -> list[Layer]:
    """What is wrong is reported and left out, so that the level can still be shown."""
    layers = []
    for node in level["decoration"].entries.values():
        name = node["tiles"]
        if image := tilesets.get(name.text):
            layers.append(
                Layer(image, node.get("front", False), _tiles(node["map"], image, report))
            )
        else:
            message = f"the theme has no sprite {quoted(name.text)}"
            suggestion = suggest(name.text, tilesets, "add one under the theme's 'meshes'")
            report.error(Cause.UNKNOWN_NAME, name.place, message, suggestion)
    return layers


def _tiles(drawn: Node, image: Image, report: Report) -> dict[str, dict[Cell, int]]:
    count = image.sheet[0] * image.sheet[1]
    tiles: dict[str, dict[Cell, int]] = {}
    wrong = []
    for cell, word in words_in(drawn).items():
        found = _TILE.fullmatch(word)
        if found and int(found[1]) < count:
            tiles.setdefault(found[2], {})[cell] = int(found[1])
        else:
            wrong.append(word)
    for word in wrong[:1]:
        start = re.search(rf"(?<!\S){re.escape(word)}(?!\S)", drawn.text)
        place = drawn.part(*start.span()) if start else drawn.place
        suggestion = f"write frames from 0 to {count - 1}, or '.', with spaces between"
        report.error(Cause.UNKNOWN_SYMBOL, place, f"{quoted(word)} is no tile", suggestion)
    return tiles
