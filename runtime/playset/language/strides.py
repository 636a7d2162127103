"""Finds the moves of all the pieces at once, where each goes a single step.

If a piece's targets are steps from it, combined with sets that are the same for every piece, then
the targets of them all in one direction come from one shift of the whole set.
"""

import re

from playset.language.forms import Apply, Block, For, Let, Local, Type, Value, effect, locals_in
from playset.language.scope import Program

_STEP = re.compile(r"step\(b, \{0\}, (.*)\)")
_JOIN = re.compile(r"\(\{0\}( (\||&|& ~) \{\d+\})+\)")


class Strides:
    """`targets` is where `piece` can go. Only if `applies` can they be gathered by direction."""

    def __init__(self, piece: Local, targets: Value, program: Program) -> None:
        self._piece = piece
        self._program = program
        self._way = program.local(Type.DIRECTION)
        self._arrivals = program.local(Type.SITES)
        self._shared: list[Let] = []
        self._ways: list[Value] = []
        self.applies = self._is_stepped(targets) and self._is_simple(targets)
        self._targets = self._for_all(targets) if self.applies else targets

    def gathered(self, moves: Local, pieces: Local, noting: Block, place: int) -> Block:
        joined = " | ".join(f"{{{index}}}" for index in range(len(self._ways)))
        ways = Apply(f"({joined})", Type.DIRECTIONS, tuple(self._ways))
        moved = Apply("shift(b, {0}, ACROSS[{1}], UPWARD[{1}])", Type.SITES, (pieces, self._way))
        batch = effect("add_strides({0}, b, w, {1}, {2})", moves, self._way, self._targets)
        body = (Let(self._arrivals, moved), *noting, batch)
        return (*self._shared, For(self._way, ways, body, place))

    def _ways_of(self, value: Value) -> Value | None:
        """Its directions, if it is a step from the piece."""
        if not (isinstance(value, Apply) and (step := _STEP.fullmatch(value.template))):
            return None
        origin, *rest = value.operands
        is_from_piece = origin == Apply("only({0})", Type.SITES, (self._piece,))
        if not is_from_piece or any(self._piece in locals_in(one) for one in rest):
            return None
        return rest[0] if rest else Apply(step[1], Type.DIRECTIONS)

    def _is_simple(self, value: Value) -> bool:
        """Whether the piece is used for nothing but stepping from."""
        if self._piece not in locals_in(value) or self._ways_of(value):
            return True
        return bool(_parts(value)) and all(map(self._is_simple, _parts(value)))

    def _is_stepped(self, value: Value) -> bool:
        """Whether every site in it is a step from the piece."""
        if not isinstance(value, Apply) or not _parts(value):
            return self._ways_of(value) is not None
        if "|" in value.template:
            return all(map(self._is_stepped, value.operands))
        kept = (one for n, one in enumerate(value.operands) if f"~ {{{n}}}" not in value.template)
        return any(map(self._is_stepped, kept))

    def _for_all(self, value: Value) -> Value:
        if self._piece not in locals_in(value):
            return self._once(value)
        if ways := self._ways_of(value):
            self._ways.append(ways := self._once(ways))
            operands = (self._arrivals, ways, self._way)
            return Apply("({0} if {1} >> {2} & 1 else only(NONE))", Type.SITES, operands)
        assert isinstance(value, Apply)
        return Apply(value.template, Type.SITES, tuple(map(self._for_all, value.operands)))

    def _once(self, value: Value) -> Local:
        self._shared.append(Let(kept := self._program.local(value.type), value))
        return kept


def _parts(value: Value) -> tuple[Value, ...]:
    """The sets that it combines, if that is what it does."""
    is_join = isinstance(value, Apply) and _JOIN.fullmatch(value.template)
    return value.operands if isinstance(value, Apply) and is_join else ()
