"""The desktop's `Triangulator`, on earcut."""

import mapbox_earcut
import numpy as np

from playset.scene.shapes import Floats


def corners_of(outline: Floats) -> list[int]:
    corners = mapbox_earcut.triangulate_float64(outline.copy(), np.array([len(outline)], np.uint32))
    return [int(corner) for corner in corners]
