"""A ruleset, checked and compiled."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from playset.documents.nodes import Node
from playset.documents.problems import Report
from playset.language.declarations import Declarations
from playset.language.definitions import DefinitionChecker, read_definitions
from playset.language.forms import Power, Return, Routine, Type
from playset.language.kernel.layout import ENDING, Ints
from playset.language.legend import read_legend
from playset.language.linking import Code, work_area
from playset.language.scope import Scope
from playset.language.turns import check_turns

Query = Callable[[Ints, Ints], int]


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
        needs = []
        with report.gate():
            self.legend = read_legend(ruleset["legend"], self.names, report)
            self.turns = check_turns(ruleset, checker, report)
            for need in ruleset["require"].items:
                with report.catching():
                    needs.append((need, _question(need["that"], Type.FLAG, checker)))
            checker.check_unused()
        self.code = Code(checker.program, ruleset["actions"].heading)
        self.start = self.code.function(self.turns.start)
        self.list_moves = self.code.function(self.turns.list_moves)
        self.play = self.code.function(self.turns.play)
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

    def query(self, node: Node, type: Type, report: Report) -> Query:
        """Compiles an expression from outside the ruleset, such as a theme's, in its terms."""
        checker = DefinitionChecker(self._ruleset, self.names, self._defined, report)
        with report.gate():
            routine = _question(node, type, checker)
        return _query(Code(checker.program, node.place), routine)


def _question(node: Node, type: Type, checker: DefinitionChecker) -> Routine:
    value = checker.expressions.read(node, type, Scope(Power.READ))
    return checker.program.routine((), (Return(value),), type)


def _query(code: Code, routine: Routine) -> Query:
    function = code.function(routine)
    return lambda state, table: function(state, table, work_area())
