"""Reads an orthogonal Tiled map in a game's legend."""

from collections import Counter
from dataclasses import replace

from playset.documents.causes import Cause
from playset.documents.folders import slug
from playset.documents.problems import Report, counted, quoted, suggest
from playset.documents.source import Place
from playset.documents.writing.yaml_writer import Rows
from playset.exchange.drafts import WrongMapping
from playset.exchange.tiled_reading import NOTHING, OTHERS, Cell, Tile, TiledMap, TileMapping
from playset.language.kernel.layout import NONE
from playset.language.names.legend import Contents, open_symbols
from playset.language.rules import Rules


class Squares:
    def __init__(self, found: TiledMap, rules: Rules, mapping: TileMapping, report: Report) -> None:
        self._found = found
        self._rules = rules
        self._mapping = mapping
        self._report = report
        self._words = _words_of(rules)
        self._symbols = {contents: symbol for symbol, contents in reversed(rules.legend.items())}
        self._symbols[Contents()] = open_symbols(rules.legend)[0]
        for value in mapping.values():
            if self._meaning(value) is None:
                cure = suggest(value, self._words)
                raise WrongMapping(f"{quoted(value)} is not in the legend; {cure}")
        # The map's row that is the level's first.
        self.top = 0
        self._contents = {tile: self._contents_of(tile) for tile in found.tiles}

    def rows(self) -> Rows:
        width, height = self._found.size
        covered = list[Cell]()
        grid = [[self._symbols[Contents()]] * width for _ in range(height)]
        for (column, row), tiles in self._found.cells.items():
            contents, is_whole = self._stacked(tiles)
            grid[row][column] = self._symbols[contents]
            if not is_whole:
                covered.append((column, row))
        if covered:
            message = f"one tile covers another that cannot share its square ({_where(covered)})"
            place = Place(self._found.source)
            self._report.warn(Cause.LEFT_OUT, place, message, "the upper one is kept")
        # Rows of spaces at the edge would not be read as rows.
        text = "\n".join("".join(row).rstrip() for row in grid).strip("\n")
        self.top = next((number for number, row in enumerate(grid) if "".join(row).strip()), 0)
        return Rows(text.split("\n") if text else ())

    def has_meaning(self, tile: Tile) -> bool:
        """Whether it puts anything on its square."""
        return self._contents[tile] not in (None, Contents())

    def unmapped(self) -> Counter[str]:
        """Warns of each tile that stands for nothing, and counts its cells, the most first."""
        places: dict[Tile, list[Cell]] = {}
        for cell, tiles in self._found.cells.items():
            for tile in {one for one in tiles if self._contents[one] is None}:
                places.setdefault(tile, []).append(cell)
        counts: Counter[str] = Counter()
        for tile, cells in sorted(places.items(), key=lambda one: (-len(one[1]), one[0].name)):
            counts[tile.name] += len(cells)
            message = f"the tile {quoted(tile.name)} stands for nothing in the legend"
            cure = f"give it a class from the legend, or map it: --map {quoted(f'{tile.name}=#')}"
            place = self._found.place_of(tile.kind or tile.tileset)
            self._report.warn(Cause.UNMAPPED_TILE, place, f"{message} ({_where(cells)})", cure)
        return counts

    def _meaning(self, text: str) -> Contents | None:
        nothing = Contents() if text in ("", NOTHING) else None
        return self._rules.legend.get(text) or self._words.get(slug(text)) or nothing

    def _contents_of(self, tile: Tile) -> Contents | None:
        texts = (tile.mapped_by(self._mapping), tile.kind or None, self._mapping.get(OTHERS))
        return next(filter(None, (self._meaning(text) for text in texts if text is not None)), None)

    def _stacked(self, tiles: list[Tile]) -> tuple[Contents, bool]:
        """What they are together, and whether that has all of each."""
        lower = Contents()
        is_whole = True
        for upper in filter(None, map(self._contents.get, tiles)):
            flags = [one for one in self._rules.names.fields if one in lower.flags + upper.flags]
            both = replace(lower if upper.piece == upper.owner == NONE else upper, flags=(*flags,))
            is_known = both in self._symbols
            is_whole &= is_known and (NONE in (lower.piece, upper.piece) or lower == both)
            lower = both if is_known else upper
        return lower, is_whole


def _words_of(rules: Rules) -> dict[str, Contents]:
    """A legend's entries by their phrases, and by a piece's name where only one has it alone."""
    entries = dict.fromkeys(rules.legend.values())
    bare = [found for found in entries if found.piece != NONE and not found.flags]
    counts = Counter(found.piece for found in bare)
    words = {rules.names.pieces[found.piece]: found for found in bare if counts[found.piece] == 1}
    words |= {found.phrase(rules.names): found for found in entries if found != Contents()}
    named = {slug(word): found for word, found in words.items()}
    return dict.fromkeys(("open", "empty", "nothing"), Contents()) | named


def _where(cells: list[Cell]) -> str:
    column, row = min(cells, key=lambda cell: cell[::-1])
    return f"{counted(len(cells), 'cell')}, from {column}, {row}"
