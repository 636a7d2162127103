"""Reads a Tiled map as cells, each with its tiles and objects from the lowest layer up."""

import cmath
import json
import math
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

import zstandard

from playset.boards.square import MAX_SIDE
from playset.documents.causes import Cause
from playset.documents.problems import ContentError, Report, mistake, quoted
from playset.documents.reading import MAX_NODES
from playset.documents.source import Place, Source
from playset.exchange import tiled_files

Cell = tuple[int, int]
TileMapping = Mapping[str, str]

# In a mapping: every tile that has no other meaning, and an open site or the sea.
OTHERS = "*"
NOTHING = "."

_FLIPS = {"h": 1 << 31, "v": 1 << 30, "d": 1 << 29}

# A damaged map can fail in any of these ways.
_DAMAGE = (
    *(ArithmeticError, AttributeError, LookupError, OSError, RuntimeError),
    *(TypeError, ValueError, zlib.error, zstandard.ZstdError),
)


@dataclass(frozen=True)
class Tile:
    """An object that is a shape has a class alone."""

    tileset: str
    number: int | None
    kind: str

    @property
    def keys(self) -> list[str]:
        """What a mapping may call it, the most exact first."""
        numbered = (
            [f"{self.tileset}:{self.number}", str(self.number)] if self.number is not None else []
        )
        return [*numbered[:1], *filter(None, [self.kind]), *numbered[1:]]

    @property
    def name(self) -> str:
        return self.kind or self.keys[0]

    def mapped_by(self, mapping: TileMapping) -> str | None:
        return next((mapping[key] for key in self.keys if key in mapping), None)


@dataclass
class TileLayer:
    """One that `is_marked` has the property `decoration`. `flips` are h, v and d, as a level's."""

    name: str
    is_marked: bool
    tiles: dict[Cell, Tile] = field(default_factory=dict)
    flips: dict[Cell, str] = field(default_factory=dict)


