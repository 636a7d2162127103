"""The map of a puzzle that is being generated, and the small changes that are tried on it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from playset.boards.square import SquareBoard
from playset.language.kernel.primitives import each, has

_NEAR = ((1, 0), (-1, 0), (0, 1), (0, -1))
_BLOCKS = ((1, 1), (1, 1), (1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2))


@dataclass(frozen=True)
class PuzzleDraft:
    """`walls` and `changeable`, where walls may come and go, are sets of sites.

    `things` has the site and the legend's character of all else that is on it. What is on a
    `locked` site stays, and nothing comes there.
    """

    board: SquareBoard
    walls: int
    changeable: int
    things: tuple[tuple[int, str], ...] = ()
    locked: int = 0

    @cached_property
    def free(self) -> list[int]:
        taken = self.walls | self.locked | sum(1 << site for site, _ in self.things)
        return list(each((1 << self.board.size) - 1 & ~taken))

    @property
    def raggedness(self) -> int:
        """The corners of its walls. Walls that meet only at a corner count for four."""
        width = self.board.width
        walls = self.walls
        inside = sum((1 << width - 1) - 1 << row * width for row in range(self.board.height - 1))
        left = walls
        right = walls >> 1
        above = walls >> width
        across = walls >> width + 1
        crossed = (left ^ right) & (left ^ above) & ~(left ^ across)
        return ((left ^ right ^ above ^ across) & inside).bit_count() + 4 * (
            crossed & inside
        ).bit_count()

    @property
    def bulk(self) -> int:
        """The walls past a third of the room. A solid mass has few corners, and is no level."""
        return max((self.walls & self.changeable).bit_count() - self.changeable.bit_count() // 3, 0)

    def rows(self, wall: str, blank: str) -> list[str]:
        things = dict(self.things)
        width = self.board.width
        cells = (
            things.get(site, wall if has(self.walls, site) else blank)
            for site in range(self.board.size)
        )
        text = "".join(cells)
        return [text[start : start + width] for start in range(0, len(text), width)][::-1]

    def peopled(self, cast: str, luck: random.Random) -> "PuzzleDraft":
        """It needs a free site for each."""
        sites = luck.sample(self.free, len(cast))
        return replace(self, things=(*self.things, *zip(sites, cast, strict=True)))

    def with_a_block(self, luck: random.Random, is_wall: bool | None = None) -> "PuzzleDraft":
        """Builds or clears a small rectangle. With None, it does the opposite of what is there."""
        board = self.board
        across, up = luck.choice(_BLOCKS)
        column = luck.randrange(board.width)
        row = luck.randrange(board.height)
        covered = (board.site(column + x, row + y) for x in range(across) for y in range(up))
        block = sum(1 << site for site in covered if site is not None) & self.changeable
        if is_wall is None:
            is_wall = not has(self.walls, row * board.width + column)
        block &= ~sum(1 << site for site, _ in self.things)
        return replace(self, walls=self.walls | block if is_wall else self.walls & ~block)

    def changed(self, luck: random.Random, alike: Sequence[str]) -> "PuzzleDraft":
        """A thing that is one of `alike` may become another of them."""
        chance = luck.random()
        things = list(self.things)
        loose = [index for index, (site, _) in enumerate(things) if not has(self.locked, site)]
        if (self.changeable and chance < 0.6) or not loose:
            return self.with_a_block(luck)
        index = loose[luck.randrange(len(loose))]
        site, symbol = things[index]
        board = self.board
        if symbol in alike and chance > 0.95:
            things[index] = site, luck.choice(alike)
        elif self.free:
            row, column = divmod(site, board.width)
            near = (
                [board.site(column + x, row + y) for x, y in _NEAR] if luck.random() < 0.3 else []
            )
            things[index] = luck.choice([s for s in self.free if s in near] or self.free), symbol
        return replace(self, things=tuple(things))
