"""Tries every level's intended solution under rules that are being changed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from playset.checking.solutions import intent_problem
from playset.documents import folders
from playset.documents.problems import ContentError, Problem, Report
from playset.editing.workspace import Workspace
from playset.engine.game import Game
from playset.playtest.verdicts import solving
from playset.search.long_rules import start_match
from playset.search.solver import is_puzzle
from playset.search.thinking import Search

_STATES = 50_000


def trying_intents(
    workspace: Workspace, game: Game, tell: Callable[[list[Problem]], None]
) -> Search[None]:
    """Tells of each level whose solution is broken, and then of each that has a shorter one."""
    whole = []
    for path in folders.level_files(game.path.parent) if is_puzzle(game.rules) else ():
        yield
        with workspace.reading(), suppress(ContentError):
            if "solution" in workspace.read(path).text:
                start = start_match(game.rules, game.level_at(path, Report()))
                if problem := intent_problem(start, None):
                    tell([_of_a_level(problem, start.level.name)])
                elif "solution" in start.level.document:
                    whole.append(start)
    for start in whole:
        found = yield from solving(start, max_states=_STATES)
        if problem := intent_problem(start, found.length):
            tell([_of_a_level(problem, start.level.name)])


def _of_a_level(problem: Problem, name: str) -> Problem:
    """It is no mistake of the rules, so they can still be played."""
    return replace(problem, message=f"in {name}, {problem.message}", severity="warning")
