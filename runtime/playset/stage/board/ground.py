"""Where each kind of board lies in the world, and how the board itself is drawn."""

import math
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.boards.arena import Arena
from playset.boards.board import Board
from playset.boards.hexes import ROW_HEIGHT
from playset.boards.regions import RegionBoard
from playset.boards.square import SquareBoard
from playset.engine.position import NONE
from playset.language.names.shapes import Shape
from playset.scene import scene
from playset.scene.camera import axes_of, corners_of
from playset.scene.matrices import inverse
from playset.scene.models import Model, skewed
from playset.scene.scene import Batches, Instances, instances, turns
from playset.scene.shapes import Floats
from playset.stage.board import stacks
from playset.stage.board.dock_layout import DockLayout
from playset.stage.board.land import land_of
from playset.stage.board.painter import Painter

Mask = NDArray[np.bool_]

_HONEYCOMB = np.array([[1, 0, 0], [-0.5, ROW_HEIGHT, 0], [0, 0, 1]])
_AS_DRAWN = np.eye(3)
QUARTER_TURN = np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]], float)
_WIDE_ENOUGH_TO_TURN = 1.2
_FILLED_SHARE = 0.96
_HEXAGON_REACH = 0.5 / ROW_HEIGHT


class Ground:
    """`centres` is where things stand on each site, and `outline` what the camera must show.

    `origin` is the point of the board's own plane that lies at the middle of the world, and
    `lattice` takes a point on a square grid to where it is drawn.
    """

    # Whether a site is an area of any shape, which no one mark would fit.
    has_areas: ClassVar[bool] = False
    # Whether it belongs at the top of its area, since cards spread downward from it.
    hangs = False
    # How high its surface lies.
    height = 0.0

    centres: Floats
    outline: Floats

    def __init__(self, board: Board, painter: Painter) -> None:
        self.board = board
        self.painter = painter
        self.look = painter.theme.board
        self.origin: Floats = np.zeros(3)
        self.lattice: Floats = _HONEYCOMB if self.look.honeycomb else np.eye(3)
        self.furniture = Batches()
        self.dock: DockLayout | None = None
        # For each site, the way in which things are spread there, if they are.
        self.ways: Floats | None = None

    def reshaped(self, aspect: float) -> "Ground":
        """As it should lie in an area that is so many times as tall as it is wide."""
        return self

    def site_at(self, across: float, up: float) -> int | None:
        return self.board.site_at(across + self.origin[0], up + self.origin[1])

    def rows_at(
        self, sites: Mask | list[int], scale: ArrayLike | None = None, opacity: float | None = None
    ) -> Instances:
        """Instances on those sites, which face the way that each does."""
        rows = instances(self.centres[sites], scale=scale, opacity=opacity)
        if self.ways is not None:
            rows[:, scene.TURN] = turns(np.arctan2(self.ways[sites, 1], self.ways[sites, 0]))
        return rows

    def draw_owners(
        self, batches: Batches, owners: stacks.Whole, occupied: Mask, lights: Floats | None
    ) -> None:
        """`lights` whitens each area, up to 1, or below 0 dims it."""
        bare = (owners != NONE) & ~occupied
        if bare.any():
            claim = self.painter.model(self.look.claim)
            self.painter.draw(
                batches, claim, instances(self.centres[bare]), self.painter.colours[owners[bare]]
            )

    def _place(self, centres: Floats) -> None:
        self.centres = centres
        self.painter.first_centre = centres[0]
        self.painter.lattice = self.lattice

    def _rule(self, starts: Floats, ends: Floats) -> None:
        """Draws a line from each to each."""
        steps = ends - starts
        scale = np.ones((len(steps), 3))
        scale[:, 0] = np.linalg.norm(steps, axis=1)
        turn = turns(np.arctan2(steps[:, 1], steps[:, 0]))
        self._furnish(
            self.painter.model(self.look.line),
            instances((starts + ends) / 2, scale=scale, turn=turn),
        )

    def _furnish(self, model: Model, rows: Instances | None = None) -> None:
        self.painter.draw(self.furniture, model, instances([0, 0, 0]) if rows is None else rows)


