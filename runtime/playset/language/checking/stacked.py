"""Reading and changing a piece that may lie under others."""

from playset.documents.source import Place
from playset.language import ir
from playset.language.kernel.stacks import KIND_PART, OWNER_PART
from playset.language.names.declarations import Declarations

_BUILT_IN = {"piece": (KIND_PART, ir.Type.PIECE), "owner": (OWNER_PART, ir.Type.PLAYER)}


def are_stacked(operands: list[tuple[ir.Value, Place]]) -> bool:
    return all(value.type is ir.Type.STACKED for value, _ in operands)


def travels_with_a_piece(name: str, names: Declarations) -> bool:
    field = names.fields.get(name)
    return field.per == "piece" if field else name in _BUILT_IN


def kind_of(piece: ir.Value, place: int) -> ir.Apply:
    return _part(*_BUILT_IN["piece"], piece, place)


def read(name: str, piece: ir.Value, place: int, names: Declarations) -> ir.Apply:
    """Of something that `travels_with_a_piece`."""
    field = names.fields.get(name)
    part, type = (names.part_of(field), field.type) if field else _BUILT_IN[name]
    return _part(part, type, piece, place)


def _part(part: int, type: ir.Type, piece: ir.Value, place: int) -> ir.Apply:
    template = f"part_of_stacked(s, b, w, {place}, {{0}}, {part})"
    return ir.Apply(f"({template} != 0)" if type is ir.Type.FLAG else template, type, (piece,))


def on_top_for(steps: ir.Block, piece: ir.Value, place: int) -> ir.Block:
    """The steps find the piece on top of its site, and then it goes back."""
    lift = ir.effect(f"lift_to_top(s, b, w, {place}, {{0}})", piece)
    return lift, *steps, ir.effect("sink_back(s, b, {0})", piece)
