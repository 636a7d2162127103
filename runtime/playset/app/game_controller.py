"""Turns a game controller's buttons and sticks into the keys that screens know."""

import math
from collections.abc import Callable

from playset.ui.screen import Screen

_KEYS = {
    "a": "space",
    "b": "escape",
    "x": "z",
    "y": "e",
    "back": "h",
    "start": "menu",
    "leftshoulder": "backtab",
    "rightshoulder": "tab",
}
_PUSHED = 0.6
_DEAD_ZONE = 0.25
_FIRST_REPEAT = 0.35
_REPEAT = 0.11
_PAN_PIXELS_A_SECOND = 700
_ZOOM_CLICKS_A_SECOND = 8


class GameController:
    """The callables are given key names. A stick's y is upward."""

    def __init__(self, send: Callable[[str], None], let_go: Callable[[str], None]) -> None:
        self._send = send
        self._let_go = let_go
        self._wait = 0.0
        self.release_all()

    def release_all(self) -> None:
        self._held = {"dpad": "", "leftstick": ""}
        self._pan = (0.0, 0.0)
        self._triggers = {"lefttrigger": 0.0, "righttrigger": 0.0}

    def press(self, button: str) -> None:
        if button in _KEYS:
            self._send(_KEYS[button])

    def release(self, button: str) -> None:
        self._let_go(_KEYS.get(button, ""))

    def move_stick(self, stick: str, x: float, y: float) -> None:
        if stick not in self._held:
            self._pan = (x, y) if math.hypot(x, y) > _DEAD_ZONE else (0, 0)
            return
        reach, way = max((x, "right"), (-x, "left"), (y, "up"), (-y, "down"))
        if reach < _DEAD_ZONE:
            self._held[stick] = ""
        elif reach > _PUSHED and way != self._held[stick]:
            self._held[stick] = way
            self._wait = _FIRST_REPEAT
            self._send(way)

    def pull_trigger(self, trigger: str, value: float) -> None:
        self._triggers[trigger] = value if value > _DEAD_ZONE else 0

    def tick(self, seconds: float, screen: Screen) -> None:
        self._wait -= seconds
        if self._wait < 0 and (way := next(filter(None, self._held.values()), "")):
            self._wait = _REPEAT
            self._send(way)
        if any(self._pan):
            pixels = seconds * _PAN_PIXELS_A_SECOND
            screen.pan(-self._pan[0] * pixels, self._pan[1] * pixels)
        if zoom := self._triggers["righttrigger"] - self._triggers["lefttrigger"]:
            screen.scroll(
                screen.width / 2, screen.height / 2, zoom * seconds * _ZOOM_CLICKS_A_SECOND
            )
