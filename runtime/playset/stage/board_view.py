"""A level's board and pieces as batches of instances, and the camera that frames them."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.engine.level import Level
from playset.language.kernel import pieces
from playset.language.kernel.layout import NONE, Ints, Sites
from playset.language.rules import Rules
from playset.stage import scene
from playset.stage.camera import Camera
from playset.stage.looks import WHITE, Colour, Parts
from playset.stage.models import Model, build_model
from playset.stage.overlay import Rect, Text
from playset.stage.scene import Batches, Instances, Scene, World, instances
from playset.stage.shapes import Floats
from playset.stage.theme import Theme
from playset.stage.timeline import centre

_MAX_INITIALS = 400


class BoardView:
    def __init__(self, rules: Rules, level: Level, theme: Theme) -> None:
        self.rules, self.level, self.theme = rules, level, theme
        self.board = board = level.board
        rows, columns = np.divmod(np.arange(board.size), board.width)
        self.centres = centre(board, 0) + np.column_stack([columns, rows, np.zeros(board.size)])
        self._models: dict[int, Model] = {}
        self._furniture = Batches()
        base = self._build(theme.base, (board.width, board.height))
        backdrop = self._build(theme.backdrop, (board.width, board.height))
        self.draw(self._furniture, self.model(theme.tile), instances(self.centres))
        for model in (base, backdrop):
            self.draw(self._furniture, model, instances([0, 0, 0]))
        half = np.array([board.width / 2, board.height / 2, 0])
        extents = np.concatenate([[-half, half], *(mesh.bounds for mesh, _ in base)])
        self.bounds: Floats = np.array([extents.min(axis=0), extents.max(axis=0)])

    def camera(self, area: Rect) -> Camera:
        return Camera.fit(self.theme.view, self.bounds, area)

    def site_under(self, camera: Camera, x: float, y: float) -> int | None:
        across, up = camera.unproject(x, y, self.theme.view.touch_height)
        board = self.board
        return board.site(math.floor(across + board.width / 2), math.floor(up + board.height / 2))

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

    def model(self, parts: Parts) -> Model:
        # By identity, since hashing every part on every frame is slow. The theme keeps them alive.
        if id(parts) not in self._models:
            self._models[id(parts)] = self._build(parts, (1, 1))
        return self._models[id(parts)]

    def draw(self, batches: Batches, model: Model, rows: Instances, owner: Colour = WHITE) -> None:
        for mesh, material in model:
            painted = rows.copy()
            painted[:, scene.COLOUR] = material.colour or owner
            painted[:, scene.OPACITY] *= material.opacity
            if material.alternate:
                cells = np.rint(rows[:, :2] - self.centres[0, :2])
                painted[cells.sum(axis=1) % 2 == 0, scene.COLOUR] = material.alternate
            batches.add(mesh, material, painted)

    def draw_piece(self, batches: Batches, piece: int, owner: int, rows: Instances) -> None:
        self.draw(
            batches, self._piece_model(piece, owner), rows, self.theme.colour_of(piece, owner)
        )

    def draw_ghost(
        self, batches: Batches, piece: int, owner: int, site: int, opacity: float
    ) -> None:
        model = tuple(
            (mesh, replace(material, opacity=opacity, outline=0, shadow=False))
            for mesh, material in self._piece_model(piece, owner)
        )
        self.draw(batches, model, instances(self.centres[site]), self.theme.colour_of(piece, owner))

    def at_rest(self, state: Ints, without: Iterable[int] = ()) -> Batches:
        """The board with its scenery, and every piece but those on the sites left out."""
        batches = self._furniture.copy()
        for where, parts in self.theme.scenery:
            sites = self.mask(where(state[:], self.level.table))
            self.draw(batches, self.model(parts), instances(self.centres[sites]))
        for piece, owner, sites in self._placements(state, without):
            self.draw_piece(batches, piece, owner, instances(self.centres[sites]))
        return batches

    def initial(self, camera: Camera, piece: int, owner: int, at: ArrayLike) -> list[Text]:
        """What tells apart the kinds of piece that the theme gives no look."""
        names = self.rules.names.pieces
        if len(names) < 2 or self.theme.own_look(piece, owner) is not None:
            return []
        top = max([0, *(mesh.bounds[1, 2] for mesh, _ in self._piece_model(piece, owner))])
        across, up, out = np.asarray(at)
        x, y = camera.project((across, up, out + top))
        shared = sum(name[0] == names[piece][0] for name in names) > 1
        letters = names[piece][: 1 + shared].capitalize()
        return [Text(letters, x, y, round(camera.pixels_per_site * 0.3) + 1, WHITE)]

    def initials(self, camera: Camera, state: Ints, without: Iterable[int] = ()) -> list[Text]:
        return [
            text
            for piece, owner, sites in self._placements(state, without)
            if self.theme.own_look(piece, owner) is None and sites.sum() <= _MAX_INITIALS
            for spot in self.centres[sites]
            for text in self.initial(camera, piece, owner, spot)
        ]

    def world(self, camera: Camera, batches: Batches) -> World:
        reach = np.array([[-0.5, -0.5, 0], [0.5, 0.5, 2.5]])
        return World(camera, self.theme.lighting, self.bounds + reach, batches)

    def still(self, state: Ints, width: float, height: float) -> Scene:
        """The board alone, filling a picture."""
        camera = self.camera(Rect(0, 0, width, height).inset(width / 60, height / 60))
        world = self.world(camera, self.at_rest(state))
        return Scene(width, height, self.theme.palette, world, [*self.initials(camera, state)])

    def mask(self, sites: Sites) -> NDArray[np.bool_]:
        data = np.frombuffer(sites.to_bytes(self.board.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(data, count=self.board.size, bitorder="little").astype(bool)

    def _placements(
        self, state: Ints, without: Iterable[int]
    ) -> Iterable[tuple[int, int, NDArray[np.bool_]]]:
        shown = np.ones(self.board.size, bool)
        shown[list(without)] = False
        for piece in range(len(self.rules.names.pieces)):
            rest = pieces.of_kind(state, piece)
            for owner in (*range(len(self.rules.names.players)), NONE):
                sites = (
                    rest
                    if owner == NONE
                    else rest & pieces.owned_by(state, self.level.table, owner)
                )
                if sites:
                    rest &= ~sites
                    yield piece, owner, self.mask(sites) & shown

    def _piece_model(self, piece: int, owner: int) -> Model:
        own = self.theme.own_look(piece, owner)
        return self.model(self.theme.other_pieces if own is None else own)

    def _build(self, parts: Parts, sites: tuple[int, int]) -> Model:
        state, table = self.level.drawn, self.level.table
        facings = tuple(part.facing(state[:], table) if part.facing else 0 for part in parts)
        return build_model(parts, facings, sites)
