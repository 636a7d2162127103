"""Make puzzles or fair maps to order."""

import argparse
import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playset.boards.generating import LAYOUTS
from playset.boards.regions import RegionBoard
from playset.boards.square import MAX_SIDE
from playset.cli import common
from playset.documents import folders
from playset.documents.problems import printable, shown_path
from playset.documents.saving import save_together
from playset.documents.writing import yaml_writer
from playset.engine.game import Game
from playset.engine.level import Level
from playset.language.kernel.layout import PLAYERS
from playset.search.opponents import check_agent, quickest_strong
from playset.search.parallel import all_cores
from playset.search.solver import is_puzzle

if TYPE_CHECKING:
    from playset.playtest.orders import Attempt, Maker

EMPTY_ANSWER = {"levels": [], "attempts": 0}

_OF_PUZZLES = ("pieces", "length", "allow_spare")
_OF_MAPS = ("players", "territories", "layout", "fairness", "agent")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    common.add_target(parser, metavar="GAME")
    add("-o", "--output", type=Path, metavar="PATH", help="a .yaml file, or a folder for several")
    add(
        "--count",
        type=common.whole_number(1, 1000),
        default=1,
        metavar="N",
        help="how many to make",
    )
    add("--size", type=common.size_within(1, MAX_SIDE), metavar="WxH", help="in squares or hexes")
    add("--keep", action="store_true", help="keep the walls, or the map, of the level named")
    add("--seed", type=int, default=0, metavar="S", help="the results depend on this alone")
    add(
        "--attempts",
        type=common.whole_number(1, 10**6),
        metavar="N",
        help="for each; 20 by default",
    )
    common.add_spreading(parser)
    common.add_json(parser)
    add = parser.add_argument_group("puzzles").add_argument
    add("--pieces", type=_pieces, metavar="N|RNk", help="how many, or the legend's characters")
    add(
        "--length", type=_lengths, metavar="N|N-M", help="of the shortest solution; 6-10 by default"
    )
    add("--allow-spare", action="store_true", default=None, help="a piece need not be needed")
    add = parser.add_argument_group("maps").add_argument
    add("--players", type=common.whole_number(1, 16), metavar="N", help="how many seats")
    add("--territories", type=common.whole_number(1, 1024), metavar="N", help="how many")
    add("--layout", choices=list(LAYOUTS), help="the shape of the land")
    about = "how far from an even share a seat's wins may be, as a part of it; 25 by default"
    add("--fairness", type=common.whole_number(1, 1600), metavar="PERCENT", help=about)
    add("--agent", metavar="NAME", help="who plays the games that judge it")


def run(options: argparse.Namespace) -> int:
    from tqdm import tqdm

    from playset.playtest.orders import ATTEMPTS, Order, UnmetOrder, WrongOrder
    from playset.playtest.parallel_orders import fill

    game, like = common.open_level(options.target)
    _check_output(options)
    try:
        maker = _maker(game, like, options)
    except (WrongOrder, LookupError) as error:
        raise common.WrongUsage(f"{game.name}: {error}") from None
    order = Order(maker, options.seed, options.count, options.attempts or ATTEMPTS)
    excuse = ""
    with tqdm(total=order.allowed, unit="attempt", leave=False, disable=None) as bar:

        def progress() -> None:
            bar.set_postfix_str(f"{len(order.made)} of {options.count} made", refresh=False)
            bar.update()

        try:
            fill(order, options.jobs or all_cores(), options.cluster, progress)
        except (UnmetOrder, ConnectionError) as error:
            excuse = str(error)
    made = _deliver(game, like, order.made, options)
    if options.json:
        failure = {"error": excuse, "problems": []} if excuse else {}
        print(json.dumps({"levels": made, "attempts": order.tried, **failure}))
    else:
        for one in made:
            said = printable(f"Made {one['file']}: {one['summary']}.")
            print(said if options.output else one["text"].rstrip())
    if excuse:
        print(printable(f"playset: {excuse}"), file=sys.stderr)
    return 1 if excuse else 0


