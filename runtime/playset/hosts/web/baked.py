"""Work that was done at export, looked up by what it was done to."""

import hashlib
import json
import pickle
from pathlib import Path
from typing import Any, cast

import numpy as np

from playset.documents.data import data_folder
from playset.documents.nodes import Node
from playset.documents.parsing import yaml_parser
from playset.documents.parsing.coercion import coerce
from playset.documents.problems import Report
from playset.documents.schema import Kind, schema_of
from playset.documents.source import Place, Source
from playset.scene.shapes import Floats
from playset.theme.art import Gaps, ModelFile
from playset.theme.looks import Font, Texture
from playset.theme.sounds.reading import RecordingFormat
from playset.translation.catalogues import Catalogue


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:20]


class BakedParser:
    """Any other text, such as a save, goes to the real parser, which is slower."""

    def parse(self, source: Source) -> Node:
        baked = data_folder("baked") / f"{key_of(source.text)}.json"
        if baked.exists():
            return _node_from(json.loads(baked.read_bytes()), source)
        return yaml_parser.parse(source)

    def validate(self, root: Node, kind: Kind, report: Report) -> Node:
        if (data_folder("baked") / f"{key_of(root.place.source.text)}.{kind}").exists():
            return coerce(root, schema_of(kind), kind)
        return yaml_parser.validate(root, kind, report)


def node_as_data(node: Node) -> list[Any]:
    value: Any = node.value
    if isinstance(value, list):
        value = [node_as_data(item) for item in value]
    elif isinstance(value, dict):
        value = {name: node_as_data(entry) for name, entry in value.items()}
    key = node.key and node_as_data(node.key)
    return [value, node.place.start, node.place.end, node.text, node.style, key]


def _node_from(data: list[Any], source: Source) -> Node:
    value, start, end, text, style, key = data
    if isinstance(value, list):
        value = [_node_from(item, source) for item in value]
    elif isinstance(value, dict):
        value = {name: _node_from(entry, source) for name, entry in value.items()}
    return Node(value, Place(source, start, end), text, style, key and _node_from(key, source))


class BakedTriangulator:
    """An outline that no theme has is a body's, which is convex, so a fan fills it."""

    def __init__(self) -> None:
        baked = data_folder("baked") / "outlines.json"
        self._known: dict[str, list[int]] = json.loads(baked.read_bytes())

    def corners_of(self, outline: Floats) -> list[int]:
        fan = [corner for n in range(1, len(outline) - 1) for corner in (0, n, n + 1)]
        return self._known.get(outline_key(outline), fan)


def outline_key(outline: Floats) -> str:
    """Sines differ in their last digit between machines. The odd offset keeps off the ties."""
    return key_of(str(np.floor(outline * 1000 + 0.3183).astype(int).tolist()))


class BakedRecordings:
    """In place of each audio file stands what it holds. The sound itself is fetched apart."""

    def describe(self, path: Path) -> RecordingFormat | None:
        return RecordingFormat(*json.loads(path.read_bytes()))


class BakedCatalogues:
    """In place of each PO file stands what it holds."""

    def read_catalogue(self, path: Path) -> Catalogue:
        return Catalogue(*json.loads(path.read_bytes()))


class BakedArt:
    """In place of each picture, model and font stands what the export read from it."""

    def texture(self, path: Path, room: int, gaps: Gaps | None) -> Texture:
        return cast(Texture, pickle.loads(path.read_bytes())[gaps])

    def model(self, path: Path, project: Node, room: int) -> ModelFile:
        return cast(ModelFile, pickle.loads(path.read_bytes())[None])

    def font(self, path: Path) -> Font:
        return cast(Font, pickle.loads(path.read_bytes())[None])
