"""A level's board and a position on it as batches of instances, and what lies under a pixel."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from playset.boards.arena import Arena
from playset.boards.graphs import GraphBoard
from playset.boards.regions import RegionBoard
from playset.boards.square import SquareBoard
from playset.engine.level import Level
from playset.engine.position import NONE, Position
from playset.language.rules import Rules
from playset.scene.camera import Camera, axes_of
from playset.scene.overlay import Rect
from playset.scene.scene import Batches, World, instances
from playset.scene.shapes import Floats
from playset.stage.board import stacks
from playset.stage.board.decoration import decoration_of
from playset.stage.board.faces import Faces
from playset.stage.board.graph_ground import GraphGround
from playset.stage.board.ground import (
    ArenaGround,
    GridGround,
    Ground,
    Mask,
    RegionGround,
    TableGround,
)
from playset.stage.board.painter import Painter, Stance
from playset.stage.board.spans import ALONE, Spans, spans_in
from playset.theme.looks import Colour, Stack
from playset.theme.theme import Theme

# How far up the screen a piece is from the one under it, at least, in sites.
_LEAST_SHOWN = 0.16

# Gives that of the piece on each site.
Stances = Callable[[int], Stance]


class BoardView:
    """`centres` is where things stand on each site, and `outline` what the camera must show."""

    def __init__(self, rules: Rules, level: Level, theme: Theme) -> None:
        self.rules = rules
        self.level = level
        self.theme = theme
        self.board = level.board
        self.drawn = Position.as_drawn(rules, level)
        self.painter = Painter(theme, self.drawn)
        self._hulls = [self.painter.hull(one, stacks.tallest(one)) for one in theme.stacks.values()]
        self.ground = self._ground()
        self.centres = self.ground.centres
        self._decoration = decoration_of(level, self.ground)
        self._measure()
        seen = np.ptp(self.outline @ axes_of(theme.view)[:2].T, axis=0) + 2 * theme.view.margin
        self._span = (float(seen[0]), float(seen[1]))

    def _ground(self) -> Ground:
        names = self.rules.names
        match self.board:
            case SquareBoard(drawn_as="table"):
                return TableGround(self.board, self.painter)
            case SquareBoard():
                return GridGround(self.board, self.painter, names.shapes)
            case GraphBoard():
                has_cards = any(pile.per == "site" for pile in names.piles.values())
                return GraphGround(self.board, self.painter, has_cards and not names.pieces)
            case RegionBoard():
                return RegionGround(self.board, self.painter, self._hulls)
            case Arena():
                return ArenaGround(self.board, self.painter)
        raise TypeError(f"there is no way to draw a {type(self.board).__name__}")

    def reshape_for(self, area: Rect) -> bool:
        """Returns whether the board now lies otherwise."""
        ground = self.ground.reshaped(area.height / max(area.width, 1))
        if ground is self.ground:
            return False
        self.ground = ground
        # In place, since an animation under way shares it.
        self.centres[:] = ground.centres
        self._measure()
        return True

    def _measure(self) -> None:
        reach = [(self.centres[:, None] + hull[None]).reshape(-1, 3) for hull in self._hulls]
        self.outline: Floats = np.concatenate([self.ground.outline, *reach])
        self.bounds: Floats = np.array([self.outline.min(axis=0), self.outline.max(axis=0)])
        self._fitted: tuple[Rect, Camera] | None = None

    def scale_in(self, area: Rect) -> float:
        """How many pixels a site would have in that area, with the board lying as it was drawn."""
        return min(area.width / self._span[0], area.height / self._span[1])

    @property
    def aspect(self) -> float:
        """How many times as wide as high the board is seen, lying as it was drawn."""
        return self._span[0] / self._span[1]

    def camera(self, area: Rect) -> Camera:
        if self._fitted is None or self._fitted[0] != area:
            camera = Camera.fit(self.theme.view, self.outline, area)
            if self.ground.hangs:
                top = float((self.outline @ camera.axes[1]).max()) + self.theme.view.margin
                camera = replace(
                    camera, origin=(camera.origin[0], area.y + top * camera.pixels_per_site)
                )
            self._fitted = area, camera
        return self._fitted[1]

    def site_under(self, camera: Camera, x: float, y: float) -> int | None:
        """The site whose ground is at a pixel, whatever stands in front of it."""
        return self.ground.site_at(*camera.unproject(x, y, self.ground.height))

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

    def owners(self, position: Position) -> stacks.Whole:
        owners = np.full(self.board.size, NONE)
        for seat in position.seats:
            owners[self.mask(position.owned_by(seat))] = seat
        return owners

    def heights(self, stack: Stack, position: Position) -> stacks.Whole:
        return np.clip(position.values(stack.field), 0, stacks.MAX_HEIGHT)

    def headroom(self, position: Position, site: int) -> float:
        """How far up the screen what stands on a site reaches, in sites."""
        up = axes_of(self.theme.view)[1]
        tops = [0.5]
        for stack in self.theme.stacks.values():
            height = max(self.heights(stack, position)[site], 1)
            tops += (self.painter.hull(stack, height) @ up).tolist()
        return max(tops)

    def mask(self, sites: int) -> Mask:
        data = np.frombuffer(sites.to_bytes(self.board.size // 8 + 1, "little"), np.uint8)
        return np.unpackbits(data, count=self.board.size, bitorder="little").astype(bool)

    def draw_ghost(
        self,
        batches: Batches,
        piece: int,
        owner: int,
        sites: int | list[int],
        opacity: float,
        paint: Colour | None = None,
        spans: Spans = ALONE,
    ) -> None:
        rows = instances(self.centres[sites], opacity=opacity)
        self.painter.draw_piece(batches, piece, owner, rows, paint, spans=spans)

    def stack_spots(self, site: int, stack: Iterable[tuple[int, int]]) -> list[Floats]:
        """Where each of those kinds and owners stands, if each is on the one before."""
        up = axes_of(self.theme.view)[1]
        spots = [self.centres[site]]
        for piece, owner in stack:
            rise = self.painter.extent(self.theme.look_of(piece, owner))[1] * (0, 0, 1)
            # Seen from above, a stack leans, or its top would hide the rest.
            spots.append(spots[-1] + rise + up * max(_LEAST_SHOWN - rise @ up, 0))
        return spots[:-1]

    def tops(self, position: Position) -> Floats:
        """Where the top piece on each site stands."""
        if not position.covered:
            return self.centres
        tops = self.centres.copy()
        for site in position.covered:
            tops[site] = self.stack_spots(site, position.stack_on(site))[-1]
        return tops

    def draw_holdings(
        self, batches: Batches, position: Position, lights: Floats | None = None
    ) -> None:
        """What shows who holds each site, and with how much."""
        painter = self.painter
        owners = self.owners(position)
        self.ground.draw_owners(batches, owners, self.mask(position.occupied), lights)
        for stack in self.theme.stacks.values():
            rows, sites = stacks.piled(
                stack, self.heights(stack, position), self.centres, self.ground.ways
            )
            painter.draw(batches, painter.model(stack.parts), rows, painter.colours[owners[sites]])

    def at_rest(
        self, position: Position, without: Iterable[int] = (), stances: Stances | None = None
    ) -> Batches:
        """The board with its scenery, and every piece but those on the sites left out."""
        painter = self.painter
        batches = self.ground.furniture.copy()
        batches.extend(self._decoration)
        for where, parts in self.theme.scenery:
            sites = self.mask(position.ask(where))
            painter.draw(batches, painter.model(parts), self.ground.rows_at(sites))
        faces = Faces(self.theme, position)
        tops = self.tops(position)
        for piece, owner, sites, (stance, spans) in self._groups(position, without, stances):
            shown = np.flatnonzero(sites).tolist() if piece in self.theme.faces else []
            shades = [faces.on(site, piece, owner).colour for site in shown] or None
            painter.draw_piece(
                batches, piece, owner, instances(tops[sites]), None, shades, stance, spans
            )
        for site in position.covered.keys() - set(without):
            stack = position.covered[site]
            for contents, spot in zip(stack, self.stack_spots(site, stack), strict=True):
                painter.draw_piece(batches, *contents, instances(spot))
        return batches

    def _groups(
        self, position: Position, without: Iterable[int], stances: Stances | None
    ) -> Iterator[tuple[int, int, Mask, tuple[Stance | None, Spans]]]:
        """The pieces that look alike."""
        spans = spans_in(position) if self.rules.names.joined else {}
        for piece, owner, sites in self.placements(position, without):
            acts = any(part.clips for part in self.theme.look_of(piece, owner))
            if not (spans or (stances and acts)):
                yield piece, owner, sites, (None, ALONE)
                continue
            alike: dict[tuple[Stance | None, Spans], Mask] = {}
            for site in np.flatnonzero(sites).tolist():
                look = stances(site) if stances and acts else None, spans.get(site, ALONE)
                alike.setdefault(look, np.zeros_like(sites))[site] = True
            yield from ((piece, owner, some, look) for look, some in alike.items())

    def world(self, camera: Camera, batches: Batches) -> World:
        reach = np.array([[-0.5, -0.5, 0], [0.5, 0.5, 2.5]])
        return World(camera, self.theme.lighting, self.bounds + reach, batches)

    def placements(
        self, position: Position, without: Iterable[int]
    ) -> Iterator[tuple[int, int, Mask]]:
        """Each kind of piece and owner, with its sites."""
        shown = np.ones(self.board.size, bool)
        shown[list(without)] = False
        for piece in range(len(self.rules.names.pieces)):
            rest = position.sites_of(piece)
            for owner in (*position.seats, NONE):
                sites = rest if owner == NONE else rest & position.owned_by(owner)
                if sites:
                    rest &= ~sites
                    yield piece, owner, self.mask(sites) & shown