def _maker(game: Game, like: Level, options: argparse.Namespace) -> "Maker":
    from playset.playtest.maps import MapMaker, MapOrder
    from playset.playtest.puzzles import PuzzleMaker, PuzzleOrder

    has_maps = isinstance(like.board, RegionBoard) and len(game.players) > 1
    if not (has_maps or is_puzzle(game.rules)):
        raise common.WrongUsage(
            f"{game.name} is neither a puzzle nor played on a map of territories"
        )
    for name in _OF_PUZZLES if has_maps else _OF_MAPS:
        if getattr(options, name) is not None:
            kinds = "puzzles" if has_maps else "maps"
            raise common.WrongUsage(
                f"--{name.replace('_', '-')} is for {kinds}, which {game.name} has not"
            )
    if options.keep and (options.size or options.territories or options.layout):
        raise common.WrongUsage(
            "--keep takes the board from the level, so it needs no size or layout"
        )
    if not has_maps:
        asked = _given(size=options.size, pieces=options.pieces, lengths=options.length)
        puzzle = PuzzleOrder(
            **asked, allows_spare=bool(options.allow_spare), keeps_walls=options.keep
        )
        return PuzzleMaker(game.rules, like, puzzle)
    agent = options.agent or quickest_strong(game.rules)
    check_agent(game.rules, agent)
    tolerance = options.fairness and options.fairness / 100
    asked = _given(
        size=options.size, regions=options.territories, layout=options.layout, tolerance=tolerance
    )
    players = options.players or like.table[PLAYERS]
    return MapMaker(game.rules, like, MapOrder(agent, players, **asked, keeps_board=options.keep))


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _check_output(options: argparse.Namespace) -> None:
    """Before the work, which may be long."""
    path = options.output
    is_file = path is not None and folders.is_document(path)
    if options.count > 1 and (is_file or not (path or options.json)):
        raise common.WrongUsage("several levels need a folder: add -o FOLDER")
    if is_file and path.suffix.lower() == ".json":
        raise common.WrongUsage("a level is written as a .yaml file")
    if path and path.exists() and (is_file or not path.is_dir()):
        raise common.Failure(f"{shown_path(path)} is there already")


def _deliver(
    game: Game, like: Level, made: list["Attempt"], options: argparse.Namespace
) -> list[dict[str, Any]]:
    from playset import templates

    output = options.output
    names = [f"Seed {options.seed}"] * len(made)
    if options.count > 1:
        names = [f"{name}, no. {number}" for number, name in enumerate(names, 1)]
    paths = [output] * len(made)
    if output and folders.is_document(output):
        names = [folders.level_id(output).replace("-", " ").title() or name for name in names]
    elif output:
        paths = templates.next_levels_in(templates.levels_folder(output), names)
    files: dict[Path, bytes] = {}
    levels = []
    for attempt, name, path in zip(made, names, paths, strict=True):
        text = _level_text(game, like, attempt, name)
        if path:
            files[path] = (templates.schema_line(path, "level") + text).encode()
        levels.append({"file": path and shown_path(path), "summary": attempt.summary, "text": text})
    try:
        save_together(files)
    except OSError as error:
        raise common.Failure(f"{shown_path(output)} could not be made: {error.strerror}") from None
    return levels


def _level_text(game: Game, like: Level, made: "Attempt", name: str) -> str:
    own = like.document["params"].plain() if game.opened_level else None
    params = _given(params=(own or {}) | made.values.get("params", {}) or None)
    heading = {"format": 1, "game": game.id, "name": name, **params}
    return yaml_writer.document(heading | made.values | params)


def _pieces(text: str) -> int | str:
    return common.whole_number(1, 64)(text) if text.isdecimal() else text.replace(" ", "")


def _lengths(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", text)
    if not found or not 0 < int(found[1]) <= int(found[2] or found[1]):
        raise argparse.ArgumentTypeError("expected a number of moves, or a range such as 8-12")
    return int(found[1]), int(found[2] or found[1])
