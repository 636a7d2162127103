"""Draws what lies behind everything: a gradient, and perhaps a picture over it."""

from functools import cache

import numpy as np

from playset.render.gl_objects import ShaderProgram, gl
from playset.render.textures import Textures
from playset.scene.overlay import Rect
from playset.scene.scene import Scene
from playset.theme.looks import Image


class BackgroundPass:
    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        self._program = cache(lambda flag: ShaderProgram("background", "background", PAINTED=flag))
        self._no_vertices = gl.create("VertexArray")

    def draw(self, scene: Scene) -> None:
        image = scene.palette.image
        program = self._program(image is not None)
        whole = scene.part_of or Rect(0, 0, scene.width, scene.height)
        colours = np.array([scene.palette.top, scene.palette.bottom])
        shares = [(y - whole.y) / whole.height for y in (0, scene.height)]
        top, bottom = ((1 - share, share) @ colours for share in shares)
        program.use(top=top, bottom=bottom)
        if image:
            placing = _placing(scene, whole, image)
            program.use(placing=placing, **self._textures.bind(image, scene.seconds))
        gl.glBindVertexArray(self._no_vertices)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)


def _placing(scene: Scene, whole: Rect, image: Image) -> tuple[float, float, float, float]:
    """It is centred, and as small as still covers the window, unless it has a span."""
    width = image.span or max(whole.width, whole.height / image.aspect)
    height = width * image.aspect
    across = 0.5 + (scene.width / 2 - whole.centre[0]) / width
    down = 0.5 + (scene.height / 2 - whole.centre[1]) / height
    return across, down, scene.width / width / 2, -scene.height / height / 2
