"""The desktop's `Window`, on pyglet. It puts the desktop's parts together, and runs the app."""

import logging
import sys
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.window import mouse

from playset.app.host import Touch
from playset.app.loop import AppLoop
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.app.reloading import INTERVAL_SECONDS, Reloader
from playset.hosts.desktop import macos
from playset.hosts.desktop.gamepad import Gamepad
from playset.hosts.desktop.keyboard import Keyboard
from playset.hosts.desktop.network import DesktopNetwork
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.speakers import PygletSpeakers
from playset.hosts.desktop.window_size import FullScreen, first_size
from playset.render.context import core_profile, explaining_failure
from playset.render.offscreen import picture
from playset.render.renderer import Renderer
from playset.scene.scene import Scene
from playset.system import NO_SOUND, system_languages
from playset.translation.words import tr
from playset.ui.screen import LONGEST_TICK
from playset.ui.settings import Settings

_SMALLEST = (320, 480)
_FRAME_SECONDS = 1 / 60
_MOUSE = 0

_log = logging.getLogger(__name__)


class PlayerWindow:
    def __init__(self, profile: Profile, seed: int, server: str = "") -> None:
        with explaining_failure():
            config = core_profile(double_buffer=True)
            size = first_size(pyglet.display.get_display().get_default_screen())
            self.window: Any = pyglet.window.Window(*size, "Playset", True, config=config)
        self.window.set_minimum_size(*_SMALLEST)
        self.renderer = Renderer(live=True)
        self.speakers = PygletSpeakers(profile.settings)
        photographer = DesktopPhotographer(lambda scene: picture(self.renderer, scene, self.scale))
        self._network = DesktopNetwork(server)
        self.app = App(profile, photographer, seed, network=self._network)
        self.app.languages.prefer(system_languages())
        self.loop = AppLoop(self.app, self, self.speakers)
        self.gamepad = Gamepad(self.loop.key, self.loop.key_up)
        self._keyboard = Keyboard(self.loop.key, self.loop.key_up)
        self._keyboard.take_text = self.loop.type
        self._keyboard.paste = lambda: self.loop.type(self.window.get_clipboard_text())
        self._full_screen = FullScreen(self.window)
        self.window.push_handlers(self, self._keyboard)
        # pyglet's own `draw` flips whether or not anything was drawn, which flickers.
        self.window.draw = self._frame

    @property
    def scale(self) -> float:
        return max(float(self.window.scale), 1)

    def run(self, begin: Callable[[App], None], reloader: Reloader | None = None) -> None:
        if reloader:
            pyglet.clock.schedule_interval(lambda _: reloader.look(self.app), INTERVAL_SECONDS)
        self.loop.resize()
        with self.app.guard():
            begin(self.app)
        if not self.speakers.works:
            _log.warning(NO_SOUND)
            self.app.tell(tr(NO_SOUND))
        self._find_controllers()
        if sys.platform == "darwin":
            self._quit_observer = macos.before_quitting(self.app.quit)
        try:
            # With no interval, pyglet polls without rest on some Macs.
            pyglet.app.run(_FRAME_SECONDS)
        finally:
            self.app.quit()
            self._network.close()
            self.speakers.close()
            self.window.close()

    def size(self) -> tuple[float, float]:
        width, height = self.window.get_framebuffer_size()
        return width / self.scale, height / self.scale

    def apply(self, settings: Settings) -> None:
        if settings.full_screen != self.window.fullscreen:
            if settings.full_screen:
                self._full_screen.enter()
            else:
                self._full_screen.leave()
            self.loop.resize()
        self.renderer.quality = settings.quality
        self.window.switch_to()

    def present(self, scene: Scene) -> None:
        self.renderer.draw(scene, self.scale).show()
        self.window.flip()

    def rumble(self, milliseconds: float) -> None:
        self.gamepad.rumble(milliseconds)

    def share_text(self, text: str) -> None:
        self.window.set_clipboard_text(text)
        self.app.tell(tr("It is copied, ready to paste."), at_once=True)

    def on_expose(self, *_: float) -> None:
        self.loop.resize()

    on_resize = on_scale = on_expose

    def on_mouse_motion(self, x: float, y: float, *_: int) -> None:
        self.loop.move(self._mouse_at(x, y))

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, _: int) -> None:
        if button == mouse.LEFT:
            self.loop.press(self._mouse_at(x, y))

    def on_mouse_release(self, x: float, y: float, button: int, _: int) -> None:
        if button == mouse.LEFT:
            self.loop.release(self._mouse_at(x, y))

    def on_mouse_scroll(self, x: float, y: float, _: float, clicks: float) -> None:
        at = self._mouse_at(x, y)
        self.loop.scroll(at.x, at.y, clicks)

    def on_deactivate(self) -> None:
        self.loop.set_focused(False)

    def on_activate(self) -> None:
        self.loop.set_focused(True)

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

    def _mouse_at(self, x: float, y: float) -> Touch:
        return Touch(_MOUSE, x / self.scale, self.app.screen.height - y / self.scale)

    def _frame(self, seconds: float) -> None:
        if self.app.finished:
            # Closing would change the set of windows that pyglet is going through.
            pyglet.app.exit()
            return
        with self.app.guard():
            self.gamepad.tick(min(seconds, LONGEST_TICK), self.app.screen)
        self.loop.frame(seconds)
