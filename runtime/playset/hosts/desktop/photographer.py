"""The desktop's `Photographer`. Its pictures are kept in the cache, as PNG."""

import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageFilter

from playset.documents.cache import cache_file, store
from playset.scene.overlay import Bitmap
from playset.scene.scene import Scene

_BLUR = 6


class DesktopPhotographer:
    def __init__(self, render: Callable[[Scene], Image.Image]) -> None:
        self._render = render

    def photograph(self, scene: Scene) -> Bitmap:
        return _bitmap_of(self._render(scene))

    def blurred(self, scene: Scene) -> Bitmap:
        image = self._render(scene)
        size = (image.width // _BLUR + 1, image.height // _BLUR + 1)
        small = image.resize(size, Image.Resampling.BOX)
        return _bitmap_of(small.filter(ImageFilter.GaussianBlur(2)))

    def keep(self, sources: Sequence[Path], width: int, picture: Bitmap) -> None:
        encoded = io.BytesIO()
        image_of(picture).save(encoded, "PNG", compress_level=1)
        with suppress(OSError):
            store(_file(sources, width), encoded.getvalue())

    def recall(self, sources: Sequence[Path], width: int) -> Bitmap | None:
        try:
            encoded = io.BytesIO(_file(sources, width).read_bytes())
            return _bitmap_of(Image.open(encoded, formats=["PNG"]))
        except (OSError, SyntaxError, ValueError):
            return None


def image_of(bitmap: Bitmap) -> Image.Image:
    return Image.frombytes("RGBA", bitmap.size, bitmap.rgba).convert("RGB")


def _bitmap_of(image: Image.Image) -> Bitmap:
    return Bitmap(image.size, image.convert("RGBA").tobytes())


def _file(sources: Sequence[Path], width: int) -> Path:
    files = [one for source in sources if source.is_dir() for one in sorted(source.iterdir())]
    files += [sources[0], Path(__file__)]
    stamps = [(str(one), one.stat().st_mtime_ns, one.stat().st_size) for one in files]
    return cache_file("pictures", (stamps, width), ".png")
