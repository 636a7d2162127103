"""Turns a controller's buttons and sticks into the keys that screens know, and rumbles it."""

import logging
from collections.abc import Callable
from typing import Any

from pyglet.math import Vec2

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

_log = logging.getLogger(__name__)


class Gamepad:
    """Handles any number of pyglet's controllers. The callables are given key names."""

    def __init__(self, send: Callable[[str], None], let_go: Callable[[str], None]) -> None:
        self._send = send
        self._let_go = let_go
        self._last_used: Any = None
        self._held = {"dpad": "", "leftstick": ""}
        self._wait = 0.0
        self._pan = Vec2()
        self._triggers = {"lefttrigger": 0.0, "righttrigger": 0.0}

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception as error:  # Each platform's driver raises its own.
            _log.warning("The controller %s cannot be opened: %s", controller.name, error)
        else:
            controller.push_handlers(self)
            self._last_used = self._last_used or controller

    def on_disconnect(self, controller: Any) -> None:
        """Whatever it was holding down is let go."""
        controller.remove_handlers(self)
        self._last_used = None
        self._pan = Vec2()
        self._held = dict.fromkeys(self._held, "")
        self._triggers = dict.fromkeys(self._triggers, 0)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._last_used = controller
        if button in _KEYS:
            self._send(_KEYS[button])

    def on_button_release(self, controller: Any, button: str) -> None:
        self._let_go(_KEYS.get(button, ""))

    def on_dpad_motion(self, controller: Any, vector: Vec2) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: Vec2) -> None:
        if stick not in self._held:
            self._pan = vector if vector.length() > _DEAD_ZONE else Vec2()
            return
        reach, way = max(
            (vector.x, "right"), (-vector.x, "left"), (vector.y, "up"), (-vector.y, "down")
        )
        if reach < _DEAD_ZONE:
            self._held[stick] = ""
        elif reach > _PUSHED and way != self._held[stick]:
            self._held[stick] = way
            self._wait = _FIRST_REPEAT
            self._last_used = controller
            self._send(way)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._triggers[trigger] = value if value > _DEAD_ZONE else 0

    def tick(self, seconds: float, screen: Screen) -> None:
        self._wait -= seconds
        if self._wait < 0 and (way := next(filter(None, self._held.values()), "")):
            self._wait = _REPEAT
            self._send(way)
        if self._pan.length():
            pixels = seconds * _PAN_PIXELS_A_SECOND
            screen.pan(-self._pan.x * pixels, self._pan.y * pixels)
        if zoom := self._triggers["righttrigger"] - self._triggers["lefttrigger"]:
            screen.scroll(
                screen.width / 2, screen.height / 2, zoom * seconds * _ZOOM_CLICKS_A_SECOND
            )

    def rumble(self, milliseconds: float) -> None:
        try:
            if self._last_used:
                self._last_used.rumble_play_strong(0.8, milliseconds / 1000)
        except OSError:
            # It has been unplugged, and the news is still on its way.
            self._last_used = None
