"""Reads a theme's meshes and materials, and the lists of parts made from them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.language.ir import Type
from playset.language.rules import Rules
from playset.theme import looks
from playset.theme.art import ArtReader
from playset.theme.sprites.clips import posed, read_clips
from playset.theme.sprites.images import IMAGE_KEYS, read_image, sprite_shape

T = TypeVar("T")
# A mesh's shapes, each with the material that a sprite or a model brings along.
Surfaces: TypeAlias = tuple[tuple[looks.MeshShape, looks.Material | None], ...]

# Flat sprites are raised by these heights, so that none shares a plane with what it lies on.
GROUND_LAYER = 0.003
PIECE_LAYER = 0.07
SPRITE_STEP = 0.0003
# How far before its site's middle an upright sprite has its foot.
_FOOT = 0.35

_SHAPE_KEYS = {
    "box": ("size", "bevel corner"),
    "prism": ("sides radius height", "bevel"),
    "torus": ("radius thickness", "sides"),
    "sphere": ("radius", "sides"),
    "lathe": ("profile", "sides"),
    "extrude": ("outline height", "bevel"),
    "plate": ("outline", ""),
    "well": ("size opening recess", "bevel corner rim"),
    "sprite": ("image", "sheet margin spacing frame frames fps sharp clips join outside upright"),
}


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def values_of(node: Node) -> dict[str, Any]:
    return {name: frozen(entry.plain()) for name, entry in node.entries.items()}


def shape_keys(kind: str) -> tuple[list[str], list[str]]:
    """Those that it needs, and those that it may also have."""
    needed, optional = _SHAPE_KEYS[kind]
    return needed.split(), optional.split() + ([] if kind == "sprite" else ["faceted"])


def _check_keys(node: Node) -> None:
    if "model" in node:
        for entry in (entry for name, entry in node.entries.items() if name != "model"):
            message = "a model has no other keys"
            suggestion = "size and turn it where it is a part"
            raise mistake(Cause.CONFLICTING_KEYS, entry.heading, message, suggestion)
        return
    if "shape" not in node:
        raise mistake(Cause.MISSING_KEY, node.heading, "a mesh needs 'shape' or 'model'", "add one")
    kind = node["shape"].text
    needed, optional = shape_keys(kind)
    takes = f"a {kind} takes: {', '.join([*needed, *optional])}"
    for name, entry in node.entries.items():
        if name not in ("shape", *needed, *optional):
            raise mistake(Cause.CONFLICTING_KEYS, entry.heading, f"a {kind} has no '{name}'", takes)
    for name in needed:
        if name not in node:
            raise mistake(Cause.MISSING_KEY, node["shape"].place, f"a {kind} needs '{name}'", takes)


# Some edits of the rules have the editor read the theme again.
@lru_cache(maxsize=128)
def _shape(node: Node) -> looks.MeshShape:
    shape = looks.MeshShape(**values_of(node))
    if "outline" in node and len(set(shape.outline)) < 3:
        message = "this outline has no inside"
        raise mistake(Cause.BAD_SHAPE, node["outline"].heading, message, "give three corners")
    return shape


def _material(node: Node, art: ArtReader) -> looks.Material:
    image = read_image(node, art)
    if image is None and "colour" not in node:
        message = "a material needs 'colour' or 'image'"
        raise mistake(Cause.MISSING_KEY, node.heading, message, "add one")
    values = {name: value for name, value in values_of(node).items() if name not in IMAGE_KEYS}
    for name in values.keys() & {"colour", "alternate", "grain", "outline_colour"}:
        values[name] = None if values[name].strip() == "owner" else looks.colour(values[name])
    usual = {"shadow": values.get("opacity", 1) == 1, "colour": looks.WHITE, "image": image}
    return looks.Material(**usual | values)


def _dressed(
    shape: looks.MeshShape, own: looks.Material | None, given: looks.Material | None
) -> looks.Material:
    """A material that is given to a sprite or a model tints it, and gives it its finish."""
    if given is None:
        assert own
        return own
    if own is None:
        # A picture that goes round a shape meets itself.
        if given.image and shape.shape in looks.ROUND_SHAPES:
            return replace(given, image=replace(given.image, wraps=looks.REPEATED))
        return given
    tint = given.colour and looks.multiplied(given.colour, own.colour or looks.WHITE)
    opacity = given.opacity * own.opacity
    outline = 0 if shape.shape == "sprite" else given.outline
    image = given.image or own.image
    kept = replace(
        given, emission=own.emission, cutoff=own.cutoff, has_vertex_alpha=own.has_vertex_alpha
    )
    return replace(kept, colour=tint, opacity=opacity, outline=outline, image=image)


def named(name: Node, known: Mapping[str, T | None], noun: str) -> T:
    """None stands for something whose own mistake has been reported."""
    if name.text not in known:
        message = f"unknown {noun} {quoted(name.text)}"
        raise mistake(Cause.UNKNOWN_NAME, name.place, message, suggest(name.text, known))
    if (found := known[name.text]) is None:
        raise ContentError
    return found


class PartReader:
    """That of a variant takes from its `base` whatever the variant has not changed."""

    def __init__(
        self,
        document: Node,
        rules: Rules,
        report: Report,
        art: ArtReader | None = None,
        base: "PartReader | None" = None,
    ) -> None:
        self.rules = rules
        self.report = report
        self.art = art or ArtReader(report)
        self._document = document
        self._clips: dict[str, tuple[looks.Clip, ...]] = {}
        self._made: dict[tuple[object, ...], list[looks.Part]] = base._made if base else {}
        self.meshes: dict[str, Surfaces | None] = dict.fromkeys(document["meshes"].entries)
        for name, node in document["meshes"].entries.items():
            if base and base._document["meshes"][name] is node and base.meshes[name]:
                self._clips[name] = base._clips[name]
                self.meshes[name] = base.meshes[name]
                continue
            with report.catching():
                surfaces = self._surfaces(node)
                self._clips[name] = read_clips(node, self.art)
                self.meshes[name] = surfaces
        self.materials: dict[str, looks.Material | None] = dict.fromkeys(
            document["materials"].entries
        )
        for name, node in document["materials"].entries.items():
            is_same = base and base._document["materials"][name] is node
            with report.catching():
                kept = base.materials[name] if base and is_same else None
                self.materials[name] = kept or _material(node, self.art)

    @property
    def images(self) -> list[looks.Image]:
        own = (material for mesh in self.meshes.values() for _, material in mesh or ())
        images = [one.image for one in (*own, *self.materials.values()) if one and one.image]
        return images + [clip.image for clips in self._clips.values() for clip in clips]

    @property
    def sprites(self) -> dict[str, looks.Image]:
        """Each one's picture, by its name."""
        firsts = {name: mesh[0] for name, mesh in self.meshes.items() if mesh}
        return {
            name: own.image
            for name, (shape, own) in firsts.items()
            if shape.shape == "sprite" and own and own.image
        }

    def read(self, listed: Node, layer: float = PIECE_LAYER) -> looks.Parts:
        parts: list[looks.Part] = []
        for index, node in enumerate(listed.items):
            key = (node, layer + index * SPRITE_STEP, *self._used_by(node))
            with self.report.catching():
                if key not in self._made:
                    self._made[key] = self._parts(node, layer + index * SPRITE_STEP)
                parts += self._made[key]
        return tuple(parts)

    def _used_by(self, part: Node) -> Iterator[Node | None]:
        """All else that has a say in what it becomes."""
        sections = self._document.entries
        yield sections["meshes"].entries.get(part["mesh"].text)
        yield sections["materials"].entries.get(part["material"].text)
        yield sections["camera"]

    def _surfaces(self, node: Node) -> Surfaces:
        _check_keys(node)
        if "model" in node:
            surfaces = self.art.model(node["model"]).surfaces
            return tuple((looks.MeshShape("model", corners=one), paint) for one, paint in surfaces)
        if image := read_image(node, self.art):
            unlit = looks.Material(looks.WHITE, "flat", shadow=False, image=image)
            return ((sprite_shape(image, node.get("upright", False)), unlit),)
        return ((_shape(node), None),)

    def _parts(self, node: Node, layer: float) -> list[looks.Part]:
        values = values_of(node)
        del values["mesh"]
        given = values.pop("material", None)
        if isinstance(values.get("scale"), int | float):
            values["scale"] = (values["scale"],) * 3
        with self.report.gate():
            with self.report.catching():
                given = given and named(node["material"], self.materials, "material")
            with self.report.catching():
                if "facing" in node:
                    values["facing"] = self.rules.query(node["facing"], Type.DIRECTION, self.report)
            surfaces = named(node["mesh"], self.meshes, "mesh")
        if not given and any(own is None for _, own in surfaces):
            message = "this part needs a 'material'"
            suggestion = "only sprites and models bring their own"
            raise mistake(Cause.MISSING_KEY, node["mesh"].place, message, suggestion)
        parts = [
            looks.Part(shape, _dressed(shape, own, given), **values) for shape, own in surfaces
        ]
        mesh = self._document["meshes"][node["mesh"].text]
        if mesh["shape"].text == "sprite":
            sprite = replace(parts[0], clips=self._clips[node["mesh"].text])
            return list(posed((self._laid(sprite, layer, mesh.get("upright", False)),), "idle", ""))
        return [replace(part, layer=layer) for part in parts] if "model" in mesh else parts

    def _laid(self, sprite: looks.Part, layer: float, is_upright: bool) -> looks.Part:
        x, y, z = sprite.at
        if not is_upright:
            return replace(sprite, at=(x, y, z + layer))
        tilt, turn = (self._document["camera"].get(key) for key in ("tilt", "turn"))
        x -= _FOOT * math.sin(math.radians(turn))
        y -= _FOOT * math.cos(math.radians(turn))
        return replace(sprite, at=(x, y, z + layer), turn=(max(tilt, 0), 0, -turn))
