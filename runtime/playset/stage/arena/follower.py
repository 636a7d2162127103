"""The part of an arena that is framed. It glides after what the theme says to follow."""

import math

from playset.boards.arena import Box
from playset.stage.live_controller import LiveController

_GLIDE_SECONDS = 0.45
_FOLLOWED_SHARE = 1 / 3
_HEADROOM = 1.5


class Follower:
    def __init__(self, controller: LiveController) -> None:
        self._controller = controller
        self.box = controller.shown.arena.view
        self.jump()

    def jump(self) -> None:
        self._glide(1)

    def tick(self, seconds: float) -> None:
        is_still = self._controller.settings.reduced_motion
        self._glide(1 if is_still else -math.expm1(-seconds / _GLIDE_SECONDS))

    def _glide(self, share: float) -> None:
        sides = zip(self.box, self._wanted(), strict=True)
        left, bottom, right, top = (now + (wanted - now) * share for now, wanted in sides)
        self.box = left, bottom, right, top

    def _wanted(self) -> Box:
        position = self._controller.shown
        follow = self._controller.theme.arena.follow
        left, bottom, right, top = position.arena.view
        if not follow:
            return left, bottom, right, top
        if position.is_over:
            highest = position.poses()[position.bodies, 1].max(initial=bottom)
            return left, bottom, right, max(top, float(highest) + _HEADROOM)
        height = self._controller.answers.answer(follow, {})
        rise = max(height - bottom - (top - bottom) * _FOLLOWED_SHARE, 0)
        return left, bottom + rise, right, top + rise
