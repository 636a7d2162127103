"""Draws what lies behind everything: a gradient, and perhaps a picture over it."""

from functools import cache

from playset.render.gl_objects import ShaderProgram, gl
from playset.render.textures import Textures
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
        program.use(top=scene.palette.top, bottom=scene.palette.bottom)
        if image:
            program.use(placing=_placing(scene, image), **self._textures.bind(image, scene.seconds))
        gl.glBindVertexArray(self._no_vertices)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)


def _placing(scene: Scene, image: Image) -> tuple[float, float, float, float]:
    """It is centred, and as small as still covers the window, unless it has a span."""
    left, whole = scene.strip_of or (0, scene.width)
    width = image.span or max(whole, scene.height / image.aspect)
    middle = 0.5 + (left + scene.width / 2 - whole / 2) / width
    return middle, 0.5, scene.width / width / 2, -scene.height / (width * image.aspect) / 2
