"""Times random play of the tabletop games beside OpenSpiel's, on one core.

Needs `pip install '.[benchmark]'`. It exits with 1 if a game is not five times as fast. Neither has
Python in the loop. We deal each game anew, and OpenSpiel starts from one deal.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

import pyspiel

from search import best_rates, our_games

EXAMPLES = Path(__file__).parents[1] / "examples"
MARK = 5
# OpenSpiel's name, and how many games it plays in a round. We play ten times as many.
PEERS: dict[str | Path, tuple[str, int]] = {
    "chess": ("chess", 100),
    "backgammon": ("backgammon", 300),
    EXAMPLES / "morris": ("nine_mens_morris", 3_000),
    EXAMPLES / "kuhn-poker": ("kuhn_poker", 300_000),
    EXAMPLES / "hearts": ("hearts", 10_000),
}


def rollouts(name: str, games: int) -> Callable[[], int]:
    """A bot's first simulation is all rollouts from the start."""
    game = pyspiel.load_game(name)
    state = game.new_initial_state()
    luck = random.Random(0)
    while state.is_chance_node():
        state.apply_action(luck.choice(state.legal_actions()))

    def play() -> int:
        evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
        pyspiel.MCTSBot(game, evaluator, 2, 1, 1000, False, 1, False).mcts_search(state)
        return games

    return play


def main() -> int:
    misses = 0
    for target, (name, games) in PEERS.items():
        ours, theirs = best_rates(our_games(target, "random", 10 * games), rollouts(name, games))
        print(f"{name}: {ours:,.0f} games a second, {ours / theirs:.1f} times {theirs:,.0f}")
        misses += ours < MARK * theirs
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
