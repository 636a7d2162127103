"""Find a puzzle's shortest solution."""

import argparse
import json

from playset.cli.common import TARGET_HELP, WrongUsage, add_json, open_level, whole_number
from playset.engine.match import Match
from playset.search.solver import is_puzzle, solve


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="LEVEL", help=TARGET_HELP)
    limit, about = whole_number(1, 10**12), "give up after N positions; by default, about 1 GB"
    parser.add_argument("--max-states", type=limit, metavar="N", help=about)
    parser.add_argument("--max-seconds", type=limit, metavar="S", help="give up after S seconds")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, level = open_level(options.target)
    if not is_puzzle(game.rules):
        raise WrongUsage(f"{game.name} is not a puzzle: it has several players, chance or bodies")
    limits = {"max_states": options.max_states, "max_seconds": options.max_seconds}
    solution = solve(Match(game.rules, level), **limits)
    moves, status, states = [str(move) for move in solution.moves], solution.status, solution.states
    if options.json:
        answer = {"status": status, "length": solution.length, "moves": moves, "states": states}
        print(json.dumps(answer))
    else:
        verdicts = {
            "solved": f"Solved in {len(moves)}: {' '.join(moves)}",
            "unsolvable": "This level cannot be won.",
            "limit": "The search reached its limit with no answer.",
        }
        print(f"{verdicts[status]}\n{states:,} positions searched.")
    return 0 if status == "solved" else 1
