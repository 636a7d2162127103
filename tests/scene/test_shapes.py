from math import pi

import numpy as np
import pytest

from playset.scene.shapes import triangles
from playset.theme.looks import MeshShape

ELL = ((0, 0), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0))


@pytest.mark.parametrize(
    ("shape", "volume"),
    [
        (MeshShape("box", (1, 2, 3)), 6),
        (MeshShape("box", (2, 2, 1), corner=0.5), 3 + pi / 4),
        (MeshShape("box", (2, 2, 2), bevel=0.1, faceted=True), 8 - 12 * 2 * 0.005),
        (MeshShape("prism", sides=6, radius=1, height=2), 3 * 3**0.5),
        (MeshShape("sphere", radius=1, sides=96), 4 / 3 * pi),
        (MeshShape("torus", radius=2, thickness=0.5, sides=96), 2 * pi**2 * 2 * 0.25),
        (MeshShape("lathe", profile=((1, 0), (0, 3)), sides=96), pi),
        (MeshShape("extrude", outline=ELL, height=2), 6),
        (MeshShape("extrude", outline=ELL[::-1], height=2), 6),
        (MeshShape("well", (1, 1, 1), opening=0.5, recess=0.4), 0.9),
    ],
    ids=lambda value: getattr(value, "shape", ""),
)
def test_a_shape_is_closed_faces_outward_and_has_its_textbook_volume(shape, volume):
    # Away from the origin, a hole or a reversed face would change the sum.
    faces = triangles(shape) + np.array([5, -7, 11])
    assert np.linalg.det(faces).sum() / 6 == pytest.approx(volume, rel=0.01)
