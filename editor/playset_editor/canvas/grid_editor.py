"""A map of squares as it is shown for drawing. The tools are in `grid_tools`."""

import math
from collections.abc import Collection

import numpy as np
from PyQt6.QtCore import QLineF
from PyQt6.QtGui import QPainter, QPen

from playset.boards.rows import Row, picture_rows
from playset.boards.square import SquareBoard, column_letters
from playset.documents.source import Place
from playset.language.kernel.layout import OCCUPIED
from playset.language.kernel.primitives import each, load
from playset.language.legend import open_symbols
from playset.scene.scene import Scene
from playset.scene.shapes import Floats
from playset.stage.board.labels import on_pieces
from playset.stage.board.view import BoardView
from playset_editor.canvas import ink
from playset_editor.canvas.cell_editor import CellEditor
from playset_editor.canvas.findings import draw_findings
from playset_editor.canvas.ink import Point
from playset_editor.sheets.grid import Grid, GridSheet
from playset_editor.sheets.strokes import Block, Cell, beside
from playset_editor.work.analysis import Analysis

_GHOST = 0.35
_MAX_GHOSTS = 100
_LABEL_GAP = 26
_FINEST_GRID = 9


class GridEditor(CellEditor):
    sheet: GridSheet
    view: BoardView

    @classmethod
    def can_show(cls, analysis: Analysis) -> bool:
        return bool(
            analysis.theme and analysis.level and isinstance(analysis.level.board, SquareBoard)
        )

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
        return self.view.lattice

    def read(self) -> None:
        level, document = self.analysis.level, self.analysis.document
        assert level and isinstance(level.board, SquareBoard)
        self._rows: list[Row] = picture_rows(level.map, set()) if level.map else []
        rows, blanks = [row.text for row in self._rows], open_symbols(self.game.rules.legend)
        blank = max(blanks, key="".join(rows).count)
        grid = Grid.of(rows or [blank * level.board.width] * level.board.height, blank)
        self.sheet = GridSheet(document.source, grid, rows, blanks[0], document.kind == "board")
        self.view = BoardView(self.game.rules, level, self.theme)
        super().read()

    def extent(self) -> Floats:
        return self.view.outline + self._middle @ self.lattice

    def cell_at(self, spot: Point) -> Cell:
        return math.floor(spot[0]), math.floor(-spot[1])

    def corners(self, cell: Cell) -> list[Point]:
        x, y = cell[0], -cell[1]
        return [(x + 1, y - 1), (x + 1, y), (x, y), (x, y - 1)]

    def neighbours(self, cell: Cell) -> Collection[Cell]:
        return beside(cell)

    def frame(self, block: Block) -> list[Point]:
        left, top, right, bottom = block.left, -block.top, block.right, -block.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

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
        view, start, camera = self.view, self.analysis.start, self.camera_at(self._middle)
        drawn = view.level.drawn
        batches = view.at_rest(drawn)
        view.draw_holdings(batches, start.state if start else drawn)
        # Ghosts show where the ruleset's setup will put pieces, as when they fall.
        if start:
            arrived = load(start.state, OCCUPIED) & ~load(drawn, OCCUPIED)
            for site, _ in zip(each(arrived), range(_MAX_GHOSTS), strict=False):
                view.draw_ghost(batches, *view.piece_on(start.state, site), site, _GHOST)
        world, overlay = view.world(camera, batches), on_pieces(view, camera, drawn)
        return Scene(self.width, self.height, self.theme.palette, world, overlay)

    def draw(self, painter: QPainter) -> None:
        (width, height), pitch = self.whole.size, self.camera.pixels_per_site
        is_square = not self.theme.board.honeycomb
        if self.toggles.get("grid") and pitch >= _FINEST_GRID and is_square:
            ends: list[Point] = [end for x in range(width + 1) for end in ((x, 0), (x, -height))]
            ends += [end for y in range(height + 1) for end in ((0, -y), (width, -y))]
            points = self.pixels(ends)
            painter.setPen(QPen(ink.faded(ink.NOTE, 0.35), 0))
            painter.drawLines(
                [QLineF(*a, *b) for a, b in zip(points[::2], points[1::2], strict=True)]
            )
        shade, every = ink.qt_colour(self.theme.palette.text, 0.65), math.ceil(_LABEL_GAP / pitch)
        left, top = (self.view.bounds + self._middle)[(0, 1), (0, 1)] if is_square else (-0.5, 0.5)
        for column in range(0, width, every):
            x, y = self.pixel(column + 0.5, top)
            ink.caption(painter, column_letters(column), (x, y - 13), shade)
        for row in range(0, height, every):
            x, y = self.pixel(left, row + 0.5 - height)
            ink.caption(painter, str(row + 1), (x - 13, y), shade)
        draw_findings(painter, self)
        self.draw_marks(painter)
        self.draw_edges(painter)
