"""The line at the foot of the window: how to use the tool in hand, or what has just happened."""

from PyQt6.QtWidgets import QSizePolicy, QStatusBar

from playset_editor import appearance
from playset_editor.appearance import label
from playset_editor.canvas.controller import CanvasController
from playset_editor.qt import timer

_NEWS_MILLISECONDS = 6000
_PLAYING = "Playing. F5 or Esc returns to editing. A changed rule plays the moves again."


class Status(QStatusBar):
    def __init__(self, controller: CanvasController) -> None:
        super().__init__()
        self._controller = controller
        self.words = label()
        self._place = label()
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._place.setMaximumWidth(360)
        self.addPermanentWidget(self.words, 1)
        self.addPermanentWidget(self._place)
        self.setContentsMargins(6, 0, 8, 0)
        self._news = timer(self, self._advise)
        self._advice = ""
        self._own_advice = ""
        controller.state_changed.connect(self._advise)
        controller.hovered.connect(self._place.setText)
        controller.session.switched.connect(self._place.clear)
        controller.session.preview_session.stage_changed.connect(self._place.clear)
        controller.session.message_posted.connect(self._tell)

    def advise_instead(self, advice: str) -> None:
        """For a page that has no tools. With none, theirs comes back."""
        if advice != self._own_advice:
            self._own_advice = advice
            self._advise()

    def _tell(self, news: str) -> None:
        self.words.setText(news)
        self.words.setStyleSheet(f"color: {appearance.scheme().syntax['number']}")
        self._news.start(_NEWS_MILLISECONDS)

    def _advise(self) -> None:
        """News stays for its time, unless the tool changes."""
        editor = self._controller.active_editor
        advice = _PLAYING if self._controller.session.preview_session.stage else ""
        if editor:
            advice = editor.advice
        advice = self._own_advice or advice
        if advice != self._advice or not self._news.isActive():
            self._advice = advice
            self.words.setText(advice)
            # Setting a sheet, even the same one, has the label styled anew.
            if self.words.styleSheet():
                self.words.setStyleSheet("")