class TiledMap:
    """A cell is a column and a row from the top left. Hexes lie as a board of regions has them."""

    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self._report = report
        self._placed = 0
        self.cells: dict[Cell, list[Tile]] = {}
        # From the lowest up, each with its objects or its tiles.
        self.layers: list[TileLayer] = []
        try:
            self._read(tiled_files.TiledFiles(source, report))
        except _DAMAGE as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)[:120]
            raise self._refusal(
                f"this is no Tiled map, or is damaged: {cause}", tiled_files.SAVE_AGAIN
            ) from None

    def take_out(self, layer: TileLayer) -> None:
        """Its tiles are no longer among the `cells`."""
        for cell, tile in layer.tiles.items():
            self.cells[cell].remove(tile)

    def place_of(self, name: str) -> Place:
        start = self.source.text.find(f'"{name}"') if name else -1
        return Place(self.source, *(start + 1, start + 1 + len(name)) if start >= 0 else ())

    def _read(self, files: tiled_files.TiledFiles) -> None:
        self._files = files
        found = self._map = files.map
        self._firsts = sorted(files.tilesets)
        self.tilesets = list(files.tilesets.values())
        self._tile = cache(self._look_up)
        self._shift = cache(self._shift_of)
        if found["orientation"] not in ("orthogonal", "hexagonal"):
            message = f"this map is {quoted(str(found['orientation']))}"
            raise self._refusal(message, "only orthogonal and hexagonal maps can be imported")
        self.is_hexagonal = found["orientation"] == "hexagonal"
        self.properties = _properties(found.get("properties") or {})
        self.size = (int(found["width"]), int(found["height"]))
        self.tile_size = (float(found["tilewidth"]), float(found["tileheight"]))
        self._is_flat = found.get("staggeraxis") == "x"
        self._is_even = found.get("staggerindex") == "even"
        self._is_infinite = tiled_files.is_on(found.get("infinite"))
        if not self._is_infinite:
            self._check_size()
        for layer in found.get("layers") or ():
            self._read_layer(layer, (0, 0))
        if self._is_infinite:
            self._crop()
        if self.is_hexagonal:
            self._restagger()
        self._check_size()
        self.tiles = list(dict.fromkeys(tile for some in self.cells.values() for tile in some))

    def _read_layer(self, layer: tiled_files.Raw, offset: tuple[float, float]) -> None:
        name = str(layer.get("name", ""))
        across, down = tiled_files.pair(layer, "offsetx", "offsety")
        offset = (offset[0] + across, offset[1] + down)
        if not tiled_files.is_on(layer.get("visible", True)):
            self._leave_out(name, f"the layer {quoted(name)} is hidden", "show it to import it")
        elif layer["type"] == "group":
            for inner in layer.get("layers") or ():
                self._read_layer(inner, offset)
        elif layer["type"] == "tilelayer":
            marks = _properties(layer.get("properties") or {})
            self.layers.append(TileLayer(name, marks.get("decoration") == "true"))
            self._read_tiles(layer, offset, name)
        elif layer["type"] == "objectgroup":
            self.layers.append(TileLayer(name, False))
            for thing in layer["objects"]:
                self._read_object(thing, offset, name)
        else:
            self._leave_out(name, f"the layer {quoted(name)} is a picture", "a theme has the looks")

    def _read_tiles(self, layer: tiled_files.Raw, offset: tuple[float, float], name: str) -> None:
        is_whole = layer.get("data") or not (self._is_infinite or layer.get("chunks"))
        across, down = (round(one / side) for one, side in zip(offset, self._pitch, strict=True))
        whole: tiled_files.Raw = layer | {"x": 0, "y": 0}
        for part in [whole] if is_whole else layer.get("chunks") or ():
            left, top, width, height = (int(part[key]) for key in ("x", "y", *tiled_files.SIZE))
            numbers = self._files.numbers(part["data"], layer)
            if len(numbers) != width * height:
                counts = f"{len(numbers)} tiles for {width} x {height}"
                raise self._refusal(
                    f"the layer {quoted(name)} has {counts}", tiled_files.SAVE_AGAIN
                )
            for index, bits in enumerate(numbers):
                if number := bits & tiled_files.TILE_BITS:
                    row, column = divmod(index, width)
                    right, lower = self._shift(number)
                    cell = (left + across + column + right, top + down + row + lower)
                    self._put(cell, self._tile(number), name)
                    if bits != number:
                        flips = (letter for letter, bit in _FLIPS.items() if bits & bit)
                        self.layers[-1].flips[cell] = "".join(flips)

    def _shift_of(self, number: int) -> Cell:
        """A tileset's offset moves a tile only if it is then drawn clear of its cell's middle."""
        across, down = self._home(number)[0].offset
        width, height = self._size_of(number)
        half_width, half_height = (side / 2 for side in self.tile_size)
        # Tiles are drawn from the bottom left of their cells.
        covers_x = across <= half_width <= across + width
        covers_y = -down <= half_height <= height - down
        pitch_x, pitch_y = self._pitch
        return 0 if covers_x else round(across / pitch_x), 0 if covers_y else round(down / pitch_y)

    def _size_of(self, number: int) -> tuple[float, float]:
        tileset, own = self._home(number)
        width, height = tileset.own_sizes.get(own, tileset.tile_size)
        return width or self.tile_size[0], height or self.tile_size[1]

    def _read_object(self, thing: tiled_files.Raw, offset: tuple[float, float], layer: str) -> None:
        origin = complex(*tiled_files.pair(thing, "x", "y")) + complex(*offset)
        width, height = tiled_files.pair(thing, *tiled_files.SIZE)
        kind = tiled_files.class_of(thing)
        anchor = (0.0, 0.0)
        tile = Tile("", None, kind)
        shift = 0j
        if number := int(thing.get("gid", 0)) & tiled_files.TILE_BITS:
            own = self._tile(number)
            tileset, _ = self._home(number)
            tile = Tile(own.tileset, own.number, kind or own.kind)
            anchor = _anchor(tileset.alignment)
            full_width, full_height = self._size_of(number)
            width = width or full_width
            height = height or full_height
            # The offset is stretched and turned with the object.
            across, down = tileset.offset
            shift = complex(across * width / full_width, down * height / full_height)
        is_line = any(key in thing for key in ("polygon", "polyline", "text"))
        if not tiled_files.is_on(thing.get("visible", True)) or is_line or not tile.keys:
            name = f"object {int(thing.get('id', 0))}"
            message = f"{name} is hidden, or is no tile, point or box with a class"
            self._leave_out(layer, message, "give it a class, or delete it")
            return
        turn = cmath.rect(1, math.radians(float(thing.get("rotation", 0))))
        points = (
            complex(a - anchor[0] * width, b - anchor[1] * height) + shift
            for a, b in self._spread(width, height, tile)
        )
        for cell in dict.fromkeys(self._cell_at(origin + point * turn) for point in points):
            self._put(cell, tile, layer)

    def _spread(self, width: float, height: float, tile: Tile) -> Iterator[tuple[float, float]]:
        """A tile stands where its middle is, and a box fills the cells that it covers."""
        sides = zip((width, height), self._pitch, strict=True)
        across, down = (
            max(round(side / pitch), 1) if tile.number is None else 1 for side, pitch in sides
        )
        self._placed += across * down
        if self._placed > MAX_NODES // 10:
            message = f"the map's objects pass the limit of {MAX_NODES // 10:,} cells"
            raise mistake(Cause.OVER_LIMIT, Place(self.source), message, "use tiles instead")
        for row in range(down):
            yield from (
                ((n + 0.5) * width / across, (row + 0.5) * height / down) for n in range(across)
            )

    @property
    def _pitch(self) -> tuple[float, float]:
        width, height = self.tile_size
        side = float(self._map.get("hexsidelength", 0))
        if not self.is_hexagonal:
            return width, height
        return ((width + side) / 2, height) if self._is_flat else (width, (height + side) / 2)

    def _cell_at(self, point: complex) -> Cell:
        across, down = self._pitch
        width, height = self.tile_size
        column = math.floor(point.real / across)
        row = math.floor(point.imag / down)

        def distance(cell: Cell) -> float:
            shift = (cell[not self._is_flat] + self._is_even) % 2 / 2
            x, y = (cell[0], cell[1] + shift) if self._is_flat else (cell[0] + shift, cell[1])
            return abs(complex(x * across + width / 2, y * down + height / 2) - point)

        near = [(column - left, row - up) for left in (0, 1) for up in (0, 1)]
        return min(near, key=distance) if self.is_hexagonal else (column, row)

    def _put(self, cell: Cell, tile: Tile, layer: str) -> None:
        if self._is_infinite or (0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]):
            self.cells.setdefault(cell, []).append(tile)
            self.layers[-1].tiles[cell] = tile
        else:
            message = f"something in the layer {quoted(layer)} lies off the map"
            self._leave_out(layer, message, "move it, or make the map larger")

    def _home(self, number: int) -> tuple[tiled_files.Tileset, int]:
        if not (index := bisect_right(self._firsts, number)):
            raise self._refusal(
                f"tile {number} is in none of the map's tilesets", tiled_files.SAVE_AGAIN
            )
        first = self._firsts[index - 1]
        return self._files.tilesets[first], number - first

    def _look_up(self, number: int) -> Tile:
        tileset, own = self._home(number)
        return Tile(tileset.name, own, tileset.classes.get(own, ""))

    def _crop(self) -> None:
        """Hexes move by whole pairs, or rows would slide against one another."""
        columns, rows = zip(*self.cells, strict=True) if self.cells else ((0,), (0,))
        left, top = (
            min(one) - (min(one) % 2 if self.is_hexagonal else 0) for one in (columns, rows)
        )
        self.cells = {(x - left, y - top): tiles for (x, y), tiles in self.cells.items()}
        for layer in self.layers:
            layer.tiles = {(x - left, y - top): one for (x, y), one in layer.tiles.items()}
            layer.flips = {(x - left, y - top): one for (x, y), one in layer.flips.items()}
        self.size = max(columns) - left + 1, max(rows) - top + 1

    def _restagger(self) -> None:
        """Flat-topped hexes get a quarter turn. The first row must be an unshifted one."""
        width, height = self.size
        drop = int(self._is_even)
        if self._is_flat:
            self.cells = {(height - 1 - y, x): tiles for (x, y), tiles in self.cells.items()}
            width, height, drop = height, width, 1 - drop
        self.cells = {(x, y + drop): tiles for (x, y), tiles in self.cells.items()}
        self.size = width, height + drop

    def _check_size(self) -> None:
        if not all(0 < side <= MAX_SIDE for side in self.size):
            message = "the map is {} x {}; the limit is {} x {}".format(*self.size, *[MAX_SIDE] * 2)
            raise mistake(Cause.OVER_LIMIT, Place(self.source), message, "resize it in Tiled")

    def _leave_out(self, layer: str, message: str, suggestion: str) -> None:
        self._report.warn(
            Cause.LEFT_OUT, self.place_of(layer), f"{message}, and is left out", suggestion
        )

    def _refusal(self, message: str, suggestion: str) -> ContentError:
        return mistake(Cause.BAD_IMPORT, Place(self.source), message, suggestion)


def _properties(raw: tiled_files.Raw | list[tiled_files.Raw]) -> dict[str, str]:
    """As text. Before Tiled 1.2, JSON had them by their names."""
    named = raw if isinstance(raw, dict) else {one["name"]: one.get("value", "") for one in raw}
    return {
        str(name): value if isinstance(value, str) else json.dumps(value).removesuffix(".0")
        for name, value in named.items()
    }


def _anchor(alignment: str) -> tuple[float, float]:
    """Where a tile object's own point lies in it, from its top left."""
    if alignment in ("", "unspecified"):
        return 0, 1
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
