"""Where the shapes on offer wait: a row of slots under the board."""

from functools import lru_cache

import numpy as np

from playset.language.shapes import Shape
from playset.scene.shapes import Floats
from playset.theme.looks import DockLook

_GAP = 0.3


class DockLayout:
    """`slots` has the middle of each slot, and `side` their width."""

    def __init__(self, look: DockLook, shapes: list[Shape], width: float, floor: float) -> None:
        self.look = look
        self.shapes = shapes
        count = look.field.copies
        longest = max([1, *(max(shape.span) for shape in shapes)])
        self.side = (longest + 0.8) * look.scale
        pitch = max(width / count + 0.1, self.side + 0.1)
        across = (np.arange(count) - (count - 1) / 2) * pitch
        middle = floor - _GAP - self.side / 2
        self.slots: Floats = np.column_stack([across, np.full(count, middle), np.zeros(count)])
        half = np.array([self.side / 2, self.side / 2, 0])
        self.bounds: Floats = np.array([self.slots[0] - half, self.slots[-1] + half])

    def slot_at(self, across: float, up: float) -> int | None:
        """Counted from 0. The gaps between slots, and a margin round them, count too."""
        apart = np.abs(self.slots[:, :2] - (across, up)).max(axis=1)
        return int(apart.argmin()) if apart.min() < self.side / 2 + _GAP else None


@lru_cache(maxsize=256)
def cell_offsets(shape: Shape) -> Floats:
    """From the middle of the shape to the middle of each of its cells."""
    flat = np.array(shape.cells) - (np.array(shape.span) - 1) / 2
    return np.column_stack([flat, np.zeros(len(flat))])
