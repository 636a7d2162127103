"""Puts the browser's parts together, and takes the page's events to the app's loop."""

import json
from contextlib import suppress
from dataclasses import astuple
from typing import Any

from pyodide.ffi import create_once_callable

from playset.app import accessibility
from playset.app.host import Touch
from playset.app.loop import AppLoop
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.app.screens.menu_screen import MenuScreen
from playset.documents.data import data_folder
from playset.hosts.web.folder_progress import adopt_folder_progress
from playset.hosts.web.gamepad import PolledGamepad
from playset.hosts.web.photographer import PagePhotographer
from playset.hosts.web.speakers import WebSpeakers
from playset.hosts.web.storage import BrowserStorage
from playset.hosts.web.webgl import WebGL
from playset.hosts.web.website import PageWebsite
from playset.render.framebuffer import Framebuffer
from playset.render.renderer import Renderer
from playset.scene.scene import Scene
from playset.services import clock
from playset.translation.words import tr, translatable
from playset.ui.screen import LONGEST_TICK, Spot
from playset.ui.settings import Settings

_DESCRIBING_SECONDS = 0.1
_WARNED = "warned-of-clearing"
_MAY_BE_CLEARED = translatable(
    "This browser may clear your progress if you stay away. "
    "Progress, on the first screen, saves a copy."
)


class PageWindow:
    """The `Window`. `page` is the object that `static/page.js` hands over."""

    def __init__(self, page: Any, gl: WebGL, seed: int) -> None:
        self._page = page
        self._gl = gl
        self._size = (390.0, 844.0)
        self._scale = 1.0
        self._is_described = False
        self._described_at = 0.0
        self._last_description = ""
        self.restore_graphics()
        website = PageWebsite(page)
        profile = Profile(BrowserStorage(page.storage, f"playset:{json.loads(page.site)['id']} "))
        adopt_folder_progress(profile, page.storage, website.games)
        self._has_asked_to_keep = False
        network = page.network if page.network.server else None
        self.app = App(profile, PagePhotographer(self._draw), seed, website, network)
        self.app.languages.prefer(list(page.languages))
        self.loop = AppLoop(self.app, self, WebSpeakers(page.audio, profile.settings))
        self._settings = profile.settings
        self._gamepad = PolledGamepad(self.loop.key, self.loop.key_up)

    def size(self) -> tuple[float, float]:
        return self._size

    def apply(self, settings: Settings) -> None:
        self._renderer.quality = settings.quality

    def present(self, scene: Scene) -> None:
        self._draw(scene).show()
        self._gl.send()
        self._is_described = False

    def rumble(self, milliseconds: float) -> None:
        self._page.vibrate(milliseconds)

    def share_text(self, text: str) -> None:
        self._page.sharing.shareText(text)

    def restore_graphics(self) -> None:
        """All that the renderer had made is lost with its context."""
        grain = data_folder("baked") / "wood"
        self._renderer = Renderer(live=True, grain=grain.read_bytes)

    def resize(self, width: float, height: float, scale: float) -> None:
        self._size = (width, height)
        self._scale = scale
        self.loop.resize()

    def open(self, fragment: str) -> None:
        """Goes where the part of the address after `#` says."""
        with self.app.guard():
            self.app.open_address(fragment)

    def pointer(self, what: str, id: int, x: float, y: float, is_finger: bool) -> None:
        loop = self.loop
        takers = {"down": loop.press, "move": loop.move, "up": loop.release, "cancel": loop.cancel}
        takers[what](Touch(id, x, y, is_finger))

    def controller(self, buttons: str, axes: str, seconds: float) -> None:
        self._gamepad.take(json.loads(buttons), json.loads(axes))
        with self.app.guard():
            self._gamepad.tick(min(seconds, LONGEST_TICK), self.app.screen)

    def tell(self, text: str) -> None:
        self.app.tell(text, at_once=True)

    def translate(self, text: str) -> str:
        return tr(text)

    def press_spot(self, spot: Spot) -> None:
        with self.app.guard():
            accessibility.press(self.app.screen, spot)

    def go_back(self) -> None:
        self.loop.go_back()

    def wants_full_screen(self) -> bool:
        return self._settings.full_screen

    def frame(self, seconds: float) -> None:
        self.loop.frame(seconds)
        now = clock().perf_counter()
        is_due = not self._is_described and now > self._described_at + _DESCRIBING_SECONDS
        # A stroke needs all of the frame's time.
        if is_due and not (self.loop.is_pressed and self.app.is_showing_a_tool):
            self._is_described = True
            self._described_at = now
            with self.app.guard():
                self._describe()
            self._ask_to_keep_progress()

    def _draw(self, scene: Scene) -> Framebuffer:
        return self._renderer.draw(scene, self._scale)

    def _describe(self) -> None:
        screen = self.app.screen
        things = [
            [one.words, one.spot, one.is_enabled, *map(round, astuple(one.rect))]
            for one in accessibility.describe(screen)
        ]
        is_menu = isinstance(screen, MenuScreen)
        description = json.dumps(
            {
                "things": things,
                "status": screen.status,
                "text": accessibility.text_of(screen.scene()) if is_menu else "",
                "language": self.app.languages.language,
                "notice": self.app.notice,
                "canGoBack": not is_menu or "back" in screen.spots(),
                "fragment": self.app.fragment,
            }
        )
        if description != self._last_description:
            self._last_description = description
            self._page.describe(description)

    def _ask_to_keep_progress(self) -> None:
        """Asks once a visit, when there is first work to lose. A refusal is told only once."""
        stage = self.app.stage
        has_work = stage.session.own_moves if stage else self.app.is_showing_a_tool
        if self._has_asked_to_keep or not has_work:
            return
        self._has_asked_to_keep = True
        self._page.storage.askToPersist(create_once_callable(self._take_answer_on_keeping))

    def _take_answer_on_keeping(self, is_granted: bool) -> None:
        storage = self.app.profile.storage
        if not (is_granted or storage.has(_WARNED)):
            # Storage that cannot be written has been told of already.
            with suppress(OSError):
                storage.write(_WARNED, b"")
                self.app.tell(tr(_MAY_BE_CLEARED))
