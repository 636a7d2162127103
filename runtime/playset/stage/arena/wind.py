"""Streaks that show the wind. With reduced motion they stand still, and only grow and fade."""

import random

from playset.scene.overlay import Icon, Item, Panel, Rect
from playset.stage.live_controller import LiveController

_LUCK = random.Random(2)
# Each one's start across, its height, and its speed.
_STREAKS = [(_LUCK.random(), (n + _LUCK.random()) / 18, _LUCK.uniform(0.7, 1.3)) for n in range(18)]
_GALE = 2.5
_LONGEST = 64


class Wind:
    def __init__(self, controller: LiveController) -> None:
        self._controller = controller
        self._drift = 0.0

    @property
    def _strength(self) -> float:
        """From -1 to 1."""
        question = self._controller.theme.arena.wind
        if question is None or self._controller.is_closed:
            return 0
        return min(max(self._controller.answers.answer(question, {}) / _GALE, -1), 1)

    def tick(self, seconds: float) -> None:
        if not self._controller.settings.reduced_motion:
            self._drift += self._strength * seconds

    def streaks(self, area: Rect) -> list[Item]:
        strength = self._strength
        ink = self._controller.theme.palette.text
        length = 10 + _LONGEST * abs(strength)
        items: list[Item] = []
        for start, height, speed in _STREAKS if strength else ():
            share = (start + self._drift * speed) % 1
            opacity = min(abs(strength) * 2, 1) * min(share, 1 - share, 0.2) * 2
            x = area.x + area.width * share
            y = area.y + area.height * height
            items.append(Panel(Rect.around(x, y, length, 2), ink, 1, opacity))
            head, way = ("next", 1) if strength > 0 else ("back", -1)
            items.append(Icon(head, x + way * length / 2, y, 14, ink, opacity))
        return items
