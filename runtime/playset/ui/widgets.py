"""Buttons, cards and other small things that screens are made of."""

from collections.abc import Callable
from dataclasses import dataclass

from playset.scene.overlay import Icon, Item, Panel, Rect, Text
from playset.scene.text import fitted, text_width
from playset.theme.looks import BLACK, WHITE, Colour, Palette, is_light, mix
from playset.translation.words import tr_label

BUTTON_HEIGHT = 48
GAP = 12
EDGE = 14

_LABEL_SIZE = 17
_SMALLEST_BESIDE = 15
_ICON_SIZE = 22


@dataclass(frozen=True)
class Button:
    """`name` identifies it. `label` and `icon` are what it shows; a card draws its own contents.

    Enter presses a `primary` button unasked. One that is `lit` only has the same colour. `spoken`
    is what a screen reader says, where the label is not enough.
    """

    name: str
    rect: Rect
    act: Callable[[], None]
    label: str = ""
    icon: str = ""
    primary: bool = False
    enabled: bool = True
    lit: bool = False
    spoken: str = ""


def button_width(label: str, icon: str = "") -> float:
    if not label:
        return BUTTON_HEIGHT
    return text_width(label, _LABEL_SIZE) + 40 + (26 if icon else 0)


def row_of(widths: list[float], x: float, y: float, height: float = BUTTON_HEIGHT) -> list[Rect]:
    """Rectangles side by side, centred on a point."""
    left = x - (sum(widths) + GAP * (len(widths) - 1)) / 2
    rects = []
    for width in widths:
        rects.append(Rect(left, y - height / 2, width, height))
        left += width + GAP
    return rects


def ink_on(shade: Colour) -> Colour:
    return mix(shade, BLACK, 0.85) if is_light(shade) else WHITE


def card(rect: Rect, shade: Colour, radius: float = 14, opacity: float = 1) -> list[Item]:
    shadow = Panel(rect.moved(0, 4), BLACK, radius, 0.28 * opacity, blur=12)
    rim = Panel(rect, mix(shade, ink_on(shade), 0.16), radius, opacity)
    return [shadow, rim, Panel(rect.inset(1, 1), shade, radius - 1, opacity)]


def tag(text: str, frame: Rect, palette: Palette) -> list[Item]:
    """A few words in the corner of a picture."""
    text, size = fitted(text, 12, frame.width - 18)
    rect = Rect(frame.x + 3, frame.y + 3, text_width(text, size) + 12, 20)
    return [Panel(rect, palette.accent, 10), Text(text, *rect.centre, size, ink_on(palette.accent))]


def star_row(count: int, x: float, y: float, size: float, palette: Palette) -> list[Item]:
    unlit = mix(palette.panel, palette.text, 0.18)
    return [
        Icon(
            "star",
            x + (index - 1) * size * 1.08,
            y,
            size,
            palette.accent if index < count else unlit,
        )
        for index in range(3)
    ]


def swatch(shade: Colour, x: float, y: float, size: float, emblem: str = "") -> list[Item]:
    """A player's colour."""
    disc = Panel(Rect.around(x, y, size, size), shade, size)
    return [disc, Icon(emblem, x, y, size * 0.72, ink_on(shade))] if emblem else [disc]


def draw_button(button: Button, palette: Palette, hovered: bool, held: bool) -> list[Item]:
    lit = (button.primary or button.lit) and button.enabled
    shade = palette.accent if lit else palette.panel
    ink = ink_on(shade) if lit else palette.text
    if button.enabled and hovered:
        shade = mix(shade, BLACK, 0.12) if held else mix(shade, palette.text, 0.1)
    opacity = 1 if button.enabled else 0.35
    items = card(button.rect, shade, opacity=1 if button.enabled else 0.6)
    return items + _face_of(button, ink, opacity)


def _face_of(button: Button, ink: Colour, opacity: float) -> list[Item]:
    """The icon and the label side by side if they fit, and else the icon over a small word."""
    rect = button.rect
    x, y = rect.centre
    size = _LABEL_SIZE + 2 if rect.height >= 60 else _LABEL_SIZE
    room = rect.width - 12 - (_ICON_SIZE + 8 if button.icon else 0)
    label, size = fitted(button.label, size, room)
    if not button.icon:
        return [Text(label, x, y, size, ink, opacity=opacity)] if label else []
    if label and size >= _SMALLEST_BESIDE:
        offset = (text_width(label, size) + 8) / 2
        icon = Icon(button.icon, x - offset, y, _ICON_SIZE, ink, opacity)
        return [icon, Text(label, x + (_ICON_SIZE + 8) / 2, y, size, ink, opacity=opacity)]
    word, size = fitted(button.label or tr_label(button.name), 11, rect.width - 6)
    icon = Icon(button.icon, x, y - 7, _ICON_SIZE - 2, ink, opacity)
    return [icon, Text(word, x, y + 13, size, ink, opacity=opacity)]
