"""Reads a theme's meshes and materials, and the lists of parts made from them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.language.forms import Type
from playset.language.rules import Rules
from playset.theme.looks import Material, MeshShape, Part, Parts, colour

T = TypeVar("T")

_SHAPE_KEYS = {
    "box": ("size", "bevel corner"),
    "prism": ("sides radius height", "bevel"),
    "torus": ("radius thickness", "sides"),
    "sphere": ("radius", "sides"),
    "lathe": ("profile", "sides"),
    "extrude": ("outline height", "bevel"),
    "plate": ("outline", ""),
    "well": ("size opening recess", "bevel corner rim"),
}


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def values_of(node: Node) -> dict[str, Any]:
    return {name: frozen(entry.plain()) for name, entry in node.entries.items()}


def shape_keys(kind: str) -> tuple[list[str], list[str]]:
    """Those that it needs, and those that it may also have."""
    needed, optional = _SHAPE_KEYS[kind]
    return needed.split(), [*optional.split(), "faceted"]


def _shape(node: Node) -> MeshShape:
    kind = node["shape"].text
    needed, optional = shape_keys(kind)
    takes = f"a {kind} takes: {', '.join([*needed, *optional])}"
    for name, entry in node.entries.items():
        if name not in ("shape", *needed, *optional):
            raise mistake(Cause.CONFLICTING_KEYS, entry.heading, f"a {kind} has no '{name}'", takes)
    for name in needed:
        if name not in node:
            raise mistake(Cause.MISSING_KEY, node["shape"].place, f"a {kind} needs '{name}'", takes)
    shape = MeshShape(**values_of(node))
    if "outline" in node and len(set(shape.outline)) < 3:
        raise mistake(
            Cause.BAD_SHAPE,
            node["outline"].heading,
            "this outline has no inside",
            "give three corners",
        )
    return shape


def _material(node: Node) -> Material:
    values = values_of(node)
    for name in values.keys() & {"colour", "alternate", "grain", "outline_colour"}:
        values[name] = None if values[name].strip() == "owner" else colour(values[name])
    return Material(**{"shadow": values.get("opacity", 1) == 1} | values)


def named(name: Node, known: Mapping[str, T | None], noun: str) -> T:
    """None stands for something whose own mistake has been reported."""
    if name.text not in known:
        raise mistake(
            Cause.UNKNOWN_NAME,
            name.place,
            f"unknown {noun} {quoted(name.text)}",
            suggest(name.text, known),
        )
    if (found := known[name.text]) is None:
        raise ContentError
    return found


class PartReader:
    def __init__(self, document: Node, rules: Rules, report: Report) -> None:
        self.rules = rules
        self.report = report
        self.shapes: dict[str, MeshShape | None] = dict.fromkeys(document["meshes"].entries)
        for name, node in document["meshes"].entries.items():
            with report.catching():
                self.shapes[name] = _shape(node)
        self.materials: dict[str, Material | None] = {
            name: _material(node) for name, node in document["materials"].entries.items()
        }

    def read(self, listed: Node) -> Parts:
        parts = []
        for node in listed.items:
            values = values_of(node)
            del values["mesh"]
            if isinstance(values.get("scale"), int | float):
                values["scale"] = (values["scale"],) * 3
            with self.report.catching():
                values["material"] = named(node["material"], self.materials, "material")
            with self.report.catching():
                if "facing" in node:
                    values["facing"] = self.rules.query(node["facing"], Type.DIRECTION, self.report)
            with self.report.catching():
                parts.append(Part(named(node["mesh"], self.shapes, "mesh"), **values))
        return tuple(parts)
