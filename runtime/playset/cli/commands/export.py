"""Pack a game for a friend or for the web, or write levels for Tiled or as text."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from playset.cli.common import Failure, WrongUsage, add_target, server_address
from playset.documents.folders import built_in_games
from playset.documents.problems import Report, printable, shown_path
from playset.engine.targets import open_target

if TYPE_CHECKING:
    from playset.publishing.late_files import LateFiles
    from playset.publishing.site import Purpose


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser, nargs="?")
    about = "make a static site, in a folder or a .zip; with no TARGET, of all built-in games"
    parser.add_argument("--web", action="store_true", help=about)
    about = "with --web, the address of a `playset serve` that keeps the site's rooms"
    parser.add_argument("--server", type=server_address, default="", metavar="URL", help=about)
    about = "with --web, tell each step as it begins, even if this is no terminal"
    parser.add_argument("--progress", action="store_true", help=about)
    about = ".zip for the game; .tmx or .tmj for a level; .sok, .xsb or .txt for either"
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=about)


def run(options: argparse.Namespace) -> int:
    from playset.exchange.drafts import CannotExport
    from playset.exchange.exporting import check_before_sharing, export

    if not (options.target or options.web):
        raise WrongUsage("name the game or the level to export")
    if options.server and not options.web:
        raise WrongUsage("--server is for a site, so add --web")
    report = Report()
    path = options.output.absolute()
    try:
        if options.web:
            from playset.publishing.folder import save_site

            if options.target:
                check_before_sharing(open_target(options.target, Report()), report)
            rulesets = rulesets_of([options.target] if options.target else [])
            save_site(web_site(rulesets, "export", options.server, options.progress), path)
            files = [path]
        else:
            game = open_target(options.target, report)
            files = export(game, game.opened_level, path, report)
    except CannotExport as error:
        raise WrongUsage(f"{shown_path(path)}: {error}") from None
    except OSError as error:
        raise Failure(f"{shown_path(path)} could not be written: {error.strerror}") from None
    for problem in report.problems:
        print(problem, file=sys.stderr)
    print(*(printable(f"Made {shown_path(one)}") for one in files), sep="\n")
    return 0


def rulesets_of(targets: list[str]) -> list[Path]:
    """With no targets, those of all the built-in games."""
    named = dict.fromkeys(open_target(target, Report()).path for target in targets)
    return list(named or built_in_games().values())


def web_site(
    rulesets: list[Path],
    purpose: "Purpose",
    server: str,
    tells_steps: bool,
    late: "LateFiles | None" = None,
) -> dict[str, bytes]:
    from playset.exchange.drafts import CannotExport
    from playset.publishing import bytecode
    from playset.publishing.site import site_of

    def tell(step: str) -> None:
        if tells_steps or sys.stderr.isatty():
            print(step, file=sys.stderr, flush=True)

    try:
        files = site_of(rulesets, purpose, server, tell, late)
    except CannotExport as error:
        raise WrongUsage(str(error)) from None
    if not bytecode.can_compile():
        print("With Node.js installed, the page would be made to start sooner.", file=sys.stderr)
    return files
