"""What the page calls first. It provides the services before the app is imported."""

import gc
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playset import services
from playset.documents.reading import parser
from playset.hosts.web import baked
from playset.hosts.web.background import WorkerBackground
from playset.hosts.web.compiler import BakedCompiler
from playset.hosts.web.glyphs import CanvasGlyphs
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


def start(page: Any, seed: int) -> "PageWindow":
    gl = WebGL(page.gl)
    services.clock.provide(time)
    opengl.provide(gl)
    glyphs.provide(CanvasGlyphs(page.glyphs))
    parser.provide(baked.BakedParser())
    triangulator.provide(baked.BakedTriangulator())
    art.provide(baked.BakedArt())
    catalogues.provide(baked.BakedCatalogues())
    recordings.provide(baked.BakedRecordings())
    background.provide(WorkerBackground(page.worker))
    compiler.provide(BakedCompiler(page.searches))
    # The renderer takes its OpenGL as it is imported.
    from playset.hosts.web.page import PageWindow

    window = PageWindow(page, gl, seed)
    _free_loaded_libraries()
    # The collector would otherwise walk all that has been imported, in the middle of a frame.
    gc.freeze()
    return window


def _free_loaded_libraries() -> None:
    """A page's files are in its memory, and numpy's take megabytes."""
    for module in list(sys.modules.values()):
        if (file := getattr(module, "__file__", None) or "").endswith(".so"):
            Path(file).unlink(missing_ok=True)
