"""A scrolling list of cards with pictures: the launcher, a game's levels, and saved games."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from playset.app.screens.menu import BAR, Act, Heading, Menu, Offer
from playset.app.screens.thumbnails import PICTURE_SHAPE, Thumbnail, framed
from playset.scene.overlay import Icon, Item, Panel, Rect, Text, using_font
from playset.scene.text import fitted, text_width, wrapped
from playset.theme.looks import Font
from playset.translation.words import tr
from playset.ui.widgets import EDGE, GAP, Button, star_row, tag

_WIDEST_LIST = 1240
_ROOMY_SCREEN = 900
_SMALLEST_CARD = 136
_USUAL_CARD = 215
_ROOMY_CARD = 260
_LARGEST_CARD = 380
_WORLD_HEADING = 44
# Worlds are looked up this many cards each way, so a long list opens as soon as a short one.
_LOOK_AHEAD = 50


@dataclass(frozen=True)
class Card:
    """A level's card has `stars` or a `note`; a game's has `about`. A `tag` lies on its picture,
    and a `button` at its foot.
    """

    name: str
    title: str
    thumbnail: Thumbnail
    act: Act
    about: str = ""
    stars: int | None = None
    note: str = ""
    font: Font | None = None
    tag: str = ""
    button: Offer | None = None
    is_locked: bool = False


@dataclass
class ScrollPlace:
    """The list's top is `offset` pixels below that card's, or with no card, at its start."""

    card: int | None = None
    offset: float = 0


@dataclass(frozen=True)
class WorldIndex:
    """Gives the world of each card, and a few words on a run of cards."""

    name_of: Callable[[int], str]
    note_on: Callable[[range], str]


@dataclass(frozen=True)
class _Layout:
    """`rects` has each card's, and `headings` each world's top, name and cards."""

    rects: list[Rect]
    tops: list[float]
    headings: list[tuple[float, str, range]]


class Gallery(Menu):
    """A card is made only when it comes near the screen.

    It opens at `place`, which it keeps up to date, unless that hides card number `shown`.
    """

    def __init__(
        self,
        heading: Heading,
        cards: Sequence[Callable[[], Card]],
        place: ScrollPlace | None = None,
        shown: int | None = None,
        worlds: WorldIndex | None = None,
    ) -> None:
        super().__init__(heading)
        self.count = len(cards)
        self.card_at: Callable[[int], Card] = cache(lambda number: cards[number]())
        self._place = place or ScrollPlace()
        self._to_show = shown
        self._worlds = worlds
        self._note_on = cache(worlds.note_on) if worlds else lambda _: ""
        self._world_names: dict[int, str] = {}
        self._laid_out: tuple[object, _Layout] | None = None

    @property
    def compact(self) -> bool:
        return self.is_low

    @property
    def bottom(self) -> float:
        return self._layout().rects[-1].bottom + GAP if self.count else 0

    @property
    def scroll(self) -> float:
        if self._to_show is not None and self.count:
            self._reveal(self._to_show)
        place = self._place
        if place.card is None or not self.count:
            return 0
        return self._layout().tops[min(place.card, self.count - 1)] + place.offset

    def scroll_to(self, y: float) -> None:
        if not self.count or y <= 0:
            self._place.card = None
            return
        tops = self._layout().tops
        card = self._place.card = max(bisect_right(tops, y + BAR) - 1, 0)
        self._place.offset = y - tops[card]

    def own_buttons(self) -> list[Button]:
        """With a row more each way, to which the keys can move."""
        found = []
        for card, rect in self._placed(spare_rows=1):
            tag_or_lock = tr("Locked") if card.is_locked else card.tag

            stars = (
                ""
                if card.stars is None
                else tr("{stars} of {total} stars", stars=card.stars, total=3)
            )
            spoken = ", ".join(filter(None, [card.title, tag_or_lock, card.note.strip(), stars]))
            found.append(Button(card.name, rect, card.act, spoken=spoken))
            if offer := card.button:
                strip = Rect(rect.x + 6, rect.bottom - 50, rect.width - 12, 44)
                name = f"{offer.name} {card.name}"
                words = f"{offer.label} {card.title}"
                found.append(Button(name, strip, offer.act, offer.label, spoken=words))
        return found

    def contents(self) -> list[Item]:
        items: list[Item] = []
        for card, rect in self._placed(spare_rows=0):
            with using_font(card.font or self.palette.font):
                items += self._card(card, rect)
        for top, name, cards in self._layout().headings:
            if -_WORLD_HEADING < top - self.scroll < self.height:
                items += self._world_heading(top, name, cards)
        return items

    def _reveal(self, number: int) -> None:
        self._to_show = None
        self._learn_worlds(number)
        rect = self._layout().rects[number]
        if not BAR <= rect.centre[1] - self.scroll <= self.height:
            self._place.card = number
            self._place.offset = -max((self.height + BAR - rect.height) / 2, BAR)
        elif self._place.card is None and rect.bottom > self.height:
            self.scroll_to(rect.bottom + GAP - self.height)

    def _placed(self, spare_rows: int) -> list[tuple[Card, Rect]]:
        if not self.count:
            return []
        scroll = self.scroll
        layout = self._layout()
        height = layout.rects[0].height
        spare = spare_rows * (height + GAP + _WORLD_HEADING)
        first = bisect_right(layout.tops, scroll + BAR - height - spare)
        last = bisect_right(layout.tops, scroll + self.height + spare)
        return [(self.card_at(number), layout.rects[number]) for number in range(first, last)]

    def _learn_worlds(self, around: int) -> None:
        if self._worlds:
            for number in range(
                max(around - _LOOK_AHEAD, 0), min(around + _LOOK_AHEAD, self.count)
            ):
                if number not in self._world_names:
                    self._world_names[number] = self._worlds.name_of(number)

    def _layout(self) -> _Layout:
        # In steps, so that the list is not laid out again at every row.
        self._learn_worlds((self._place.card or 0) // 10 * 10)
        seen = (self.width, self.height, len(self._world_names))
        if self._laid_out is None or self._laid_out[0] != seen:
            self._laid_out = seen, self._lay_out()
        return self._laid_out[1]

    def _lay_out(self) -> _Layout:
        columns, width = self._grid()
        height = (width - 16) / PICTURE_SHAPE + 8 + self._caption_height(width)
        left = (self.width - columns * (width + GAP) + GAP) / 2
        rects = []
        headings = []
        y = self.top
        runs = self._runs()
        for name, cards in runs:
            if name or len(runs) > 1:
                headings.append((y, name, cards))
                y += _WORLD_HEADING
            for row, column in (divmod(number, columns) for number in range(len(cards))):
                rects.append(
                    Rect(left + column * (width + GAP), y + row * (height + GAP), width, height)
                )
            y = rects[-1].bottom + GAP if rects else y
        return _Layout(rects, [rect.y for rect in rects], headings)

    def _runs(self) -> list[tuple[str, range]]:
        """Each world's name and cards. A card that has not been looked up joins its neighbours."""
        starts: list[tuple[str, int]] = []
        for number, name in sorted(self._world_names.items()):
            if not starts or starts[-1][0] != name:
                starts.append((name, number if starts else 0))
        starts = starts or [("", 0)]
        ends = [*(start for _, start in starts[1:]), self.count]
        return [(name, range(start, end)) for (name, start), end in zip(starts, ends, strict=True)]

    def _grid(self) -> tuple[int, float]:
        """How many columns there are, and how wide a card is."""
        room = min(self.width - 2 * EDGE, _WIDEST_LIST) + GAP
        least = _SMALLEST_CARD
        if self.width > _ROOMY_SCREEN and not self.is_low:
            least = _ROOMY_CARD if self._sample.about else _USUAL_CARD
        columns = max(int(room // (least + GAP)), 1)
        largest = min(_LARGEST_CARD, max((self.height - BAR - 130) * PICTURE_SHAPE, least))
        columns = min(columns, max(self.count, 1))
        return columns, max(min(room / columns - GAP, largest), 64)

    @property
    def _sample(self) -> Card:
        """A card whose kinds of caption the others have too."""
        return self.card_at(min(self._to_show or self._place.card or 0, self.count - 1))

    def _caption_height(self, width: float) -> float:
        sample = self._sample
        if sample.button:
            return 112
        return 106 if sample.about and width >= _ROOMY_CARD else 62

    def _card(self, card: Card, rect: Rect) -> list[Item]:
        palette = self.palette
        frame = Rect(rect.x + 8, rect.y + 8, rect.width - 16, (rect.width - 16) / PICTURE_SHAPE)
        items = framed(card.thumbnail, frame, palette)
        if card.is_locked:
            items += [
                Panel(frame, palette.panel, 10, 0.86),
                Icon("lock", *frame.centre, 34, palette.text),
            ]
        if card.tag:
            items += tag(card.tag, frame, palette)
        x = rect.centre[0]
        y = frame.bottom + 19
        tells_about = bool(card.about.strip()) and rect.width >= _ROOMY_CARD
        has_more = card.note.strip() or card.stars is not None or tells_about
        title, size = fitted(card.title, 21 if rect.width >= _ROOMY_CARD else 16, rect.width - 10)
        items.append(Text(title, x, y if has_more else y + 11, size, palette.text))
        if card.note.strip():
            y += 23
            note, size = fitted(card.note, 14, rect.width - 10)
            items.append(Text(note, x, y, size, palette.accent))
        if card.stars is not None:
            items += star_row(card.stars, x, y + 23, 21, palette)
        about = wrapped(card.about, 14, frame.width, 2 if card.note else 3) if tells_about else []
        for row, line in enumerate(about):
            items.append(Text(line, x, y + 24 + row * 19, 14, palette.text, 0.5, False, 0.75))
        return items

    def _world_heading(self, top: float, name: str, cards: range) -> list[Item]:
        left = self._layout().rects[0].x + 2
        ink = self.palette.text
        y = top + _WORLD_HEADING / 2
        # A world's count waits until both of its ends have been found.
        is_whole = all(number in self._world_names for number in cards)
        note = self._note_on(cards) if is_whole else ""
        name, size = fitted(name, 20, self.width - 2 * left - text_width(note, 14) - GAP)
        return [
            Text(name, left, y, size, ink, 0),
            Text(note, self.width - left, y + 1, 14, ink, 1, False, 0.75),
        ]
