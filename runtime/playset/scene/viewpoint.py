"""How far the player has panned and zoomed from the view of the whole board."""

from dataclasses import replace

from playset.scene.camera import Camera
from playset.scene.overlay import Rect

MAX_ZOOM = 6

ZOOM_A_CLICK = 1.15
_MARGIN = 40


class Viewpoint:
    """`shift` is in shares of the board's area, so that it survives a resize."""

    def __init__(self, zooms: tuple[float, float] = (1, MAX_ZOOM)) -> None:
        self._least, self._most = zooms
        self.zoom = 1.0
        self.shift = (0.0, 0.0)

    def applied(self, camera: Camera, area: Rect) -> Camera:
        x, y = (
            middle + (origin - middle) * self.zoom + share * side
            for middle, origin, share, side in zip(
                area.centre, camera.origin, self.shift, _sides(area), strict=True
            )
        )
        return replace(camera, origin=(x, y), pixels_per_site=camera.pixels_per_site * self.zoom)

    def pan(self, across: float, down: float, area: Rect) -> None:
        """Part of the board always stays in sight."""
        limit = max(self.zoom, 1) / 2
        width, height = _sides(area)
        x = self.shift[0] + across / width
        y = self.shift[1] + down / height
        self.shift = min(max(x, -limit), limit), min(max(y, -limit), limit)

    def zoom_about(self, x: float, y: float, clicks: float, area: Rect) -> None:
        """The point under the pixel stays there. Zooming out past the whole board centres it."""
        wanted = self.zoom * ZOOM_A_CLICK ** min(max(clicks, -50), 50)
        zoom = min(max(wanted, self._least), self._most)
        width, height = _sides(area)
        growth = zoom / self.zoom - 1
        self.zoom = zoom
        across = area.centre[0] + self.shift[0] * width - x
        down = area.centre[1] + self.shift[1] * height - y
        self.pan(across * growth, down * growth, area)
        if (share := (wanted / self._least) ** 4) < 1:
            self.shift = self.shift[0] * share, self.shift[1] * share

    def reveal(self, x: float, y: float, area: Rect) -> None:
        inner = area.inset(_MARGIN, _MARGIN) if self.zoom > 1 else area
        across = min(max(x, inner.x), inner.right) - x
        self.pan(across, min(max(y, inner.y), inner.bottom) - y, area)


def _sides(area: Rect) -> tuple[float, float]:
    return max(area.width, 1), max(area.height, 1)
