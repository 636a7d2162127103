"""From a scene to pixels."""

from dataclasses import dataclass
from functools import cache

from PIL import Image
from pyglet import gl

from playset.render.context import check_version, explaining_failure
from playset.render.framebuffer import Framebuffer
from playset.render.gl_objects import ShaderProgram, generate
from playset.render.overlay_pass import OverlayPass
from playset.render.world_pass import WorldPass
from playset.scene.scene import Scene

_CANVASES_KEPT = 3


@dataclass(frozen=True)
class Quality:
    samples: int
    shadow_size: int
    shadow_taps: int


FINE = Quality(samples=4, shadow_size=2048, shadow_taps=12)
MEDIUM = Quality(samples=4, shadow_size=1024, shadow_taps=4)
DRAFT = Quality(samples=0, shadow_size=1024, shadow_taps=1)

_NAMED = {"low": DRAFT, "medium": MEDIUM, "high": FINE}


class Renderer:
    """Belongs to the OpenGL context that is current when it is made.

    Where the processor does the drawing, a `live` renderer draws moving scenes as drafts,
    unless `quality` names one for all scenes.
    """

    def __init__(self, *, live: bool = False) -> None:
        with explaining_failure():
            check_version()
        driver = gl.gl_info.get_renderer().lower()
        self._drafts = live and any(name in driver for name in ("llvmpipe", "software"))
        self.quality = "auto"
        self._background = ShaderProgram("background", "background")
        self._no_vertices = generate(gl.glGenVertexArrays)
        self._world = cache(WorldPass)
        self._overlay = OverlayPass()
        self._canvases: dict[tuple[int, int, int], Framebuffer] = {}

    def draw(self, scene: Scene, scale: float = 1) -> Framebuffer:
        """`scale` is how many real pixels there are to one of the scene's."""
        quality = _NAMED.get(self.quality, DRAFT if self._drafts and scene.in_motion else FINE)
        width, height = (max(1, round(side * scale)) for side in (scene.width, scene.height))
        canvas = self._canvas((width, height, quality.samples if scene.world else 0))
        canvas.begin()
        gl.glDisable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._background.use(top=scene.palette.top, bottom=scene.palette.bottom)
        gl.glBindVertexArray(self._no_vertices)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
        if world := scene.world:
            projection = world.camera.matrix(scene.width, scene.height)
            drawing = self._world(quality.shadow_size, quality.shadow_taps, self._drafts)
            drawing.draw(world, projection, canvas)
        canvas.resolve()
        self._overlay.draw(scene.overlay, canvas.size, scale)
        return canvas

    def picture(self, scene: Scene, scale: float = 1) -> Image.Image:
        return self.draw(scene, scale).read()

    def _canvas(self, shape: tuple[int, int, int]) -> Framebuffer:
        """`_canvases` is in order of last use."""
        if shape in self._canvases:
            self._canvases[shape] = self._canvases.pop(shape)
        else:
            if len(self._canvases) >= _CANVASES_KEPT:
                self._canvases.pop(next(iter(self._canvases))).delete()
            self._canvases[shape] = Framebuffer(*shape)
        return self._canvases[shape]
