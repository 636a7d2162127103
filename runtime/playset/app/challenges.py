"""The screen of a game's daily challenge and its achievements."""

import math
from dataclasses import dataclass
from functools import partial

from playset.app.menus import Act, Heading, Menu
from playset.scene.overlay import Icon, Item, Rect, Text
from playset.scene.text import shortened
from playset.theme.looks import mix
from playset.theme.rewards import Achievement
from playset.ui.widgets import GAP, Button, card, row_of

_TOP = 80
_DAILY = 138
_PITCH = 62
_PAGER = 60


@dataclass(frozen=True)
class DailyOffer:
    """It can be shared once it has a result."""

    summary: str
    play: Act
    share: Act | None


class Challenges(Menu):
    is_list = True

    def __init__(
        self, heading: Heading, daily: DailyOffer | None, listed: list[tuple[Achievement, bool]]
    ) -> None:
        """Each achievement is `listed` with whether it has been earned."""
        super().__init__(heading)
        self._daily = daily
        self._listed = listed
        self._page = 0

    def own_buttons(self) -> list[Button]:
        found = []
        if daily := self._daily:
            panel = self._panel()
            count = 2 if daily.share else 1
            width = min((panel.width - 24 - GAP * (count - 1)) / count, 240)
            *others, last = row_of([width] * count, panel.centre[0], panel.bottom - 34)
            label = "Play again" if daily.share else "Play"
            found.append(Button("daily", last, daily.play, label, primary=True))
            if daily.share:
                found.append(Button("share", others[0], daily.share, "Share"))
        if len(self._rows()) < len(self._listed):
            rects = row_of([96, 96], self.width / 2, self.height - _PAGER / 2)
            ways = (("previous", "back", -1), ("following", "next", 1))
            for (name, icon, way), rect in zip(ways, rects, strict=True):
                turn = partial(setattr, self, "_page", self._page + way)
                found.append(Button(name, rect, turn, icon=icon))
        return found

    def backing(self) -> list[Item]:
        shade = mix(self.palette.panel, self.palette.bottom, 0.45)
        rects = [rect for _, rect in self._rows()] + ([self._panel()] if self._daily else [])
        return [item for rect in rects for item in card(rect, shade)]

    def contents(self) -> list[Item]:
        palette = self.palette
        ink = palette.text
        items: list[Item] = []
        if self._daily:
            panel = self._panel()
            x = panel.centre[0]
            summary = shortened(self._daily.summary, 15, panel.width - 16, False)
            items.append(Text("Daily challenge", x, panel.y + 23, 20, ink))
            items.append(Text(summary, x, panel.y + 49, 15, ink, bold=False, opacity=0.8))
        for (achievement, is_earned), row in self._rows():
            y = row.centre[1]
            room = row.width - 92
            shade = palette.accent if is_earned else mix(palette.panel, ink, 0.3)
            about = shortened(achievement.about, 13, room + 30, False)
            items += [
                Icon("trophy", row.x + 28, y, 30, shade),
                Text(shortened(achievement.title, 17, room), row.x + 56, y - 10, 17, ink, 0),
                Text(about, row.x + 56, y + 12, 13, ink, 0, False, 0.75),
            ]
            if is_earned:
                items.append(Text("Earned", row.right - 12, y - 10, 13, palette.accent, 1))
        return items

    @property
    def _is_low(self) -> bool:
        """As on a phone that lies on its side, where the day's challenge stands to the left."""
        return self._daily is not None and self.height < 480 and self.width > 600

    def _panel(self) -> Rect:
        width = self.width * 0.42 - 20 if self._is_low else min(self.width - 20, 560)
        return Rect(14 if self._is_low else (self.width - width) / 2, _TOP, width, _DAILY - 12)

    def _rows(self) -> list[tuple[tuple[Achievement, bool], Rect]]:
        """Those on this page."""
        panel = self._panel()
        left, width = panel.x, panel.width
        top = _TOP + (_DAILY if self._daily else 0)
        if self._is_low:
            left, width, top = panel.right + GAP, self.width - panel.right - GAP - 14, _TOP
        room = self.height - top
        if len(self._listed) * _PITCH > room:
            room -= _PAGER
        count = max(int(room // _PITCH), 1)
        pages = max(math.ceil(len(self._listed) / count), 1)
        shown = self._listed[self._page % pages * count :][:count]
        return [
            (one, Rect(left, top + n * _PITCH, width, _PITCH - 8)) for n, one in enumerate(shown)
        ]
