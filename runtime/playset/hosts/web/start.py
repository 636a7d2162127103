"""What the page calls first. It provides the services before the app is imported."""

import gc
import time
from importlib import import_module
from typing import TYPE_CHECKING, Any

from playset import services
from playset.documents.reading import parser
from playset.hosts.web import baked
from playset.hosts.web.background import WorkerBackground
from playset.hosts.web.compiler import BakedCompiler
from playset.hosts.web.glyphs import CanvasGlyphs
from playset.hosts.web.memory import delete_imported_files
from playset.hosts.web.webgl import WebGL
from playset.native.recipe import compiler
from playset.render.opengl import opengl
from playset.scene.shapes import triangulator
from playset.scene.text import glyphs
from playset.search.thinking import background
from playset.theme.art import art
from playset.theme.sounds.reading import recordings
from playset.translation.catalogues import catalogues

if TYPE_CHECKING:
    from playset.hosts.web.page import PageWindow


_gl = WebGL()


def import_app() -> None:
    """The page keeps Python's memory as this leaves it. So it reads no game, and uses no chance."""
    services.clock.provide(time)
    # The renderer takes its OpenGL as it is imported.
    opengl.provide(_gl)
    import_module("playset.hosts.web.page")
    # The collector would otherwise walk all that has been imported, in the middle of a frame.
    gc.freeze()


def start(page: Any, seed: int) -> "PageWindow":
    from playset.hosts.web.page import PageWindow

    _gl.attach(page.gl)
    glyphs.provide(CanvasGlyphs(page.glyphs))
    parser.provide(baked.BakedParser())
    triangulator.provide(baked.BakedTriangulator())
    art.provide(baked.BakedArt())
    catalogues.provide(baked.BakedCatalogues())
    recordings.provide(baked.BakedRecordings())
    background.provide(WorkerBackground(page.worker))
    compiler.provide(BakedCompiler(page.searches))
    delete_imported_files()
    return PageWindow(page, _gl, seed)
