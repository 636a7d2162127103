"""Makes a region board from a seed.

Saves name a board by its seed, so a plan and a seed must give the same board for good. Only
`Random.random`, which Python keeps stable, and exactly rounded arithmetic are used.
"""

import heapq
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from playset.boards.hexes import Hex, around, distance_squared, patches
from playset.boards.regions import RegionBoard, islands
from playset.boards.square import column_letters

_ATTEMPTS = 6
# Regions that must fill more of the hexes than this never grow evenly enough.
_TIGHT = 0.8
_LAKES_A_REGION = 0.2
_ISLAND_MIDDLES = ((-0.52, -0.5), (0.52, -0.5), (0.52, 0.5), (-0.52, 0.5))

# How far out to sea a point is, from x and y between -1 and 1, and the share that is land.
LAYOUTS: dict[str, tuple[Callable[[float, float], float], float]] = {
    "continent": (lambda x, y: x * x + y * y, 0.73),
    "ring": (lambda x, y: 3.2 * abs(x * x + y * y - 0.55), 0.6),
    "islands": (
        lambda x, y: 8 * min((x - a) * (x - a) + (y - b) * (y - b) for a, b in _ISLAND_MIDDLES),
        0.52,
    ),
}


@dataclass(frozen=True)
class BoardPlan:
    """Every plan with room for its regions can be met."""

    size: tuple[int, int]
    regions: int
    smallest: int = 5
    layout: str = "continent"

    @property
    def has_room(self) -> bool:
        return self.regions * self.smallest <= self.size[0] * self.size[1]


@lru_cache(maxsize=2)
def generate(plan: BoardPlan, seed: int) -> RegionBoard:
    luck = random.Random(seed)
    is_tight = plan.regions * plan.smallest > _TIGHT * plan.size[0] * plan.size[1]
    for attempt in range(0 if is_tight else _ATTEMPTS):
        if board := _attempt(plan, luck, attempt):
            return board
    return _strips(plan)


def _attempt(plan: BoardPlan, luck: random.Random, attempt: int) -> RegionBoard | None:
    """Later attempts have more land and no lakes."""
    lands = _lands(plan, luck, attempt)
    spare = int(plan.regions * _LAKES_A_REGION) if attempt < 2 else 0
    spare *= plan.layout == "continent"
    counts = _shares(plan.regions + spare, [len(land) for land in lands])
    if not lands or any(count > len(land) for count, land in zip(counts, lands, strict=True)):
        return None
    lands = [land for land, count in zip(lands, counts, strict=True) if count]
    regions = [
        region
        for land, count in zip(lands, filter(None, counts), strict=True)
        for region in _divide(land, count, luck)
    ]
    regions = _with_lakes(regions, spare, plan.smallest, luck)
    if len(regions) != plan.regions or min(map(len, regions)) < plan.smallest:
        return None
    return _board(regions)


