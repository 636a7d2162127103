"""Rows of pointy-top hexes, top row first. Every second row sits half a hex to the right."""

import math
from collections.abc import Collection, Iterable
from typing import TypeAlias

# A column and a row.
Hex: TypeAlias = tuple[int, int]

ROW_HEIGHT = math.sqrt(3) / 2


def around(cell: Hex) -> tuple[Hex, ...]:
    """The six neighbours, anticlockwise from the right."""
    column, row = cell
    right = column + row % 2
    return (
        (column + 1, row),
        (right, row - 1),
        (right - 1, row - 1),
        (column - 1, row),
        (right - 1, row + 1),
        (right, row + 1),
    )


def middle(cell: Hex) -> tuple[float, float]:
    """In hex widths, with y running up."""
    column, row = cell
    return column + row % 2 / 2, -row * ROW_HEIGHT


def hex_at(x: float, y: float) -> Hex:
    upper = math.floor(-y / ROW_HEIGHT)
    near = [(round(x - row % 2 / 2), row) for row in (upper, upper + 1)]
    return min(near, key=lambda cell: math.dist(middle(cell), (x, y)))


def distance_squared(one: Hex, other: Hex) -> int:
    """Times four, which keeps it whole, and so the same on every machine."""
    across = 2 * (one[0] - other[0]) + one[1] % 2 - other[1] % 2
    return across * across + 3 * (one[1] - other[1]) ** 2


def patches(cells: Iterable[Hex]) -> list[list[Hex]]:
    """The connected parts, each starting with the earliest of its cells."""
    ordered = list(cells)
    left = set(ordered)
    found = []
    for start in ordered:
        if start in left:
            left.remove(start)
            patch = [start]
            for cell in patch:
                reached = [near for near in around(cell) if near in left]
                left.difference_update(reached)
                patch += reached
            found.append(patch)
    return found


def depths(cells: Collection[Hex]) -> dict[Hex, int]:
    """How many steps each cell lies from the outside, counting from 1."""
    inside = set(cells)
    found = {cell: 1 for cell in cells if not inside.issuperset(around(cell))}
    queue = list(found)
    for cell in queue:
        for near in around(cell):
            if near in inside and near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    return found
