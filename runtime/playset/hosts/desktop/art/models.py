"""A screened glTF file's triangles, through trimesh, fitted to a site."""

import base64
import copy
import io
import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import unquote

import numpy as np
from trimesh import Trimesh
from trimesh.exchange.gltf import load_gltf
from trimesh.scene.transforms import SceneGraph

from playset.hosts.desktop.art.gltf_materials import GAMMA, GltfMaterials
from playset.hosts.desktop.art.gltf_screening import Gltf, reading_gltf
from playset.scene.shapes import Floats
from playset.theme.art import BadArt, ModelFile
from playset.theme.looks import Material

# The most that a model takes across and upward, in sites.
_WIDTH = 0.9
_HEIGHT = 1.4
# glTF has y up, where a board has z.
_UPRIGHT = np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]])


def read_model(gltf: Gltf, read_file: Callable[[str], bytes], room: int) -> ModelFile:
    with reading_gltf(), np.errstate(all="ignore"):
        tree = gltf.tree
        buffers = [_bytes_of(one, gltf, read_file, []) for one in tree.get("buffers", [])]
        fetch = partial(_bytes_of, gltf=gltf, read_file=read_file, buffers=buffers)
        materials = GltfMaterials(tree, fetch, room)
        loaded = _loaded(tree, buffers)
        primitives = dict(zip(loaded["geometry"], gltf.primitives, strict=True))
        graph = SceneGraph(base_frame=loaded["base_frame"])
        for edge in loaded["graph"]:
            graph.update(**edge)
        gathered: dict[Material, list[Floats]] = {}
        for node in graph.nodes_geometry:
            matrix, name = graph[node]
            corners = _corners(loaded["geometry"][name], primitives[name], materials)
            material = materials.material(primitives[name])
            if material.image and (np.abs(corners[:, :, 6:8] - 0.5) < 0.501).all():
                # Its far edge would show as a hairline.
                material = replace(material, image=replace(material.image, repeats=False))
            gathered.setdefault(material, []).append(_placed(corners, matrix))
        surfaces = _fitted({one: np.concatenate(parts) for one, parts in gathered.items()})
        animation = ["animation"] if tree.get("animations") else []
        return ModelFile(surfaces, (*materials.left_out, *animation))


def _bytes_of(
    holder: dict[str, Any], gltf: Gltf, read_file: Callable[[str], bytes], buffers: list[bytes]
) -> bytes:
    """Of a buffer or an image, wherever it is kept."""
    if "bufferView" in holder:
        view = gltf.tree["bufferViews"][holder["bufferView"]]
        buffer: bytes = buffers[view["buffer"]]
        start = view.get("byteOffset", 0)
        return buffer[start : start + view["byteLength"]]
    if "uri" not in holder:
        return gltf.binary
    if holder["uri"].startswith("data:"):
        return base64.b64decode(holder["uri"].partition(",")[2])
    return read_file(unquote(holder["uri"]))


def _loaded(tree: dict[str, Any], buffers: list[bytes]) -> dict[str, Any]:
    """trimesh gets a copy that names no file. It hands over as they are only those attributes
    that start with an underscore, and it leaves out whatever hangs from a camera's node."""
    tree = copy.deepcopy(tree | {"buffers": [{"uri": str(n)} for n in range(len(buffers))]})
    tree.setdefault("scenes", [])
    for number, node in enumerate(tree.get("nodes", [])):
        node.pop("camera", None)
        node["name"] = f"node {number}"
    for primitive in Gltf(tree, b"").primitives:
        primitive.pop("extensions", None)
        primitive["attributes"] = {
            name if name == "POSITION" else f"_{name}": accessor
            for name, accessor in primitive["attributes"].items()
        }
    files: Any = {str(number): data for number, data in enumerate(buffers)}
    text = io.BytesIO(json.dumps(tree).encode())
    loaded: dict[str, Any] = load_gltf(text, resolver=files, skip_materials=True)
    return loaded


def _corners(mesh: dict[str, Any], primitive: dict[str, Any], materials: GltfMaterials) -> Floats:
    """An array of (triangle, corner, value), with the values of `theme/art.py`."""
    faces = mesh["faces"]
    attributes = mesh.get("vertex_attributes", {})

    def values(name: str, usual: tuple[float, ...]) -> Floats:
        stored = attributes.get(f"_{name}")
        if stored is None:
            return np.broadcast_to(np.array(usual, float), (len(faces), 3, len(usual)))
        whole = np.iinfo(stored.dtype).max if stored.dtype.kind in "iu" else 1
        found: Floats = stored[faces][:, :, : len(usual)] / whole
        return found

    positions = mesh["vertices"][faces].astype(float)
    normals = values("NORMAL", (0, 0, 0))
    if "_NORMAL" not in attributes:
        flat = np.cross(positions[:, 1] - positions[:, 0], positions[:, 2] - positions[:, 0])
        normals = np.repeat(flat[:, None], 3, axis=1)
    uv = materials.moved(primitive, values(materials.uv_name(primitive), (0, 0)))
    colours = values("COLOR_0", (1, 1, 1)).clip(0, 1) ** (1 / GAMMA)
    corners = np.concatenate([positions, normals, uv, colours], axis=2)
    is_two_sided = materials.described(primitive).get("doubleSided")
    # The inside of a closed shape cannot be seen, unless the surface can be seen through.
    if is_two_sided and not (
        _is_closed(mesh) and "alphaMode" not in materials.described(primitive)
    ):
        behind = corners[:, ::-1].copy()
        behind[:, :, 3:6] *= -1
        corners = np.concatenate([behind, corners])
    return corners


def _is_closed(mesh: dict[str, Any]) -> bool:
    return bool(Trimesh(mesh["vertices"], mesh["faces"], process=True).is_volume)


def _placed(corners: Floats, matrix: Floats) -> Floats:
    linear = _UPRIGHT @ matrix[:3, :3]
    placed = corners.copy()
    placed[:, :, :3] = corners[:, :, :3] @ linear.T + _UPRIGHT @ matrix[:3, 3]
    normals = corners[:, :, 3:6] @ np.linalg.pinv(linear)
    lengths = np.linalg.norm(normals, axis=2, keepdims=True)
    placed[:, :, 3:6] = np.where(lengths > 0, normals / lengths, (0, 0, 1))
    # A mirrored object would be inside out.
    return placed[:, ::-1] if np.linalg.det(linear) < 0 else placed


def _fitted(surfaces: dict[Material, Floats]) -> tuple[tuple[bytes, Material], ...]:
    points = np.concatenate(
        [np.zeros((0, 3)), *(one[:, :, :3].reshape(-1, 3) for one in surfaces.values())]
    )
    if not len(points) or not np.ptp(points, axis=0).any():
        raise BadArt("has nothing to draw", "export it with its mesh")
    if not all(np.isfinite(one).all() for one in surfaces.values()):
        raise ValueError("a number is not finite")
    low = points.min(axis=0)
    size = np.ptp(points, axis=0)
    scale = 1 / (size / (_WIDTH, _WIDTH, _HEIGHT)).max()
    for corners in surfaces.values():
        corners[:, :, :3] = (corners[:, :, :3] - low - size * (0.5, 0.5, 0)) * scale
    return tuple((one.astype(np.float32).tobytes(), paint) for paint, one in surfaces.items())
