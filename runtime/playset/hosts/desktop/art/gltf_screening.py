"""Holds a glTF file to the limits, and to what can be drawn, before any of it is unpacked."""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from playset.documents.causes import Cause
from playset.documents.problems import quoted
from playset.theme.art import MAX_FILE_BYTES, MAX_TRIANGLES, BadArt

MAX_NODES = 1000
MAX_MATERIALS = 32

_MAX_NUMBERS = 40 * MAX_TRIANGLES
_MAX_DEPTH = 64
_TRIANGLES = 4
_DRAWN_EXTENSIONS = ("KHR_texture_transform", "KHR_materials_unlit", "KHR_lights_punctual")
_FEATURES = {
    "KHR_draco_mesh_compression": "Draco compression",
    "EXT_meshopt_compression": "meshopt compression",
    "EXT_mesh_gpu_instancing": "GPU instances",
    "KHR_materials_transmission": "transmission",
    "KHR_materials_pbrSpecularGlossiness": "specular-glossiness materials",
    "KHR_texture_basisu": "KTX2 textures",
}
_MISREADINGS = (
    *(ValueError, LookupError, TypeError, AttributeError, AssertionError),
    *(ArithmeticError, RecursionError, struct.error),
)


@dataclass(frozen=True)
class Gltf:
    """`binary` is a .glb file's own buffer."""

    tree: dict[str, Any]
    binary: bytes

    @property
    def primitives(self) -> list[dict[str, Any]]:
        return [one for mesh in self.tree.get("meshes", []) for one in mesh["primitives"]]

    def named_files(self) -> list[str]:
        holders = [*self.tree.get("buffers", []), *self.tree.get("images", [])]
        uris = (one["uri"] for one in holders if "uri" in one)
        return [unquote(uri) for uri in uris if not uri.startswith("data:")]


@contextmanager
def reading_gltf() -> Iterator[None]:
    try:
        yield
    except _MISREADINGS:
        raise BadArt("is damaged, or is not a glTF 2 model", "export it again, as .glb") from None


def unsupported(feature: str) -> BadArt:
    return BadArt(f"uses {feature}, which Playset cannot draw", "export it without")


def screened(data: bytes) -> Gltf:
    with reading_gltf():
        gltf = _parsed(data)
        if not str(gltf.tree["asset"]["version"]).startswith("2"):
            raise unsupported(f"glTF {quoted(str(gltf.tree['asset']['version']))}")
        _check_features(gltf)
        _check_sizes(gltf)
        _check_limit(len(gltf.named_files()), 2 * MAX_MATERIALS, "files")
        return gltf


def _parsed(data: bytes) -> Gltf:
    """A .glb is a header, and then two chunks that each start with their length and kind."""
    if not data.startswith(b"glTF"):
        return Gltf(json.loads(data), b"")
    (length,) = struct.unpack_from("<I", data, 12)
    return Gltf(json.loads(data[20 : 20 + length]), data[28 + length :])


def _check_features(gltf: Gltf) -> None:
    tree = gltf.tree
    needed = [one for one in tree.get("extensionsRequired", []) if one not in _DRAWN_EXTENSIONS]
    for name in (*needed, *(one for one in tree.get("extensionsUsed", []) if one in _FEATURES)):
        raise unsupported(f"{_FEATURES[name]} ({name})" if name in _FEATURES else quoted(name))
    if any("skin" in node for node in tree.get("nodes", [])):
        raise unsupported("skinning (an armature)")
    if any(any(one.get("weights", ())) for key in ("meshes", "nodes") for one in tree.get(key, [])):
        raise unsupported("morph targets (shape keys)")
    for primitive in gltf.primitives:
        if primitive.get("mode", _TRIANGLES) != _TRIANGLES:
            raise unsupported("points, lines or strips")
        if any("sparse" in tree["accessors"][one] for one in primitive["attributes"].values()):
            raise unsupported("sparse accessors")


def _check_sizes(gltf: Gltf) -> None:
    tree = gltf.tree
    nodes = tree.get("nodes", [])
    accessors = tree.get("accessors", [])
    _check_limit(len(nodes), MAX_NODES, "objects")
    _check_limit(len(gltf.primitives), MAX_NODES, "meshes")
    _check_limit(len(tree.get("materials", [])), MAX_MATERIALS, "materials")
    parents = {
        child: number for number, one in enumerate(nodes) for child in one.get("children", [])
    }
    if len(parents) < sum(len(one.get("children", [])) for one in nodes):
        raise ValueError("an object has two parents")
    for number in parents:
        depth = 0
        while (number := parents.get(number)) is not None:
            depth += 1
            _check_limit(depth, _MAX_DEPTH, "objects inside one another")
    shown = [
        one
        for node in nodes
        if "mesh" in node
        for one in tree["meshes"][node["mesh"]]["primitives"]
    ]
    _check_limit(len(shown), MAX_NODES, "meshes")
    counts = (
        accessors[one.get("indices", one["attributes"]["POSITION"])]["count"] for one in shown
    )
    _check_limit(sum(map(abs, counts)) // 3, MAX_TRIANGLES, "triangles")
    _check_limit(sum(abs(one["count"]) for one in accessors), _MAX_NUMBERS, "stored values")
    lengths = (one["byteLength"] for key in ("buffers", "bufferViews") for one in tree.get(key, []))
    _check_limit(sum(map(abs, lengths)), 2 * MAX_FILE_BYTES, "bytes")


def _check_limit(count: int, most: int, noun: str) -> None:
    if count > most:
        raise BadArt(f"passes the limit of {most:,} {noun}", "simplify it", Cause.OVER_LIMIT)
