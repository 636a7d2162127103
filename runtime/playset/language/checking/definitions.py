"""A ruleset's own words: named expressions, procedures, traits, and its actions' choices.

Each is checked when first used, once for each list of argument types, so none needs annotations.
"""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.documents.source import Place
from playset.language import ir
from playset.language.checking import stacked
from playset.language.checking.actions import Action, check_action
from playset.language.checking.conversions import common_type, convert
from playset.language.checking.expressions import ExpressionChecker
from playset.language.checking.operators import Operand
from playset.language.checking.statements import StatementChecker
from playset.language.names.declarations import Declarations
from playset.language.names.literals import valid_name
from playset.language.names.scope import Needs, Program, Scope, Variable
from playset.language.parsing.parser import normal, parse_expression
from playset.language.parsing.syntax import Name

_HEADING = re.compile(r"\s*([^(]*?)\s*(?:\((.*)\))?\s*")
HAVING_TRAITS = (("pieces", "here", ir.Type.SITE), ("players", "player", ir.Type.PLAYER))
_NOT_VALUES = (ir.Type.EFFECT, ir.Type.RANGE, ir.Type.GROUPS, ir.Type.STACKS)
# A definition that makes no more calls than this, all told, leaves them for its user to count.
_MOST_UNPAID_CALLS = 8


@dataclass(frozen=True)
class Definition:
    """`cases` holds a trait's expression for each kind of piece, or each player, that has it."""

    node: Node
    inputs: tuple[str, ...]
    is_procedure: bool = False
    cases: dict[int, Node] | None = None
    subject: ir.Type = ir.Type.SITE


def read_definitions(ruleset: Node, names: Declarations, report: Report) -> dict[str, Definition]:
    definitions = {}
    for section in ("define", "procedures"):
        for heading, node in ruleset[section].entries.items():
            with report.catching():
                parts = _HEADING.fullmatch(" ".join(heading.split()))
                name, listed = parts.groups("") if parts else (heading, "")
                texts = listed.split(",") if listed.strip() else []
                inputs = tuple(valid_name(text.strip(), node.heading) for text in texts)
                if len(set(inputs)) < len(inputs):
                    raise mistake(
                        Cause.DECLARED_TWICE, node.heading, "two inputs share a name", "rename one"
                    )
                definition = Definition(node, inputs, is_procedure=section == "procedures")
                definitions[names.declare(name, node.heading)] = definition
    for section, known_as, subject in HAVING_TRAITS:
        for trait, cases in _traits(ruleset[section]).items():
            with report.catching():
                node = next(iter(cases.values()))
                definition = Definition(node, (known_as,), cases=cases, subject=subject)
                definitions[names.declare(trait, node.heading)] = definition
    return definitions


def _place_of_input(name: str, definition: Node) -> Place:
    """Where the heading names it, or else the whole heading."""
    key = definition.key
    found = key and re.search(rf"[(,]\s*({re.escape(name)})\s*[,)]", key.text)
    return key.part(*found.span(1)) if key and found else definition.heading


def _traits(section: Node) -> dict[str, dict[int, Node]]:
    traits: dict[str, dict[int, Node]] = {}
    for number, holder in enumerate(section.entries.values()):
        for trait, node in holder.entries.items():
            traits.setdefault(trait, {})[number] = node
    return traits


