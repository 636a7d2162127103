"""A YAML value that remembers where it was written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from playset.documents.source import Place

Scalar: TypeAlias = str | int | float | bool | None

FLOW = "flow"


@dataclass(slots=True, eq=False)
class Node:
    """`style` is a scalar's opening character (empty if plain), or FLOW for `[...]`, `{...}`."""

    value: "Scalar | list[Node] | dict[str, Node]"
    place: Place
    text: str = ""
    style: str = ""
    key: "Node | None" = None
    _offsets: Sequence[int] | None = field(default=None, init=False, repr=False)

    @property
    def entries(self) -> dict[str, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list["Node"]:
        """A list's items. A lone value stands for a list of one."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    @property
    def heading(self) -> Place:
        """Where to point at this value as a whole: its key, if it has one."""
        return (self.key or self).place

    def __contains__(self, name: str) -> bool:
        return name in self.entries

    def __getitem__(self, name: str) -> "Node":
        """The value under a key; an empty value here if the key is absent."""
        return self.entries.get(name) or Node(None, self.heading)

    def get(self, name: str, default: Any = None) -> Any:
        return self[name].plain() if name in self else default

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {name: entry.plain() for name, entry in self.value.items()}
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return self.value

    def part(self, start: int, end: int) -> Place:
        """Where characters `start` to `end` of a scalar's text stand in the file."""
        if self._offsets is None:
            self._offsets = self._align()
        last = len(self._offsets) - 1
        first = self._offsets[min(start, last)]
        stop = self._offsets[min(end - 1, last)] + 1 if end > start else first
        return Place(self.place.source, first, stop)

    def _align(self) -> Sequence[int]:
        # Quoting, folding and indenting only add characters or change white space.
        written = self.place.source.text
        cursor = self.place.start + bool(self.style)
        if self.style in ("|", ">"):
            cursor = self.place.source.offset(self.place.line, 0)
        if written.startswith(self.text, cursor, self.place.end):
            return range(cursor, cursor + len(self.text) + 1)
        offsets = []
        for letter in self.text:
            found = -1 if letter.isspace() else written.find(letter, cursor, self.place.end)
            offsets.append(max(found, cursor))
            cursor = max(found + 1, cursor)
        return [*offsets, cursor]
