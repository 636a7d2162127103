"""What is declared of a built-in word."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from playset.language.ir import Effect, Type, type_named

LOOP_COST = 60


@dataclass(frozen=True)
class Input:
    name: str
    type: Type
    default: str | None


@dataclass(frozen=True)
class Word:
    """`code` is the word's template; it is empty where the checker builds the code itself.

    The optimiser may move or repeat a word that has a `cost`, in machine instructions. Its code
    must be one call, with `{place}` if it can fail. `reverse` gives the sites from which it comes
    to the set `{0}`, and `reach` bounds how many it comes to from one. The results of one that
    `is_tabled` are worth keeping for each board.
    """

    signature: str
    meaning: str
    example: str
    code: str = ""
    effect: Effect = Effect.READ
    needs: Literal["", "board", "grid", "lines", "edges", "arena", "joined", "stacked"] = ""
    keeps_sets: bool = False
    is_random: bool = False
    rolls_dice: bool = False
    cost: int = 0
    is_tabled: bool = False
    reverse: str = ""
    reach: Literal["", "near", "far"] = ""

    @cached_property
    def name(self) -> str:
        return re.split(r"[(\[ ]", self.signature)[0]

    @property
    def form(self) -> Literal["value", "call", "field", "fold"]:
        if " for " in self.signature:
            return "fold"
        opening = self.signature[len(self.name) :][:1]
        return "call" if opening == "(" else "field" if opening == "[" else "value"

    @cached_property
    def inputs(self) -> list[Input]:
        found = re.findall(r"(\w+): (\w+)(?: = (\w+))?", self.signature)
        return [Input(name, type_named(type), default or None) for name, type, default in found]

    @cached_property
    def type(self) -> Type:
        return type_named(self.signature.partition(" -> ")[2] or "effect")

    @cached_property
    def fewest(self) -> int:
        return sum(one.default is None for one in self.inputs)

    def takes(self, arguments: int) -> bool:
        return self.fewest <= arguments <= len(self.inputs)

    @property
    def changes(self) -> Type | None:
        """The kind of set whose members it may change."""
        if self.effect is not Effect.CHANGE or self.keeps_sets:
            return None
        return Type.CARDS if self.needs_cards else Type.SITES

    @property
    def uses_chance(self) -> bool:
        return self.effect is Effect.CHANCE or self.is_random

    @cached_property
    def needs_cards(self) -> bool:
        return bool(re.search(r"(: |-> )(card|pile)", self.signature))
