"""Reads a theme, and checks it against the rules that it dresses."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from playset.documents.folders import data_folder, document_in
from playset.documents.loading import load_lineage, merge
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.engine.game import Game
from playset.language.forms import Type
from playset.language.kernel.layout import NONE
from playset.language.legend import read_phrase
from playset.language.parser import normal
from playset.language.rules import Query, Rules
from playset.stage.looks import (
    Animation,
    Colour,
    Cues,
    Light,
    Lighting,
    Material,
    Palette,
    Part,
    Parts,
    Shape,
    Tube,
    Vector,
    View,
    colour,
)

T = TypeVar("T")

ANIMATED_EVENTS = ("put", "move", "fall", "remove", "capture", "change")

# A player named after one of these has that colour; the others take them in order.
_SEAT_COLOURS = {
    "red": "#e5484d",
    "blue": "#3e8bff",
    "yellow": "#f5b72f",
    "green": "#30b566",
    "purple": "#a463f2",
    "orange": "#ff8a3d",
    "cyan": "#2ccfd6",
    "pink": "#f472b6",
    "black": "#2b2d36",
    "white": "#ffffff",
}
_NEUTRAL_COLOURS = ["#7b8496", "#c8935a", "#5fa8a0", "#a983b8", "#b5b05f", "#c77b7b"]

# The keys that each shape needs, and those that it may also have.
_SHAPE_KEYS = {
    "box": ("size", "bevel corner"),
    "prism": ("sides radius height", "bevel"),
    "torus": ("radius thickness", "sides"),
    "sphere": ("radius", "sides"),
    "lathe": ("profile", "sides"),
    "extrude": ("outline height", "bevel"),
    "well": ("size opening recess", "bevel corner rim"),
}


@dataclass(frozen=True, eq=False)
class Theme:
    palette: Palette
    view: View
    lighting: Lighting
    player_colours: tuple[Colour, ...]
    tile: Parts
    base: Parts
    backdrop: Parts
    feet: Vector
    scenery: tuple[tuple[Query, Parts], ...]
    pieces: dict[tuple[int, int], Parts]
    other_pieces: Parts
    cues: Cues
    animations: dict[tuple[str, int], Animation]
    banners: dict[str, str]

    def own_look(self, piece: int, owner: int) -> Parts | None:
        return self.pieces.get((piece, owner), self.pieces.get((piece, NONE)))

    def colour_of(self, piece: int, owner: int) -> Colour:
        return _nth(_NEUTRAL_COLOURS, piece) if owner == NONE else self.player_colours[owner]

    def animation(self, event: str, piece: int) -> Animation:
        return self.animations.get((event, piece)) or self.animations[event, NONE]


def theme_file(game: Game) -> Path | None:
    """A variant with no theme wears that of the game it extends."""
    found = (document_in(folder, "theme") for folder in game.folders)
    return next(filter(None, found), None)


def load_theme(game: Game, report: Report) -> Theme:
    """Whatever a game's theme leaves out comes from the default theme."""
    lineage = load_lineage(data_folder("content") / "default-theme.yaml", "theme", report)
    if path := theme_file(game):
        lineage += load_lineage(path, "theme", report)
    with report.gate():
        return _ThemeReader(merge(lineage), game.rules, report).theme()


def _nth(colours: list[str], index: int) -> Colour:
    return colour(colours[index % len(colours)])


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _values(node: Node) -> dict[str, Any]:
    return {name: _frozen(entry.plain()) for name, entry in node.entries.items()}


def _shape(node: Node) -> Shape:
    kind = node["shape"].text
    needed, optional = (keys.split() for keys in _SHAPE_KEYS[kind])
    takes = f"a {kind} takes: {', '.join([*needed, *optional, 'faceted'])}"
    for name, entry in node.entries.items():
        if name not in ("shape", "faceted", *needed, *optional):
            raise mistake(entry.heading, f"a {kind} has no '{name}'", takes)
    for name in needed:
        if name not in node:
            raise mistake(node.heading, f"a {kind} needs '{name}'", takes)
    shape = Shape(**_values(node))
    if kind == "extrude" and len(set(shape.outline)) < 3:
        raise mistake(node["outline"].heading, "this outline has no inside", "give three corners")
    return shape


def _material(node: Node) -> Material:
    values = _values(node)
    for name in values.keys() & {"colour", "alternate", "grain", "outline_colour"}:
        values[name] = None if values[name].strip() == "owner" else colour(values[name])
    return Material(**{"shadow": values.get("opacity", 1) == 1} | values)


def _light(node: Node) -> Light:
    toward = _frozen(node.get("from", [0, 0, 1]))
    if not any(toward):
        raise mistake(node["from"].place, "this is no direction", "write [0, 0, 1] for overhead")
    return Light(toward, colour(node.get("colour", "#fff")), node.get("strength"))


