"""A glTF file's materials as a theme has them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from PIL import Image as Pillow

from playset.hosts.desktop.art.gltf_screening import unsupported
from playset.hosts.desktop.art.pictures import read_picture, texture_of
from playset.scene.shapes import Floats
from playset.theme.art import BadArt
from playset.theme.looks import Image, Material, Texture

# The renderer's colours are linear ones to the power of 1 / GAMMA.
GAMMA = 2.2

_NEAREST = 9728
_CLAMPED = 33071
_MIRRORED = 33648
_ROUGHEST_GLOSS = 0.35
_NOT_DRAWN = {
    "normalTexture": "normal map",
    "occlusionTexture": "occlusion map",
    "emissiveTexture": "emission",
    "metallicRoughnessTexture": "roughness map",
}


class GltfMaterials:
    """`left_out` gathers the names of what changes a look only a little, and is not drawn."""

    def __init__(self, tree: dict[str, Any], fetch: Callable[[Any], bytes], room: int) -> None:
        self.left_out: dict[str, None] = {}
        self._tree = tree
        self._fetch = fetch
        self._room = room
        self._textures: dict[object, Texture] = {}

    def described(self, primitive: dict[str, Any]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        if "material" in primitive:
            found = self._tree["materials"][primitive["material"]]
        return {**found, **found.get("pbrMetallicRoughness", {})}

    def uv_name(self, primitive: dict[str, Any]) -> str:
        number = self.described(primitive).get("baseColorTexture", {}).get("texCoord", 0)
        return f"TEXCOORD_{number}"

    def moved(self, primitive: dict[str, Any], uv: Floats) -> Floats:
        """By KHR_texture_transform, which is how Blender writes a Mapping node."""
        extensions = self.described(primitive).get("baseColorTexture", {}).get("extensions", {})
        mapping = extensions.get("KHR_texture_transform", {})
        angle = mapping.get("rotation", 0)
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        moved: Floats = uv * mapping.get("scale", 1) @ turn + mapping.get("offset", 0)
        return moved

    def material(self, primitive: dict[str, Any]) -> Material:
        described = self.described(primitive)
        self.left_out |= {words: None for key, words in _NOT_DRAWN.items() if key in described}
        if any(described.get("emissiveFactor", ())):
            self.left_out["emission"] = None
        *linear, alpha = np.clip(described.get("baseColorFactor", (1, 1, 1, 1)), 0, 1).tolist()
        red, green, blue = (part ** (1 / GAMMA) for part in linear)
        finish = "gloss" if described.get("roughnessFactor", 1) <= _ROUGHEST_GLOSS else "matte"
        if "KHR_materials_unlit" in described.get("extensions", {}):
            finish = "flat"
        opacity = alpha if described.get("alphaMode") == "BLEND" else 1
        material = Material((red, green, blue), finish, opacity=opacity, shadow=opacity == 1)
        if "baseColorTexture" in described:
            material = replace(material, image=self._image(described))
        return material

    def _image(self, described: dict[str, Any]) -> Image:
        used = self._tree["textures"][described["baseColorTexture"]["index"]]
        sampler = self._tree["samplers"][used["sampler"]] if "sampler" in used else {}
        wraps = {sampler.get("wrapS"), sampler.get("wrapT")}
        if _MIRRORED in wraps:
            raise unsupported("a mirrored texture")
        key = (used["source"], described.get("alphaMode"), described.get("alphaCutoff", 0.5))
        if key not in self._textures:
            self._textures[key] = texture_of(self._picture(*key))
        is_sharp = sampler.get("magFilter") == _NEAREST
        return Image(self._textures[key], sharp=is_sharp, repeats=wraps != {_CLAMPED})

    def _picture(self, number: int, alpha_mode: str | None, cutoff: float) -> Pillow.Image:
        try:
            picture = read_picture(self._fetch(self._tree["images"][number]), self._room)
        except BadArt as error:
            reason = f"has a texture that {error.reason}"
            raise BadArt(reason, error.suggestion, error.cause) from None
        self._room -= picture.width * picture.height
        if alpha_mode == "MASK":
            picture.putalpha(picture.getchannel("A").point(lambda a: 255 * (a >= 255 * cutoff)))
        elif alpha_mode != "BLEND":
            picture.putalpha(255)
        return picture
