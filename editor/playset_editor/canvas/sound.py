"""Plays a stage's sounds through the runtime's speakers."""

from typing import TYPE_CHECKING

from playset.stage.staging import Stage
from playset.theme.scores import Soundtrack
from playset.ui.settings import Settings

if TYPE_CHECKING:
    from playset.hosts.desktop.speakers import PygletSpeakers


class Sound:
    """The audio device is not opened until there is something to play."""

    def __init__(self) -> None:
        self.is_on = True
        self._speakers: PygletSpeakers | None = None
        self._track: Soundtrack | None = None

    @property
    def lacks_a_device(self) -> bool:
        return self._speakers is not None and not self._speakers.works

    def tick(self, stage: Stage | None, seconds: float) -> None:
        if stage and self.is_on:
            self._play(stage, seconds)
        elif self._speakers and self._track:
            self._speakers.close()
            self._track = None
        if stage:
            stage.signals.clear()

    def _play(self, stage: Stage, seconds: float) -> None:
        # pyglet's media loads OpenGL, which must first have been set up for the preview.
        import pyglet.app

        from playset.hosts.desktop.speakers import PygletSpeakers

        speakers = self._speakers = self._speakers or PygletSpeakers(Settings())
        old = self._track
        new = stage.theme.soundtrack
        # Each edit of the rules makes the theme anew, which should not start the music again.
        if old is not new and not (old and (old.effects, old.music) == (new.effects, new.music)):
            self._track = new
            speakers.use(new)
        for signal in stage.signals:
            speakers.play(signal.sound, signal.volume, signal.pitch)
        speakers.tick(seconds)
        # Qt runs the loop here, so what pyglet's players post would otherwise pile up.
        pyglet.app.platform_event_loop.dispatch_posted_events()
