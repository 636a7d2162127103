"""The tools that turn sea into land and back."""

from functools import partial

from PyQt6.QtGui import QPainter

from playset.boards import hexes
from playset_editor.canvas import ink
from playset_editor.canvas.hex_editor import HexEditor
from playset_editor.canvas.surface import Pointer
from playset_editor.canvas.tool import Gesture, Tool
from playset_editor.sheets.atlas import Atlas
from playset_editor.sheets.strokes import Cell


class HexBrush(Tool[HexEditor]):
    edits = HexEditor
    name = "brush"
    icon = "brush"
    hint = (
        "Drag from the sea to start a territory, or from one to grow it. "
        "Ctrl starts one anywhere, and the right button erases."
    )
    uses_brush = True

    def press(self, pointer: Pointer) -> Gesture | None:
        editor = self.editor
        if pointer.is_right or editor.lock:
            return erase_land(editor, pointer)
        name = None if pointer.control else editor.name_under(pointer)
        if editor.is_held or pointer.shift:
            name = editor.selected
        return _paint(editor, pointer, name or editor.atlas.unused_name())

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        _draw_dab(painter, self.editor, pointer)


class HexEraser(Tool[HexEditor]):
    edits = HexEditor
    name = "eraser"
    icon = "eraser"
    hint = "Drag to turn land into sea."

    def press(self, pointer: Pointer) -> Gesture | None:
        return erase_land(self.editor, pointer)

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        _draw_dab(painter, self.editor, pointer)


def erase_land(editor: HexEditor, first: Pointer) -> Gesture | None:
    """On a board that cannot be drawn on, it says so, and only selects."""
    if editor.may_draw():
        return _paint(editor, first, None)
    editor.select(editor.name_under(first))
    return None


def _draw_dab(painter: QPainter, editor: HexEditor, pointer: Pointer) -> None:
    if not editor.lock:
        dab = _dab(editor.cells.under(pointer), editor.radius)
        ink.trace(
            painter, editor.cells.outline([one for one in dab if one in editor.whole]), ink.CURSOR
        )
    else:
        editor.draw_hover(painter, pointer)


def _dab(cell: Cell, radius: int) -> set[Cell]:
    cells = {cell}
    for _ in range(radius):
        cells |= {near for one in cells for near in hexes.around(one)}
    return cells


def _paint(editor: HexEditor, first: Pointer, name: str | None) -> Gesture:
    """A wide brush leaves other land alone, but for the hexes that its middle passes over."""
    sheet = editor.sheet
    atlas = sheet.atlas
    editor.is_held = False
    last = editor.spot(first)
    trail: set[Cell] = set()
    walked: set[Cell] = set()
    pointer: Pointer | None = first
    while pointer:
        path = editor.crossed(last, editor.spot(pointer))
        last = editor.spot(pointer)
        walked.update(path)
        dabs = {near for cell in path for near in _dab(cell, editor.radius)}
        spared = set() if name is None or first.control else atlas.names.keys() - set(path)
        if fresh := {cell for cell in dabs - spared - trail if cell in atlas.whole}:
            trail |= fresh
            painted = atlas.painted(_joined(trail, walked, atlas, name), name)
            editor.selected = name or editor.selected
            if not editor.write("Paint" if name else "Erase", partial(sheet.with_atlas, painted)):
                return
        pointer = yield


def _joined(trail: set[Cell], walked: set[Cell], atlas: Atlas, name: str | None) -> set[Cell]:
    """Without the specks that a wide brush would leave on the far side of other land."""
    if name is None:
        return trail
    own = set(atlas.territories.get(name, ()))
    anchors = own | walked
    wanted = (part for part in hexes.patches(trail | own) if not anchors.isdisjoint(part))
    return {cell for part in wanted for cell in part} & trail