class DefinitionChecker:
    def __init__(
        self, ruleset: Node, names: Declarations, defined: dict[str, Definition], report: Report
    ) -> None:
        self.defined = defined
        self.report = report
        self.program = Program(names.announced, names.is_live)
        self.expressions = ExpressionChecker(names, self, self.program)
        self.statements = StatementChecker(self.expressions, report)
        self.action_nodes = {
            normal(name): node for name, node in ruleset["actions"].entries.items()
        }
        self._actions: dict[str, Action] = {}
        self._routines: dict[Hashable, ir.Routine] = {}
        # What each routine's user takes on, such as the calls that it leaves unpaid.
        self._needs: dict[int, Needs] = {}
        self._failed: set[Hashable] = set()
        self._in_progress: set[str] = set()
        self._used: set[str] = set()

    def names(self) -> list[str]:
        return list(self.defined)

    @property
    def checked(self) -> set[str]:
        """The definitions and the actions that it has come to."""
        return self._used | self._actions.keys()

    def takes_arguments(self, name: str) -> bool:
        return bool(self.defined[name].inputs)

    def call(self, name: Name, operands: list[Operand], place: Place, scope: Scope) -> ir.Value:
        definition = self.defined[name.text]
        if len(operands) != len(definition.inputs):
            message = (
                f"'{name.text}' takes {len(definition.inputs)} argument(s), not {len(operands)}"
            )
            raise mistake(
                Cause.WRONG_ARGUMENTS,
                place,
                message,
                f"write {name.text}({', '.join(definition.inputs)})",
            )
        is_stacked = definition.subject is ir.Type.SITE and stacked.are_stacked(operands)
        if definition.cases and not is_stacked:
            operands = [(convert(value, definition.subject, at), at) for value, at in operands]
        for value, at in operands:
            if value.type is ir.Type.EFFECT:
                raise mistake(
                    Cause.TYPE_MISMATCH, at, "this gives no value", "make it its own step"
                )
        values = [value for value, _ in operands]
        routine = self._specialised(name.text, tuple(value.type for value in values), name.place)
        scope.require(routine.effect, name)
        needs = self._needs[routine.number]
        scope.needs.add(replace(needs, chance=name if needs.chance else None))
        return routine.call(*values)

    def can(self, action: Name | None, player: ir.Value, place: Place) -> ir.Value:
        if action and action.text not in self.action_nodes:
            message = f"unknown action {quoted(action.text)}"
            raise mistake(
                Cause.UNKNOWN_NAME, action.place, message, suggest(action.text, self.action_nodes)
            )
        searches: ir.Block = ()
        for name in [action.text] if action else self.action_nodes:
            searches += self.action(name, place).for_each_move(
                ir.Return(ir.constant(True, ir.Type.FLAG))
            )
        program = self.program
        search = program.routine((), (*searches, ir.Return(ir.blank(ir.Type.FLAG))), ir.Type.FLAG)
        asked, mover, found = (
            program.local(type) for type in (player.type, player.type, ir.Type.FLAG)
        )
        body = (
            ir.Let(mover, ir.Apply("s[MOVER]", ir.Type.PLAYER)),
            ir.effect(f"s[MOVER] = a_player(w, {program.place(place)}, {{0}})", asked),
            ir.Let(found, search.call()),
            ir.effect("s[MOVER] = {0}", mover),
            ir.Return(found),
        )
        routine = program.routine((asked,), body, ir.Type.FLAG)
        program.for_mover[routine.number] = search
        return routine.call(player)

    def action(self, name: str, place: Place) -> Action:
        if name not in self._actions:

            def check() -> None:
                node = self.action_nodes[name]
                self._actions[name] = check_action(name, node, self.expressions, self.report)

            self._guarded(f"action {name}", name, place, check)
        return self._actions[name]

    def choices_of(self, action: Action) -> dict[str, Variable]:
        """A choice that was wrong is there too, so that it is not reported again as unknown."""
        written = self.action_nodes[action.name]["choose"].entries
        variables = {normal(name): Variable(None) for name in written}
        return variables | {choice.name: Variable(choice.chosen) for choice in action.choices}

    def check_unused(self) -> None:
        for name, definition in self.defined.items():
            if name in self._used:
                continue
            node = definition.node
            with self.report.catching():
                if definition.cases or not definition.inputs:
                    types = (definition.subject,) * len(definition.inputs)
                    self._specialised(name, types, node.heading)
                elif not self.report.failures:
                    message = f"{quoted(name)} is never used, so it is not checked"
                    self.report.warn(
                        Cause.UNUSED_NAME, node.heading, message, "use it or remove it"
                    )

    def _specialised(self, name: str, types: tuple[ir.Type, ...], place: Place) -> ir.Routine:
        self._used.add(name)
        key = (name, types)
        if key not in self._routines:

            def check() -> None:
                self._routines[key] = self._check(self.defined[name], types)

            self._guarded(name, key, place, check)
        return self._routines[key]

    def _guarded(self, label: str, key: Hashable, place: Place, check: Callable[[], None]) -> None:
        """Runs a check at most once, and never inside itself."""
        if key in self._failed:
            raise ContentError
        if label in self._in_progress:
            suggestion = "rules cannot be circular; repeat steps with 'while'"
            raise mistake(
                Cause.CIRCULAR_DEFINITION, place, f"{quoted(label)} depends on itself", suggestion
            )
        self.expressions.descend(place, 2)
        self._in_progress.add(label)
        try:
            check()
        except ContentError:
            self._failed.add(key)
            raise
        finally:
            self._in_progress.remove(label)
            self.expressions.nesting -= 2

    def _check(self, definition: Definition, types: tuple[ir.Type, ...]) -> ir.Routine:
        inputs = tuple(map(self.program.local, types))
        variables = dict(zip(definition.inputs, map(Variable, inputs), strict=True))
        for name, local in zip(definition.inputs, inputs, strict=True):
            self.program.named_at[local] = _place_of_input(name, definition.node)
        scope = Scope(ir.Effect.CHANGE if definition.is_procedure else ir.Effect.CHANCE, variables)
        scope = replace(scope, defining=definition.node.key.text if definition.node.key else "")
        if definition.is_procedure:
            body = self.statements.block(definition.node, scope)
            type = ir.Type.EFFECT
            scope.needs.effect = ir.Effect.CHANGE
        elif definition.cases:
            body, type = self._by_case(definition.cases, inputs[0], scope)
        else:
            value = self.expressions.check(parse_expression(definition.node), scope)
            body = (ir.Return(value),)
            type = value.type
        # Definitions that each use the next twice run away without any loop.
        calls = 1 + scope.needs.calls
        place = self.program.place(definition.node.heading)
        if calls > _MOST_UNPAID_CALLS:
            body = (ir.effect(f"spend(w, {place}, {calls})"), *body)
            calls = 0
        routine = self.program.routine(inputs, body, type, scope.needs.effect)
        self._needs[routine.number] = replace(scope.needs, calls=calls)
        return routine

    def _by_case(
        self, cases: dict[int, Node], subject: ir.Value, scope: Scope
    ) -> tuple[ir.Block, ir.Type]:
        with self.report.gate():
            operands = []
            for node in cases.values():
                with self.report.catching():
                    operands += self.expressions.operands([parse_expression(node)], scope)
        type = common_type([value.type for value, _ in operands])
        if type in _NOT_VALUES:
            message = f"a trait cannot be {type.value}"
            raise mistake(Cause.TYPE_MISMATCH, operands[0][1], message, "put it under 'define'")
        if subject.type is ir.Type.SITE:
            subject = ir.Apply("kind_at(s, b, {0})", ir.Type.PIECE, (subject,))
        elif subject.type is ir.Type.STACKED:
            subject = stacked.kind_of(subject, self.program.place(operands[0][1]))
        case = self.program.local(subject.type)
        steps: ir.Block = (ir.Let(case, subject),)
        for number, (value, place) in zip(cases, operands, strict=True):
            is_it = ir.Apply(f"({{0}} == {number})", ir.Type.FLAG, (case,))
            steps += (ir.If(is_it, (ir.Return(convert(value, type, place)),)),)
        return (*steps, ir.Return(ir.blank(type))), type
