"""The opponents that a ruleset describes. Each scores the moves that it likes, or thinks ahead."""

from dataclasses import dataclass

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.language import ir
from playset.language.checking.actions import Action, noted
from playset.language.checking.definitions import DefinitionChecker
from playset.language.kernel.layout import NONE
from playset.language.names.literals import valid_name
from playset.language.names.scope import Scope, Variable
from playset.language.parsing.parser import normal, parse_expression

# What else can sit in a seat.
_RESERVED = ("person", "random", "adaptive")
_ALWAYS = ir.constant(True, ir.Type.FLAG)


@dataclass(frozen=True)
class Opponent:
    """`habit`, `others`, `others_too` and `worth` are numbers of opponents, or NONE.

    It plays by the `moves` of `habit`, or first tries them out if it `thinks`. A number that the
    ruleset leaves out is None.
    """

    habit: int
    thinks: bool = False
    others: int = NONE
    others_too: int = NONE
    worth: int = NONE
    trials: int | None = None
    rounds: int | None = None
    width: int | None = None
    depth: int | None = None

    @property
    def has_only_a_value(self) -> bool:
        """Nothing about it asks for trials."""
        trying = (self.trials, self.rounds, self.width)
        return self.worth != NONE and self.habit == self.others == NONE and not any(trying)


@dataclass(frozen=True)
class Opponents:
    by_name: dict[str, Opponent]
    rank: ir.Routine
    worth: ir.Routine


def check_opponents(
    section: Node, actions: tuple[Action, ...], checker: DefinitionChecker, report: Report
) -> Opponents:
    program = checker.program
    entries = list(section.entries.items())
    # An opponent's whims do not make a puzzle a game of chance.
    uses_chance = program.uses_chance
    by_name = {}
    habits = {normal(text): n for n, (text, node) in enumerate(entries) if "moves" in node}
    moves = program.local(ir.Type.EFFECT)
    asked = program.local(ir.Type.NUMBER)
    ranks: ir.Block = ()
    worths: ir.Block = ()
    for number, (text, node) in enumerate(entries):
        is_it = ir.Apply(f"({{0}} == {number})", ir.Type.FLAG, (asked,))
        with report.catching():
            if (name := valid_name(text, node.heading)) in _RESERVED:
                raise mistake(
                    Cause.BAD_NAME, node.heading, f"'{name}' is built in", "choose another name"
                )
            if "moves" not in node and "think" not in node:
                message = "an opponent needs 'moves' or 'think'"
                raise mistake(Cause.MISSING_KEY, node.heading, message, "add one")
            if "moves" in node:
                ranks += (ir.If(is_it, (_ranking(node, actions, checker, report).call(moves),)),)
            if "value" in (think := node["think"]):
                value = checker.expressions.read(
                    think["value"], ir.Type.REAL, Scope(ir.Effect.READ)
                )
                worths += (ir.If(is_it, (ir.Return(value),)),)
            by_name[name] = _opponent(node, number, habits)
    program.uses_chance = uses_chance
    return Opponents(
        by_name,
        program.routine((moves, asked), ranks, ir.Type.EFFECT),
        program.routine((asked,), (*worths, ir.Return(ir.blank(ir.Type.REAL))), ir.Type.REAL),
    )


def _opponent(node: Node, number: int, habits: dict[str, int]) -> Opponent:
    think = node["think"]

    def named(written: Node) -> int:
        if (name := normal(written.text)) not in habits:
            message = f"{quoted(name)} is not an opponent with 'moves'"
            raise mistake(
                Cause.UNKNOWN_NAME, written.place, message, suggest(name, habits, "write one above")
            )
        return habits[name]

    if "like" in think and "moves" in node:
        message = "it has 'moves' of its own"
        raise mistake(Cause.CONFLICTING_KEYS, think["like"].heading, message, "keep one of the two")
    if "let" in node and "moves" not in node:
        message = "only 'moves' can use these"
        suggestion = "put them under 'define'"
        raise mistake(Cause.CONFLICTING_KEYS, node["let"].heading, message, suggestion)
    if "rounds" in think and "value" not in think:
        message = "a trial that stops early needs a 'value' for where it stops"
        suggestion = "add one, from 0 for lost to 1 for won"
        raise mistake(Cause.MISSING_KEY, think["rounds"].heading, message, suggestion)
    own = number if "moves" in node else NONE
    others = [named(one) for one in think["others"].items] or [NONE]
    return Opponent(
        named(think["like"]) if "like" in think else own,
        "think" in node,
        others[0],
        others[-1],
        number if "value" in think else NONE,
        *(think.get(key) for key in ("trials", "rounds", "width", "depth")),
    )


def _ranking(
    node: Node, actions: tuple[Action, ...], checker: DefinitionChecker, report: Report
) -> ir.Routine:
    """Gathers the moves that the opponent would consider, each with its score."""
    program = checker.program
    expressions = checker.expressions
    scope = Scope(ir.Effect.CHANCE)
    rules = {normal(name): rule for name, rule in node["moves"].entries.items()}
    moves = program.local(ir.Type.EFFECT)
    steps: ir.Block = ()
    for text, entry in node["let"].entries.items():
        variable = Variable(None)
        with report.catching():
            value = expressions.check(parse_expression(entry), scope)
            variable.local = program.local(value.type)
            steps += (ir.Let(variable.local, value),)
        scope.variables[valid_name(text, entry.heading)] = variable
    for name, rule in rules.items():
        if name not in checker.action_nodes:
            suggestion = suggest(name, checker.action_nodes)
            report.error(
                Cause.UNKNOWN_NAME, rule.heading, f"unknown action {quoted(name)}", suggestion
            )
    # With nothing that it likes, it plays an action that it has no view on, and then anything.
    fallbacks: dict[bool, ir.Block] = {False: (), True: ()}
    for number, action in enumerate(actions):
        where: ir.Value = _ALWAYS
        score: ir.Value = ir.blank(ir.Type.REAL)
        fallbacks[action.name in rules] += _rated(moves, action, number, where, score)
        if action.name in rules:
            rule = rules[action.name]
            inner = scope.inner()
            inner.variables.update(checker.choices_of(action))
            with report.catching():
                if "where" in rule:
                    where = expressions.read(rule["where"], ir.Type.FLAG, inner)
            with report.catching():
                if "score" in rule:
                    score = expressions.read(rule["score"], ir.Type.REAL, inner)
            steps += _rated(moves, action, number, where, score)
    none = ir.Apply("({0}.tally[BATCHES] == 0)", ir.Type.FLAG, (moves,))
    steps += tuple(ir.If(none, block) for block in fallbacks.values())
    return program.routine((moves,), steps, ir.Type.EFFECT)


def _rated(
    moves: ir.Local, action: Action, number: int, where: ir.Value, score: ir.Value
) -> ir.Block:
    rate = ir.effect("add_rated({0}, w, {1})", moves, score)
    return action.for_each_move(ir.If(where, (*noted(moves, action.code(number)), rate)))
