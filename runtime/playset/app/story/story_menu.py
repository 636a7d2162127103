"""Pages of text and pictures, shown one after another."""

from collections.abc import Sequence
from dataclasses import replace

from playset.app.screens.menu import Act, Heading, Menu, Offer
from playset.app.screens.pages import text_area, typeset
from playset.scene.overlay import Item, Panel, Rect, Sprite
from playset.theme.identity import StoryPage
from playset.translation.words import tr
from playset.ui.widgets import Button

_DOT = 16


class StoryMenu(Menu):
    """Its last button has that `label`, and goes `onward`, as Skip does."""

    has_pages = True

    def __init__(
        self, heading: Heading, pages: Sequence[StoryPage], label: str, onward: Act
    ) -> None:
        skip = Offer("skip", tr("Skip"), "skip", onward) if len(pages) > 1 else None
        super().__init__(replace(heading, corner=skip))
        self._pages = pages
        self._label = label
        self._onward = onward
        self._number = 0

    def own_buttons(self) -> list[Button]:
        rect = Rect.around(self.width / 2, self._foot, min(self.width - 160, 240), 52)
        if self._number == len(self._pages) - 1:
            found = [Button("onward", rect, self._onward, self._label, primary=True)]
        else:
            found = [Button("following", rect, lambda: self._turn(1), tr("Next"), primary=True)]
        if self._number:
            left = Rect(rect.x - 68, rect.y, 60, rect.height)
            found.append(Button("previous", left, lambda: self._turn(-1), tr("Previous"), "back"))
        return found

    def contents(self) -> list[Item]:
        image = self._pages[self._number].image
        picture = [Sprite.within(image, self._areas()[0])] if image else []
        return [*picture, *self._typeset()[0], *self._dots()]

    @property
    def _foot(self) -> float:
        """The middle of the buttons, which a long text pushes down."""
        return max(self.height - 42, self._typeset()[1] + 56)

    def _typeset(self) -> tuple[list[Item], float]:
        text = tr(self._pages[self._number].text)
        paragraphs = [one for one in text.split("\n\n") if one.strip()]
        return typeset(paragraphs, self._areas()[1], self.palette.text, is_centred=True)

    def _areas(self) -> tuple[Rect, Rect]:
        """The picture's, and the text's."""
        room = text_area(self)
        room = replace(room, height=room.height - 20)
        page = self._pages[self._number]
        if not (page.image and page.text):
            return room, room
        if self.width > self.height * 1.3:
            half = min(self.width / 2 - 36, 480)
            left = Rect(self.width / 2 - 14 - half, room.y, half, room.height)
            return left, left.moved(half + 28, 0)
        height = min(room.height * 0.52, room.width * page.image.aspect)
        above = Rect(room.x, room.y + max(room.height * 0.55 - height, 0), room.width, height)
        below = room.bottom - above.bottom - 16
        return above, Rect(room.x, above.bottom + 16, room.width, below)

    def _dots(self) -> list[Item]:
        count = len(self._pages)
        pitch = min(_DOT, (self.width - 40) / count)
        left = (self.width - pitch * (count - 1)) / 2
        y = self._foot - 40
        rects = [Rect.around(left + number * pitch, y, 7, 7) for number in range(count)]
        return [
            Panel(rect, self.palette.text, 4, 0.9 if number == self._number else 0.25)
            for number, rect in enumerate(rects if count > 1 else [])
        ]

    def _turn(self, way: int) -> None:
        self._number += way
        self.scroll_to(0)
