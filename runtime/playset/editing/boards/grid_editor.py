"""A map of squares as it is shown for drawing, with the brush that its tools paint with."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from playset.boards.rows import Row, picture_rows
from playset.boards.square import SquareBoard, column_letters
from playset.documents.problems import Problem
from playset.documents.source import Place
from playset.editing.analysis import Analysis
from playset.editing.boards import marks
from playset.editing.boards.board_editor import BoardEditor
from playset.editing.boards.cells import Cells
from playset.editing.boards.edges import Edges
from playset.editing.boards.findings import finding_marks
from playset.editing.boards.grid_selection import GridSelection
from playset.editing.boards.marks import Marks, Point
from playset.editing.boards.pointer import Pointer
from playset.editing.boards.tool import Gesture, Tool
from playset.editing.session import EditorSession
from playset.editing.sheets import strokes
from playset.editing.sheets.cell_shapes import SquareCells
from playset.editing.sheets.grid import Grid, GridSheet
from playset.editing.sheets.layers import tiles_of
from playset.editing.sheets.strokes import Block, Cell
from playset.language.kernel.primitives import each
from playset.language.names.legend import Contents, open_symbols
from playset.scene.scene import Scene
from playset.scene.shapes import Floats
from playset.stage.board.labels import on_pieces
from playset.stage.board.view import BoardView
from playset.translation.words import label_of
from playset.ui.screen import ARROWS

_GHOST = 0.35
_MAX_GHOSTS = 100
_LABEL_GAP = 26
_FINEST_GRID = 9


class GridEditor(BoardEditor):
    sheet: GridSheet
    view: BoardView
    shows_names = True

    def __init__(
        self, session: EditorSession, analysis: Analysis, tools: Sequence[type[Tool[Any]]]
    ) -> None:
        super().__init__(session, analysis, tools)
        self.cells = Cells(self, SquareCells(), self.cells_of)
        self.edges = Edges(self, self.cells.shape, lambda: self.whole, self.resize_to)
        self.toggles = {"grid": False, "mirror_across": False, "mirror_down": False}
        self.brushes: dict[str, Contents] = {}
        self.brush = ""
        self.layer = ""
        self.tile = 0
        self.selection = GridSelection(self, self.cells, lambda: self.sheet)

    @classmethod
    def can_show(cls, analysis: Analysis) -> bool:
        board = analysis.level.board if analysis.level else None
        return bool(analysis.theme and isinstance(board, SquareBoard) and board.drawn_as != "table")

    @property
    def grid(self) -> Grid:
        return self.sheet.grid

    @property
    def whole(self) -> Block:
        return self.grid.whole

    @property
    def lock(self) -> str:
        """Painting on a plain grid gives the level a map of its own."""
        return ""

    @property
    def _middle(self) -> Floats:
        width, height = self.whole.size
        return np.array([width / 2, -height / 2, 0])

    @property
    def lattice(self) -> Floats:
        return self.view.ground.lattice

    def _read_brushes(self) -> dict[str, Contents]:
        """Characters that only keep joined pieces apart share the first one's brush."""
        legend = {} if self.sheet.is_board_file else self.game.rules.legend
        return {
            symbol: found
            for symbol, found in legend.items()
            if found != Contents() and symbol not in self.symbols_for(symbol)[1:]
        }

    def symbols_for(self, symbol: str) -> list[str]:
        """All that draw the same joined piece as this one, or none if it draws no such piece."""
        rules = self.game.rules
        own = rules.legend.get(symbol, Contents())
        is_joined = own.piece in rules.names.joined
        return [one for one, found in rules.legend.items() if is_joined and found == own]

    @property
    def layers(self) -> list[str]:
        """The names of its layers of decoration. The `tile` in hand is painted on the `layer`."""
        described = self.analysis.described
        return list(described["decoration"].entries) if described else []

    @property
    def has_use_for_tools(self) -> bool:
        return bool(self.brushes)

    def read(self) -> None:
        level = self.analysis.level
        document = self.analysis.document
        assert level and isinstance(level.board, SquareBoard)
        self._rows: list[Row] = picture_rows(level.map, set()) if level.map else []
        rows = [row.text for row in self._rows]
        blanks = open_symbols(self.game.rules.legend)
        blank = max(blanks, key="".join(rows).count)
        grid = Grid.of(rows or [blank * level.board.width] * level.board.height, blank)
        self.sheet = GridSheet(
            document.source,
            grid,
            rows,
            blanks[0],
            is_board_file=document.kind == "board",
            has_crossings=level.board.drawn_as == "points",
        )
        self.view = BoardView(self.game.rules, level, self.theme)
        self.cells.mark_problems(self.cells_at)
        self.brushes = self._read_brushes()
        if self.brush not in self.brushes:
            self.brush = next(iter(self.brushes), self.grid.blank)
        if self.layer not in self.layers:
            self.layer = next(reversed(self.layers), "")
        self.selection.keep_within(self.whole)

    def is_marked(self, problem: Problem) -> bool:
        return problem in self.cells.problems

    def pick(self, symbol: str) -> None:
        symbol = next(iter(self.symbols_for(symbol)), symbol)
        if symbol in self.brushes:
            self.brush = symbol
            self.choose(self.tool.name if self.tool.uses_brush else "brush")
        else:
            self.choose("eraser")

    def choose(self, name: str) -> None:
        self.selection.stamp = None
        if not self.tool_named(name).keeps_selection:
            self.selection.block = None
        super().choose(name)

    def commands(self) -> dict[str, Callable[[], object]]:
        return super().commands() | self.selection.commands() | {"crop": self._crop}

    def _crop(self) -> None:
        grid = self.grid
        blanks = open_symbols(self.game.rules.legend)
        filled = [cell for cell in self.whole.cells if grid[cell] not in (*blanks, " ")]
        filled += [cell for layer in self.layers for cell in tiles_of(self.sheet.source, layer)]
        if inside := [cell for cell in filled if cell in self.whole]:
            self.resize_to(Block.round(inside))

    def key(self, name: str) -> None:
        """The legend comes first, so a game that draws with digits has those as brushes."""
        if name in self.game.rules.legend:
            self.pick(name)
        elif name in ARROWS and self.selection.block and not self.is_busy:
            self.selection.shift(self.sheet, self.selection.block, *ARROWS[name])
        else:
            super().key(name)

    def gesture(self, pointer: Pointer) -> Gesture | None:
        if resizing := self.edges.press(pointer):
            return resizing
        if self.selection.stamp:
            self.commands()["deselect" if pointer.is_right else "enter"]()
            return None
        tool = self.tool_named("picker") if pointer.alt else self.tool
        return tool.press(pointer)

    def hover(self, pointer: Pointer) -> None:
        if not self.is_busy:
            self.pointer_shape = self.edges.cursor(pointer) or self.tool.cursor(pointer)
        cell = self.cells.under(pointer)
        words = ""
        if cell in self.whole:
            found = self.game.rules.legend.get(self.grid[cell], Contents())
            words = f"{self.grid.name(cell)}  {label_of(found.phrase(self.game.rules.names))}"
        self.hovered.emit(words)

    def point_at(self, place: Place) -> None:
        if cells := self.cells_at(place):
            self.cells.reveal(cells[0])
            self.selection.select(Block.between(cells[0], cells[-1]))

    def resize_to(self, block: Block) -> None:
        """If the only open site is a space, a new edge is painted, or it would not be there."""
        sheet = self.sheet
        self.selection.block = None
        grid = sheet.grid.part(block, self.brush if sheet.visible == " " else "")
        self.write(
            "Resize", lambda: sheet.with_grid(grid, lambda c: (c[0] - block.left, c[1] - block.top))
        )

    def with_mirrors(self, cells: Iterable[Cell]) -> set[Cell]:
        toggles = self.toggles
        return strokes.mirrored(cells, self.whole, toggles["mirror_across"], toggles["mirror_down"])

    def extent(self) -> Floats:
        return self.view.outline + self._middle @ self.lattice

    def cells_at(self, place: Place) -> list[Cell]:
        for number, row in enumerate(self._rows):
            start = row.place(0)
            column = place.start - start.start
            if start.source is place.source and 0 <= column < len(row.text):
                width = max(min(place.end - place.start, len(row.text) - column), 1)
                return [(column + n, number) for n in range(width)]
        described = self.analysis.described
        for name, entry in described["setup"].entries.items() if described else ():
            is_here = entry.heading.start <= place.start <= entry.place.end
            if is_here and entry.place.source is place.source and (cell := self.grid.named(name)):
                return [cell]
        return []

    def cells_of(self, site: int) -> list[Cell]:
        width, height = self.whole.size
        return [(site % width, height - 1 - site // width)]

    def scene(self) -> Scene:
        view = self.view
        start = self.analysis.start
        camera = self.camera_at(self._middle)
        drawn = view.drawn
        batches = view.at_rest(drawn)
        view.draw_holdings(batches, start.position if start else drawn)
        # Ghosts show where the ruleset's setup will put pieces, as when they fall.
        if start:
            arrived = start.position.occupied & ~drawn.occupied
            for site, _ in zip(each(arrived), range(_MAX_GHOSTS), strict=False):
                view.draw_ghost(batches, *start.position.contents(site), site, _GHOST)
        world = view.world(camera, batches)
        overlay = on_pieces(view, camera, drawn)
        return Scene(self.width, self.height, self.theme.palette, world, overlay)

    def marks(self) -> Marks:
        yield from self._grid_marks()
        yield from finding_marks(self.cells, lambda site: self.cells.middle_of(self.cells_of(site)))
        yield from self._lock_marks()
        yield from self.cells.problem_marks()
        yield from self.edges.marks()
        yield from self._mirror_marks()
        if self.pointer and not self.selection.stamp:
            yield from self.tool.marks(self.pointer)
        yield from self.selection.marks(self.ghost_marks)

    def hover_marks(self, pointer: Pointer) -> Marks:
        under = self.cells.under(pointer)
        if under not in self.whole:
            return
        cells = list(self.with_mirrors([under])) if self.tool.is_mirrored else [under]
        if self.tool.uses_brush and not self.is_busy:
            for cell in cells:
                if self.grid[cell] != self.brush:
                    yield from self.ghost_marks(cell, self.brush)
        yield marks.Lines(self.cells.outline(cells), marks.CURSOR)

    def ghost_marks(self, cell: Cell, symbol: str) -> Marks:
        if contents := self.brushes.get(symbol):
            yield marks.Ghost(self.view, contents, self.cells.corners(cell))

    def _lock_marks(self) -> Marks:
        if locked := self.sheet.locked:
            yield marks.Area(list(map(self.cells.corners, locked)), marks.faded(marks.NOTE, 0.3))
            yield marks.Lines(self.cells.outline(locked), marks.CURSOR, 1.5, is_dashed=True)

    def _mirror_marks(self) -> Marks:
        width, height = self.whole.size
        axes = {
            "mirror_across": (self.pixel(width / 2, 0), self.pixel(width / 2, -height)),
            "mirror_down": (self.pixel(0, -height / 2), self.pixel(width, -height / 2)),
        }
        for name, axis in axes.items():
            if self.toggles[name]:
                yield marks.Lines([axis], marks.CHOSEN, 1, is_dashed=True)

    def _grid_marks(self) -> Marks:
        """With the names of its columns and rows."""
        width, height = self.whole.size
        pitch = self.camera.pixels_per_site
        is_square = not self.theme.board.honeycomb
        if self.toggles.get("grid") and pitch >= _FINEST_GRID and is_square:
            ends: list[Point] = [end for x in range(width + 1) for end in ((x, 0), (x, -height))]
            ends += [end for y in range(height + 1) for end in ((0, -y), (width, -y))]
            points = self.pixels(ends)
            lines = list(zip(points[::2], points[1::2], strict=True))
            yield marks.Lines(lines, marks.faded(marks.NOTE, 0.35), 0, has_halo=False)
        if not self.shows_names:
            return
        shade = marks.faded(self.theme.palette.text, 0.65)
        every = math.ceil(_LABEL_GAP / pitch)
        left, top = (self.view.bounds + self._middle)[(0, 1), (0, 1)] if is_square else (-0.5, 0.5)
        columns = range(0, width, every)
        tops = self.pixels([(column + 0.5, top) for column in columns])
        for column, (x, y) in zip(columns, tops, strict=True):
            yield marks.Label(column_letters(column), (x, y - 13), shade, "caption")
        rows = range(0, height, every)
        lefts = self.pixels([(left, row + 0.5 - height) for row in rows])
        for row, (x, y) in zip(rows, lefts, strict=True):
            yield marks.Label(str(row + 1), (x - 13, y), shade, "caption")
