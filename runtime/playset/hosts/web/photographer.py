"""The browser's `Photographer`."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from playset.render.framebuffer import Framebuffer
from playset.scene.overlay import Bitmap
from playset.scene.scene import Scene

_BLOCK = 6


class PagePhotographer:
    """It keeps nothing from one visit to the next."""

    def __init__(self, draw: Callable[[Scene], Framebuffer]) -> None:
        self._draw = draw

    def photograph(self, scene: Scene) -> Bitmap:
        return _bitmap_of(self._pixels(scene))

    def blurred(self, scene: Scene) -> Bitmap:
        """Its pixels are averaged in blocks, and the overlay smooths them as it enlarges them."""
        pixels = self._pixels(scene)[::4, ::4]
        block = min(_BLOCK, *pixels.shape[:2])
        rows = len(pixels) // block
        columns = len(pixels[0]) // block
        blocks = pixels[: rows * block, : columns * block].reshape(rows, block, columns, block, 4)
        return _bitmap_of(blocks.mean(axis=(1, 3)).astype(np.uint8))

    def keep(self, sources: Sequence[Path], width: int, picture: Bitmap) -> None: ...

    def recall(self, sources: Sequence[Path], width: int) -> Bitmap | None:
        return None

    def _pixels(self, scene: Scene) -> NDArray[np.uint8]:
        drawn = self._draw(scene)
        width, height = drawn.size
        return np.frombuffer(drawn.read(), np.uint8).reshape(height, width, 4)[::-1]


def _bitmap_of(pixels: NDArray[np.uint8]) -> Bitmap:
    solid = pixels.copy()
    solid[:, :, 3] = 255
    return Bitmap((len(pixels[0]), len(pixels)), solid.tobytes())
