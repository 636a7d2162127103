"""A game's title screen."""

from collections.abc import Sequence
from dataclasses import replace

from playset.app.screens.menu import BAR, Heading, Menu, Offer
from playset.app.screens.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.scene.overlay import Item, Rect, Sprite, Text
from playset.scene.text import fitted, wrapped
from playset.theme.identity import Identity
from playset.translation.words import tr
from playset.ui.widgets import EDGE, GAP, Button, row_of

_PITCH = 68
_LINE = 23
_CORNER = 80
_SMALLEST_PICTURE = 110


class TitleMenu(Menu):
    """`ways_in` are its large buttons, and `others` a row of small ones.

    It has a `picture` of the game where there is room, unless the background is one.
    """

    shows_title = False

    def __init__(
        self,
        heading: Heading,
        identity: Identity,
        picture: Thumbnail | None,
        ways_in: Sequence[Offer],
        others: Sequence[Offer],
    ) -> None:
        super().__init__(replace(heading, subtitle=""))
        self._about = heading.subtitle
        self._identity = identity
        self._picture = picture
        self._ways_in = ways_in
        self._others = others

    def own_buttons(self) -> list[Button]:
        column = self._buttons_area()
        found = []
        for row, offer in enumerate(self._ways_in):
            rect = Rect(column.x, column.y + row * _PITCH, column.width, _PITCH - 8)
            found.append(Button(offer.name, rect, offer.act, offer.label, offer.icon, row == 0))
        count = len(self._others)
        width = (column.width + GAP) / max(count, 1) - GAP
        rects = row_of([width] * count, column.centre[0], column.bottom - 26)
        for offer, rect in zip(self._others, rects, strict=True):
            found.append(Button(offer.name, rect, offer.act, offer.label, offer.icon))
        return found

    def contents(self) -> list[Item]:
        area = self._name_area()
        ink = self.palette.text
        x = area.centre[0]
        author = self._identity.author
        lines = wrapped(self._about, 16, area.width, 4)
        words = _LINE * (len(lines) + bool(author)) + 22
        logo = self._identity.logo
        height = max(min(area.width * logo.aspect, area.height - words, 280), 40) if logo else 72
        spare = min(area.height - height - words - 2 * GAP, area.width / PICTURE_SHAPE)
        picture = self._picture if spare >= _SMALLEST_PICTURE and not self.palette.image else None
        y = area.y + (area.height - height - words - (spare + GAP) * bool(picture)) / 2
        items = [self._name(Rect(area.x, y, area.width, height))]
        for row, line in enumerate(lines):
            items.append(Text(line, x, y + height + 20 + row * _LINE, 16, ink, 0.5, False, 0.85))
        if author:
            credit, size = fitted(tr("by {author}", author=author), 15, area.width)
            items.append(Text(credit, x, y + height + words - 19, size, self.palette.accent))
        if picture:
            middle = y + height + words + GAP + spare / 2
            frame = Rect.around(x, middle, spare * PICTURE_SHAPE, spare)
            items += framed(picture, frame, self.palette, 16)
        return items

    def _name(self, room: Rect) -> Item:
        if logo := self._identity.logo:
            return Sprite.within(logo, room)
        name, size = fitted(self.heading.title, 52, room.width)
        return Text(name, *room.centre, size, self.palette.text)

    @property
    def _is_beside(self) -> bool:
        return self.width > self.height * 1.3

    def _buttons_area(self) -> Rect:
        height = _PITCH * len(self._ways_in) + 52 * bool(self._others)
        if self._is_beside:
            width = min(self.width * 0.38, 340)
            y = max((self.height - height) / 2, BAR)
            return Rect(self.width * 0.56, y, width, height)
        width = min(self.width - 4 * EDGE, 340)
        y = max(self.height * 0.94 - height, BAR + 190)
        return Rect((self.width - width) / 2, y, width, height)

    def _name_area(self) -> Rect:
        if self._is_beside:
            width = min(self.width * 0.52 - _CORNER, 560)
            return Rect(self.width * 0.52 - width, BAR / 2, width, self.height - BAR)
        width = min(self.width - 3 * EDGE, 520)
        return Rect((self.width - width) / 2, BAR, width, self._buttons_area().y - BAR - GAP)
