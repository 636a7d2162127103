"""Takes pyglet's controllers to a `GameController`, and rumbles the one last used."""

import logging
from typing import Any

from pyglet.math import Vec2

from playset.app.game_controller import GameController

_CLEARLY_PUSHED = 0.6

_log = logging.getLogger(__name__)


class Gamepad(GameController):
    """Handles any number of pyglet's controllers."""

    _last_used: Any = None

    def on_connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception as error:  # Each platform's driver raises its own.
            _log.warning("The controller %s cannot be opened: %s", controller.name, error)
        else:
            controller.push_handlers(self)
            self._last_used = self._last_used or controller

    def on_disconnect(self, controller: Any) -> None:
        controller.remove_handlers(self)
        self._last_used = None
        self.release_all()

    def on_button_press(self, controller: Any, button: str) -> None:
        self._last_used = controller
        self.press(button)

    def on_button_release(self, controller: Any, button: str) -> None:
        self.release(button)

    def on_dpad_motion(self, controller: Any, vector: Vec2) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: Vec2) -> None:
        if vector.length() > _CLEARLY_PUSHED:
            self._last_used = controller
        self.move_stick(stick, vector.x, vector.y)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self.pull_trigger(trigger, value)

    def rumble(self, milliseconds: float) -> None:
        try:
            if self._last_used:
                self._last_used.rumble_play_strong(0.8, milliseconds / 1000)
        except OSError:
            # It has been unplugged, and the news is still on its way.
            self._last_used = None
