"""A ruleset, checked and compiled."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playset.documents.nodes import Node
from playset.documents.problems import Report
from playset.language.conversions import convert
from playset.language.declarations import Declarations
from playset.language.definitions import DefinitionChecker, read_definitions
from playset.language.forms import Power, Return, Routine, Type
from playset.language.heuristics import check_opponents
from playset.language.kernel.layout import ENDING, MOVER, Ints
from playset.language.legend import read_legend
from playset.language.linking import Code, work_area
from playset.language.parser import parse_expression
from playset.language.scope import Scope, Variable
from playset.language.turns import check_turns


@dataclass(frozen=True, eq=False)
class Query:
    """An expression, called with a state, a table and the values of its variables."""

    type: Type
    function: Callable[..., Any]

    def __call__(self, state: Ints, table: Ints, *inputs: int) -> Any:
        return self.function(state, table, work_area(), *inputs)


@dataclass(frozen=True)
class Requirement:
    holds: Query
    message: str
    suggestion: str


class Rules:
    """Raises ContentError with every problem that the ruleset has."""

    def __init__(self, ruleset: Node, report: Report) -> None:
        self._ruleset = ruleset
        with report.gate():
            self.names = Declarations(ruleset, report)
            self._defined = read_definitions(ruleset, self.names, report)
        checker = DefinitionChecker(ruleset, self.names, self._defined, report)
        needs, asked = [], {}
        with report.gate():
            self.legend = read_legend(ruleset["legend"], self.names, report)
            self.turns = check_turns(ruleset, checker, report)
            for need in ruleset["require"].items:
                with report.catching():
                    needs.append((need, _question(need["that"], Type.FLAG, checker)))
            for key, type in (("out", Type.FLAG), ("score", Type.NUMBER)):
                with report.catching():
                    if key in ruleset:
                        asked[key] = _question(ruleset[key], type, checker)
            opponents = check_opponents(ruleset["opponents"], self.turns.actions, checker, report)
            checker.check_unused()
        self.code = Code(checker.program, ruleset["actions"].heading)
        self.start = self.code.function(self.turns.start)
        self.list_moves = self.code.function(self.turns.list_moves)
        self.play = self.code.function(self.turns.play)
        self.opponents = {name: self.code.function(one) for name, one in opponents.items()}
        self._asked = {key: _query(self.code, routine) for key, routine in asked.items()}
        self.score = self._asked.get("score")
        self.requirements = [
            Requirement(
                _query(self.code, routine),
                need["message"].text,
                need.get("fix", f"the rules require that: {need['that'].text}"),
            )
            for need, routine in needs
        ]
        undo = ruleset.get("undo", True)
        self.undo_limit = sys.maxsize if undo is True else int(undo)
        self._losses = {n for n, ending in enumerate(ruleset["end"].items) if ending.get("loss")}

    def is_loss(self, state: Ints) -> bool:
        return state[ENDING] in self._losses

    def is_out(self, state: Ints, table: Ints, seat: int) -> bool:
        as_mover = state[:]
        as_mover[MOVER] = seat
        return "out" in self._asked and self._asked["out"](as_mover, table)

    def query(
        self,
        node: Node,
        type: Type | None,
        report: Report,
        variables: dict[str, Type] | None = None,
    ) -> Query:
        """Compiles an expression from outside the ruleset, such as a theme's, in its terms."""
        checker = DefinitionChecker(self._ruleset, self.names, self._defined, report)
        with report.gate():
            routine = _question(node, type, checker, variables or {})
        return _query(Code(checker.program, node.place), routine)


def _question(
    node: Node,
    type: Type | None,
    checker: DefinitionChecker,
    variables: dict[str, Type] | None = None,
) -> Routine:
    inputs = {name: checker.program.local(one) for name, one in (variables or {}).items()}
    scope = Scope(Power.READ, {name: Variable(local) for name, local in inputs.items()})
    expression = parse_expression(node)
    value = checker.expressions.check(expression, scope)
    value = convert(value, type or value.type, expression.place)
    return checker.program.routine((*inputs.values(),), (Return(value),), value.type)


def _query(code: Code, routine: Routine) -> Query:
    return Query(routine.type, code.function(routine))
