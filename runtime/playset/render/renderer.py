"""From a scene to pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from playset.render import wood
from playset.render.background_pass import BackgroundPass
from playset.render.framebuffer import Framebuffer
from playset.render.gl_objects import gl
from playset.render.overlay_pass import OverlayPass
from playset.render.textures import Textures
from playset.render.world_pass import WorldPass
from playset.scene.scene import Scene, World
from playset.scene.shapes import Floats

_FRAMEBUFFERS_KEPT = 3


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

    def __init__(self, *, live: bool = False, grain: Callable[[], bytes] = wood.grain) -> None:
        driver = gl.driver().lower()
        self._grain = grain
        self._drafts = live and any(
            name in driver for name in ("llvmpipe", "software", "swiftshader")
        )
        self.quality = "auto"
        self._textures = Textures()
        self._background = BackgroundPass(self._textures)
        self._world = cache(WorldPass)
        self._overlay = OverlayPass(self._textures)
        self._framebuffers: dict[tuple[int, int, int], Framebuffer] = {}

    def draw(self, scene: Scene, scale: float = 1) -> Framebuffer:
        """`scale` is how many real pixels there are to one of the scene's."""
        quality = _NAMED.get(self.quality, DRAFT if self._drafts and scene.in_motion else FINE)
        width, height = (max(1, round(side * scale)) for side in (scene.width, scene.height))
        framebuffer = self._framebuffer((width, height, quality.samples if scene.world else 0))
        framebuffer.begin()
        gl.glDisable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        self._background.draw(scene)
        if world := scene.world:
            projection = world.camera.matrix(scene.width, scene.height)
            drawing = self._world(
                quality.shadow_size, quality.shadow_taps, self._drafts, self._grain, self._textures
            )
            is_patch = quality is DRAFT and scene.part_of is not None
            seen = _ground_seen(scene, world) if is_patch else None
            drawing.draw(world, projection, framebuffer, scene.seconds, seen)
        framebuffer.resolve()
        self._overlay.draw(scene.overlay, framebuffer.size, scale, scene.seconds)
        return framebuffer

    def _framebuffer(self, shape: tuple[int, int, int]) -> Framebuffer:
        """`_framebuffers` is in order of last use."""
        if shape in self._framebuffers:
            self._framebuffers[shape] = self._framebuffers.pop(shape)
        else:
            if len(self._framebuffers) >= _FRAMEBUFFERS_KEPT:
                self._framebuffers.pop(next(iter(self._framebuffers))).delete()
            self._framebuffers[shape] = Framebuffer(*shape)
        return self._framebuffers[shape]


def _ground_seen(scene: Scene, world: World) -> Floats:
    """The corners of as much of the world's bounds as the picture shows."""
    return np.array(
        [
            (*world.camera.unproject(x, y, height), height)
            for x, y, height in product((0, scene.width), (0, scene.height), world.bounds[:, 2])
        ]
    )
