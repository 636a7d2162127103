"""The triangles of each shape that a theme can name. Each is rings of points, skinned."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from playset.services import Service
from playset.theme.looks import MeshShape

Floats: TypeAlias = NDArray[np.float64]

_CORNER_STEPS = 5
_BEVEL_STEPS = 3


class Triangulator(Protocol):
    def corners_of(self, outline: Floats) -> list[int]:
        """Three of the outline's points, by number, for each triangle that fills it."""


triangulator = Service[Triangulator]("triangulator")


def triangles(shape: MeshShape) -> Floats:
    """An array of (triangle, corner, xyz), anticlockwise seen from outside."""
    return _BUILDERS[shape.shape](shape)


def _skin(rings: list[Floats]) -> Floats:
    lower = np.array(rings[:-1])
    upper = np.array(rings[1:])
    lower_next = np.roll(lower, -1, axis=1)
    upper_next = np.roll(upper, -1, axis=1)
    halves = [(lower, lower_next, upper_next), (lower, upper_next, upper)]
    return np.concatenate([np.stack(half, axis=2).reshape(-1, 3, 3) for half in halves])


def _cap(ring: Floats, facing_up: bool) -> Floats:
    corners = triangulator().corners_of(ring[:, :2])
    faces: Floats = ring[np.array(corners, int).reshape(-1, 3)]
    upward = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])[:, 2] > 0
    return np.where((upward == facing_up)[:, None, None], faces, faces[:, ::-1])


def _solid(rings: list[Floats]) -> Floats:
    return np.concatenate([_cap(rings[0], False), _skin(rings), _cap(rings[-1], True)])


def _raised(outline: Floats, height: float) -> Floats:
    return np.column_stack([outline, np.full(len(outline), height)])


def _edges(bevel: float, height: float, faceted: bool) -> list[tuple[float, float]]:
    """The inset and height of each ring of a wall whose top and bottom edges are cut back."""
    bevel = min(bevel, height / 2)
    angles = np.linspace(0, np.pi / 2, 1 if not bevel else 2 if faceted else _BEVEL_STEPS + 1)
    edge = [(bevel * (1 - np.sin(angle)), bevel * (1 - np.cos(angle))) for angle in angles]
    return [*edge, *((inset, height - rise) for inset, rise in reversed(edge))]


def _bevelled(shape: MeshShape, height: float, outline: Callable[[float], Floats]) -> Floats:
    levels = _edges(shape.bevel, height, shape.faceted)
    return _solid([_raised(outline(inset), level) for inset, level in levels])


def _rounded_rectangle(width: float, depth: float, radius: float, steps: int) -> Floats:
    half = np.maximum([width / 2, depth / 2], 1e-4)
    radius = float(np.clip(radius, 0, half.min()))
    corners = []
    for quarter, signs in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        angles = np.linspace(0, np.pi / 2, steps + 1) + quarter * np.pi / 2
        arc = radius * np.column_stack([np.cos(angles), np.sin(angles)])
        corners.append((half - radius) * signs + arc)
    return np.concatenate(corners)


def _box(shape: MeshShape) -> Floats:
    width, depth, height = shape.size
    corner = max(shape.corner, shape.bevel)
    steps = 0 if not corner else 1 if shape.faceted else _CORNER_STEPS if shape.corner else 3

    def outline(inset: float) -> Floats:
        return _rounded_rectangle(width - 2 * inset, depth - 2 * inset, corner - inset, steps)

    return _bevelled(shape, height, outline)


def _well(shape: MeshShape) -> Floats:
    """A block with a chamfered hollow. With no `rim` it is square, so neighbours join unseen."""
    width, depth, height = shape.size
    floor = height - shape.recess
    chamfer = min(shape.bevel, shape.recess)

    def ring(across: float, up: float, corner: float, inset: float, level: float) -> Floats:
        sides = (across - 2 * inset, up - 2 * inset)
        return _raised(_rounded_rectangle(*sides, corner - inset, _CORNER_STEPS), level)

    outside = _edges(shape.rim, height, shape.faceted)
    hollow = [(0, height), (chamfer, height - chamfer), (chamfer, floor)]
    rings = [ring(width, depth, 3 * shape.rim, *level) for level in outside]
    rings += [ring(shape.opening, shape.opening, shape.corner, *level) for level in hollow]
    return _solid(rings)


def _inset(outline: Floats, distance: float) -> Floats:
    along = np.roll(outline, -1, axis=0) - outline
    inward = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)
    before = np.roll(inward, 1, axis=0)
    sharpness = np.maximum(1 + (inward * before).sum(axis=1, keepdims=True), 0.25)
    moved: Floats = outline + distance * (inward + before) / sharpness
    return moved


def _extruded(shape: MeshShape, outline: Floats) -> Floats:
    outline = outline[(outline != np.roll(outline, 1, axis=0)).any(axis=1)]
    following = np.roll(outline, -1, axis=0)
    if (outline[:, 0] * following[:, 1] - outline[:, 1] * following[:, 0]).sum() < 0:
        outline = outline[::-1]
    return _bevelled(shape, shape.height, lambda inset: _inset(outline, inset))


def _circle(sides: int) -> Floats:
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _turned(profile: Floats, sides: int) -> list[Floats]:
    return [_raised(_circle(sides) * abs(radius), height) for radius, height in profile]


def _lathe(shape: MeshShape) -> Floats:
    profile = shape.profile if shape.profile[0][1] <= shape.profile[-1][1] else shape.profile[::-1]
    closed = np.array([(0, profile[0][1]), *profile, (0, profile[-1][1])], float)
    return _skin(_turned(closed, shape.sides))


def _sphere(shape: MeshShape) -> Floats:
    angles = np.linspace(-np.pi / 2, np.pi / 2, max(shape.sides // 2, 2) + 1)
    profile = shape.radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return _skin(_turned(profile, shape.sides))


def _torus(shape: MeshShape) -> Floats:
    tube = _circle(max(shape.sides // 2, 3)) * shape.thickness + (shape.radius, 0)
    return _skin(_turned(np.concatenate([tube, tube[:1]]), shape.sides))


_BUILDERS: dict[str, Callable[[MeshShape], Floats]] = {
    "box": _box,
    "well": _well,
    "prism": lambda shape: _extruded(shape, _circle(shape.sides) * shape.radius),
    "extrude": lambda shape: _extruded(shape, np.array(shape.outline, float)),
    "plate": lambda shape: _cap(_raised(np.array(shape.outline, float), 0), True),
    "lathe": _lathe,
    "sphere": _sphere,
    "torus": _torus,
}
