"""The tools for a map of squares: each is a gesture that writes the map again as it goes."""

from collections.abc import Callable, Iterable
from functools import partial

from PyQt6.QtCore import QLineF
from PyQt6.QtGui import QGuiApplication, QPainter

from playset.documents.source import Place
from playset.language.legend import Contents
from playset_editor.canvas import ink
from playset_editor.canvas.board_editor import Gesture, Tool
from playset_editor.canvas.grid_editor import GridEditor
from playset_editor.canvas.surface import Pointer
from playset_editor.canvas.swatches import brush_picture, phrase_of
from playset_editor.sheets import strokes
from playset_editor.sheets.grid import Grid, GridSheet
from playset_editor.sheets.strokes import Block, Cell
from playset_editor.work.analysis import Analysis
from playset_editor.work.desk import Desk

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_GHOSTS_DRAWN = 2000


class GridTools(GridEditor):
    """`stamp` is pasted text that follows the pointer until it is put down."""

    tools = (
        Tool("brush", "brush", "Drag to paint. The right button erases, and Alt picks a brush."),
        Tool("eraser", "eraser", "Drag to erase."),
        Tool("line", "vector-line", "Drag from one end of a line to the other."),
        Tool(
            "rectangle", "rectangle-outline", "Drag from corner to corner. Shift makes it hollow."
        ),
        Tool("fill", "format-color-fill", "Click to fill an area that is all alike."),
        Tool("picker", "eyedropper", "Click a square to paint with what is on it."),
        Tool("select", "select", "Drag to select. Then drag the selection, or use the arrows."),
        Tool("move", "cursor-move", "Drag the selection, or a single thing. Ctrl leaves a copy."),
    )
    painting_tools = ("brush", "line", "rectangle", "fill")

    def __init__(self, desk: Desk, analysis: Analysis) -> None:
        super().__init__(desk, analysis)
        self.toggles = {"grid": False, "mirror_across": False, "mirror_down": False}
        self.brush = ""
        self.selection: Block | None = None
        self.stamp: Grid | None = None

    @property
    def brushes(self) -> dict[str, Contents]:
        legend = self.game.rules.legend.items()
        drawable = not self.sheet.is_board_file
        return {symbol: found for symbol, found in legend if found != Contents() and drawable}

    @property
    def has_use_for_tools(self) -> bool:
        return bool(self.brushes)

    def read(self) -> None:
        super().read()
        if self.brush not in self.brushes:
            self.brush = next(iter(self.brushes), self.grid.blank)
        kept = self.selection
        if kept and (kept.right > self.whole.right or kept.bottom > self.whole.bottom):
            self.selection = None

    def pick(self, symbol: str) -> None:
        if symbol in self.brushes:
            self.brush = symbol
            self.choose(self.tool if self.tool in self.painting_tools else "brush")
        else:
            self.choose("eraser")

    def choose(self, tool: str) -> None:
        self.stamp = None
        self.selection = self.selection if tool in ("select", "move", "fill") else None
        super().choose(tool)

    def commands(self) -> dict[str, Callable[[], object]]:
        found = super().commands()
        found |= {
            "copy": self._copy,
            "paste": self._paste,
            "select_all": partial(self._select, self.whole),
            "flip_across": partial(self._flip, True),
            "flip_down": partial(self._flip, False),
        }
        if self.selection:
            found |= {"cut": self._cut, "delete": self._erase_selection}
        if self.stamp:
            found["enter"] = self._put_down
        if self.selection or self.stamp:
            found["deselect"] = partial(self._select, None)
        return found

    def key(self, name: str) -> None:
        """The legend comes first, so a game that draws with digits has those as brushes."""
        if name in self.game.rules.legend:
            self.pick(name)
        elif name in _ARROWS and self.selection and not self.is_busy:
            self._shift(self.sheet, self.selection, *_ARROWS[name])
        else:
            super().key(name)

    def hover(self, pointer: Pointer) -> None:
        super().hover(pointer)
        cell, words = self.cell_under(pointer), ""
        if cell in self.whole:
            found = self.game.rules.legend.get(self.grid[cell], Contents())
            words = f"{self.grid.name(cell)}  {phrase_of(found, self.game)}"
        self.hovered.emit(words)

    def point_at(self, place: Place) -> None:
        if cells := self.cells_at(place):
            self.reveal(cells[0])
            self._select(Block.between(cells[0], cells[-1]))

    def resize_to(self, block: Block) -> None:
        """If the only open site is a space, a new edge is painted, or it would not be there."""
        sheet, self.selection = self.sheet, None
        grid = sheet.grid.part(block, self.brush if sheet.visible == " " else "")
        self.write(
            "Resize", lambda: sheet.with_grid(grid, lambda c: (c[0] - block.left, c[1] - block.top))
        )

    def use_tool(self, pointer: Pointer) -> Gesture | None:
        cell = self.cell_under(pointer)
        if self.stamp:
            self.commands()["deselect" if pointer.is_right else "enter"]()
        elif pointer.alt or self.tool == "picker":
            if cell in self.whole:
                self.pick(self.grid[cell])
        elif self.tool not in ("select", "move") or pointer.is_right:
            return self._paint(pointer)
        elif self.selection and cell in self.selection:
            return self._carry(self.selection, cell)
        elif self.tool == "move" and cell in self.whole:
            return self._carry(Block.between(cell, cell), cell)
        else:
            return self._mark_out(cell)
        return None

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        (width, height), whole = self.whole.size, self.whole
        axes: dict[str, tuple[float, ...]] = {"mirror_across": (width / 2, 0, width / 2, -height)}
        axes["mirror_down"] = (0, -height / 2, width, -height / 2)
        for name, (x, y, to_x, to_y) in axes.items():
            if self.toggles[name]:
                axis = QLineF(*self.pixel(x, y), *self.pixel(to_x, to_y))
                ink.trace(painter, [axis], ink.CHOSEN, 1, dashed=True)
        if self.stamp:
            block = self._landing(self.stamp)
            cells = self.stamp.whole.cells[:_GHOSTS_DRAWN]
            for x, y in cells:
                self._draw_ghost(painter, (x + block.left, y + block.top), self.stamp[x, y])
            ink.trace(painter, ink.sides(self.pixels(self.frame(block))), ink.CHOSEN, dashed=True)
        elif self.pointer and (cell := self.cell_under(self.pointer)) in whole:
            cells = (
                list(self._with_mirrors([cell]))
                if self.tool in (*self.painting_tools, "eraser")
                else [cell]
            )
            for one in cells if self.tool in self.painting_tools and not self.is_busy else ():
                if self.grid[one] != self.brush:
                    self._draw_ghost(painter, one, self.brush)
            ink.trace(painter, self.outline(cells), ink.CURSOR)
        if self.selection:
            corners = self.pixels(self.frame(self.selection))
            ink.wash(painter, corners, ink.faded(ink.CHOSEN, 0.18))
            ink.trace(painter, ink.sides(corners), ink.CHOSEN, dashed=True)

    def _draw_ghost(self, painter: QPainter, cell: Cell, symbol: str) -> None:
        if contents := self.brushes.get(symbol):
            picture = brush_picture(self.view, contents)
            painter.setOpacity(0.6)
            target = ink.polygon(self.pixels(self.corners(cell))).boundingRect()
            painter.drawImage(target, picture)
            painter.setOpacity(1)

    def _with_mirrors(self, cells: Iterable[Cell]) -> set[Cell]:
        toggles = self.toggles
        return strokes.mirrored(cells, self.whole, toggles["mirror_across"], toggles["mirror_down"])

    def _paint(self, first: Pointer) -> Gesture:
        sheet, tool, start = self.sheet, self.tool, self.cell_under(first)
        grid, erases = sheet.grid, first.is_right or tool == "eraser"
        symbol, last, trail = grid.blank if erases else self.brush, start, set[Cell]()
        pointer: Pointer | None = first
        written = None
        while pointer:
            cell = self.cell_under(pointer)
            if tool == "line":
                trail = set(strokes.line(start, cell))
            elif tool == "rectangle":
                block = Block.between(grid.whole.nearest(start), grid.whole.nearest(cell))
                is_outside = start not in grid.whole and start == cell
                trail = set([] if is_outside else block.rim if pointer.shift else block.cells)
            elif tool == "fill":
                trail = trail or set(self._area(grid, start))
            else:
                trail |= set(strokes.line(last, cell))
            painted, last = grid.painted(dict.fromkeys(self._with_mirrors(trail), symbol)), cell
            if painted != (written or grid):
                written = painted
                if not self.write(
                    "Erase" if erases else "Paint", partial(sheet.with_grid, painted)
                ):
                    return
            pointer = yield

    def _area(self, grid: Grid, start: Cell) -> list[Cell]:
        within = self.selection or grid.whole
        return strokes.flood(
            start, strokes.beside, lambda c: c in within and grid[c] == grid[start]
        )

    def _mark_out(self, start: Cell) -> Gesture:
        self._select(Block.between(start, start) if start in self.whole else None)
        while pointer := (yield):
            ends = map(self.whole.nearest, (start, self.cell_under(pointer)))
            self._select(Block.between(*ends))

    def _carry(self, block: Block, start: Cell) -> Gesture:
        sheet, last, self.selection = self.sheet, start, block
        while pointer := (yield):
            if (cell := self.cell_under(pointer)) != last:
                last = cell
                if not self._shift(
                    sheet, block, cell[0] - start[0], cell[1] - start[1], pointer.control
                ):
                    return
        if self.tool == "move" and block.size == (1, 1):
            self.selection = None

    def _shift(
        self, sheet: GridSheet, block: Block, across: int, down: int, copies: bool = False
    ) -> bool:
        """It stops at the edge, and its open sites leave what they pass over alone."""
        grid = sheet.grid
        across = min(max(across, -block.left), grid.whole.right - block.right)
        down = min(max(down, -block.top), grid.whole.bottom - block.bottom)
        landed, stamp = block.moved(across, down), grid.part(block)
        left = grid if copies else grid.painted(dict.fromkeys(block.cells, grid.blank))
        result = left.stamped(stamp, (landed.left, landed.top), see_through=True)

        def goes_to(cell: Cell) -> Cell:
            return (cell[0] + across, cell[1] + down) if cell in block and not copies else cell

        is_done = self.write("Move", lambda: sheet.with_grid(result, goes_to))
        self.selection = landed if is_done else block
        return is_done

    def _select(self, block: Block | None) -> None:
        self.selection, self.stamp = block, None
        self.tool = "select" if block and self.tool != "move" else self.tool
        self.refresh()

    def _copy(self) -> None:
        block, clipboard = self.selection or self.whole, QGuiApplication.clipboard()
        assert clipboard
        clipboard.setText(self.grid.part(block).text)
        self.desk.message_posted.emit(
            "Copied {} \N{MULTIPLICATION SIGN} {} as map text.".format(*block.size)
        )

    def _cut(self) -> None:
        self._copy()
        self._erase_selection()

    def _erase_selection(self) -> None:
        cells = self.selection.cells if self.selection else []
        erased = self.grid.painted(dict.fromkeys(cells, self.grid.blank))
        self.write("Erase", partial(self.sheet.with_grid, erased))

    def _paste(self) -> None:
        clipboard = QGuiApplication.clipboard()
        assert clipboard
        try:
            stamp = Grid.from_text(clipboard.text(), self.game.rules.legend, self.grid.blank)
        except ValueError as error:
            self.desk.message_posted.emit(str(error))
            return
        self.selection, self.stamp = None, stamp
        self.desk.message_posted.emit("Click, or press Enter, to put it down. Esc drops it.")
        if stamp.whole.right >= self.whole.right and stamp.whole.bottom >= self.whole.bottom:
            self._put_down()
        self.refresh()

    def _landing(self, stamp: Grid) -> Block:
        """Under the pointer, but inside the map. One that is too large starts at the edge."""
        (width, height), (across, down) = stamp.whole.size, self.whole.size
        x, y = self.cell_under(self.pointer) if self.pointer else (across // 2, down // 2)
        room = Block(0, 0, max(across - width, 0) + 1, max(down - height, 0) + 1)
        return stamp.whole.moved(*room.nearest((x - width // 2, y - height // 2)))

    def _put_down(self) -> None:
        assert self.stamp
        block, whole = self._landing(self.stamp), self.whole
        room = Block(0, 0, max(whole.right, block.right), max(whole.bottom, block.bottom))
        grid = self.grid.part(room).stamped(self.stamp, (block.left, block.top))
        self.stamp = None
        if self.write("Paste", partial(self.sheet.with_grid, grid, lambda cell: cell)):
            self._select(block)

    def _flip(self, across: bool) -> None:
        if self.stamp:
            self.stamp = self.stamp.flipped(across)
            self.refresh()
            return
        block = self.selection or self.whole
        grid = self.grid.stamped(self.grid.part(block).flipped(across), (block.left, block.top))

        def goes_to(cell: Cell) -> Cell:
            (x, y), is_in = cell, cell in block
            if is_in and across:
                return block.left + block.right - 1 - x, y
            return (x, block.top + block.bottom - 1 - y) if is_in else cell

        self.write("Flip", partial(self.sheet.with_grid, grid, goes_to))
