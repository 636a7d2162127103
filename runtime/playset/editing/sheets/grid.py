"""A map of squares as rows of the legend's characters."""

import re
import textwrap
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from playset.boards.square import MAX_SIDE, SquareBoard
from playset.documents.problems import quoted
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, with_names, with_value
from playset.documents.writing.yaml_writer import Rows
from playset.editing.sheets.layers import with_locks, with_tiles_moved
from playset.editing.sheets.strokes import Block, Cell

_HEADING = re.compile(r"(?m)^( *)map: *\|[-+0-9]* *(#.*)?\n")


@dataclass(frozen=True)
class Grid:
    """The rows are all as long. `blank` is the character for an open site."""

    rows: tuple[str, ...]
    blank: str

    @classmethod
    def of(cls, rows: list[str], blank: str) -> "Grid":
        width = max(map(len, rows))
        return cls(tuple(row.ljust(width, blank) for row in rows), blank)

    @classmethod
    def from_text(cls, text: str, legend: Collection[str], blank: str) -> "Grid":
        """Rows alone, or a level with its `map: |`. ValueError says why the text is no map."""
        text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff"))
        if heading := _HEADING.search(text):
            indented = re.compile(rf"(?:{heading[1]} .*(?:\n|$)| *\n)*").match(text, heading.end())
            text = indented.group() if indented else ""
        rows = [row.rstrip() for row in textwrap.dedent(text.rstrip()).lstrip("\n").split("\n")]
        if not any(rows):
            raise ValueError("There is no map text to paste.")
        if max(len(rows), *map(len, rows)) > MAX_SIDE:
            raise ValueError(f"That text passes the limit of {MAX_SIDE} x {MAX_SIDE} for a map.")
        for number, row in enumerate(rows, 1):
            if stranger := next((one for one in row if one not in legend and one != " "), None):
                shown = "a tab" if stranger == "\t" else quoted(stranger)
                raise ValueError(f"Row {number} of that text has {shown}, which the legend lacks.")
        return cls.of([row.replace(" ", blank) for row in rows], blank)

    @property
    def whole(self) -> Block:
        return Block(0, 0, len(self.rows[0]), len(self.rows))

    @property
    def text(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def name(self, cell: Cell) -> str:
        width, height = self.whole.size
        return SquareBoard(width, height).name((height - 1 - cell[1]) * width + cell[0])

    def named(self, name: str) -> Cell | None:
        width, height = self.whole.size
        site = SquareBoard(width, height).named(name)
        return None if site is None else (site % width, height - 1 - site // width)

    def painted(self, symbols: Mapping[Cell, str]) -> "Grid":
        whole = self.whole
        changed = dict[int, list[str]]()
        for (column, row), symbol in symbols.items():
            if (column, row) in whole:
                if row not in changed:
                    changed[row] = list(self.rows[row])
                changed[row][column] = symbol
        rows = ("".join(changed[n]) if n in changed else row for n, row in enumerate(self.rows))
        return replace(self, rows=tuple(rows))

    def stamped(self, stamp: "Grid", corner: Cell, *, see_through: bool = False) -> "Grid":
        cells = (one for one in stamp.whole.cells if not see_through or stamp[one] != stamp.blank)
        return self.painted({(x + corner[0], y + corner[1]): stamp[x, y] for x, y in cells})

    def part(self, block: Block, filling: str = "") -> "Grid":
        """The block may reach outside, which is how a map grows."""
        filling = filling or self.blank
        width, _ = block.size
        lead = filling * max(-block.left, 0)
        start = max(block.left, 0)
        rows = (
            lead + self.rows[row][start:] if 0 <= row < len(self.rows) else ""
            for row in range(block.top, block.bottom)
        )
        return replace(self, rows=tuple(row.ljust(width, filling)[:width] for row in rows))

    def flipped(self, across: bool) -> "Grid":
        rows = tuple(row[::-1] for row in self.rows) if across else self.rows[::-1]
        return replace(self, rows=rows)

    def turned(self) -> "Grid":
        """A quarter turn clockwise."""
        return replace(self, rows=tuple(map("".join, zip(*self.rows[::-1], strict=True))))

    def mirrored(self) -> "Grid":
        """The right half becomes the image of the left."""
        width = len(self.rows[0])
        rows = (row[: width - width // 2] + row[: width // 2][::-1] for row in self.rows)
        return replace(self, rows=tuple(rows))


@dataclass(frozen=True)
class GridSheet:
    """A grid with the text that it was read from.

    `written` has its rows as they stand there, if there is a map. `visible` is a character for an
    open site that is no space, or a space if the legend has none.
    """

    source: Source
    grid: Grid
    written: list[str]
    visible: str
    is_board_file: bool = False
    has_crossings: bool = False

    def with_grid(self, grid: Grid, goes_to: Callable[[Cell], Cell] | None = None) -> Source:
        """`goes_to` says where each cell has moved, so that its setup, lock and tiles follow."""
        source = self.source
        size = grid.whole.size
        if grid == self.grid and not goes_to:
            return source
        kind = "crossings" if self.has_crossings else "square"
        if self.is_board_file:
            return with_value(source, (kind,), list(size))
        has_tracks = "tracks" in parse(source)["board"]
        if not self.written and not "".join(grid.rows).strip(grid.blank):
            source = self._with_board(source, kind, size, has_tracks)
        else:
            source = with_value(source, ("map",), self._rows(grid))
            # A map gives its own size, so a 'board' beside it is only for how it is drawn.
            if size != self.grid.whole.size or not self.written:
                is_needed = self.has_crossings or has_tracks
                source = self._with_board(source, kind, size if is_needed else None, has_tracks)
        if not goes_to:
            return source
        if locked := [goes_to(cell) for cell in self.locked]:
            source = with_locks(source, [grid.name(cell) for cell in locked if cell in grid.whole])
        return self._with_setup(with_tiles_moved(source, goes_to, grid.whole), grid, goes_to)

    def _with_board(
        self, source: Source, kind: str, size: tuple[int, int] | None, has_tracks: bool
    ) -> Source:
        if size and has_tracks:
            return with_value(source, ("board", kind), list(size))
        return with_value(source, ("board",), size and {kind: list(size)})

    @property
    def locked(self) -> list[Cell]:
        cells = (self.grid.named(one.text) for one in parse(self.source)["locked"].items)
        return list(dict.fromkeys(filter(None, cells)))

    def _rows(self, grid: Grid) -> Rows:
        """Spaces at the edge are not read as sites, so there they are written as `visible`."""
        width, height = grid.whole.size
        rows = list(grid.rows)
        if not any(map(str.strip, rows)) and self.visible == " ":
            raise EditRefused("A map of spaces alone would have no size")
        if grid.whole == self.grid.whole and self.written:
            pairs = zip(rows, self.grid.rows, self.written, strict=True)
            rows = [written if new == old else new for new, old, written in pairs]
        for edge in (0, height - 1):
            rows[edge] = rows[edge] if rows[edge].strip() else self.visible * width
        if all(len(row.rstrip()) < width for row in rows):
            rows[0] = rows[0].ljust(width)[:-1] + self.visible
        kept = [row.rstrip() for row in rows]
        filled = [number for number, row in enumerate(kept) if row]
        return Rows(kept[filled[0] : filled[-1] + 1])

    def _with_setup(self, source: Source, grid: Grid, goes_to: Callable[[Cell], Cell]) -> Source:
        places = {
            name: cell for name in parse(source)["setup"].entries if (cell := self.grid.named(name))
        }
        ends = {name: goes_to(cell) for name, cell in places.items()}
        landed_on = {end for name, end in ends.items() if end != places[name]}
        renamed = {}
        for name, end in ends.items():
            if end not in grid.whole or (end == places[name] and end in landed_on):
                source = with_value(source, ("setup", name), None)
            elif grid.name(end) != name.lower():
                renamed[name] = grid.name(end)
        return with_names(source, ("setup",), renamed)
