"""Makes a Tiled map fit for pytiled-parser, which trusts its input and reads only recent files.

It would unpack a layer of any size, open any file that a map names, and fail on old maps and on
layers of XML tiles. So it is given a copy with none of those. Tilesets and templates are read here.
"""

import base64
import json
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import zstandard

from playset.documents.causes import Cause
from playset.documents.decoding import warn_of_encoding
from playset.documents.problems import ContentError, Report, mistake, quoted
from playset.documents.reading import MAX_DEPTH, MAX_NODES, read_file
from playset.documents.source import Place, Source
from playset.exchange.markup import parse_json, parse_xml

Raw: TypeAlias = ET.Element | dict[str, Any]

# The top bits of a tile's number say how it is flipped or turned.
TILE_BITS = 0x0FFFFFFF
SAVE_AGAIN = "open it in Tiled, and save it again"

_NAMED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
_MEASURES = ("width", "height", "rotation")
_MOST_NAMED_FILES = 64
_MOST_OBJECTS = 20_000
_TAGS = {
    "tilesets": ("tileset",),
    "tiles": ("tile",),
    "layers": ("layer", "objectgroup", "group", "imagelayer"),
    "objects": ("object",),
    "chunks": ("chunk",),
}
_OF_A_MAP = {"nextlayerid": 1, "nextobjectid": 1, "renderorder": "right-down", "version": "1.0"}
_OF_A_LAYER = {"name": "", "opacity": 1, "visible": 1, "draworder": "topdown", "offsety": 0}
_OF_AN_OBJECT = {"id": 0, "name": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0}


@dataclass(frozen=True)
class Tileset:
    """`offset` moves its tiles as they are drawn. A size of nothing stands for the map's."""

    name: str
    classes: dict[int, str]
    alignment: str
    count: int
    offset: tuple[float, float]
    tile_size: tuple[float, float]
    own_sizes: dict[int, tuple[float, float]]

    def has(self, key: str) -> bool:
        """Whether a key of a mapping names one of its tiles."""
        number = key.removeprefix(f"{self.name}:")
        if number.isdecimal() and len(number) < 10:
            return int(number) < self.count or int(number) in self.classes
        return key in self.classes.values()


