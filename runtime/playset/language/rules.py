"""A ruleset, checked and compiled."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from playset.boards.board import NO_NAMES, BoardNames
from playset.documents.causes import Cause
from playset.documents.inheritance import CLAIMS, named_entries
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake
from playset.documents.schema import REAL_TIME_NEEDS
from playset.documents.source import Place
from playset.language.checking.conversions import convert
from playset.language.checking.definitions import DefinitionChecker, read_definitions
from playset.language.checking.stale_sets import check_stale_sets
from playset.language.codegen.linking import Code, work_area
from playset.language.codegen.pacing import watching
from playset.language.codegen.rulebook import RulebookSummary
from playset.language.codegen.search_code import SearchCode, as_written, optimised
from playset.language.ir import Effect, Return, Routine, Type, blank
from playset.language.kernel.layout import CARDS, ENDING, MAX_STEPS, MOVER, SITES, STEPS, Ints
from playset.language.names.declarations import Declarations
from playset.language.names.legend import read_legend
from playset.language.names.scope import Scope, Variable
from playset.language.names.upgrades import read_upgrades
from playset.language.parsing.parser import parse_expression
from playset.language.sections.dynamics import Dynamics
from playset.language.sections.opponents import check_opponents
from playset.language.sections.secrets import SecretChecker
from playset.language.sections.turns import check_turns

_TURN_BASED = (
    "actions",
    "pieces",
    "terrain",
    "legend",
    "map",
    "seats",
    "skip",
    "out",
    "undo",
    "require",
    "clutter",
    "examples",
    *CLAIMS,
    *("cards", "piles", "secrets", "history", "teams", "first", "joined", "stacked"),
)
_QUESTIONS = {
    "out": Type.FLAG,
    "score": Type.NUMBER,
    "clutter": Type.NUMBER,
    "hopeless": Type.FLAG,
    "estimate": Type.NUMBER,
}
_REAL_TIME = ("events", "materials", "areas", "gravity", "wind", "air")
_MOVES_OF_A_LONG_LIST = 50_000


@dataclass(frozen=True, eq=False)
class Query:
    """An expression, called with a state, a table and the values of its variables."""

    type: Type
    function: Callable[..., Any]

    def __call__(self, state: Ints, table: Ints, *inputs: int) -> Any:
        return self.function(state, table, work_area(), *inputs)


@dataclass(frozen=True)
class Requirement:
    """It asks `that` something holds, or names the sites that must `never` be any."""

    query: Query
    message: str
    suggestion: str
    is_warning: bool

    @property
    def is_of_sites(self) -> bool:
        return self.query.type is Type.SITES

    def faults(self, state: Ints, table: Ints) -> int:
        """The sites at fault, or for `that`, whether it fails."""
        found: int = self.query(state, table)
        return found if self.is_of_sites else not found


class Rules:
    """Raises ContentError with every problem that the ruleset has."""

    def __init__(self, ruleset: Node, report: Report, places: BoardNames = NO_NAMES) -> None:
        self.ruleset = ruleset
        # The definitions and the actions that queries have used.
        self.queried: set[str] = set()
        with report.gate():
            _check_sections(ruleset, report)
            self.names = Declarations(ruleset, report, places)
            self.defined = read_definitions(ruleset, self.names, report)
        checker = DefinitionChecker(ruleset, self.names, self.defined, report)
        needs = []
        asked = {}
        periods = {}
        with report.gate():
            self.legend = read_legend(ruleset["legend"], self.names, report)
            self.turns = check_turns(ruleset, checker, report)
            for need in ruleset["require"].items:
                with report.catching():
                    needs.append((need, _demand(need, checker)))
            for key, type in _QUESTIONS.items():
                with report.catching():
                    if key in ruleset:
                        is_shown = key in ("out", "score")
                        asked[key] = _question(ruleset[key], type, checker, is_shown=is_shown)
            for name, node in checker.action_nodes.items():
                with report.catching():
                    if "every" in node:
                        periods[name] = _period(node, checker)
            secrets = SecretChecker(checker.expressions, report).check()
            self.upgrades = read_upgrades(ruleset["upgrades"], self.names, report)
            self.dynamics = None
            section = ruleset["opponents"]
            if self.names.is_live:
                self.dynamics = Dynamics(ruleset, checker, report, self._later)
                section = replace(section, value={})
            opponents = check_opponents(section, self.turns.actions, checker, report)
            answers = {
                key: asked.get(key) or checker.program.routine((), (Return(blank(type)),), type)
                for key, type in _QUESTIONS.items()
            }
            checker.check_unused()
            check_stale_sets(checker.program, report)
            is_puzzle = len(self.names.players) == 1 and not self.turns.has_chance
            _check_claims(ruleset, is_puzzle, report)
        self.code = Code(checker.program, ruleset["actions"].heading)
        self.start = self.code.function(self.turns.start)
        self._list_moves = self.code.function(self.turns.list_moves)
        self._moves_a_site = sum(action.moves_a_site for action in self.turns.actions)
        self._count_moves = self.code.function(self.turns.count_moves)
        self.play = self.code.function(self.turns.play)
        self.judge = self.code.function(self.turns.judge)
        self.opponents = opponents.by_name
        self._asked = {key: _query(self.code, routine) for key, routine in asked.items()}
        self.points = _query(self.code, self.turns.points)
        self.periods = {name: _query(self.code, routine) for name, routine in periods.items()}
        self.has_secrets = bool(self.names.secrets)
        self._conceal = _query(self.code, secrets.conceal)
        self.watchers = {name: _query(self.code, one) for name, one in secrets.watchers.items()}
        self.card_watchers = _query(self.code, secrets.card_watchers)
        self.disguises = secrets.disguises
        self.score = self._asked.get("score")
        self.clutter = self._asked.get("clutter")
        self.claims = tuple(key for key in CLAIMS if key in asked)
        self.requirements = [
            Requirement(
                _query(self.code, routine),
                need["message"].text,
                need.get("fix") or _restated(need),
                need.get("warning", False),
            )
            for need, routine in needs
        ]
        undo = ruleset.get("undo", not (self.dynamics or self.has_secrets or self.periods))
        self.undo_limit = sys.maxsize if undo is True else int(undo)
        turns = self.turns
        self._searched = {
            "start": turns.start,
            "play": turns.play,
            "rank": opponents.rank,
            "worth": opponents.worth,
            **{key: answers[key] for key in ("score", *CLAIMS)},
            "points": turns.points,
            "conceal": secrets.conceal,
        }
        self._optimised: dict[bool, SearchCode] = {}
        self.outline = RulebookSummary(
            choices=tuple(len(action.choices) for action in turns.actions) or (0,),
            batched=tuple(action.is_batched for action in turns.actions) or (False,),
            losses=(*(bool(ending.get("loss")) for ending in ruleset["end"].items), False),
            players=len(self.names.players),
            uses_chance=turns.has_chance,
            has_score=self.score is not None,
            has_points=any("points" in ending for ending in ruleset["end"].items),
            has_teams=bool(self.names.teams),
            card_choices=tuple(action.card_choices for action in turns.actions) or (0,),
            has_secrets=self.has_secrets,
        )
        with report.gate():
            _check_depths(ruleset["opponents"], self, report)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process compiles them again, and needs no files to do so."""
        return Rules, (self.ruleset, Report(), self.names.places)

    @property
    def is_a_duel(self) -> bool:
        """Two players see all, nothing is left to chance, and one wins or neither."""
        outline = self.outline
        is_plain = not (outline.uses_chance or outline.has_points or outline.has_teams)
        return outline.players == 2 and is_plain and not (self.has_secrets or self.names.seats)

    @cached_property
    def plain_code(self) -> SearchCode:
        """It counts the same steps as a match."""
        return as_written(self.code.program, self.turns, self._searched)

    def search_code(self, has_tables: bool) -> SearchCode:
        """Only a small board has tables."""
        if has_tables not in self._optimised:
            self._optimised[has_tables] = self.traced_code(has_tables, None)
        return self._optimised[has_tables]

    def traced_code(self, has_tables: bool, line_of: Callable[[Place], int] | None) -> SearchCode:
        return optimised(self.code.program, self.turns, self._searched, has_tables, line_of)

    def _later(self, routine: Routine) -> Callable[..., Any]:
        function = cache(lambda: self.code.function(routine))
        return lambda *inputs: function()(*inputs)

    def list_moves(self, state: Ints, table: Ints, work: Ints) -> list[tuple[int, ...]]:
        """A very long list is counted first, so that one past the limit costs no memory."""
        codes: list[tuple[int, ...]] = []
        if self._moves_a_site * (table[SITES] + table[CARDS]) <= _MOVES_OF_A_LONG_LIST:
            self._list_moves(state, table, work, codes)
            return codes
        start = state[:]
        trial = work_area()

        def count_first(running: Ints, place: int) -> None:
            if running is work and len(codes) > _MOVES_OF_A_LONG_LIST and trial[STEPS] == MAX_STEPS:
                self._count_moves(start, table, trial)

        with watching(count_first):
            self._list_moves(state, table, work, codes)
        return codes

    @property
    def rolls_dice(self) -> bool:
        return self.code.program.rolls_dice

    def concealed(self, state: Ints, table: Ints, viewers: int) -> Ints:
        """A copy with only what all those seats see."""
        view = state[:]
        if viewers:
            self._conceal(view, table, viewers)
        return view

    def is_loss(self, state: Ints) -> bool:
        return self.outline.losses[state[ENDING]]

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
        is_shown: bool = False,
    ) -> Query:
        """Compiles an expression from outside the ruleset, such as a theme's, in its terms."""
        checker = DefinitionChecker(self.ruleset, self.names, self.defined, report)
        with report.gate():
            routine = _question(node, type, checker, variables or {}, is_shown)
        self.queried |= checker.checked
        return _query(Code(checker.program, node.place), routine)


