"""The shapes on offer, and the one that the player carries to the board."""

import math
from dataclasses import dataclass

import numpy as np

from playset.engine.moves import Move, chosen_in
from playset.engine.position import NONE, Position
from playset.scene.scene import Batches, instances
from playset.scene.shapes import Floats
from playset.stage.board.dock_layout import cell_offsets
from playset.stage.board.view import BoardView
from playset.theme.easing import eased
from playset.theme.looks import Colour, mix

_GROWING_SECONDS = 0.12
_HOMING_SECONDS = 0.22
_APPEARING_SECONDS = 0.25
_HOVER_HEIGHT = 0.75
# Over its ghost, a shape's blocks shrink so that the ghost shows.
_SNAPPED_BLOCK = 0.45
# What is not quite solid casts no shadow, which would look like the landing place.
_SHADOWLESS = 0.99
# A shape this many cells from a place where it fits is drawn to it.
_SNAP_REACH = 0.85


@dataclass
class Carried:
    """`at` is where the middle of the shape is, and `corner` the site that it would snap to."""

    slot: int
    at: Floats
    age: float = 0
    corner: int | None = None
    over_board: bool = False


class Dock:
    """About one position. Slots count from 0 here, and from 1 in the rules."""

    def __init__(self, view: BoardView, position: Position, moves: list[Move]) -> None:
        assert view.ground.dock
        self.view = view
        self.layout = view.ground.dock
        self.position = position
        self.shapes = position.values(self.layout.look.field)
        self.moves: list[dict[int, Move]] = [{} for _ in self.shapes]
        action = view.rules.turns.actions[self.layout.look.action].name
        for move in (move for move in moves if move.action == action):
            slot, corner, *_ = chosen_in(move)
            if 1 <= slot <= len(self.shapes):
                self.moves[slot - 1][corner] = move
        self.held: Carried | None = None
        self._homing: Carried | None = None

    @property
    def animating(self) -> bool:
        return self._homing is not None or (
            self.held is not None and self.held.age < _GROWING_SECONDS
        )

    @property
    def move(self) -> Move | None:
        """What letting go would play."""
        held = self.held
        return self.moves[held.slot][held.corner] if held and held.corner is not None else None

    def tick(self, seconds: float) -> None:
        for carried in filter(None, (self.held, self._homing)):
            carried.age += seconds
        if self._homing and self._homing.age >= _HOMING_SECONDS:
            self._homing = None

    def take(self, slot: int | None) -> bool:
        if slot is None or self.shapes[slot] == NONE:
            return False
        self.held = Carried(slot, self.layout.slots[slot])
        self._homing = None
        return True

    def put_back(self) -> None:
        if self.held:
            self._homing = Carried(self.held.slot, self.held.at)
            self.held = None

    def places(self) -> dict[int, Floats]:
        """Each corner from which the held shape lies on the board, with where its middle is."""
        if not self.held:
            return {}
        shape = self.shapes[self.held.slot]
        corners = self.position.corners_for(shape)
        return {site: self.view.centres[site] + self._half(shape) for site in corners}

    def carry(self, across: float, up: float, lifted: bool, reach: float = _SNAP_REACH) -> None:
        """A `lifted` shape rides above the point, clear of a finger."""
        if not (held := self.held):
            return
        half = self._half(self.shapes[held.slot])
        centres = self.view.centres
        held.at = np.array([across, up + (half[1] + 1.4 if lifted else 0), 0])
        corners = list(self.moves[held.slot])
        apart = np.linalg.norm(centres[corners] + half - held.at, axis=1)
        held.corner = corners[apart.argmin()] if (apart < reach).any() else None
        held.over_board = bool((np.abs(held.at - centres.mean(axis=0)) <= centres[-1] + 0.5).all())

    def draw(
        self, batches: Batches, toward_eye: Floats, ages: dict[int, float], doomed: frozenset[int]
    ) -> None:
        """`ages` says for how long some slots have had their shapes. `doomed` sites glow."""
        look = self.layout.look
        view = self.view
        away = [carried.slot for carried in (self.held, self._homing) if carried]
        for slot, shape in enumerate(self.shapes):
            size = look.scale * eased("back", ages.get(slot, math.inf) / _APPEARING_SECONDS)
            if shape != NONE and slot not in away and size > 0.01:
                dim = None
                if not self.moves[slot]:
                    dim = mix(view.painter.colour_of(*self._piece(slot)), (0.62, 0.63, 0.66), 0.82)
                self._draw_shape(batches, slot, self.layout.slots[slot], size, dim)
        if carried := self.held or self._homing:
            share = eased("out", carried.age / (_GROWING_SECONDS if self.held else _HOMING_SECONDS))
            share = share if self.held else 1 - share
            home = self.layout.slots[carried.slot]
            aloft = carried.at + toward_eye * _HOVER_HEIGHT
            refused = look.refused if carried.over_board and carried.corner is None else None
            size = look.scale + (1 - look.scale) * share
            at = home + (aloft - home) * share
            block = _SNAPPED_BLOCK if carried.corner is not None else 1
            self._draw_shape(batches, carried.slot, at, size, refused, block, _SHADOWLESS)
        if self.held and self.held.corner is not None:
            piece = self._piece(self.held.slot)
            shape = self.shapes[self.held.slot]
            cells = set(self.position.covered_by(shape, self.held.corner))
            view.draw_ghost(batches, *piece, list(cells), view.theme.cues.ghost)
            rows = instances(view.centres[list(doomed - cells)], glow=0.3)
            view.painter.draw_piece(batches, *piece, rows)

    def _piece(self, slot: int) -> tuple[int, int]:
        return self.layout.shapes[self.shapes[slot]].piece, self.position.mover

    def _half(self, shape: int) -> Floats:
        return np.array([*(np.array(self.layout.shapes[shape].span) - 1) / 2, 0])

    def _draw_shape(
        self,
        batches: Batches,
        slot: int,
        at: Floats,
        size: float,
        paint: Colour | None,
        block: float = 1,
        opacity: float = 1,
    ) -> None:
        """`size` is that of the whole shape, and `block` that of each block within its cell."""
        rows = instances(
            at + cell_offsets(self.layout.shapes[self.shapes[slot]]) * size,
            scale=size * block,
            opacity=opacity,
        )
        self.view.painter.draw_piece(batches, *self._piece(slot), rows, paint)
