"""Turns the layers of a Tiled map that mean nothing to the rules into a level's decoration."""

import hashlib
import re
from collections.abc import Callable
from functools import cache

from PIL import Image, ImageColor

from playset import templates
from playset.documents.causes import Cause
from playset.documents.folders import slug
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, quoted
from playset.exchange.drafts import LevelDraft
from playset.exchange.frame_sheets import Sheet, opened, refusal, sheet_of
from playset.exchange.tiled_files import Tileset
from playset.exchange.tiled_reading import Tile, TiledMap, TileLayer
from playset.theme.sprites.decoration import rows_of_tiles

_DECORATIVE = re.compile(
    "deco|detail|backdrop|background|foreground|overlay|scenery", re.IGNORECASE
)
_MOST_LAYERS = 16
_MOST_TILES = 4096


class TiledDecoration:
    """`layers` has each that is decoration, and whether it lies over all that the rules see."""

    def __init__(
        self, found: TiledMap, has_meaning: Callable[[Tile], bool], report: Report
    ) -> None:
        self._found = found
        self._report = report
        self._tilesets = {one.name: one for one in found.tilesets}
        self._sheet = cache(self._cut)
        means = [
            not one.is_marked and any(map(has_meaning, one.tiles.values())) for one in found.layers
        ]
        last = max((number for number, is_meant in enumerate(means) if is_meant), default=None)
        self.layers = [
            (layer, last is not None and number > last)
            for number, layer in enumerate(found.layers)
            if layer.tiles and not means[number]
            if _is_named_so(layer) or last is not None
            if self._can_be_drawn(layer)
        ][:_MOST_LAYERS]
        for layer, _ in self.layers:
            if _is_named_so(layer):
                found.take_out(layer)

    def add_to(self, draft: LevelDraft, meshes: Node, top: int) -> None:
        """`meshes` are the theme's. The level's first row is the map's row `top`."""
        layers: dict[str, object] = {}
        size = (self._found.size[0], len(draft.values["map"]))
        for layer, is_in_front in self.layers:
            for tileset in dict.fromkeys(tile.tileset for tile in layer.tiles.values()):
                tiles = {
                    (x, y - top): f"{tile.number}{layer.flips.get((x, y), '')}"
                    for (x, y), tile in layer.tiles.items()
                    if tile.tileset == tileset
                }
                values: dict[str, object] = {"tiles": self._add_tileset(tileset, draft, meshes)}
                values |= {"front": True} if is_in_front else {}
                name = templates.unused(_as_name(layer.name), layers, "_")
                layers[name] = values | {"map": rows_of_tiles(tiles, size)}
        draft.values["decoration"] = dict(list(layers.items())[:_MOST_LAYERS])

    def _add_tileset(self, name: str, draft: LevelDraft, meshes: Node) -> str:
        sheet = self._sheet(name)
        assert sheet
        file = f"art/{slug(name) or 'tiles'}-{hashlib.sha256(sheet.png).hexdigest()[:6]}.png"
        mesh = {"shape": "sprite", "image": file, "sheet": [sheet.columns, sheet.rows]}
        known = {key: node.plain() for key, node in meshes.entries.items()} | draft.meshes
        own = next((key for key, one in known.items() if one == mesh), "")
        if not own:
            own = templates.unused(_as_name(name), known, "_")
            draft.meshes[own] = mesh
            draft.art[file] = sheet.png
        return own

    def _can_be_drawn(self, layer: TileLayer) -> bool:
        for tile in set(layer.tiles.values()):
            sheet = self._sheet(tile.tileset) if tile.number is not None else None
            if not (sheet and (tile.number or 0) < sheet.columns * sheet.rows):
                return False
        return True

    def _cut(self, name: str) -> Sheet | None:
        tileset = self._tilesets[name]
        if not (tileset.picture and tileset.tile_size == self._found.tile_size):
            return None
        try:
            return _sheet_of(tileset)
        except ContentError as error:
            message = f"{error.problems[0].message}, so {quoted(name)} cannot decorate"
            place = self._found.place_of(name)
            self._report.warn(Cause.LEFT_OUT, place, message, error.problems[0].suggestion)
            return None


def _is_named_so(layer: TileLayer) -> bool:
    return layer.is_marked or bool(_DECORATIVE.search(layer.name))


def _as_name(words: str) -> str:
    return slug(words).replace("-", "_")[:40] or "tiles"


def _sheet_of(tileset: Tileset) -> Sheet:
    """Without its margin and spacing, or any strip that is too narrow for a tile."""
    assert tileset.picture
    path, margin, gap = tileset.picture.path, tileset.picture.margin, tileset.picture.spacing
    width, height = map(int, tileset.tile_size)
    with opened(path) as picture:
        whole = picture.convert("RGBA")
        if tileset.picture.clear:
            whole = _cleared(whole, ImageColor.getrgb(f"#{tileset.picture.clear}"))
        lefts = range(margin, whole.width - width + 1, width + gap)
        tops = range(margin, whole.height - height + 1, height + gap)
    if not 0 < len(lefts) * len(tops) <= _MOST_TILES or min(margin, gap) < 0:
        raise refusal(path, f"does not cut into 1 to {_MOST_TILES:,} tiles", "use another tileset")
    tiles = [whole.crop((x, y, x + width, y + height)) for y in tops for x in lefts]
    return sheet_of(tiles, len(lefts))


def _cleared(picture: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    keyed = picture.convert("RGB")
    keyed.info["transparency"] = colour[:3]
    return keyed.convert("RGBA")
