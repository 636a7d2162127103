"""A map of territories as it is shown for drawing, and which of them is selected."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np

from playset.boards import hexes
from playset.boards.region_reading import read_hexes
from playset.boards.regions import RegionBoard, islands, spoken
from playset.boards.rows import Row, picture_rows
from playset.documents.problems import ContentError, Problem
from playset.documents.source import Place
from playset.editing.analysis import Analysis
from playset.editing.boards import marks
from playset.editing.boards.board_editor import BoardEditor
from playset.editing.boards.cells import Cells
from playset.editing.boards.edges import Edges
from playset.editing.boards.findings import finding_marks
from playset.editing.boards.marks import Marks, Point
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.session import EditorSession
from playset.editing.sheets import hex_symmetry as symmetry
from playset.editing.sheets.cell_shapes import HexCells
from playset.editing.sheets.strokes import Block, Cell
from playset.editing.sheets.territory_map import TerritoryMap, TerritorySheet
from playset.engine.level import Level
from playset.engine.position import Position
from playset.language.kernel.layout import PLAYERS
from playset.scene.camera import corners_of
from playset.scene.scene import Scene
from playset.scene.shapes import Floats
from playset.stage.board.view import BoardView
from playset.theme.theme import Theme

MAX_RADIUS = 4

_SAMPLES_A_HEX = 4
_HEADROOM = 1.5
_STEEPEST_TILT = 26
_FINEST_DOTS = 7
_NAMES_DRAWN = 200
_BEGIN = "Drag to paint the first territory, or generate a map."
_PROPOSED = "This is the proposed setup. It is not in the level until you use it."
_GENERATED = "This map is generated, so its hexes are in no file."


@lru_cache(maxsize=4)
def _from_higher_up(theme: Theme) -> Theme:
    """From low down, cliffs hide a narrow sea, and land seems to border what it does not."""
    tilt = min(max(theme.view.tilt, -_STEEPEST_TILT), _STEEPEST_TILT)
    return replace(theme, view=replace(theme.view, tilt=tilt))


class HexEditor(BoardEditor):
    """`view` is None while there is no land.

    While `is_held`, the next stroke paints the selected territory wherever it starts. `owner` is
    who the owner tool gives land to; None leaves it for the rules to deal.
    """

    sheet: TerritorySheet
    view: BoardView | None

    def __init__(
        self, session: EditorSession, analysis: Analysis, tools: Sequence[type[Tool[Any]]]
    ) -> None:
        super().__init__(session, analysis, tools)
        self.cells = Cells(self, HexCells(), self.cells_of)
        self.edges = Edges(self, self.cells.shape, lambda: self.whole, self.resize_to)
        self.toggles = {"borders": False, "mirror_across": False, "mirror_down": False}
        self.radius = 1
        self.selected: str | None = None
        self.first_of_pair: str | None = None
        self.is_held = False
        self.owner: str | None = None

    @classmethod
    def can_show(cls, analysis: Analysis) -> bool:
        if analysis.level or not (analysis.theme and analysis.geometry):
            return bool(
                analysis.theme and analysis.level and isinstance(analysis.level.board, RegionBoard)
            )
        node = analysis.geometry["regions"]
        try:
            return bool(node.value) and not read_hexes(picture_rows(node, set()), node)
        except ContentError:
            return False

    @property
    def theme(self) -> Theme:
        return _from_higher_up(super().theme)

    @property
    def territories(self) -> TerritoryMap:
        return self.sheet.territories

    @property
    def whole(self) -> Block:
        return self.territories.whole

    @property
    def seated(self) -> tuple[str, ...]:
        """A map with no land is no level yet, so then its text is asked."""
        analysis = self.analysis
        seats = self.game.rules.names.seats
        count = analysis.level.table[PLAYERS] if analysis.level else None
        if seats and analysis.described and count is None:
            count = analysis.described["params"].get(seats.name, seats.default)
        return self.game.players[: count if isinstance(count, int) else None]

    @property
    def lock(self) -> str:
        assert self.analysis.geometry
        return _GENERATED if "generate" in self.analysis.geometry else super().lock

    @property
    def has_setup(self) -> bool:
        """Only a level sets up its sites, and only if they are the same in every game."""
        level = self.analysis.level
        return self.analysis.document.kind == "level" and not (level and level.plan)

    @property
    def reflections(self) -> list[symmetry.Symmetry]:
        """Those in which a stroke is repeated."""
        toggles = self.toggles
        return symmetry.reflections(
            self.territories.size, toggles["mirror_across"], toggles["mirror_down"]
        )

    @property
    def proposal(self) -> Level | None:
        playtest = self.session.playtest
        is_own = playtest.is_current and playtest.analysis is self.analysis
        styles = playtest.balancing.styles if is_own and playtest.balancing else None
        return styles.level if styles else None

    def unlock(self) -> None:
        self.write("Draw on the map", lambda: self.sheet.with_territories(self.territories))

    def read(self) -> None:
        analysis = self.analysis
        level = self.analysis.level
        geometry = self.analysis.geometry
        assert geometry
        drawn = "regions" in geometry
        self._rows: list[Row] = picture_rows(geometry["regions"], set()) if drawn else []
        rows = [row.text for row in self._rows]
        size = (max(len(row.split()) for row in rows), len(rows)) if drawn else (0, 0)
        territories = TerritoryMap(size, {})
        if level and isinstance(level.board, RegionBoard):
            territories = TerritoryMap.of(
                level.board, size if drawn else tuple(geometry["generate"].get("size"))
            )
        bridges = tuple((one.items[0].text, one.items[1].text) for one in geometry["bridges"].items)
        territories = TerritoryMap(
            territories.size, territories.names, bridges if drawn else territories.bridges
        )
        written = rows if analysis.is_own(geometry) else []
        self.sheet = TerritorySheet(
            analysis.document.source, self.board_keys, territories, written, self.limit.territories
        )
        self.view = BoardView(self.game.rules, level, self.theme) if level else None
        self.__dict__.pop("_sea", None)
        self.cells.mark_problems(self.cells_at)
        if self.selected not in territories.territories and not (self.is_held or self.is_busy):
            self.selected = None

    def choose(self, name: str) -> None:
        self.is_held = self.is_held and self.tool_named(name).uses_brush
        self.first_of_pair = None
        super().choose(name)

    def gesture(self, pointer: Pointer) -> Gesture | None:
        tool = self.tool_named("select") if pointer.alt else self.tool
        return self.edges.press(pointer) or tool.press(pointer)

    def commands(self) -> dict[str, Callable[[], object]]:
        found = super().commands() | {"add_territory": self.add}
        if self.territories.names and not self.lock:
            found |= {
                "flip_across": partial(
                    self._reshape, "Flip", partial(symmetry.flipped, across=True)
                ),
                "flip_down": partial(
                    self._reshape, "Flip", partial(symmetry.flipped, across=False)
                ),
                "crop": self._crop,
                "turn": partial(self._reshape, "Turn", symmetry.turned),
                "mirror": partial(self._reshape, "Mirror", symmetry.mirrored),
            }
        if self.selected:
            found["deselect"] = partial(self.select, None)
        if self.selected in self.territories.territories:
            found["delete"] = self._erase_selected
        return found

    def key(self, name: str) -> None:
        if name in ("[", "]"):
            self.set_radius(self.radius + (1 if name == "]" else -1))
        else:
            super().key(name)

    def set_radius(self, radius: int) -> None:
        self.radius = min(max(radius, 0), MAX_RADIUS)
        self.refresh()

    def select(self, name: str | None, *, is_held: bool = False) -> None:
        self.selected = name
        self.is_held = is_held
        self.first_of_pair = None
        self.refresh()

    def add(self) -> None:
        self.choose("brush")
        self.select(self.territories.unused_name(), is_held=True)
        self.session.tell(f"Paint {self.selected} where it should be.")

    def give_to(self, owner: str | None) -> None:
        self.owner = owner
        self.choose("owner")

    def set_up(self, key: str, value: object) -> None:
        if self.selected and self.may_set_up():
            self.session.set(("setup", self.selected, key), value)

    def hover(self, pointer: Pointer) -> None:
        if not self.is_busy:
            self.pointer_shape = self.edges.cursor(pointer) or self.tool.cursor(pointer)
        name = self.name_under(pointer)
        self.hovered.emit(
            spoken(f"{name}  borders {', '.join(self.bordering(name)) or 'none'}") if name else ""
        )

    def point_at(self, place: Place) -> None:
        if cells := self.cells_at(place):
            self.cells.reveal(cells[0])
            self.select(self.territories.names[cells[0]])

    def resize_to(self, block: Block) -> None:
        self.write_atlas("Resize", self.territories.part(block))

    def may_set_up(self) -> bool:
        if not self.has_setup:
            self.session.tell("Only a level with a map that never changes can be set up.")
        return self.has_setup

    def write_atlas(self, label: str, territories: TerritoryMap) -> bool:
        return self.write(label, partial(self.sheet.with_territories, territories))

    def name_under(self, pointer: Pointer) -> str | None:
        return self.territories.names.get(self.cells.under(pointer))

    def crossed(self, start: Point, end: Point) -> list[Cell]:
        steps = min(math.ceil(math.dist(start, end) * _SAMPLES_A_HEX), 4000) + 1
        x, y = start
        across, up = (end[0] - start[0], end[1] - start[1])
        spots = ((x + across * n / steps, y + up * n / steps) for n in range(steps + 1))
        return list(dict.fromkeys(hexes.hex_at(*spot) for spot in spots))

    def is_marked(self, problem: Problem) -> bool:
        """A map with no land is not scolded, but told how to begin."""
        return problem in self.cells.problems or not self.territories.names

    def bordering(self, name: str) -> list[str]:
        board = self.view.board if self.view else None
        if board is None or (site := board.named(name)) is None:
            return []
        return sorted(board.name(near) for near in board.links[site])

    def stand(self, name: str) -> Point:
        """The pixel at which a territory's things stand."""
        view = self.view
        site = view.board.named(name) if view else None
        assert view and site is not None
        x, y, _ = view.centres[site] + view.ground.origin
        return self.pixel(x, y)

    def extent(self) -> Floats:
        (left, top), _, (right, bottom), _ = self.cells.shape.frame(self.whole)
        return corners_of(np.array([[left, bottom, 0], [right, top, _HEADROOM]]))

    def cells_at(self, place: Place) -> list[Cell]:
        """A hex comes first, then the land that it stands for."""
        names = self.territories.names
        described = self.analysis.described
        for number, row in enumerate(self._rows):
            start = row.place(0)
            if start.source is place.source and 0 <= place.start - start.start < len(row.text):
                for column, token in enumerate(re.finditer(r"\S+", row.text)):
                    if row.place(token.start()).start == place.start and (column, number) in names:
                        return self._land_round((column, number))
        for name, entry in described["setup"].entries.items() if described else ():
            is_here = entry.heading.start <= place.start <= entry.place.end
            if is_here and entry.place.source is place.source:
                return self.territories.territories.get(name, [])
        return []

    def cells_of(self, site: int) -> list[Cell]:
        assert self.view
        return self.territories.territories[self.view.board.name(site)]

    def label_spot(self, site: int) -> Point:
        """Above its name."""
        assert self.view
        x, y = self.stand(self.view.board.name(site))
        return x, y - 18

    def scene(self) -> Scene:
        view = self.view
        palette = self.theme.palette
        if not view:
            return Scene(self.width, self.height, palette)
        drawn = self._position(view)
        batches = view.at_rest(drawn)
        # Land that is yet to be dealt is all one grey, so it is lightened unevenly.
        names = map(view.board.name, range(view.board.size))
        tints = np.array([sum(map(ord, name)) * 3 % 7 for name in names])
        view.draw_holdings(batches, drawn, np.where(view.owners(drawn) < 0, 0.12 + tints / 14, 0))
        world = view.world(self.camera_at(view.ground.origin), batches)
        return Scene(self.width, self.height, palette, world)

    def marks(self) -> Marks:
        pitch = self.camera.pixels_per_site
        shade = self.theme.palette.text
        if not self.lock:
            frame = marks.sides(self.cells.frame(self.whole))
            yield marks.Lines(frame, marks.faded(shade, 0.3), 1, is_dashed=True, has_halo=False)
        if not self.lock and pitch >= _FINEST_DOTS:
            yield marks.Dots(self.pixels(self._sea), marks.faded(shade, 0.28))
        if not self.proposal:
            yield from finding_marks(self.cells, self.label_spot)
        names = list(self.territories.territories)
        if not names:
            yield marks.Label(_BEGIN, self.area.centre)
        if self.selected in self.territories.territories and self.selected:
            yield marks.Lines(
                self.cells.outline(self.territories.territories[self.selected]), marks.CHOSEN, 3
            )
        chosen = [self.selected] if self.selected and not self.tool.uses_brush else []
        yield from self._border_marks(names if self.toggles.get("borders") else chosen)
        if len(names) <= _NAMES_DRAWN or self.viewpoint.zoom > 2:
            yield from self._name_marks()
        yield from self.cells.problem_marks()
        yield from self.edges.marks()
        yield from self._mirror_marks()
        if self.proposal:
            yield marks.Label(_PROPOSED, (self.width / 2, self.height - 20), marks.CHOSEN)
        if self.pointer:
            yield from self.tool.marks(self.pointer)

    def _name_marks(self) -> Marks:
        """Where there is no room for all, the one in hand comes first, and then the larger."""
        territories = self.territories.territories
        pointed = self.name_under(self.pointer) if self.pointer else None

        def rank(name: str) -> tuple[bool, bool, int]:
            return name != pointed, name != self.selected, -len(territories[name])

        for name in sorted(territories, key=rank):
            x, y = self.stand(name)
            if 0 < x < self.width and 0 < y < self.height:
                colour = marks.CHOSEN if name == self.selected else marks.NOTE
                piles = [str(height) for height in self._piles(name) if height]
                below = 10 + 0.55 * self.camera.pixels_per_site if piles else 0
                text = " \N{MIDDLE DOT} ".join([spoken(name), *piles])
                yield marks.Label(
                    text, (x, y + below), colour, gives_way=True, short="".join(piles[:1])
                )

    def hover_marks(self, pointer: Pointer) -> Marks:
        name = self.name_under(pointer)
        if name and name != self.selected:
            yield marks.Lines(self.cells.outline(self.territories.territories[name]), marks.CURSOR)

    def _position(self, view: BoardView) -> Position:
        proposal = self.proposal
        return Position.as_drawn(view.rules, proposal) if proposal else view.drawn

    def _crop(self) -> None:
        """It keeps an even row on top, or the rows would slide against one another."""
        land = Block.round(self.territories.names)
        self.resize_to(replace(land, top=land.top - land.top % 2))

    def _reshape(self, label: str, reshaped: Callable[[TerritoryMap], TerritoryMap]) -> None:
        self.write(label, lambda: self.sheet.with_territories(reshaped(self.territories)))

    def _mirror_marks(self) -> Marks:
        half_steps, row = symmetry.axes_of(self.territories.size)
        (left, top), _, (right, bottom), _ = self.cells.shape.frame(self.whole)
        x = half_steps / 2
        y = -row * hexes.ROW_HEIGHT
        axes = {"mirror_across": ((x, top), (x, bottom)), "mirror_down": ((left, y), (right, y))}
        for name, (start, end) in axes.items():
            if self.toggles[name]:
                line = (self.pixel(*start), self.pixel(*end))
                yield marks.Lines([line], marks.CHOSEN, 1, is_dashed=True)

    def _erase_selected(self) -> None:
        if self.selected and self.may_draw():
            self.write_atlas(
                "Erase", self.territories.painted(self.territories.territories[self.selected], None)
            )

    @cached_property
    def _sea(self) -> list[Point]:
        return [
            hexes.middle(cell) for cell in self.whole.cells if cell not in self.territories.names
        ]

    def _piles(self, name: str) -> list[int]:
        view = self.view
        site = view.board.named(name) if view else None
        assert view and site is not None
        return [view.heights(one, self._position(view))[site] for one in self.theme.stacks.values()]

    def _land_round(self, cell: Cell) -> list[Cell]:
        """A stray part of a territory, or else its whole island."""
        board = self.view.board if self.view else None
        assert isinstance(board, RegionBoard)
        site = board.site_of[cell]
        for part in hexes.patches(board.hexes[site])[1:]:
            if cell in part:
                return part
        island = next(group for group in islands(board.links) if site in group)
        return [cell, *(one for near in island for one in board.hexes[near] if one != cell)]

    def _border_marks(self, names: list[str]) -> Marks:
        pairs = {(min(a, b), max(a, b)) for a in names for b in self.bordering(a)}
        stands = {name: self.stand(name) for pair in pairs for name in pair}
        yield marks.Lines([(stands[a], stands[b]) for a, b in pairs], marks.CURSOR, 1.5)
