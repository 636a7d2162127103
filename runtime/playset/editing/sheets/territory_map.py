"""A map of territories as named hexes and bridges."""

import itertools
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from playset.boards import hexes
from playset.boards.hexes import Hex
from playset.boards.regions import MAX_REGIONS, RegionBoard, drawn_rows, pitch_for
from playset.boards.square import column_letters
from playset.documents.problems import quoted
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, Keys, with_names, with_value
from playset.documents.writing.yaml_writer import Rows
from playset.editing.sheets.strokes import Block
from playset.language.parsing.parser import normal

Point = tuple[float, float]

_LONGEST_NAME = 60
_SLOT = re.compile(r"(\S+)\s*")


@dataclass(frozen=True)
class TerritoryMap:
    """`bridges` keeps its order, and may name territories that are gone; see `crossings`."""

    size: tuple[int, int]
    names: dict[Hex, str]
    bridges: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, board: RegionBoard, size: tuple[int, int] = (0, 0)) -> "TerritoryMap":
        names = {cell: board.names[site] for cell, site in board.site_of.items()}
        width, height = (max(side, *(cell[n] + 1 for cell in names)) for n, side in enumerate(size))
        bridges = tuple((board.names[one], board.names[other]) for one, other in board.bridges)
        return cls((width, height), names, bridges)

    @property
    def whole(self) -> Block:
        return Block(0, 0, *self.size)

    @cached_property
    def territories(self) -> dict[str, list[Hex]]:
        found: dict[str, list[Hex]] = {}
        for cell, name in self.names.items():
            found.setdefault(name, []).append(cell)
        return found

    @property
    def crossings(self) -> dict[int, tuple[str, str]]:
        """The bridges that still join two territories, by their place in the list."""
        known = self.territories.keys()
        first = dict[frozenset[str], int]()
        for index, ends in enumerate(map(frozenset, self.bridges)):
            if len(ends) == 2 and ends <= known:
                first.setdefault(ends, index)
        return {index: self.bridges[index] for index in first.values()}

    def unused_name(self, besides: Container[str] = ()) -> str:
        names = (column_letters(number).upper() for number in itertools.count())
        return next(name for name in names if name not in self.territories and name not in besides)

    def painted(self, cells: Iterable[Hex], name: str | None) -> "TerritoryMap":
        """None is the sea."""
        whole = self.whole
        names = dict(self.names)
        for cell in cells:
            if name is None:
                names.pop(cell, None)
            elif cell in whole:
                names[cell] = name
        return replace(self, names=names)

    def renamed(self, old: str, new: str) -> "TerritoryMap":
        """If the new name is in use, the two become one."""

        def name(one: str) -> str:
            return new if one == old else one

        bridges = tuple((name(one), name(other)) for one, other in self.bridges)
        return replace(self.painted(self.territories[old], new), bridges=bridges)

    def split(self, name: str, start: Point, end: Point) -> "TerritoryMap":
        """Along a line. The largest part keeps the name, and every other part gets a new one."""

        def is_left(cell: Hex) -> bool:
            x, y = hexes.middle(cell)
            return (end[0] - start[0]) * (y - start[1]) > (end[1] - start[1]) * (x - start[0])

        cells = sorted(self.territories[name])
        sides = ([cell for cell in cells if is_left(cell) == side] for side in (True, False))
        territories = self
        for part in sorted((one for side in sides for one in hexes.patches(side)), key=len)[:-1]:
            territories = territories.painted(part, territories.unused_name())
        return territories

    def bridged(self, one: str, other: str) -> "TerritoryMap":
        """Builds a bridge, or takes away the one that is there."""
        if all({*ends} != {one, other} for ends in self.bridges):
            return replace(self, bridges=(*self.bridges, (one, other)))
        gone = (("", "") if {*ends} == {one, other} else ends for ends in self.bridges)
        return replace(self, bridges=tuple(gone))

    def part(self, block: Block) -> "TerritoryMap":
        """The block's top must be an even row, or the rows would slide against one another."""
        kept = {cell: name for cell, name in self.names.items() if cell in block}
        names = {(x - block.left, y - block.top): name for (x, y), name in kept.items()}
        return replace(self, size=block.size, names=names)

    def rows(self, written: list[str]) -> Rows:
        """Rows that are `written` keep their spacing, as far as their new names allow."""
        pitch = pitch_for(self.territories)
        rows = Rows()
        for row, old in zip(range(self.size[1]), [*written, *[""] * self.size[1]], strict=False):
            tokens = [self.names.get((column, row), ".") for column in range(self.size[0])]
            slots = list(_SLOT.finditer(old))
            was = [normal(slot[1]) for slot in slots]
            if slots and was + ["."] * (len(tokens) - len(was)) == tokens:
                rows.append(old)
                continue
            lead = old[: slots[0].start()] if slots else " " * (row % 2 * (pitch // 2))
            widths = [len(slot.group()) for slot in slots[:-1]]
            widths += [min(widths, default=pitch)] * len(tokens)
            spaced = (f"{token} ".ljust(n) for token, n in zip(tokens, widths, strict=False))
            rows.append((lead + "".join(spaced)).rstrip())
        return rows


@dataclass(frozen=True)
class TerritorySheet:
    """An atlas with the text that it was read from. `keys` lead to its board there.

    `written` has its rows as they stand, and is empty if they are not drawn in this file.
    """

    source: Source
    keys: Keys
    territories: TerritoryMap
    written: list[str]
    most: int = MAX_REGIONS

    def with_territories(
        self, territories: TerritoryMap, renamed: dict[str, str] | None = None
    ) -> Source:
        """A territory that is gone takes its bridges and its `setup` with it."""
        if len(territories.territories) > max(self.most, len(self.territories.territories)):
            raise EditRefused(f"A map holds at most {self.most:,} territories")
        source = self.source
        keys = self.keys
        crossings = territories.crossings
        if not self.written:
            return self.drawn_anew(territories, keep_setup=True)
        source = with_value(source, (*keys, "regions"), territories.rows(self.written))
        for index, ends in enumerate(territories.bridges):
            if index in crossings and self.territories.bridges[index : index + 1] != (ends,):
                source = with_value(source, (*keys, "bridges", index), list(ends))
        for index in reversed(range(len(self.territories.bridges))):
            if index not in crossings:
                source = with_value(source, (*keys, "bridges", index), None)
        entries = {normal(name): name for name in parse(source)["setup"].entries}
        renamed = {entries[old]: new for old, new in (renamed or {}).items() if old in entries}
        for name, written in entries.items():
            if name not in territories.territories and written not in renamed:
                source = with_value(source, ("setup", written), None)
        return with_names(source, ("setup",), renamed)

    def drawn_anew(self, territories: TerritoryMap, *, keep_setup: bool = False) -> Source:
        """In place of whatever board there was."""
        source = self.source
        bridges = [list(ends) for ends in territories.crossings.values()]
        rows = Rows(drawn_rows(territories.names, territories.size))
        board = {"regions": rows} | ({"bridges": bridges} if bridges else {})
        if self.keys:
            source = with_value(source, self.keys, board)
        for key in () if self.keys else ("regions", "bridges", "generate"):
            source = with_value(source, (key,), board.get(key))
        is_level = "game" in parse(source)
        return with_value(source, ("setup",), None) if is_level and not keep_setup else source


def checked_name(text: str, territories: TerritoryMap) -> str:
    """A name is one word of the map, so its spaces become underscores."""
    name = "_".join(normal(text).split())
    # Persian and Indic words have joiners in them.
    is_printable = name.replace("\u200c", "").replace("\u200d", "").isprintable()
    if not is_printable or not 0 < len(name) <= _LONGEST_NAME:
        raise EditRefused(f"A territory's name has from 1 to {_LONGEST_NAME} characters")
    if name.startswith("#") or set(name) & set(".,\N{HORIZONTAL ELLIPSIS}"):
        raise EditRefused("A territory's name has no dot or comma, and does not start with #")
    if name in territories.territories:
        raise EditRefused(f"There is already a territory called {quoted(name)}")
    return name
