"""One card, drawn flat over the board."""

from playset.scene.overlay import Icon, Item, Panel, Rect, Text
from playset.scene.text import shortened, text_width
from playset.theme.cards import CardFace, CardLooks
from playset.theme.looks import BLACK, WHITE, mix

ASPECT = 1.4

_CORNER = 0.09
# A narrower card has one large sign in place of its pips.
_NARROWEST_WITH_PIPS = 84
_MIDDLE = [(0.0, 0.0)]
_FOUR = [(x, y) for x in (-1.0, 1.0) for y in (-1.0, 1.0)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, *((x, y / 3) for x, y in _FOUR)]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 1), *_MIDDLE],
    "4": _FOUR,
    "5": _FOUR + _MIDDLE,
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": _EIGHT + _MIDDLE,
    "10": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def radius_of(rect: Rect) -> float:
    return rect.height / ASPECT * _CORNER


def card_items(
    looks: CardLooks, face: CardFace | None, rect: Rect, squeeze: float = 1
) -> list[Item]:
    """With no face, its back. While it is turned over it is `squeeze` times as wide, and bare."""
    radius = radius_of(rect)
    seen = Rect.around(*rect.centre, max(rect.width * squeeze, 2), rect.height)
    items: list[Item] = [
        Panel(seen.inset(-1, -1), BLACK, radius + 1, 0.3, blur=2),
        Panel(seen, looks.paper, radius),
    ]
    if face is None:
        margin = min(rect.width * 0.06, seen.width / 3)
        items.append(Panel(seen.inset(margin, margin), looks.back, radius * 0.6))
    if squeeze < 1:
        return items
    return items + (_printed(face, rect) if face else _pattern(looks, rect))


def _pattern(looks: CardLooks, rect: Rect) -> list[Item]:
    light = mix(looks.back, WHITE, 0.35)
    frame = rect.inset(rect.width * 0.14, rect.width * 0.14)
    return [
        Panel(frame, light, radius_of(rect) * 0.4, line=max(rect.width / 60, 1)),
        Icon("diamond", *rect.centre, _whole(rect.width * 0.42), light),
    ]


def _printed(face: CardFace, rect: Rect) -> list[Item]:
    """The top and the left edge each say what it is, since either may be all that shows."""
    width = rect.width
    ink = face.ink
    first, *rest = face.lines or ("",)
    has_pips = width >= _NARROWEST_WITH_PIPS and first in _PIPS and face.icon and not rest
    size = _whole(width * (0.22 if width >= _NARROWEST_WITH_PIPS else 0.34))
    is_long = len(first) > 2
    size = _fitted(first, size, width * 0.66) if is_long else size
    y = rect.y + width * 0.06 + size * 0.46
    items: list[Item] = [
        Text(shortened(first, size, width * 0.7), rect.x + width * 0.06, y, size, ink, 0)
    ]
    x, middle = rect.centre
    middle += width * 0.16
    if face.icon:
        items.append(Icon(face.icon, rect.right - width * 0.05 - size / 2, y, size, ink))
        small = _whole(size * 0.72)
        items.append(
            Icon(face.icon, rect.x + width * 0.04 + small / 2, y + size * 0.86, small, ink)
        )
    if has_pips:
        pip = _whole(width * 0.22)
        spots = (
            (x + across * width * 0.17 + width * 0.03, middle + down * width * 0.36)
            for across, down in _PIPS[first]
        )
        return items + [Icon(face.icon, *spot, pip, ink) for spot in spots]
    if face.icon and first.isalpha() and not (rest or is_long) and width >= _NARROWEST_WITH_PIPS:
        items.append(Text(first, x, middle - width * 0.18, _whole(width * 0.52), ink))
        return [*items, Icon(face.icon, x, middle + width * 0.26, _whole(width * 0.36), ink)]
    if face.icon and not rest:
        return [
            *items,
            Icon(face.icon, x + width * 0.06, middle + width * 0.08, _whole(width * 0.64), ink),
        ]
    lines = rest or [first]
    for row, line in enumerate(lines):
        size = _fitted(line, _whole(width * (0.2 if rest else 0.62)), width * 0.86)
        down = (row - (len(lines) - 1) / 2) * width * 0.26
        items.append(Text(shortened(line, size, width * 0.9), x, middle + down, size, ink))
    return items


def _fitted(text: str, size: int, room: float) -> int:
    return max(min(size, int(size * room / max(text_width(text, size), 1))), min(size, 8))


def _whole(size: float) -> int:
    """Each size is painted anew, so a card that grows in flight must not pass through many."""
    return max(2 * round(size / 2), 4)
