"""Python's operators as instructions. Whole numbers wrap at 64 bits, and otherwise act alike."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from playset.native import vectors
from playset.native.assembly import FunctionBody
from playset.native.values import Kind, Scalar, Untranslatable, literal

ZERO = literal(0)
ONE = literal(1)
NO_SITES = vectors.zeros(Kind.SITES)

# What Python does, then the instruction for whole numbers, for fractions and for sets.
_OPERATORS: dict[type, tuple[Callable[[Any, Any], Any], str, str, str]] = {
    ast.Add: (operator.add, "add", "fadd", ""),
    ast.Sub: (operator.sub, "sub", "fsub", ""),
    ast.Mult: (operator.mul, "mul", "fmul", ""),
    ast.Div: (operator.truediv, "", "fdiv", ""),
    ast.FloorDiv: (operator.floordiv, "sdiv", "fdiv", ""),
    ast.Mod: (operator.mod, "srem", "", ""),
    ast.BitAnd: (operator.and_, "and", "", "and"),
    ast.BitOr: (operator.or_, "or", "", "or"),
    ast.BitXor: (operator.xor, "xor", "", "xor"),
    ast.LShift: (operator.lshift, "shl", "", "shl"),
    ast.RShift: (operator.rshift, "ashr", "", "lshr"),
    ast.Eq: (operator.eq, "icmp eq", "fcmp oeq", "icmp eq"),
    ast.NotEq: (operator.ne, "icmp ne", "fcmp une", "icmp ne"),
    ast.Lt: (operator.lt, "icmp slt", "fcmp olt", ""),
    ast.LtE: (operator.le, "icmp sle", "fcmp ole", ""),
    ast.Gt: (operator.gt, "icmp sgt", "fcmp ogt", ""),
    ast.GtE: (operator.ge, "icmp sge", "fcmp oge", ""),
}


def truth(body: FunctionBody, value: Scalar) -> Scalar:
    if value.kind is Kind.FLAG:
        return value
    if body.module.is_vector(value.kind):
        value = vectors.merged(body, value)
    return binary(body, ast.NotEq, value, NO_SITES if value.kind is Kind.SITES else ZERO)


def alike(body: FunctionBody, one: Scalar, other: Scalar) -> tuple[Scalar, Scalar]:
    kind = Kind.REAL if Kind.REAL in (one.kind, other.kind) else Kind.NUMBER
    return body.widened(one, kind), body.widened(other, kind)


def unary(body: FunctionBody, symbol: type, value: Scalar) -> Scalar:
    if symbol is ast.Not:
        return binary(body, ast.Eq, truth(body, value), ZERO)
    if symbol is ast.Invert and body.module.is_vector(value.kind):
        return body.operate("xor", value, vectors.ones(value.kind))
    if symbol is ast.Invert:
        ones = Scalar(Kind.SITES, "-1") if value.kind is Kind.SITES else literal(-1)
        return binary(body, ast.BitXor, value, ones)
    return binary(body, ast.Mult, value, literal(-1))


def binary(body: FunctionBody, symbol: type, one: Scalar, other: Scalar) -> Scalar:
    if one.kind in (Kind.SITES, Kind.LANES):
        return _on_sets(body, symbol, one, other)
    work_out, on_numbers, on_fractions, _ = _OPERATORS[symbol]
    one, other = alike(body, one, other if on_numbers else body.widened(other, Kind.REAL))
    if one.known is not None and other.known is not None:
        return literal(work_out(one.known, other.known))
    if one.kind is Kind.REAL:
        result = body.operate(on_fractions, one, other)
        return body.external("llvm.floor.f64", result) if symbol is ast.FloorDiv else result
    if symbol in (ast.FloorDiv, ast.Mod):
        return _divided(body, one, other)[symbol is ast.Mod]
    return body.operate(on_numbers, one, other)


def _on_sets(body: FunctionBody, symbol: type, one: Scalar, other: Scalar) -> Scalar:
    instruction = _OPERATORS[symbol][-1]
    is_vector = body.module.is_vector(one.kind)
    if symbol in (ast.LShift, ast.RShift):
        if is_vector:
            return vectors.shifted(body, "left" if symbol is ast.LShift else "right", one, other)
        other = body.cast("zext", other, Kind.SITES)
    if other.kind is not one.kind or not instruction:
        raise Untranslatable(f"{symbol.__name__} of a set and {other.kind.name}")
    if is_vector and symbol in (ast.Eq, ast.NotEq):
        differences = vectors.merged(body, body.operate("xor", one, other))
        return body.operate(instruction, differences, ZERO)
    return body.operate(instruction, one, other)


def _divided(body: FunctionBody, one: Scalar, other: Scalar) -> tuple[Scalar, Scalar]:
    """A processor rounds a quotient toward zero, and Python rounds it down."""
    if isinstance(power := other.known, int) and power > 0 and power.bit_count() == 1:
        quotient = body.operate("ashr", one, literal(power.bit_length() - 1))
        return quotient, body.operate("and", one, literal(power - 1))
    if isinstance(other.known, int) and other.known > 0:
        sign = body.operate("ashr", one, literal(63))
        unsigned = body.operate("udiv", body.operate("xor", one, sign), other)
        quotient = body.operate("xor", unsigned, sign)
        return quotient, body.operate("sub", one, body.operate("mul", quotient, other))
    quotient = body.operate("sdiv", one, other)
    rest = body.operate("srem", one, other)
    unlike = body.operate("icmp slt", body.operate("xor", rest, other), ZERO)
    too_high = body.operate("and", unlike, truth(body, rest))
    return (
        body.select(too_high, body.operate("sub", quotient, ONE), quotient),
        body.select(too_high, body.operate("add", rest, other), rest),
    )
