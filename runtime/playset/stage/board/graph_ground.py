"""A board of points in the world: its mat, lines and points, and the room that piles take."""

import math
from itertools import pairwise

import numpy as np

from playset.boards.graphs import GraphBoard
from playset.boards.square import DIRECTIONS
from playset.engine.position import NONE
from playset.scene.camera import corners_of
from playset.scene.scene import Batches, instances, turns
from playset.scene.shapes import Floats
from playset.stage.board import stacks
from playset.stage.board.ground import QUARTER_TURN, Ground, Mask
from playset.stage.board.painter import Painter

_ROOM_FOR_CARDS = 3.2
_CARD_REACH = np.array([0.5, 0.7, 0])
_SITE_REACH = np.array([0.5, 0.5, 0])
_TOUCH_REACH = 0.7
_CELL_WIDTH = 1.9


class GraphGround(Ground):
    """Cards lie on the background, with no mat or marks under them."""

    def __init__(
        self, board: GraphBoard, painter: Painter, has_cards: bool, is_turned: bool = False
    ) -> None:
        super().__init__(board, painter)
        self._graph = board
        self._has_cards = has_cards
        self._is_turned = is_turned
        self.lattice = QUARTER_TURN if is_turned else np.eye(3)
        places = np.array([[point.x, point.y, 0] for point in board.points], float)
        ways = np.array([_vector(point.way) for point in board.points])
        spreads = (one.spread * (one.column - 1) for one in painter.theme.stacks.values())
        self._spread = _ROOM_FOR_CARDS if has_cards else max([0, *spreads])
        ends = np.concatenate([places, places + ways * self._spread])
        reach = _CARD_REACH if has_cards else _SITE_REACH
        box = np.array([ends.min(axis=0) - reach, ends.max(axis=0) + reach])
        self.origin = box.mean(axis=0)
        self._span = np.ptp(box, axis=0)
        self._place((places - self.origin) @ self.lattice)
        self.ways = ways @ self.lattice
        self.hangs = has_cards and bool((ways[:, 1] < 0).any())
        extents = [box - self.origin, *([] if has_cards else self._draw_board())]
        points = np.concatenate(extents)
        self.outline = corners_of(np.array([points.min(axis=0), points.max(axis=0)])) @ self.lattice
        if board.boxes:
            painter.has_edges = True

    def reshaped(self, aspect: float) -> Ground:
        may_turn = self.painter.theme.view.stretch > 1 and not (
            self._has_cards or self._graph.boxes
        )
        is_turned = bool(may_turn and aspect > 1 and self._span[0] > self._span[1])
        if is_turned == self._is_turned:
            return self
        return GraphGround(self._graph, self.painter, self._has_cards, is_turned)

    def site_at(self, across: float, up: float) -> int | None:
        """A point reaches as far as what is spread from it."""
        assert self.ways is not None
        apart = (across, up, 0) - self.centres
        along = (apart * self.ways).sum(axis=1).clip(0, self._spread)
        distances = np.linalg.norm(apart - self.ways * along[:, None], axis=1)
        return int(distances.argmin()) if distances.min() < _TOUCH_REACH else None

    def draw_owners(
        self, batches: Batches, owners: stacks.Whole, occupied: Mask, lights: Floats | None
    ) -> None:
        if not self._graph.boxes:
            super().draw_owners(batches, owners, occupied, lights)
            return
        points, edges, cells = self._graph.parts
        claim = self.look.claim
        for sites, parts, width in (
            (points, claim, 0.5),
            (edges, self.look.bar, 1),
            (cells, claim, _CELL_WIDTH),
        ):
            held = [site for site in sites if owners[site] != NONE and not occupied[site]]
            rows = self.rows_at(held, (width, width, 1))
            self.painter.draw(
                batches, self.painter.model(parts), rows, self.painter.colours[owners[held]]
            )

    def _draw_board(self) -> list[Floats]:
        """Returns the bounds of its base."""
        board = self._graph
        painter = self.painter
        span = (float(self._span[0]), float(self._span[1]))
        whole = instances([0, 0, 0], turn=turns(math.atan2(self.lattice[0, 1], self.lattice[0, 0])))
        base = painter.build(self.look.base, span)
        for model in (
            base,
            painter.build(self.look.mat, span),
            painter.build(self.look.backdrop, span),
        ):
            self._furnish(model, whole)
        lines = board.lines or [track.route for track in board.tracks.values()]
        points = list(range(board.size))
        if board.boxes:
            points = list(board.parts[0])
            lines = [line for line in lines if line[0] in points]
        pairs = np.array([pair for line in lines for pair in pairwise(line)], int).reshape(-1, 2)
        self._rule(self.centres[pairs[:, 0]], self.centres[pairs[:, 1]])
        self._furnish(painter.model(self.look.point), self.rows_at(points))
        return [mesh.bounds for mesh, _ in base]


def _vector(way: str) -> tuple[float, float, float]:
    if not way:
        return 0, 0, 0
    angle = DIRECTIONS.index(way) * math.pi / 4
    return round(math.cos(angle), 6), round(math.sin(angle), 6), 0
