"""Adds a layer of decoration to a level, and a tileset for it to the theme."""

from dataclasses import replace
from pathlib import Path

from playset import templates
from playset.documents import folders
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, with_value
from playset.documents.writing.yaml_writer import Rows
from playset.editing.project.dropping import bring_in
from playset.editing.project.project_edit import Changes
from playset.editing.project.theme_edits import ThemeEdits, attempt
from playset.exchange.frame_sheets import opened
from playset.theme.sprites.decoration import NO_TILE


def with_layer(tileset: str, source: Source) -> Source:
    name = templates.unused("layer", parse(source)["decoration"].entries, "_")
    return with_value(source, ("decoration", name), {"tiles": tileset, "map": Rows([NO_TILE])})


def add_tileset(edits: ThemeEdits, level: Path, file: Path, side: int) -> bool:
    """`side` is a tile's, in pixels."""

    def make() -> Changes:
        with opened(file) as picture:
            width, height = picture.size
        if width % side or height % side:
            raise EditRefused(f"A picture of {width} x {height} does not cut into tiles of {side}")
        brought = bring_in(file, edits.folder)
        if brought.animation:
            raise EditRefused("A tileset is a still PNG, JPEG or WebP picture")
        name = edits.unused_name("meshes", folders.slug(file.stem).replace("-", "_") or "tiles")
        mesh = {"shape": "sprite", **brought.as_picture, "sheet": [width // side, height // side]}
        changes = edits.changes({("meshes", name): mesh})
        changes.edits[level] = lambda source: with_layer(name, source)
        return replace(changes, created=brought.copies | changes.created)

    return attempt(edits.session, edits.game, f"Use {file.name}", make)
