"""A ruleset's `tables`: lists and rows of values that never change."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from playset.boards.board import Board
from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted
from playset.language.ir import MAY_BE_NONE, Apply, Type, Value
from playset.language.kernel.layout import NONE, Ints

# A site is kept by its name, since its number depends on the level.
Cell: TypeAlias = int | str
CellReader: TypeAlias = Callable[[Node], tuple[Type, Cell]]

_WIDEST_SPAN = 4096


@dataclass(frozen=True)
class Column:
    """In a level's table it has an empty value at `start`, and then its `cells`."""

    type: Type
    cells: tuple[Cell, ...]
    start: int

    def at(self, row: str, *operands: Value) -> Apply:
        """`row` is a template for a row's number, from 1."""
        cell = f"b[{self.start} + {row}]"
        return Apply(f"({cell} != 0)" if self.type is Type.FLAG else cell, self.type, operands)


@dataclass
class Table:
    """A loop gives its `members`. With `is_keyed` they name the rows, and the cell before them
    says where the level's table has the row for each value of their type."""

    members: Column
    is_keyed: bool
    columns: dict[str, Column] = field(default_factory=dict)

    @property
    def end(self) -> int:
        last = [self.members, *self.columns.values()][-1]
        return last.start + 1 + len(last.cells)

    @property
    def key_type(self) -> Type:
        return self.members.type if self.is_keyed else Type.NUMBER

    def keys_on(self, board: Board | None) -> range:
        """The values that can be looked up. For numbers, each end stands for all beyond it."""
        numbers = [one for one in self.members.cells if isinstance(one, int)]
        if board and self.key_type is Type.SITE:
            return range(NONE, board.size)
        return range(min(numbers, default=0) - 1, max(numbers, default=0) + 2)

    def lookup(self, column: str, key: Value, place: int) -> Apply:
        row = f"within(w, {place}, {{0}}, 1, {len(self.members.cells)})"
        if self.is_keyed:
            keys = self.keys_on(None)
            held = (
                "{0}" if self.key_type is Type.SITE else f"min(max({{0}}, {keys[0]}), {keys[-1]})"
            )
            row = f"b[b[{self.members.start - 1}] + {held}]"
        return self.columns[column].at(row, key)


def read_table(name: str, node: Node, start: int, read_cell: CellReader) -> Table:
    """Its columns go by their names as written, and one of single values by the table's own."""
    rows = list(node.entries.values()) or node.items
    if node.entries:
        members = _column([row.key for row in rows], start + 1, read_cell)
        _check_keys(members, rows)
    elif rows[0].entries:
        members = Column(Type.NUMBER, tuple(range(1, len(rows) + 1)), start + 1)
    else:
        members = _column(rows, start + 1, read_cell)
    table = Table(members, bool(node.entries))
    for row in rows:
        if bool(row.entries) != bool(rows[0].entries):
            message = "a table has either single values or rows of them"
            raise mistake(
                Cause.WRONG_TYPE, row.place, message, "write this as the first is written"
            )
    if not rows[0].entries:
        table.columns[name] = _column(rows, table.end, read_cell)
    for heading in dict.fromkeys(heading for row in rows for heading in row.entries):
        cells = [row.entries.get(heading) for row in rows]
        table.columns[heading] = _column(cells, table.end, read_cell)
    return table


def _column(nodes: Iterable[Node | None], start: int, read_cell: CellReader) -> Column:
    read = [(node, *read_cell(node)) if node else None for node in nodes]
    first, type, _ = next(filter(None, read))
    for node, found, _ in filter(None, read):
        if found is not type:
            message = (
                f"{quoted(node.text)} is {found.value}, but {quoted(first.text)} is {type.value}"
            )
            raise mistake(Cause.TYPE_MISMATCH, node.place, message, "keep a column to one type")
    return Column(type, tuple(one[2] if one else _blank(type) for one in read), start)


def _check_keys(keys: Column, rows: list[Node]) -> None:
    numbers = [one for one in keys.cells if isinstance(one, int)]
    if keys.type is Type.FLAG or max(numbers, default=0) - min(numbers, default=0) > _WIDEST_SPAN:
        message = f"rows are named by names, or by numbers within {_WIDEST_SPAN:,} of each other"
        raise mistake(Cause.WRONG_VALUE, rows[0].heading, message, "make it a list of rows")
    first: dict[Cell, Node] = {}
    for key, row in zip(keys.cells, rows, strict=True):
        if (other := first.setdefault(key, row)) is not row:
            message = f"this is the same row as that on line {other.heading.line}"
            raise mistake(Cause.DECLARED_TWICE, row.heading, message, "keep one")


def _blank(type: Type) -> int:
    return NONE if type in MAY_BE_NONE else 0


def add_tables(numbers: Ints, tables: Iterable[Table], board: Board) -> None:
    """To a level's table, which has reached the first one's start."""
    tables = list(tables)
    for table in tables:
        numbers.append(0)
        for column in (table.members, *table.columns.values()):
            numbers += [_blank(column.type), *_settled(column, board)]
    for table in (one for one in tables if one.is_keyed):
        rows = {key: row for row, key in enumerate(_settled(table.members, board), 1)}
        keys = table.keys_on(board)
        numbers[table.members.start - 1] = len(numbers) - keys[0]
        numbers += (rows.get(key, 0) for key in keys)


def _settled(column: Column, board: Board) -> Iterator[int]:
    for cell in column.cells:
        number = board.named(cell) if isinstance(cell, str) else cell
        yield NONE if number is None else number
