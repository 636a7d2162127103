"""What can be told of a level from its first position."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from playset.checking.solutions import intended_moves, intent_problem
from playset.documents.causes import Cause
from playset.documents.loading import load_document
from playset.documents.problems import Problem, Report, counted, quoted
from playset.engine.game import Game
from playset.engine.match import Match
from playset.play.unlocking import out_of_reach
from playset.search.long_rules import list_moves

if TYPE_CHECKING:
    from playset.search.solver import Solution

_SOLVING_SECONDS = 60
_BRIEF_STATES = 200_000
_STATES_FOR_CLAIMS = 50_000
_TRUE_CLAIMS = {
    "hopeless": "let it hold only where no win is left",
    "estimate": "let it never be more than the moves that a win takes",
}
_FLOATERS_NAMED = 10


def idle_seats(match: Match) -> list[int]:
    """The players who are out of the game as it stands."""
    seats = range(len(match.players))
    return [seat for seat in seats if match.rules.is_out(match.state, match.level.table, seat)]


def check_opening(match: Match, report: Report) -> None:
    place = match.level.heading
    if match.over or not (match.rules.dynamics or list_moves(match, match.state[:])):
        message = "the game is over" if match.over else "there is no legal move"
        suggestion = "check the board and the endings"
        report.warn(Cause.DEAD_START, place, f"{message} at the start", suggestion)
    for seat in idle_seats(match):
        message = f"{match.players[seat]} is out of the game from the start"
        suggestion = "give this player something to start with, or seat fewer"
        report.warn(Cause.NO_SEAT, place, message, suggestion)


def check_footing(match: Match, report: Report) -> None:
    """Of the pieces that the level draws. Those that its ruleset puts may be meant to fall."""
    made = set()
    falls = []
    for event in match.opening_events:
        if event.name == "fall" and event.code[0] not in made:
            falls.append(event)
        if event.name in ("put", "move", "fall"):
            made.add(event.code[event.name != "put"])
    for event in falls[:_FLOATERS_NAMED]:
        start, end, piece, _ = event.values
        message = f"the {piece} on {start} floats, and falls to {end} before the first move"
        place = match.level.place_of(event.code[0])
        report.warn(Cause.FLOATING_PIECE, place, message, f"draw it on {end}, or hold it up")


def check_claims(match: Match, max_states: int, report: Report) -> bool:
    """Returns False if `hopeless` or `estimate` is wrong in one of the nearest positions."""
    from playset.search.claims import refutations
    from playset.search.thinking import finish

    found = finish(refutations(match, max_states)) if match.rules.claims else []
    for wrong in found:
        moves = " ".join(map(str, wrong.moves))
        where = f"after {moves}" if moves else "at the start"
        where += f" in {quoted(match.level.heading.source.path.name)}"
        claim = "this holds" if wrong.estimated is None else f"this is {wrong.estimated}"
        message = f"{claim} {where}, but that can be won in {counted(wrong.left, 'move')}"
        suggestion = _TRUE_CLAIMS[wrong.claim]
        report.error(Cause.FALSE_CLAIM, match.rules.ruleset[wrong.claim].place, message, suggestion)
    return not found


def check_needs(game: Game, report: Report) -> None:
    for path, needs in out_of_reach(game.level_files, 3 if len(game.players) == 1 else 0).items():
        place = load_document(path, "level", Report())["needs"]
        if place.entries:
            wanted = [
                counted(count, noun)
                for count, noun in zip(needs, ("win", "star"), strict=True)
                if count
            ]
            message = f"the levels that can be opened do not give {' and '.join(wanted)}"
            report.error(Cause.LOCKED_OUT, place.heading, message, "ask for fewer")


def prove(match: Match, report: Report) -> None:
    from playset.search.solver import is_puzzle, solve

    if is_puzzle(match.rules) and check_claims(match, _STATES_FOR_CLAIMS, report):
        for problem in _faults(match, solve(match, max_seconds=_SOLVING_SECONDS)):
            report.add(problem)


def prove_briefly(match: Match, report: Report) -> None:
    """Only a level that cannot be won is an error, so that a large one can still be given away."""
    from playset.search.solver import is_puzzle, solve

    if is_puzzle(match.rules):
        for problem in _faults(match, solve(match, max_states=_BRIEF_STATES)):
            is_fatal = problem.cause is Cause.UNSOLVABLE
            report.add(problem if is_fatal else replace(problem, severity="warning"))


def _trust(solution: "Solution") -> str:
    from playset.search.solver import claims_in_words

    return f", going by {claims_in_words(solution)}" if solution.rests_on else ""


def _faults(match: Match, solution: "Solution") -> Iterator[Problem]:
    level = match.level
    if problem := intent_problem(match, solution.length):
        yield problem
    if solution.status == "unsolvable":
        message = f"the level cannot be won{_trust(solution)}"
        yield Problem(Cause.UNSOLVABLE, level.heading, message, "open a way to the goal")
    elif solution.status == "limit":
        message = f"no answer was found in {solution.states:,} positions"
        suggestion = "make it smaller, or run 'playset solve' on it"
        is_won = intended_moves(level) and not problem
        severity: Literal["error", "warning"] = "warning" if is_won else "error"
        yield Problem(Cause.UNPROVEN, level.heading, message, suggestion, severity)
    elif level.par not in (None, solution.length):
        message = f"the shortest solution has {solution.length} moves{_trust(solution)}"
        suggestion = f"write 'par: {solution.length}'"
        yield Problem(Cause.WRONG_PAR, level.document["par"].place, message, suggestion)
