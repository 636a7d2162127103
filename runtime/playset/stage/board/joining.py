"""Picks each tile's frame by its neighbours."""

import numpy as np
from numpy.typing import NDArray

from playset.theme.looks import Joining

_REACH = 2


def joined_frames(
    joining: Joining, cells: NDArray[np.int_], span: tuple[int, int]
) -> NDArray[np.int_]:
    """`cells` has the column and row of each tile, on a board of so many columns and rows."""
    columns, rows = np.clip(cells, 0, np.array(span) - 1).T
    is_alike = np.pad(np.zeros(span, bool), _REACH, constant_values=joining.outside)
    is_alike[columns + _REACH, rows + _REACH] = True
    # Among several frames, a site always gets the same one, and its neighbours seem unrelated.
    luck = ((columns + 1) * 73_856_093 ^ (rows + 1) * 19_349_663) % 8191
    frames = np.full(len(cells), joining.otherwise)
    for rule in reversed(joining.rules):
        fits = np.ones(len(cells), bool)
        for steps, wanted in ((rule.alike, True), (rule.unlike, False)):
            for right, up in steps:
                fits &= is_alike[columns + _REACH + right, rows + _REACH + up] == wanted
        frames[fits] = np.array(rule.frames)[luck[fits] % len(rule.frames)]
    return frames
