"""Puts the browser's parts together, and takes the page's events to the app's loop."""

import json
from dataclasses import astuple
from typing import Any, get_args
from urllib.parse import parse_qsl, urlencode

from playset.app import accessibility
from playset.app.host import Touch
from playset.app.links import LinkKind
from playset.app.loop import AppLoop
from playset.app.menus import MenuScreen
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.documents.data import data_folder
from playset.documents.problems import quoted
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
from playset.stage.session import Replay
from playset.ui.screen import LONGEST_TICK, Spot
from playset.ui.settings import Settings

_DESCRIBING_SECONDS = 0.1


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
        profile = Profile(BrowserStorage(page.storage))
        website = PageWebsite(page)
        self._games = website.games
        self._level_link = ""
        self.app = App(profile, PagePhotographer(self._draw), seed, website)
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
        wanted = dict(parse_qsl(fragment, keep_blank_values=True))
        name = wanted.get("game", "")
        kind = next((kind for kind in get_args(LinkKind) if kind in wanted), None)
        if kind == "text":
            self._level_link = fragment
        with self.app.guard():
            if name in self._games and kind:
                self.app.open_link(self._games[name], kind, wanted[kind])
            elif name in self._games:
                self.app.play_at_once(self._games[name], wanted.get("level", ""))
            elif len(self._games) == 1:
                self.app.show_game(*self._games.values())
            else:
                self.app.show_launcher()
        if name and name not in self._games:
            self.app.tell(f"There is no game {quoted(name)} here.")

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

    def press_spot(self, spot: Spot) -> None:
        with self.app.guard():
            accessibility.press(self.app.screen, spot)

    def go_back(self) -> None:
        """The browser's Back."""
        self.app.screen.cancel()
        self.loop.key("escape")

    def wants_full_screen(self) -> bool:
        return self._settings.full_screen

    def frame(self, seconds: float) -> None:
        self.loop.frame(seconds)
        now = clock().perf_counter()
        if not self._is_described and now > self._described_at + _DESCRIBING_SECONDS:
            self._is_described = True
            self._described_at = now
            with self.app.guard():
                self._describe()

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
                "status": accessibility.status_of(screen),
                "text": accessibility.text_of(screen.scene()) if is_menu else "",
                "notice": self.app.notice,
                "canGoBack": not is_menu or "back" in screen.spots(),
                "fragment": self._fragment(),
            }
        )
        if description != self._last_description:
            self._last_description = description
            self._page.describe(description)

    def _fragment(self) -> str:
        """What would bring a reloaded page back to this game."""
        session = self.app.stage.session if self.app.stage else None
        if session is None or isinstance(session, Replay):
            return ""
        if session.level.id and not session.game.level_with_id(session.level.id):
            return self._level_link
        level = {"level": session.level.id} if session.level.id else {}
        return urlencode({"game": session.game.id} | level)
