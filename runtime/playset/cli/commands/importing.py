"""Make levels from a Tiled map or a collection in text, or unpack a game."""

import argparse
import json
import sys
from pathlib import Path

from playset.checking.formats import described
from playset.cli.common import Failure, WrongUsage, add_encoding, add_json
from playset.documents import folders
from playset.documents.decoding import warn_of_encoding
from playset.documents.problems import Report, printable, quoted, shown_path
from playset.documents.reading import parse, read_file
from playset.engine.game import Game
from playset.engine.targets import locate, open_target
from playset.exchange.markup import read_foreign

EMPTY_ANSWER: dict[str, object] = {"files": []}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=".tmx or .tmj; .txt, .xsb, .sok or .slc; or .zip")
    add("--game", metavar="ID", help="whose levels they are; by default the game that DIR is in")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="where the files go")
    about = "what a tile stands for, as in 'wall=#', 'tiles:7=Blue rook' or '*=.'; or a YAML file"
    add("--map", action="extend", nargs="+", default=[], metavar="TILE=THING", help=about)
    add("--strict", action="store_true", help="write nothing if there is a warning")
    add_encoding(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    from playset.exchange import importing

    report = Report()
    folder = options.output.absolute()
    try:
        if options.file.suffix.lower() == ".zip":
            paths = [importing.unpack_into(locate(options.file), folder).parent]
        else:
            paths = _levels(options, folder, report)
    except OSError as error:
        raise Failure(f"{shown_path(folder)} could not be written: {error.strerror}") from None
    for problem in report.problems:
        print(problem, file=sys.stderr)
    files = list(map(shown_path, paths))
    problems = list(map(described, report.problems))
    if options.json:
        failure = {} if files else {"error": "with --strict, a warning stops the import"}
        print(json.dumps({"files": files, "problems": problems, **failure}))
    else:
        for name in files:
            print(printable(f"Made {name}"))
    return 0 if files else 1


def _levels(options: argparse.Namespace, folder: Path, report: Report) -> list[Path]:
    from playset.exchange import importing
    from playset.exchange.drafts import WrongMapping

    game = _game(options.game, folder)
    source = read_foreign(options.file.absolute(), options.encoding)
    if options.map and not importing.is_tiled(source):
        raise WrongUsage("--map is for Tiled maps")
    try:
        mapping, shared = _mapping(options.map, report)
        is_own = folder.is_relative_to(game.path.parent) and not folders.is_built_in(game.path)
        drafts = importing.drafts_in(source, game, mapping, report, shared, decorates=is_own)
    except WrongMapping as error:
        raise WrongUsage(f"--map: {error}") from None
    sources = importing.sources_for(drafts, game, folder)
    importing.tell_of_faults(sources, game, report)
    if options.strict and report.problems:
        return []
    importing.write(sources, drafts, game)
    return [one.path for one in sources]


def _game(name: str | None, folder: Path) -> Game:
    """The game that the folder is in comes first, as it will for the levels."""
    home = folder.parent if folder.name == "levels" else folder
    own = folders.document_in(home, "ruleset")
    if own and (not name or folders.slug(name) == folders.slug(home.name)):
        return open_target(own, Report())
    if not name:
        raise WrongUsage("say whose levels they are with --game")
    return open_target(name, Report())


def _mapping(given: list[str], report: Report) -> tuple[dict[str, str], set[str]]:
    """What each tile stands for, and which of them came from a file."""
    found = {}
    shared: set[str] = set()
    for text in given:
        # A legend may have = itself.
        key, sign, value = text.partition("=")
        if sign:
            found[key.strip()] = value.strip()
        elif folders.is_document(Path(text)):
            pairs = _mapping_in(Path(text).absolute(), report)
            found |= pairs
            shared |= pairs.keys()
        else:
            raise WrongUsage(f"--map takes TILE=THING or a YAML file, not {quoted(text)}")
    return found, shared


def _mapping_in(path: Path, report: Report) -> dict[str, str]:
    source = read_file(path)
    warn_of_encoding(source, report)
    root = parse(source)
    for node in root.entries.values() or [root]:
        if node is root or not node.text:
            where = f"{shown_path(path)}:{node.heading.line}"
            raise WrongUsage(
                f'{where}: write a tile and a thing, as in wall: "#", with # in quotes'
            )
    return {key: node.text for key, node in root.entries.items()}
