"""What all the screens outside a game have in common: a title, a way back, and room to scroll."""

from collections.abc import Callable
from dataclasses import dataclass

from playset.scene.overlay import Bitmap, Item, Rect, Text
from playset.scene.text import text_width, wrapped
from playset.theme.looks import Image, Palette, colour
from playset.translation.words import tr
from playset.ui.widgets import BUTTON_HEIGHT, EDGE, GAP, Button, button_width, row_of

HOUSE_COLOURS = Palette(
    top=colour("#2c3550"),
    bottom=colour("#151927"),
    text=colour("#f4f6fb"),
    panel=colour("#323b58"),
    accent=colour("#ffc83d"),
)

# The title's bar stays where it is, and the rest scrolls under it.
BAR = 68
SPACING = 20

_BAR_BUTTON = Rect(EDGE, 10, 54, BUTTON_HEIGHT)
_ROOM_FOR_EXTRAS = 640
_ROOM_FOR_LABELS = 1100
_NARROW_EXTRA = 74
_LOW = 480

Act = Callable[[], None]
# Buttons by name, each with its label and what it does.
LabelledActs = dict[str, tuple[str, Act]]


@dataclass(frozen=True)
class Slider:
    """It is told each x that it is dragged to, and then that it has been let go."""

    slide: Callable[[float], None]
    let_go: Act


@dataclass(frozen=True)
class Offer:
    """A button of a heading."""

    name: str
    label: str
    icon: str
    act: Act


@dataclass(frozen=True)
class Heading:
    """`corner` stands at the top right, and `lead` at the top left where there is no way `back`.

    `extras` join the corner, or on a narrow screen have a row of their own. A screen with a
    `backdrop` interrupts a game, of which that is a picture. A `logo` is shown for the title.
    """

    title: str
    subtitle: str
    palette: Palette
    back: Act | None = None
    corner: Offer | None = None
    lead: Offer | None = None
    extras: tuple[Offer, ...] = ()
    backdrop: Bitmap | None = None
    logo: Image | None = None


class Menu:
    """What a `MenuScreen` shows, laid out as if it were not scrolled.

    `marked` says whether players' colours carry emblems. A swipe turns the pages of one that
    `has_pages`. One that `takes_text` is given what is typed.
    """

    has_pages = False
    takes_text = False
    shows_title = True

    def __init__(self, heading: Heading) -> None:
        self.width = self.height = 0.0
        self.heading = heading
        self.palette = heading.palette
        self.marked = False
        self.each_frame: Act = lambda: None
        self._scroll = 0.0

    @property
    def scroll(self) -> float:
        return self._scroll

    def scroll_to(self, y: float) -> None:
        self._scroll = y

    @property
    def is_low(self) -> bool:
        """As on a phone that lies on its side."""
        return self.height < _LOW and self.width > self.height

    @property
    def compact(self) -> bool:
        """Whether the subtitle must make room."""
        return False

    @property
    def top(self) -> float:
        """Where the heading ends."""
        return self._subtitle_end + (BUTTON_HEIGHT + GAP if self._has_row_of_extras else 0)

    @property
    def bottom(self) -> float:
        """Where all that it shows ends."""
        return max([0, *(button.rect.bottom for button in self.own_buttons())])

    def own_buttons(self) -> list[Button]:
        return []

    def type(self, text: str) -> None:
        pass

    def slider_at(self, x: float, y: float) -> Slider | None:
        return None

    def backing(self) -> list[Item]:
        """What is drawn under the buttons."""
        return []

    def contents(self) -> list[Item]:
        """What is drawn over the buttons."""
        return []

    def subtitle(self) -> list[Item]:
        ink = self.palette.text
        return [
            Text(
                line, self.width / 2, BAR + 10 + row * 21, self._subtitle_size, ink, 0.5, False, 0.7
            )
            for row, line in enumerate(self._subtitle_lines)
        ]

    def bar_buttons(self) -> list[Button]:
        heading = self.heading
        found = []
        right = self.width - EDGE
        extras = () if self._has_row_of_extras else heading.extras
        for offer in filter(None, (heading.corner, *extras)):
            width = _BAR_BUTTON.width if offer is heading.corner else self._extra_width(offer)
            found.append(_button(offer, Rect(right - width, _BAR_BUTTON.y, width, BUTTON_HEIGHT)))
            right -= width + 8
        lead = Offer("back", tr("Back"), "back", heading.back) if heading.back else heading.lead
        return found + ([_button(lead, _BAR_BUTTON)] if lead else [])

    def extra_buttons(self) -> list[Button]:
        """The row of extras under the subtitle."""
        extras = self.heading.extras if self._has_row_of_extras else ()
        count = max(len(extras), 1)
        width = min((self.width - 2 * EDGE + GAP) / count - GAP, 200)
        rects = row_of([width] * len(extras), self.width / 2, self._subtitle_end + 24)
        return [_button(offer, rect) for offer, rect in zip(extras, rects, strict=True)]

    @property
    def _has_row_of_extras(self) -> bool:
        return bool(self.heading.extras) and self.width < _ROOM_FOR_EXTRAS

    @property
    def _subtitle_size(self) -> int:
        return 17 if self.width > _ROOM_FOR_EXTRAS else 15

    @property
    def _subtitle_lines(self) -> list[str]:
        text = "" if self.compact else self.heading.subtitle
        return wrapped(text, self._subtitle_size, min(self.width - 32, 900), 10)

    @property
    def _subtitle_end(self) -> float:
        count = len(self._subtitle_lines)
        return BAR + (21 * count + GAP if count else 0)

    def _extra_width(self, offer: Offer) -> float:
        is_roomy = self.width > _ROOM_FOR_LABELS
        narrow = max(text_width(offer.label, 11) + 10, _NARROW_EXTRA)
        return button_width(offer.label, offer.icon) if is_roomy else narrow


def _button(offer: Offer, rect: Rect) -> Button:
    return Button(offer.name, rect, offer.act, offer.label, offer.icon)
