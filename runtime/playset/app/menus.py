"""What all the screens outside a game have in common: a title, and a way back."""

from collections.abc import Callable
from dataclasses import dataclass

from playset.scene.overlay import Bitmap, Item, Panel, Picture, Rect, Text
from playset.scene.scene import Scene
from playset.scene.text import shortened, wrapped
from playset.theme.looks import Palette, colour
from playset.ui.screen import Screen
from playset.ui.widgets import BUTTON_HEIGHT, EDGE, Button, button_width

HOUSE_COLOURS = Palette(*map(colour, ("#2c3550", "#151927", "#f4f6fb", "#323b58", "#ffc83d")))

HEADER = 124
SPACING = 20

Act = Callable[[], None]


@dataclass(frozen=True)
class Heading:
    """`corner` is the icon and act of a button at the top right. `quit` stands in for `back`."""

    title: str
    subtitle: str
    palette: Palette
    back: Act | None = None
    corner: tuple[str, Act] | None = None
    quit: Act | None = None
    shop: Act | None = None
    backdrop: Bitmap | None = None


class Menu(Screen):
    """`marked` says whether players' colours carry emblems."""

    def __init__(self, heading: Heading) -> None:
        super().__init__()
        self.heading, self.palette, self.marked = heading, heading.palette, False

    @property
    def compact(self) -> bool:
        """Whether the subtitle must make room."""
        return False

    def own_buttons(self) -> list[Button]:
        return []

    def backing(self) -> list[Item]:
        """What is drawn under the buttons."""
        return []

    def contents(self) -> list[Item]:
        """What is drawn over the buttons."""
        return []

    def buttons(self) -> list[Button]:
        heading, found = self.heading, self.own_buttons()
        left = Rect(EDGE, EDGE, BUTTON_HEIGHT, BUTTON_HEIGHT)
        if heading.corner:
            icon, act = heading.corner
            found.append(
                Button(icon, left.moved(self.width - EDGE - left.right, 0), act, icon=icon)
            )
        if heading.shop:
            label = "Shop" * (self.width > 640)
            width = button_width(label, "shop")
            rect = Rect(self.width - EDGE - BUTTON_HEIGHT - 8 - width, EDGE, width, BUTTON_HEIGHT)
            found.append(Button("shop", rect, heading.shop, label, "shop", lit=True))
        if heading.quit:
            found.append(Button("quit", left, heading.quit, icon="cross"))
        return found + ([Button("back", left, heading.back, icon="back")] if heading.back else [])

    def scene(self) -> Scene:
        heading, palette, x = self.heading, self.palette, self.width / 2
        size, items = 40 if self.width > 640 else 28, list[Item]()
        crowded = 56 * bool(heading.shop and self.width <= 640)
        if heading.backdrop:
            whole = Rect(0, 0, self.width, self.height)
            items += [Picture(heading.backdrop, whole, 0), Panel(whole, palette.bottom, 0, 0.78)]
        items.append(
            Text(
                shortened(heading.title, size, self.width - 136 - crowded),
                x - crowded / 2,
                40,
                size,
                palette.text,
            )
        )
        for row, line in enumerate(
            wrapped(heading.subtitle * (not self.compact), 17, self.width - 40, 2)
        ):
            items.append(Text(line, x, 84 + row * 22, 17, palette.text, bold=False, opacity=0.7))
        items += self.backing() + self.draw_buttons(self.buttons(), palette) + self.contents()
        return Scene(self.width, self.height, palette, None, items)

    def shortcut(self, name: str) -> None:
        if name == "escape" or (name == "menu" and self.heading.backdrop):
            self.activate("back")

    def tick(self, seconds: float) -> None:
        """Nothing in a menu moves."""
