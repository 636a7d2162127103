"""Takes a host's events to the app's screen, and decides when a frame is drawn and heard."""

import math

from playset.app.host import Speakers, Touch, Window
from playset.app.navigation import App
from playset.scene.viewpoint import ZOOM_A_CLICK
from playset.ui.screen import LONGEST_TICK, Screen


class AppLoop:
    """A host calls `frame` at the display's rate, and closes once `app.finished` is true."""

    def __init__(self, app: App, window: Window, speakers: Speakers) -> None:
        self.app = app
        self._window = window
        self._speakers = speakers
        self._down: dict[int, Touch] = {}
        # While one pointer is down, another cannot move or end what it began.
        self._pressed_by: int | None = None
        self._has_lost_focus = False

    @property
    def is_pressed(self) -> bool:
        return bool(self._down)

    def resize(self) -> None:
        self.app.screen.resize(*self._window.size())

    def press(self, touch: Touch) -> None:
        screen = self.app.screen
        self._down[touch.id] = touch
        self._notice(touch)
        if len(self._down) == 1:
            self._pressed_by = touch.id
            with self.app.guard():
                screen.press(touch.x, touch.y)
        elif screen.can_zoom:
            # Neither finger of a pinch is a tap.
            self._pressed_by = None
            screen.abandon_press()

    def move(self, touch: Touch) -> None:
        before = list(self._down.values())
        if touch.id in self._down:
            self._down[touch.id] = touch
        with self.app.guard():
            if not before or touch.id == self._pressed_by:
                self._notice(touch)
                self.app.screen.hover(touch.x, touch.y)
            elif self._pressed_by is None:
                _pinch(self.app.screen, before[:2], list(self._down.values())[:2])

    def release(self, touch: Touch) -> None:
        self._down.pop(touch.id, None)
        if touch.id != self._pressed_by:
            return
        self._pressed_by = None
        with self.app.guard():
            self.app.screen.release(touch.x, touch.y)
            if touch.is_finger:
                self.app.screen.leave()

    def cancel(self, touch: Touch) -> None:
        """The system has taken the pointer away, so what it began is called off."""
        self._down.pop(touch.id, None)
        if touch.id == self._pressed_by:
            self._pressed_by = None
            self.app.screen.abandon_press()

    def scroll(self, x: float, y: float, clicks: float) -> None:
        with self.app.guard():
            self.app.screen.scroll(x, y, clicks)

    def key(self, name: str) -> None:
        profile = self.app.profile
        if name == "f11":
            profile.settings.full_screen = not profile.settings.full_screen
            profile.save()
            return
        with self.app.guard():
            self.app.screen.key(name)

    def type(self, text: str) -> None:
        self.app.screen.type(text)

    def go_back(self) -> None:
        """A phone's Back: it pauses a game, leaves one that is paused or over, and else is Esc."""
        screen = self.app.screen
        stage = self.app.stage
        screen.cancel()
        with self.app.guard():
            leave = stage.controller.callbacks.back if stage else None
            if stage and leave and stage.controller.is_closed:
                leave()
            elif stage or not screen.activate("leave"):
                screen.key("escape")

    def key_up(self, name: str) -> None:
        with self.app.guard():
            self.app.screen.key_up(name)

    def set_focused(self, is_focused: bool) -> None:
        """Heeded at the next frame, since X can take the focus and give it back at once."""
        self._has_lost_focus = not is_focused

    def frame(self, seconds: float) -> None:
        """A screen that has not changed is not drawn."""
        app = self.app
        seconds = min(seconds, LONGEST_TICK)
        self._window.apply(app.profile.settings)
        with app.guard():
            if self._has_lost_focus:
                self._has_lost_focus = False
                app.screen.blur()
            app.tick(seconds)
            if app.screen.changed:
                app.screen.changed = False
                self._window.present(app.scene())
        while app.to_share:
            self._window.share_text(app.to_share.popleft())
        # After the drawing, so that a thud is heard with the frame that shows it.
        self._sound(seconds)

    def _notice(self, touch: Touch) -> None:
        self.app.use_fingers(touch.is_finger)

    def _sound(self, seconds: float) -> None:
        while self.app.signals:
            cue = self.app.signals.popleft()
            self._speakers.play(cue.sound, cue.volume, cue.pitch)
            if cue.rumble:
                self._window.rumble(cue.rumble)
        self._speakers.use(self.app.soundtrack)
        self._speakers.tick(seconds)


def _pinch(screen: Screen, before: list[Touch], after: list[Touch]) -> None:
    """What lies under the fingers' middle stays there. A finger that is left over still pans."""
    old_x, old_y, old_gap = _middle_and_gap(before)
    x, y, gap = _middle_and_gap(after)
    screen.pan(x - old_x, y - old_y)
    if gap and old_gap:
        screen.scroll(x, y, math.log(gap / old_gap, ZOOM_A_CLICK))


def _middle_and_gap(touches: list[Touch]) -> tuple[float, float, float]:
    one = touches[0]
    other = touches[-1]
    gap = math.hypot(one.x - other.x, one.y - other.y)
    return (one.x + other.x) / 2, (one.y + other.y) / 2, gap
