"""A ruleset's fields: where each lives in the state, and the code that reads and writes it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from playset.language.forms import Apply, Type, Value, effect

Holder: TypeAlias = Literal["game", "player", "site", "piece"]


@dataclass(frozen=True)
class Field:
    """`slot` counts sets if `is_set`; else runs of site numbers, or plain state numbers."""

    name: str
    per: Holder
    type: Type
    low: int
    high: int
    default: int
    slot: int = 0

    @property
    def on_sites(self) -> bool:
        return self.per in ("site", "piece")

    @property
    def is_set(self) -> bool:
        """A flag on sites is kept as, and can be used as, the set where it is true."""
        return self.type is (Type.FLAG if self.on_sites else Type.SITES)

    def whole(self) -> Apply:
        return Apply(f"load(s, {self.slot})", Type.SITES)

    def write_whole(self, sites: Value) -> Apply:
        return effect(f"store(s, {self.slot}, {self._on_pieces('{0}')})", sites)

    def read(self, place: int, *index: Value) -> Apply:
        if self.is_set and self.on_sites:
            template = f"has(load(s, {self.slot}), {{0}})"
        elif self.is_set:
            template = f"load(s, {self._address(place, '{0}')})"
        else:
            template = f"s[{self._address(place, '{0}')}]"
            template = f"({template} != 0)" if self.type is Type.FLAG else template
        return Apply(template, self.type, index)

    def write(self, place: int, value: Value, *index: Value) -> Apply:
        """The index is a set of sites for a flag on sites, and otherwise one site or player."""
        if self.is_set and self.on_sites:
            return effect(f"mark(s, {self.slot}, {self._on_pieces('{1}')}, {{0}})", value, *index)
        if self.is_set:
            return effect(f"store(s, {self._address(place, '{1}')}, {{0}})", value, *index)
        stored = "int({0})"
        if self.type is Type.NUMBER:
            stored = f"within(w, {place}, {{0}}, {self.low:d}, {self.high:d})"
        holder = f"a_piece(s, w, {place}, {{1}})" if self.per == "piece" else "{1}"
        return effect(f"s[{self._address(place, holder)}] = {stored}", value, *index)

    def _on_pieces(self, sites: str) -> str:
        return f"{sites} & load(s, OCCUPIED)" if self.per == "piece" else sites

    def _address(self, place: int, index: str) -> str:
        if self.on_sites:
            return f"b[SITE_NUMBERS] + {self.slot} * b[SITES] + a_site(w, {place}, {index})"
        if self.per == "player":
            return f"{self.slot} + a_player(w, {place}, {index})"
        return str(self.slot)
