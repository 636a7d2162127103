"""Times random play beside other programs, on one core. Compiling is left out.

Needs `pip install '.[benchmark]'`. Each time is the best of several, taken in turn with the peer's.
Name a part to run it alone: `classics`, `untuned`, `draughts` or `conquest`.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pyspiel
from conquest import their_attacks
from figures import FIRST_RELEASE, ROOT, Figure, checked_out, report

import playset
from playset.documents.problems import Report
from playset.search.simulation import Trial, compile_series

ROUNDS = 15
# For each game: OpenSpiel's name, how many games it plays in a round, and the ratio to reach.
CLASSICS = {
    "connect-four": ("connect_four", 12_000, 35),
    "breakthrough": ("breakthrough", 2_000, 1),
    "reversi": ("othello", 300, 1),
    "hex": ("hex", 2_000, 35),
}
UNTUNED = {
    "go": ("go(board_size=9)", 800, 6),
    "lines-of-action": ("lines_of_action", 120, 6),
    "oware": ("oware", 2_400, 6),
    "pentago": ("pentago", 10_000, 6),
    "quoridor": ("quoridor", 600, 6),
    "ultimate-tic-tac-toe": ("ultimate_tic_tac_toe", 8_000, 6),
}
# For each line that it reads, plays so many games.
PLAYING = """\
import sys
sys.path.insert(0, sys.argv[1])
import playset
from playset.documents.problems import Report
from playset.search.simulation import Trial, compile_series
game = playset.load(sys.argv[2])
compile_series(game.rules, game.load_level(None, Report()), Trial(("random",)))
for line in sys.stdin:
    print(playset.simulate(game, int(line)).games, flush=True)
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


def dicewars_games(games: int = 10) -> int:
    their_attacks(games)
    return games


def beside_open_spiel(
    games: dict[str, tuple[str, int, int]], folder: Path, times: int, mark: int
) -> Iterator[Figure]:
    """Both play by the same rules, so the ratio of games is that of moves."""
    ratios = []
    for name, (theirs, count, least) in games.items():
        playing = our_games(folder / name, "random", times * count)
        ours, peer = best_rates(playing, open_spiel_games(theirs, count))
        ratios.append(ratio := ours / peer)
        text = f"{name}: {ours:,.0f} games a second, OpenSpiel {peer:,.0f}: {ratio:.1f}x"
        yield text, ratio >= least
    mean = statistics.geometric_mean(ratios)
    yield f"geometric mean: {mean:.1f}x", mean >= mark


def classics() -> Iterator[Figure]:
    return beside_open_spiel(CLASSICS, ROOT / "content", 30, 50)


def untuned() -> Iterator[Figure]:
    return beside_open_spiel(UNTUNED, ROOT / "benchmarks" / "untuned", 10, 15)


def draughts() -> Iterator[Figure]:
    rules = Path("examples", "draughts")
    pipe = subprocess.PIPE
    with checked_out(FIRST_RELEASE) as folder:
        command = [sys.executable, "-c", PLAYING, str(folder / "runtime"), str(folder / rules)]
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as earlier:

            def games_before() -> int:
                assert earlier.stdin and earlier.stdout
                print(10_000, file=earlier.stdin, flush=True)
                return int(earlier.stdout.readline())

            ours, before = best_rates(our_games(ROOT / rules, "random", 30_000), games_before)
    text = f"draughts: {ours:,.0f} games a second, the first release {before:,.0f}"
    yield f"{text}: {ours / before:.1f}x", ours >= 3 * before


def conquest() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder, "stock.yaml")
        level.write_text("{format: 1, game: dice-wars, params: {stock_limit: 64}}", "utf-8")
        ours, peer = best_rates(our_games(level, "classic", 3_000), dicewars_games)
    text = f"seven classic: {ours:,.0f} games a second, dicewars {peer:.1f}: {ours / peer:.1f}x"
    yield text, ours >= 30 * peer


if __name__ == "__main__":
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    sys.exit(report(classics, untuned, draughts, conquest))
