"""Where the hexes, borders, coasts and bridges of a region board lie in the world."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from playset.boards.hexes import Hex, around, depths, middle
from playset.boards.regions import RegionBoard
from playset.scene.matrices import inverse
from playset.scene.models import Model, rotation, skewed
from playset.scene.scene import Instances, instances, turns
from playset.scene.shapes import Floats
from playset.stage.board.bridges import spans, way_of

_CANDIDATES = 40
_SETTLING_ROUNDS = 4
_OVERLAP_COST = 60
_SPILL_COST = 9


@dataclass(frozen=True, eq=False)
class Laid:
    """Instances, and the site that each belongs to. `ways` are their turns, in sixths."""

    rows: Instances
    sites: NDArray[np.intp]
    ways: NDArray[np.intp]

    def through(self, lattice: Floats, model: Model) -> list[tuple[Model, "Laid"]]:
        """Stretched. Only a half turn is the same before and after, so others need new models."""
        if np.array_equal(lattice, np.eye(3)):
            return [(model, self)]
        groups = []
        for way in np.unique(self.ways % 3).tolist():
            chosen = self.ways % 3 == way
            ways = self.ways[chosen]
            rows = instances(self.rows[chosen, :3] @ lattice, turn=turns(ways // 3 * math.pi))
            turn = rotation((0, 0, 60 * way)).T
            groups.append((skewed(model, turn @ lattice), Laid(rows, self.sites[chosen], ways)))
        return groups


class Land:
    """`origin` is the point among the hexes that lies at the middle of the world."""

    def __init__(self, board: RegionBoard) -> None:
        self.board = board
        site_of = board.site_of
        spots = np.array([(*middle(cell), 0) for cell in site_of])
        self.origin = (spots.min(axis=0) + spots.max(axis=0)) / 2
        spots -= self.origin
        sites = np.array(list(site_of.values()))
        self.hexes = Laid(instances(spots), sites, 0 * sites)
        beyond = np.array([[site_of.get(near, -1) for near in around(cell)] for cell in site_of])

        def sides(chosen: NDArray[np.bool_]) -> Laid:
            cells, ways = np.nonzero(chosen)
            return Laid(instances(spots[cells], turn=turns(ways * math.pi / 3)), sites[cells], ways)

        self.borders = sides(beyond != sites[:, None])
        self.coasts = sides(beyond < 0)
        self._spots: list[Floats] = np.split(spots, np.cumsum(np.bincount(sites))[:-1])
        self._crossings = [self._crossing(ends) for ends in board.bridges]
        self._stands: tuple[object, Floats] | None = None

    def bridges(self, lattice: Floats) -> Instances:
        rows = [spans([point @ lattice for point in way]) for way in self._crossings]
        return np.concatenate([instances(np.zeros((0, 3))), *rows])

    def stands(self, axes: Floats, silhouette: Floats) -> Floats:
        """A place in each region for what stands on it: central, but hiding no neighbour's.

        `silhouette` is the width and height on screen of the largest thing that can stand there.
        """
        seen_as = (axes.tobytes(), silhouette.tobytes())
        if self._stands is None or self._stands[0] != seen_as:
            self._stands = seen_as, self._best_stands(axes, silhouette)
        return self._stands[1]

    def _best_stands(self, axes: Floats, silhouette: Floats) -> Floats:
        options = [(spots - self.origin, costs) for spots, costs in map(_options, self.board.hexes)]
        seen = [spots @ axes[:2].T for spots, _ in options]
        options = [
            (spots, costs + _SPILL_COST * _spill(seen[site], hexes @ axes[:2].T, silhouette, axes))
            for site, ((spots, costs), hexes) in enumerate(zip(options, self._spots, strict=True))
        ]
        chosen = [int(costs.argmin()) for _, costs in options]
        taken = np.array([spots[index] for spots, index in zip(seen, chosen, strict=True)])
        rivals = _rivals(seen, silhouette)
        for _ in range(_SETTLING_ROUNDS if silhouette.all() else 0):
            for site, (_, costs) in enumerate(options):
                # A pile fills not the box round it, but about the ellipse within that.
                ways = (seen[site][:, None] - taken[rivals[site]]) / silhouette
                overlaps = (1 - np.linalg.norm(ways, axis=2)).clip(0).sum(axis=1)
                chosen[site] = int((costs + _OVERLAP_COST * overlaps).argmin())
                taken[site] = seen[site][chosen[site]]
        return np.array([spots[index] for (spots, _), index in zip(options, chosen, strict=True)])

    def _crossing(self, ends: tuple[int, int]) -> list[Floats]:
        """A bridge runs between the nearest hexes of its two regions."""
        here, there = (self._shore(site) for site in ends)
        start = here[np.linalg.norm(here - there.mean(axis=0), axis=1).argmin()]
        for _ in range(2):
            end = there[np.linalg.norm(there - start, axis=1).argmin()]
            start = here[np.linalg.norm(here - end, axis=1).argmin()]
        way = way_of(self.board, ends, start + self.origin, end + self.origin)
        return [point - self.origin for point in way]

    def _shore(self, site: int) -> Floats:
        shore = self.coasts.rows[self.coasts.sites == site, :3]
        return shore.astype(float) if len(shore) else self._spots[site]


@lru_cache(maxsize=4)
def land_of(board: RegionBoard) -> Land:
    """An edit of the rules or the setup leaves the land as it was."""
    return Land(board)


@lru_cache(maxsize=256)
def _options(cells: tuple[Hex, ...]) -> tuple[Floats, Floats]:
    """Places to stand, the best first, and how poor each is: hexes and points between them."""
    spots = np.array([(*middle(cell), 0) for cell in cells])
    depth = np.array([min(steps, 2) for steps in map(depths(cells).__getitem__, cells)], float)
    index = {cell: number for number, cell in enumerate(cells)}
    corners = [
        [index[cell], index[one], index[other]]
        for cell in cells
        for one, other in (around(cell)[:2], around(cell)[1:3])
        if one in index and other in index
    ]
    trios = np.array(corners, int).reshape(-1, 3)
    places = np.concatenate([spots, spots[trios].mean(axis=1)])
    room = np.concatenate([depth, np.minimum(depth[trios].mean(axis=1) + 0.4, 2)])
    costs = 0.5 * ((places - spots.mean(axis=0)) ** 2).sum(axis=1) + 6 * (2 - room)
    best = costs.argsort(kind="stable")[:_CANDIDATES]
    return places[best], costs[best]


def _spill(feet: Floats, hexes: Floats, silhouette: Floats, axes: Floats) -> Floats:
    """For each place on screen, by how many hexes the middle of a pile there misses its region."""
    middles = feet + np.array([0, silhouette[1] / 2])
    apart = (middles[:, None] - hexes) @ inverse(axes[:2, :2]).T
    misses: Floats = (np.linalg.norm(apart, axis=2).min(axis=1) - 0.5).clip(0)
    return misses


def _rivals(seen: list[Floats], silhouette: Floats) -> list[NDArray[np.intp]]:
    """For each site, the others near enough on screen for their piles to meet."""
    low, high = (np.array([end(spots, axis=0) for spots in seen]) for end in (np.min, np.max))
    near = ((low[:, None] < high + silhouette) & (low < high[:, None] + silhouette)).all(axis=2)
    np.fill_diagonal(near, False)
    return [np.flatnonzero(row) for row in near]
