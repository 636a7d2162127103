"""Reads a `board:` entry."""

from playset.boards.arena import read_arena
from playset.boards.board import Board
from playset.boards.generating import BoardPlan, generate
from playset.boards.region_reading import read_regions
from playset.boards.regions import RegionBoard
from playset.boards.square import SquareBoard
from playset.documents.causes import Cause
from playset.documents.folders import named_file
from playset.documents.loading import load_document
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake

_KINDS = ("square", "regions", "generate", "arena")


def read_board(node: Node, report: Report) -> Board | BoardPlan:
    """From the geometry itself, or from the board file that the node names.

    A plan is a board still to be generated, anew for each seed.
    """
    if isinstance(node.value, str):
        node = load_document(named_file(node), "board", report)
    kinds = [kind for kind in _KINDS if kind in node]
    if len(kinds) != 1:
        place = node[kinds[1]].heading if kinds else node.heading
        message = "a board has exactly one of 'square', 'regions', 'generate' and 'arena'"
        raise mistake(
            Cause.CONFLICTING_KEYS,
            place,
            message,
            "keep one" if kinds else "add one, as in 'square: [8, 8]'",
        )
    if "regions" in node:
        return read_regions(node, report)
    if "bridges" in node:
        raise mistake(
            Cause.CONFLICTING_KEYS,
            node["bridges"].heading,
            "only drawn regions have bridges",
            "remove them",
        )
    if "arena" in node:
        return read_arena(node["arena"])
    if "square" in node:
        return SquareBoard(*node.get("square"))
    return _read_plan(node["generate"])


def _read_plan(node: Node) -> RegionBoard | BoardPlan:
    settings = node.plain()
    seed = settings.pop("seed", None)
    width, height = settings.pop("size")
    plan = BoardPlan((width, height), **settings)
    if not plan.has_room:
        message = (
            f"{plan.regions} regions of {plan.smallest} hexes need "
            f"{plan.regions * plan.smallest:,}, and the board has {width * height:,}"
        )
        raise mistake(
            Cause.WRONG_VALUE, node["regions"].place, message, "ask for fewer, or for a larger size"
        )
    return plan if seed is None else generate(plan, seed)
