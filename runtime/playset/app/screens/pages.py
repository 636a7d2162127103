"""The screens that are a list of buttons, or of words, such as pause and trouble."""

import math

from playset.app.screens.menu import Act, Heading, LabelledActs, Menu
from playset.scene.overlay import Item, Rect, Text
from playset.scene.text import runs_leftward, wrapped
from playset.theme.looks import Colour
from playset.translation.words import translatable
from playset.ui.widgets import Button

CONTROLS = translatable(
    "Keys: arrows and Tab move, Enter picks, and Esc goes back or pauses. "
    "A controller has the stick or pad, A, B and Start."
)

_PITCH = 62
_FOOTER = 76


class Choices(Menu):
    """A column of buttons by name, with their labels. The first is the likeliest."""

    def __init__(self, heading: Heading, choices: LabelledActs) -> None:
        super().__init__(heading)
        self._choices = choices

    def own_buttons(self) -> list[Button]:
        is_too_long = self.top + _PITCH * len(self._choices) > self.height
        columns = 2 if is_too_long and self.width > 600 else 1
        count = math.ceil(len(self._choices) / columns)
        top = max(self.top, (self.height - _PITCH * count) / 2)
        left = (self.width - 292 * columns + 12) / 2
        found = []
        for n, (name, (label, act)) in enumerate(self._choices.items()):
            rect = Rect(left + n // count * 292, top + n % count * _PITCH, 280, 52)
            found.append(Button(name, rect, act, label, primary=n == 0))
        return found


class Page(Menu):
    """Paragraphs over one button."""

    def __init__(self, heading: Heading, paragraphs: list[str], label: str, act: Act) -> None:
        super().__init__(heading)
        self.paragraphs = paragraphs
        self._label = label
        self._act = act

    def own_buttons(self) -> list[Button]:
        rect = Rect.around(self.width / 2, self._typeset()[1] + 44, 240, 52)
        return [Button("onward", rect, self._act, self._label, primary=True)]

    def contents(self) -> list[Item]:
        return self._typeset()[0]

    def _typeset(self) -> tuple[list[Item], float]:
        return typeset(self.paragraphs, text_area(self), self.palette.text)


def text_area(menu: Menu) -> Rect:
    """The room between the heading and a row of buttons at the foot."""
    width = min(menu.width - 40, 660)
    top = menu.top + 8
    return Rect((menu.width - width) / 2, top, width, menu.height - _FOOTER - top)


def typeset(
    paragraphs: list[str], area: Rect, ink: Colour, is_centred: bool = False
) -> tuple[list[Item], float]:
    """The lines, in the largest type that fits, and where they end, which may be past the area."""
    for size in range(20, 13, -1):
        set_out = [wrapped(text, size, area.width, 60) for text in paragraphs]
        height = (sum(len(lines) * 1.4 + 0.8 for lines in set_out) - 0.8) * size
        if height < area.height:
            break
    y = area.y + max(area.height - height, 0) * 0.35 + size / 2
    items = list[Item]()
    for text, lines in zip(paragraphs, set_out, strict=True):
        align = 0.5 if is_centred else float(runs_leftward(text))
        for line in lines:
            items.append(Text(line, area.x + align * area.width, y, size, ink, align, False))
            y += 1.4 * size
        y += 0.8 * size
    return items, y - 1.6 * size
