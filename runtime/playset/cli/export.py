"""Pack a game for a friend, or write levels for Tiled or as a collection in text."""

import argparse
import sys
from pathlib import Path

from playset.cli.common import Failure, WrongUsage, add_target
from playset.documents.problems import Report, printable, shown_path
from playset.engine.targets import open_target


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser)
    about = ".zip for the game; .tmx or .tmj for a level; .sok, .xsb or .txt for either"
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=about)


def run(options: argparse.Namespace) -> int:
    from playset.exchange.drafts import CannotExport
    from playset.exchange.exporting import export

    report = Report()
    game = open_target(options.target, report)
    path = options.output.absolute()
    try:
        files = export(game, game.opened_level, path, report)
    except CannotExport as error:
        raise WrongUsage(f"{shown_path(path)}: {error}") from None
    except OSError as error:
        raise Failure(f"{shown_path(path)} could not be written: {error.strerror}") from None
    for problem in report.problems:
        print(problem, file=sys.stderr)
    print(*(printable(f"Made {shown_path(one)}") for one in files), sep="\n")
    return 0
