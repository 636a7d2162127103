"""The tools for a map of territories."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt6.QtCore import QLineF
from PyQt6.QtGui import QPainter

from playset.boards import hexes
from playset.documents.editing import EditRefused, with_value
from playset.documents.folders import is_built_in
from playset.documents.problems import ContentError
from playset.documents.source import Place, Source
from playset_editor.canvas import ink
from playset_editor.canvas.board_editor import Gesture, Tool
from playset_editor.canvas.hex_editor import HexEditor
from playset_editor.canvas.ink import Point
from playset_editor.canvas.shared_boards import rename_everywhere
from playset_editor.canvas.surface import Pointer
from playset_editor.sheets.atlas import Atlas, checked_name
from playset_editor.sheets.strokes import Block, Cell
from playset_editor.work.analysis import Analysis
from playset_editor.work.desk import Desk

MAX_RADIUS = 4

_SAMPLES_A_HEX = 4


class HexTools(HexEditor):
    """While `is_held`, the next stroke paints the selected territory wherever it starts.

    `owner` is who the owner tool gives land to; None leaves it for the rules to deal.
    """

    tools = (
        Tool(
            "brush",
            "brush",
            "Drag from the sea to start a territory, or from one to grow it. "
            "Ctrl starts one anywhere, and the right button erases.",
        ),
        Tool("eraser", "eraser", "Drag to turn land into sea."),
        Tool(
            "select",
            "cursor-default-outline",
            "Click a territory to see its borders and set it up.",
        ),
        Tool("owner", "flag", "Drag over territories to give them to the chosen player."),
        Tool("split", "content-cut", "Drag a line across a territory to cut it in two."),
        Tool("merge", "set-merge", "Drag from a territory to the one that it should take in."),
        Tool("bridge", "bridge", "Drag from one territory to another to add or remove a bridge."),
    )

    def __init__(self, desk: Desk, analysis: Analysis) -> None:
        super().__init__(desk, analysis)
        self.toggles = {"borders": False}
        self.radius, self.is_held = 1, False
        self.owner: str | None = None
        self._tether: tuple[Point, Point] | None = None
        self._anchor: str | None = None

    @property
    def has_setup(self) -> bool:
        """Only a level sets up its sites, and only if they are the same in every game."""
        level = self.analysis.level
        return self.analysis.document.kind == "level" and not (level and level.plan)

    def read(self) -> None:
        super().read()
        if self.selected not in self.atlas.territories and not (self.is_held or self.is_busy):
            self.selected = None

    def choose(self, tool: str) -> None:
        self._anchor, self.is_held = None, self.is_held and tool == "brush"
        super().choose(tool)

    def commands(self) -> dict[str, Callable[[], object]]:
        found = super().commands() | {"add_territory": self.add}
        if self.selected:
            found["deselect"] = partial(self.select, None)
        if self.selected in self.atlas.territories:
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
        self.selected, self.is_held, self._anchor = name, is_held, None
        self.refresh()

    def add(self) -> None:
        self.tool = "brush"
        self.select(self.atlas.unused_name(), is_held=True)
        self.desk.message_posted.emit(f"Paint {self.selected} where it should be.")

    def give_to(self, owner: str | None) -> None:
        self.owner = owner
        self.choose("owner")

    def rename(self, text: str) -> None:
        old = self.selected
        if old and old in self.atlas.territories and text.strip() != old:
            if board := self._shared_board():
                self._rename_everywhere(board, old, text)
            elif self.may_draw():
                self.write("Rename", partial(self._renamed, old, text))
        self.refresh()

    def _renamed(self, old: str, text: str) -> Source:
        new = checked_name(text, self.atlas)
        source = self.sheet.with_atlas(self.atlas.renamed(old, new), {old: new})
        self.selected = new
        return source

    def _shared_board(self) -> Path | None:
        """The designer's own file that draws this map, if other levels may be played on it."""
        analysis = self.analysis
        assert analysis.geometry
        path = analysis.geometry.place.source.path
        is_private = analysis.document.kind == "level" and analysis.is_own(analysis.geometry)
        is_editable = "regions" in analysis.geometry and not (is_built_in(path) or self.is_stale)
        return path if is_editable and not is_private else None

    def _rename_everywhere(self, board: Path, old: str, text: str) -> None:
        try:
            new = checked_name(text, self.atlas)
            rename_everywhere(self.desk, self.game, board, old, new)
        except EditRefused as error:
            self.desk.message_posted.emit(f"{error}.")
        except (ContentError, OSError):
            self.desk.message_posted.emit(
                "A file that uses this board cannot be read. Fix that first."
            )
        else:
            self.desk.reanalyse()
            self.selected = new

    def set_up(self, key: str, value: object) -> None:
        if self.selected and self._may_set_up():
            self.desk.set(("setup", self.selected, key), value)

    def hover(self, pointer: Pointer) -> None:
        super().hover(pointer)
        name = self._name_under(pointer)
        self.hovered.emit(
            f"{name}  borders {', '.join(self.bordering(name)) or 'none'}" if name else ""
        )

    def point_at(self, place: Place) -> None:
        if cells := self.cells_at(place):
            self.reveal(cells[0])
            self.select(self.atlas.names[cells[0]])

    def resize_to(self, block: Block) -> None:
        self._write("Resize", self.atlas.part(block))

    def use_tool(self, pointer: Pointer) -> Gesture | None:
        name = self._name_under(pointer)
        if self.tool == "select" or pointer.alt:
            self.select(name, is_held=pointer.alt and bool(name))
        elif self.tool == "owner":
            return self._give(pointer) if self._may_set_up() else None
        elif not self.may_draw():
            self.select(name)
        elif self.tool in ("brush", "eraser") or pointer.is_right:
            return self._paint(pointer, name)
        else:
            return self._cut(pointer) if self.tool == "split" else self._join(pointer, name)
        return None

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        pointer = self.pointer
        if pointer and self.tool in ("brush", "eraser") and not self.lock:
            dab = [one for one in self._dab(self.cell_under(pointer)) if one in self.whole]
            ink.trace(painter, self.outline(dab), ink.CURSOR)
        elif pointer and (name := self._name_under(pointer)) and name != self.selected:
            ink.trace(painter, self.outline(self.atlas.territories[name]), ink.CURSOR)
        tether = self._tether
        if pointer and self._anchor in self.atlas.territories and self._anchor:
            tether = self.stand(self._anchor), pointer.at
        if tether:
            ink.trace(painter, [QLineF(*tether[0], *tether[1])], ink.CHOSEN, 2, dashed=True)

    def _may_set_up(self) -> bool:
        if not self.has_setup:
            self.desk.message_posted.emit(
                "Only a level with a map that never changes can be set up."
            )
        return self.has_setup

    def _write(self, label: str, atlas: Atlas) -> bool:
        return self.write(label, partial(self.sheet.with_atlas, atlas))

    def _name_under(self, pointer: Pointer) -> str | None:
        return self.atlas.names.get(self.cell_under(pointer))

    def _dab(self, cell: Cell) -> set[Cell]:
        cells = {cell}
        for _ in range(self.radius):
            cells |= {near for one in cells for near in hexes.around(one)}
        return cells

    def _crossed(self, start: Point, end: Point) -> list[Cell]:
        steps = min(math.ceil(math.dist(start, end) * _SAMPLES_A_HEX), 4000) + 1
        (x, y), (across, up) = start, (end[0] - start[0], end[1] - start[1])
        spots = ((x + across * n / steps, y + up * n / steps) for n in range(steps + 1))
        return list(dict.fromkeys(hexes.hex_at(*spot) for spot in spots))

    def _paint(self, first: Pointer, under: str | None) -> Gesture:
        """A wide brush leaves other land alone, but for the hexes that its middle passes over."""
        sheet, atlas, name = self.sheet, self.atlas, None
        if not (first.is_right or self.tool == "eraser"):
            name = (
                self.selected if self.is_held or first.shift else None if first.control else under
            )
            name = name or atlas.unused_name()
        self.is_held, last, trail, walked = False, self.spot(first), set[Cell](), set[Cell]()
        pointer: Pointer | None = first
        while pointer:
            path, last = self._crossed(last, self.spot(pointer)), self.spot(pointer)
            walked.update(path)
            dabs = {near for cell in path for near in self._dab(cell)}
            spared = set() if name is None or first.control else atlas.names.keys() - set(path)
            if fresh := {cell for cell in dabs - spared - trail if cell in atlas.whole}:
                trail |= fresh
                painted = atlas.painted(_joined(trail, walked, atlas, name), name)
                self.selected = name or self.selected
                if not self.write("Paint" if name else "Erase", partial(sheet.with_atlas, painted)):
                    return
            pointer = yield

    def _give(self, first: Pointer) -> Gesture:
        owner, last = None if first.is_right else self.owner, self.spot(first)
        pointer: Pointer | None = first
        given: set[str | None] = {None}
        while pointer:
            path, last = self._crossed(last, self.spot(pointer)), self.spot(pointer)
            for name in map(self.atlas.names.get, path):
                if name and name not in given:
                    given.add(name)
                    source, self.selected = self.analysis.document.source, name
                    keys = ("setup", name, "owner")
                    if not self.write("Give", partial(with_value, source, keys, owner)):
                        return
            pointer = yield

    def _cut(self, first: Pointer) -> Gesture:
        last = first
        try:
            while pointer := (yield):
                last, self._tether = pointer, (first.at, pointer.at)
        finally:
            self._tether = None
        ends, atlas = (self.spot(first), self.spot(last)), self.atlas
        crossed = [atlas.names[cell] for cell in self._crossed(*ends) if cell in atlas.names]
        if crossed and first.at != last.at:
            self.selected = max(crossed, key=crossed.count)
            self._write("Split", atlas.split(self.selected, *ends))

    def _join(self, first: Pointer, start: str | None) -> Gesture:
        """By a drag, or by a click on each."""
        anchor, last = self._anchor if self._anchor in self.atlas.territories else None, first
        self.selected = self._anchor = anchor = anchor or start
        while pointer := (yield):
            last = pointer
        end = self._name_under(last)
        self._anchor = anchor if end == anchor else None
        if not (anchor and end) or end == anchor:
            return
        touches = any(
            self.atlas.names.get(near) == end
            for cell in self.atlas.territories[anchor]
            for near in hexes.around(cell)
        )
        has_bridge = any({*ends} == {anchor, end} for ends in self.atlas.bridges)
        if self.tool == "merge" and touches:
            self._write("Merge", self.atlas.renamed(end, anchor))
        elif self.tool == "merge":
            self.desk.message_posted.emit(
                f"{anchor} and {end} do not touch, so they cannot be merged."
            )
        elif touches and not has_bridge:
            self.desk.message_posted.emit(f"{anchor} and {end} already share a border.")
        else:
            self._write("Bridge", self.atlas.bridged(anchor, end))

    def _erase_selected(self) -> None:
        if self.selected and self.may_draw():
            self._write("Erase", self.atlas.painted(self.atlas.territories[self.selected], None))


def _joined(trail: set[Cell], walked: set[Cell], atlas: Atlas, name: str | None) -> set[Cell]:
    """Without the specks that a wide brush would leave on the far side of other land."""
    if name is None:
        return trail
    own = set(atlas.territories.get(name, ()))
    anchors = own | walked
    wanted = (part for part in hexes.patches(trail | own) if not anchors.isdisjoint(part))
    return {cell for part in wanted for cell in part} & trail