def _lands(plan: BoardPlan, luck: random.Random, attempt: int) -> list[list[Hex]]:
    width, height = plan.size
    depth, share = LAYOUTS[plan.layout]
    coarse = _noise(luck, 5)
    fine = _noise(luck, 11)
    sea = {}
    for row in range(height):
        for column in range(width):
            x = (column + 0.25 + row % 2 / 2) / width
            y = (row + 0.5) / height
            ripple = fine(x, y)
            ragged = 0.75 * coarse(x, y) + 0.6 * ripple
            # Land that ran up to the edge of the grid would have a straight coast.
            inland = min(column, width - 1 - column, row, height - 1 - row)
            shore = 0.7 * max(4.5 * ripple - 0.8 - inland, 0)
            sea[column, row] = depth(2 * x - 1, 2 * y - 1) + ragged + shore
    wanted = max(len(sea) * share, plan.regions * plan.smallest * (1.4 + attempt / 4))
    land = sorted(sea, key=sea.__getitem__)[: int(wanted)]
    found = patches(land)
    least = max(2 * plan.smallest, len(land) // plan.regions)
    return [patch for patch in found if len(patch) >= least] or found[:1]


def _noise(luck: random.Random, side: int) -> Callable[[float, float], float]:
    grid = [[luck.random() for _ in range(side + 2)] for _ in range(side + 2)]

    def at(x: float, y: float) -> float:
        column, across = divmod(x * side, 1)
        row, down = divmod(y * side, 1)
        upper = grid[int(row)]
        lower = grid[int(row) + 1]
        left = int(column)
        top = upper[left] + (upper[left + 1] - upper[left]) * across
        bottom = lower[left] + (lower[left + 1] - lower[left]) * across
        return top + (bottom - top) * down

    return at


def _shares(total: int, sizes: list[int]) -> list[int]:
    counts = [0] * len(sizes)
    for _ in range(total if sizes else 0):
        counts[max(range(len(sizes)), key=lambda land: sizes[land] / (counts[land] + 0.5))] += 1
    return counts


def _divide(land: list[Hex], count: int, luck: random.Random) -> list[list[Hex]]:
    """Regions grow from seeds, twice over: the second time from the middles of the first."""
    regions = _grow(land, _spread(land, count, luck), luck)
    return _grow(land, [_heart(region) for region in regions], luck)


def _spread(land: list[Hex], count: int, luck: random.Random) -> list[Hex]:
    """Each seed is as many steps as can be from those before it."""
    steps = dict.fromkeys(land, len(land))
    farthest = [(-len(land), luck.random(), cell) for cell in land]
    order = {cell: chance for _, chance, cell in farthest}
    heapq.heapify(farthest)
    seeds: list[Hex] = []
    while len(seeds) < count:
        recorded, _, seed = heapq.heappop(farthest)
        if -recorded != steps[seed]:
            heapq.heappush(farthest, (-steps[seed], order[seed], seed))
            continue
        seeds.append(seed)
        steps[seed] = 0
        nearer = [seed]
        for cell in nearer:
            for near in around(cell):
                if steps.get(near, 0) > steps[cell] + 1:
                    steps[near] = steps[cell] + 1
                    nearer.append(near)
    return seeds


def _heart(region: list[Hex]) -> Hex:
    columns, rows = zip(*region, strict=True)
    mean = (round(sum(columns) / len(region)), round(sum(rows) / len(region)))
    return min(region, key=lambda cell: distance_squared(cell, mean))


def _grow(land: list[Hex], seeds: list[Hex], luck: random.Random) -> list[list[Hex]]:
    """Regions take a bordering hex in turn, so each is connected and all are of a size."""
    free = set(land)
    regions: list[list[Hex]] = [[] for _ in seeds]
    fronts = {number: [(0.0, seed)] for number, seed in enumerate(seeds)}
    while fronts:
        for number, front in list(fronts.items()):
            while front and front[0][1] not in free:
                heapq.heappop(front)
            if not front:
                del fronts[number]
                continue
            _, cell = heapq.heappop(front)
            free.remove(cell)
            regions[number].append(cell)
            for near in around(cell):
                if near in free:
                    reach = distance_squared(near, seeds[number]) * (1 + 1.2 * luck.random())
                    heapq.heappush(front, (reach, near))
    return regions


def _with_lakes(
    regions: list[list[Hex]], count: int, smallest: int, luck: random.Random
) -> list[list[Hex]]:
    """Floods regions that are too small, then inland ones, but none that the rest need to meet."""
    links = RegionBoard(("",) * len(regions), tuple(map(tuple, regions))).links
    order = [
        (len(region) >= smallest, len(near) < 5, luck.random(), site)
        for site, (region, near) in enumerate(zip(regions, links, strict=True))
    ]
    parts = len(islands(links))
    lakes = frozenset[int]()
    for *_, site in sorted(order):
        apart = len(regions[site]) < smallest or not links[site] & lakes
        if len(lakes) < count and apart and len(islands(links, lakes | {site})) <= parts:
            lakes |= {site}
    return [region for site, region in enumerate(regions) if site not in lakes]


def _strips(plan: BoardPlan) -> RegionBoard:
    """For a plan too tight to grow: equal lengths of a path that winds through every hex."""
    width, height = plan.size
    path = [
        (width - 1 - column if row % 2 else column, row)
        for row in range(height)
        for column in range(width)
    ]
    cuts = [len(path) * number // plan.regions for number in range(plan.regions + 1)]
    return _board([path[cuts[number] : cuts[number + 1]] for number in range(plan.regions)])


def _board(regions: list[list[Hex]]) -> RegionBoard:
    def reading(cell: Hex) -> Hex:
        return cell[1], cell[0]

    ordered = [tuple(sorted(region, key=reading)) for region in regions]
    hexes = tuple(sorted(ordered, key=lambda cells: reading(cells[0])))
    board = RegionBoard(tuple(column_letters(site).upper() for site in range(len(hexes))), hexes)
    bridges = _bridges(board)
    return RegionBoard(board.names, hexes, bridges) if bridges else board


def _bridges(board: RegionBoard) -> tuple[tuple[int, int], ...]:
    """The shortest crossings that join all the islands, and one more that makes a round trip."""
    groups = islands(board.links)
    site_of = board.site_of
    if len(groups) == 1:
        return ()
    island_of = {site: number for number, group in enumerate(groups) for site in group}
    # The sea is claimed outward from every coast at once; crossings lie where claims meet.
    nearest = {cell: cell for cell in site_of}
    queue = list(site_of)
    columns, rows = (max(side) for side in zip(*site_of, strict=True))
    crossings: dict[tuple[int, int], tuple[int, int, int]] = {}
    for cell in queue:
        for near in around(cell):
            if near in nearest:
                one = site_of[nearest[cell]]
                other = site_of[nearest[near]]
                pair = (island_of[one], island_of[other])
                if pair[0] < pair[1]:
                    crossing = (distance_squared(nearest[cell], nearest[near]), one, other)
                    crossings[pair] = min(crossing, crossings.get(pair, crossing))
            elif 0 <= near[0] <= columns and 0 <= near[1] <= rows:
                nearest[near] = nearest[cell]
                queue.append(near)
    joined = list(range(len(groups)))
    bridges = []
    extra = []
    for (first, second), (_, one, other) in sorted(crossings.items(), key=lambda item: item[1]):
        if joined[first] == joined[second]:
            extra.append((one, other))
        else:
            joined = [joined[first] if mark == joined[second] else mark for mark in joined]
            bridges.append((one, other))
    return (*bridges, *extra[:1])
