"""Plays the opponents against one another, and `hard` against that of the first release.

Name a part to run it alone: `release`, `ladder`, `conquest` or `thinking`. All take about half an
hour on two cores.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from figures import FIRST_RELEASE, Figure, checked_out, report

import playset
from playset.documents.problems import Report
from playset.search.opponents import strengths
from playset.search.simulation import Trial, compile_series

GAMES = 200
DUELS = ("tic-tac-toe", "connect-four", "hex", "breakthrough", "reversi", "chess", "backgammon")
# For each line of moves that it reads, prints the move that `hard` makes, and its seconds.
RIVAL = """\
import json, sys, time
sys.path.insert(0, sys.argv[1])
import playset
from playset.documents.problems import Report
from playset.search.simulation import Trial, compile_series
game = playset.load(sys.argv[2])
compile_series(game.rules, game.load_level(None, Report()), Trial(("hard",)))
match = game.start()
for seed, line in enumerate(sys.stdin):
    moves = json.loads(line)
    if len(moves) < len(match.history):
        match = game.start()
    for move in moves[len(match.history):]:
        match.play(move)
    start = time.perf_counter()
    move = playset.choose(match, "hard", seed=seed)
    print(json.dumps([str(move), time.perf_counter() - start]), flush=True)
"""


def ready(name: str) -> playset.Game:
    game = playset.load(name)
    compile_series(game.rules, game.load_level(None, Report()), Trial(("hard",)))
    return game


def timed_move(match: playset.Match, times: list[float]) -> str:
    start = time.perf_counter()
    move = playset.choose(match, "hard", seed=len(times))
    times.append(time.perf_counter() - start)
    return str(move)


def against_release(name: str, folder: Path) -> Figure:
    game = ready(name)
    ours: list[float] = []
    theirs: list[float] = []
    points = 0.0
    command = [sys.executable, "-c", RIVAL, str(folder / "runtime"), name]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as rival:
        assert rival.stdin and rival.stdout
        for number in range(GAMES):
            match = game.start()
            us = match.players[number % 2]
            while not match.over:
                if match.mover == us:
                    match.play(timed_move(match, ours))
                    continue
                print(json.dumps(list(map(str, match.history))), file=rival.stdin, flush=True)
                move, seconds = json.loads(rival.stdout.readline())
                theirs.append(seconds)
                match.play(move)
            points += 0.5 if match.winner is None else match.winner == us
    mine, its = (1000 * statistics.mean(times) for times in (ours, theirs))
    text = f"{name}: {points / GAMES:.1%} of {GAMES}, in {mine:.1f} ms a move against {its:.1f}"
    return text, points >= 0.7 * GAMES and mine <= its


def release() -> Iterator[Figure]:
    with checked_out(FIRST_RELEASE) as folder:
        for game in ("hex", "breakthrough", "reversi"):
            yield against_release(game, folder)


def ladder() -> Iterator[Figure]:
    for name in DUELS:
        game = ready(name)
        for weaker, stronger in pairwise(["random", *strengths(game.rules)]):
            games = 20 if name in ("chess", "backgammon") and stronger == "hard" else 100
            found = playset.simulate(game, games, agents=(stronger, weaker), rotate=True, jobs=2)
            won, lost = (found.wins_by_agent.get(one, 0) for one in (stronger, weaker))
            yield f"{name}: {stronger} against {weaker}, {won} to {lost} of {games}", won > lost


def conquest() -> Iterator[Figure]:
    game = playset.load("dice-wars")
    for others, mark in (("normal", 0.48), ("classic", 0.67)):
        found = playset.simulate(game, 700, agents=["hard", *[others] * 6], rotate=True, jobs=2)
        share = found.wins_by_agent["hard"] / 700
        yield f"hard among six {others} wins {share:.1%} of 700", share >= mark


def thinking() -> Iterator[Figure]:
    for name in ("dice-wars", "tetroid", *DUELS):
        game = ready(name)
        times: list[float] = []
        for seed in range(3):
            match = game.start(seed=seed)
            while not match.over and len(match.history) < 200:
                match.play(timed_move(match, times))
        median, longest = 1000 * statistics.median(times), 1000 * max(times)
        yield f"hard at {name} thinks {median:.0f} ms, at most {longest:.0f}", longest <= 300


if __name__ == "__main__":
    sys.exit(report(release, ladder, conquest, thinking))
