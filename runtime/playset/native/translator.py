"""Translates functions to LLVM's assembly language, once for each list of types passed to them."""

import ast
import typing
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from itertools import count
from math import inf
from pathlib import Path
from types import FunctionType
from typing import Annotated, Any

from playset.language.codegen.linking import GENERATED_FILE
from playset.language.kernel.layout import Fractions, Ints
from playset.native import values
from playset.native.assembly import Cell, FunctionBody, Module
from playset.native.expressions import Expressions
from playset.native.statements import RESULT, Statements

# Inlining lets constants through, and so turns a general word into a few instructions. These
# limits on it are in lines of assembly, and keep a huge ruleset from compiling for minutes.
_HEAVIEST_FUNCTION = {True: 60_000, False: 600}
_HEAVIEST_MODULE = 1_000_000

# A function is translated for each constant that these inputs are given, and most of it falls away.
_WORTH_A_COPY = ("ways", "way", "across", "up", "length", "short", "long")

# Some processors slow down for a while after they have used their widest registers.
_TRAITS = 'nounwind "prefer-vector-width"="256" "min-legal-vector-width"="256"'


@dataclass(frozen=True)
class _Translated:
    name: str
    result: values.Value
    raises: bool
    weight: int


class Translator:
    """Nothing of more lines than `heaviest_copy` is inlined."""

    def __init__(self, module: Module, generated: str, heaviest_copy: float = inf) -> None:
        self._heaviest_copy = heaviest_copy
        self._apart: set[_Translated] = set()
        self._module = module
        self._generated = _definitions(generated)
        self._done: dict[tuple[FunctionType, tuple[values.Value, ...]], _Translated] = {}
        self._weight = 0

    @property
    def inlined_lines(self) -> int:
        """How long the module is once LLVM has inlined what it is told to."""
        return sum(one.weight for one in self._apart)

    def add_entry(self, function: FunctionType, static: Hashable) -> None:
        """Exports it, to be called with an array of its inputs' scalars.

        Its value replaces the first of them. Any input of the class of `static` is that.
        """
        body = FunctionBody(self._module)
        hints = typing.get_type_hints(function, include_extras=True)
        shapes = [_shape(hint, name, static) for name, hint in hints.items() if name != "return"]
        together = values.Record(tuple(shapes))
        inputs = values.Scalar(values.Kind.POINTER, "%inputs")
        passed = [
            body.load(one.kind, body.offset(inputs, values.literal(index)))
            for index, one in enumerate(values.scalars(together))
        ]
        operands = values.refilled(together, iter(passed))
        assert isinstance(operands, values.Record)
        callee = self._translated(function, list(operands.parts))
        self._apart.add(callee)
        listed = ", ".join(map(body.typed, [inputs, *passed]))
        raised = body.value(values.Kind.FLAG, f"call i1 @{callee.name}({listed})")
        body.end(f"ret {body.typed(body.widened(raised, values.Kind.NUMBER))}")
        self._module.add(f"define i64 @{function.__name__}(ptr %inputs) {_TRAITS} {{\n{body}\n}}")

    def _translated(self, function: FunctionType, operands: list[values.Value]) -> _Translated:
        names = function.__code__.co_varnames
        key = (function, tuple(map(_settled, names, operands)))
        if key not in self._done:
            self._done[key] = self._translate(*key)
        return self._done[key]

    def _translate(self, function: FunctionType, shapes: tuple[values.Value, ...]) -> _Translated:
        body = FunctionBody(self._module)
        numbers = count()
        passed = [
            values.refilled(
                shape,
                iter(
                    [
                        values.Scalar(one.kind, f"%in{next(numbers)}")
                        for one in values.scalars(shape)
                    ]
                ),
            )
            for shape in shapes
        ]
        inputs = [
            shape if _is_known(shape) else given
            for shape, given in zip(shapes, passed, strict=True)
        ]
        inlined = 0
        raises = False

        def call(called: FunctionType, operands: list[values.Value]) -> values.Value:
            nonlocal inlined, raises
            callee = self._translated(called, operands)
            hint = ""
            most = _HEAVIEST_FUNCTION[bool(self._module.target.sets)]
            is_apart = getattr(called, "is_apart", False) or callee.weight > self._heaviest_copy
            if is_apart or self._module.target.is_draft:
                hint = "noinline"
            elif inlined + callee.weight < most and self._weight < _HEAVIEST_MODULE:
                hint = "alwaysinline"
                inlined = inlined + callee.weight
            if hint != "alwaysinline":
                self._apart.add(callee)
            raises |= callee.raises
            return _call(body, callee, operands, hint)

        file = function.__code__.co_filename
        source = self._generated if file == GENERATED_FILE else _definitions_in(file)
        expressions = Expressions(body, function.__globals__, call)
        statements = Statements(expressions, source[function.__qualname__])
        statements.translate(inputs)
        name = f"{function.__qualname__}.{len(self._done)}"
        listed = ", ".join(map(body.typed, [RESULT, *values.scalars(values.Record(tuple(passed)))]))
        self._module.add(f"define internal i1 @{name}({listed}) {_TRAITS} {{\n{body}\n}}")
        self._weight += len(body) + inlined
        result = statements.result or values.NOTHING
        return _Translated(name, result, raises or statements.raises, len(body) + inlined)


def _is_known(value: values.Value) -> bool:
    return isinstance(value, values.Scalar) and value.known is not None


def _settled(name: str, operand: values.Value) -> values.Value:
    return operand if name in _WORTH_A_COPY and _is_known(operand) else values.shape_of(operand)


def _call(
    body: FunctionBody, callee: _Translated, operands: list[values.Value], hint: str
) -> values.Value:
    cell: Cell = body.cell(callee.result)
    listed = ", ".join(
        map(body.typed, [cell.start, *values.scalars(values.Record(tuple(operands)))])
    )
    raised = body.value(values.Kind.FLAG, f"call i1 @{callee.name}({listed}) {hint}")
    if callee.raises:
        unwind = body.name()
        go_on = body.name()
        body.branch(raised, unwind, go_on, rarely=True)
        body.begin(unwind)
        body.end("ret i1 true")
        body.begin(go_on)
    return body.read(cell)


def _shape(hint: Any, name: str, static: Hashable) -> values.Value:
    """An array is a region of its own, unless its annotation names one, or another class."""
    if typing.get_origin(hint) is Annotated:
        hint, mark = typing.get_args(hint)
        return _shape(hint, mark, static) if isinstance(mark, str) else _shape(mark, name, static)
    if hint is int:
        return values.Scalar(values.Kind.NUMBER)
    if hint is type(static):
        return values.Static(static)
    if hint in (Ints, Fractions):
        holds = values.Kind.NUMBER if hint == Ints else values.Kind.REAL
        return values.Array(
            values.Scalar(values.Kind.POINTER), values.Scalar(values.Kind.NUMBER), holds, name
        )
    fields = typing.get_type_hints(hint, include_extras=True).items()
    return values.Record(
        tuple(_shape(one, f"{name}.{field}", static) for field, one in fields), hint
    )


def _definitions(source: str) -> dict[str, ast.FunctionDef]:
    found = {}
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.ClassDef):
            methods = (one for one in node.body if isinstance(one, ast.FunctionDef))
            found |= {f"{node.name}.{method.name}": method for method in methods}
    return found


@cache
def _definitions_in(file: str) -> dict[str, ast.FunctionDef]:
    return _definitions(Path(file).read_text("utf-8"))
