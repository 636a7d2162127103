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
from playset.documents.problems import ContentError, mistake, quoted
from playset.documents.reading import MAX_DEPTH, MAX_NODES, read_file
from playset.documents.source import Place, Source

Raw: TypeAlias = ET.Element | dict[str, Any]

# The top bits of a tile's number say how it is flipped or turned.
TILE_BITS = 0x0FFFFFFF

_NAMED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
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
    name: str
    classes: dict[int, str]
    alignment: str


class Screened:
    """`text` is the copy. `tilesets` are by the number of their first tile."""

    def __init__(self, source: Source) -> None:
        self._source, self._tiles, self._objects = source, 0, 0
        self._files: dict[Path, Raw] = {}
        root = _parsed(source)
        self.tilesets = {
            int(_attributes(one)["firstgid"]): self._tileset(one, source.path)
            for one in _parts(root, "tilesets")
        }
        self._borrowed: dict[Path, int] = {}
        _default(root, _OF_A_MAP | {"infinite": 0, "tiledversion": ""})
        self._screen_layers(root, 0)
        if isinstance(root, dict):
            self.text = json.dumps(root | {"tilesets": []})
        else:
            root[:] = [one for one in root if one.tag != "tileset"]
            self.text = ET.tostring(root, "unicode")

    def _named(self, name: str, origin: Path) -> tuple[Path, Raw]:
        path, start = origin.parent / name.replace("\\", "/"), self._source.text.find(name)
        place = Place(self._source, *(start, start + len(name)) if start >= 0 else ())
        if path.suffix.lower() not in _NAMED_SUFFIXES or not path.is_file():
            message = f"there is no tileset or template {quoted(name)}"
            raise mistake(Cause.MISSING_FILE, place, message, "put it where the map looks for it")
        if path not in self._files:
            if len(self._files) == _MOST_NAMED_FILES:
                raise self._too_many(_MOST_NAMED_FILES, "tilesets and templates")
            self._files[path] = _parsed(read_file(path))
        return path, self._files[path]

    def _tileset(self, raw: Raw, origin: Path) -> Tileset:
        if name := _attributes(raw).get("source"):
            raw = self._named(name, origin)[1]
        own, old = _attributes(raw), raw.get("tiles")
        # Before Tiled 1.2, JSON had the tiles by their numbers.
        tiles = [one | {"id": n} for n, one in old.items()] if isinstance(old, dict) else None
        listed = tiles or map(_attributes, _parts(raw, "tiles"))
        classes = {int(one["id"]): str(one.get("class") or one.get("type", "")) for one in listed}
        return Tileset(str(own.get("name", "")), classes, str(own.get("objectalignment", "")))

    def _screen_layers(self, holder: Raw, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._too_many(MAX_DEPTH, "groups inside one another")
        for layer in _parts(holder, "layers"):
            _default(layer, _OF_A_LAYER | {"offsetx": 0})
            if isinstance(layer, dict):
                layer.pop("properties", None)
            elif layer.tag == "imagelayer":
                layer[:] = [ET.Element("image", source="")]
            data = layer if isinstance(layer, dict) else layer.find("data")
            if data is not None:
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
            part[:], part.text = [], ",".join(map(str, numbers))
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
        if name := _attributes(thing).pop("template", None):
            path, template = self._named(name, self._source.path)
            model = _attributes(_part(template, "object"))
            shared: dict[str, Any] = {key: model[key] for key in ("type", "class") if key in model}
            shared |= {key: float(model[key]) for key in ("width", "height") if key in model}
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
    text, suggestion = source.text.lstrip(), "open it in Tiled, and save it again"
    skipped = source.text.count("\n", 0, len(source.text) - len(text))
    if (start := source.text.find("<!ENTITY")) >= 0:
        message = "XML entities are not read"
        raise mistake(Cause.BAD_IMPORT, Place(source, start, start + 8), message, suggestion)
    try:
        found: Raw = ET.fromstring(text) if text.startswith("<") else dict(json.loads(text))
    except ET.ParseError as error:
        (line, column), cause = error.position, f"XML: {str(error).partition(':')[0]}"
    except json.JSONDecodeError as error:
        line, column, cause = error.lineno, error.colno - 1, f"XML or JSON: {error.msg}"
    else:
        return found
    start = source.offset(skipped + line - 1, column)
    raise mistake(
        Cause.BAD_IMPORT, Place(source, start, start + 1), f"this is not {cause}", suggestion
    )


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
