"""Pictures with no window."""

from functools import cache
from typing import TYPE_CHECKING

from PIL import Image

from playset.render.context import use_offscreen_context
from playset.scene.scene import Scene

if TYPE_CHECKING:
    from playset.render.renderer import Renderer


@cache
def _renderer(live: bool) -> "Renderer":
    from playset.render.renderer import Renderer

    return Renderer(live=live)


def photograph(scene: Scene, scale: float = 1, *, live: bool = False) -> Image.Image:
    use_offscreen_context()
    return picture(_renderer(live), scene, scale)


def picture(renderer: "Renderer", scene: Scene, scale: float) -> Image.Image:
    drawn = renderer.draw(scene, scale)
    return Image.frombytes("RGB", drawn.size, drawn.read(), "raw", "RGBX", 0, -1)
