"""Reads a theme, and checks it against the rules that it dresses."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from playset.documents import editions
from playset.documents.causes import Cause
from playset.documents.folders import document_in
from playset.documents.inheritance import merge
from playset.documents.loading import load_lineage
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.engine.game import Game
from playset.language.ir import Type
from playset.language.kernel.layout import NONE
from playset.language.names.legend import read_phrase
from playset.language.parsing.parser import normal
from playset.language.rules import Query, Rules
from playset.search.opponents import strengths
from playset.theme import looks
from playset.theme.arena import read_arena_look
from playset.theme.art import ArtReader
from playset.theme.cards import read_cards
from playset.theme.colours import SEAT_COLOURS, colours_for
from playset.theme.events import EventReader
from playset.theme.expressions import DEFAULT_THEME, ExpressionCompiler
from playset.theme.field_looks import plain_readouts, read_dock, read_faces, read_stacks
from playset.theme.hud import read_items, read_screens, read_tips
from playset.theme.icons import EMBLEMS, ICONS
from playset.theme.identity import OWN_KEYS, read_identity, read_pages
from playset.theme.layouts import read_layouts
from playset.theme.parts import GROUND_LAYER, SPRITE_STEP, PartReader, frozen, named, values_of
from playset.theme.plain_pieces import plain_pieces
from playset.theme.rewards import earnable, read_achievements, read_coach, read_milestones
from playset.theme.sounds.reading import read_soundtrack
from playset.theme.sounds.scores import Soundtrack
from playset.theme.sprites.decoration import read_layers
from playset.theme.sprites.images import read_image
from playset.theme.theme import Theme

# A player named after one of these has that colour; the others take them in order.
_BOARD_LAYERS = {"backdrop": -0.02, "base": -0.01, "claim": 0.02}


def theme_file(game: Game) -> Path | None:
    """A variant with no theme wears that of the game it extends."""
    found = (document_in(folder, "theme") for folder in game.folders)
    return next(filter(None, found), None)


def load_theme(game: Game, report: Report, only_for: Node | None = None) -> Theme:
    """With `only_for`, a level, it is sooner: no other variant than that one's is read."""
    document = theme_document(game, report)
    variants = document["variants"].entries
    with report.gate():
        reader = _ThemeReader(document, game.rules, report, ArtReader(report))
        theme = reader.theme()
        for name, variant in variants.items():
            theme.worlds.update({one.text.casefold(): name for one in variant["worlds"].items})
        if only_for is None:
            _check_pictured_levels(document["how_to_play"], game, report)
        elif (worn := theme.variant_of(only_for)) in variants or not worn:
            variants = {worn: variants[worn]} if worn else {}
        theme.variants.update({name: reader.variant(theme, one) for name, one in variants.items()})
        return theme


def _check_pictured_levels(paragraphs: Node, game: Game, report: Report) -> None:
    """A variant may have other levels than the game whose theme it wears, or this."""
    named = [one["level"] for one in paragraphs.items if "level" in one]
    # Listing the levels takes a while, so it is done once.
    levels = game.levels if named else []
    for name in named:
        is_own = name.place.source.path.parent == game.path.parent
        if is_own and name.text not in levels and not game.level_with_id(name.text):
            message = f"the game has no level {quoted(name.text)}"
            report.warn(Cause.UNKNOWN_NAME, name.place, message, suggest(name.text, levels))


def check_looks(level: Node, theme: Theme, report: Report) -> None:
    """Of what a level says about how it looks: its variant, its decoration and its pictures."""
    read_layers(level, theme.worn_by(level).sprites, report)
    for key in ("before", "after"):
        read_pages(level[key], ArtReader(report), report)
    name = level["theme"]
    if name.text and name.text not in theme.variants:
        message = f"the theme has no variant {quoted(name.text)}"
        suggestion = suggest(name.text, theme.variants, "add it under the theme's 'variants'")
        report.error(Cause.UNKNOWN_NAME, name.place, message, suggestion)


def theme_document(game: Game, report: Report) -> Node:
    """Whatever a game's theme leaves out comes from the default theme."""
    path = theme_file(game)
    with editions.using(game.edition):
        own = load_lineage(path, "theme", report) if path else []
    lineage = [*_default_lineage(), *own]
    document = merge(lineage)
    # Parts of two different tunes would not make a third.
    document.entries["music"] = next(one["music"] for one in reversed(lineage) if "music" in one)
    document.entries["achievements"] = earnable(document["achievements"], game)
    for key in OWN_KEYS:
        if key in document and document[key].place.source.path.parent != game.path.parent:
            del document.entries[key]
    return document


