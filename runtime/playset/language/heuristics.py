"""The opponents that a ruleset describes: each filters the legal moves, and scores the rest."""

from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.language.actions import Action, offer
from playset.language.declarations import valid_name
from playset.language.definitions import DefinitionChecker
from playset.language.forms import (
    Apply,
    Block,
    If,
    Let,
    Power,
    Routine,
    Type,
    Value,
    blank,
    constant,
)
from playset.language.kernel.layout import MAX_CHOICES
from playset.language.parser import normal, parse_expression
from playset.language.scope import Program, Scope, Variable

# What else can sit in a seat.
_RESERVED = ("person", "random", "adaptive")
_ALWAYS = constant(True, Type.FLAG)


def check_opponents(
    section: Node, actions: tuple[Action, ...], checker: DefinitionChecker, report: Report
) -> dict[str, Routine]:
    """Each routine offers the one move that its opponent would play."""
    # An opponent's whims do not make a puzzle a game of chance.
    uses_chance, routines = checker.program.uses_chance, {}
    for text, node in section.entries.items():
        with report.catching():
            if (name := valid_name(text, node.heading)) in _RESERVED:
                raise mistake(node.heading, f"'{name}' is built in", "choose another name")
            routines[name] = _opponent(node, actions, checker, report)
    checker.program.uses_chance = uses_chance
    return routines


class _Best:
    """The code that keeps the best move so far, each of equals being as likely."""

    def __init__(self, program: Program) -> None:
        self.code = [program.local(Type.NUMBER) for _ in range(1 + MAX_CHOICES)]
        self.ties = program.local(Type.NUMBER)
        self.top, self.score = program.local(Type.REAL), program.local(Type.REAL)
        self.start = [Let(one, blank(one.type)) for one in (*self.code, self.ties, self.top)]
        self.none = Apply("({0} == 0)", Type.FLAG, (self.ties,))

    def among(self, action: Action, number: int, where: Value, score: Value) -> Block:
        def test(template: str) -> Apply:
            return Apply(template, Type.FLAG, (self.ties, self.score, self.top))

        keep = tuple(map(Let, self.code, action.code(number)))
        count = Let(self.ties, Apply("({0} + 1)", Type.NUMBER, (self.ties,)))
        restart = (Let(self.top, self.score), Let(self.ties, constant(0)))
        steps = (
            Let(self.score, score),
            If(test("({0} == 0 or {1} > {2})"), restart),
            If(test("({1} == {2})"), (count, If(test("(below(s, {0}) == 0)"), keep))),
        )
        return action.for_each_move(If(where, steps))


def _opponent(
    node: Node, actions: tuple[Action, ...], checker: DefinitionChecker, report: Report
) -> Routine:
    program, expressions, scope = checker.program, checker.expressions, Scope(Power.CHANCE)
    best, rules = _Best(program), {normal(k): v for k, v in node["moves"].entries.items()}
    steps: Block = (*best.start,)
    for text, entry in node["let"].entries.items():
        variable = Variable(None)
        with report.catching():
            value = expressions.check(parse_expression(entry), scope)
            variable.local = program.local(value.type)
            steps += (Let(variable.local, value),)
        scope.variables[valid_name(text, entry.heading)] = variable
    for name, rule in rules.items():
        if name not in checker.action_nodes:
            suggestion = suggest(name, checker.action_nodes)
            report.error(rule.heading, f"unknown action {quoted(name)}", suggestion)
    # With nothing that it likes, it plays an action that it has no view on, and then anything.
    fallbacks: dict[bool, Block] = {False: (), True: ()}
    for number, action in enumerate(actions):
        where: Value = _ALWAYS
        score: Value = blank(Type.REAL)
        fallbacks[action.name in rules] += best.among(action, number, where, score)
        if action.name in rules:
            rule = rules[action.name]
            inner = scope.inner()
            inner.variables.update(checker.choices_of(action))
            with report.catching():
                where = (
                    expressions.read(rule["where"], Type.FLAG, inner) if "where" in rule else where
                )
            with report.catching():
                score = (
                    expressions.read(rule["score"], Type.REAL, inner) if "score" in rule else score
                )
            steps += best.among(action, number, where, score)
    moves = program.local(Type.EFFECT)
    steps += tuple(If(best.none, block) for block in fallbacks.values())
    return program.routine(
        (moves,), (*steps, If(best.none, (), (offer(moves, best.code),))), Type.EFFECT
    )
