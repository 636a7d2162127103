"""Report every problem in games, levels, boards and themes."""

import argparse
from pathlib import Path

from playset.checking.checker import Checker
from playset.checking.formats import FORMATS
from playset.checking.levels import prove
from playset.cli.common import add_encoding, add_json
from playset.documents.causes import Cause
from playset.documents.data import data_folder
from playset.documents.problems import quoted, suggest

EMPTY_ANSWER = {"files": 0, "errors": 1, "warnings": 0}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = "files, folders or game ids; the built-in games by default"
    add("paths", nargs="*", metavar="PATH", help=about)
    add("--here", action="store_true", help="with no PATH, check this folder instead")
    add("--solve", action="store_true", help="also prove each puzzle and its par")
    add("--no-drafts", action="store_true", help="leave out draft levels, as an export does")
    add("--strict", action="store_true", help="fail on warnings too")
    about = "leave out the warnings with these codes"
    add("--ignore", type=_codes, action="extend", default=[], metavar="CODE,...", help=about)
    add("--format", choices=list(FORMATS), default="text", help="for people, by default")
    add_encoding(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    checker = Checker(prove if options.solve else None, options.no_drafts)
    usual = Path() if options.here else data_folder("content")
    checker.check(options.paths or [usual])
    problems = [
        one
        for one in checker.report.problems
        if one.severity == "error" or one.code not in options.ignore
    ]
    print(FORMATS["json" if options.json else options.format](problems, len(checker.files)))
    return int(any(options.strict or one.severity == "error" for one in problems))


def _codes(text: str) -> list[str]:
    codes = [code.strip().lower() for code in text.split(",")]
    known = [one.code for one in Cause]
    for code in codes:
        if code not in known:
            raise argparse.ArgumentTypeError(
                f"there is no code {quoted(code)}; {suggest(code, known)}"
            )
    return codes
