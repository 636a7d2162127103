"""Reads the command line. Exit status: 0 done, 1 wrong content or a no, 2 wrong usage."""

import argparse
import io
import json
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import NoReturn

from playset.checking.formats import described
from playset.cli.common import Failure, WrongUsage
from playset.cli.output import OutputFailed, guarded_output
from playset.documents.decoding import reading_as
from playset.documents.problems import ContentError, Problem, printable
from playset.engine.targets import UnknownTarget
from playset.system import SystemLack

_COMMANDS = (
    *("play", "edit", "new", "generate", "check", "translate", "import", "export"),
    "serve",
    *("shot", "solve", "perft", "simulate", "profile", "replay", "demo", "progress", "completion"),
)


def _module(command: str) -> ModuleType:
    return import_module(f"playset.cli.commands.{'importing' if command == 'import' else command}")


class _Stopped(KeyboardInterrupt):
    """SIGTERM, which unwinds as Ctrl-C does, so that games are saved and drafts removed."""


class _Refused(Exception):
    """The command line is wrong, and the parser has said why."""


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        with suppress(SystemExit):
            super().error(message)
        raise _Refused(message)


def _parser(first: str) -> argparse.ArgumentParser:
    """Only the command that is named `first` is loaded, if one is."""
    about = "Small games from data. With no command, opens the launcher."
    parser = _ArgumentParser("playset", description=about)
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.set_defaults(command="play", target=None, seed=None, watch=False, json=False, server="")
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
    try:
        with _stopping_on_sigterm(), guarded_output():
            return _run(arguments)
    except _Stopped:
        return 128 + signal.SIGTERM
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except OutputFailed as error:
        if str(error):
            with suppress(OSError):
                print(f"playset: {error}", file=sys.stderr)
        return 1


def _run(arguments: Sequence[str]) -> int:
    command = next(iter(arguments), "play")
    try:
        options = _parser(command).parse_args(arguments)
    except _Refused as error:
        if _asks_for_json(arguments):
            _print_failure(command, str(error))
        return 2
    if options.version:
        from importlib.metadata import version

        print("playset", version("playset"))
        return 0
    as_json = options.json or getattr(options, "format", "") == "json"
    try:
        with reading_as(getattr(options, "encoding", None)):
            status: int = _module(options.command).run(options)
    except ContentError as error:
        print(error, file=sys.stderr)
        if as_json:
            _print_failure(command, error.problems[0].message, error.problems)
        return 1
    except (WrongUsage, UnknownTarget, Failure, SystemLack) as error:
        print(printable(f"playset: {error}"), file=sys.stderr)
        if as_json:
            _print_failure(command, str(error))
        return 2 if isinstance(error, WrongUsage | UnknownTarget) else 1
    return status


def _asks_for_json(arguments: Sequence[str]) -> bool:
    """For a command line that could not be parsed."""
    has_flag = "--json" in arguments or "--format=json" in arguments
    return has_flag or ("--format", "json") in pairwise(arguments)


def _print_failure(command: str, reason: str, problems: Sequence[Problem] = ()) -> None:
    """It has every key of the command's answer, so that a script can read either."""
    empty = getattr(_module(command), "EMPTY_ANSWER", {}) if command in _COMMANDS else {}
    print(json.dumps({**empty, "error": reason, "problems": list(map(described, problems))}))


@contextmanager
def _stopping_on_sigterm() -> Iterator[None]:
    is_stopping = False

    def stop(*_: object) -> None:
        nonlocal is_stopping
        is_stopping = True
        raise _Stopped

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    except Exception as error:
        # A library may turn the interruption into an error of its own, as NumPy's `unique` does.
        if is_stopping and not _came_while_stopping(error):
            raise _Stopped from None
        raise
    finally:
        signal.signal(signal.SIGTERM, before)


def _came_while_stopping(error: BaseException) -> bool:
    """Such a failure, as of a last save, must still be told."""
    cause = error.__context__
    return cause is not None and (isinstance(cause, _Stopped) or _came_while_stopping(cause))
