"""The screen of a game's daily challenge and its achievements."""

from dataclasses import dataclass

from playset.app.screens.menu import Act, Heading, Menu
from playset.scene.overlay import Icon, Item, Rect, Text
from playset.scene.text import fitted, wrapped
from playset.theme.looks import mix
from playset.theme.rewards import Achievement
from playset.translation.words import tr
from playset.ui.widgets import EDGE, GAP, Button, card, row_of

_DAILY = 126
_LINE = 17
_TROPHY = 56


@dataclass(frozen=True)
class DailyOffer:
    """It can be shared once it has a result."""

    summary: str
    play: Act
    share: Act | None


class Challenges(Menu):
    def __init__(
        self, heading: Heading, daily: DailyOffer | None, listed: list[tuple[Achievement, bool]]
    ) -> None:
        """Each achievement is `listed` with whether it has been earned."""
        super().__init__(heading)
        self._daily = daily
        self._listed = listed

    @property
    def bottom(self) -> float:
        return max([self._panel().bottom, *(rect.bottom for rect in self._rows())])

    def own_buttons(self) -> list[Button]:
        daily = self._daily
        if daily is None:
            return []
        panel = self._panel()
        count = 2 if daily.share else 1
        width = min((panel.width - 24 - GAP * (count - 1)) / count, 240)
        *others, last = row_of([width] * count, panel.centre[0], panel.bottom - 34)
        play = Button(
            "daily", last, daily.play, tr("Play again") if others else tr("Play"), primary=True
        )
        return (
            [play, Button("share", others[0], daily.share, tr("Share"))] if daily.share else [play]
        )

    def backing(self) -> list[Item]:
        shade = mix(self.palette.panel, self.palette.bottom, 0.45)
        rects = self._rows() + ([self._panel()] if self._daily else [])
        return [item for rect in rects for item in card(rect, shade)]

    def contents(self) -> list[Item]:
        ink = self.palette.text
        items: list[Item] = []
        if self._daily:
            panel = self._panel()
            x = panel.centre[0]
            summary, size = fitted(self._daily.summary, 15, panel.width - 16, False)
            title, size = fitted(tr("Daily challenge"), 20, panel.width - 16)
            items.append(Text(title, x, panel.y + 23, size, ink))
            items.append(Text(summary, x, panel.y + 49, size, ink, bold=False, opacity=0.8))
        for (achievement, is_earned), row in zip(self._listed, self._rows(), strict=True):
            items += self._achievement(achievement, is_earned, row)
        return items

    def _achievement(self, achievement: Achievement, is_earned: bool, row: Rect) -> list[Item]:
        palette = self.palette
        ink = palette.text
        x = row.x + _TROPHY
        shade = palette.accent if is_earned else mix(palette.panel, ink, 0.3)
        title, size = fitted(tr(achievement.title), 17, row.width - _TROPHY - 64)
        items: list[Item] = [
            Icon("trophy", row.x + 28, row.centre[1], 30, shade),
            Text(title, x, row.y + 18, size, ink, 0),
        ]
        for number, line in enumerate(_about(achievement, row.width)):
            items.append(Text(line, x, row.y + 39 + number * _LINE, 13, ink, 0, False, 0.75))
        if is_earned:
            items.append(Text(tr("Earned"), row.right - 12, row.y + 18, 13, palette.accent, 1))
        return items

    @property
    def _is_beside(self) -> bool:
        """Whether the day's challenge stands to the left of the list."""
        return self._daily is not None and self.is_low and self.width > 600

    def _panel(self) -> Rect:
        width = self.width * 0.42 - 20 if self._is_beside else min(self.width - 2 * EDGE, 560)
        left = EDGE if self._is_beside else (self.width - width) / 2
        return Rect(left, self.top + 4, width, _DAILY if self._daily else 0)

    def _rows(self) -> list[Rect]:
        panel = self._panel()
        row = Rect(panel.x, panel.bottom + (GAP if self._daily else 0), panel.width, 0)
        if self._is_beside:
            row = Rect(panel.right + GAP, panel.y, self.width - panel.right - GAP - EDGE, 0)
        rows = []
        y = row.y
        for achievement, _ in self._listed:
            rows.append(Rect(row.x, y, row.width, 38 + _LINE * len(_about(achievement, row.width))))
            y = rows[-1].bottom + 8
        return rows


def _about(achievement: Achievement, width: float) -> list[str]:
    return wrapped(tr(achievement.about), 13, width - _TROPHY - 8, 8)
