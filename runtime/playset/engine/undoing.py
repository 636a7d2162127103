"""What is kept of a state so that a move can be taken back."""

from typing import NamedTuple, TypeAlias

from playset.language.kernel.layout import Ints
from playset.language.kernel.primitives import first

# A state of so few cells, none of them wide, is sooner kept whole.
_SMALL = 256
# Runs of cells are compared at once, since most have not changed.
_RUN = 128


class Flip(NamedTuple):
    """The bits of one cell that a move changed, without the zeros below them."""

    cell: int
    shift: int
    bits: int


Earlier: TypeAlias = Ints | tuple[Flip, ...]


def kept_of(before: Ints, after: Ints, sites: int) -> Earlier:
    """On a large board, its size grows only with what the move changed."""
    if max(len(before), sites) <= _SMALL:
        return before
    flips = []
    for start in range(0, len(before), _RUN):
        if (old := before[start : start + _RUN]) == (new := after[start : start + _RUN]):
            continue
        for cell, (one, other) in enumerate(zip(old, new, strict=True), start):
            if bits := one ^ other:
                flips.append(Flip(cell, first(bits), bits >> first(bits)))
    return tuple(flips) if len(flips) < len(before) // 8 + _RUN else before


def restored(earlier: Earlier, after: Ints) -> Ints:
    if not isinstance(earlier, tuple):
        return earlier
    state = after[:]
    for cell, shift, bits in earlier:
        state[cell] ^= bits << shift
    return state
