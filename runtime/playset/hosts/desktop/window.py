"""The player's window. It passes events to the app's screen, and draws when that has changed."""

import logging
import sys
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.window import mouse

from playset.app.navigation import App
from playset.app.profile import Profile
from playset.app.reloading import INTERVAL_SECONDS, Reloader
from playset.hosts.desktop import macos
from playset.hosts.desktop.gamepad import Gamepad
from playset.hosts.desktop.keyboard import Keyboard
from playset.hosts.desktop.speakers import Speakers
from playset.hosts.desktop.window_size import FullScreen, first_size
from playset.render.context import core_profile, explaining_failure
from playset.render.renderer import Renderer
from playset.system import NO_SOUND
from playset.ui.screen import LONGEST_TICK

_SMALLEST = (320, 480)
_FRAME_SECONDS = 1 / 60

_log = logging.getLogger(__name__)


class PlayerWindow:
    def __init__(self, profile: Profile, seed: int) -> None:
        with explaining_failure():
            config = core_profile(double_buffer=True)
            size = first_size(pyglet.display.get_display().get_default_screen())
            self.window: Any = pyglet.window.Window(*size, "Playset", True, config=config)
        self.window.set_minimum_size(*_SMALLEST)
        self.renderer, self.settings = Renderer(live=True), profile.settings
        self.app = App(profile, lambda scene: self.renderer.picture(scene, self.scale), seed)
        self.speakers, self.gamepad = Speakers(self.settings), Gamepad(self._key, self._key_up)
        self._has_lost_focus = False
        self._full_screen = FullScreen(self.window)
        self._keyboard = Keyboard(self._key, self._key_up)
        self.window.push_handlers(self, self._keyboard)
        # pyglet's own `draw` flips whether or not anything was drawn, which flickers.
        self.window.draw = self._frame

    @property
    def scale(self) -> float:
        return max(float(self.window.scale), 1)

    def run(self, begin: Callable[[App], None], reloader: Reloader | None = None) -> None:
        if reloader:
            pyglet.clock.schedule_interval(lambda _: reloader.look(self.app), INTERVAL_SECONDS)
        self.on_expose()
        with self.app.guard():
            begin(self.app)
        if not self.speakers.works:
            _log.warning(NO_SOUND)
            self.app.tell(NO_SOUND)
        self._find_controllers()
        if sys.platform == "darwin":
            self._quit_observer = macos.before_quitting(self.app.quit)
        try:
            # With no interval, pyglet polls without rest on some Macs.
            pyglet.app.run(_FRAME_SECONDS)
        finally:
            self.app.quit()
            self.speakers.close()
            self.window.close()

    def on_expose(self) -> None:
        width, height = self.window.get_framebuffer_size()
        self.app.screen.resize(width / self.scale, height / self.scale)

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_expose()

    def on_mouse_motion(self, x: float, y: float, *_: int) -> None:
        self._point(self.app.screen.hover, x, y)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, _: int) -> None:
        if button == mouse.LEFT:
            self._point(self.app.screen.press, x, y)

    def on_mouse_release(self, x: float, y: float, button: int, _: int) -> None:
        if button == mouse.LEFT:
            self._point(self.app.screen.release, x, y)

    def on_mouse_scroll(self, x: float, y: float, _: float, clicks: float) -> None:
        self._point(lambda x, y: self.app.screen.scroll(x, y, clicks), x, y)

    def on_deactivate(self) -> None:
        """Heeded at the next frame, since X can take the focus and give it back at once."""
        self._has_lost_focus = True

    def on_activate(self) -> None:
        self._has_lost_focus = False

    def _key(self, name: str) -> None:
        if name == "f11":
            self.settings.full_screen = not self.settings.full_screen
            self.app.profile.save()
            return
        with self.app.guard():
            self.app.screen.key(name)

    def _key_up(self, name: str) -> None:
        with self.app.guard():
            self.app.screen.key_up(name)

    def _find_controllers(self) -> None:
        try:
            self._controllers = pyglet.input.ControllerManager()
            connected = self._controllers.get_controllers()
        except Exception as error:  # Each platform's driver raises its own.
            _log.info("Controllers cannot be looked for here: %s", error)
            return
        self._controllers.push_handlers(self.gamepad)
        for controller in connected:
            self.gamepad.on_connect(controller)

    def _point(self, handle: Callable[[float, float], object], x: float, y: float) -> None:
        with self.app.guard():
            handle(x / self.scale, self.app.screen.height - y / self.scale)

    def _frame(self, seconds: float) -> None:
        app, seconds = self.app, min(seconds, LONGEST_TICK)
        if app.finished:
            # Closing would change the set of windows that pyglet is going through.
            pyglet.app.exit()
            return
        if self.settings.full_screen != self.window.fullscreen:
            if self.settings.full_screen:
                self._full_screen.enter()
            else:
                self._full_screen.leave()
            self.on_expose()
        self.renderer.quality = self.settings.quality
        self.window.switch_to()
        with app.guard():
            if self._has_lost_focus:
                self._has_lost_focus = False
                app.screen.blur()
            self.gamepad.tick(seconds, app.screen)
            app.tick(seconds)
            if app.screen.changed:
                app.screen.changed = False
                self.renderer.draw(app.scene(), self.scale).show()
                self.window.flip()
        # After the drawing, so that a thud is heard with the frame that shows it.
        while app.signals:
            cue = app.signals.popleft()
            self.speakers.play(cue.sound, cue.volume, cue.pitch)
            if cue.rumble:
                self.gamepad.rumble(cue.rumble)
        self.speakers.use(app.soundtrack)
        self.speakers.tick(seconds)
