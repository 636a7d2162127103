"""A board whose sites are regions: named patches of hexes, joined by borders and bridges."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from playset.boards.board import Board
from playset.boards.hexes import Hex, around, hex_at

MAX_REGIONS = 1024


@dataclass(frozen=True)
class RegionBoard(Board):
    """Sites are numbered in the order in which their first hexes are read."""

    names: tuple[str, ...]
    hexes: tuple[tuple[Hex, ...], ...]
    bridges: tuple[tuple[int, int], ...] = ()

    @property
    def size(self) -> int:
        return len(self.names)

    @property
    def definition(self) -> list[object]:
        return [self.names, [sorted(near) for near in self.links]]

    @cached_property
    def site_of(self) -> dict[Hex, int]:
        return {cell: site for site, cells in enumerate(self.hexes) for cell in cells}

    @cached_property
    def links(self) -> list[set[int]]:
        links: list[set[int]] = [set() for _ in self.names]
        site_of = self.site_of
        touching = {
            (site, site_of[near])
            for cell, site in site_of.items()
            for near in around(cell)[:3]
            if site_of.get(near, site) != site
        }
        for one, other in (*touching, *self.bridges):
            links[one].add(other)
            links[other].add(one)
        return links

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name: site for site, name in enumerate(self.names)}

    def name(self, site: int) -> str:
        return self.names[site]

    def named(self, name: str) -> int | None:
        return self._numbers.get(name)

    def site_at(self, x: float, y: float) -> int | None:
        return self.site_of.get(hex_at(x, y))


def islands(links: Sequence[set[int]], without: frozenset[int] = frozenset()) -> list[list[int]]:
    """The groups of sites that can reach one another."""
    seen = set(without)
    found = []
    for start in range(len(links)):
        if start not in seen:
            seen.add(start)
            group = [start]
            for site in group:
                group += sorted(links[site] - seen)
                seen |= links[site]
            found.append(group)
    return found


def spoken(name: str) -> str:
    """A name is one word of a map, so an underscore there stands for a space."""
    return name.replace("_", " ")


def pitch_for(names: Iterable[str]) -> int:
    """How many characters a hex takes in a row of `regions`."""
    return min(max(map(len, names), default=1), 3) + 1


def drawn_rows(names: Mapping[Hex, str], size: tuple[int, int]) -> list[str]:
    """As `regions` has them, in columns that line up."""
    pitch = pitch_for(names.values())
    return [
        " " * (row % 2 * (pitch // 2))
        + "".join(f"{names.get((x, row), '.')} ".ljust(pitch) for x in range(size[0])).rstrip()
        for row in range(size[1])
    ]
