"""The tools that turn sea into land and back."""

from collections import Counter
from functools import partial

from playset.boards import hexes
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.boards.marks import CURSOR, Lines, Marks
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.sheets.hex_symmetry import Symmetry
from playset.editing.sheets.strokes import Cell
from playset.editing.sheets.territory_map import TerritoryMap
from playset.translation.words import translatable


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
        return _paint(editor, pointer, name or editor.territories.unused_name())

    def marks(self, pointer: Pointer) -> Marks:
        yield from _dab_marks(self.editor, pointer)


class HexEraser(Tool[HexEditor]):
    edits = HexEditor
    name = "eraser"
    icon = "eraser"
    hint = translatable("Drag to turn land into sea.")

    def press(self, pointer: Pointer) -> Gesture | None:
        return erase_land(self.editor, pointer)

    def marks(self, pointer: Pointer) -> Marks:
        yield from _dab_marks(self.editor, pointer)


def erase_land(editor: HexEditor, first: Pointer) -> Gesture | None:
    """On a board that cannot be drawn on, it says so, and only selects."""
    if editor.may_draw():
        return _paint(editor, first, None)
    editor.select(editor.name_under(first))
    return None


def _dab_marks(editor: HexEditor, pointer: Pointer) -> Marks:
    if not editor.lock:
        dab = _dab(editor.cells.under(pointer), editor.radius)
        dab |= {reflect(cell) for reflect in editor.reflections for cell in dab}
        yield Lines(editor.cells.outline([one for one in dab if one in editor.whole]), CURSOR)
    else:
        yield from editor.hover_marks(pointer)


def _dab(cell: Cell, radius: int) -> set[Cell]:
    cells = {cell}
    for _ in range(radius):
        cells |= {near for one in cells for near in hexes.around(one)}
    return cells


def _paint(editor: HexEditor, first: Pointer, name: str | None) -> Gesture:
    """A wide brush leaves other land alone, but for the hexes that its middle passes over."""
    sheet = editor.sheet
    territories = sheet.territories
    editor.is_held = False
    twins = _twins(editor, editor.cells.under(first), name)
    last = editor.spot(first)
    trail: set[Cell] = set()
    walked: set[Cell] = set()
    pointer: Pointer | None = first
    while pointer:
        path = editor.crossed(last, editor.spot(pointer))
        last = editor.spot(pointer)
        walked.update(path)
        dabs = {near for cell in path for near in _dab(cell, editor.radius)}
        spared = set() if name is None or first.control else territories.names.keys() - set(path)
        if fresh := {cell for cell in dabs - spared - trail if cell in territories.whole}:
            trail |= fresh
            cells = _joined(trail, walked, territories, name)
            painted = territories
            for reflect, twin in twins:
                painted = painted.painted(map(reflect, cells), twin)
            painted = painted.painted(cells, name)
            editor.selected = name or editor.selected
            if not editor.write(
                "Paint" if name else "Erase", partial(sheet.with_territories, painted)
            ):
                return
        pointer = yield


def _twins(editor: HexEditor, start: Cell, name: str | None) -> list[tuple[Symmetry, str | None]]:
    """What each reflection of a stroke paints: the territory that faces this one, or a new one."""
    territories = editor.territories
    own = territories.territories.get(name or "", [])
    names = {start: name}
    for reflect in editor.reflections:
        facing = Counter(
            territories.names[image] for image in map(reflect, own) if image in territories.names
        )
        twin = max(facing, key=facing.__getitem__, default=None)
        new = territories.unused_name(besides=[*filter(None, names.values())])
        names.setdefault(reflect(start), name and (twin or new))
    return [(reflect, names[reflect(start)]) for reflect in editor.reflections]


def _joined(
    trail: set[Cell], walked: set[Cell], territories: TerritoryMap, name: str | None
) -> set[Cell]:
    """Without the specks that a wide brush would leave on the far side of other land."""
    if name is None:
        return trail
    own = set(territories.territories.get(name, ()))
    anchors = own | walked
    wanted = (part for part in hexes.patches(trail | own) if not anchors.isdisjoint(part))
    return {cell for part in wanted for cell in part} & trail
