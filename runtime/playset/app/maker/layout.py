"""Where the maker's parts lie, upright and sideways."""

import math
from typing import NamedTuple

from playset.scene.overlay import Rect
from playset.ui.widgets import BUTTON_HEIGHT

_EDGE = 10
_GAP = 7
_SMALL = 54
_SLOT = 46
_HINT = 22
_MOST_ROWS = 3
_MOST_COLUMNS = 4
_WIDEST = 560


class Layout(NamedTuple):
    """There may be fewer `slots` than were asked for. A screen on its side has no `title`."""

    buttons: dict[str, Rect]
    title: Rect | None
    verdict: Rect
    board: Rect
    hint: Rect
    slots: list[Rect]


def layout_for(width: float, height: float, slots: int, verdict: float) -> Layout:
    """`verdict` is the height of that part."""
    whole = Rect(0, 0, width, height).inset(_EDGE, _EDGE)
    return (_sideways if width > max(height, 480) else _upright)(whole, slots, verdict)


def _upright(whole: Rect, count: int, verdict_height: float) -> Layout:
    def small(x: float, y: float) -> Rect:
        return Rect(x, y, _SMALL, BUTTON_HEIGHT)

    pitch = _SMALL + _GAP
    foot = whole.bottom - BUTTON_HEIGHT
    buttons = {
        "back": small(whole.x, whole.y),
        "undo": small(whole.right - _SMALL - pitch, whole.y),
        "redo": small(whole.right - _SMALL, whole.y),
        "mirror": small(whole.x, foot),
        "details": small(whole.x + pitch, foot),
    }
    rest = Rect(whole.x + 2 * pitch, foot, whole.width - 2 * pitch, BUTTON_HEIGHT)
    buttons["share"], buttons["play"] = _grid(rest, 2, 2)
    columns = max(int((whole.width + _GAP) // (_SLOT + _GAP)), 2)
    rows = min(math.ceil(count / columns), _MOST_ROWS if whole.height > 600 else 2)
    top = foot - 4 - rows * (BUTTON_HEIGHT + _GAP)
    slots = _grid(Rect(whole.x, top, whole.width, 0), columns, min(count, rows * columns))
    title = Rect(whole.x + pitch, whole.y, whole.width - 3 * pitch, BUTTON_HEIGHT)
    verdict = Rect(whole.x, title.bottom + _GAP, whole.width, verdict_height)
    hint = Rect(whole.x, top - 4 - _HINT, whole.width, _HINT)
    board = Rect(0, verdict.bottom, whole.width + 2 * _EDGE, hint.y - verdict.bottom)
    return Layout(buttons, title, verdict, board, hint, slots)


def _sideways(whole: Rect, count: int, verdict_height: float) -> Layout:
    names = ("back", "undo", "redo", "mirror", "details")
    rail = _grid(Rect(whole.x, whole.y, _SMALL, 0), 1, len(names))
    buttons = dict(zip(names, rail, strict=True))
    rows = max(int(whole.height // (BUTTON_HEIGHT + _GAP)) - 1, 1)
    columns = min(max(math.ceil(count / rows), 3), _MOST_COLUMNS)
    width = columns * (BUTTON_HEIGHT + _GAP) - _GAP
    left = whole.right - width
    slots = _grid(Rect(left, whole.y, width, 0), columns, min(count, rows * columns))
    foot = Rect(left, whole.bottom - BUTTON_HEIGHT, width, 0)
    buttons["share"], buttons["play"] = _grid(foot, 2, 2)
    middle = Rect(rail[0].right + _GAP, whole.y, left - rail[0].right - 2 * _GAP, whole.height)
    wide = min(middle.width, _WIDEST)
    verdict = Rect(middle.centre[0] - wide / 2, whole.y, wide, verdict_height)
    hint = Rect(middle.x, whole.bottom + _EDGE - _HINT, middle.width, _HINT)
    board = Rect(middle.x, verdict.bottom, middle.width, hint.y - verdict.bottom)
    return Layout(buttons, None, verdict, board, hint, slots)


def _grid(start: Rect, columns: int, count: int) -> list[Rect]:
    """Buttons in rows that fill its width, from its top down."""
    across = (start.width + _GAP) / columns
    down = BUTTON_HEIGHT + _GAP
    return [
        Rect(start.x + column * across, start.y + row * down, across - _GAP, BUTTON_HEIGHT)
        for row, column in (divmod(number, columns) for number in range(count))
    ]
