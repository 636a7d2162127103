"""Pictures with no window."""

from functools import cache
from typing import TYPE_CHECKING

from PIL import Image

from playset.render.context import use_offscreen_context
from playset.stage.scene import Scene

if TYPE_CHECKING:
    from playset.render.renderer import Renderer


@cache
def _renderer() -> "Renderer":
    from playset.render.renderer import Renderer

    return Renderer()


def photograph(scene: Scene, scale: float = 1) -> Image.Image:
    use_offscreen_context()
    return _renderer().picture(scene, scale)
