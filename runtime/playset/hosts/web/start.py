"""What the page calls first. It provides the services before the app is imported."""

import gc
import time
from typing import TYPE_CHECKING, Any, TypeVar

from playset import services
from playset.documents.reading import parser
from playset.hosts.web import baked
from playset.hosts.web.compiler import BakedCompiler
from playset.hosts.web.glyphs import CanvasGlyphs
from playset.hosts.web.webgl import WebGL
from playset.native.recipe import compiler
from playset.render.opengl import opengl
from playset.scene.shapes import triangulator
from playset.scene.text import glyphs
from playset.search.thinking import Search, background
from playset.theme.sound import recordings

if TYPE_CHECKING:
    from playset.hosts.web.page import PageWindow

T = TypeVar("T")


class InlineBackground:
    """A page has one thread, on which compiled searches pause often enough."""

    def in_background(self, search: Search[T]) -> Search[T]:
        return search

    def in_slices(self, search: Search[T]) -> Search[T]:
        return search

    def make_way(self, seconds: float) -> None: ...


def start(page: Any, seed: int) -> "PageWindow":
    gl = WebGL(page.gl)
    services.clock.provide(time)
    opengl.provide(gl)
    glyphs.provide(CanvasGlyphs(page.glyphs))
    parser.provide(baked.BakedParser())
    triangulator.provide(baked.BakedTriangulator())
    recordings.provide(baked.BakedRecordings())
    background.provide(InlineBackground())
    compiler.provide(BakedCompiler(page.searches))
    # The renderer takes its OpenGL as it is imported.
    from playset.hosts.web.page import PageWindow

    window = PageWindow(page, gl, seed)
    # The collector would otherwise walk all that has been imported, in the middle of a frame.
    gc.freeze()
    return window
