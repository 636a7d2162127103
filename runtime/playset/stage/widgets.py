"""Buttons and cards, and the screen that holds them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from playset.stage.lettering import shortened, text_width
from playset.stage.looks import BLACK, WHITE, Colour, Palette, is_light, mix
from playset.stage.overlay import Icon, Item, Panel, Rect, Text
from playset.stage.scene import Scene

BUTTON_HEIGHT = 48
GAP = 12

# Hosts cap a tick at this many seconds, so that a stall does not skip an animation.
LONGEST_TICK = 0.1

_LABEL_SIZE = 17
_ICON_SIZE = 22


@dataclass(frozen=True)
class Button:
    """`name` identifies it. `label` and `icon` are what it shows; a card draws its own contents."""

    name: str
    rect: Rect
    act: Callable[[], None]
    label: str = ""
    icon: str = ""
    primary: bool = False
    enabled: bool = True


def button_width(label: str, icon: str = "") -> float:
    return text_width(label, _LABEL_SIZE) + 40 + bool(icon) * 26 if label else BUTTON_HEIGHT


def row_of(widths: list[float], x: float, y: float, height: float = BUTTON_HEIGHT) -> list[Rect]:
    """Rectangles side by side, centred on a point."""
    left, rects = x - (sum(widths) + GAP * (len(widths) - 1)) / 2, []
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


class Screen(ABC):
    """What a host drives: the window, the editor's preview, or a picture. Pixels are logical,
    from the top left. `changed` says that the scene should be drawn again."""

    def __init__(self) -> None:
        self.width, self.height = 1280.0, 720.0
        self.changed = True
        self._hovered: str | None = None
        self._held: str | None = None

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def key(self, name: str) -> None:
        """A letter, or one of `escape`, `enter`, `left` and `right`."""

    @abstractmethod
    def tick(self, seconds: float) -> None: ...

    def resize(self, width: float, height: float) -> None:
        self.width, self.height, self.changed = max(width, 1), max(height, 1), True

    def hover(self, x: float, y: float) -> None:
        button = self._button_at(x, y)
        name = button.name if button else None
        self.changed |= name != self._hovered
        self._hovered = name

    def press(self, x: float, y: float) -> bool:
        """Returns whether a button took the press."""
        button = self._button_at(x, y)
        self._hovered = self._held = button.name if button else None
        self.changed = True
        return button is not None

    def release(self, x: float, y: float) -> bool:
        """Returns whether the press was a button's."""
        held, button = self._held, self._button_at(x, y)
        self._held, self.changed = None, True
        if button and button.name == held and button.enabled:
            button.act()
        return held is not None

    def activate(self, name: str) -> bool:
        button = next((one for one in self.buttons() if one.name == name and one.enabled), None)
        if button:
            button.act()
            self.changed = True
        return button is not None

    def draw_button(self, button: Button, palette: Palette) -> list[Item]:
        shade = palette.accent if button.primary else palette.panel
        ink = ink_on(shade) if button.primary else palette.text
        if button.enabled and button.name == self._hovered:
            shade = mix(shade, BLACK, 0.12) if button.name == self._held else mix(shade, WHITE, 0.1)
        opacity = 1 if button.enabled else 0.4
        items = card(button.rect, shade, opacity=1 if button.enabled else 0.6)
        x, y = button.rect.centre
        label = shortened(button.label, _LABEL_SIZE, button.rect.width - 12) if button.label else ""
        if button.icon:
            offset = (text_width(label, _LABEL_SIZE) + 8) / 2 if label else 0
            items.append(Icon(button.icon, x - offset, y, _ICON_SIZE, ink, opacity))
            x += (_ICON_SIZE + 8) / 2
        return [*items, Text(label, x, y, _LABEL_SIZE, ink, opacity=opacity)] if label else items

    def _button_at(self, x: float, y: float) -> Button | None:
        return next((one for one in reversed(self.buttons()) if one.rect.contains(x, y)), None)