class _ThemeReader:
    def __init__(self, document: Node, rules: Rules, report: Report) -> None:
        self.document = document
        self.rules = rules
        self.report = report
        self.shapes: dict[str, Shape | None] = dict.fromkeys(document["meshes"].entries)
        for name, node in document["meshes"].entries.items():
            with report.catching():
                self.shapes[name] = _shape(node)
        self.materials: dict[str, Material | None] = {
            name: _material(node) for name, node in document["materials"].entries.items()
        }

    def theme(self) -> Theme:
        document = self.document
        board, lights, hud = document["board"], document["lights"], document["hud"]
        shades = [document["background"][end] for end in ("top", "bottom")]
        shades += [hud[name] for name in ("text", "panel", "accent")]
        return Theme(
            palette=Palette(*(colour(shade.text) for shade in shades)),
            view=View(**_values(document["camera"])),
            player_colours=self._player_colours(),
            tile=self._parts(board["tile"]),
            base=self._parts(board["base"]),
            backdrop=self._parts(board["backdrop"]),
            feet=_frozen(board.get("feet")),
            scenery=self._scenery(),
            pieces=self._pieces(),
            other_pieces=self._parts(document["other_pieces"]),
            animations=self._animations(),
            cues=self._cues(document["cues"]),
            lighting=Lighting(
                **{name: _light(lights[name]) for name in ("ambient", "key", "fill", "rim")},
                softness=lights.get("softness"),
            ),
            banners={result: hud[result].text for result in ("win", "draw", "loss")},
        )

    def _named(self, name: Node, known: dict[str, T | None], noun: str) -> T:
        if name.text not in known:
            message = f"unknown {noun} {quoted(name.text)}"
            raise mistake(name.place, message, suggest(name.text, known))
        if (found := known[name.text]) is None:
            raise ContentError
        return found

    def _parts(self, listed: Node) -> Parts:
        parts = []
        for node in listed.items:
            values = _values(node)
            del values["mesh"]
            if isinstance(values.get("scale"), int | float):
                values["scale"] = (values["scale"],) * 3
            with self.report.catching():
                values["material"] = self._named(node["material"], self.materials, "material")
            with self.report.catching():
                if "facing" in node:
                    values["facing"] = self.rules.query(node["facing"], Type.DIRECTION, self.report)
            with self.report.catching():
                parts.append(Part(self._named(node["mesh"], self.shapes, "mesh"), **values))
        return tuple(parts)

    def _unused(self, error: ContentError) -> None:
        """A look for something that the rules lack does no harm, so renaming stays easy."""
        for problem in error.problems:
            self.report.add(replace(problem, severity="warning"))

    def _player_colours(self) -> tuple[Colour, ...]:
        players = self.rules.names.players
        named = [_SEAT_COLOURS.get(name.lower()) for name in players]
        spare = [
            shade for shade in _SEAT_COLOURS.values() if shade not in named
        ] or _NEUTRAL_COLOURS
        colours = {
            name: colour(own) if own else _nth(spare, named[:seat].count(None))
            for seat, (name, own) in enumerate(zip(players, named, strict=True))
        }
        for name, node in self.document["players"].entries.items():
            if normal(name) in colours:
                colours[normal(name)] = colour(node.text)
            else:
                message = f"the rules have no player {quoted(name)}"
                self.report.warn(node.heading, message, suggest(name, players))
        return tuple(colours.values())

    def _pieces(self) -> dict[tuple[int, int], Parts]:
        looks = {}
        for node in self.document["pieces"].entries.values():
            parts = self._parts(node)
            try:
                found = read_phrase(node.key or node, self.rules.names)
                if found.piece == NONE or found.flags:
                    suggestion = "name a piece, or an owner and a piece"
                    raise mistake(node.heading, "this names no kind of piece alone", suggestion)
                looks[found.piece, found.owner] = parts
            except ContentError as error:
                self._unused(error)
        return looks

    def _scenery(self) -> tuple[tuple[Query, Parts], ...]:
        listed, layers = self.document["scenery"], []
        for node in listed.entries.values():
            parts = self._parts(node["parts"])
            with self.report.catching():
                where = node.entries.get("where", node.key or node)
                layers.append((self.rules.query(where, Type.SITES, self.report), parts))
        for index, name in enumerate(self.rules.names.terrain):
            if name not in listed:
                plate = Shape(
                    "box", (0.8 - index % 4 * 0.12,) * 2 + (0.02 + index / 200,), corner=0.16
                )
                paint = Material(_nth([*_SEAT_COLOURS.values()], index + 2), shadow=False)
                where = Node(name, self.document.place, name)
                sites = self.rules.query(where, Type.SITES, self.report)
                layers.append((sites, (Part(plate, paint),)))
        return tuple(layers)

    def _animations(self) -> dict[tuple[str, int], Animation]:
        animations, pieces = {}, self.rules.names.pieces
        for heading, node in self.document["events"].entries.items():
            event, _, piece = " ".join(normal(heading).split()).partition(" ")
            if event not in ANIMATED_EVENTS:
                message = f"{quoted(event)} is not an event that can be animated"
                self.report.error(node.heading, message, suggest(event, ANIMATED_EVENTS))
            elif piece and piece not in pieces:
                message = f"the rules have no piece {quoted(piece)}"
                self.report.warn(node.heading, message, suggest(piece, pieces))
            else:
                animations[event, pieces.index(piece) if piece else NONE] = Animation(
                    **_values(node)
                )
        return animations

    def _cues(self, cues: Node) -> Cues:
        marks = ("open", "target", "occupied_target", "pressed", "hint")
        parts = {name: self._parts(cues[name]) for name in marks}
        line = cues["line"]
        material = self._named(line["material"], self.materials, "material")
        tube = Tube(material, line.get("radius", 0.06), line.get("height", 0.4))
        return Cues(
            **parts, selected_scale=cues.get("selected_scale"), ghost=cues.get("ghost"), line=tube
        )
