"""A level's board and pieces as batches of instances, and the camera that frames them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.boards.arena import Arena
from playset.boards.hexes import ROW_HEIGHT
from playset.boards.regions import RegionBoard
from playset.boards.square import SquareBoard
from playset.engine.level import Level
from playset.language.kernel import pieces
from playset.language.kernel.layout import NONE, OCCUPIED, PLAYERS, Ints, Sites
from playset.language.kernel.primitives import load
from playset.language.rules import Rules
from playset.scene import scene
from playset.scene.camera import Camera, axes_of, corners_of
from playset.scene.models import Model, build_model, skewed
from playset.scene.overlay import Rect
from playset.scene.scene import Batches, Instances, World, instances
from playset.scene.shapes import Floats
from playset.stage.board import stacks
from playset.stage.board.dock_layout import DockLayout
from playset.stage.board.faces import Faces
from playset.stage.board.land import Land
from playset.theme.looks import WHITE, Colour, Parts, Stack
from playset.theme.theme import Theme

_UNOWNED: Colour = (0.55, 0.57, 0.62)
_HONEYCOMB = np.array([[1, 0, 0], [-0.5, ROW_HEIGHT, 0], [0, 0, 1]])
_HEXAGON_REACH = 0.5 / ROW_HEIGHT


class BoardView:
    """`centres` is where things stand on each site, and `outline` what the camera must show."""

    def __init__(self, rules: Rules, level: Level, theme: Theme) -> None:
        self.rules, self.level, self.theme, self.board = rules, level, theme, level.board
        # The last row is for NONE.
        self.colours = np.array([*theme.player_colours, _UNOWNED])
        # Takes a point on a square grid to where it is drawn.
        self.lattice: Floats = _HONEYCOMB if theme.board.honeycomb else np.eye(3)
        self.land: Land | None = None
        self.dock: DockLayout | None = None
        self._models: dict[int, Model] = {}
        self._furniture = Batches()
        self._fitted: tuple[Rect, Camera] | None = None
        hulls = [self._hull(stack, stacks.tallest(stack)) for stack in theme.stacks.values()]
        if isinstance(self.board, RegionBoard):
            outline = self._lay_regions(self.board, hulls)
        elif isinstance(self.board, Arena):
            outline = self._lay_arena(self.board)
        else:
            outline = self._lay_grid(self.board)
        reach = [(self.centres[:, None] + hull[None]).reshape(-1, 3) for hull in hulls]
        self.outline: Floats = np.concatenate([outline, *reach])
        self.bounds: Floats = np.array([self.outline.min(axis=0), self.outline.max(axis=0)])

    def camera(self, area: Rect) -> Camera:
        if self._fitted is None or self._fitted[0] != area:
            self._fitted = area, Camera.fit(self.theme.view, self.outline, area)
        return self._fitted[1]

    def site_under(self, camera: Camera, x: float, y: float) -> int | None:
        across, up = camera.unproject(x, y, self.theme.view.touch_height)
        board = self.board
        if not isinstance(board, SquareBoard):
            return self.land.site_at(across, up) if self.land else None
        if self.theme.board.honeycomb:
            distances = np.linalg.norm(self.centres - (across, up, 0), axis=1)
            return int(distances.argmin()) if distances.min() < _HEXAGON_REACH else None
        return board.site(math.floor(across + board.width / 2), math.floor(up + board.height / 2))

    def stack_under(self, camera: Camera, state: Ints, x: float, y: float) -> int | None:
        """The site of the foremost pile at a pixel, which may hide another site's ground."""
        point = np.array([x - camera.origin[0], camera.origin[1] - y]) / camera.pixels_per_site
        for stack in self.theme.stacks.values():
            rows, sites = stacks.piled(stack, self.heights(stack, state), self.centres)
            seen = rows[:, scene.POSITION] @ camera.axes.T
            radius = 1.4 * self._extent(stack.parts)[1, :2].max()
            hit = np.linalg.norm(seen[:, :2] - point, axis=1) < radius
            if hit.any():
                return int(sites[hit][seen[hit, 2].argmax()])
        return None

    def pixel_of(self, camera: Camera, site: int) -> tuple[float, float]:
        across, up, _ = self.centres[site]
        return camera.project((across, up, self.theme.view.touch_height))

    def nearest(
        self, camera: Camera, sites: list[int], x: float, y: float, reach: float
    ) -> int | None:
        """The closest of these sites to a pixel, if one is within `reach` pixels."""
        point = (*camera.unproject(x, y, self.theme.view.touch_height), 0)
        seen = (self.centres[sites] - point) @ camera.axes[:2].T * camera.pixels_per_site
        distances = np.linalg.norm(seen, axis=1)
        return sites[int(distances.argmin())] if (distances <= reach).any() else None

    def piece_on(self, state: Ints, site: int) -> tuple[int, int]:
        table = self.level.table
        return pieces.kind_at(state, table, site), pieces.owner_at(state, table, site)

    def faces(self, state: Ints) -> Faces:
        return Faces(self.rules.names, self.level, self.theme, state)

    def owners(self, state: Ints) -> stacks.Whole:
        owners = np.full(self.board.size, NONE)
        for player in range(self.level.table[PLAYERS]):
            owners[self.mask(pieces.owned_by(state, self.level.table, player))] = player
        return owners

    def heights(self, stack: Stack, state: Ints) -> stacks.Whole:
        start = stack.field.address(self.level.table)
        return np.clip(state[start : start + self.board.size], 0, stacks.MAX_HEIGHT)

    def headroom(self, state: Ints, site: int) -> float:
        """How far up the screen what stands on a site reaches, in sites."""
        up, tops = axes_of(self.theme.view)[1], [0.5]
        for stack in self.theme.stacks.values():
            tops += (self._hull(stack, max(self.heights(stack, state)[site], 1)) @ up).tolist()
        return max(tops)

    def mask(self, sites: Sites) -> NDArray[np.bool_]:
        data = np.frombuffer(sites.to_bytes(self.board.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(data, count=self.board.size, bitorder="little").astype(bool)

    def model(self, parts: Parts) -> Model:
        # By identity, since hashing every part on every frame is slow. The theme keeps them alive.
        if id(parts) not in self._models:
            self._models[id(parts)] = self._build(parts, (1, 1))
        return self._models[id(parts)]

    def piece_model(self, piece: int, owner: int) -> Model:
        own = self.theme.own_look(piece, owner)
        return self.model(self.theme.other_pieces if own is None else own)

    def colour_of(self, piece: int, owner: int) -> Colour:
        """A piece's main colour, or if there is no piece its owner's."""
        if piece == NONE:
            return self.theme.player_colours[owner] if owner != NONE else WHITE
        own = next((material.colour for _, material in self.piece_model(piece, owner)), None)
        return own or self.theme.colour_of(piece, owner)

    def draw(
        self,
        batches: Batches,
        model: Model,
        rows: Instances,
        owner: ArrayLike = WHITE,
        paint: Colour | None = None,
    ) -> None:
        """`owner` is one colour, or one for each row. `paint` overrules every material's."""
        for mesh, material in model:
            painted = rows.copy()
            painted[:, scene.COLOUR] = paint or material.colour or owner
            painted[:, scene.OPACITY] *= material.opacity
            if material.alternate:
                cells = np.rint(rows[:, :2] - self.centres[0, :2])
                painted[cells.sum(axis=1) % 2 == 0, scene.COLOUR] = material.alternate
            if shade := material.shade:
                painted[:, scene.COLOUR] += abs(shade) * ((shade > 0) - painted[:, scene.COLOUR])
            batches.add(mesh, material, painted)

    def draw_piece(
        self,
        batches: Batches,
        piece: int,
        owner: int,
        rows: Instances,
        paint: Colour | None = None,
        faces: ArrayLike | None = None,
    ) -> None:
        """`faces` is one colour, or one for each row, that stands in for the owner's."""
        model = self.piece_model(piece, owner)
        if (rows[:, scene.OPACITY] < 1).any():
            model = _translucent(model)
        shade = self.theme.colour_of(piece, owner) if faces is None else faces
        self.draw(batches, model, rows, shade, paint)

    def draw_ghost(
        self, batches: Batches, piece: int, owner: int, sites: int | list[int], opacity: float
    ) -> None:
        self.draw_piece(batches, piece, owner, instances(self.centres[sites], opacity=opacity))

    def draw_holdings(self, batches: Batches, state: Ints, lights: Floats | None = None) -> None:
        """What shows who holds each site, and with how much.

        `lights` whitens each region, up to 1, or below 0 dims it.
        """
        look, owners = self.theme.board, self.owners(state)
        colours = self.colours[owners]
        if land := self.land:
            lit = np.zeros((len(owners), 1)) if lights is None else lights[:, None]
            for laid, parts, share in (
                (land.hexes, look.hex, 0.88),
                (land.borders, look.border, 1),
                (land.coasts, look.coast, 0.5),
            ):
                rows = laid.rows.copy()
                rows[:, scene.GLOW] = (lit[:, 0].clip(0) * share * 0.45)[laid.sites]
                shades = colours + np.where(lit > 0, (1 - colours) * share, colours) * lit
                self.draw(batches, self.model(parts), rows, shades[laid.sites])
        elif (bare := (owners != NONE) & ~self.mask(load(state, OCCUPIED))).any():
            self.draw(batches, self.model(look.claim), instances(self.centres[bare]), colours[bare])
        for stack in self.theme.stacks.values():
            rows, sites = stacks.piled(stack, self.heights(stack, state), self.centres)
            self.draw(batches, self.model(stack.parts), rows, colours[sites])

    def at_rest(self, state: Ints, without: Iterable[int] = ()) -> Batches:
        """The board with its scenery, and every piece but those on the sites left out."""
        batches = self._furniture.copy()
        for where, parts in self.theme.scenery:
            sites = self.mask(where(state[:], self.level.table))
            self.draw(batches, self.model(parts), instances(self.centres[sites]))
        faces = self.faces(state)
        for piece, owner, sites in self.placements(state, without):
            shown = np.flatnonzero(sites).tolist() if piece in self.theme.faces else []
            shades = [faces.on(site, piece, owner).colour for site in shown] or None
            self.draw_piece(batches, piece, owner, instances(self.centres[sites]), faces=shades)
        return batches

    def world(self, camera: Camera, batches: Batches) -> World:
        reach = np.array([[-0.5, -0.5, 0], [0.5, 0.5, 2.5]])
        return World(camera, self.theme.lighting, self.bounds + reach, batches)

    def placements(
        self, state: Ints, without: Iterable[int]
    ) -> Iterator[tuple[int, int, NDArray[np.bool_]]]:
        """Each kind of piece and owner, with its sites."""
        shown = np.ones(self.board.size, bool)
        shown[list(without)] = False
        table = self.level.table
        for piece in range(len(self.rules.names.pieces)):
            rest = pieces.of_kind(state, piece)
            for owner in (*range(table[PLAYERS]), NONE):
                if sites := rest if owner == NONE else rest & pieces.owned_by(state, table, owner):
                    rest &= ~sites
                    yield piece, owner, self.mask(sites) & shown

    def _lay_grid(self, board: SquareBoard) -> Floats:
        look, span = self.theme.board, (board.width, board.height)
        half = np.array([board.width / 2, board.height / 2, 0])
        rows, columns = np.divmod(np.arange(board.size), board.width)
        squares = np.column_stack([columns + 0.5, rows + 0.5, 0 * rows]) - half
        self.centres: Floats = squares @ self.lattice
        base = self._build(look.base, span)
        extents = [np.array([-half, half]), *(mesh.bounds for mesh, _ in base)]
        if look.honeycomb:
            base = skewed(base, self.lattice)
            extents = [corners_of(extent) @ self.lattice for extent in extents]
        self.draw(self._furniture, self.model(look.tile), instances(self.centres))
        for model in (base, self._build(look.backdrop, span)):
            self.draw(self._furniture, model, instances([0, 0, 0]))
        if dock := self.theme.dock:
            floor = min(extent[:, 1].min() for extent in extents)
            self.dock = DockLayout(dock, self.rules.names.shapes, board.width, floor)
            trays = instances(self.dock.slots, scale=(self.dock.side, self.dock.side, 1))
            self.draw(self._furniture, self.model(dock.tray), trays)
            extents.append(self.dock.bounds)
        points = np.concatenate(extents)
        return corners_of(np.array([points.min(axis=0), points.max(axis=0)]))

    def _lay_arena(self, arena: Arena) -> Floats:
        """Whoever draws the bodies keeps `centres` with them."""
        self.centres, (left, bottom, right, top) = np.zeros((arena.size, 3)), arena.view
        return np.array([[left, bottom, 0], [right, top, 0]], float)

    def _lay_regions(self, board: RegionBoard, hulls: list[Floats]) -> Floats:
        land = self.land = Land(board)
        axes, look = axes_of(self.theme.view), self.theme.board
        seen = np.concatenate([np.zeros((1, 3)), *hulls]) @ axes[:2].T
        self.centres = land.stands(axes, np.ptp(seen, axis=0))
        self.draw(self._furniture, self.model(look.bridge), land.bridges)
        self.draw(self._furniture, self._build(look.backdrop, (1, 1)), instances([0, 0, 0]))
        box = np.array([[-0.5, -0.5, self._extent(look.coast)[0, 2]], [0.5, 0.5, 0]])
        spots = np.concatenate([land.coasts.rows, land.bridges])[:, None, scene.POSITION]
        points: Floats = spots + corners_of(box)
        return points.reshape(-1, 3)

    def _extent(self, parts: Parts) -> Floats:
        points = np.concatenate([np.zeros((1, 3)), *(mesh.bounds for mesh, _ in self.model(parts))])
        return np.array([points.min(axis=0), points.max(axis=0)])

    def _hull(self, stack: Stack, height: int) -> Floats:
        points = stacks.hull(stack, self._extent(stack.parts), height)
        seen = points @ axes_of(self.theme.view)[:2].T
        extremes: Floats = points[[*seen.argmin(axis=0), *seen.argmax(axis=0)]]
        return extremes

    def _build(self, parts: Parts, sites: tuple[int, int]) -> Model:
        state, table = self.level.drawn, self.level.table
        facings = tuple(part.facing(state[:], table) if part.facing else 0 for part in parts)
        return build_model(parts, facings, sites)


@lru_cache(maxsize=64)
def _translucent(model: Model) -> Model:
    """Short of solid, which is enough to be blended by each instance's own opacity."""
    return tuple(
        (mesh, replace(material, opacity=min(material.opacity, 0.999), outline=0, shadow=False))
        for mesh, material in model
    )
