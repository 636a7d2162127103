"""How large a window is asked to be. Each system counts that in its own units."""

import sys
from typing import Any

_USUAL = (1280, 720)
# The rest is for the title bar and the system's own bars.
_SHARE_OF_SCREEN = 0.85


def first_size(screen: Any) -> tuple[int, int]:
    """In points, which pyglet multiplies by the screen's scale."""
    # Only macOS measures the screen itself in points.
    scale = 1 if sys.platform == "darwin" else max(screen.get_scale(), 1)
    width, height = _USUAL
    room = min(screen.width / width, screen.height / height) / scale
    shrink = min(room * _SHARE_OF_SCREEN, 1)
    return round(width * shrink), round(height * shrink)


class FullScreen:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._size_before: dict[str, int] = {}

    def enter(self) -> None:
        # On macOS pyglet notes the size in pixels, and would restore that many points.
        if sys.platform == "darwin":
            width, height = self._window.get_framebuffer_size()
            scale = self._window.scale
            self._size_before = {"width": round(width / scale), "height": round(height / scale)}
        self._window.set_fullscreen(True)

    def leave(self) -> None:
        self._window.set_fullscreen(False, **self._size_before)
