"""The tools that paint a map of squares. Each writes the map again as it goes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias

from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.sheets import strokes
from playset.editing.sheets.grid import Grid
from playset.editing.sheets.strokes import Block, Cell
from playset.translation.words import translatable

# Given each place that the pointer comes to, it returns all the cells of the stroke so far.
Stroke: TypeAlias = Callable[[Pointer], Iterable[Cell]]


class GridBrush(Tool[GridEditor]):
    edits = GridEditor
    name = "brush"
    icon = "brush"
    hint = "Drag to paint. The right button erases, and Alt picks a brush."
    uses_brush = True
    is_mirrored = True

    def press(self, pointer: Pointer) -> Gesture | None:
        return _paint(self.editor, pointer, freehand(self.editor, pointer), pointer.is_right)


class GridEraser(Tool[GridEditor]):
    edits = GridEditor
    name = "eraser"
    icon = "eraser"
    hint = translatable("Drag to erase.")
    is_mirrored = True

    def press(self, pointer: Pointer) -> Gesture | None:
        return erase(self.editor, pointer)


class GridLine(Tool[GridEditor]):
    edits = GridEditor
    name = "line"
    icon = "vector-line"
    hint = "Drag from one end of a line to the other."
    uses_brush = True
    is_mirrored = True

    def press(self, pointer: Pointer) -> Gesture | None:
        under = self.editor.cells.under
        start = under(pointer)
        return _paint(
            self.editor, pointer, lambda to: strokes.line(start, under(to)), pointer.is_right
        )


class GridRectangle(Tool[GridEditor]):
    edits = GridEditor
    name = "rectangle"
    icon = "rectangle-outline"
    hint = "Drag from corner to corner. Shift makes it hollow."
    uses_brush = True
    is_mirrored = True

    def press(self, pointer: Pointer) -> Gesture | None:
        whole = self.editor.whole
        start = self.editor.cells.under(pointer)

        def stroke(to: Pointer) -> Iterable[Cell]:
            end = self.editor.cells.under(to)
            if start == end and start not in whole:
                return []
            block = Block.between(whole.nearest(start), whole.nearest(end))
            return block.rim if to.shift else block.cells

        return _paint(self.editor, pointer, stroke, pointer.is_right)


class GridFill(Tool[GridEditor]):
    edits = GridEditor
    name = "fill"
    icon = "format-color-fill"
    hint = "Click to fill an area that is all alike."
    uses_brush = True
    is_mirrored = True
    keeps_selection = True

    def press(self, pointer: Pointer) -> Gesture | None:
        grid = self.editor.grid
        start = self.editor.cells.under(pointer)
        within = self.editor.selection.block or grid.whole
        area = strokes.flood(
            start, strokes.beside, lambda c: c in within and grid[c] == grid[start]
        )
        return _paint(self.editor, pointer, lambda _: area, pointer.is_right)


class GridPicker(Tool[GridEditor]):
    edits = GridEditor
    name = "picker"
    icon = "eyedropper"
    hint = "Click a square to paint with what is on it."

    def press(self, pointer: Pointer) -> None:
        cell = self.editor.cells.under(pointer)
        if cell in self.editor.whole:
            self.editor.pick(self.editor.grid[cell])


def erase(editor: GridEditor, first: Pointer) -> Gesture:
    return _paint(editor, first, freehand(editor, first), erases=True)


def freehand(editor: GridEditor, first: Pointer) -> Stroke:
    trail = [editor.cells.under(first)]

    def stroke(to: Pointer) -> Iterable[Cell]:
        end = editor.cells.under(to)
        trail.extend([*strokes.line(trail[-1], end), end])
        return trail

    return stroke


def _paint(editor: GridEditor, first: Pointer, stroke: Stroke, erases: bool) -> Gesture:
    sheet = editor.sheet
    symbol = sheet.grid.blank if erases else editor.brush
    written = sheet.grid
    pointer: Pointer | None = first
    while pointer:
        cells = editor.with_mirrors(set(stroke(pointer)))
        if erases and editor.game.rules.names.joined:
            cells = _with_whole_pieces(editor, sheet.grid, cells)
        elif alike := editor.symbols_for(editor.brush):
            symbol = _symbol_of_its_own(sheet.grid, editor.cells.under(first), cells, alike)
        painted = sheet.grid.painted(dict.fromkeys(cells, symbol))
        if painted != written:
            written = painted
            if not editor.write("Erase" if erases else "Paint", partial(sheet.with_grid, painted)):
                return
        pointer = yield


def _symbol_of_its_own(grid: Grid, start: Cell, cells: set[Cell], alike: list[str]) -> str:
    """A stroke makes one new joined piece, or adds to the one that it starts on."""
    if start in grid.whole and grid[start] in alike:
        return grid[start]
    touched = {near for cell in cells for near in strokes.beside(cell)} - cells
    taken = {grid[cell] for cell in touched if cell in grid.whole}
    return next((symbol for symbol in alike if symbol not in taken), alike[0])


def _with_whole_pieces(editor: GridEditor, grid: Grid, cells: set[Cell]) -> set[Cell]:
    whole = grid.whole

    def piece_at(start: Cell) -> Iterable[Cell]:
        return strokes.flood(start, strokes.beside, lambda c: c in whole and grid[c] == grid[start])

    joined = (cell for cell in cells if cell in whole and editor.symbols_for(grid[cell]))
    return cells.union(*map(piece_at, joined))
