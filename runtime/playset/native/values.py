"""What an expression stands for while it is being translated."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum
from struct import pack
from typing import TypeAlias


class Untranslatable(Exception):
    """Code in this package has strayed outside the subset. No ruleset can cause it."""


class Kind(Enum):
    FLAG = "i1"
    NUMBER = "i64"
    REAL = "double"
    POINTER = "ptr"
    # As wide as the board. BITS is an integer, and SITES is that or a vector.
    SITES = "sites"
    BITS = "bits"
    # A word for each direction.
    LANES = "lanes"


@dataclass(frozen=True)
class Scalar:
    """`text` names it in LLVM's language. `known` is its value, if that is a constant."""

    kind: Kind
    text: str = ""
    known: int | float | None = None


@dataclass(frozen=True)
class Array:
    """Arrays of different regions never overlap, which lets LLVM keep their cells in registers."""

    start: Scalar
    length: Scalar
    holds: Kind
    region: str


@dataclass(frozen=True)
class Record:
    """A tuple, whose parts are kept apart. `named` is its class, if it is a NamedTuple."""

    parts: tuple["Value", ...]
    named: type | None = None


@dataclass(frozen=True)
class Static:
    """A Python object that exists only while compiling, such as a function."""

    thing: Hashable


Value: TypeAlias = Scalar | Array | Record | Static

NOTHING = Static(None)


def literal(value: float) -> Scalar:
    if isinstance(value, bool):
        return Scalar(Kind.FLAG, str(value).lower(), value)
    if isinstance(value, float):
        return Scalar(Kind.REAL, f"0x{pack('>d', value).hex()}", value)
    return Scalar(Kind.NUMBER, str(value), value)


def lifted(thing: Hashable) -> Value:
    return literal(thing) if isinstance(thing, int | float) else Static(thing)


def scalars(value: Value) -> list[Scalar]:
    match value:
        case Scalar():
            return [value]
        case Array():
            return [value.start, value.length]
        case Record():
            return [scalar for part in value.parts for scalar in scalars(part)]
    return []


def refilled(shape: Value, fresh: Iterator[Scalar]) -> Value:
    """A value of that shape, made of other scalars."""
    match shape:
        case Scalar():
            return next(fresh)
        case Array():
            return Array(next(fresh), next(fresh), shape.holds, shape.region)
        case Record():
            return Record(tuple(refilled(part, fresh) for part in shape.parts), shape.named)
    return shape


def shape_of(value: Value) -> Value:
    return refilled(value, (Scalar(scalar.kind) for scalar in scalars(value)))


def scalar(value: Value) -> Scalar:
    if not isinstance(value, Scalar):
        raise Untranslatable(f"expected a number, a flag or a set, not {value}")
    return value