def _check_sections(ruleset: Node, report: Report) -> None:
    """A game is either turns on a board or bodies in real time."""
    is_live = "bodies" in ruleset
    for key in _TURN_BASED if is_live else _REAL_TIME:
        if key in ruleset:
            message = f"'{key}' is for a game {'without' if is_live else 'with'} 'bodies'"
            suggestion = "remove it" if is_live else f"remove it, or see that {REAL_TIME_NEEDS}"
            report.error(Cause.CONFLICTING_KEYS, ruleset[key].heading, message, suggestion)
    if is_live and len(named_entries(ruleset["players"])) > 1:
        report.error(
            Cause.CONFLICTING_KEYS,
            ruleset["players"].place,
            "a game with bodies has one player",
            "name one",
        )
    for opponent in ruleset["opponents"].entries.values() if is_live else ():
        if "think" in opponent:
            message = "'think' is for a game without 'bodies'"
            report.error(Cause.CONFLICTING_KEYS, opponent["think"].heading, message, "remove it")
        elif "moves" not in opponent:
            report.error(
                Cause.MISSING_KEY, opponent.heading, "an opponent needs 'moves'", "add them"
            )
    for opponent in () if is_live else ruleset["opponents"].entries.values():
        rules = opponent["moves"].entries.values()
        for node in (opponent["every"], *(rule[axis] for rule in rules for axis in "xy")):
            if node.key:
                report.error(
                    Cause.CONFLICTING_KEYS,
                    node.heading,
                    f"'{node.key.text}' is for a game with 'bodies'",
                    "remove it",
                )


