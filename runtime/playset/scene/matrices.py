"""Inverses of small matrices. A page goes without NumPy's LAPACK, which is 0.36 MB."""

import numpy as np
from numpy.typing import NDArray


def inverse(matrix: NDArray[np.floating]) -> NDArray[np.float64]:
    """Of a 2 x 2 or a 3 x 3 matrix."""
    rows = matrix.astype(np.float64)
    if len(rows) == 2:
        (a, b), (c, d) = rows
        adjugate = np.array([[d, -b], [-c, a]])
    else:
        adjugate = np.cross(rows[[1, 2, 0]], rows[[2, 0, 1]]).T
    determinant = float(rows[0] @ adjugate[:, 0])
    return np.asarray(adjugate / determinant, np.float64)
