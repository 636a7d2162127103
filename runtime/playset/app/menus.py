"""What all the screens outside a game have in common: a title, and a way back."""

from collections.abc import Callable
from dataclasses import dataclass

from playset.scene.overlay import Bitmap, Item, Panel, Picture, Rect, Text, using_font
from playset.scene.scene import Scene
from playset.scene.text import shortened, text_width, wrapped
from playset.theme.looks import Palette, colour
from playset.ui.screen import Screen, Signal
from playset.ui.widgets import BUTTON_HEIGHT, EDGE, Button, button_width

HOUSE_COLOURS = Palette(
    top=colour("#2c3550"),
    bottom=colour("#151927"),
    text=colour("#f4f6fb"),
    panel=colour("#323b58"),
    accent=colour("#ffc83d"),
)

HEADER = 124
SPACING = 20

_SWIPE_PIXELS = 40
_ROOM_FOR_LABELS = 960

Act = Callable[[], None]


@dataclass(frozen=True)
class Slider:
    """It is told each x that it is dragged to, and then that it has been let go."""

    slide: Callable[[float], None]
    let_go: Act


@dataclass(frozen=True)
class Heading:
    """`corner` is the icon and act of a button at the top right. `quit`, or `carry`, which
    leads to saving and loading progress, stands in for `back`."""

    title: str
    subtitle: str
    palette: Palette
    back: Act | None = None
    corner: tuple[str, Act] | None = None
    quit: Act | None = None
    shop: Act | None = None
    challenges: Act | None = None
    carry: Act | None = None
    backdrop: Bitmap | None = None


class Menu:
    """What a `MenuScreen` shows. `marked` says whether players' colours carry emblems.

    The pages of one that `is_list` are also turned by a swipe or the wheel.
    """

    is_list = False

    def __init__(self, heading: Heading) -> None:
        self.width = self.height = 0.0
        self.heading = heading
        self.palette = heading.palette
        self.marked = False

    @property
    def compact(self) -> bool:
        """Whether the subtitle must make room."""
        return False

    def own_buttons(self) -> list[Button]:
        return []

    def slider_at(self, x: float, y: float) -> Slider | None:
        return None

    def backing(self) -> list[Item]:
        """What is drawn under the buttons."""
        return []

    def contents(self) -> list[Item]:
        """What is drawn over the buttons."""
        return []

    def buttons(self) -> list[Button]:
        heading = self.heading
        found = self.own_buttons()
        left = Rect(EDGE, EDGE, BUTTON_HEIGHT, BUTTON_HEIGHT)
        if heading.corner:
            icon, act = heading.corner
            found.append(
                Button(icon, left.moved(self.width - EDGE - left.right, 0), act, icon=icon)
            )
        right = self.width - EDGE - BUTTON_HEIGHT - 6
        extras = (("shop", "shop", heading.shop), ("challenges", "trophy", heading.challenges))
        for name, icon, extra in extras:
            if extra:
                label = name.title() if self.width > _ROOM_FOR_LABELS else ""
                width = button_width(label, icon)
                rect = Rect(right - width, EDGE, width, BUTTON_HEIGHT)
                found.append(Button(name, rect, extra, label, icon, lit=name == "shop"))
                right -= width + 6
        if heading.carry:
            found.append(Button("progress", left, heading.carry, icon="save"))
        if heading.quit:
            found.append(Button("quit", left, heading.quit, icon="cross"))
        return found + ([Button("back", left, heading.back, icon="back")] if heading.back else [])


class MenuScreen(Screen):
    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self._pressed_at = (0.0, 0.0)
        self._clicks = 0.0
        self._slider: Slider | None = None
        self.resize(self.width, self.height)

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self.menu.width = self.width
        self.menu.height = self.height

    def buttons(self) -> list[Button]:
        with using_font(self.menu.palette.font):
            return self.menu.buttons()

    def scene(self) -> Scene:
        menu = self.menu
        with using_font(menu.palette.font):
            items = self._heading() + menu.backing()
            items += self.draw_buttons(self.buttons(), menu.palette)
            items += menu.contents()
        return Scene(self.width, self.height, menu.palette, None, items)

    def shortcut(self, name: str) -> None:
        if name == "escape" or (name == "menu" and self.menu.heading.backdrop):
            self.activate("back")

    def press(self, x: float, y: float) -> None:
        self._pressed_at = (x, y)
        super().press(x, y)

    def press_beside_buttons(self, x: float, y: float) -> None:
        self._slider = self.menu.slider_at(x, y)
        self.hover(x, y)

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        if self._slider:
            self._slider.slide(x)
            self.changed = True

    def release_beside_buttons(self, x: float, y: float) -> None:
        if self._slider:
            self.signals.append(Signal("button"))
        self._let_go()

    def abandon_press(self) -> None:
        self._let_go()
        super().abandon_press()

    def _let_go(self) -> None:
        if self._slider:
            self._slider.let_go()
        self._slider = None

    def release(self, x: float, y: float) -> None:
        """A swipe, sideways or up and down, turns a page."""
        start_x, start_y = self._pressed_at
        travel = max(start_x - x, start_y - y, key=abs)
        if self.menu.is_list and self.by_finger and abs(travel) > _SWIPE_PIXELS:
            self.abandon_press()
            self._turn_page(travel)
        else:
            super().release(x, y)

    def scroll(self, x: float, y: float, clicks: float) -> None:
        self._clicks += clicks
        if self.menu.is_list and abs(self._clicks) >= 1:
            self._turn_page(-self._clicks)
            self._clicks = 0

    def tick(self, seconds: float) -> None:
        """Nothing in a menu moves."""

    def _turn_page(self, way: float) -> None:
        self.activate("following" if way > 0 else "previous")

    def _heading(self) -> list[Item]:
        heading = self.menu.heading
        palette = heading.palette
        x = self.width / 2
        is_wide = self.width > 640
        items: list[Item] = []
        if heading.backdrop:
            whole = Rect(0, 0, self.width, self.height)
            items += [Picture(heading.backdrop, whole, 0), Panel(whole, palette.bottom, 0, 0.78)]
        size = 40 if is_wide else 28
        for_extras = 0 if is_wide else 54 * (bool(heading.shop) + bool(heading.challenges))
        room = self.width - 136 - for_extras
        while size > 20 and text_width(heading.title, size) > room:
            size -= 2
        title = shortened(heading.title, size, room)
        items.append(Text(title, x - for_extras / 2, 40, size, palette.text))
        subtitle = "" if self.menu.compact else heading.subtitle
        for row, line in enumerate(wrapped(subtitle, 17, self.width - 40, 2)):
            items.append(Text(line, x, 84 + row * 22, 17, palette.text, bold=False, opacity=0.7))
        return items
