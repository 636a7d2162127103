"""Report every problem in games, levels, boards and themes."""

import argparse
import json

from playset.cli.common import add_json, describe
from playset.documents.folders import data_folder


def configure(parser: argparse.ArgumentParser) -> None:
    about = "files, folders or game ids; the built-in games by default"
    parser.add_argument("paths", nargs="*", metavar="PATH", help=about)
    parser.add_argument("--solve", action="store_true", help="also prove each puzzle and its par")
    parser.add_argument("--format", choices=["text", "json"], default="text")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from playset.checking import Checker

    checker = Checker(options.solve)
    checker.check(options.paths or [data_folder("content")])
    problems, errors = checker.report.problems, len(checker.report.errors)
    counts = {"files": len(checker.files), "errors": errors, "warnings": len(problems) - errors}
    if options.json or options.format == "json":
        print(json.dumps({**counts, "problems": [describe(problem) for problem in problems]}))
    else:
        summary = ", ".join(f"{n} {noun[:-1] if n == 1 else noun}" for noun, n in counts.items())
        print(*problems, f"Checked {summary}.", sep="\n")
    return 1 if errors else 0
