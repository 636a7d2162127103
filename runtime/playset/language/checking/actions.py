"""When an action is open and what is chosen in it: all that listing moves needs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake
from playset.language import ir
from playset.language.checking.expressions import ExpressionChecker
from playset.language.kernel.layout import MAX_CHOICES
from playset.language.names.literals import valid_name
from playset.language.names.scope import Program, Scope, Variable
from playset.language.parsing.parser import parse_expression
from playset.language.parsing.syntax import Chain, Expression, Name

_LEAK = "the moves on offer"


@dataclass(frozen=True)
class Choice:
    name: str
    chosen: ir.Local
    source: ir.Value
    condition: ir.Value | None
    place: int


@dataclass(frozen=True)
class Action:
    name: str
    condition: ir.Value | None
    choices: tuple[Choice, ...]
    when: Node | None

    def code(self, number: int) -> list[ir.Value]:
        """The numbers that stand for the move being looked at, if this is action `number`."""
        chosen: list[ir.Value] = [choice.chosen for choice in self.choices]
        return [ir.constant(number), *chosen, *[ir.constant(0)] * (MAX_CHOICES - len(chosen))]

    @property
    def is_batched(self) -> bool:
        return bool(self.choices) and self.choices[-1].source.type in ir.WIDE_SETS

    @property
    def moves_a_site(self) -> float:
        """The most moves that it can have for each site or card."""
        is_simple = not self.choices or (len(self.choices) == 1 and self.is_batched)
        return 1 if is_simple else math.inf

    @property
    def card_choices(self) -> int:
        return sum(1 << n for n, one in enumerate(self.choices) if one.chosen.type is ir.Type.CARD)

    def gathered(
        self, moves: ir.Local, code: Sequence[ir.Value | None], program: Program
    ) -> ir.Block:
        """Adds its moves in batches. The parts of `code` that are None go without saying."""
        if not self.is_batched:
            one = ir.effect("add_weighted({0}, w, only(0), 1)", moves)
            return self._within(self.choices, (*noted(moves, code[: 1 + len(self.choices)]), one))
        last = self.choices[-1]
        sites = program.local(ir.Type.SITES)
        steps: ir.Block = (ir.Let(sites, last.source),)
        if last.condition:
            kept = ir.Let(sites, ir.Apply("({0} | only({1}))", ir.Type.SITES, (sites, last.chosen)))
            sift = ir.For(last.chosen, last.source, (ir.If(last.condition, (kept,)),), last.place)
            steps = (ir.Let(sites, ir.blank(ir.Type.SITES)), sift)
        steps += noted(moves, code[: len(self.choices)])
        steps += (ir.effect("add_weighted({0}, w, {1}, 1)", moves, sites),)
        return self._within(self.choices[:-1], steps)

    def for_each_move(self, step: ir.Step) -> ir.Block:
        return self._within(self.choices, (step,))

    def counted(self) -> ir.Block:
        """Pays as listing its moves does, and keeps none of them."""
        return self._within(self.choices, ())

    def _within(self, choices: tuple[Choice, ...], block: ir.Block) -> ir.Block:
        for choice in reversed(choices):
            block = (ir.If(choice.condition, block),) if choice.condition else block
            block = (ir.For(choice.chosen, choice.source, block, choice.place),)
        return (ir.If(self.condition, block),) if self.condition else block


def offer(moves: ir.Local, code: Sequence[ir.Value]) -> ir.Step:
    return ir.effect("offer({0}, {1}, {2}, {3}, {4}, {5})", moves, *code)


def noted(moves: ir.Local, code: Sequence[ir.Value | None]) -> ir.Block:
    parts = ((part, value) for part, value in enumerate(code) if value)
    return tuple(ir.effect(f"note({{0}}, {part}, {{1}})", moves, value) for part, value in parts)


def check_action(name: str, node: Node, expressions: ExpressionChecker, report: Report) -> Action:
    """Leaves out, after reporting it, any choice that is wrong."""
    valid_name(name, node.heading)
    scope = Scope(ir.Effect.READ)
    condition = None
    choices = []
    with report.catching():
        if "when" in node:
            condition = expressions.read(node["when"], ir.Type.FLAG, scope)
            scope.refuse_secrets(_LEAK)
    for text, entry in node["choose"].entries.items():
        with report.catching():
            choices.append(
                _check_choice(valid_name(text, entry.heading), entry, expressions, scope)
            )
    return Action(name, condition, tuple(choices), node.entries.get("when"))


def _check_choice(name: str, node: Node, expressions: ExpressionChecker, scope: Scope) -> Choice:
    written = node.entries.get("in", node)
    variable = Variable(None)
    try:
        expression = parse_expression(written)
        source = expressions.collection(expression, scope)
    finally:
        scope.variables[name] = variable
    if source.type is ir.Type.GROUPS:
        message = "a group cannot be chosen"
        raise mistake(Cause.TYPE_MISMATCH, written.place, message, "choose one of its sites")
    variable.local = expressions.program.local(ir.member_type(source))
    condition = expressions.read(node["where"], ir.Type.FLAG, scope) if "where" in node else None
    scope.refuse_secrets(_LEAK)
    place = expressions.program.place(written.place)
    expressions.program.choices.add(place)
    if source.type is ir.Type.SITES and _names_only_kinds(expression, expressions):
        expressions.program.sites_of_kinds[variable.local] = written.place
    return Choice(name, variable.local, source, condition, place)


def _names_only_kinds(expression: Expression, expressions: ExpressionChecker) -> bool:
    if isinstance(expression, Chain):
        return all(_names_only_kinds(one, expressions) for one in expression.operands)
    return isinstance(expression, Name) and expression.text in expressions.names.pieces
