"""How to play, in pages that each begin with a picture."""

from dataclasses import dataclass, field
from functools import partial

from playset.app.screens.menu import Act, Heading, Menu
from playset.app.screens.pages import text_area, typeset
from playset.app.screens.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.scene.overlay import Item, Rect
from playset.translation.words import tr
from playset.ui.widgets import Button, row_of


@dataclass
class GuidePage:
    picture: Thumbnail | None
    paragraphs: list[str] = field(default_factory=list)


class Guide(Menu):
    has_pages = True

    def __init__(self, heading: Heading, pages: list[GuidePage], done: Act) -> None:
        super().__init__(heading)
        self._pages = pages
        self._done = done
        self._number = 0

    @property
    def paragraphs(self) -> list[str]:
        return self._pages[self._number].paragraphs

    def own_buttons(self) -> list[Button]:
        if len(self._pages) == 1:
            rect = Rect.around(self.width / 2, self._foot, 240, 52)
            return [Button("onward", rect, self._done, tr("Got it"), primary=True)]
        number = self._number
        is_last = number == len(self._pages) - 1
        left, middle, right = row_of([72, 120, 72], self.width / 2, self._foot)
        back = partial(self._turn_to, number - 1)
        onward = partial(self._turn_to, number + 1)
        return [
            Button("previous", left, back, tr("Previous"), "back", enabled=number > 0),
            Button("onward", middle, self._done, tr("Got it"), primary=is_last),
            Button(
                "following", right, onward, tr("Next"), "next", primary=True, enabled=not is_last
            ),
        ]

    def contents(self) -> list[Item]:
        picture = self._pages[self._number].picture
        shown = framed(picture, self._frame(), self.palette, 14) if picture else []
        return shown + self._typeset()[0]

    @property
    def _foot(self) -> float:
        """The middle of the buttons, which a long text pushes down."""
        return max(self.height - 38, self._typeset()[1] + 36)

    def _typeset(self) -> tuple[list[Item], float]:
        return typeset(self.paragraphs, self._text_area(), self.palette.text)

    def _text_area(self) -> Rect:
        room = text_area(self)
        if not self._pages[self._number].picture:
            return room
        frame = self._frame()
        if self._is_beside:
            return Rect(
                frame.right + 28, room.y, self.width - frame.x - frame.right - 28, room.height
            )
        return Rect(room.x, frame.bottom + 16, room.width, room.bottom - frame.bottom - 16)

    @property
    def _is_beside(self) -> bool:
        return self.width > self.height * 1.3

    def _frame(self) -> Rect:
        room = text_area(self)
        if self._is_beside:
            width = min(self.width * 0.46, room.height * PICTURE_SHAPE, 600)
            x = self.width / 2 - 14 - width / 2
            return Rect.around(x, room.centre[1] - 8, width, width / PICTURE_SHAPE)
        width = min(room.width, room.height * 0.45 * PICTURE_SHAPE)
        return Rect((self.width - width) / 2, room.y, width, width / PICTURE_SHAPE)

    def _turn_to(self, number: int) -> None:
        self._number = number
        self.scroll_to(0)
