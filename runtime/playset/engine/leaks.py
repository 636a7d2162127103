"""Whoever is offered moves that depend on a secret has been told of it, so that is a fault."""

from typing import TYPE_CHECKING

from playset.documents.causes import Cause
from playset.documents.problems import Problem, Report
from playset.language.forms import Type
from playset.language.kernel.layout import MOVER, Ints
from playset.language.kernel.piles import same_place
from playset.language.linking import RuleError

if TYPE_CHECKING:
    from playset.engine.match import Code, Match


def check_for_leaks(match: "Match", truth: Ints, view: Ints) -> dict["Code", "Code"]:
    """The moves that the mover's view has, each with the move that it truly is."""
    rules = match.rules

    def truly(code: "Code") -> "Code":
        cards = rules.outline.card_choices[code[0]] << 1
        return tuple(
            same_place(view, match.level.table, truth, part) if cards >> index & 1 else part
            for index, part in enumerate(code)
        )

    codes = {code: truly(code) for code in match.codes_from(view[:])}
    seen = set(codes.values())
    real = set(match.codes_from(truth[:]))
    if seen == real:
        return codes
    number = min(seen ^ real)[0]
    action = rules.turns.actions[number]
    starts = (
        [{code[:length] for code in some if code[0] == number} for some in (seen, real)]
        for length in range(1, len(action.choices) + 2)
    )
    first_to_differ = next(index for index, (one, other) in enumerate(starts) if one != other)
    place = rules.ruleset["actions"].heading
    if action.choices:
        choice = action.choices[max(first_to_differ - 1, 0)]
        place = rules.code.program.places[choice.place]
    if action.when:
        holds = rules.query(action.when, Type.FLAG, Report())
        if holds(view[:], match.level.table) != holds(truth[:], match.level.table):
            place = action.when.place
    player = rules.names.players[truth[MOVER]]
    message = f"the moves on offer depend on a secret that {player} cannot see"
    suggestion = "offer every move, and test the secret under 'do'"
    raise RuleError(Problem(Cause.LEAKED_SECRET, place, message, suggestion))
