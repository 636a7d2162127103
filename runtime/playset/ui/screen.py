"""What a host drives: the window, the editor's preview, or a picture."""

import math
from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass
from typing import TypeAlias

from playset.scene.overlay import Item, Panel, Rect
from playset.scene.scene import Scene
from playset.theme.looks import Palette
from playset.ui.widgets import Button, draw_button

# Hosts cap a tick at this many seconds, so that a stall does not skip an animation.
LONGEST_TICK = 0.1

Point: TypeAlias = tuple[float, float]
# What the keys can stop on: a site, or the name of a button or the like.
Spot: TypeAlias = int | str

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TABS = {"tab": 1, "backtab": -1}
_SIGNALS_KEPT = 64
_NOWHERE = (-1e4, -1e4)


@dataclass(frozen=True)
class Signal:
    """For the host's speakers and controller: a sound by name, and milliseconds of rumble."""

    sound: str = ""
    rumble: float = 0
    volume: float = 1
    pitch: float = 1


@dataclass(frozen=True)
class Described:
    """Something on the screen, in words. If it has a `spot`, it can be pressed."""

    words: str
    rect: Rect
    spot: Spot | None = None
    is_enabled: bool = True


class Screen(ABC):
    """Pixels are logical, from the top left. `changed` says that the scene should be drawn again.

    `focus` is where the keys or a controller stand, until the pointer is used. It is "" while they
    have nowhere to stand yet. `by_finger` says that the pointer is one that cannot hover.
    """

    def __init__(self) -> None:
        self.width = 1280.0
        self.height = 720.0
        self.changed = True
        self.by_finger = False
        self.signals: deque[Signal] = deque(maxlen=_SIGNALS_KEPT)
        self.focus: Spot | None = None
        self._focus_point: Point | None = None
        self.hovered_button: str | None = None
        self._held: str | None = None

    @property
    @abstractmethod
    def status(self) -> str:
        """What a screen reader says of it first."""

    @property
    @abstractmethod
    def notice_area(self) -> Rect:
        """A notice lies along the top of this."""

    @abstractmethod
    def described(self) -> list[Described]:
        """What it shows besides its buttons and a game's board."""

    @abstractmethod
    def buttons(self) -> list[Button]: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def shortcut(self, name: str) -> None:
        """A key that neither moves nor confirms the focus."""

    @abstractmethod
    def tick(self, seconds: float) -> None: ...

    def press_beside_buttons(self, x: float, y: float) -> None:  # noqa: B027
        """Only a stage has more than buttons."""

    def release_beside_buttons(self, x: float, y: float) -> None:  # noqa: B027
        """The end of a press that no button took."""

    @property
    def can_zoom(self) -> bool:
        return False

    def abandon_press(self) -> None:
        """No release will come for the press, and it is to have no effect."""
        self.forget_press()
        self.leave()

    def forget_press(self) -> None:
        self._held = None

    def leave(self) -> None:
        """The pointer is no longer over anything."""
        self.hover(*_NOWHERE)

    def cancel(self) -> bool:
        """Puts down whatever is in hand. Returns whether there was anything."""
        return False

    def scroll(self, x: float, y: float, clicks: float) -> None:  # noqa: B027
        """Most screens ignore the wheel."""

    def pan(self, across: float, down: float) -> None:  # noqa: B027
        """Most screens ignore a controller's second stick."""

    def key_up(self, name: str) -> None:  # noqa: B027
        """Only a real-time game cares how long a key is held."""

    def type(self, text: str) -> None:  # noqa: B027
        """Only a screen with a line to fill in cares what the keys spell."""

    def blur(self) -> None:  # noqa: B027
        """The window has lost the focus."""

    def keep(self) -> None:  # noqa: B027
        """The screen is about to be left, so whatever it has not yet told its host is due."""

    def resize(self, width: float, height: float) -> None:
        self.width = max(width, 1)
        self.height = max(height, 1)
        self.changed = True

    def hover(self, x: float, y: float) -> None:
        button = self.button_at(x, y)
        name = button.name if button else None
        self.changed |= name != self.hovered_button or self.focus is not None
        self.hovered_button = name
        self.focus = None

    def press(self, x: float, y: float) -> None:
        button = self.button_at(x, y)
        self.hovered_button = self._held = button.name if button else None
        self.changed = True
        self.focus = None
        if button is None:
            self.press_beside_buttons(x, y)

    def release(self, x: float, y: float) -> None:
        held = self._held
        button = self.button_at(x, y)
        self._held = None
        self.changed = True
        if held is None:
            self.release_beside_buttons(x, y)
        elif button and button.name == held:
            self.activate(held)

    def key(self, name: str) -> None:
        """A character, a direction, `enter`, `space`, `escape`, `tab`, `backtab`, `menu`."""
        self.changed = True
        name = "enter" if name == "space" else name
        if name not in ("enter", *ARROWS, *_TABS):
            self.shortcut(name)
        elif self.focus is None or self.focus not in self.spots():
            self.refocus()
            if name == "enter" and self.focus == self.primary():
                self.confirm()
        elif name == "enter":
            self.confirm()
        else:
            self.steer(name)

    def spots(self) -> dict[Spot, Point]:
        return {button.name: button.rect.centre for button in self.buttons() if button.enabled}

    def homes(self) -> dict[Spot, Point]:
        """The spots among which the focus settles when it has nowhere to be."""
        spots = self.spots()
        primary = self.primary()
        if primary and self.focus in (None, ""):
            return {primary: spots[primary]}
        return {spot: point for spot, point in spots.items() if spot != "back"} or spots

    def refocus(self) -> None:
        homes = self.homes()
        near = self._focus_point
        if homes:
            self.focus_on(min(homes, key=lambda spot: math.dist(homes[spot], near) if near else 0))

    def focus_on(self, spot: Spot) -> None:
        self.focus = spot
        self._focus_point = self.spots()[spot]
        self.hovered_button = None
        self.changed = True

    def steer(self, name: str) -> None:
        spots = self.spots()
        order = list(spots)
        here = order.index(self.focus) if self.focus in spots else 0
        if name in _TABS:
            self.focus_on(order[(here + _TABS[name]) % len(order)])
            return
        x, y = spots[order[here]]
        right, down = ARROWS[name]
        costs = {}
        for spot, (to_x, to_y) in spots.items():
            along = (to_x - x) * right + (to_y - y) * down
            aside = abs((to_x - x) * down + (to_y - y) * right)
            if along > 1:
                costs[spot] = along + 2.5 * aside
        if costs:
            self.focus_on(min(costs, key=costs.__getitem__))

    def confirm(self) -> None:
        self.activate(str(self.focus))

    def activate(self, name: str) -> bool:
        button = next((one for one in self.buttons() if one.name == name and one.enabled), None)
        if button:
            self.signals.append(Signal("button"))
            button.act()
            self.changed = True
        return button is not None

    def draw_buttons(self, buttons: list[Button], palette: Palette) -> list[Item]:
        items: list[Item] = []
        for button in buttons:
            name = button.name
            items += draw_button(button, palette, name == self.hovered_button, name == self._held)
            if name == self.focus:
                items.append(Panel(button.rect.inset(-5, -5), palette.text, 19, line=3))
        return items

    def primary(self) -> str | None:
        return next((one.name for one in self.buttons() if one.primary and one.enabled), None)

    def button_at(self, x: float, y: float) -> Button | None:
        return next((one for one in reversed(self.buttons()) if one.rect.contains(x, y)), None)
