"""Takes a host's events to the app's screen, and decides when a frame is drawn and heard."""

from playset.app.host import Speakers, Touch, Window
from playset.app.navigation import App
from playset.ui.screen import LONGEST_TICK


class AppLoop:
    """A host calls `frame` at the display's rate, and closes once `app.finished` is true."""

    def __init__(self, app: App, window: Window, speakers: Speakers) -> None:
        self.app = app
        self._window = window
        self._speakers = speakers
        self._pressed_by: int | None = None
        self._has_lost_focus = False

    def resize(self) -> None:
        self.app.screen.resize(*self._window.size())

    def press(self, touch: Touch) -> None:
        if self._follows(touch):
            self._pressed_by = touch.id
            with self.app.guard():
                self.app.screen.press(touch.x, touch.y)

    def move(self, touch: Touch) -> None:
        if self._follows(touch):
            with self.app.guard():
                self.app.screen.hover(touch.x, touch.y)

    def release(self, touch: Touch) -> None:
        if self._follows(touch):
            self._pressed_by = None
            with self.app.guard():
                self.app.screen.release(touch.x, touch.y)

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
        # After the drawing, so that a thud is heard with the frame that shows it.
        self._sound(seconds)

    def _follows(self, touch: Touch) -> bool:
        """While one pointer is down, another cannot move or end what it began."""
        return self._pressed_by in (None, touch.id)

    def _sound(self, seconds: float) -> None:
        while self.app.signals:
            cue = self.app.signals.popleft()
            self._speakers.play(cue.sound, cue.volume, cue.pitch)
            if cue.rumble:
                self._window.rumble(cue.rumble)
        self._speakers.use(self.app.soundtrack)
        self._speakers.tick(seconds)
