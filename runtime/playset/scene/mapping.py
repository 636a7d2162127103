"""Where a picture lies on a shape that has no places of its own for it."""

import numpy as np

from playset.scene.shapes import Floats


def on_each_side(positions: Floats, span: float) -> Floats:
    """For the corners of triangles, each of which takes the picture from the side that it faces.

    It fills the side, or with a `span` it is that wide and repeats.
    """
    faces = positions.reshape(-1, 3, 3)
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]).repeat(3, axis=0)
    axis = np.abs(normals).argmax(axis=1)
    sign = np.sign(normals[np.arange(len(axis)), axis])
    low = positions.min(axis=0)
    size = np.maximum(np.ptp(positions, axis=0), 1e-9)
    x, y, z = (positions / span if span else (positions - low) / size - 0.5).T
    across = np.choose(axis, [y * sign, -x * sign, x * sign])
    down = np.where(axis == 2, -y, -z)
    return np.column_stack([across + 0.5, down + 0.5])


def all_round(positions: Floats) -> Floats:
    """Once about the upright axis, with its middle at the front."""
    x, y, z = positions.reshape(-1, 3, 3).transpose(2, 0, 1)
    middle = np.arctan2(x.mean(axis=1), -y.mean(axis=1))[:, None]
    # Each corner stays on its face's side of the seam, and a pole takes its face's own angle.
    aside = (np.arctan2(x, -y) - middle + np.pi) % (2 * np.pi) - np.pi
    angles = middle + np.where(np.hypot(x, y) < 1e-6, 0, aside)
    down = (z.max() - z) / max(np.ptp(z), 1e-9)
    return np.column_stack([angles.ravel() / (2 * np.pi) + 0.5, down.ravel()])
