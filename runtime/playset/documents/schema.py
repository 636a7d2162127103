"""The kinds of document, and what the JSON Schema of each allows."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, TypeAlias, get_args

from playset.documents.data import data_folder

Kind: TypeAlias = Literal["ruleset", "board", "level", "theme", "save"]
Schema: TypeAlias = dict[str, Any]
KINDS: tuple[Kind, ...] = get_args(Kind)
FORMAT = 1
REAL_TIME_NEEDS = (
    "real time needs 'bodies' in an arena (docs/physics.md); "
    "on a board, give one of the 'actions' a time, as in 'every: 0.2'"
)


@cache
def schema_of(kind: str) -> Schema:
    path = data_folder("schemas") / f"{kind}.schema.json"
    schema: Schema = json.loads(path.read_text(encoding="utf-8"))
    return schema


def schema_at(kind: str, keys: Sequence[str | int]) -> Schema:
    """What is allowed at a path of keys and indices, with its own description first."""
    schema = schema_of(kind)
    for key in keys:
        rest = schema.get("items" if isinstance(key, int) else "additionalProperties")
        inner = schema.get("properties", {}).get(key, rest)
        if not isinstance(inner, dict):
            return {}
        followed, kind = follow(inner, kind)
        schema = followed | inner
    return schema


def follow(schema: Schema, kind: str) -> tuple[Schema, str]:
    while "$ref" in schema:
        file, _, pointer = schema["$ref"].partition("#/")
        section, name = pointer.split("/")
        kind = file.removesuffix(".schema.json") or kind
        schema = schema_of(kind)[section][name]
    return schema, kind
