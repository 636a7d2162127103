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
