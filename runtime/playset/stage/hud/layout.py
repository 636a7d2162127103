"""Places the HUD's tiles along the top and bottom edges, in as many rows as they need."""

from dataclasses import dataclass

from playset.scene.overlay import Rect
from playset.theme.layouts import Areas
from playset.ui.widgets import BUTTON_HEIGHT, EDGE

_GAP = 10


@dataclass(frozen=True)
class HudTile:
    """It is `width` wide if there is room, and never less than `least`.

    Tiles of one `group` move to a new row together. `at` is as in the theme. In a column, a tile
    shares a row only with its own group or `kind`.
    """

    at: str
    group: int
    width: float
    least: float
    height: float = BUTTON_HEIGHT
    kind: str = ""

    def is_kin_of(self, other: "HudTile") -> bool:
        return self.group == other.group or (self.kind == other.kind and self.at == other.at)


@dataclass(frozen=True)
class HudLayout:
    """A rectangle for each tile, and the area left for the `board`. Columns leave a gap `aside`."""

    rects: list[Rect]
    board: Rect
    aside: Rect | None = None

    def moved_down(self, down: float) -> "HudLayout":
        rects = [rect.moved(0, down) for rect in self.rects]
        return HudLayout(rects, self.board.moved(0, down), self.aside and self.aside.moved(0, down))


def arrange(tiles: list[HudTile], frame: Rect) -> HudLayout:
    rects: dict[int, Rect] = {}
    depths = []
    for edge in ("top", "bottom"):
        placed, depth = _edge(tiles, edge, frame)
        for index, rect in placed.items():
            y = rect.y if edge == "top" else frame.height - rect.bottom
            rects[index] = Rect(rect.x, y, rect.width, rect.height)
        depths.append(min(depth, frame.height * 0.4))
    area = Rect(frame.x + 6, depths[0], frame.width - 12, frame.height - sum(depths))
    return HudLayout([rects[index] for index in range(len(tiles))], area)


def _edge(tiles: list[HudTile], edge: str, frame: Rect) -> tuple[dict[int, Rect], float]:
    """Rectangles whose y counts from this edge, and how deep they go."""
    left, middle, right = (
        {index: tile for index, tile in enumerate(tiles) if tile.at == edge + side}
        for side in ("_left", "", "_right")
    )
    full = frame.width - 2 * EDGE
    corner_widths = fitted_widths(left | right, full)
    spans = [sum(corner_widths[index] + _GAP for index in side) for side in (left, right)]
    rows = _rows(middle, full - 2 * max(spans), full)
    rects = {}
    y = float(EDGE)
    for number, row in enumerate(rows):
        corners = left | right if number == 0 else {}
        height = max([0, *(tile.height for tile in (row | corners).values())])
        room = full - 2 * max(spans) if number == 0 else full
        widths = fitted_widths(row, room) | corner_widths
        runs = [(row, frame.centre[0] - (sum(widths[index] + _GAP for index in row) - _GAP) / 2)]
        if corners:
            runs += [(left, frame.x + EDGE), (right, frame.right - EDGE - spans[1] + _GAP)]
        for run, x in runs:
            for index, tile in run.items():
                rects[index] = Rect(x, y + (height - tile.height) / 2, widths[index], tile.height)
                x += widths[index] + _GAP
        if height:
            y += height + _GAP
    return rects, y - _GAP + EDGE if rects else EDGE


def _least(tiles: list[HudTile], gap: float = _GAP) -> float:
    return sum(tile.least + gap for tile in tiles) - gap


def _rows(tiles: dict[int, HudTile], first_room: float, room: float) -> list[dict[int, HudTile]]:
    rows: list[dict[int, HudTile]] = [{}]
    for index, tile in tiles.items():
        row = list(rows[-1].values())
        opens_group = not row or row[-1].group != tile.group
        coming = (
            [one for one in tiles.values() if one.group == tile.group] if opens_group else [tile]
        )
        if _least(row + coming) > (first_room if len(rows) == 1 else room) and (
            row or len(rows) == 1
        ):
            rows.append({})
        rows[-1][index] = tile
    return rows


def fitted_widths(tiles: dict[int, HudTile], room: float, gap: float = _GAP) -> dict[int, float]:
    """Each gives up the same share of what it can spare."""
    spare = sum(tile.width - tile.least for tile in tiles.values())
    share = min(max((room - _least([*tiles.values()], gap)) / spare, 0), 1) if spare else 1
    return {index: tile.least + (tile.width - tile.least) * share for index, tile in tiles.items()}


def arrange_within(tiles: dict[int, HudTile], area: Rect) -> dict[int, Rect]:
    """In rows in its middle, which are made lower if they must be."""
    rows = list(filter(None, _rows(tiles, area.width, area.width)))
    heights = [max(tile.height for tile in row.values()) + _GAP for row in rows]
    squeeze = min((area.height + _GAP) / max(sum(heights), 1), 1)
    y = area.centre[1] - (sum(heights) - _GAP) * squeeze / 2
    rects = {}
    for row, height in zip(rows, heights, strict=True):
        widths = {n: min(width, area.width) for n, width in fitted_widths(row, area.width).items()}
        x = area.centre[0] - (sum(widths.values()) + _GAP * (len(row) - 1)) / 2
        for index, tile in row.items():
            rects[index] = Rect(x, y, widths[index], tile.height * squeeze)
            x += widths[index] + _GAP
        y += height * squeeze
    return rects


def divided(room: Rect, areas: Areas) -> dict[str, Rect]:
    return {
        name: Rect(
            room.x + x * room.width,
            room.y + y * room.height,
            across * room.width,
            down * room.height,
        ).inset(2, 2)
        for name, (x, y, across, down) in areas.items()
    }
