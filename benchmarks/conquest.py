"""Plays Dice Wars at length, beside PyPI's `dicewars`. Needs `pip install '.[benchmark]'`.

It takes about two minutes on two cores, and exits with 1 if a figure misses its mark.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from dicewars.match import Match
from dicewars.player import DefaultPlayer

from playset.boards.generating import BoardPlan, generate
from playset.boards.hexes import patches
from playset.boards.regions import islands

GAMES = 1000


def ours(target: str, games: int, agents: str) -> Any:
    command = [sys.executable, "-m", "playset", "simulate", target, "--json", "--rotate"]
    command += ["--games", str(games), "--agents", agents, "--jobs", str(os.cpu_count())]
    return json.loads(subprocess.check_output(command))


def their_attacks(games: int) -> float:
    random.seed(0)
    player = DefaultPlayer()
    attacks = 0
    for _ in range(games):
        match = Match()
        while match.winner < 0:
            if chosen := player.get_attack_areas(match.game.grid, match.state):
                match.set_from_area(chosen[0])
                match.set_to_area(chosen[1])
                attacks += match.attack()
            else:
                match.end_turn()
    return attacks / games


def is_whole(seed: int) -> bool:
    board = generate(BoardPlan((28, 32), 30), seed)
    sound = all(len(cells) >= 5 and len(patches(cells)) == 1 for cells in board.hexes)
    return sound and board.size == 30 and len(islands(board.links)) == 1


def main() -> int:
    marks = []

    def report(text: str, met: bool) -> None:
        marks.append(met)
        print(f"{'ok    ' if met else 'MISSED'} {text}", flush=True)

    report(
        f"{GAMES:,} maps are connected, and so is each territory", all(map(is_whole, range(GAMES)))
    )
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder, "stock.yaml")
        level.write_text("{format: 1, game: dice-wars, params: {stock_limit: 64}}", "utf-8")
        start = time.perf_counter()
        mine = ours(str(level), GAMES, "classic")["mean_by_action"]["attack"]
    middle = time.perf_counter()
    theirs = their_attacks(GAMES)
    seconds = f"{middle - start:.0f} s on all cores, {time.perf_counter() - middle:.0f} s on one"
    report(
        f"attacks a game: {mine:.0f}, dicewars {theirs:.0f}; {seconds}", 0.9 < mine / theirs < 1.1
    )
    for agents, games in (("normal" + ",classic" * 6, 2 * GAMES), ("easy" + ",classic" * 6, GAMES)):
        name = agents.partition(",")[0]
        found = ours("dice-wars", games, agents)
        share = found["wins_by_agent"][name] / games
        met = (share >= 0.25 if name == "normal" else share < 1 / 7) and not found["unfinished"]
        report(f"{name} among six classic wins {share:.1%} of {games:,}", met)
    for agent in ("easy", "classic", "normal"):
        found = ours("dice-wars", GAMES, agent)
        text = (
            f"{found['unfinished']} of {GAMES:,} unfinished, {found['mean_moves']:.0f} moves each"
        )
        report(f"all {agent}: {text}", not found["unfinished"])
    return 0 if all(marks) else 1


if __name__ == "__main__":
    sys.exit(main())
