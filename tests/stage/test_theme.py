from math import pi

import numpy as np
import pytest

from playset.stage.easing import EASINGS, eased
from playset.stage.looks import Shape
from playset.stage.shapes import triangles
from support import copy_of, problems_in, replace_in

ELL = ((0, 0), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0))


@pytest.mark.parametrize(
    ("shape", "volume"),
    [
        (Shape("box", (1, 2, 3)), 6),
        (Shape("box", (2, 2, 1), corner=0.5), 3 + pi / 4),
        (Shape("box", (2, 2, 2), bevel=0.1, faceted=True), 8 - 12 * 2 * 0.005),
        (Shape("prism", sides=6, radius=1, height=2), 3 * 3**0.5),
        (Shape("sphere", radius=1, sides=96), 4 / 3 * pi),
        (Shape("torus", radius=2, thickness=0.5, sides=96), 2 * pi**2 * 2 * 0.25),
        (Shape("lathe", profile=((1, 0), (0, 3)), sides=96), pi),
        (Shape("extrude", outline=ELL, height=2), 6),
        (Shape("extrude", outline=ELL[::-1], height=2), 6),
        (Shape("well", (1, 1, 1), opening=0.5, recess=0.4), 0.9),
    ],
    ids=lambda value: getattr(value, "shape", ""),
)
def test_a_shape_is_closed_faces_outward_and_has_its_textbook_volume(shape, volume):
    # Away from the origin, a hole or a reversed face would change the sum.
    faces = triangles(shape) + np.array([5, -7, 11])
    assert np.linalg.det(faces).sum() / 6 == pytest.approx(volume, rel=0.01)


@pytest.mark.parametrize("name", EASINGS)
def test_an_easing_runs_from_nought_to_one_without_a_jump(name):
    values = [eased(name, step / 500) for step in range(501)]
    assert (values[0], values[-1]) == pytest.approx((0, 1))
    assert np.abs(np.diff(values)).max() < 0.02


@pytest.mark.parametrize(
    ("old", "new", "severity", "cause"),
    [
        ('top: "#2e1d13", bottom: "#1b110b"}', "top: '#12', bottom: '#fff'}", "error", "'#12'"),
        ('players: {X: "#12a148", O: "#e02424"}', "players:\n  X: #12a148", "error", "comment"),
        ("{mesh: ring,", "{mesh: rnig,", "error", "unknown mesh"),
        ("material: brass", "material: bras", "error", "unknown material"),
        ("thickness: 0.088", "height: 0.088", "error", "a torus has no 'height'"),
        ("finish: gloss", "finish: glossy", "error", "cannot be 'glossy'"),
        ("  put: {", "  place: {", "error", "not an event"),
        ("turn: [0, 0, 45]", "facing: mover", "error", "expected a direction"),
        ("  X mark:", "  X marc:", "warning", "'marc'"),
        ("{X: ", "{Y: ", "warning", "no player 'Y'"),
    ],
)
def test_a_mistake_in_a_theme_is_reported(tmp_path, old, new, severity, cause):
    path = replace_in(copy_of(tmp_path, "tic-tac-toe", "theme.yaml"), old, new)
    (problem,) = problems_in(path)
    assert (problem.severity, problem.place.source.path) == (severity, path)
    assert new.splitlines()[-1] in problem.source_line
    assert cause in problem.message
