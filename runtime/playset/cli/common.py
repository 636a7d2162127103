"""Arguments and failures that several commands share."""

import argparse
import re
import sys
from collections.abc import Callable

from playset.documents.problems import Problem, Report
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.targets import open_target

TARGET_HELP = "a game's id, a game's folder, a ruleset file or a level file"

_SIDES = range(16, 4097)


class WrongUsage(Exception):
    """The command cannot apply to what it was given."""


class Failure(Exception):
    """The command could not be carried out on this machine."""


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most:,}")
        return int(text)

    return parse


def picture_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    if not found or any(int(side) not in _SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(f"expected WxH, each from {_SIDES[0]} to {_SIDES[-1]}")
    return int(found[1]), int(found[2])


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def open_level(target: str) -> tuple[Game, Level]:
    """Prints any warnings, since one may say that a file was not read as its writer meant."""
    report = Report()
    game = open_target(target, report)
    level = game.load_level(None, report)
    for problem in report.problems:
        print(problem, file=sys.stderr)
    return game, level


def describe(problem: Problem) -> dict[str, object]:
    names = ("file", "line", "column", "severity", "message", "suggestion", "source_line")
    return {name: getattr(problem, name) for name in names}
