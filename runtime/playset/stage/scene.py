"""Everything that one frame shows. This is all that the renderer is told."""

from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.stage.camera import Camera
from playset.stage.looks import Lighting, Material, Palette
from playset.stage.models import Mesh
from playset.stage.overlay import Item
from playset.stage.shapes import Floats

Instances: TypeAlias = NDArray[np.float32]

# The columns of an array of instances. ANGLE turns about z.
POSITION, ANGLE, SCALE, GLOW, COLOUR, OPACITY = slice(0, 3), 3, slice(4, 7), 7, slice(8, 11), 11
INSTANCE_SIZE = 12


def instances(
    positions: ArrayLike,
    *,
    scale: ArrayLike = 1,
    angle: float = 0,
    glow: float = 0,
    opacity: float = 1,
) -> Instances:
    places = np.reshape(positions, (-1, 3))
    rows = np.zeros((len(places), INSTANCE_SIZE), np.float32)
    rows[:, POSITION], rows[:, SCALE] = places, scale
    rows[:, ANGLE], rows[:, GLOW], rows[:, OPACITY] = angle, glow, opacity
    return rows


class Batches:
    """Instances gathered by mesh and material, so that each pair is drawn once."""

    def __init__(self) -> None:
        self._gathered: dict[tuple[Mesh, Material], list[Instances]] = {}

    def add(self, mesh: Mesh, material: Material, rows: Instances) -> None:
        if len(rows):
            self._gathered.setdefault((mesh, material), []).append(rows)

    def copy(self) -> "Batches":
        twin = Batches()
        twin._gathered = {key: rows[:] for key, rows in self._gathered.items()}
        return twin

    def listed(self) -> list[tuple[Mesh, Material, Instances]]:
        """Solid batches first, since translucent ones blend with what is behind them."""
        merged = [(*key, np.concatenate(rows)) for key, rows in self._gathered.items()]
        return sorted(merged, key=lambda batch: batch[1].opacity < 1)


@dataclass(frozen=True, eq=False)
class World:
    """`bounds` is the box, as its low and high corners, within which shadows are cast."""

    camera: Camera
    lighting: Lighting
    bounds: Floats
    batches: Batches


@dataclass(frozen=True, eq=False)
class Scene:
    width: float
    height: float
    palette: Palette
    world: World | None = None
    overlay: list[Item] = field(default_factory=list)
    in_motion: bool = False
