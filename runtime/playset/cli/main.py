"""Reads the command line. Exit status: 0 done, 1 wrong content or a no, 2 wrong usage."""

import argparse
import io
import json
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from playset.checking.formats import described
from playset.cli.common import Failure, WrongUsage
from playset.documents.problems import ContentError, printable
from playset.engine.targets import UnknownTarget
from playset.system import SystemLack

_COMMANDS = (
    *("play", "edit", "new", "generate", "check", "import", "export"),
    *("shot", "solve", "perft", "simulate", "replay", "demo", "completion"),
)


def _module(command: str) -> ModuleType:
    return import_module(f"playset.cli.{'importing' if command == 'import' else command}")


def _parser(first: str) -> argparse.ArgumentParser:
    """Only the command that is named `first` is loaded, if one is."""
    about = "Small games from data. With no command, opens the launcher."
    parser = argparse.ArgumentParser("playset", description=about)
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(command="play", target=None, seed=None, watch=False, json=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in [first] if first in _COMMANDS else _COMMANDS:
        module = _module(name)
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(command=name)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    if "_ARGCOMPLETE" in os.environ:
        _module("completion").answer_shell(_parser(""))
    arguments = sys.argv[1:] if arguments is None else arguments
    options = _parser(next(iter(arguments), "play")).parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print("playset", version("playset"))
        return 0
    try:
        status: int = _module(options.command).run(options)
        sys.stdout.flush()
    except ContentError as error:
        print(error, file=sys.stderr)
        if options.json:
            print(json.dumps({"problems": [described(problem) for problem in error.problems]}))
        return 1
    except (WrongUsage, UnknownTarget, Failure, SystemLack) as error:
        print(printable(f"playset: {error}"), file=sys.stderr)
        if options.json:
            print(json.dumps({"error": str(error)}))
        return 2 if isinstance(error, WrongUsage | UnknownTarget) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
