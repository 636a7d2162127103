"""Joins the checked parts of a ruleset into its main routines: start, list moves, and play."""

from dataclasses import dataclass

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake
from playset.language.actions import Action, offer
from playset.language.conversions import convert, fits
from playset.language.definitions import DefinitionChecker
from playset.language.forms import (
    Apply,
    Block,
    If,
    Let,
    Power,
    Return,
    Routine,
    Type,
    Value,
    While,
    blank,
    constant,
    effect,
)
from playset.language.kernel.layout import MAX_CHOICES
from playset.language.parser import parse_expression
from playset.language.scope import Scope

_NEXT_SEAT = effect("s[MOVER] = (s[MOVER] + 1) % b[PLAYERS]")
_TRUE = constant(True, Type.FLAG)


@dataclass(frozen=True)
class Turns:
    """`has_chance` is of the moves, whatever the setup does."""

    actions: tuple[Action, ...]
    start: Routine
    list_moves: Routine
    count_moves: Routine
    gather: Routine
    play: Routine
    judge: Routine
    has_chance: bool


def check_turns(ruleset: Node, checker: DefinitionChecker, report: Report) -> Turns:
    program = checker.program
    actions = []
    outcomes = []
    for name, node in checker.action_nodes.items():
        with report.catching():
            actions.append(checker.action(name, node.heading))
            outcomes.append(_outcome(actions[-1], node, checker, report))
    has_chance = program.uses_chance
    judging = _judge(ruleset["end"], checker, report)
    judge = judging.call()
    skipping: Block = ()
    skipped: Value = blank(Type.FLAG)
    for reason in (ruleset[key] for key in ("out", "skip") if key in ruleset):
        with report.catching():
            holds = checker.expressions.read(reason, Type.FLAG, Scope(Power.READ))
            skipped = Apply("({0} or {1})", Type.FLAG, (skipped, holds))
            skipping = (While(skipped, (_NEXT_SEAT,), program.place(reason.place)),)

    setup = checker.statements.block(ruleset["setup"], Scope(Power.CHANGE))
    start = program.routine((), (*setup, If(judge, (), skipping)), Type.EFFECT)

    chosen = tuple(program.local(Type.NUMBER) for _ in range(1 + MAX_CHOICES))
    again = program.local(Type.FLAG)
    steps: Block = (Let(again, blank(Type.FLAG)),)
    for number, outcome in enumerate(outcomes):
        is_it = Apply(f"({{0}} == {number})", Type.FLAG, chosen[:1])
        steps += (If(is_it, (Let(again, outcome.call(*chosen[1 : 1 + len(outcome.inputs)])),)),)
    place = program.place(ruleset["players"].place)
    announce = effect(f"record(w, TURN, {place}, s[MOVER], 0, 0, 0)")
    steps += (If(judge, (), (If(again, (), (_NEXT_SEAT, *skipping, announce)),)),)
    play = program.routine(chosen, steps, Type.EFFECT)

    moves = program.local(Type.EFFECT)
    offers: Block = ()
    counts: Block = ()
    batches: Block = ()
    for number, action in enumerate(actions):
        which, *choices = code = action.code(number)
        offers += action.for_each_move(offer(moves, code))
        counts += action.counted()
        batches += action.gathered(moves, [which if len(actions) > 1 else None, *choices], program)
    going_on = Apply("(s[ENDING] == NONE)", Type.FLAG)
    list_moves = program.routine((moves,), (If(going_on, offers),), Type.EFFECT)
    count_moves = program.routine((), (If(going_on, counts),), Type.EFFECT)
    place = program.place(ruleset["actions"].heading)
    program.choices.add(place)
    toll = effect(f"spend(w, {place}, {{0}}.tally[TOTAL])", moves)
    gather = program.routine((moves,), (If(going_on, (*batches, toll)),), Type.EFFECT)
    return Turns(tuple(actions), start, list_moves, count_moves, gather, play, judging, has_chance)


def _outcome(action: Action, node: Node, checker: DefinitionChecker, report: Report) -> Routine:
    """Does the action's steps, and returns whether the mover goes again."""
    variables = checker.choices_of(action)
    steps = checker.statements.block(node["do"], Scope(Power.CHANGE, variables))
    again: Value = blank(Type.FLAG)
    with report.catching():
        if "again" in node:
            again = checker.expressions.read(
                node["again"], Type.FLAG, Scope(Power.CHANCE, variables)
            )
    inputs = tuple(choice.chosen for choice in action.choices)
    return checker.program.routine(inputs, (*steps, Return(again)), Type.FLAG)


def _judge(endings: Node, checker: DefinitionChecker, report: Report) -> Routine:
    """Ends the match at the first ending that holds, and returns whether one did."""
    steps: Block = ()
    for number, ending in enumerate(endings.items):
        winner: Value = blank(Type.PLAYER)
        with report.catching():
            if ("winner" in ending) + ending.get("draw", False) + ending.get("loss", False) != 1:
                suggestion = "give it one of 'winner: mover', 'draw: true' and 'loss: true'"
                raise mistake(
                    Cause.CONFLICTING_KEYS,
                    ending["when"].heading,
                    "an ending has exactly one result",
                    suggestion,
                )
            if "winner" in ending:
                winner = checker.expressions.read(ending["winner"], Type.PLAYER, Scope(Power.READ))
        with report.catching():
            steps += _ending(number, ending["when"], winner, checker)
    return checker.program.routine((), (*steps, Return(blank(Type.FLAG))), Type.FLAG)


def _ending(number: int, when: Node, winner: Value, checker: DefinitionChecker) -> Block:
    value = checker.expressions.check(parse_expression(when), Scope(Power.READ))
    reason = checker.program.local(value.type)
    # A condition that is a set, such as a line, tells the stage what to point at.
    sites = convert(reason, Type.SITES, when.place) if fits(value.type, Type.SITES) else constant(0)
    conclude = (
        effect("s[WINNER] = {0}", winner),
        effect(f"s[ENDING] = {number}"),
        effect(
            f"record(w, END, {checker.program.place(when.place)}, s[WINNER], {{0}}, 0, 0)", sites
        ),
        Return(_TRUE),
    )
    return Let(reason, value), If(convert(reason, Type.FLAG, when.place), conclude)
