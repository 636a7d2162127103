"""Reads a board's `points`, `lines` and `tracks`."""

from playset.boards.board import Track
from playset.boards.graphs import MAX_PLACE, BoardPoint, GraphBoard
from playset.boards.square import DIRECTIONS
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
                lines.append(_path(entry, numbers).route)
        for name, entry in node["tracks"].entries.items():
            with report.catching():
                if name in numbers:
                    message = f"{quoted(name)} is both a point and a track"
                    raise mistake(Cause.DECLARED_TWICE, entry.heading, message, "rename one")
                tracks.append((name, _path(entry, numbers)))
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


def _path(node: Node, numbers: dict[str, int]) -> Track:
    """One that ends where it began is a ring."""
    items = node.items
    is_ring = len(items) > 2 and items[0].text == items[-1].text
    sites: dict[int, None] = {}
    for item in items[: len(items) - is_ring]:
        if item.text not in numbers:
            message = f"the board has no point {quoted(item.text)}"
            suggestion = suggest(item.text, numbers, "add it under 'points'")
            raise mistake(Cause.UNKNOWN_NAME, item.place, message, suggestion)
        if numbers[item.text] in sites:
            message = f"this passes {quoted(item.text)} twice"
            suggestion = "only the last point may be the first again, to make a ring"
            raise mistake(Cause.WRONG_VALUE, item.place, message, suggestion)
        sites[numbers[item.text]] = None
    return Track(tuple(sites), is_ring)
