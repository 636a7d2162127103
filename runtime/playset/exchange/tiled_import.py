"""Turns a Tiled map into a level."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from playset.documents.causes import Cause
from playset.documents.folders import slug
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.source import Place
from playset.engine.game import Game
from playset.exchange.drafts import DATA, TEXTS, LevelDraft, detail
from playset.exchange.tiled_decoration import TiledDecoration
from playset.exchange.tiled_hexes import regions_of
from playset.exchange.tiled_reading import OTHERS, TiledMap, TileMapping
from playset.exchange.tiled_squares import Squares
from playset.templates import is_played_on_regions
from playset.theme.reading import theme_document

_LIKENESS = 0.65


def draft_of(
    found: TiledMap,
    game: Game,
    mapping: TileMapping,
    shared: Collection[str],
    report: Report,
    decorates: bool,
) -> LevelDraft:
    """`mapping` says what tiles stand for, where their classes do not. Raises WrongMapping."""
    if game.rules.dynamics or found.is_hexagonal != is_played_on_regions(game):
        shape = "hexagonal" if found.is_hexagonal else "orthogonal"
        message = f"{game.name} is not played on {shape} maps"
        raise mistake(Cause.WRONG_BOARD, found.place_of(shape), message, "name another game")
    _check_keys(found, mapping, shared, report)
    name = slug(found.source.path.stem).replace("-", " ").title() or "Level"
    values = {"name": name} | _details(found, report)
    if found.is_hexagonal:
        board: dict[str, Any] = {"regions": regions_of(found, mapping, report)}
        board |= {"bridges": values["bridges"]} if "bridges" in values else {}
        return LevelDraft(values | {"board": board})
    squares = Squares(found, game.rules, mapping, report)
    decoration = TiledDecoration(found, squares.has_meaning, report) if decorates else None
    draft = LevelDraft(values | {"map": squares.rows()}, unmapped=squares.unmapped())
    if decoration and decoration.layers and draft.values["map"]:
        decoration.add_to(draft, theme_document(game, Report())["meshes"], squares.top)
    return draft


def _check_keys(
    found: TiledMap, mapping: TileMapping, shared: Collection[str], report: Report
) -> None:
    """A shared key that is unknown here is for another map, unless it looks like a slip."""
    placed = {key for tile in found.tiles for key in tile.keys}
    names = [tile.name for tile in found.tiles]
    words = {tile.kind for tile in found.tiles}
    for tileset in found.tilesets:
        words |= {tileset.name, *tileset.classes.values()}
    for key in sorted(mapping.keys() - placed - {OTHERS}):
        if any(tileset.has(key) for tileset in found.tilesets):
            continue
        word = key.rpartition(":")[0] or key
        if key not in shared or get_close_matches(word, words, cutoff=_LIKENESS):
            message = f"the map has no tile {quoted(key)}"
            report.warn(Cause.UNKNOWN_NAME, Place(found.source), message, suggest(key, names))


def _details(found: TiledMap, report: Report) -> dict[str, Any]:
    known = (*TEXTS, *DATA, *(["bridges"] if found.is_hexagonal else []))
    values = {}
    for name, text in found.properties.items():
        if (key := name.casefold()) == "game" or not text.strip():
            continue
        try:
            if key not in known:
                raise ValueError(key)
            values[key] = detail(key, text)
        except ValueError:
            message = f"the property {quoted(name)} means nothing to a level, and is left out"
            suggestion = f"a level takes {', '.join(TEXTS)} as text, and {', '.join(DATA)} as JSON"
            report.warn(Cause.LEFT_OUT, found.place_of(name), message, suggestion)
    return values
