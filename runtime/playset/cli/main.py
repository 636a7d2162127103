"""Reads the command line. Exit status: 0 done, 1 wrong content or a no, 2 wrong usage."""

import argparse
import io
import json
import logging
import os
import sys
from collections.abc import Sequence

from playset.cli import check, demo, edit, generate, new, perft, play, replay, shot, simulate, solve
from playset.cli.common import Failure, WrongUsage, describe
from playset.documents.problems import ContentError, printable
from playset.engine.targets import UnknownTarget

_COMMANDS = (play, edit, new, generate, check, shot, solve, perft, simulate, replay, demo)


def _parser() -> argparse.ArgumentParser:
    about = "Small games from data. With no command, opens the launcher."
    parser = argparse.ArgumentParser("playset", description=about)
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(run=play.run, target=None, seed=None, watch=False, json=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    options = _parser().parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print("playset", version("playset"))
        return 0
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except ContentError as error:
        print(error, file=sys.stderr)
        if options.json:
            print(json.dumps({"problems": [describe(problem) for problem in error.problems]}))
        return 1
    except (WrongUsage, UnknownTarget, Failure) as error:
        print(printable(f"playset: {error}"), file=sys.stderr)
        if options.json:
            print(json.dumps({"error": str(error)}))
        return 1 if isinstance(error, Failure) else 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
