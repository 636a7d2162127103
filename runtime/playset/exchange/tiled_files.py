"""Reads Tiled's maps, tilesets and templates within limits. XML is read as the JSON of the same."""

import base64
import xml.etree.ElementTree as ET
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import zstandard

from playset.documents.causes import Cause
from playset.documents.decoding import warn_of_encoding
from playset.documents.problems import ContentError, Report, mistake, quoted
from playset.documents.reading import MAX_DEPTH, MAX_NODES
from playset.documents.source import Place, Source
from playset.exchange.markup import parse_json, parse_xml, read_foreign

Raw = dict[str, Any]

# The top bits of a tile's number say how it is flipped or turned.
TILE_BITS = 0x0FFFFFFF
SIZE = ("width", "height")
SAVE_AGAIN = "open it in Tiled, and save it again"

_NAMED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
_MOST_NAMED_FILES = 64
_MOST_OBJECTS = 20_000
_LAYERS = ("layer", "objectgroup", "group", "imagelayer")
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


@dataclass(frozen=True)
class TilesetPicture:
    """`clear` is a colour that stands for none, as six digits."""

    path: Path
    margin: int
    spacing: int
    clear: str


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
    picture: "TilesetPicture | None"

    def has(self, key: str) -> bool:
        """Whether a key of a mapping names one of its tiles."""
        number = key.removeprefix(f"{self.name}:")
        if number.isdecimal() and len(number) < 10:
            return int(number) < self.count or int(number) in self.classes
        return key in self.classes.values()


