"""From a scene to pixels."""

from dataclasses import dataclass

from PIL import Image
from pyglet import gl

from playset.render.canvas import Canvas
from playset.render.gl_objects import Program, generate
from playset.render.overlay_pass import OverlayPass
from playset.render.world_pass import WorldPass
from playset.stage.scene import Scene

_CANVASES_KEPT = 2


@dataclass(frozen=True)
class Quality:
    samples: int
    shadow_size: int
    shadow_taps: int


FINE = Quality(samples=4, shadow_size=2048, shadow_taps=12)
QUICK = Quality(samples=4, shadow_size=1024, shadow_taps=1)


def live_quality() -> Quality:
    """The quality for moving pictures: lower where the processor does the drawing."""
    name = gl.gl_info.get_renderer().lower()
    return QUICK if "llvmpipe" in name or "software" in name else FINE


class Renderer:
    """Belongs to the OpenGL context that is current when it is made."""

    def __init__(self, quality: Quality = FINE) -> None:
        self._quality = quality
        self._background = Program("background", "background")
        self._no_vertices = generate(gl.glGenVertexArrays)
        self._world = WorldPass(quality.shadow_size, quality.shadow_taps)
        self._overlay = OverlayPass()
        self._canvases: dict[tuple[int, int], Canvas] = {}

    def draw(self, scene: Scene, scale: float = 1) -> Canvas:
        """`scale` is how many real pixels there are to one of the scene's."""
        canvas = self._canvas(
            max(1, round(scene.width * scale)), max(1, round(scene.height * scale))
        )
        canvas.begin()
        gl.glDisable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._background.use(top=scene.palette.top, bottom=scene.palette.bottom)
        gl.glBindVertexArray(self._no_vertices)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
        if world := scene.world:
            self._world.draw(world, world.camera.matrix(scene.width, scene.height), canvas)
        canvas.resolve()
        self._overlay.draw(scene.overlay, canvas.size, scale)
        return canvas

    def picture(self, scene: Scene, scale: float = 1) -> Image.Image:
        return self.draw(scene, scale).read()

    def _canvas(self, width: int, height: int) -> Canvas:
        canvas = self._canvases.pop((width, height), None)
        if canvas is None and len(self._canvases) >= _CANVASES_KEPT:
            self._canvases.pop(next(iter(self._canvases))).delete()
        self._canvases[width, height] = canvas or Canvas(width, height, self._quality.samples)
        return self._canvases[width, height]
