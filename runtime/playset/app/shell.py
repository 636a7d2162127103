"""What a host talks to: the current screen, with what goes on whichever screen that is."""

import logging
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.host import Photographer
from playset.app.languages import Languages
from playset.app.profile import Profile
from playset.app.saving.progress import Progress, SaveSlot
from playset.app.screens.menu import HOUSE_COLOURS, Act, Heading, Menu
from playset.app.screens.menu_screen import MenuScreen
from playset.app.screens.pages import Page
from playset.app.screens.thumbnails import Thumbnails
from playset.documents.problems import ContentError
from playset.scene.overlay import Item, Rect, Text
from playset.scene.scene import Scene
from playset.scene.text import text_width, wrapped
from playset.stage.staging import Stage
from playset.theme.looks import Palette
from playset.theme.reading import house_sounds
from playset.theme.sounds.scores import Soundtrack
from playset.theme.theme import Theme
from playset.translation.words import tr
from playset.ui.screen import Screen
from playset.ui.widgets import card

_NOTICE_SECONDS = 5

_log = logging.getLogger(__name__)


class Shell(ABC):
    """The host empties `signals` and `to_share`, and closes once `finished` is true.

    `slot` is that of the game in play, even while it is paused, and `opened_link` the link that a
    replay or a pack came in. `seed` is the next game's. `stage` is the screen, if that is a game.
    `house` is the theme of the game whose title is the first screen, if one's is.
    """

    def __init__(self, profile: Profile, photographer: Photographer, seed: int) -> None:
        self.seed = seed
        self.house: Theme | None = None
        self.slot: SaveSlot | None = None
        self.opened_link = ""
        self.profile = profile
        self.progress = Progress(profile)
        self.languages = Languages(profile, lambda: self.games.values())
        self.photographer = photographer
        self.thumbnails = Thumbnails(photographer)
        self.stage: Stage | None = None
        self.screen: Screen = MenuScreen(Menu(Heading("Playset", "", HOUSE_COLOURS)))
        self.signals = self.screen.signals
        self.to_share: deque[str] = deque()
        self.finished = False
        self._theme_shown: Theme | None = None
        self._notices: deque[str] = deque()
        self._notice_age = 0.0
        self._complaints_told = 0

    @property
    @abstractmethod
    def games(self) -> dict[str, Path]:
        """The rulesets on offer, by id."""

    @abstractmethod
    def show_launcher(self) -> None:
        """Shows the first screen, which may be a game's title."""

    @property
    def is_showing_a_tool(self) -> bool:
        return not (self.stage or isinstance(self.screen, MenuScreen))

    @property
    def house_colours(self) -> Palette:
        return self.house.palette if self.house else HOUSE_COLOURS

    @property
    def notice(self) -> str:
        return self._notices[0] if self._notices else ""

    @property
    def soundtrack(self) -> Soundtrack:
        theme = self._theme_shown or self.house
        return theme.soundtrack if theme else house_sounds()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Hosts run every event in this, so that faulty content gives a page and not a crash."""
        try:
            yield
        except ContentError as error:
            _log.error("%s", error)
            lines = [
                f"{one.file}, line {one.line}: {one.message}; {one.suggestion}"
                for one in error.problems[:8]
            ]
            heading = Heading(
                tr("This game has a problem"), "", self.house_colours, self.show_launcher
            )
            self.show(Page(heading, lines, tr("Back"), self.show_launcher), None)

    def show(self, shown: "Menu | Stage", theme: Theme | None) -> None:
        if not isinstance(shown, Menu):
            self._put_up(shown, theme, shown)
            return
        if not shown.heading.backdrop:
            self.leave_game()
        shown.marked = self.profile.settings.colour_marks
        self._put_up(MenuScreen(shown), theme)

    def show_tool(self, screen: Screen, theme: Theme) -> None:
        """Shows what is neither a menu nor a game, such as the level maker."""
        self._put_up(screen, theme)

    def way_back(self) -> Act:
        """What brings back the present screen, after it has been left for a moment."""
        if isinstance(self.screen, MenuScreen):
            return partial(self.show, self.screen.menu, self._theme_shown)
        return partial(self._put_up, self.screen, self._theme_shown, self.stage)

    def _put_up(self, screen: Screen, theme: Theme | None, stage: Stage | None = None) -> None:
        """After keyboard input, it focuses the first button."""
        self.put_away()
        self.thumbnails.forget_wishes()
        by_keys = self.screen.focus is not None
        screen.resize(self.screen.width, self.screen.height)
        screen.by_finger = self.screen.by_finger
        self.screen = screen
        self.stage = stage
        screen.signals = self.signals
        self._theme_shown = theme
        if by_keys and screen.focus is None:
            screen.focus = ""
            screen.refocus()

    def use_fingers(self, by_finger: bool) -> None:
        self.screen.changed |= by_finger != self.screen.by_finger
        self.screen.by_finger = by_finger

    def put_away(self) -> None:
        """Stores all that is not yet stored, since the app may never run again."""
        self.screen.keep()
        self.progress.flush()

    def leave_game(self, but_keep: str = "") -> None:
        """Leaves the game in play. `but_keep` is a save that is about to be used again."""
        if self.slot:
            self.put_away()
        slot = self.slot
        self.slot = None
        self.opened_link = ""
        if slot and slot.file != but_keep:
            self.progress.close_slot(slot)

    def tell(self, text: str, *, at_once: bool = False) -> None:
        """Shows a notice for a few seconds, after any that are waiting or else in their place."""
        if at_once:
            self._notices.clear()
            self._notice_age = 0
        if text not in self._notices:
            self._notices.append(text)
            self.screen.changed = True

    def quit(self) -> None:
        self.put_away()
        self.finished = True

    def tick(self, seconds: float) -> None:
        self.screen.tick(seconds)
        self.progress.tick(seconds)
        # A picture takes many frames' time, which would make a list stutter.
        if not (isinstance(self.screen, MenuScreen) and self.screen.is_scrolling):
            self.screen.changed |= self.thumbnails.paint_one()
        for complaint in self.profile.complaints[self._complaints_told :]:
            self.tell(complaint)
            self._complaints_told += 1
        self._notice_age = self._notice_age + seconds if self._notices else 0
        if self._notice_age > _NOTICE_SECONDS:
            self._notices.popleft()
            self._notice_age = 0
            self.screen.changed = True

    def scene(self) -> Scene:
        scene = self.screen.scene()
        if not self._notices:
            return scene
        area = self.screen.notice_area
        lines = wrapped(self._notices[0], 15, min(area.width - 52, 760), 8)
        width = max(text_width(line, 15, False) for line in lines) + 36
        height = 16 + 21 * len(lines)
        rect = Rect.around(area.centre[0], area.y + height / 2, width, height)
        items: list[Item] = card(rect, HOUSE_COLOURS.text, 18)
        for row, line in enumerate(lines):
            y = rect.y + 18 + row * 21
            items.append(Text(line, rect.centre[0], y, 15, HOUSE_COLOURS.bottom, bold=False))
        return replace(scene, overlay=scene.overlay + items)
