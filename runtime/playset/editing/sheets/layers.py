"""What lies over a map of squares, and that the rules never see: locks, and decoration."""

from collections.abc import Callable, Collection, Mapping

from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import with_value
from playset.editing.sheets.strokes import Block, Cell
from playset.theme.sprites.decoration import rows_of_tiles, words_in


def with_locks(source: Source, names: Collection[str]) -> Source:
    return with_value(source, ("locked",), list(names) or None)


def tiles_of(source: Source, layer: str) -> dict[Cell, str]:
    return words_in(parse(source)["decoration"][layer]["map"])


def with_tiles(source: Source, layer: str, tiles: Mapping[Cell, str], whole: Block) -> Source:
    """Those that lie outside the `whole` map are dropped."""
    inside = {cell: tile for cell, tile in tiles.items() if cell in whole}
    rows = rows_of_tiles(inside, whole.size)
    return with_value(source, ("decoration", layer, "map"), rows)


def with_tiles_moved(source: Source, goes_to: Callable[[Cell], Cell], whole: Block) -> Source:
    for layer in parse(source)["decoration"].entries:
        tiles = tiles_of(source, layer)
        # One that has moved covers one that was there.
        cells = sorted(tiles, key=lambda cell: goes_to(cell) != cell)
        source = with_tiles(source, layer, {goes_to(cell): tiles[cell] for cell in cells}, whole)
    return source
