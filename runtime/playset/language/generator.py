"""The one code generator: checked routines to Python that runs at both speeds."""

from collections.abc import Iterator

from playset.language.forms import Apply, Block, For, If, Let, Local, Return, Type, Value, While
from playset.language.kernel.layout import MAX_PLAYERS
from playset.language.scope import Program

# A `while` cannot pay first, so each turn pays enough that a runaway stops within a second.
_STEPS_A_WHILE = 5


def generate(program: Program) -> str:
    lines = []
    for routine in program.routines:
        inputs = "".join(f", {_value(local)}" for local in routine.inputs)
        lines += [f"def {routine.name}(s, b, w{inputs}):", *_indented(routine.body), ""]
    return "\n".join(lines)


def _value(value: Value) -> str:
    if isinstance(value, Local):
        return f"v{value.slot}"
    return value.template.format(*map(_value, value.operands))


def _indented(block: Block) -> list[str]:
    return [f"    {line}" for line in _steps(block)] or ["    pass"]


def _steps(block: Block) -> Iterator[str]:
    for step in block:
        match step:
            case Apply():
                yield _value(step)
            case Let():
                yield f"{_value(step.target)} = {_value(step.value)}"
            case Return():
                yield f"return {_value(step.value)}"
            case If():
                yield f"if {_value(step.condition)}:"
                yield from _indented(step.then)
                if step.otherwise:
                    yield "else:"
                    yield from _indented(step.otherwise)
            case While():
                yield f"while {_value(step.condition)}:"
                yield f"    w[STEPS] -= {_STEPS_A_WHILE}"
                yield "    if w[STEPS] < 0:"
                yield f"        fail(w, {step.place}, RUNAWAY, 0)"
                yield from _indented(step.body)
            case For():
                yield from _loop_heading(step)
                yield from _indented(step.body)


def _loop_heading(loop: For) -> list[str]:
    """A loop of known length pays for all its steps first, so a huge one is refused at once."""
    member, source = _value(loop.member), _value(loop.source)
    rest, other = f"{member}_of", f"{member}_with"
    match loop.source.type:
        case Type.SITES:
            toll = f"spend(w, {loop.place}, size({rest}))"
            return [f"{rest} = {source}", toll, f"for {member} in each({rest}):"]
        case Type.RANGE:
            toll = f"spend(w, {loop.place}, {other} - {rest} + 1)"
            return [
                f"{rest}, {other} = {source}",
                toll,
                f"for {member} in range({rest}, {other} + 1):",
            ]
        case Type.GROUPS:
            return [
                f"{rest}, {other} = {source}",
                f"while {rest}:",
                f"    spend(w, {loop.place}, 1)",
                f"    {member} = group(b, {rest}, {other})",
                f"    {rest} = {rest} & ~{member}",
            ]
    count = 8 if loop.source.type is Type.DIRECTIONS else MAX_PLAYERS
    return [
        f"{rest} = {source}",
        f"for {member} in range({count}):",
        f"    if not {rest} >> {member} & 1:",
        "        continue",
        f"    spend(w, {loop.place}, 1)",
    ]
