"""What every kind of board offers: its topology, and its layout."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class BoardNames:
    """What a ruleset's own board lets it write by name."""

    sites: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()


NO_NAMES = BoardNames()


@dataclass(frozen=True)
class Track:
    sites: tuple[int, ...]
    is_ring: bool = False

    @property
    def route(self) -> tuple[int, ...]:
        """Its sites, and a ring's first again."""
        return self.sites + self.sites[:1] if self.is_ring else self.sites


class Board(ABC):
    """Sites are numbered from 0. Lengths are in sites, in the board's own plane."""

    is_grid: ClassVar[bool] = False

    @property
    @abstractmethod
    def size(self) -> int: ...

    @property
    @abstractmethod
    def definition(self) -> list[object]:
        """Plain values that say all that matters to play."""

    @abstractmethod
    def name(self, site: int) -> str: ...

    @abstractmethod
    def named(self, name: str) -> int | None: ...

    @property
    def span(self) -> tuple[int, int]:
        """Columns and rows. Off a grid, the sites are one row."""
        return self.size, 1

    @property
    def links(self) -> Sequence[set[int]]:
        """Each site's neighbours, where they must be listed. On a grid they are worked out."""
        return ()

    @property
    def lines(self) -> Sequence[tuple[int, ...]]:
        """Drawn lines, each with its sites in order."""
        return ()

    @property
    def tracks(self) -> Mapping[str, Track]:
        return {}

    @property
    def parts(self) -> Sequence[Sequence[int]]:
        """The points, edges and cells, where all three are sites."""
        return ()

    def site_at(self, x: float, y: float) -> int | None:
        return None

    def in_line(self, site: int, others: list[int], by_rows: bool) -> list[int]:
        """Those of the others that share the site's column, or its row."""
        return []

    def straight_runs(self, sites: list[int]) -> list[tuple[int, int]]:
        """The ends of the fewest long lines, of three or more, that cover the sites."""
        return []
