"""How a joined piece is drawn: as its kind's look, stretched over each of its runs of cells."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from playset.engine.position import Position

# The columns and rows of each body that a cell draws, rightward and upward from itself.
Spans: TypeAlias = tuple[tuple[int, int], ...]
_Cell: TypeAlias = tuple[int, int]

ALONE: Spans = ((1, 1),)


@lru_cache(maxsize=8)
def spans_in(position: Position) -> dict[int, Spans]:
    """For the cells of pieces that have several."""
    found: dict[int, Spans] = {}
    width, _ = position.level.board.span
    for sites in position.joined_pieces():
        alike: dict[tuple[int, int], set[_Cell]] = {}
        for site in sites:
            alike.setdefault(position.contents(site), set()).add((site % width, site // width))
        for cells in alike.values():
            found |= {row * width + column: spans for (column, row), spans in _spans_of(cells)}
    return found


def _spans_of(cells: set[_Cell]) -> Iterator[tuple[_Cell, Spans]]:
    """A rectangle is one body, so that it has no seams."""
    columns, rows = (max(side) - min(side) + 1 for side in zip(*cells, strict=True))
    if columns * rows == len(cells):
        yield from dict.fromkeys(cells, ()).items()
        yield min(cells), ((columns, rows),)
        return
    for cell in cells:
        left, right, down, up = (
            _run(cells, cell, way) for way in ((-1, 0), (1, 0), (0, -1), (0, 1))
        )
        along = ((right + 1, 1),) * (right > 0 and left == 0)
        upright = ((1, up + 1),) * (up > 0 and down == 0)
        yield cell, along + upright if left + right + down + up else ALONE


def _run(cells: set[_Cell], start: _Cell, way: _Cell) -> int:
    """How many more cells there are that way."""
    count = 0
    while (start[0] + way[0] * (count + 1), start[1] + way[1] * (count + 1)) in cells:
        count += 1
    return count