@cache
def house_sounds() -> Soundtrack:
    """For the screens that belong to no game."""
    return replace(read_soundtrack(merge(_default_lineage()), Report()), music=None)


@cache
def _default_lineage() -> list[Node]:
    return load_lineage(DEFAULT_THEME, "theme", Report())


def _light(node: Node) -> looks.Light:
    toward = frozen(node.get("from", [0, 0, 1]))
    if not any(toward):
        message = "this is no direction"
        suggestion = "write [0, 0, 1] for overhead"
        raise mistake(Cause.WRONG_VALUE, node["from"].place, message, suggestion)
    return looks.Light(toward, looks.colour(node.get("colour", "#fff")), node.get("strength"))


class _ThemeReader:
    """A variant shares what its `base` has read and compiled."""

    def __init__(
        self,
        document: Node,
        rules: Rules,
        report: Report,
        art: ArtReader,
        base: "_ThemeReader | None" = None,
    ) -> None:
        self.document = document
        self.rules = rules
        self.report = report
        self.parts: PartReader = PartReader(
            document, rules, report, art, base.parts if base else None
        )
        self._queries: dict[str, Query] = base._queries if base else {}

    def theme(self) -> Theme:
        document = self.document
        compiler = ExpressionCompiler(self.rules, self.report)
        parts = self.parts
        hud = document["hud"]
        appearance = self._looks()
        return Theme(
            **appearance,
            piece_names=self.rules.names.pieces,
            faces=read_faces(document, parts),
            cards=read_cards(document, self.rules.names, self.report),
            animations=EventReader(document, parts, compiler, appearance["stacks"]).read(),
            hud=read_items(hud["items"], compiler) + plain_readouts(document, compiler),
            column=hud.get("column", float("inf")),
            layouts=read_layouts(document, self.report),
            tips=read_tips(document["tips"], compiler),
            soundtrack=read_soundtrack(document, self.report),
            arena=read_arena_look(document, compiler),
            screens=read_screens(document, strengths(self.rules), compiler),
            identity=read_identity(document, parts.art, self.report),
            coach=read_coach(document["coach"], compiler),
            milestones=read_milestones(document["milestones"], compiler),
            achievements=read_achievements(document["achievements"], compiler),
            emblems=self._emblems(),
            art_files=parts.art.files,
        )

    def variant(self, theme: Theme, changes: Node) -> Theme:
        document = replace(merge([self.document, changes]), place=self.document.place)
        reader = _ThemeReader(document, self.rules, self.report, self.parts.art, self)
        soundtrack = theme.soundtrack
        if "music" in changes:
            document.entries["music"] = changes["music"]
            soundtrack = read_soundtrack(document, self.report)
        return replace(theme, **reader._looks(), soundtrack=soundtrack, variants={}, worlds={})

    def _looks(self) -> dict[str, Any]:
        """Those fields of a theme that a variant may change."""
        document = self.document
        parts = self.parts
        board = document["board"]
        lights = document["lights"]
        plain = {key: frozen(board.get(key)) for key in ("feet", "honeycomb")}
        built = {
            key: parts.read(node, _BOARD_LAYERS.get(key, GROUND_LAYER))
            for key, node in board.entries.items()
            if key not in plain
        }
        palette = self._palette()
        images = [*parts.images, *filter(None, [palette.image])]
        return {
            "palette": palette,
            "view": looks.View(**values_of(document["camera"])),
            "player_colours": self._player_colours(),
            "board": looks.BoardLook(**built, feet=plain["feet"], honeycomb=plain["honeycomb"]),
            "scenery": self._scenery(),
            "pieces": self._pieces(),
            "other_pieces": plain_pieces(document, parts),
            "stacks": read_stacks(document, parts),
            "dock": read_dock(document["dock"], parts),
            "cues": self._cues(document["cues"]),
            "sprites": parts.sprites,
            "frame_rates": frozenset(image.fps for image in images if image.fps),
            "lighting": looks.Lighting(
                **{name: _light(lights[name]) for name in ("ambient", "key", "fill", "rim")},
                softness=lights.get("softness"),
            ),
        }

    def _palette(self) -> looks.Palette:
        document = self.document
        top, bottom = (looks.colour(document["background"][end].text) for end in ("top", "bottom"))
        text, panel, accent = (
            looks.colour(document["hud"][one].text) for one in ("text", "panel", "accent")
        )
        palette = looks.Palette(top, bottom, text, panel, accent)
        with self.report.catching():
            palette = replace(palette, image=read_image(document["background"], self.parts.art))
        with self.report.catching():
            if fonts := [self.parts.art.font(name) for name in document["font"].items]:
                palette = replace(palette, font=replace(fonts[0], fallbacks=tuple(fonts[1:])))
        return palette

    def _sites(self, where: Node) -> Query:
        if where.text not in self._queries:
            self._queries[where.text] = self.rules.query(
                where, Type.SITES, self.report, is_shown=True
            )
        return self._queries[where.text]

    def _unused(self, error: ContentError) -> None:
        """A look for something that the rules lack does no harm, so renaming stays easy."""
        for problem in error.problems:
            self.report.add(replace(problem, severity="warning"))

    def _player_colours(self) -> tuple[looks.Colour, ...]:
        players = self.rules.names.players
        colours = dict(zip(players, colours_for(players, [*SEAT_COLOURS.values()]), strict=True))
        colours |= {
            name: looks.colour(node.text) for name, node in self._by_player("players").items()
        }
        return tuple(colours.values())

    def _emblems(self) -> tuple[str, ...]:
        emblems = dict(zip(self.rules.names.players, EMBLEMS, strict=False))
        for name, node in self._by_player("emblems").items():
            with self.report.catching():
                emblems[name] = named(node, {icon: icon for icon in ICONS}, "icon")
        return tuple(emblems.values())

    def _by_player(self, section: str) -> dict[str, Node]:
        players = self.rules.names.players
        found = {}
        for name, node in self.document[section].entries.items():
            if normal(name) in players:
                found[normal(name)] = node
            else:
                message = f"the rules have no player {quoted(name)}"
                self.report.warn(Cause.UNKNOWN_NAME, node.heading, message, suggest(name, players))
        return found

    def _pieces(self) -> dict[tuple[int, int], looks.Parts]:
        by_piece = {}
        for node in self.document["pieces"].entries.values():
            parts = self.parts.read(node)
            try:
                found = read_phrase(node.key or node, self.rules.names)
                if found.piece == NONE or found.flags:
                    message = "this names no kind of piece alone"
                    suggestion = "name a piece, or an owner and a piece"
                    raise mistake(Cause.WRONG_VALUE, node.heading, message, suggestion)
                by_piece[found.piece, found.owner] = parts
            except ContentError as error:
                self._unused(error)
        return by_piece

    def _scenery(self) -> tuple[tuple[Query, looks.Parts], ...]:
        listed = self.document["scenery"]
        layers = []
        for index, node in enumerate(listed.entries.values()):
            parts = self.parts.read(node["parts"], GROUND_LAYER + 3 * (index + 1) * SPRITE_STEP)
            with self.report.catching():
                where = node.entries.get("where", node.key or node)
                layers.append((self._sites(where), parts))
        terrain = [] if self.rules.dynamics else self.rules.names.terrain
        shades = [*SEAT_COLOURS.values()]
        shades_of = colours_for(terrain, shades[2:] + shades[:2])
        for index, name in enumerate(terrain):
            if name not in listed:
                plate = looks.MeshShape(
                    "box", (0.8 - index % 4 * 0.12,) * 2 + (0.02 + index / 200,), corner=0.16
                )
                paint = looks.Material(shades_of[index], shadow=False)
                where = Node(name, self.document.place, name)
                layers.append((self._sites(where), (looks.Part(plate, paint),)))
        return tuple(layers)

    def _cues(self, cues: Node) -> looks.Cues:
        marks = ("open", "target", "occupied_target", "fatal", "pressed", "hint", "last")
        parts: dict[str, Any] = {name: self.parts.read(cues[name]) for name in marks}
        line = cues["line"]
        material = named(line["material"], self.parts.materials, "material")
        tube = looks.Tube(material, line.get("radius", 0.06), line.get("height", 0.4))
        settings = ("selected_scale", "ghost", "interrupt", "aim", "steer", "haste")
        plain = {name: cues.get(name) for name in settings}
        return looks.Cues(**parts, **plain, line=tube)