class TiledFiles:
    """A map, and the files that it names. `tilesets` are by the number of their first tile."""

    def __init__(self, source: Source, report: Report) -> None:
        self._report = report
        self._source = source
        self._tiles = 0
        self._objects = 0
        self._files: dict[Path, Raw] = {}
        self._borrowed: dict[Path, int] = {}
        self.map = self._parsed(source)
        listed = self.map.get("tilesets") or ()
        self.tilesets = {int(one["firstgid"]): self._tileset(one, source.path) for one in listed}
        self._apply_templates(self.map, 0)

    def numbers(self, data: str | list[int], layer: Raw) -> list[int]:
        """The tiles of a layer, or of one of its chunks, row by row."""
        room = MAX_NODES - self._tiles + 1
        if isinstance(data, str) and layer.get("encoding") == "base64":
            packed = _unpacked(base64.b64decode(data), layer.get("compression"), 4 * room)
            starts = range(0, len(packed), 4)
            data = [int.from_bytes(packed[at : at + 4], "little") for at in starts]
        elif isinstance(data, str):
            data = list(map(int, data.split(",", room)[:room]))
        self._tiles += len(data)
        if self._tiles > MAX_NODES:
            raise self._too_many(MAX_NODES, "tiles in all its layers")
        return data

    def _parsed(self, source: Source) -> Raw:
        if source.text.lstrip().startswith("<"):
            return self._as_json(parse_xml(source, SAVE_AGAIN), 0)
        return parse_json(source, SAVE_AGAIN)

    def _as_json(self, element: ET.Element, depth: int) -> Raw:
        if depth > 2 * MAX_DEPTH:
            raise self._too_many(MAX_DEPTH, "groups inside one another")
        raw: Raw = dict(element.attrib)
        for one in element:
            if one.tag == "properties":
                raw[one.tag] = [{"value": each.text or ""} | each.attrib for each in one]
            elif one.tag == "data":
                raw |= one.attrib | _tiles_in(one, one)
                raw["chunks"] = [_tiles_in(each, one) | each.attrib for each in one.iter("chunk")]
            elif one.tag == "image":
                raw |= {f"image{key}": value for key, value in one.attrib.items()}
            elif one.tag in _LAYERS:
                kind = "tilelayer" if one.tag == "layer" else one.tag
                raw.setdefault("layers", []).append(self._as_json(one, depth + 1) | {"type": kind})
            elif one.tag in _LISTS and element.tag != "template":
                raw.setdefault(_LISTS[one.tag], []).append(self._as_json(one, depth + 1))
            else:
                raw[one.tag] = self._as_json(one, depth + 1)
        return raw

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
            source = read_foreign(path)
            warn_of_encoding(source, self._report)
            self._files[path] = self._parsed(source)
        return path, self._files[path]

    def _tileset(self, raw: Raw, origin: Path) -> Tileset:
        if name := raw.get("source"):
            origin, raw = self._named(name, origin)
        listed = raw.get("tiles") or []
        # Before Tiled 1.2, JSON had the tiles by their numbers.
        pairs = listed.items() if isinstance(listed, dict) else [(one["id"], one) for one in listed]
        tiles = {int(number): tile for number, tile in pairs}
        sizes = {
            number: pair(tile, *(key if key in tile else f"image{key}" for key in SIZE))
            for number, tile in tiles.items()
        }
        return Tileset(
            name=str(raw.get("name", "")),
            classes={number: class_of(tile) for number, tile in tiles.items()},
            alignment=str(raw.get("objectalignment", "")),
            count=int(raw.get("tilecount", 0)),
            offset=pair(raw.get("tileoffset") or {}, "x", "y"),
            tile_size=pair(raw, "tilewidth", "tileheight"),
            own_sizes={number: size for number, size in sizes.items() if all(size)},
            picture=_picture_of(raw, origin),
        )

    def _apply_templates(self, holder: Raw, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._too_many(MAX_DEPTH, "groups inside one another")
        for layer in holder.get("layers") or ():
            layer["objects"] = [self._completed(thing) for thing in layer.get("objects") or ()]
            self._apply_templates(layer, depth + 1)

    def _completed(self, thing: Raw) -> Raw:
        self._objects += 1
        if self._objects > _MOST_OBJECTS:
            raise self._too_many(_MOST_OBJECTS, "objects")
        if not thing.get("template"):
            return thing
        path, template = self._named(thing["template"], self._source.path)
        model: Raw = dict(template["object"])
        if "gid" in model:
            number = (int(model["gid"]) & TILE_BITS) - int(template["tileset"]["firstgid"])
            model["gid"] = self._borrow(template["tileset"], path) + number
        if {"type", "class"} & thing.keys():
            model |= {"type": "", "class": ""}
        return model | thing

    def _borrow(self, tileset: Raw, template: Path) -> int:
        """A template's tileset is numbered from far above the map's own."""
        if template not in self._borrowed:
            first = self._borrowed[template] = TILE_BITS - (len(self._borrowed) + 1 << 20)
            self.tilesets[first] = self._tileset(tileset, template)
        return self._borrowed[template]

    def _too_many(self, limit: int, things: str) -> ContentError:
        message = f"the map passes the limit of {limit:,} {things}"
        return mistake(Cause.OVER_LIMIT, Place(self._source), message, "make it smaller")


def pair(raw: Raw, first: str, second: str) -> tuple[float, float]:
    return float(raw.get(first, 0)), float(raw.get(second, 0))


def class_of(raw: Raw) -> str:
    return str(raw.get("class") or raw.get("type", ""))


def is_on(flag: object) -> bool:
    return flag not in (None, False, "0")


def _tiles_in(part: ET.Element, data: ET.Element) -> Raw:
    if data.get("encoding"):
        return {"data": (part.text or "").strip() or []}
    return {"data": [int(one.get("gid", 0)) for one in part.findall("tile")]}


def _unpacked(data: bytes, compression: str | None, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read(most)
    if compression in ("zlib", "gzip"):
        # These bits let zlib tell the two apart.
        return zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(data, most)
    if compression:
        raise ValueError(f"unknown compression {quoted(str(compression))}")
    return data


def _picture_of(tileset: Raw, origin: Path) -> TilesetPicture | None:
    name = str(tileset.get("image") or tileset.get("imagesource") or "").replace("\\", "/")
    margin, spacing = (int(tileset.get(key, 0)) for key in ("margin", "spacing"))
    clear = str(tileset.get("transparentcolor") or tileset.get("imagetrans") or "").lstrip("#")
    return TilesetPicture(origin.parent / name, margin, spacing, clear) if name else None
