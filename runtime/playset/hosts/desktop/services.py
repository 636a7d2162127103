"""The desktop's services. Each is imported when it is first used, so that commands start soon."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playset.documents.reading import Parser
    from playset.native.recipe import Compiler
    from playset.render.opengl import OpenGL
    from playset.scene.shapes import Triangulator
    from playset.scene.text import Glyphs
    from playset.search.thinking import Background
    from playset.services import Clock
    from playset.theme.art import Art
    from playset.theme.sounds.reading import Recordings
    from playset.translation.catalogues import Catalogues


def clock() -> "Clock":
    return time


def parser() -> "Parser":
    from playset.documents.parsing import yaml_parser

    return yaml_parser


def glyphs() -> "Glyphs":
    from playset.hosts.desktop import glyphs

    return glyphs


def recordings() -> "Recordings":
    from playset.hosts.desktop import recordings

    return recordings


def art() -> "Art":
    from playset.hosts.desktop import art

    return art


def catalogues() -> "Catalogues":
    from playset.translation import po_files

    return po_files


def background() -> "Background":
    from playset.hosts.desktop import background

    return background


def compiler() -> "Compiler":
    from playset.native import building

    return building


def triangulator() -> "Triangulator":
    from playset.hosts.desktop import triangulator

    return triangulator


def opengl() -> "OpenGL":
    from playset.hosts.desktop.opengl import PygletOpenGL

    return PygletOpenGL()
