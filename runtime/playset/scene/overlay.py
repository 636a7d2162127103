"""The flat things drawn over the board. Sizes are in the window's logical pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from playset.theme.looks import Colour, Font, Image

# The theme's font, in which text is measured and made.
current_font: ContextVar[Font | None] = ContextVar("current_font", default=None)


@contextmanager
def using_font(font: Font | None) -> Iterator[None]:
    token = current_font.set(font)
    try:
        yield
    finally:
        current_font.reset(token)


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float) -> "Rect":
        return Rect.around(*self.centre, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def within(self, other: "Rect") -> "Rect":
        """The part that they share. If there is none, a side is negative."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def overlaps(self, other: "Rect") -> bool:
        shared = self.within(other)
        return shared.width > 0 and shared.height > 0


@dataclass(frozen=True)
class Panel:
    """With a `line`, only a border that thick is drawn."""

    rect: Rect
    colour: Colour
    radius: float = 14
    opacity: float = 1
    blur: float = 0
    line: float = 0


@dataclass(frozen=True)
class Line:
    """With round ends."""

    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    colour: Colour
    opacity: float = 1


@dataclass(frozen=True)
class Text:
    """One line, its capitals centred on `y`. `align` is 0 for left, 0.5 for centre, 1 for right."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour
    align: float = 0.5
    bold: bool = True
    opacity: float = 1
    font: Font | None = field(default_factory=current_font.get)


@dataclass(frozen=True)
class Icon:
    name: str
    x: float
    y: float
    size: float
    colour: Colour
    opacity: float = 1


@dataclass(frozen=True, eq=False)
class Bitmap:
    """Four bytes for each pixel, row by row from the top."""

    size: tuple[int, int]
    rgba: bytes = field(repr=False)


@dataclass(frozen=True)
class Picture:
    bitmap: Bitmap
    rect: Rect
    radius: float = 10


@dataclass(frozen=True)
class Sprite:
    """One of a theme's pictures."""

    image: Image
    rect: Rect

    @classmethod
    def within(cls, image: Image, room: Rect) -> "Sprite":
        """As large as fits, in the middle."""
        width = min(room.width, room.height / image.aspect)
        return cls(image, Rect.around(*room.centre, width, width * image.aspect))


Item: TypeAlias = Panel | Line | Text | Icon | Picture | Sprite


def moved(item: Item, down: float) -> Item:
    if not down:
        return item
    if isinstance(item, Text | Icon):
        return replace(item, y=item.y + down)
    if isinstance(item, Line):
        start, end = ((x, y + down) for x, y in (item.start, item.end))
        return replace(item, start=start, end=end)
    return replace(item, rect=item.rect.moved(0, down))
