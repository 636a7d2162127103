"""Reads a theme, and checks it against the rules that it dresses."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from playset.documents import editions
from playset.documents.causes import Cause
from playset.documents.folders import document_in
from playset.documents.loading import load_lineage, merge
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.engine.game import Game
from playset.language.forms import Type
from playset.language.kernel.layout import NONE
from playset.language.legend import read_phrase
from playset.language.parser import normal
from playset.language.rules import Query, Rules
from playset.search.opponents import strengths
from playset.theme.arena import read_arena_look
from playset.theme.events import EventReader
from playset.theme.holdings import read_dock, read_faces, read_stacks
from playset.theme.hud import read_items, read_screens, read_tips
from playset.theme.looks import (
    BoardLook,
    Colour,
    Cues,
    Light,
    Lighting,
    Material,
    MeshShape,
    Palette,
    Part,
    Parts,
    Tube,
    View,
    colour,
)
from playset.theme.parts import PartReader, frozen, named, values_of
from playset.theme.scores import Soundtrack
from playset.theme.sound import read_soundtrack
from playset.theme.theme import NEUTRAL_COLOURS, Theme, nth_colour
from playset.theme.wording import DEFAULT_THEME, Asking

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


def theme_file(game: Game) -> Path | None:
    """A variant with no theme wears that of the game it extends."""
    found = (document_in(folder, "theme") for folder in game.folders)
    return next(filter(None, found), None)


def load_theme(game: Game, report: Report) -> Theme:
    document = theme_document(game, report)
    with report.gate():
        return _ThemeReader(document, game.rules, report).theme()


def theme_document(game: Game, report: Report) -> Node:
    """Whatever a game's theme leaves out comes from the default theme."""
    path = theme_file(game)
    with editions.using(game.edition):
        own = load_lineage(path, "theme", report) if path else []
    lineage = [*_default_lineage(), *own]
    document = merge(lineage)
    # Parts of two different tunes would not make a third.
    document.entries["music"] = next(one["music"] for one in reversed(lineage) if "music" in one)
    return document


@cache
def house_sounds() -> Soundtrack:
    """For the screens that belong to no game."""
    return replace(read_soundtrack(merge(_default_lineage()), Report()), music=None)


@cache
def _default_lineage() -> list[Node]:
    return load_lineage(DEFAULT_THEME, "theme", Report())


def _light(node: Node) -> Light:
    toward = frozen(node.get("from", [0, 0, 1]))
    if not any(toward):
        raise mistake(
            Cause.WRONG_VALUE,
            node["from"].place,
            "this is no direction",
            "write [0, 0, 1] for overhead",
        )
    return Light(toward, colour(node.get("colour", "#fff")), node.get("strength"))


class _ThemeReader:
    def __init__(self, document: Node, rules: Rules, report: Report) -> None:
        self.document = document
        self.rules = rules
        self.report = report
        self.parts = PartReader(document, rules, report)

    def theme(self) -> Theme:
        document = self.document
        asking = Asking(self.rules, self.report)
        parts = self.parts
        board = document["board"]
        lights = document["lights"]
        hud = document["hud"]
        shades = [document["background"][end] for end in ("top", "bottom")]
        shades += [hud[name] for name in ("text", "panel", "accent")]
        plain = {key: frozen(board.get(key)) for key in ("feet", "honeycomb")}
        built = {key: parts.read(node) for key, node in board.entries.items() if key not in plain}
        stacks = read_stacks(document, parts)
        return Theme(
            palette=Palette(*(colour(shade.text) for shade in shades)),
            view=View(**values_of(document["camera"])),
            player_colours=self._player_colours(),
            board=BoardLook(**built, feet=plain["feet"], honeycomb=plain["honeycomb"]),
            scenery=self._scenery(),
            pieces=self._pieces(),
            other_pieces=parts.read(document["other_pieces"]),
            piece_names=self.rules.names.pieces,
            faces=read_faces(document, parts),
            stacks=stacks,
            animations=EventReader(document, parts, asking, stacks).read(),
            hud=read_items(hud["items"], asking),
            column=hud.get("column", float("inf")),
            tips=read_tips(document["tips"], asking),
            soundtrack=read_soundtrack(document, self.report),
            arena=read_arena_look(document, asking),
            dock=read_dock(document["dock"], parts),
            screens=read_screens(document, strengths(self.rules), asking),
            cues=self._cues(document["cues"]),
            lighting=Lighting(
                **{name: _light(lights[name]) for name in ("ambient", "key", "fill", "rim")},
                softness=lights.get("softness"),
            ),
        )

    def _unused(self, error: ContentError) -> None:
        """A look for something that the rules lack does no harm, so renaming stays easy."""
        for problem in error.problems:
            self.report.add(replace(problem, severity="warning"))

    def _player_colours(self) -> tuple[Colour, ...]:
        players = self.rules.names.players
        named = [_SEAT_COLOURS.get(name.lower()) for name in players]
        spare = [shade for shade in _SEAT_COLOURS.values() if shade not in named] or NEUTRAL_COLOURS
        colours = {
            name: colour(own) if own else nth_colour(spare, named[:seat].count(None))
            for seat, (name, own) in enumerate(zip(players, named, strict=True))
        }
        for name, node in self.document["players"].entries.items():
            if normal(name) in colours:
                colours[normal(name)] = colour(node.text)
            else:
                message = f"the rules have no player {quoted(name)}"
                self.report.warn(Cause.UNKNOWN_NAME, node.heading, message, suggest(name, players))
        return tuple(colours.values())

    def _pieces(self) -> dict[tuple[int, int], Parts]:
        looks = {}
        for node in self.document["pieces"].entries.values():
            parts = self.parts.read(node)
            try:
                found = read_phrase(node.key or node, self.rules.names)
                if found.piece == NONE or found.flags:
                    suggestion = "name a piece, or an owner and a piece"
                    raise mistake(
                        Cause.WRONG_VALUE,
                        node.heading,
                        "this names no kind of piece alone",
                        suggestion,
                    )
                looks[found.piece, found.owner] = parts
            except ContentError as error:
                self._unused(error)
        return looks

    def _scenery(self) -> tuple[tuple[Query, Parts], ...]:
        listed = self.document["scenery"]
        layers = []
        for node in listed.entries.values():
            parts = self.parts.read(node["parts"])
            with self.report.catching():
                where = node.entries.get("where", node.key or node)
                layers.append((self.rules.query(where, Type.SITES, self.report), parts))
        for index, name in enumerate([] if self.rules.dynamics else self.rules.names.terrain):
            if name not in listed:
                plate = MeshShape(
                    "box", (0.8 - index % 4 * 0.12,) * 2 + (0.02 + index / 200,), corner=0.16
                )
                paint = Material(nth_colour([*_SEAT_COLOURS.values()], index + 2), shadow=False)
                where = Node(name, self.document.place, name)
                sites = self.rules.query(where, Type.SITES, self.report)
                layers.append((sites, (Part(plate, paint),)))
        return tuple(layers)

    def _cues(self, cues: Node) -> Cues:
        marks = ("open", "target", "occupied_target", "pressed", "hint")
        parts: dict[str, Any] = {name: self.parts.read(cues[name]) for name in marks}
        line = cues["line"]
        material = named(line["material"], self.parts.materials, "material")
        tube = Tube(material, line.get("radius", 0.06), line.get("height", 0.4))
        settings = ("selected_scale", "ghost", "interrupt", "aim", "steer")
        plain = {name: cues.get(name) for name in settings}
        return Cues(**parts, **plain, line=tube)