class Screened:
    """`text` is the copy. `tilesets` are by the number of their first tile."""

    def __init__(self, source: Source, report: Report) -> None:
        self._report = report
        self._source = source
        self._tiles = 0
        self._objects = 0
        self._files: dict[Path, Raw] = {}
        root = _parsed(source)
        self.tilesets = {
            int(_attributes(one)["firstgid"]): self._tileset(one, source.path)
            for one in _parts(root, "tilesets")
        }
        self._borrowed: dict[Path, int] = {}
        _default(root, _OF_A_MAP | {"infinite": 0, "tiledversion": ""})
        self._is_infinite = _attributes(root)["infinite"] in (True, "1")
        for one in _parts(root, "properties"):
            if not isinstance(one, str) and _attributes(one).get("type") in ("color", "file"):
                # One that is not set is empty, which is no colour to pytiled-parser.
                _attributes(one)["type"] = "string"
        self._screen_layers(root, 0)
        if isinstance(root, dict):
            self.text = json.dumps(root | {"tilesets": []})
        else:
            root[:] = [one for one in root if one.tag != "tileset"]
            self.text = ET.tostring(root, "unicode")

    def _named(self, name: str, origin: Path) -> tuple[Path, Raw]:
        path = origin.parent / name.replace("\\", "/")
        start = self._source.text.find(name)
        place = Place(self._source, *(start, start + len(name)) if start >= 0 else ())
        if path.suffix.lower() not in _NAMED_SUFFIXES or not path.is_file():
            message = f"there is no tileset or template {quoted(name)}"
            raise mistake(Cause.MISSING_FILE, place, message, "put it where the map looks for it")
        if path not in self._files:
            if len(self._files) == _MOST_NAMED_FILES:
                raise self._too_many(_MOST_NAMED_FILES, "tilesets and templates")
            source = read_file(path)
            warn_of_encoding(source, self._report)
            self._files[path] = _parsed(source)
        return path, self._files[path]

    def _tileset(self, raw: Raw, origin: Path) -> Tileset:
        if name := _attributes(raw).get("source"):
            raw = self._named(name, origin)[1]
        own = _attributes(raw)
        old = raw.get("tiles")
        # Before Tiled 1.2, JSON had the tiles by their numbers.
        tiles = [one | {"id": n} for n, one in old.items()] if isinstance(old, dict) else None
        listed = tiles or list(_parts(raw, "tiles"))
        classes = {}
        sizes = {}
        for tile in listed:
            values = _attributes(tile)
            classes[int(values["id"])] = str(values.get("class") or values.get("type", ""))
            if size := _tile_size(tile):
                sizes[int(values["id"])] = size
        shift = raw.get("tileoffset") if isinstance(raw, dict) else raw.find("tileoffset")
        offset = {} if shift is None else _attributes(shift)
        return Tileset(
            name=str(own.get("name", "")),
            classes=classes,
            alignment=str(own.get("objectalignment", "")),
            count=int(own.get("tilecount", 0)),
            offset=(float(offset.get("x", 0)), float(offset.get("y", 0))),
            tile_size=(float(own.get("tilewidth", 0)), float(own.get("tileheight", 0))),
            own_sizes=sizes,
        )

    def _screen_layers(self, holder: Raw, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._too_many(MAX_DEPTH, "groups inside one another")
        for layer in _parts(holder, "layers"):
            _default(layer, _OF_A_LAYER | {"offsetx": 0})
            _drop_properties(layer)
            if isinstance(layer, ET.Element) and layer.tag == "imagelayer":
                layer[:] = [ET.Element("image", source="")]
            data = layer if isinstance(layer, dict) else layer.find("data")
            if self._is_infinite and isinstance(layer, ET.Element) and _has_no_tiles(layer):
                layer[:] = []
            elif data is not None:
                self._screen_data(data)
            for thing in _parts(layer, "objects"):
                self._screen_object(thing)
            self._screen_layers(layer, depth + 1)

    def _screen_data(self, data: Raw) -> None:
        own = _attributes(data)
        for part in list(_parts(data, "chunks")) or [data]:
            if isinstance(part, dict):
                if "data" in part:
                    part["data"] = self._numbers(part["data"], own)
                continue
            tiles = [int(one.get("gid", 0)) for one in part.findall("tile")]
            numbers = self._numbers((part.text or "") if own.get("encoding") else tiles, own)
            part[:] = []
            part.text = ",".join(map(str, numbers))
        own.pop("compression", None)
        own.pop("encoding", None)

    def _numbers(self, data: str | list[int], coding: dict[str, Any]) -> list[int]:
        room = MAX_NODES - self._tiles + 1
        if isinstance(data, str) and coding.get("encoding") == "base64":
            packed = _unpacked(base64.b64decode(data), coding.get("compression"), 4 * room)
            if len(packed) >= 4 * room:
                raise self._too_many(MAX_NODES, "tiles in all its layers")
            data = [
                int.from_bytes(packed[at : at + 4], "little") for at in range(0, len(packed), 4)
            ]
        elif isinstance(data, str):
            data = list(map(int, data.split(",", room)[:room]))
        self._tiles += len(data)
        if self._tiles > MAX_NODES:
            raise self._too_many(MAX_NODES, "tiles in all its layers")
        return data

    def _screen_object(self, thing: Raw) -> None:
        self._objects += 1
        if self._objects > _MOST_OBJECTS:
            raise self._too_many(_MOST_OBJECTS, "objects")
        _drop_properties(thing)
        if name := _attributes(thing).pop("template", None):
            path, template = self._named(name, self._source.path)
            model = _attributes(_part(template, "object"))
            shared: dict[str, Any] = {key: model[key] for key in ("type", "class") if key in model}
            shared |= {key: float(model[key]) for key in _MEASURES if key in model}
            if "visible" in model:
                shared["visible"] = int(model["visible"])
            if _has_outline(_part(template, "object")):
                # It is left out as any outline is, with the same warning.
                _attributes(thing)["visible"] = "0" if isinstance(thing, ET.Element) else False
            if "gid" in model:
                tileset = _part(template, "tileset")
                number = (int(model["gid"]) & TILE_BITS) - int(_attributes(tileset)["firstgid"])
                shared["gid"] = self._borrow(tileset, path) + number
            if {"type", "class"} & _attributes(thing).keys():
                shared = {key: one for key, one in shared.items() if key not in ("type", "class")}
            _default(thing, shared)
        _default(thing, _OF_AN_OBJECT | {"visible": 1})

    def _borrow(self, tileset: Raw, template: Path) -> int:
        """A template's tileset is numbered from far above the map's own."""
        if template not in self._borrowed:
            first = self._borrowed[template] = TILE_BITS - (len(self._borrowed) + 1 << 20)
            self.tilesets[first] = self._tileset(tileset, template)
        return self._borrowed[template]

    def _too_many(self, limit: int, things: str) -> ContentError:
        message = f"the map passes the limit of {limit:,} {things}"
        return mistake(Cause.OVER_LIMIT, Place(self._source), message, "make it smaller")


def _parsed(source: Source) -> Raw:
    is_xml = source.text.lstrip().startswith("<")
    return parse_xml(source, SAVE_AGAIN) if is_xml else parse_json(source, SAVE_AGAIN)


def _tile_size(tile: Raw) -> tuple[float, float] | None:
    """In a collection of images, each tile has its own."""
    if isinstance(tile, dict):
        size = tile.get("imagewidth"), tile.get("imageheight")
    else:
        image = tile.find("image")
        size = (None, None) if image is None else (image.get("width"), image.get("height"))
    width = _attributes(tile).get("width", size[0])
    height = _attributes(tile).get("height", size[1])
    return (float(width), float(height)) if width and height else None


def _has_no_tiles(layer: ET.Element) -> bool:
    data = layer.find("data")
    return data is not None and len(data) == 0 and not (data.text or "").strip()


def _drop_properties(raw: Raw) -> None:
    """A level has no use for them, and pytiled-parser fails on a colour that is not set."""
    if isinstance(raw, dict):
        raw.pop("properties", None)
    else:
        raw[:] = [one for one in raw if one.tag != "properties"]


def _has_outline(thing: Raw) -> bool:
    kinds = thing.keys() if isinstance(thing, dict) else [one.tag for one in thing]
    return any(kind in ("polygon", "polyline", "text") for kind in kinds)


def _unpacked(data: bytes, compression: str | None, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read(most)
    if compression in ("zlib", "gzip"):
        # These bits let zlib tell the two apart.
        return zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(data, most)
    if compression:
        raise ValueError(f"unknown compression {quoted(str(compression))}")
    return data


def _attributes(raw: Raw) -> dict[str, Any]:
    return raw.attrib if isinstance(raw, ET.Element) else raw


def _parts(raw: Raw, kind: str) -> Iterator[Raw]:
    if isinstance(raw, ET.Element) and kind == "properties":
        return raw.iterfind("properties/property")
    if isinstance(raw, ET.Element):
        return (one for one in raw if one.tag in _TAGS[kind])
    return iter(raw.get(kind) or ())


def _part(raw: Raw, name: str) -> Raw:
    found: Raw | None = raw.find(name) if isinstance(raw, ET.Element) else raw.get(name)
    if found is None:
        raise KeyError(name)
    return found


def _default(raw: Raw, values: dict[str, Any]) -> None:
    for key, value in values.items():
        _attributes(raw).setdefault(key, str(value) if isinstance(raw, ET.Element) else value)
