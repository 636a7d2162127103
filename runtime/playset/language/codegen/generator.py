"""The one code generator: checked routines to Python that runs at both speeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playset.language import ir
from playset.language.kernel.layout import MAX_PLAYERS

# A `while` cannot pay first, so each turn pays for several steps.
_STEPS_A_WHILE = 5
_TURNS_BEFORE_SUSPICION = 64
_STATE = "s, b[STATE_NUMBERS], b[STATE_SETS]"


def generate(routines: Sequence[ir.Routine], *, is_paced: bool, has_bodies: bool = False) -> str:
    """Paced source also calls `playset.language.codegen.pacing`, so only CPython can run it."""
    lines = []
    for routine in routines:
        inputs = "".join(f", {_value(local)}" for local in routine.inputs)
        writer = _Writer(is_paced, has_bodies)
        lines += ["@apart"] if routine.is_apart else []
        lines.append(f"def {routine.name}(s, b, w{inputs}):")
        # Compiled, a copy takes room on the stack each time that it is made, so it is made once.
        members = dict.fromkeys(_stacked_members(routine.body))
        lines += (f"    {member}_in = fork({_STATE})" for member in members)
        lines += writer.indented(routine.body, frozenset(routine.inputs))
        lines.append("")
    return "\n".join(lines)


def _stacked_members(block: ir.Block) -> Iterator[str]:
    for step in _steps_within(block):
        if isinstance(step, ir.For) and step.source.type is ir.Type.STACKS:
            yield _value(step.member)


def _steps_within(block: ir.Block) -> Iterator[ir.Step]:
    """At any depth."""
    for step in block:
        yield step
        if isinstance(step, ir.For | ir.While):
            yield from _steps_within(step.body)
        elif isinstance(step, ir.If):
            yield from _steps_within((*step.then, *step.otherwise))


def _value(value: ir.Value) -> str:
    if isinstance(value, ir.Local):
        return f"v{value.slot}"
    return value.template.format(*map(_value, value.operands))


@dataclass(frozen=True)
class _Writer:
    """`known` are the locals that have a value where a block begins."""

    is_paced: bool
    has_bodies: bool

    def indented(self, block: ir.Block, known: frozenset[ir.Local]) -> list[str]:
        return [f"    {line}" for line in self._steps(block, known)] or ["    pass"]

    def _steps(self, block: ir.Block, known: frozenset[ir.Local]) -> Iterator[str]:
        for step in block:
            match step:
                case ir.Apply():
                    yield _value(step)
                case ir.Let():
                    known |= {step.target}
                    yield f"{_value(step.target)} = {_value(step.value)}"
                case ir.Return():
                    yield f"return {_value(step.value)}"
                case ir.If():
                    yield f"if {_value(step.condition)}:"
                    yield from self.indented(step.then, known)
                    if step.otherwise:
                        yield "else:"
                        yield from self.indented(step.otherwise, known)
                case ir.While():
                    yield from self._while_heading(step, known)
                    yield from self.indented(step.body, known)
                case ir.For() if not step.body and step.source.type in (
                    *ir.WIDE_SETS,
                    ir.Type.RANGE,
                ):
                    # It has only to pay.
                    yield from _loop_heading(step, self.is_paced)[:-1]
                case ir.For():
                    yield from _loop_heading(step, self.is_paced)
                    yield from self.indented(step.body, known)

    def _while_heading(self, loop: ir.While, known: frozenset[ir.Local]) -> list[str]:
        heading = [
            f"while {_value(loop.condition)}:",
            f"    spend(w, {loop.place}, {_STEPS_A_WHILE})",
        ]
        # Bodies move outside the state, so a state that comes again proves nothing there.
        if not self.is_paced or self.has_bodies:
            return heading
        turn = f"turn{loop.place}"
        lap = f"lap{loop.place}"
        variables = "".join(sorted(f"{_value(local)}, " for local in known))
        return [
            f"{turn} = 0",
            f"{lap} = None",
            *heading,
            f"    {turn} += 1",
            f"    if {turn} >= {_TURNS_BEFORE_SUSPICION}:",
            f"        {lap} = check_lap(w, {loop.place}, {turn}, {lap}, (s, ({variables})))",
        ]


def _loop_heading(loop: ir.For, is_paced: bool) -> list[str]:
    """A loop of known length pays for all its steps first, so a huge one is refused at once."""
    member = _value(loop.member)
    source = _value(loop.source)
    rest = f"{member}_of"
    other = f"{member}_with"
    match loop.source.type:
        case ir.Type.SITES | ir.Type.CARDS:
            toll = f"spend(w, {loop.place}, size({rest}))"
            return [f"{rest} = {source}", toll, f"for {member} in each({rest}):"]
        case ir.Type.RANGE:
            toll = f"spend(w, {loop.place}, {other} - {rest} + 1)"
            numbers = f"range({rest}, {other} + 1)"
            if is_paced:
                numbers = f"paced(w, {loop.place}, {numbers})"
            return [f"{rest}, {other} = {source}", toll, f"for {member} in {numbers}:"]
        case ir.Type.LIST:
            return [f"{rest} = {source}", *_over_a_list(loop, rest, other)]
        case ir.Type.GROUPS:
            return [
                f"{rest}, {other} = {source}",
                f"while {rest}:",
                f"    spend(w, {loop.place}, 1)",
                f"    {member} = group(b, {rest}, {other})",
                f"    {rest} = {rest} & ~{member}",
            ]
        case ir.Type.STACKS:
            return [f"{rest}, {other} = {source}", *_down_each_stack(loop, rest, other)]
    count = 8 if loop.source.type is ir.Type.DIRECTIONS else MAX_PLAYERS
    heading = [
        f"for {member} in range({count}):",
        f"    if not {rest} >> {member} & 1:",
        "        continue",
    ]
    if _may_return(loop.body):
        return [f"{rest} = {source}", *heading, f"    spend(w, {loop.place}, 1)"]
    toll = f"spend(w, {loop.place}, size({rest} & {2**count - 1}))"
    return [f"{rest} = {source}", toll, *heading]


def _may_return(block: ir.Block) -> bool:
    return any(isinstance(step, ir.Return) for step in _steps_within(block))


def _over_a_list(loop: ir.For, listed: str, index: str) -> list[str]:
    """A member that is none, or that has come before, is passed over."""
    assert isinstance(loop.source, ir.Apply)
    member = _value(loop.member)
    count = len(loop.source.operands)
    # Compiled code can index a tuple only by a constant.
    cases = "".join(f"{listed}[{n}] if {index} == {n} else " for n in range(count - 1))
    skipped = [f"{index} > {n} and {member} == {listed}[{n}]" for n in range(count - 1)]
    skipped.append(f"{member} == NONE" if loop.member.type in ir.MAY_BE_NONE else "False")
    return [
        f"spend(w, {loop.place}, {count})",
        f"for {index} in range({count}):",
        f"    {member} = {cases}{listed}[{count - 1}]",
        f"    if {' or '.join(skipped)}:",
        "        continue",
    ]


def _down_each_stack(loop: ir.For, sites: str, owner: str) -> list[str]:
    """Over the stacks as they were. From the top, so that taking a piece moves none to come."""
    member = _value(loop.member)
    before = f"{member}_in"
    is_covering = f"{member}_at >= b[SITES]"
    top = f"top_of_stack({before}, b, first({sites}))"
    return [
        f"copy_cells({before}, s, -b[STATE_SETS] * set_words(), b[STATE_NUMBERS])",
        f"{member}_at = NONE",
        f"while {sites} or {is_covering}:",
        f"    spend(w, {loop.place}, 1)",
        f"    {member}_at = {member}_at - b[SITES] if {is_covering} else {top}",
        f"    {member} = {member}_at",
        f"    {sites} = {sites} & ~only({member} % b[SITES])",
        f"    if not is_owned({before}, b, w, {member}, {owner}):",
        "        continue",
    ]
