"""Translates the subset's statements, and so one function's body."""

import ast
from collections.abc import Callable, Iterable
from functools import cache

from playset.native import values
from playset.native.arithmetic import ONE, ZERO, binary, truth
from playset.native.assembly import Cell
from playset.native.expressions import Expressions, as_array
from playset.native.intrinsics import lowest, read_number, without_lowest, write_number

RESULT = values.Scalar(values.Kind.POINTER, "%result")

# Enough for a loop over the directions, each of which then becomes a shift by a constant.
_LONGEST_UNROLLED = 8


class Statements:
    """A function writes its value at RESULT, and returns whether it raised."""

    def __init__(self, expressions: Expressions, function: ast.FunctionDef) -> None:
        self._expressions = expressions
        self._body = expressions.body
        self._function = function
        self._changing = _changing_names(function)
        # Where `continue` and `break` lead.
        self._loops: list[tuple[str, str]] = []
        self._unrolling = False
        self.result: values.Value | None = None
        self.raises = False

    def translate(self, inputs: list[values.Value]) -> None:
        for parameter, value in zip(self._function.args.args, inputs, strict=True):
            self._bind(parameter.arg, value)
        self._block(self._function.body)
        if self._body.open:
            self._body.end("ret i1 false")

    def _block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            if self._body.open:
                self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        body = self._body
        value = self._expressions.value
        match node:
            case ast.Expr():
                value(node.value)
            case ast.Assign(targets=[target]):
                self._assign(target, value(node.value))
            case ast.AugAssign():
                self._change(node)
            case ast.If():
                self._if(node)
            case ast.While(orelse=[]):
                self._loop(lambda: self._expressions.flag(node.test), lambda: None, node.body)
            case ast.For(orelse=[]):
                self._for(node)
            case ast.Continue() | ast.Break():
                body.jump(self._loops[-1][isinstance(node, ast.Break)])
            case ast.Return():
                given = value(node.value) if node.value else values.NOTHING
                self.result = self.result or values.shape_of(given)
                body.write(Cell(RESULT, self.result), given)
                body.end("ret i1 false")
            case ast.Raise():
                self.raises = True
                body.end("ret i1 true")
            case ast.Pass():
                pass
            case _:
                raise values.Untranslatable(ast.unparse(node))

    def _bind(self, name: str, value: values.Value) -> None:
        variables = self._expressions.variables
        if name not in self._changing:
            variables[name] = value
            return
        if not isinstance(cell := variables.get(name), Cell):
            cell = variables[name] = self._body.cell(value)
        self._body.write(cell, value)

    def _assign(self, target: ast.expr, value: values.Value) -> None:
        match target, value:
            case ast.Name(), _:
                self._bind(target.id, value)
            case ast.Tuple(), values.Record():
                for one, part in zip(target.elts, value.parts, strict=True):
                    self._assign(one, part)
            case ast.Subscript(), values.Scalar():
                array = as_array(self._expressions.value(target.value))
                write_number(self._body, array, self._expressions.scalar(target.slice), value)
            case _:
                raise values.Untranslatable(f"assigning to {ast.unparse(target)}")

    def _change(self, node: ast.AugAssign) -> None:
        body = self._body
        expressions = self._expressions
        target = node.target
        if isinstance(target, ast.Subscript):
            array = as_array(expressions.value(target.value))
            index = expressions.scalar(target.slice)
            old = read_number(body, array, index)
            new = binary(body, type(node.op), old, expressions.scalar(node.value))
            write_number(body, array, index, new)
        else:
            old = expressions.scalar(target)
            change = expressions.scalar(node.value)
            self._assign(target, binary(body, type(node.op), old, change))

    def _if(self, node: ast.If) -> None:
        body = self._body
        condition = self._expressions.flag(node.test)
        then = body.name()
        otherwise = body.name()
        done = body.name()
        body.branch(condition, then, otherwise, rarely=_is_failure(node.body[0]))
        for label, block in ((then, node.body), (otherwise, node.orelse)):
            body.begin(label)
            self._block(block)
            body.jump(done)
        body.begin(done)

    def _loop(
        self, test: Callable[[], values.Scalar], advance: Callable[[], None], block: list[ast.stmt]
    ) -> None:
        body = self._body
        top = body.name()
        inside = body.name()
        done = body.name()
        body.begin(top)
        body.branch(test(), inside, done)
        if body.begin(inside):
            advance()
            self._loops.append((top, done))
            self._block(block)
            self._loops.pop()
            body.jump(top)
        body.begin(done)

    def _for(self, node: ast.For) -> None:
        match node.iter:
            case ast.Call(func=ast.Name("range"), args=limits):
                self._count(node, *map(self._expressions.scalar, limits))
            case ast.Call(func=ast.Name("each") | ast.Attribute(attr="each"), args=[sites]):
                self._each(node, self._expressions.scalar(sites))
            case ast.Tuple(members):
                self._unroll(node, list(map(self._expressions.value, members)))
            case _:
                raise values.Untranslatable(f"a loop over {ast.unparse(node.iter)}")

    def _count(self, node: ast.For, *limits: values.Scalar) -> None:
        body = self._body
        start, stop, stride = (ZERO, *limits, ONE) if len(limits) == 1 else (*limits, ONE)[:3]
        known = [one.known for one in (start, stop, stride) if isinstance(one.known, int)]
        if len(known) == 3 and len(range(*known)) <= _LONGEST_UNROLLED and not self._unrolling:
            self._unroll(node, map(values.literal, range(*known)))
            return
        assert stride.known
        before = ast.Lt if stride.known > 0 else ast.Gt
        counter = body.cell(start)
        body.write(counter, start)

        def advance() -> None:
            count = values.scalar(body.read(counter))
            self._assign(node.target, count)
            body.write(counter, body.operate("add nsw", count, stride))

        self._loop(
            lambda: binary(body, before, values.scalar(body.read(counter)), stop),
            advance,
            node.body,
        )

    def _each(self, node: ast.For, sites: values.Scalar) -> None:
        body = self._body
        rest = self._body.cell(sites)
        body.write(rest, sites)

        def advance() -> None:
            left = values.scalar(body.read(rest))
            self._assign(node.target, lowest(body, left))
            body.write(rest, without_lowest(body, left))

        self._loop(lambda: truth(body, values.scalar(body.read(rest))), advance, node.body)

    def _unroll(self, node: ast.For, members: Iterable[values.Value]) -> None:
        body = self._body
        done = self._body.name()
        was_unrolling = self._unrolling
        self._unrolling = True
        for member in members:
            if body.open:
                self._assign(node.target, member)
                self._loops.append((body.name(), done))
                self._block(node.body)
                body.begin(self._loops.pop()[0])
        self._unrolling = was_unrolling
        body.begin(done)


def _is_failure(node: ast.stmt) -> bool:
    match node:
        case ast.Raise() | ast.Expr(ast.Call(func=ast.Name("fail"))):
            return True
    return False


@cache
def _changing_names(function: ast.FunctionDef) -> set[str]:
    """The names that need a cell: all but inputs, loops' members, and those set once at the top."""

    def bound(node: ast.AST) -> list[ast.Name]:
        names = (one for one in ast.walk(node) if isinstance(one, ast.Name))
        return [name for name in names if isinstance(name.ctx, ast.Store)]

    members = {one.target for one in ast.walk(function) if isinstance(one, ast.For)}
    top = {name for one in function.body if isinstance(one, ast.Assign) for name in bound(one)}
    seen = {parameter.arg for parameter in function.args.args}
    changing = set()
    for name in bound(function):
        if name not in members:
            if name.id in seen or name not in top:
                changing.add(name.id)
            seen.add(name.id)
    return changing | ({name.id for name in bound(function) if name in members} & seen)
