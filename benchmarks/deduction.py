"""Counts the shots and the guesses that `hard` needs, beside `random`, on the same deals.

    python benchmarks/deduction.py [GAMES]

No ruleset here has an opponent of its own. It exits with 1 if a mark is missed.
"""

import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import playset
from playset.search.loops.choosing import determinization
from playset.search.speed import wait_for_code

HERE = Path(__file__).parent
EXAMPLES = HERE.parent / "examples"
MOST_SECONDS = 1
# The action that counts, how many of it make one try, and the most tries on average.
GAMES = {
    EXAMPLES / "battleship": ("fire", 1, 55),
    HERE / "secrets" / "lone-fleet": ("fire", 1, 55),
    HERE / "secrets" / "placed-fleets": ("fire", 1, 55),
    EXAMPLES / "mastermind": ("place", 4, 5.2),
    HERE / "secrets" / "whole-guesses": ("guess", 1, 5.2),
}


@cache
def compiled(folder: Path) -> playset.Game:
    game = playset.load(folder)
    match = game.start()
    wait_for_code(match.rules, match.level, determinization)
    playset.choose(match, "easy")
    return game


def play(folder: Path, agent: str, seed: int) -> tuple[float, float]:
    """Returns its tries, and its longest thought. A rival moves at random, but never wins."""
    match = compiled(folder).start(seed=seed)
    action, moves_a_try, _ = GAMES[folder]
    luck = random.Random(seed)
    moves = 0
    longest = 0.0
    while not match.over:
        if match.seat_to_move:
            match.play(harmless_move(match, luck))
            continue
        start = time.perf_counter()
        move = playset.choose(match, agent, seed=luck.getrandbits(32))
        longest = max(longest, time.perf_counter() - start)
        assert move
        moves += move.action == action
        match.play(move)
    return moves / moves_a_try, longest


def harmless_move(match: playset.Match, luck: random.Random) -> playset.Move:
    for move in luck.sample(match.moves, len(match.moves)):
        trial = match.copy()
        trial.play(move)
        if not trial.over:
            break
    return move


def main(games: int) -> int:
    is_met = True
    print("| Ruleset | `random` | `hard` | Its standard error | Longest thought (s) |")
    for folder, (_, _, mark) in GAMES.items():
        compiled(folder)
        with ProcessPoolExecutor() as pool:
            blind, _ = zip(*pool.map(partial(play, folder, "random"), range(games)), strict=True)
            tries, seconds = zip(
                *pool.map(partial(play, folder, "hard"), range(games)), strict=True
            )
        mean = statistics.mean(tries)
        error = statistics.stdev(tries) / games**0.5
        figures = f"{statistics.mean(blind):.1f} | {mean:.1f} | {error:.1f} | {max(seconds):.2f}"
        print(f"| {folder.name} | {figures} |", flush=True)
        is_met &= mean <= mark and max(seconds) < MOST_SECONDS
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 12))
