"""A ruleset's cards with their traits, and the piles that hold them."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted
from playset.documents.reading import resolve
from playset.documents.source import Place
from playset.language.ir import Apply, Type, Value
from playset.language.kernel.layout import MAX_CARDS, MAX_NUMBER, NONE
from playset.language.names.fields import HOLDER_TYPES
from playset.language.parsing.parser import normal

Written = int | str
PileHolder = Literal["game", "player", "site", "slot"]


@dataclass(frozen=True)
class Pile:
    """`first` is the number of its first copy. On sites, it counts the piles on sites before it."""

    name: str
    per: PileHolder
    first: int
    copies: int

    @property
    def holder(self) -> Type:
        return HOLDER_TYPES.get(self.per, Type.SITE)

    def of(self, place: int, index: Value) -> Apply:
        templates = {
            "site": f"b[PILES] + {self.first} * b[SITES] + a_site(w, {place}, {{0}})",
            "player": f"{self.first} + a_player(w, {place}, {{0}})",
            "slot": f"{self.first - 1} + within(w, {place}, {{0}}, 1, {self.copies})",
        }
        return Apply(f"({templates[self.per]})", Type.PILE, (index,))


@dataclass
class Pack:
    """`faces` has each card's traits as written. `numbers` says what each named value counts as."""

    faces: list[dict[str, Written]] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    traits: dict[str, Type] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)

    def value_of(self, trait: str, card: int) -> int:
        """As the rules have it: a number, or the place of a named value."""
        written = self.faces[card].get(trait)
        if self.traits[trait] is Type.TRAIT:
            return NONE if written is None else list(self.numbers).index(str(written))
        return self.numbers[written] if isinstance(written, str) else written or 0

    def is_numbered(self, name: str) -> bool:
        """Whether it is a value of a trait that has numbers too."""
        traits = (trait for trait, type in self.traits.items() if type is Type.NUMBER)
        return any(face.get(trait) == name for trait in traits for face in self.faces)

    def cards_with(self, name: str) -> int:
        return sum(1 << card for card, face in enumerate(self.faces) if name in face.values())


def read_pack(section: Node, declare: Callable[[str, Place], str]) -> Pack:
    """Each group has a card for every way of combining its traits' values."""
    pack = Pack()
    latest: dict[str, int] = {}
    named_by: dict[str, str] = {}

    def value(trait: str, node: Node) -> Written:
        number = resolve(node.text.strip())
        if type(number) is int and abs(number) <= MAX_NUMBER:
            pack.traits[trait] = Type.NUMBER
            latest[trait] = number
            return number
        name = normal(node.text)
        if named_by.get(name) != trait:
            named_by[declare(name, node.place)] = trait
            pack.numbers[name] = latest[trait] + 1
        latest[trait] = pack.numbers[name]
        return name

    for group in section.items:
        values: dict[str, list[Written]] = {}
        for text, node in group.entries.items():
            if (trait := normal(text)) != "copies":
                if trait not in pack.traits:
                    pack.traits[declare(trait, node.heading)] = Type.TRAIT
                    latest[trait] = 0
                values[trait] = [value(trait, item) for item in node.items]
        copies = _copies(group)
        if not values:
            raise mistake(
                Cause.MISSING_KEY, group.place, "a card needs a trait", "add one, as in 'rank: 1'"
            )
        if len(pack.faces) + copies * math.prod(map(len, values.values())) > MAX_CARDS:
            message = f"the cards pass the limit of {MAX_CARDS}"
            raise mistake(Cause.OVER_LIMIT, group.place, message, "use fewer")
        # The first trait changes fastest, so a hand in this order is sorted by the last.
        for combination in product(*reversed(values.values())):
            pack.faces += [dict(zip(values, combination[::-1], strict=True))] * copies
    pack.names = _names(pack.faces)
    return pack


def _copies(group: Node) -> int:
    if "copies" not in group:
        return 1
    node = group["copies"]
    count = resolve(node.text.strip()) if isinstance(node.value, str | int) else None
    if type(count) is not int or count < 1:
        message = "'copies' must be a whole number, and at least 1"
        raise mistake(Cause.WRONG_VALUE, node.place, message, "write one, as in 'copies: 2'")
    return count


def _names(faces: list[dict[str, Written]]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for face in faces:
        name = "_".join(map(str, face.values()))
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return names


def read_piles(entries: list[tuple[str, Node]], players: int) -> dict[str, Pile]:
    piles = {}
    off_the_board = on_sites = 0
    for name, node in entries:
        if "slots" in node and "per" in node:
            message = "a pile with slots belongs to the whole game"
            suggestion = "keep one of 'per' and 'slots'"
            raise mistake(Cause.CONFLICTING_KEYS, node["per"].heading, message, suggestion)
        per: PileHolder = "slot" if "slots" in node else node.get("per", "game")
        if per == "site":
            piles[name] = Pile(name, "site", on_sites, 0)
            on_sites += 1
        else:
            copies = players if per == "player" else node.get("slots", 1)
            piles[name] = Pile(name, per, off_the_board, copies)
            off_the_board += copies
    for name, node in entries[:1]:
        if piles[name].per not in ("game", "site"):
            message = f"the cards start in the first pile, and {quoted(name)} is several"
            raise mistake(
                Cause.WRONG_VALUE, node.heading, message, "put a shared pile first, as in 'deck:'"
            )
    return piles
