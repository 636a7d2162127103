"""An orthographic camera that fits the board into part of a window, and picks through it."""

import itertools
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from playset.scene.matrices import inverse
from playset.scene.models import rotation
from playset.scene.overlay import Rect
from playset.scene.shapes import Floats
from playset.theme.looks import Vector, View


def corners_of(bounds: Floats) -> Floats:
    return np.array(list(itertools.product(*bounds.T)))


@lru_cache(maxsize=16)
def axes_of(view: View) -> Floats:
    """Callers share the result, so they must not change it."""
    return rotation((-view.tilt, 0, 0)) @ rotation((0, 0, view.turn))


@dataclass(frozen=True, eq=False)
class Camera:
    """Pixels count from the window's top left. The rows of `axes` are right, up, and to the eye."""

    axes: Floats
    pixels_per_site: float
    origin: tuple[float, float]
    reach: float

    @classmethod
    def fit(cls, view: View, points: Floats, area: Rect) -> "Camera":
        axes = axes_of(view)
        seen = points @ axes.T
        low = seen.min(axis=0)
        high = seen.max(axis=0)
        span = high - low + 2 * view.margin
        middle = (low + high) / 2
        scale = float(min(max(area.width, 1) / span[0], max(area.height, 1) / span[1]))
        x, y = area.centre
        origin = (x - float(middle[0]) * scale, y + float(middle[1]) * scale)
        return cls(axes, scale, origin, float(np.abs(points).max()) * 3 + 200)

    def project(self, point: Vector | Floats) -> tuple[float, float]:
        right, up, _ = self.axes @ point * self.pixels_per_site
        return self.origin[0] + float(right), self.origin[1] - float(up)

    def unproject(self, x: float, y: float, height: float) -> tuple[float, float]:
        """The point under a pixel, on the plane that far above the board."""
        seen = np.array([x - self.origin[0], self.origin[1] - y]) / self.pixels_per_site
        across, up = inverse(self.axes[:2, :2]) @ (seen - self.axes[:2, 2] * height)
        return float(across), float(up)

    def matrix(self, width: float, height: float) -> Floats:
        """From the world to OpenGL's clip space, for a window of this size."""
        scale = 2 * self.pixels_per_site
        matrix = np.eye(4)
        matrix[:3, :3] = self.axes * [[scale / width], [scale / height], [-1 / self.reach]]
        matrix[:2, 3] = 2 * self.origin[0] / width - 1, 1 - 2 * self.origin[1] / height
        return matrix
