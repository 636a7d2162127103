"""A ruleset's fields: where each lives in the state, and the code that reads and writes it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from playset.language.ir import WIDE_SETS, Apply, Type, Value, effect
from playset.language.kernel.layout import SITE_NUMBERS, SITES, Ints

Holder: TypeAlias = Literal["game", "player", "site", "piece", "slot", "card"]

HOLDER_TYPES = {"player": Type.PLAYER, "slot": Type.NUMBER, "card": Type.CARD}


@dataclass(frozen=True)
class Field:
    """`slot` counts sets if `is_set`; else runs of site numbers, or plain state numbers.

    `copies` is how many numbers or sets a field off the sites has. `event` announces a change.
    A timer keeps the time at which it was 0.
    """

    name: str
    per: Holder
    type: Type
    low: int
    high: int
    default: int
    slot: int = 0
    copies: int = 1
    event: int = 0
    is_timer: bool = False

    @property
    def holder(self) -> Type:
        """What goes in the brackets."""
        return HOLDER_TYPES.get(self.per, Type.SITE)

    @property
    def holders(self) -> Type:
        """What goes there to set many at once."""
        many = {"player": Type.PLAYERS, "slot": Type.RANGE, "card": Type.CARDS}
        return many.get(self.per, Type.SITES)

    @property
    def on_sites(self) -> bool:
        return self.per in ("site", "piece")

    @property
    def is_marking(self) -> bool:
        """A flag on sites or cards is kept as, and can be used as, the set where it is true."""
        return self.type is Type.FLAG and self.holders in WIDE_SETS and self.per != "game"

    @property
    def is_set(self) -> bool:
        return self.is_marking or self.type in WIDE_SETS

    @property
    def set_type(self) -> Type:
        """Of a field that `is_set`: whether it has sites or cards."""
        return self.holders if self.is_marking else self.type

    def whole(self) -> Apply:
        return Apply(f"load(s, {self.slot})", self.holders)

    def write_whole(self, sites: Value) -> Apply:
        return effect(f"store(s, {self.slot}, {self._on_pieces('{0}')})", sites)

    def read(self, place: int, *index: Value) -> Apply:
        if self.is_marking:
            template = f"has(load(s, {self.slot}), {{0}})"
        elif self.is_set:
            template = f"load(s, {self._address(place, '{0}')})"
        else:
            template = f"s[{self._address(place, '{0}')}]"
            template = f"({template} != 0)" if self.type is Type.FLAG else template
            template = f"(b.bodies.clock - {template})" if self.is_timer else template
        return Apply(template, self.type, index)

    def reset(self, place: int, *index: Value) -> Apply:
        """Silently gives one holder the value that it starts with. It is not for a marking."""
        if self.is_set:
            return effect(f"store(s, {self._address(place, '{0}')}, only(NONE))", *index)
        return effect(f"s[{self._address(place, '{0}')}] = {self.default:d}", *index)

    def write(self, place: int, value: Value, *index: Value) -> Apply:
        """The index is a set for a marking, and otherwise one holder."""
        if self.is_marking:
            return effect(f"mark(s, {self.slot}, {self._on_pieces('{1}')}, {{0}})", value, *index)
        if self.is_set:
            return effect(f"store(s, {self._address(place, '{1}')}, {{0}})", value, *index)
        stored = "int({0})"
        if self.type is Type.NUMBER:
            stored = f"within(w, {place}, {{0}}, {self.low:d}, {self.high:d})"
        elif self.is_timer:
            stored = "b.bodies.clock - {0}"
        elif self.type is Type.REAL:
            stored = (
                f"fraction_within(w, {place}, {{0}}, {float(self.low)!r}, {float(self.high)!r})"
            )
        holder = f"a_piece(s, w, {place}, {{1}})" if self.per == "piece" else "{1}"
        where = f"{self._address(place, holder)}, {'{1}' if index else 0}"
        return effect(f"assign(s, w, {self.event}, {place}, {where}, {stored})", value, *index)

    def address(self, table: Ints, holder: int = 0) -> int:
        """Where one value of a field that is not a set stands in the state."""
        if self.on_sites:
            return table[SITE_NUMBERS] + self.slot * table[SITES] + holder
        return self.slot + holder - (self.per == "slot")

    def _on_pieces(self, sites: str) -> str:
        return f"{sites} & load(s, OCCUPIED)" if self.per == "piece" else sites

    def _address(self, place: int, index: str) -> str:
        if self.on_sites:
            return f"b[SITE_NUMBERS] + {self.slot} * b[SITES] + a_site(w, {place}, {index})"
        if self.per == "player":
            return f"{self.slot} + a_player(w, {place}, {index})"
        if self.per == "card":
            return f"{self.slot} + a_card(w, {place}, {index})"
        if self.per == "slot":
            return f"{self.slot - 1} + within(w, {place}, {index}, 1, {self.copies:d})"
        return str(self.slot)
