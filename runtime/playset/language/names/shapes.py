"""A ruleset's shapes: small pictures of cells, each in every distinct quarter turn."""

from dataclasses import dataclass

from playset.boards.rows import picture_rows
from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted
from playset.language.kernel.layout import SHAPE_SIZE

MAX_SIDE = 16

Cells = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Shape:
    """`cells` are columns and rows from the bottom left of the box round the shape.

    A quarter turn anticlockwise makes the shape that is so many places on, by `turned`.
    """

    name: str
    cells: Cells
    piece: int
    weight: int
    turned: int

    @property
    def span(self) -> tuple[int, int]:
        return max(x for x, _ in self.cells) + 1, max(y for _, y in self.cells) + 1


def read_shape(name: str, node: Node, piece: int) -> list[Shape]:
    """The shape as drawn, then its other turns. They share its weight equally."""
    turns = [read_cells(node["cells"])]
    while node.get("turns", True):
        turned = _cornered([(-y, x) for x, y in turns[-1]])
        if turned == turns[0]:
            break
        turns.append(turned)
    weight = node.get("weight", 1) * 4 // len(turns)
    return [
        Shape(
            f"{name}@{90 * turn}" if turn else name,
            cells,
            piece,
            weight,
            (turn + 1) % len(turns) - turn,
        )
        for turn, cells in enumerate(turns)
    ]


def shape_table(shapes: list[Shape], start: int) -> list[int]:
    """The numbers that the kernel reads, for a table in which they stand from `start`."""
    numbers = [len(shapes)]
    cells = list[int]()
    weight = 0
    first_cell = start + 1 + SHAPE_SIZE * len(shapes)
    for number, shape in enumerate(shapes):
        weight += shape.weight
        at = first_cell + len(cells)
        numbers += [weight, shape.piece, at, at + 2 * len(shape.cells), number + shape.turned]
        cells += [number for cell in shape.cells for number in cell]
    return numbers + cells


def read_cells(node: Node) -> Cells:
    rows = picture_rows(node, set())
    cells = []
    if max(len(rows), *(len(row.text) for row in rows)) > MAX_SIDE:
        message = f"this shape passes the limit of {MAX_SIDE} x {MAX_SIDE}"
        raise mistake(Cause.OVER_LIMIT, node.heading, message, "make it smaller")
    for down, row in enumerate(rows):
        for column, symbol in enumerate(row.text):
            if symbol not in "#.":
                message = f"a shape has no {quoted(symbol)}"
                suggestion = "write # for a cell and . for a gap, with no spaces"
                raise mistake(Cause.UNKNOWN_SYMBOL, row.place(column), message, suggestion)
            if symbol == "#":
                cells.append((column, -down))
    if not cells:
        raise mistake(Cause.BAD_SHAPE, node.heading, "this shape has no cells", "write # for each")
    return _cornered(cells)


def _cornered(cells: list[tuple[int, int]]) -> Cells:
    left = min(x for x, _ in cells)
    bottom = min(y for _, y in cells)
    return tuple(sorted((x - left, y - bottom) for x, y in cells))
