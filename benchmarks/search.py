"""Times playouts, the solver and the opponents, beside other programs, on one core.

Needs `pip install '.[benchmark]'`. It takes about five minutes, and exits with 1 if a figure misses
its mark. Each time is the best of several, taken in turn with the peer's. Compiling is left out,
except where it is named.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pyspiel
from conquest import their_attacks

import playset
from playset.documents.problems import Report
from playset.search.simulation import Trial, compile_series

# A line of the report, and whether it meets its mark.
Figure = tuple[str, bool]

ROUNDS = 5
# For each game: OpenSpiel's name, and how many games it plays in a round. We play 30 times as many.
PEERS = {
    "connect-four": ("connect_four", 40_000),
    "breakthrough": ("breakthrough", 6_000),
    "reversi": ("othello", 1_000),
    "hex": ("hex", 6_000),
}
# The king is walled in, so all 250,881 positions must be seen.
NO_WAY = """\
format: 1
game: chessformer
map: |
  ...............#####
  ...............###k#
  ...............#####
  ...............#####
  ....................
  ..........##........
  ......##............
  ...##.........##....
  ........#...........
  .R..N..K...#....Q...
"""
# Prints the solver's seconds, its states, and the megabytes that it adds to the process.
SOLVING = """\
import json, sys, time, playset
match = playset.load(sys.argv[1]).start()
def peak():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1000
before, start = peak(), time.perf_counter()
states = playset.solve(match).states
print(json.dumps([time.perf_counter() - start, states, peak() - before]))
"""


def best_rates(*players: Callable[[], int]) -> list[float]:
    """Each plays some games and says how many."""
    rates = [0.0] * len(players)
    for _ in range(ROUNDS):
        for number, play in enumerate(players):
            start = time.perf_counter()
            games = play()
            rates[number] = max(rates[number], games / (time.perf_counter() - start))
    return rates


def our_games(target: str | Path, agent: str, games: int) -> Callable[[], int]:
    game = playset.load(target)
    compile_series(game.rules, game.load_level(None, Report()), Trial((agent,)))
    return lambda: playset.simulate(game, games, agents=agent).games


def open_spiel_games(name: str, games: int) -> Callable[[], int]:
    """A bot with four simulations of many rollouts each keeps Python out of the loop."""
    game = pyspiel.load_game(name)

    def play() -> int:
        rollouts = pyspiel.RandomRolloutEvaluator(games // 4, 1)
        pyspiel.MCTSBot(game, rollouts, 2, 4, 1000, False, 1, False).step(game.new_initial_state())
        return games

    return play


def dicewars_games(games: int = 30) -> int:
    their_attacks(games)
    return games


def plain_search(rows: list[str]) -> int:
    """Counts NO_WAY's positions breadth first, as one would write it for this game alone."""
    free = {(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it not in "#k"}
    straight = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    around = [*straight, (1, 1), (1, -1), (-1, 1), (-1, -1)]
    leaps = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
    ways = {"R": straight, "Q": around, "K": around, "N": leaps}

    def settled(pieces: dict[tuple[int, int], str]) -> frozenset[tuple[tuple[int, int], str]]:
        rested: dict[tuple[int, int], str] = {}
        for (x, y), kind in sorted(pieces.items(), key=lambda piece: -piece[0][1]):
            while (x, y + 1) in free and (x, y + 1) not in rested:
                y += 1
            rested[x, y] = kind
        return frozenset(rested.items())

    drawn = {(x, y): rows[y][x] for x, y in free if rows[y][x] in ways}
    seen = {settled(drawn)}
    queue = deque([settled(drawn)])
    while queue:
        pieces = dict(queue.popleft())
        for origin, kind in pieces.items():
            others = {site: one for site, one in pieces.items() if site != origin}
            for across, down in ways[kind]:
                x, y = origin
                while (x + across, y + down) in free and (x + across, y + down) not in others:
                    x = x + across
                    y = y + down
                    if (position := settled({**others, (x, y): kind})) not in seen:
                        seen.add(position)
                        queue.append(position)
                    if kind in "KN":
                        break
    return len(seen)


def playouts(folder: Path) -> Iterator[Figure]:
    ratios = []
    for name, (theirs, games) in PEERS.items():
        ours, peer = best_rates(
            our_games(name, "random", 30 * games), open_spiel_games(theirs, games)
        )
        ratios.append(ratio := ours / peer)
        yield f"{name}: {ours:,.0f} games a second, OpenSpiel {peer:,.0f}: {ratio:.1f}x", ratio >= 3
    mean = statistics.geometric_mean(ratios)
    yield f"geometric mean: {mean:.1f}x", mean >= 10


def conquest(folder: Path) -> Iterator[Figure]:
    level = folder / "stock.yaml"
    level.write_text("{format: 1, game: dice-wars, params: {stock_limit: 64}}", "utf-8")
    ours, peer = best_rates(our_games(level, "classic", 10_000), dicewars_games)
    text = f"seven classic: {ours:,.0f} games a second, dicewars {peer:.1f}: {ours / peer:.1f}x"
    yield text, ours >= 30 * peer


def solver(folder: Path) -> Iterator[Figure]:
    level = folder / "no-way.yaml"
    level.write_text(NO_WAY, "utf-8")

    def solved() -> Any:
        names = {**os.environ, "PLAYSET_HOME": str(folder)}
        command = [sys.executable, "-c", SOLVING, str(level)]
        return json.loads(subprocess.check_output(command, env=names))

    start = time.perf_counter()
    plain_states = plain_search(NO_WAY.partition("|")[2].split())
    plain = time.perf_counter() - start
    first, _, _ = solved()
    seconds, states, megabytes = min(solved() for _ in range(ROUNDS))
    text = f"{states:,} positions: {seconds:.2f} s, a plain search {plain:.1f} s"
    yield f"{text}: {plain / seconds:.1f}x", plain >= 20 * seconds and states == plain_states
    yield f"the same with nothing in the cache: {first:.2f} s", True
    yield f"the same, in memory beyond start-up: {megabytes:.0f} MB", megabytes < 200


def opponents(folder: Path) -> Iterator[Figure]:
    game = playset.load("dice-wars")
    seats = ["hard", *["classic"] * 6]
    wins = playset.simulate(game, 300, agents=seats, rotate=True).wins_by_agent["hard"]
    yield f"hard among six classic wins {wins} of 300", wins >= 120
    for name in ("dice-wars", "tic-tac-toe", "tetroid", *PEERS):
        game = playset.load(name)
        times = list[float]()
        compile_series(game.rules, game.load_level(None, Report()), Trial(("hard",)))
        for seed in range(3):
            match = game.start(seed=seed)
            while not match.over and len(match.history) < 500:
                start = time.perf_counter()
                move = playset.choose(match, "hard", seed=len(times))
                times.append(1000 * (time.perf_counter() - start))
                assert move
                match.play(move)
        text = f"hard at {name} thinks {statistics.median(times):.0f} ms, at most {max(times):.0f}"
        yield text, max(times) <= 200


def main() -> int:
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    parts = {one.__name__: one for one in (playouts, conquest, solver, opponents)}
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            for text, met in parts[name](Path(folder)):
                print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