def _check_claims(ruleset: Node, is_puzzle: bool, report: Report) -> None:
    for key in () if is_puzzle else CLAIMS:
        if key in ruleset:
            message = f"'{key}' is for the solver, which needs one player and no chance"
            report.warn(Cause.UNUSED_NAME, ruleset[key].heading, message, "remove it")


def _check_depths(section: Node, rules: Rules, report: Report) -> None:
    for node, opponent in zip(section.entries.values(), rules.opponents.values(), strict=False):
        if opponent.depth and not (opponent.has_only_a_value and rules.is_a_duel):
            message = "'depth' is for a 'value' alone, with two players and no chance or secrets"
            suggestion = "limit its thinking with 'trials'"
            report.error(
                Cause.CONFLICTING_KEYS, node["think"]["depth"].heading, message, suggestion
            )


def _period(action: Node, checker: DefinitionChecker) -> Routine:
    if "choose" in action:
        message = "the clock plays this action, so nothing can be chosen in it"
        suggestion = "choose in another action, and keep the choice in a field"
        raise mistake(Cause.CONFLICTING_KEYS, action["choose"].heading, message, suggestion)
    return _question(action["every"], Type.REAL, checker, is_shown=True)


def _demand(need: Node, checker: DefinitionChecker) -> Routine:
    if ("that" in need) == ("never" in need):
        message = "a requirement has one of 'that' and 'never'"
        raise mistake(Cause.CONFLICTING_KEYS, need["message"].heading, message, "give it one")
    key, type = ("that", Type.FLAG) if "that" in need else ("never", Type.SITES)
    return _question(need[key], type, checker)


def _restated(need: Node) -> str:
    that = need["that"].text
    never = need["never"].text
    return f"the rules require that: {that}" if that else f"the rules allow none of: {never}"


def _question(
    node: Node,
    type: Type | None,
    checker: DefinitionChecker,
    variables: dict[str, Type] | None = None,
    is_shown: bool = False,
) -> Routine:
    inputs = {name: checker.program.local(one) for name, one in (variables or {}).items()}
    scope = Scope(Effect.READ, {name: Variable(local) for name, local in inputs.items()})
    expression = parse_expression(node)
    value = checker.expressions.check(expression, scope)
    if is_shown:
        scope.refuse_secrets("showing this")
    value = convert(value, type or value.type, expression.place)
    return checker.program.routine((*inputs.values(),), (Return(value),), value.type)


def _query(code: Code, routine: Routine) -> Query:
    return Query(routine.type, code.function(routine))
