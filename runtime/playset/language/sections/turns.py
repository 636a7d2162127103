"""Joins the checked parts of a ruleset into its main routines: start, list moves, and play."""

from dataclasses import dataclass

from playset.documents.nodes import Node
from playset.documents.problems import Report
from playset.language import ir
from playset.language.checking.actions import Action, offer
from playset.language.checking.definitions import DefinitionChecker
from playset.language.checking.repetition import digest_of
from playset.language.kernel.layout import MAX_CHOICES
from playset.language.names.scope import Program, Scope
from playset.language.sections.endings import check_endings

_GOING_ON = ir.Apply("(s[ENDING] == NONE)", ir.Type.FLAG)
_NEXT_SEAT = ir.effect("s[MOVER] = (s[MOVER] + 1) % b[PLAYERS]")
# In place of the player who moves next.
_AGAIN = -2


@dataclass(frozen=True)
class Turns:
    """`has_chance` is of the moves, whatever the setup does. `place` is the actions'."""

    actions: tuple[Action, ...]
    start: ir.Routine
    list_moves: ir.Routine
    count_moves: ir.Routine
    gather: ir.Routine
    play: ir.Routine
    judge: ir.Routine
    points: ir.Routine
    has_chance: bool
    place: int


def check_turns(ruleset: Node, checker: DefinitionChecker, report: Report) -> Turns:
    program = checker.program
    names = checker.expressions.names
    actions = []
    outcomes = []
    for name, node in checker.action_nodes.items():
        with report.catching():
            actions.append(checker.action(name, node.heading))
            outcomes.append(_outcome(actions[-1], node, checker, report))
    has_chance = program.uses_chance
    judging, points = check_endings(ruleset["end"], checker, report)
    judge = judging.call()
    skipping: ir.Block = ()
    skipped: ir.Value = ir.blank(ir.Type.FLAG)
    for reason in (ruleset[key] for key in ("out", "skip") if key in ruleset):
        with report.catching():
            holds = checker.expressions.read(reason, ir.Type.FLAG, Scope(ir.Effect.READ))
            skipped = ir.Apply("({0} or {1})", ir.Type.FLAG, (skipped, holds))
            skipping = (ir.While(skipped, (_NEXT_SEAT,), program.place(reason.place)),)

    setup = checker.statements.block(ruleset["setup"], Scope(ir.Effect.CHANGE))
    with report.catching():
        if "first" in ruleset:
            first = checker.expressions.read(
                ruleset["first"], ir.Type.PLAYER, Scope(ir.Effect.CHANCE)
            )
            setup += (_give_turn(first, program.place(ruleset["first"].place)),)
    if names.history_length:
        last = "(s[MOVER] + b[PLAYERS] - 1) % b[PLAYERS]"
        setup += (ir.effect(f"s[b[HISTORY] + LAST_MOVER] = {last}"),)
    start = program.routine((), (*setup, ir.If(judge, (), skipping)), ir.Type.EFFECT)

    chosen = tuple(program.local(ir.Type.NUMBER) for _ in range(1 + MAX_CHOICES))
    following = program.local(ir.Type.PLAYER)
    steps: ir.Block = (ir.Let(following, ir.blank(ir.Type.PLAYER)),)
    steps += tuple(ir.effect(f"s[{slot}] = 0") for slot in names.shown)
    with report.catching():
        if names.history_length:
            steps += (ir.effect("remember_position(s, b, {0})", digest_of(names, program).call()),)
    for number, outcome in enumerate(outcomes):
        is_it = ir.Apply(f"({{0}} == {number})", ir.Type.FLAG, chosen[:1])
        steps += (
            ir.If(is_it, (ir.Let(following, outcome.call(*chosen[1 : 1 + len(outcome.inputs)])),)),
        )
    place = program.place(ruleset["players"].place)
    announce = ir.effect(f"record(w, TURN, {place}, s[MOVER], 0, 0, 0)")
    hand_on: ir.Block = (_NEXT_SEAT,)
    if any("next" in node for node in checker.action_nodes.values()):
        is_named = ir.Apply("({0} >= 0)", ir.Type.FLAG, (following,))
        hand_on = (ir.If(is_named, (ir.effect("s[MOVER] = {0}", following),), hand_on),)
    again = ir.Apply(f"({{0}} == {_AGAIN})", ir.Type.FLAG, (following,))
    steps += (ir.If(judge, (), (ir.If(again, (), (*hand_on, *skipping, announce)),)),)
    play = program.routine(chosen, steps, ir.Type.EFFECT)

    moves = program.local(ir.Type.EFFECT)
    offers: ir.Block = ()
    counts: ir.Block = ()
    for number, action in enumerate(actions):
        offers += action.for_each_move(offer(moves, action.code(number)))
        counts += action.counted()
    list_moves = program.routine((moves,), (ir.If(_GOING_ON, offers),), ir.Type.EFFECT)
    count_moves = program.routine((), (ir.If(_GOING_ON, counts),), ir.Type.EFFECT)
    place = program.place(ruleset["actions"].heading)
    program.choices.add(place)
    return Turns(
        actions=tuple(actions),
        start=start,
        list_moves=list_moves,
        count_moves=count_moves,
        gather=_gathering(actions, program, place),
        play=play,
        judge=judging,
        points=points,
        has_chance=has_chance,
        place=place,
    )


def _gathering(actions: list[Action], program: Program, place: int) -> ir.Routine:
    moves = program.local(ir.Type.EFFECT)
    batches: ir.Block = ()
    for number, action in enumerate(actions):
        which, *choices = action.code(number)
        batches += action.gathered(moves, [which if len(actions) > 1 else None, *choices], program)
    toll = ir.effect(f"spend(w, {place}, {{0}}.tally[TOTAL])", moves)
    return program.routine((moves,), (ir.If(_GOING_ON, (*batches, toll)),), ir.Type.EFFECT)


def _outcome(action: Action, node: Node, checker: DefinitionChecker, report: Report) -> ir.Routine:
    """Does the action's steps, and returns who moves next: NONE for the next seat, or _AGAIN."""
    variables = checker.choices_of(action)
    steps = checker.statements.block(node["do"], Scope(ir.Effect.CHANGE, variables))
    # The clock takes nobody's turn.
    again: ir.Value = ir.constant("every" in node and "next" not in node, ir.Type.FLAG)
    with report.catching():
        if "again" in node:
            again = checker.expressions.read(
                node["again"], ir.Type.FLAG, Scope(ir.Effect.CHANCE, variables)
            )
    steps += (ir.If(again, (ir.Return(ir.constant(_AGAIN)),)),)
    with report.catching():
        if "next" in node:
            named = checker.program.local(ir.Type.PLAYER)
            value = checker.expressions.read(
                node["next"], ir.Type.PLAYER, Scope(ir.Effect.CHANCE, variables)
            )
            place = checker.program.place(node["next"].place)
            checked = ir.Apply(
                f"(seated(b, w, {place}, {{0}}) if {{0}} >= 0 else NONE)", ir.Type.PLAYER, (named,)
            )
            steps += (ir.Let(named, value), ir.Return(checked))
    inputs = tuple(choice.chosen for choice in action.choices)
    return checker.program.routine(
        inputs, (*steps, ir.Return(ir.blank(ir.Type.PLAYER))), ir.Type.PLAYER
    )


def _give_turn(player: ir.Value, place: int) -> ir.Apply:
    return ir.effect(f"s[MOVER] = seated(b, w, {place}, {{0}})", player)
