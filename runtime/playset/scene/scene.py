"""Everything that one frame shows. This is all that the renderer is told."""

from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.scene.camera import Camera
from playset.scene.models import Mesh
from playset.scene.overlay import Item, Rect
from playset.scene.shapes import Floats
from playset.theme.looks import Lighting, Material, Palette

Instances: TypeAlias = NDArray[np.float32]
Batch: TypeAlias = tuple[Mesh, Material, Instances]

# The columns of an array of instances. TURN is a quaternion, with its real part last.
POSITION = slice(0, 3)
SCALE = slice(3, 6)
GLOW = 6
COLOUR = slice(7, 10)
OPACITY = 10
TURN = slice(11, 15)
FRAME = 15
INSTANCE_SIZE = 16

_PLAIN = np.zeros((1, INSTANCE_SIZE), np.float32)
_PLAIN[:, SCALE] = 1
_PLAIN[:, OPACITY] = 1
_PLAIN[:, TURN] = (0, 0, 0, 1)


def instances(
    positions: ArrayLike,
    *,
    scale: ArrayLike | None = None,
    turn: ArrayLike | None = None,
    glow: ArrayLike | None = None,
    opacity: ArrayLike | None = None,
) -> Instances:
    places = np.reshape(positions, (-1, 3))
    rows = _PLAIN.repeat(len(places), axis=0)
    rows[:, POSITION] = places
    for column, value in ((SCALE, scale), (TURN, turn), (GLOW, glow), (OPACITY, opacity)):
        if value is not None:
            rows[:, column] = value
    return rows


def turns(angles: ArrayLike, axes: ArrayLike = (0, 0, 1)) -> Floats:
    """Quaternions for so many radians about axes of length 1."""
    half = np.asarray(angles, float)[..., None] / 2
    return np.concatenate([np.sin(half) * np.asarray(axes), np.cos(half)], axis=-1)


def then(first: Floats, second: Floats) -> Floats:
    """One turn followed by another."""
    a, b, c, d = np.moveaxis(second, -1, 0)
    x, y, z, w = np.moveaxis(first, -1, 0)
    parts = (
        d * x + a * w + b * z - c * y,
        d * y - a * z + b * w + c * x,
        d * z + a * y - b * x + c * w,
        d * w - a * x - b * y - c * z,
    )
    return np.stack(parts, axis=-1)


class Batches:
    """Instances gathered by mesh and material, so that each pair is drawn once."""

    def __init__(self) -> None:
        self._gathered: dict[tuple[Mesh, Material], list[Instances]] = {}

    def add(self, mesh: Mesh, material: Material, rows: Instances) -> None:
        if len(rows):
            self._gathered.setdefault((mesh, material), []).append(rows)

    def extend(self, other: "Batches") -> None:
        for key, rows in other._gathered.items():
            self._gathered.setdefault(key, []).extend(rows)

    def copy(self) -> "Batches":
        twin = Batches()
        twin.extend(self)
        return twin

    def listed(self) -> list[Batch]:
        """The rows are shared, so callers must not change them."""
        for chunks in self._gathered.values():
            if len(chunks) > 1:
                chunks[:] = [np.concatenate(chunks)]
        return [(*key, rows) for key, [rows] in self._gathered.items()]


@dataclass(frozen=True, eq=False)
class World:
    """`bounds` is the box, as its low and high corners, within which shadows are cast."""

    camera: Camera
    lighting: Lighting
    bounds: Floats
    batches: Batches


@dataclass(frozen=True, eq=False)
class Scene:
    """`seconds` picks the frames of animated pictures.

    If this is only a part of a larger scene, `part_of` is where the whole of that lies.
    """

    width: float
    height: float
    palette: Palette
    world: World | None = None
    overlay: list[Item] = field(default_factory=list)
    in_motion: bool = False
    seconds: float = 0
    part_of: Rect | None = None
