"""The cells that a gesture covers. A cell is a column and a row, from the top left."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Block:
    """A rectangle of cells. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Block":
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(one, other, strict=True))
        return cls(left, top, right + 1, bottom + 1)

    @classmethod
    def round(cls, cells: Iterable[Cell]) -> "Block":
        """The smallest that holds them all. There must be some."""
        columns, rows = zip(*cells, strict=True)
        return cls(min(columns), min(rows), max(columns) + 1, max(rows) + 1)

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right)]

    @property
    def rim(self) -> list[Cell]:
        inside = Block(self.left + 1, self.top + 1, self.right - 1, self.bottom - 1)
        return [cell for cell in self.cells if cell not in inside]

    def __contains__(self, cell: Cell) -> bool:
        return self.left <= cell[0] < self.right and self.top <= cell[1] < self.bottom

    def moved(self, across: int, down: int) -> "Block":
        return Block(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def nearest(self, cell: Cell) -> Cell:
        column, row = cell
        return min(max(column, self.left), self.right - 1), min(max(row, self.top), self.bottom - 1)


def line(start: Cell, end: Cell) -> list[Cell]:
    across = end[0] - start[0]
    down = end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]


def beside(cell: Cell) -> list[Cell]:
    column, row = cell
    return [(column + 1, row), (column, row - 1), (column - 1, row), (column, row + 1)]


def flood(
    start: Cell, near: Callable[[Cell], Iterable[Cell]], belongs: Callable[[Cell], bool]
) -> list[Cell]:
    found = [start] if belongs(start) else []
    seen = set(found)
    for cell in found:
        reached = [one for one in near(cell) if one not in seen and belongs(one)]
        seen.update(reached)
        found += reached
    return found


def mirrored(cells: Iterable[Cell], within: Block, across: bool, down: bool) -> set[Cell]:
    """The cells with their reflections."""
    found = set(cells)
    if across:
        found |= {(within.left + within.right - 1 - x, y) for x, y in found}
    if down:
        found |= {(x, within.top + within.bottom - 1 - y) for x, y in found}
    return found
