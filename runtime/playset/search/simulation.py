"""Many games between computer players. Each game's luck comes from the seed and its number."""

import hashlib
import math
import random
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from types import ModuleType

from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.language.kernel.layout import MAX_PLAYERS, NONE, WINNER
from playset.language.rules import Rules
from playset.search.loops import agent_games, games
from playset.search.loops.choosing import determinization
from playset.search.loops.choosing.plans import Plan
from playset.search.loops.games import Series
from playset.search.loops.solving.bfs import DRAWN, LOST, WON_BY
from playset.search.machines import Machine, filled, ints
from playset.search.opponents import choosing, loops_of
from playset.search.planning import plan_of
from playset.search.speed import at_best_speed, wait_for_code
from playset.search.storage import grow_mind, new_mind
from playset.search.thinking import Search, finish

_LONGEST_LIVE_TICKS = 60 * 3600


@dataclass(frozen=True)
class Trial:
    """`agents` has one for each seat. With `rotate`, they move on one seat each game.

    With `surveys`, the results also say who held which sites.
    """

    agents: tuple[str, ...]
    seed: int = 0
    max_moves: int = 10_000
    rotate: bool = False
    surveys: bool = False


@dataclass
class Results:
    """`outcomes` counts `win`, `draw`, `loss` and `unfinished`; `actions` counts moves.

    `held` counts the games in which a site had an owner early on, and `held_to_win` those that its
    owner then won.
    """

    outcomes: Counter[str] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    agent_wins: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    held: Counter[int] = field(default_factory=Counter)
    held_to_win: Counter[int] = field(default_factory=Counter)
    score: int = 0

    def add(self, other: "Results") -> None:
        self.outcomes += other.outcomes
        self.seat_wins += other.seat_wins
        self.agent_wins += other.agent_wins
        self.actions += other.actions
        self.held += other.held
        self.held_to_win += other.held_to_win
        self.score += other.score


def play_series(rules: Rules, level: Level, trial: Trial, numbers: range) -> Results:
    return finish(playing_series(rules, level, trial, numbers))


def playing_series(rules: Rules, level: Level, trial: Trial, numbers: range) -> Search[Results]:
    results = Results()
    if rules.dynamics:
        for number in numbers:
            match = new_match(rules, level, mixed_seed(trial.seed, number))
            yield from _live_game(match, trial, results)
        return results
    plans = [plan_of(rules, level, agent) for agent in trial.agents]
    if _loops(rules, trial, plans) is determinization:
        for number in numbers:
            yield from _game_with_secrets(rules, level, trial, number, results)
        return results
    for board, part in _by_board(numbers) if level.plan else [(0, numbers)]:
        settled = level.for_seed(mixed_seed(trial.seed, board), rules.names)
        search = partial(_series, trial, plans, part)
        results.add((yield from at_best_speed(rules, settled, _loops(rules, trial, plans), search)))
    return results


def compile_series(rules: Rules, level: Level, trial: Trial) -> None:
    """Waits for the machine code, so that workers find it in the cache."""
    if not rules.dynamics:
        plans = [plan_of(rules, level, agent) for agent in trial.agents]
        wait_for_code(rules, level, _loops(rules, trial, plans))


def _loops(rules: Rules, trial: Trial, plans: list[Plan]) -> ModuleType:
    if set(plans) == {Plan()} and not trial.surveys:
        return games
    return loops_of(rules) if any(plan.trials for plan in plans) else agent_games


def mixed_seed(*parts: int) -> int:
    digest = hashlib.blake2s(" ".join(map(str, parts)).encode(), digest_size=6).digest()
    return int.from_bytes(digest, "little")


def _by_board(numbers: range) -> list[tuple[int, range]]:
    """Generating a board takes as long as dozens of games, so game n is on board number √n."""
    boards = range(math.isqrt(numbers.start), math.isqrt(numbers.stop - 1) + 1) if numbers else ()
    return [(n, range(max(n * n, numbers.start), min((n + 1) ** 2, numbers.stop))) for n in boards]


def new_series(machine: Machine, trial: Trial, numbers: range) -> Series:
    return Series(
        filled(
            numbers.start, numbers.stop, mixed_seed(trial.seed), trial.max_moves, trial.rotate, NONE
        ),
        drawn=machine.state(),
        state=machine.state(),
        results=ints(LOST + 1),
        wins=ints(MAX_PLAYERS),
        actions=ints(len(machine.rules.outline.choices)),
        scores=ints(1),
        early=machine.state(),
        recent=machine.state(),
        held=ints(machine.level.board.size),
        held_to_win=ints(machine.level.board.size),
    )


def _series(trial: Trial, plans: list[Plan], numbers: range, machine: Machine) -> Search[Results]:
    series = new_series(machine, trial, numbers)
    if _loops(machine.rules, trial, plans) is games:
        yield from machine.run(games.play_random_games, series, grow=bool)
    else:
        chooser = new_mind(machine, plans)
        listed = filled(*chain(*plans))
        grow = partial(grow_mind, machine, chooser)
        yield from machine.run(agent_games.play_games, series, chooser, listed, grow=grow)
    found = series.results
    results = Results(score=series.scores[0])
    results.seat_wins.update(dict(enumerate(found[WON_BY:DRAWN])))
    won = results.seat_wins.total()
    unfinished = sum(found[:WON_BY])
    results.outcomes.update(win=won, draw=found[DRAWN], loss=found[LOST], unfinished=unfinished)
    for agent, wins in zip(trial.agents, series.wins, strict=False):
        results.agent_wins[agent] += wins
    for action, count in zip(machine.rules.turns.actions, series.actions, strict=False):
        results.actions[action.name] += count
    if trial.surveys:
        results.held.update(dict(enumerate(series.held)))
        results.held_to_win.update(dict(enumerate(series.held_to_win)))
    return results


def _game_with_secrets(
    rules: Rules, level: Level, trial: Trial, number: int, results: Results
) -> Search[None]:
    """Move by move, since each player guesses from the match's past."""
    match = Match(rules, level, mixed_seed(trial.seed, number))
    luck = random.Random(match.seed)
    shift = number if trial.rotate else 0
    agents = {
        player: trial.agents[(seat - shift) % len(trial.agents)]
        for seat, player in enumerate(match.players)
    }
    while match.move_count < trial.max_moves:
        move = yield from choosing(match, agents[match.mover], luck)
        if move is None:
            break
        match.play(move)
        yield
    _count(match, [agents[player] for player in match.players], results)


def _count(match: Match, agents: list[str], results: Results) -> None:
    results.actions.update(move.action for move in match.history)
    results.outcomes[match.result or "unfinished"] += 1
    results.score += match.score or 0
    if (winner := match.state[WINNER]) != NONE:
        results.seat_wins[winner] += 1
        results.agent_wins[agents[winner]] += 1


def play_live(match: Match, agent: str, luck: random.Random, max_moves: int) -> None:
    finish(_playing_live(match, agent, luck, max_moves))


def _playing_live(match: Match, agent: str, luck: random.Random, max_moves: int) -> Search[None]:
    """Until it is over, has had so many inputs, or has lasted an hour."""
    from playset.engine.real_time.match import LiveMatch
    from playset.search.live_players import playing

    assert isinstance(match, LiveMatch)
    for _ in playing(match, agent, luck, _LONGEST_LIVE_TICKS) if max_moves else ():
        if match.move_count >= max_moves:
            break
        yield


def _live_game(match: Match, trial: Trial, results: Results) -> Search[None]:
    (agent,) = trial.agents
    yield from _playing_live(match, agent, random.Random(match.seed), trial.max_moves)
    _count(match, [agent], results)
