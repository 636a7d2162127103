"""Let computer players play many games, and count the results."""

import argparse
import json
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from playset.cli.common import TARGET_HELP, WrongUsage, add_json, open_level, whole_number
from playset.documents.problems import Report, printable, quoted, suggest
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.targets import load
from playset.language.kernel.layout import PLAYERS
from playset.search.opponents import agents
from playset.search.simulation import Results, Trial, simulate

_BATCHES = 200
_LARGEST_BATCH = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    add, count = parser.add_argument, whole_number(1, 10**9)
    add("target", metavar="TARGET", help=TARGET_HELP)
    add("--games", type=count, default=100, metavar="N", help="how many; 100 by default")
    add("--agents", default="random", metavar="A,B,...", help="one for each seat, or one for all")
    add("--rotate", action="store_true", help="move the agents on one seat each game")
    add("--seed", type=int, default=0, metavar="S", help="the results depend on this alone")
    add("--jobs", type=whole_number(1, 256), default=1, metavar="J", help="processes to use")
    about = f"a longer game is unfinished; {Trial.max_moves:,} by default"
    add("--max-moves", type=count, default=Trial.max_moves, metavar="N", help=about)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from tqdm import tqdm

    game, level = open_level(options.target)
    players = game.players[: level.table[PLAYERS]]
    seated = _seated(options.agents, game, len(players))
    trial = Trial(seated, options.seed, options.max_moves, options.rotate)
    total = Results()
    with tqdm(total=options.games, unit="game", leave=False, disable=None) as progress:
        for part in _batches(options, game, level, trial):
            total.add(part)
            progress.update(part.outcomes.total())
    answer = _answer(total, game, players, trial)
    print(json.dumps(answer) if options.json else _table(answer, options.rotate))
    return 0


def _seated(listed: str, game: Game, seats: int) -> tuple[str, ...]:
    names, known = [name.strip() for name in listed.split(",")], agents(game.rules)
    for name in names:
        if name not in known:
            raise WrongUsage(f"{game.name} has no agent {quoted(name)}; {suggest(name, known)}")
    if len(names) not in (1, seats):
        raise WrongUsage(f"{len(names)} agents cannot fill {seats} seat(s); name one, or one each")
    return tuple(names * (seats // len(names)))


def _batches(
    options: argparse.Namespace, game: Game, level: Level, trial: Trial
) -> Iterator[Results]:
    games = range(options.games)
    size = min(max(len(games) // _BATCHES, 1), _LARGEST_BATCH)
    batches = (games[start : start + size] for start in games[::size])
    if options.jobs == 1:
        yield from (simulate(game.rules, level, trial, batch) for batch in batches)
        return
    import multiprocessing

    with multiprocessing.get_context("spawn").Pool(min(options.jobs, len(games))) as pool:
        yield from pool.imap(partial(_in_worker, options.target, trial), batches)


@cache
def _loaded(target: str) -> tuple[Game, Level]:
    game = load(target)
    return game, game.load_level(None, Report())


def _in_worker(target: str, trial: Trial, games: range) -> Results:
    game, level = _loaded(target)
    return simulate(game.rules, level, trial, games)


def _answer(total: Results, game: Game, players: tuple[str, ...], trial: Trial) -> dict[str, Any]:
    games = total.outcomes.total()
    return {
        "games": games,
        "wins": [total.seat_wins[seat] for seat in range(len(players))],
        "draws": total.outcomes["draw"],
        "losses": total.outcomes["loss"],
        "unfinished": total.outcomes["unfinished"],
        "mean_moves": total.actions.total() / games,
        "players": players,
        "agents": trial.agents,
        "wins_by_agent": {agent: total.agent_wins[agent] for agent in trial.agents},
        "mean_by_action": {
            name: total.actions[name] / games
            for name in [*(one.name for one in game.rules.turns.actions), *total.actions]
        },
        "mean_score": total.score / games if game.rules.score else None,
    }


def _table(answer: dict[str, Any], rotated: bool) -> str:
    seats = zip(answer["players"], answer["agents"], answer["wins"], strict=True)
    counts = {f"{name}{f' ({agent})' * (not rotated)} wins": wins for name, agent, wins in seats}
    if rotated:
        counts |= {f"Won by {agent}": wins for agent, wins in answer["wins_by_agent"].items()}
    counts |= {key.title(): answer[key] for key in ("draws", "losses", "unfinished") if answer[key]}
    games, width = answer["games"], max(map(len, counts))
    lines = [f"{label:{width}} {n:9,} {n / games:7.1%}" for label, n in counts.items()]
    lines.append(f"{games:,} games, of {answer['mean_moves']:,.1f} moves on average.")
    if answer["mean_score"] is not None:
        lines.append(f"The mean score is {answer['mean_score']:,.1f}.")
    return "\n".join(map(printable, lines))
