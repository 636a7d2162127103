"""What loops and choices run over, where that is a list or a table."""

from typing import NamedTuple

from playset.documents.causes import Cause
from playset.documents.problems import mistake
from playset.documents.source import Place
from playset.language import ir
from playset.language.checking.operators import Operand, combine
from playset.language.names.scope import Program
from playset.language.names.tables import Table

MOST_LISTED = 64


class Members(NamedTuple):
    """A loop's `counter` runs over the `source`, and its `opening` steps then give the `member`."""

    source: ir.Value
    counter: ir.Local
    member: ir.Local
    opening: ir.Block = ()

    def loop(self, body: ir.Block, place: int) -> ir.For:
        return ir.For(self.counter, self.source, (*self.opening, *body), place)


def list_of(members: tuple[ir.Value, ...]) -> ir.Apply:
    template = "".join(f"{{{index}}}, " for index in range(len(members)))
    return ir.Apply(f"({template})", ir.Type.LIST, members)


def as_list(table: Table, place: Place) -> ir.Apply:
    count = len(table.members.cells)
    if count > MOST_LISTED or table.members.type is ir.Type.FLAG:
        message = f"a choice is among at most {MOST_LISTED} names or numbers of a table"
        raise mistake(Cause.OVER_LIMIT, place, message, "choose a row's number from a range")
    return list_of(tuple(table.members.at(str(row)) for row in range(1, count + 1)))


def members_of(table: Table, program: Program) -> Members:
    """Unlike a list, a table may be long, and repeat itself."""
    row = program.local(ir.Type.NUMBER)
    member = program.local(table.members.type)
    rows = ir.Apply(f"(1, {len(table.members.cells)})", ir.Type.RANGE)
    return Members(rows, row, member, (ir.Let(member, table.members.at("{0}", row)),))


def is_in(table: Table, sought: Operand, program: Program) -> ir.Value:
    value, place = sought
    given = program.local(value.type)
    members = members_of(table, program)
    at = program.place(place)
    is_it = combine(("==",), [(members.member, place), (given, place)], at)
    found = ir.If(is_it, (ir.Return(ir.constant(True, ir.Type.FLAG)),))
    body = (members.loop((found,), at), ir.Return(ir.blank(ir.Type.FLAG)))
    return program.routine((given,), body, ir.Type.FLAG).call(value)
