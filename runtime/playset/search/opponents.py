"""Who can sit in a seat: the ruleset's own opponents, and those that need nothing but the rules."""

import random
from functools import partial
from itertools import chain
from types import ModuleType

from playset.documents.problems import quoted, suggest
from playset.engine.arrays import reseed
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.language.kernel.layout import MOVER, NONE, Ints
from playset.language.rules import Rules
from playset.language.secret_luck import Secret
from playset.search.loops import agent_games
from playset.search.loops.basics import LUCK
from playset.search.loops.choosing import determinization, worlds
from playset.search.loops.choosing.move_search import decide
from playset.search.loops.choosing.plans import Plan
from playset.search.machines import Machine, filled
from playset.search.planning import plan_of
from playset.search.speed import at_best_speed
from playset.search.storage import grow_mind, new_guesser, new_mind
from playset.search.thinking import Search, finish


def agents(rules: Rules) -> list[str]:
    """Every name that `choosing` takes."""
    if rules.dynamics:
        return ["random", *rules.dynamics.players]
    return [*strengths(rules), "random"]


def strengths(rules: Rules) -> list[str]:
    """The opponents to offer a player, the weakest first. The ruleset's hide built-in ones."""
    if rules.dynamics:
        return list(rules.dynamics.players) or ["random"]
    names = list(rules.opponents)
    for name, before in (("easy", names[:1]), ("normal", ["hard"]), ("hard", [])):
        if name not in names:
            names.insert(
                next((n for n, one in enumerate(names) if one in before), len(names)), name
            )
    return names


def quickest_strong(rules: Rules) -> str:
    """The last of the ruleset's opponents that needs no time to think, or else `random`."""
    if rules.dynamics:
        return strengths(rules)[-1]
    return ["random", *(name for name, one in rules.opponents.items() if not one.thinks)][-1]


def choose(match: Match, agent: str = "hard", *, seed: int | None = None) -> Move | None:
    """The move that a computer player would make, or None if there is none.

    The match is left unchanged, and its dice are not looked at. One seed gives one choice on any
    machine. Raises LookupError for an unknown agent, and ValueError for a game in real time.

    >>> import playset
    >>> match = playset.load("tic-tac-toe").start()
    >>> for move in ("a1", "b2", "b1"):
    ...     events = match.play(move)
    >>> str(playset.choose(match, "normal"))
    'c1'
    """
    if match.rules.dynamics:
        raise ValueError("a game in real time has no moves to choose from")
    check_agent(match.rules, agent)
    return finish(choosing(match, agent, random.Random(seed)))


def check_agent(rules: Rules, agent: str) -> None:
    if agent not in (known := agents(rules)):
        raise LookupError(f"there is no agent {quoted(agent)}; {suggest(agent, known)}")


def choosing(match: Match, agent: str, luck: random.Random) -> Search[Move | None]:
    """Gives None if there is no legal move."""
    plan = plan_of(match.rules, match.level, agent)
    if match.rules.has_secrets and plan.trials:
        return (yield from _choosing_unseen(match, plan, luck))
    search = partial(_decision, match.state[:], plan, luck.getrandbits(63))
    code = yield from at_best_speed(match.rules, match.level, agent_games, search)
    return None if code[0] == NONE else match.move_of(code)


def loops_of(rules: Rules) -> ModuleType:
    """Those in which its opponents think."""
    return determinization if rules.has_secrets else agent_games


def _choosing_unseen(match: Match, plan: Plan, luck: random.Random) -> Search[Move | None]:
    moves = match.seen_moves()
    if len(moves) < 2:
        return next(iter(moves.values()), None)
    search = partial(_guess, match.without_past(), plan, luck.getrandbits(63))
    code = yield from at_best_speed(match.rules, match.level, determinization, search)
    return next(real for move, real in moves.items() if move.code == code)


def _guess(match: Match, plan: Plan, luck: int, machine: Machine) -> Search[tuple[int, ...]]:
    determinizer = new_guesser(machine, plan, match.state[MOVER], match.move_count)
    yield from _observe(match, determinizer.mender.worlds, machine)
    machine.context.meter[LUCK] = luck
    yield from machine.run(determinization.guess, determinizer, grow=bool)
    return tuple(determinizer.chosen)


def _observe(match: Match, past: worlds.Worlds, machine: Machine) -> Search[None]:
    """Gives the search the views that the player to move has had."""
    start = match.level.drawn[:]
    reseed(start, match.seed)
    moves = filled(*chain.from_iterable(move.code for move in match.history))
    observe = partial(machine.run, worlds.observe, past, machine.state(start), moves, grow=bool)
    if not isinstance(match.seed, Secret):
        yield from observe(machine.state(start), 0)
        return
    # The search cannot draw a secret's luck, so it is handed each state.
    again = Match(match.rules, match.level, match.seed)
    for stages, _ in enumerate(again.replay(match.record), 1):
        past.tally[worlds.STAGES] = stages
        yield from observe(machine.state(again.state[:]), 1)
        yield


def _decision(state: Ints, plan: Plan, luck: int, machine: Machine) -> Search[tuple[int, ...]]:
    chooser = new_mind(machine, [plan])
    machine.context.meter[LUCK] = luck
    yield from machine.run(
        decide, chooser, machine.state(state), grow=partial(grow_mind, machine, chooser)
    )
    return tuple(chooser.chosen)
