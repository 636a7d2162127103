"""A board of named points, with lines that join them and tracks that run through them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from playset.boards.board import Board, Track
from playset.boards.square import column_letters

MAX_POINTS = 1024
MAX_PLACE = 1000
_REACH = 0.7


@dataclass(frozen=True)
class BoardPoint:
    """`way` is the direction in which things that lie there are spread, if they are."""

    name: str
    x: float
    y: float
    way: str = ""


@dataclass(frozen=True)
class GraphBoard(Board):
    """`boxes` is the size of the grid whose points, edges and cells these are, if they are."""

    points: tuple[BoardPoint, ...]
    drawn_lines: tuple[tuple[int, ...], ...] = ()
    named_tracks: tuple[tuple[str, Track], ...] = ()
    boxes: tuple[int, int] | None = None

    @property
    def size(self) -> int:
        return len(self.points)

    @property
    def definition(self) -> list[object]:
        tracks = [[name, track.sites, track.is_ring] for name, track in self.named_tracks]
        return [list(self._numbers), self.drawn_lines, tracks]

    @property
    def lines(self) -> Sequence[tuple[int, ...]]:
        return self.drawn_lines

    @property
    def tracks(self) -> Mapping[str, Track]:
        return dict(self.named_tracks)

    @cached_property
    def parts(self) -> Sequence[Sequence[int]]:
        odd = [point.x % 2 + point.y % 2 for point in self.points]
        kinds = range(3) if self.boxes else ()
        return [[site for site, count in enumerate(odd) if count == kind] for kind in kinds]

    @cached_property
    def links(self) -> list[set[int]]:
        links: list[set[int]] = [set() for _ in self.points]
        for line in self.drawn_lines:
            for one, other in pairwise(line):
                links[one].add(other)
                links[other].add(one)
        return links

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {point.name: site for site, point in enumerate(self.points)}

    def name(self, site: int) -> str:
        return self.points[site].name

    def named(self, name: str) -> int | None:
        return self._numbers.get(name)

    def site_at(self, x: float, y: float) -> int | None:
        distances = [math.hypot(point.x - x, point.y - y) for point in self.points]
        return distances.index(min(distances)) if min(distances) < _REACH else None

    def straight_runs(self, sites: list[int]) -> list[tuple[int, int]]:
        whole = (line for line in self.drawn_lines if len(line) > 2 and set(line) <= set(sites))
        return [pair for line in whole for pair in pairwise(line)]


def edge_board(columns: int, rows: int) -> GraphBoard:
    """A cell is two sites wide. It neighbours its edges, and so do their ends."""
    width = 2 * columns + 1
    height = 2 * rows + 1

    def corner(x: int, y: int) -> str:
        return f"{column_letters(x // 2)}{y // 2 + 1}"

    def point(x: int, y: int) -> BoardPoint:
        if x % 2 and y % 2:
            return BoardPoint(f"cell_{corner(x, y)}", x, y)
        if x % 2 or y % 2:
            name = f"{corner(x, y)}_{corner(x + 1, y + 1)}"
            return BoardPoint(name, x, y, "right" if x % 2 else "up")
        return BoardPoint(corner(x, y), x, y)

    across = [tuple(range(y * width, (y + 1) * width)) for y in range(height)]
    upward = [tuple(range(x, width * height, width)) for x in range(width)]
    points = tuple(point(x, y) for y in range(height) for x in range(width))
    return GraphBoard(points, (*across, *upward), boxes=(columns, rows))
