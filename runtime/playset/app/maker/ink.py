"""The editor's marks as items of a scene's overlay."""

from collections.abc import Iterable

from playset.editing.boards import marks
from playset.scene.overlay import Icon, Item, Line, Panel, Rect, Text
from playset.scene.text import fitted, text_width
from playset.theme.looks import BLACK, WHITE, Colour
from playset.ui.widgets import ink_on

_TEXT = 12
_HANDLE = 22


def items_of(shown: Iterable[marks.Mark], room: Rect) -> list[Item]:
    """Labels are kept within the `room`. A finger would hide a ghost, so there are none."""
    items: list[Item] = []
    taken: list[Rect] = []
    for mark in shown:
        match mark:
            case marks.Lines():
                items += _lines(mark)
            case marks.Area():
                items += [
                    Panel(_box(one), _colour(mark.ink), 0, mark.ink[3]) for one in mark.polygons
                ]
            case marks.Dots():
                shade = _colour(mark.ink)
                items += [Line(point, point, 3, shade, mark.ink[3]) for point in mark.points]
            case marks.Handle():
                disc = Rect.around(*mark.at, _HANDLE, _HANDLE)
                items.append(Panel(disc, _colour(marks.NOTE), _HANDLE, 0.8))
                items.append(Icon("new", *mark.at, 15, WHITE))
            case marks.Label():
                items += _label(mark, room, taken if mark.gives_way else [])
    return items


def _colour(ink: marks.Ink) -> Colour:
    return ink[0], ink[1], ink[2]


def _box(points: Iterable[marks.Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _lines(lines: marks.Lines) -> list[Item]:
    """A line that would be dashed is faint."""
    width = max(lines.width, 0.8)
    opacity = lines.ink[3] * (0.6 if lines.is_dashed else 1)
    pens = [(width + 2, BLACK, 0.45 * opacity)] if lines.has_halo else []
    pens.append((width, _colour(lines.ink), opacity))
    return [Line(start, end, *pen) for pen in pens for start, end in lines.segments]


def _label(label: marks.Label, room: Rect, taken: list[Rect]) -> list[Item]:
    for words in filter(None, (label.text, label.short)):
        text, size = fitted(words, _TEXT, room.width - 12)
        width = max(text_width(text, size) + 10, 18)
        x = min(max(label.at[0], room.x + width / 2), room.right - width / 2)
        rect = Rect.around(x, label.at[1], width, 18)
        if any(map(rect.overlaps, taken)):
            continue
        taken.append(rect)
        shade = _colour(label.ink)
        if label.style == "caption":
            return [Text(text, *rect.centre, size, shade, opacity=label.ink[3])]
        return [Panel(rect, shade, 9, 0.9), Text(text, *rect.centre, size, ink_on(shade))]
    return []
