"""Turns a Tiled map into a level: squares by the game's legend, and hexes into territories."""

import itertools
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from playset.boards.hexes import patches
from playset.boards.regions import MAX_REGIONS, drawn_rows
from playset.boards.square import column_letters
from playset.documents.causes import Cause
from playset.documents.folders import slug
from playset.documents.problems import Report, mistake, printable, quoted, suggest
from playset.documents.source import Place
from playset.documents.spelling import Rows
from playset.engine.game import Game
from playset.exchange.drafts import DATA, TEXTS, Draft, WrongMapping, detail
from playset.exchange.tiled_reading import Cell, Tile, TiledMap
from playset.language.kernel.layout import NONE
from playset.language.legend import Contents, open_symbols
from playset.language.parser import normal
from playset.templates import is_played_on_regions, unused

# In a mapping: every tile that has no other meaning, and an open site or the sea.
OTHERS, NOTHING = "*", "."


class TiledImport:
    """`mapping` says what tiles stand for, where their classes do not. Raises WrongMapping.

    `unmapped` counts the cells of each tile that stands for nothing.
    """

    def __init__(
        self, found: TiledMap, game: Game, mapping: Mapping[str, str], report: Report
    ) -> None:
        self._found, self._game, self._report = found, game, report
        self._mapping = {normal(key).casefold(): value for key, value in mapping.items()}
        self.unmapped: Counter[Tile] = Counter()
        if game.rules.dynamics or found.is_hexagonal != is_played_on_regions(game):
            shape = "hexagonal" if found.is_hexagonal else "orthogonal"
            message = f"{game.name} is not played on {shape} maps"
            raise mistake(Cause.WRONG_BOARD, found.place_of(shape), message, "name another game")
        values = {"name": slug(found.source.path.stem).replace("-", " ").title() or "Level"}
        details = self._details()
        bridges = {"bridges": details.pop("bridges")} if "bridges" in details else {}
        board = (
            {"board": {"regions": self._regions()} | bridges}
            if found.is_hexagonal
            else {"map": self._squares()}
        )
        self.draft = Draft(values | {key: one for key, one in details.items() if one} | board)
        for tile, count in self.unmapped.most_common():
            self.draft.unmapped[tile.name] += count
        tiles = {tile for some in found.cells.values() for tile in some}
        used = {OTHERS, *(normal(key).casefold() for tile in tiles for key in tile.keys)}
        for key in mapping:
            if normal(key).casefold() not in used:
                message, names = (
                    f"the map has no tile {quoted(key)}",
                    sorted(one.name for one in tiles),
                )
                report.warn(Cause.UNKNOWN_NAME, Place(found.source), message, suggest(key, names))

    def _details(self) -> dict[str, Any]:
        found, values = self._found, {}
        for name, value in found.properties.items():
            key = name.casefold()
            try:
                if key not in (*TEXTS, *DATA, "game", *["bridges"] * found.is_hexagonal):
                    raise ValueError(key)
                if key != "game":
                    is_whole = isinstance(value, float) and value.is_integer()
                    values[key] = detail(key, str(int(value) if is_whole else value))  # type: ignore[arg-type]
            except ValueError:
                message = f"the property {quoted(name)} means nothing to a level, and is left out"
                suggestion = (
                    f"a level takes {', '.join(TEXTS)} as text, and {', '.join(DATA)} as JSON"
                )
                self._report.warn(Cause.LEFT_OUT, found.place_of(name), message, suggestion)
        return values

    def _given(self, tile: Tile) -> str | None:
        keys = (normal(key).casefold() for key in tile.keys)
        return next((self._mapping[key] for key in keys if key in self._mapping), None)

    def _squares(self) -> Rows:
        legend, (width, height) = self._game.rules.legend, self._found.size
        symbols, blank = (
            {found: one for one, found in reversed(legend.items())},
            open_symbols(legend)[0],
        )
        words = meanings_in(self._game)

        def meaning(text: str) -> Contents | None:
            return legend.get(text) or words.get(slug(text)) or (Contents() if not text else None)

        for value in self._mapping.values():
            if meaning(value) is None and value != NOTHING:
                raise WrongMapping(f"{quoted(value)} is not in the legend; {suggest(value, words)}")

        def contents(tile: Tile) -> Contents | None:
            given = self._given(tile)
            if given is None and tile.kind and (own := meaning(tile.kind)):
                return own
            given = self._mapping.get(OTHERS) if given is None else given
            return None if given is None else meaning(given) or Contents()

        known = {
            tile: contents(tile)
            for tile in {one for some in self._found.cells.values() for one in some}
        }
        rows, hidden = [[blank] * width for _ in range(height)], list[Cell]()
        for (column, row), tiles in self._found.cells.items():
            self.unmapped.update({tile for tile in tiles if known[tile] is None})
            found = Contents()
            for upper in filter(None, map(known.get, tiles)):
                both = self._stacked(found, upper)
                is_whole = both in symbols and (NONE in (found.piece, upper.piece) or found == both)
                hidden += [(column, row)] * (not is_whole)
                found = both if both in symbols else upper
            rows[row][column] = blank if found == Contents() else symbols[found]
        self._tell_of(hidden)
        kept = ["".join(row).rstrip() for row in rows]
        while kept and not kept[0]:
            del kept[0]
        while kept and not kept[-1]:
            del kept[-1]
        return Rows(kept)

    def _stacked(self, lower: Contents, upper: Contents) -> Contents:
        flags = tuple(
            one for one in self._game.rules.names.fields if one in lower.flags + upper.flags
        )
        return replace(lower if upper.piece == upper.owner == NONE else upper, flags=flags)

    def _tell_of(self, hidden: list[Cell]) -> None:
        found, firsts = self._found, dict[Tile, Cell]()
        for cell, tiles in sorted(found.cells.items(), key=lambda item: item[0][::-1]):
            for tile in tiles:
                firsts.setdefault(tile, cell)
        for tile, count in self.unmapped.items():
            cells = f"{count:,} cell{'s' * (count != 1)}, from {firsts[tile][0]}, {firsts[tile][1]}"
            message = f"the tile {quoted(tile.name)} stands for nothing in the legend ({cells})"
            suggestion = (
                f"give it a class from the legend, or map it: --map {quoted(f'{tile.name}=#')}"
            )
            place = found.place_of(tile.kind or tile.tileset)
            self._report.warn(Cause.UNMAPPED_TILE, place, message, suggestion)
        if hidden:
            where = f"{len(hidden):,} cell(s), from {hidden[0][0]}, {hidden[0][1]}"
            message = f"one tile covers another that cannot share its square ({where})"
            self._report.warn(Cause.LEFT_OUT, Place(found.source), message, "the upper one is kept")

    def _regions(self) -> Rows:
        """Each patch of one class, or else of one tile, is a territory. The top tile counts."""
        lands: dict[str | Tile, list[Cell]] = {}
        for cell, tiles in sorted(self._found.cells.items(), key=lambda item: item[0][::-1]):
            given = self._given(tiles[-1])
            name = given if given is not None else tiles[-1].kind or self._mapping.get(OTHERS)
            if name not in ("", NOTHING):
                lands.setdefault(_as_one_word(name) if name else tiles[-1], []).append(cell)
        parts = [(land, part) for land, cells in lands.items() for part in patches(cells)]
        parts.sort(key=lambda one: one[1][0][::-1])
        if len(parts) > MAX_REGIONS:
            message = (
                f"the map's {len(parts):,} patches pass the limit of {MAX_REGIONS:,} territories"
            )
            suggestion = "map tiles that belong together to one name"
            raise mistake(Cause.OVER_LIMIT, Place(self._found.source), message, suggestion)
        letters = (column_letters(number).upper() for number in itertools.count())
        names, taken = dict[Cell, str](), set[str]()
        for land, part in parts:
            name = (
                land if isinstance(land, str) else next(one for one in letters if one not in lands)
            )
            name = unused(
                name, {*taken, *(one for one in lands if isinstance(one, str) and one != land)}, "_"
            )
            taken.add(name)
            names |= dict.fromkeys(part, name)
        if covered := sum(len(set(tiles)) > 1 for tiles in self._found.cells.values()):
            message = f"{covered:,} hex(es) have tiles under their top one, which are left out"
            self._report.warn(
                Cause.LEFT_OUT, Place(self._found.source), message, "hide the upper layers"
            )
        return Rows(drawn_rows(names, self._found.size))


def meanings_in(game: Game) -> dict[str, Contents]:
    """A legend's entries by their phrases, and by a piece's name where only one has it alone."""
    names, entries = game.rules.names, set(game.rules.legend.values())
    bare = [found for found in entries if found.piece != NONE and not found.flags]
    counts = Counter(found.piece for found in bare)
    words = {slug(names.pieces[found.piece]): found for found in bare if counts[found.piece] == 1}
    phrases = {slug(found.phrase(names)): found for found in game.rules.legend.values()}
    phrases.pop("", None)
    return dict.fromkeys(("open", "empty", "nothing"), Contents()) | words | phrases


def _as_one_word(name: str) -> str:
    return (
        re.sub(r"^#|[\s.,\N{HORIZONTAL ELLIPSIS}]", "_", printable(normal(name)).strip())[:60]
        or "_"
    )
