"""Runs the runtime's renderer beside Qt, and hands its pictures over as QImages."""

from collections.abc import Callable
from functools import cache, partial

from PIL import Image
from PyQt6.QtGui import QGuiApplication, QImage, QOffscreenSurface, QOpenGLContext, QSurfaceFormat

from playset.render import context, offscreen
from playset.scene.scene import Scene

Photograph = Callable[[Scene, float], Image.Image]


def photograph(scene: Scene, scale: float) -> QImage:
    return to_qt(photographer()(scene, scale), scale)


class LastPicture:
    """Most edits of the rules leave the scene as it was, and it is then not rendered again."""

    def __init__(self) -> None:
        self._image = QImage()
        self._look: list[object] = []
        self._is_draft = True

    def of(self, scene: Scene, scale: float) -> QImage:
        """A scene that is `in_motion` may be a draft."""
        look = [scale, *_look_of(scene)]
        if look != self._look or (self._is_draft and not scene.in_motion):
            self._image = photograph(scene, scale)
            self._look = look
            self._is_draft = scene.in_motion
        return self._image


def framing_of(scene: Scene) -> list[object]:
    """All that settles how its world looks, besides what is in it."""
    page: list[object] = [scene.width, scene.height, scene.palette]
    if world := scene.world:
        camera = world.camera
        page += [camera.axes.tolist(), camera.pixels_per_site, camera.origin]
        page += [world.lighting, world.bounds.tolist()]
    return page


def _look_of(scene: Scene) -> list[object]:
    batches = scene.world.batches.listed() if scene.world else []
    things = [(mesh, material, rows.tobytes()) for mesh, material, rows in batches]
    return [*framing_of(scene), scene.seconds, things, *scene.overlay]


def to_qt(picture: Image.Image, scale: float) -> QImage:
    data = picture.convert("RGBA").tobytes("raw", "BGRA")
    image = QImage(data, picture.width, picture.height, QImage.Format.Format_RGB32).copy()
    image.setDevicePixelRatio(scale)
    return image


@cache
def photographer() -> Photograph:
    """Qt's own context where it has one. Its `offscreen` platform has none, so there EGL serves."""
    wanted = QSurfaceFormat()
    wanted.setVersion(3, 3)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    qt_context = QOpenGLContext()
    surface = QOffscreenSurface()
    qt_context.setFormat(wanted)
    surface.setFormat(wanted)
    if QGuiApplication.platformName() == "offscreen" or not qt_context.create():
        return partial(offscreen.photograph, live=True)
    surface.create()
    qt_context.makeCurrent(surface)
    context.configure(headless=False)
    with context.explaining_failure():
        from pyglet.gl.base import Context

        from playset.render.renderer import Renderer

        # pyglet only needs to believe that a context of its own is current.
        stand_in = Context(context.core_profile())
        stand_in.canvas = surface  # type: ignore[assignment]
        stand_in.set_current()
        renderer = Renderer(live=True)

    def through_qt(scene: Scene, scale: float) -> Image.Image:
        qt_context.makeCurrent(surface)
        return offscreen.picture(renderer, scene, scale)

    return through_qt