class GridGround(Ground):
    def __init__(
        self,
        board: SquareBoard,
        painter: Painter,
        shapes: list[Shape],
        is_dock_beside: bool = False,
    ) -> None:
        super().__init__(board, painter)
        self._squares = board
        look = self.look
        half = self.origin = np.array([board.width / 2, board.height / 2, 0])
        squares = np.zeros((board.height, board.width, 3))
        squares[..., 0] = np.arange(board.width) + 0.5 - half[0]
        squares[..., 1] = np.arange(board.height)[:, None] + 0.5 - half[1]
        self._place(squares.reshape(-1, 3) @ self.lattice)
        base = painter.build(look.base, board.span)
        extents = [np.array([-half, half]), *(mesh.bounds for mesh, _ in base)]
        if look.honeycomb:
            base = skewed(base, self.lattice)
            extents = [corners_of(extent) @ self.lattice for extent in extents]
        if board.drawn_as == "points":
            grid = self.centres.reshape(board.height, board.width, 3)
            self._furnish(painter.build(look.mat, board.span))
            self._rule(
                np.concatenate([grid[0], grid[:, 0]]), np.concatenate([grid[-1], grid[:, -1]])
            )
        else:
            self._furnish(painter.model(look.tile), instances(self.centres))
            self.height = min(painter.extent(look.tile)[1, 2], painter.theme.view.touch_height)
        self._furnish(base)
        self._furnish(painter.build(look.backdrop, board.span))
        if dock := painter.theme.dock:
            self.dock = DockLayout(
                dock, shapes, board.span, np.concatenate(extents), is_dock_beside
            )
            trays = instances(self.dock.slots, scale=(self.dock.side, self.dock.side, 1))
            self._furnish(painter.model(dock.tray), trays)
            extents.append(self.dock.bounds)
        points = np.concatenate(extents)
        self.outline = corners_of(np.array([points.min(axis=0), points.max(axis=0)]))

    def reshaped(self, aspect: float) -> Ground:
        dock = self.dock
        if dock is None or dock.is_better_beside(aspect) == dock.is_beside:
            return self
        return GridGround(self._squares, self.painter, dock.shapes, not dock.is_beside)

    def site_at(self, across: float, up: float) -> int | None:
        if not self.look.honeycomb:
            return super().site_at(across, up)
        distances = np.linalg.norm(self.centres - (across, up, 0), axis=1)
        return int(distances.argmin()) if distances.min() < _HEXAGON_REACH else None


class RegionGround(Ground):
    """Its `lattice` turns and stretches the land. What stands on it keeps its shape."""

    has_areas = True

    def __init__(
        self, board: RegionBoard, painter: Painter, hulls: list[Floats], lattice: Floats = _AS_DRAWN
    ) -> None:
        """`hulls` go round the tallest piles, which must not hide one another."""
        super().__init__(board, painter)
        land = self.land = land_of(board)
        self.origin = land.origin
        self.lattice = lattice
        self._hulls = hulls
        axes = axes_of(painter.theme.view)
        seen = np.concatenate([np.zeros((1, 3)), *hulls]) @ axes[:2].T
        self._place(land.stands(axes @ lattice.T, np.ptp(seen, axis=0)) @ lattice)
        bridges = land.bridges(lattice)
        self._furnish(painter.model(self.look.bridge), bridges)
        self._furnish(painter.build(self.look.backdrop))
        self._layers = [
            (model, part, share)
            for laid, parts, share in (
                (land.hexes, self.look.hex, 0.88),
                (land.borders, self.look.border, 1),
                (land.coasts, self.look.coast, 0.5),
            )
            for model, part in laid.through(lattice, painter.model(parts))
        ]
        box = np.array([[-0.5, -0.5, painter.extent(self.look.coast)[0, 2]], [0.5, 0.5, 0]])
        shores = land.coasts.rows[:, scene.POSITION] @ lattice
        spots = np.concatenate([shores, bridges[:, scene.POSITION]])[:, None]
        self.outline = (spots + corners_of(box) @ lattice).reshape(-1, 3)

    def reshaped(self, aspect: float) -> Ground:
        lattice = self._lattice_for(aspect)
        if np.array_equal(lattice, self.lattice):
            return self
        return RegionGround(self.land.board, self.painter, self._hulls, lattice)

    def _lattice_for(self, aspect: float) -> Floats:
        view = self.painter.theme.view
        if view.stretch == 1 or aspect <= 1:
            return _AS_DRAWN
        across, up, _ = np.ptp(self.land.hexes.rows[:, scene.POSITION], axis=0) + 1
        is_turned = across > up * _WIDE_ENOUGH_TO_TURN
        seen = (across / up if is_turned else up / across) * math.cos(math.radians(view.tilt))
        # In steps, so that it is not laid anew at each pixel of a resize.
        stretch = min(max(math.floor(10 * _FILLED_SHARE * aspect / seen) / 10, 1), view.stretch)
        # The land is made smaller too, which leaves the piles larger on screen.
        stretching = np.diag([stretch**-0.42, stretch**0.58, 1])
        return QUARTER_TURN @ stretching if is_turned else stretching

    def site_at(self, across: float, up: float) -> int | None:
        across, up = inverse(self.lattice[:2, :2].T) @ (across, up)
        return super().site_at(across, up)

    def draw_owners(
        self, batches: Batches, owners: stacks.Whole, occupied: Mask, lights: Floats | None
    ) -> None:
        colours = self.painter.colours[owners]
        lit = np.zeros((len(owners), 1)) if lights is None else lights[:, None]
        for model, laid, share in self._layers:
            rows = laid.rows.copy()
            rows[:, scene.GLOW] = (lit[:, 0].clip(0) * share * 0.45)[laid.sites]
            shades = colours + np.where(lit > 0, (1 - colours) * share, colours) * lit
            self.painter.draw(batches, model, rows, shades[laid.sites])


class TableGround(Ground):
    """Cards lie on the background itself."""

    def __init__(self, board: Board, painter: Painter) -> None:
        super().__init__(board, painter)
        self._place(np.zeros((1, 3)))
        self.outline = np.array([[-4, -4, 0], [4, 4, 0]], float)


class ArenaGround(Ground):
    """Whoever draws the bodies keeps `centres` with them."""

    def __init__(self, arena: Arena, painter: Painter) -> None:
        super().__init__(arena, painter)
        self._place(np.zeros((arena.size, 3)))
        left, bottom, right, top = arena.view
        self.outline = np.array([[left, bottom, 0], [right, top, 0]], float)
