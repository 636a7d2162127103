"""Makes a theme's parts into models, and adds them to batches in their colours."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from playset.engine.position import NONE, Position
from playset.scene import scene
from playset.scene.camera import axes_of
from playset.scene.matrices import inverse
from playset.scene.models import Model, build_model
from playset.scene.scene import Batches, Instances, turns
from playset.scene.shapes import Floats
from playset.stage.board import stacks
from playset.stage.board.joining import joined_frames
from playset.stage.board.spans import ALONE, Spans
from playset.theme.looks import WHITE, Colour, Joining, Parts, Stack
from playset.theme.sprites.clips import posed
from playset.theme.theme import Theme

_UNOWNED: Colour = (0.55, 0.57, 0.62)


class Stance(NamedTuple):
    """What picks a sprite's clip. With a `share`, it stands that far through one playing of it."""

    state: str
    facing: str
    share: float | None = None


class Painter:
    """`colours` has a row for each seat, and a last for NONE.

    A material's two colours alternate from `first_centre`, as on a chessboard.
    `lattice` is the ground's. On a board that `has_edges`, pieces on them lie along them.
    """

    def __init__(self, theme: Theme, drawn: Position) -> None:
        self.theme = theme
        self.colours = np.array([*theme.player_colours, _UNOWNED])
        self.first_centre: Floats = np.zeros(3)
        self.lattice: Floats = np.eye(3)
        self.has_edges = False
        self._drawn = drawn
        self._models: dict[int, Model] = {}

    def model(self, parts: Parts) -> Model:
        # By identity, since hashing every part on every frame is slow. The theme keeps them alive.
        if id(parts) not in self._models:
            self._models[id(parts)] = self.build(parts)
        return self._models[id(parts)]

    def piece_model(self, piece: int, owner: int) -> Model:
        return self.model(self.theme.look_of(piece, owner))

    def colour_of(self, piece: int, owner: int) -> Colour:
        """A piece's main colour, or if there is no piece its owner's."""
        if piece == NONE:
            return self.theme.player_colours[owner] if owner != NONE else WHITE
        owners = self.theme.colour_of(piece, owner)
        return next((one.seen_colour(owners) for _, one in self.piece_model(piece, owner)), owners)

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
            if material.opacity != 1:
                painted[:, scene.OPACITY] *= material.opacity
            if material.alternate:
                painted[self._on_first_colour(rows), scene.COLOUR] = material.alternate
            if material.image and material.image.joining:
                painted[:, scene.FRAME] = self._frames(material.image.joining, rows)
            if shade := material.shade:
                toward = 1 if shade > 0 else 0
                painted[:, scene.COLOUR] += abs(shade) * (toward - painted[:, scene.COLOUR])
            batches.add(mesh, material, painted)

    def draw_piece(
        self,
        batches: Batches,
        piece: int,
        owner: int,
        rows: Instances,
        paint: Colour | None = None,
        faces: ArrayLike | None = None,
        stance: Stance | None = None,
        spans: Spans = ALONE,
    ) -> None:
        """`faces` is one colour, or one for each row, that stands in for the owner's."""
        parts = self.theme.look_of(piece, owner)
        parts = posed(parts, *stance) if stance else parts
        model = self.build(parts) if stance else self.model(parts)
        shade = self.theme.colour_of(piece, owner) if faces is None else faces
        is_faint = (rows[:, scene.OPACITY] < 1).any()
        if not self.has_edges:
            for span in spans:
                body, placed = (model, rows) if spans == ALONE else self._over(span, parts, rows)
                self.draw(batches, _translucent(body) if is_faint else body, placed, shade, paint)
            return
        is_odd = np.rint(rows[:, :2] - self.first_centre[:2]) % 2 == 1
        on_edge = is_odd[:, 0] != is_odd[:, 1]
        rows = rows.copy()
        rows[on_edge & is_odd[:, 1], scene.TURN] = turns(np.pi / 2)
        bar = (
            self.model(self.theme.board.bar) if self.theme.own_look(piece, owner) is None else model
        )
        for look, chosen in ((model, ~on_edge), (bar, on_edge)):
            shades = np.broadcast_to(shade, (len(rows), 3))[chosen]
            self.draw(
                batches, _translucent(look) if is_faint else look, rows[chosen], shades, paint
            )

    def _on_first_colour(self, rows: Instances) -> NDArray[np.intp]:
        """The numbers of those rows whose square has the colour of the first on a chessboard."""
        across = np.rint(rows[:, 0] - self.first_centre[0]).astype(int)
        up = np.rint(rows[:, 1] - self.first_centre[1]).astype(int)
        return np.flatnonzero((across + up) & 1 == 0)

    def _over(
        self, span: tuple[int, int], parts: Parts, rows: Instances
    ) -> tuple[Model, Instances]:
        """A look faces right, so it is turned to lie along a piece that is taller than wide."""
        columns, height = span
        placed = rows.copy()
        placed[:, scene.POSITION] += np.array([columns - 1, height - 1, 0]) / 2 @ self.lattice
        if height > columns:
            placed[:, scene.TURN] = scene.then(turns(np.pi / 2), rows[:, scene.TURN].astype(float))
        return self.build(parts, (max(span), min(span))), placed

    def _frames(self, joining: Joining, rows: Instances) -> ArrayLike:
        """Only the squares of a grid have neighbours to join."""
        board = self._drawn.level.board
        if not board.is_grid:
            return joining.otherwise
        moved = (rows[:, :3] - self.first_centre) @ inverse(self.lattice)
        return joined_frames(joining, np.rint(moved[:, :2]).astype(int), board.span)

    def extent(self, parts: Parts) -> Floats:
        points = np.concatenate([np.zeros((1, 3)), *(mesh.bounds for mesh, _ in self.model(parts))])
        return np.array([points.min(axis=0), points.max(axis=0)])

    def hull(self, stack: Stack, height: int) -> Floats:
        points = stacks.hull(stack, self.extent(stack.parts), height)
        seen = points @ axes_of(self.theme.view)[:2].T
        extremes: Floats = points[[*seen.argmin(axis=0), *seen.argmax(axis=0)]]
        return extremes

    def build(self, parts: Parts, sites: tuple[float, float] = (1, 1)) -> Model:
        facings = tuple(self._drawn.ask(part.facing) if part.facing else 0 for part in parts)
        return build_model(parts, facings, sites)


@lru_cache(maxsize=64)
def _translucent(model: Model) -> Model:
    """Short of solid, which is enough to be blended by each instance's own opacity."""
    return tuple(
        (mesh, replace(material, opacity=min(material.opacity, 0.999), outline=0, shadow=False))
        for mesh, material in model
    )
