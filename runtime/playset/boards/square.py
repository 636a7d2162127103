"""A grid of square sites, numbered row by row from the bottom left."""

import math
import re
from dataclasses import dataclass, field
from typing import Literal

from playset.boards.board import Board, Track

MAX_SIDE = 256

# Anticlockwise from the right, so that turning is addition.
DIRECTIONS = ("right", "up_right", "up", "up_left", "left", "down_left", "down", "down_right")

_SITE_NAME = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})")


def column_letters(number: int) -> str:
    """After z come aa, ab and so on."""
    high, low = divmod(number, 26)
    return (column_letters(high - 1) if high else "") + chr(ord("a") + low)


def cell_named(name: str) -> tuple[int, int] | None:
    """The column and row of a name such as `b3`, from 0."""
    found = _SITE_NAME.fullmatch(name.lower())
    if not found:
        return None
    column = 0
    for letter in found.group(1):
        column = column * 26 + ord(letter) - ord("a") + 1
    return column - 1, int(found.group(2)) - 1


@dataclass(frozen=True)
class SquareBoard(Board):
    """Its sites are drawn as `squares`, or as `points` where lines cross. A game of cards that has
    no board is played on a `table` of one site."""

    width: int
    height: int
    drawn_as: Literal["squares", "points", "table"] = field(default="squares", compare=False)
    named_tracks: tuple[tuple[str, Track], ...] = ()

    is_grid = True

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def definition(self) -> list[object]:
        return [self.width, self.height, *([name, one.route] for name, one in self.named_tracks)]

    @property
    def tracks(self) -> dict[str, Track]:
        return dict(self.named_tracks)

    @property
    def span(self) -> tuple[int, int]:
        return self.width, self.height

    def site(self, column: int, row: int) -> int | None:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return row * self.width + column if inside else None

    def cell(self, site: int) -> tuple[int, int]:
        row, column = divmod(site, self.width)
        return column, row

    def name(self, site: int) -> str:
        """As in chess: a1 is the bottom left."""
        column, row = self.cell(site)
        return f"{column_letters(column)}{row + 1}"

    def named(self, name: str) -> int | None:
        cell = cell_named(name)
        return self.site(*cell) if cell else None

    def site_at(self, x: float, y: float) -> int | None:
        return self.site(math.floor(x), math.floor(y))

    def in_line(self, site: int, others: list[int], by_rows: bool) -> list[int]:
        axis = 1 if by_rows else 0
        return [other for other in others if self.cell(other)[axis] == self.cell(site)[axis]]

    def straight_runs(self, sites: list[int]) -> list[tuple[int, int]]:
        cells = {self.cell(site): site for site in sites}
        runs = []
        for across, up in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            for column, row in cells:
                if (column - across, row - up) not in cells:
                    run: list[int] = []
                    while (cell := (column + across * len(run), row + up * len(run))) in cells:
                        run.append(cells[cell])
                    runs.append(run)
        covered: set[int] = set()
        ends = []
        for run in sorted(runs, key=len, reverse=True):
            if len(run) >= 3 and not covered.issuperset(run):
                covered.update(run)
                ends.append((run[0], run[-1]))
        return ends
