"""Let each built-in game play itself off-screen, and save pictures."""

import argparse
import random
from pathlib import Path

from playset.cli.common import open_level
from playset.documents import folders
from playset.engine.match import Match
from playset.engine.moves import Move
from playset.search.opponents import choosing
from playset.search.solver import is_puzzle, solve
from playset.search.thinking import finish

DEFAULT_FOLDER = Path("playset-demo")

_MAX_MOVES = 500
_MAX_STATES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help="play only this game or level")
    about = f"the folder for the pictures; ./{DEFAULT_FOLDER} by default"
    parser.add_argument("-o", "--output", type=Path, default=DEFAULT_FOLDER, help=about)
    parser.add_argument("--seed", type=int, default=0)


def run(options: argparse.Namespace) -> int:
    return play_games(options.target, options.output, options.seed)


def play_games(target: str | None, folder: Path, seed: int) -> int:
    from playset.cli.pictures import save_picture, set_stage

    built_in = folders.games_in(folders.data_folder("content")).values()
    for name in [target] if target else map(str, built_in):
        game, level = open_level(name)
        stage = set_stage(game, level, seed, (1280, 720))
        match = stage.sitting.match
        moves = _self_play(match.copy(), random.Random(seed))
        paths = [folder.absolute() / f"{game.id}-{moment}.png" for moment in ("middle", "end")]
        half = len(moves) // 2
        for path, part in zip(paths, (moves[:half], moves[half:]), strict=True):
            for move in part:
                stage.play(move)
            save_picture(stage, path)
        result = f"{match.winner} wins" if match.winner else match.result or "unfinished"
        print(f"{game.name}: {result} after {len(moves)} moves ({' '.join(map(str, moves))})")
        print(*(f"  {path}" for path in paths), sep="\n")
    return 0


def _self_play(match: Match, luck: random.Random) -> list[Move]:
    """A puzzle's solution, or else a game of the normal opponent against easy ones."""
    if is_puzzle(match.rules) and (moves := solve(match, max_states=_MAX_STATES).moves):
        return list(moves)
    first = match.mover
    while match.moves and len(match.history) < _MAX_MOVES:
        match.play(finish(choosing(match, "normal" if match.mover == first else "easy", luck)))
    return match.history
