"""Asks for a line of text: in the page's own dialog, or else on a screen."""

from collections.abc import Callable

from playset.app.host import Website
from playset.app.screens.menu import HOUSE_COLOURS, Heading, Menu
from playset.app.shell import Shell
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import text_width
from playset.translation.words import tr
from playset.ui.widgets import Button, card

BACKSPACE = "\b"

_LONGEST = 500
_SIZE = 20


def ask_for_line(
    shell: Shell,
    website: Website | None,
    prompt: str,
    text: str,
    take: Callable[[str], None],
    *,
    may_be_empty: bool = False,
) -> None:
    """`text` is there to begin with. What is taken has single spaces between its words."""

    def take_typed(typed: str) -> None:
        with shell.guard():
            if typed.strip() or may_be_empty:
                take(" ".join(typed.split()))
        shell.screen.changed = True

    if website:
        website.ask_for_text(prompt, text, tr("OK"), take_typed)
        return
    back = shell.way_back()

    def take_and_go_back(typed: str) -> None:
        back()
        take_typed(typed)

    heading = Heading(prompt, "", HOUSE_COLOURS, back)
    shell.show(TextPrompt(heading, text, take_and_go_back, may_be_empty), None)


class TextPrompt(Menu):
    takes_text = True

    def __init__(
        self, heading: Heading, text: str, take: Callable[[str], None], may_be_empty: bool
    ) -> None:
        super().__init__(heading)
        self.text = text
        self._take = take
        self._may_be_empty = may_be_empty

    def type(self, text: str) -> None:
        if text == BACKSPACE:
            self.text = self.text[:-1]
        else:
            self.text = (self.text + "".join(one for one in text if one >= " "))[:_LONGEST]

    def own_buttons(self) -> list[Button]:
        rect = Rect.around(self.width / 2, self._box.bottom + 46, 240, 52)
        is_ready = self._may_be_empty or bool(self.text.strip())
        return [Button("ok", rect, lambda: self._take(self.text), tr("OK"), "", True, is_ready)]

    def contents(self) -> list[Item]:
        box = self._box
        ink = self.palette.text
        shown = self.text[-80:]
        while text_width(shown, _SIZE, False) > box.width - 36:
            shown = shown[1:]
        x = box.x + 16
        y = box.centre[1]
        caret = Rect.around(x + text_width(shown, _SIZE, False) + 2, y, 2, 26)
        return [
            *card(box, self.palette.panel),
            Text(shown, x, y, _SIZE, ink, 0, False),
            Panel(caret, self.palette.accent, 0),
        ]

    @property
    def _box(self) -> Rect:
        y = self.top + max(self.height - self.top - 140, 0) * 0.3 + 28
        return Rect.around(self.width / 2, y, min(self.width - 32, 520), 56)
