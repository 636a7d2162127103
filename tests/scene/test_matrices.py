import re

import numpy as np
import pytest

from playset.publishing.bundles import PACKAGE
from playset.scene.matrices import inverse


@pytest.mark.parametrize("size", [2, 3])
def test_an_inverse_is_numpys(size):
    for matrix in np.random.default_rng(0).normal(size=(50, size, size)):
        np.testing.assert_allclose(inverse(matrix), np.linalg.inv(matrix), rtol=1e-8)


def test_only_the_desktop_uses_the_lapack_that_a_page_lacks():
    users = [
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if re.search(r"np\.linalg\.(?!norm)", path.read_text(encoding="utf-8"))
    ]
    assert users == ["hosts/desktop/art/models.py"]
