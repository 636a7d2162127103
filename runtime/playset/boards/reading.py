"""Reads a `board:` entry."""

from playset.boards.arena import read_arena
from playset.boards.board import Board, BoardNames
from playset.boards.generating import BoardPlan, generate
from playset.boards.graph_reading import read_graph, with_tracks
from playset.boards.graphs import edge_board
from playset.boards.region_reading import read_hexes, read_regions
from playset.boards.regions import RegionBoard
from playset.boards.rows import picture_rows
from playset.boards.square import SquareBoard
from playset.documents.causes import Cause
from playset.documents.folders import named_file
from playset.documents.loading import load_document
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted

_KINDS = ("square", "crossings", "edges", "points", "regions", "generate", "arena")


def geometry_of(node: Node, report: Report) -> Node:
    """The board file that a `board` names, or else the node itself."""
    return load_document(named_file(node), "board", report) if isinstance(node.value, str) else node


def read_board(node: Node, report: Report) -> Board | BoardPlan:
    """From the geometry itself, or from the board file that the node names.

    A plan is a board still to be generated, anew for each seed.
    """
    node = geometry_of(node, report)
    kinds = [kind for kind in _KINDS if kind in node]
    if len(kinds) != 1:
        place = node[kinds[1]].heading if kinds else node.heading
        message = f"a board has exactly one of {', '.join(map(quoted, _KINDS[:-1]))} and 'arena'"
        suggestion = "keep one" if kinds else "add one, as in 'square: [8, 8]'"
        raise mistake(Cause.CONFLICTING_KEYS, place, message, suggestion)
    for key, having in (("lines", ["points"]), ("tracks", ["points", "square", "crossings"])):
        if key in node and kinds[0] not in having:
            message = f"only a board of {' or '.join(map(quoted, having))} has {key}"
            raise mistake(Cause.CONFLICTING_KEYS, node[key].heading, message, "remove them")
    if "regions" in node:
        return read_regions(node, report)
    if "bridges" in node:
        message = "only drawn regions have bridges"
        raise mistake(Cause.CONFLICTING_KEYS, node["bridges"].heading, message, "remove them")
    if "arena" in node:
        return read_arena(node["arena"])
    if "square" in node or "crossings" in node:
        width, height = node.get(kinds[0])
        grid = SquareBoard(width, height, "squares" if "square" in node else "points")
        return with_tracks(grid, node["tracks"], report)
    if "edges" in node:
        return edge_board(*node.get("edges"))
    if "points" in node:
        return read_graph(node, report)
    return _read_plan(node["generate"])


def names_on(node: Node) -> BoardNames:
    """Reads no more of the board than the names need."""
    node = geometry_of(node, Report())
    if "edges" in node:
        return BoardNames(tuple(point.name for point in edge_board(*node.get("edges")).points))
    if "regions" in node:
        regions = read_hexes(picture_rows(node["regions"], set()), node["regions"])
        # A word for something else must go on meaning that, and words are in lower case.
        return BoardNames(tuple(name for name in regions if not name.islower()))
    return BoardNames(tuple(node["points"].entries), tuple(node["tracks"].entries))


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
