"""Reads a board's `points`, `lines` and `tracks`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from playset.boards.board import Track
from playset.boards.graphs import MAX_PLACE, BoardPoint, GraphBoard
from playset.boards.square import DIRECTIONS, SquareBoard, cell_named
from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.reading import resolve


def read_graph(node: Node, report: Report) -> GraphBoard:
    points: dict[tuple[float, float], BoardPoint] = {}
    lines = []
    tracks = []
    with report.gate():
        for name, entry in node["points"].entries.items():
            with report.catching():
                point = _point(name, entry)
                if (other := points.setdefault((point.x, point.y), point)) is not point:
                    message = f"{quoted(name)} lies just where {quoted(other.name)} does"
                    raise mistake(Cause.MAP_LAYOUT, entry.place, message, "move one of them")
    numbers = {point.name: site for site, point in enumerate(points.values())}
    with report.gate():
        for entry in node["lines"].items:
            with report.catching():
                lines.append(_path(_points(entry, numbers)).route)
        for name, entry in node["tracks"].entries.items():
            with report.catching():
                if name in numbers:
                    message = f"{quoted(name)} is both a point and a track"
                    raise mistake(Cause.DECLARED_TWICE, entry.heading, message, "rename one")
                tracks.append((name, _path(_points(entry, numbers))))
    return GraphBoard(tuple(points.values()), tuple(lines), tuple(tracks))


def _point(name: str, node: Node) -> BoardPoint:
    if not name or any(letter.isspace() or letter == "-" for letter in name):
        message = f"{quoted(name)} cannot name a point, since moves are written as a1-b2"
        raise mistake(Cause.BAD_NAME, node.heading, message, "use letters, digits and _")
    place = []
    for item in node.items[:2]:
        number = resolve(item.text.strip())
        if (
            isinstance(number, bool)
            or not isinstance(number, int | float)
            or not abs(number) <= MAX_PLACE
        ):
            message = f"a point's place cannot be {quoted(item.text)}"
            suggestion = f"write [x, y], with numbers within {MAX_PLACE:,} of zero"
            raise mistake(Cause.WRONG_VALUE, item.place, message, suggestion)
        place.append(number)
    way = ""
    for item in node.items[2:]:
        if (way := item.text) not in DIRECTIONS:
            message = f"{quoted(way)} is not a direction"
            raise mistake(Cause.WRONG_VALUE, item.place, message, suggest(way, DIRECTIONS))
    return BoardPoint(name, place[0], place[1], way)


def with_tracks(grid: SquareBoard, section: Node, report: Report) -> SquareBoard:
    tracks = []
    with report.gate():
        for name, entry in section.entries.items():
            with report.catching():
                if cell_named(name):
                    message = f"{quoted(name)} is both a square and a track"
                    raise mistake(Cause.DECLARED_TWICE, entry.heading, message, "rename it")
                stops = [(site, item) for item in entry.items for site in _squares(item, grid)]
                tracks.append((name, _path(stops)))
    return replace(grid, named_tracks=tuple(tracks))


def _squares(item: Node, grid: SquareBoard) -> range:
    """One, as in `b2`, or a straight run, as in `b2-b6`."""
    names = item.text.split("-", 1)
    start, end = (grid.named(name.strip()) for name in (names[0], names[-1]))
    if start is None or end is None:
        message = f"the board has no {quoted(item.text)}"
        suggestion = f"squares run from a1 to {grid.name(grid.size - 1)}, and a run is like a1-a4"
        raise mistake(Cause.UNKNOWN_NAME, item.place, message, suggestion)
    lengths = {abs(to - at) for at, to in zip(grid.cell(start), grid.cell(end), strict=True)} - {0}
    if len(lengths) > 1:
        message = f"{quoted(item.text)} is not a straight run"
        raise mistake(Cause.WRONG_VALUE, item.place, message, "keep to a row, column or diagonal")
    stride = (end - start) // max(lengths, default=1) or 1
    return range(start, end + stride, stride)


def _points(node: Node, numbers: dict[str, int]) -> Iterator[tuple[int, Node]]:
    for item in node.items:
        if item.text not in numbers:
            message = f"the board has no point {quoted(item.text)}"
            suggestion = suggest(item.text, numbers, "add it under 'points'")
            raise mistake(Cause.UNKNOWN_NAME, item.place, message, suggestion)
        yield numbers[item.text], item


def _path(stops: Iterable[tuple[int, Node]]) -> Track:
    """From each site with where it is written. One that ends where it began is a ring."""
    stops = list(stops)
    is_ring = len(stops) > 2 and stops[0][0] == stops[-1][0]
    sites: dict[int, None] = {}
    for site, item in stops[: len(stops) - is_ring]:
        if site in sites:
            message = f"this passes {'part of ' * ('-' in item.text)}{quoted(item.text)} twice"
            suggestion = "only the last point may be the first again, to make a ring"
            raise mistake(Cause.WRONG_VALUE, item.place, message, suggestion)
        sites[site] = None
    return Track(tuple(sites), is_ring)
