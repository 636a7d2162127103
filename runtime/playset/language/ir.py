"""The checked form of rules: typed, with every name already a number.

A template is Python written in this package. Text from a file never gets into one.
"""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import TypeAlias

from playset.documents.source import Place


class Type(Enum):
    NUMBER = "a number"
    REAL = "a fraction"
    FLAG = "true or false"
    SITE = "a site"
    SITES = "a set of sites"
    PLAYER = "a player"
    PLAYERS = "a set of players"
    PIECE = "a kind of piece"
    SHAPE = "a shape"
    DIRECTION = "a direction"
    DIRECTIONS = "a set of directions"
    OPTION = "an option"
    TRACK = "a track"
    CARD = "a card"
    CARDS = "a set of cards"
    TRAIT = "a card's trait"
    PILE = "a pile"
    HANDS = "a pile for each player"
    LIST = "a list"
    RANGE = "a range of numbers"
    GROUPS = "groups of sites"
    STACKED = "a piece in a stack"
    STACKS = "pieces in stacks"
    EFFECT = "a step that gives no value"

    # An enum's own is written in Python, and every value of the rules is hashed with its type.
    __hash__ = object.__hash__


def type_named(name: str) -> Type:
    return Type.REAL if name == "fraction" else Type[name.upper()]


MEMBER = {
    Type.SITES: Type.SITE,
    Type.CARDS: Type.CARD,
    Type.PLAYERS: Type.PLAYER,
    Type.DIRECTIONS: Type.DIRECTION,
    Type.RANGE: Type.NUMBER,
    Type.GROUPS: Type.SITES,
    Type.STACKS: Type.STACKED,
}


# Sets that are as wide as the board or the pack.
WIDE_SETS = (Type.SITES, Type.CARDS)
MAY_BE_NONE = (
    *(Type.SITE, Type.PLAYER, Type.PIECE, Type.SHAPE, Type.OPTION),
    *(Type.TRACK, Type.CARD, Type.TRAIT, Type.PILE, Type.STACKED),
)


class Effect(IntEnum):
    """What a rule may do. Listing moves and judging endings must only read."""

    READ = 0
    CHANCE = 1
    CHANGE = 2


@dataclass(frozen=True, slots=True)
class Local:
    slot: int
    type: Type


# It is never changed, but a frozen one takes four times as long to make.
@dataclass(unsafe_hash=True, slots=True)
class Apply:
    """`callee` is the number of the routine that it calls, and `changes` the kind of set that it
    alters. One that `passes_on` gives one of its operands, or a union of them. A conversion
    `is_explicit` if the ruleset wrote it out."""

    template: str
    type: Type
    operands: tuple["Value", ...] = ()
    place: Place | None = field(default=None, compare=False)
    callee: int | None = field(default=None, compare=False)
    changes: Type | None = field(default=None, compare=False)
    passes_on: bool = field(default=False, compare=False)
    is_explicit: bool = field(default=False, compare=False)


Value: TypeAlias = Local | Apply


@dataclass(frozen=True)
class Let:
    target: Local
    value: Value


@dataclass(frozen=True)
class Return:
    value: Value


@dataclass(frozen=True)
class If:
    condition: Value
    then: "Block"
    otherwise: "Block" = ()


@dataclass(frozen=True)
class For:
    member: Local
    source: Value
    body: "Block"
    place: int


@dataclass(frozen=True)
class While:
    condition: Value
    body: "Block"
    place: int


Step: TypeAlias = Apply | Let | Return | If | For | While
Block: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True)
class Routine:
    number: int
    inputs: tuple[Local, ...]
    body: Block
    type: Type
    effect: Effect = Effect.READ
    is_apart: bool = False

    @property
    def name(self) -> str:
        return f"r{self.number}"

    def call_on(self, state: Local, *operands: Value) -> Apply:
        """On another state than the one in hand."""
        passed = "".join(f", {{{index + 1}}}" for index in range(len(operands)))
        template = f"{self.name}({{0}}, b, w{passed})"
        return Apply(template, self.type, (state, *operands), callee=self.number)

    def call(self, *operands: Value) -> Apply:
        passed = "".join(f", {{{index}}}" for index in range(len(operands)))
        return Apply(f"{self.name}(s, b, w{passed})", self.type, operands, callee=self.number)


def constant(value: float, type: Type = Type.NUMBER) -> Apply:
    written = (
        bool(value) if type is Type.FLAG else float(value) if type is Type.REAL else int(value)
    )
    return Apply(f"({written!r})", type)


def effect(template: str, *operands: Value) -> Apply:
    return Apply(template, Type.EFFECT, operands)


def blank(type: Type) -> Apply:
    """A type's empty value: no sites, nobody, zero, false."""
    if type in WIDE_SETS:
        return Apply("only(NONE)", type)
    return constant(-1 if type in MAY_BE_NONE else 0, type)


def member_type(source: Value) -> Type:
    if isinstance(source, Apply) and source.type is Type.LIST:
        return source.operands[0].type
    return MEMBER[source.type]


def locals_in(value: Value) -> set[Local]:
    if isinstance(value, Local):
        return {value}
    return set().union(*map(locals_in, value.operands))
