"""The player's window. It passes events to the app's screen, and draws when that has changed."""

from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.window import key, mouse

from playset.app.navigation import App
from playset.app.profile import Profile
from playset.render.context import core_profile, explaining_failure
from playset.render.renderer import Renderer
from playset.stage.widgets import LONGEST_TICK

_SIZE = (1280, 720)
_SMALLEST = (320, 400)
_FRAME_SECONDS = 1 / 60
_KEY_NAMES = {key.ESCAPE: "escape", key.ENTER: "enter", key.NUM_ENTER: "enter", key.SPACE: "enter"}


class PlayerWindow:
    def __init__(self, profile: Profile, seed: int) -> None:
        with explaining_failure():
            config = core_profile(double_buffer=True)
            self.window: Any = pyglet.window.Window(*_SIZE, "Playset", True, config=config)
        self.window.set_minimum_size(*_SMALLEST)
        self.renderer = Renderer(live=True)
        self.app = App(profile, lambda scene: self.renderer.picture(scene, self.scale), seed)
        self.window.push_handlers(self)

    @property
    def scale(self) -> float:
        return max(float(self.window.scale), 1)

    def run(self, begin: Callable[[App], None]) -> None:
        self.on_expose()
        with self.app.guard():
            begin(self.app)
        pyglet.clock.schedule_interval(self._frame, _FRAME_SECONDS)
        pyglet.app.run(interval=None)

    def on_expose(self) -> None:
        width, height = self.window.get_framebuffer_size()
        self.app.screen.resize(width / self.scale, height / self.scale)

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_expose()

    def on_close(self) -> None:
        pyglet.clock.unschedule(self._frame)

    def on_mouse_motion(self, x: float, y: float, *_: int) -> None:
        self._point(self.app.screen.hover, x, y)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, _: int) -> None:
        if button == mouse.LEFT:
            self._point(self.app.screen.press, x, y)

    def on_mouse_release(self, x: float, y: float, button: int, _: int) -> None:
        if button == mouse.LEFT:
            self._point(self.app.screen.release, x, y)

    def on_key_press(self, symbol: int, _: int) -> bool:
        with self.app.guard():
            self.app.screen.key(_KEY_NAMES.get(symbol) or key.symbol_string(symbol).lower())
        # Otherwise pyglet closes the window on Escape.
        return True

    def _point(self, handle: Callable[[float, float], object], x: float, y: float) -> None:
        with self.app.guard():
            handle(x / self.scale, self.app.screen.height - y / self.scale)

    def _frame(self, seconds: float) -> None:
        with self.app.guard():
            screen = self.app.screen
            screen.tick(min(seconds, LONGEST_TICK))
            if screen.changed:
                screen.changed = False
                self.window.switch_to()
                self.renderer.draw(screen.scene(), self.scale).show()
                self.window.flip()
