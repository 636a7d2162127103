"""The tools that lock squares and decorate them. Their right button takes that away."""

from functools import partial

from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.sheets.layers import tiles_of, with_locks, with_tiles
from playset.editing.tools.grid_painting import freehand


class GridLock(Tool[GridEditor]):
    edits = GridEditor
    name = "lock"
    icon = "lock-outline"
    hint = "Drag to lock squares, or unlock them. Suggestions and generating leave them alone."

    def press(self, pointer: Pointer) -> Gesture | None:
        return self._drag(pointer) if _is_a_level(self.editor) else None

    def _drag(self, first: Pointer) -> Gesture:
        editor = self.editor
        sheet = editor.sheet
        before = set(sheet.locked)
        unlocks = first.is_right or editor.cells.under(first) in before
        stroke = freehand(editor, first)
        pointer: Pointer | None = first
        while pointer:
            cells = {cell for cell in stroke(pointer) if cell in editor.whole}
            names = list(
                map(sheet.grid.name, sorted(before - cells if unlocks else before | cells))
            )
            if not editor.write("Lock", partial(with_locks, sheet.source, names)):
                return
            pointer = yield


class GridDecorate(Tool[GridEditor]):
    edits = GridEditor
    name = "decorate"
    icon = "flower-outline"
    hint = "Drag to paint the tile that is chosen under Decoration. The right button erases."
    is_mirrored = True

    def press(self, pointer: Pointer) -> Gesture | None:
        if self.editor.layer in self.editor.layers:
            return self._drag(pointer)
        self.editor.session.tell("Add a layer first, under Decoration in the palette.")
        return None

    def _drag(self, first: Pointer) -> Gesture:
        editor = self.editor
        source = editor.sheet.source
        before = tiles_of(source, editor.layer)
        stroke = freehand(editor, first)
        pointer: Pointer | None = first
        while pointer:
            cells = editor.with_mirrors(stroke(pointer))
            tiles = {cell: tile for cell, tile in before.items() if cell not in cells}
            tiles |= {} if first.is_right else dict.fromkeys(cells, str(editor.tile))
            edit = partial(with_tiles, source, editor.layer, tiles, editor.whole)
            if not editor.write("Decorate", edit):
                return
            pointer = yield


def _is_a_level(editor: GridEditor) -> bool:
    if editor.analysis.document.kind != "level":
        editor.session.tell("Only a level's squares can be locked.")
    return editor.analysis.document.kind == "level"
