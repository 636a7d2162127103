"""The screen that shows a menu, and scrolls it by finger, wheel and keys."""

import math
from dataclasses import replace

from playset.app.screens.menu import BAR, Menu, Slider
from playset.scene.overlay import Item, Panel, Picture, Rect, Sprite, Text, moved, using_font
from playset.scene.scene import Scene
from playset.scene.text import fitted
from playset.theme.looks import BLACK
from playset.translation.words import tr_label
from playset.ui.screen import Described, Screen, Signal, Spot
from playset.ui.scrolling import KineticScroll
from playset.ui.widgets import EDGE, Button

_DRAG_PIXELS = 10
_SWIPE_PIXELS = 40
_PIXELS_A_CLICK = 100
_TRACK_WIDTH = 14
_SHORTEST_THUMB = 44
_MARGIN = 10
_SCROLLS = {"scroll up": -1, "scroll down": 1}


class MenuScreen(Screen):
    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu
        self._glide = KineticScroll()
        self._pressed_at: tuple[float, float] | None = None
        # While the list is dragged: the pointer's last y, and how far it scrolls for each pixel.
        self._drag: tuple[float, float] | None = None
        self._clicks = 0.0
        self._seconds = 0.0
        self._frame_rates: set[float] = set()
        self._slider: Slider | None = None
        self.resize(self.width, self.height)

    @property
    def is_scrolling(self) -> bool:
        return self._glide.is_moving

    @property
    def status(self) -> str:
        return self.menu.heading.title

    @property
    def notice_area(self) -> Rect:
        return self.view

    def described(self) -> list[Described]:
        track = self.scroll_track().items()
        return [Described(tr_label(name), rect, name) for name, rect in track]

    @property
    def view(self) -> Rect:
        """The part of the screen that scrolls."""
        return Rect(0, BAR, self.width, max(self.height - BAR, 1))

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self.menu.width = self.width
        self.menu.height = self.height

    def buttons(self) -> list[Button]:
        """Some may be scrolled out of sight."""
        with using_font(self.menu.palette.font):
            return self._scrolled_buttons() + self.menu.bar_buttons()

    def buttons_in_sight(self) -> list[Button]:
        """Each with only the part of it that can be seen."""
        with using_font(self.menu.palette.font):
            cut = [
                replace(one, rect=one.rect.within(self.view)) for one in self._scrolled_buttons()
            ]
            return [one for one in cut if one.rect.height > 0] + self.menu.bar_buttons()

    def scroll_track(self) -> dict[str, Rect]:
        """The parts of the scroll bar that scroll by a screenful, by name."""
        thumb = self._thumb()
        if thumb is None:
            return {}
        above = replace(thumb, y=BAR, height=thumb.y - BAR)
        below = replace(thumb, y=thumb.bottom, height=self.height - thumb.bottom)
        parts = zip(_SCROLLS, (above, below), strict=True)
        return {name: rect for name, rect in parts if rect.height > 0.01}

    def button_at(self, x: float, y: float) -> Button | None:
        hit = (one for one in reversed(self.buttons_in_sight()) if one.rect.contains(x, y))
        return next(hit, None)

    def scene(self) -> Scene:
        menu = self.menu
        palette = menu.palette
        with using_font(palette.font):
            buttons = self._scrolled_buttons()
            up = -self._scrolled
            items = self._backdrop() + [moved(one, up) for one in menu.subtitle() + menu.backing()]
            items += self.draw_buttons(buttons, palette)
            items += [moved(one, up) for one in menu.contents()]
            items += self._bar() + self.draw_buttons(menu.bar_buttons(), palette)
        if thumb := self._thumb():
            items.append(Panel(thumb.inset(5, 3).moved(1, 0), palette.text, 2, 0.4))
        self._frame_rates = {one.image.fps for one in items if isinstance(one, Sprite)}
        return Scene(self.width, self.height, palette, None, items, seconds=self._seconds)

    def key(self, name: str) -> None:
        """While a line is being typed, Enter ends it, wherever the focus is."""
        if self.menu.takes_text and name == "enter":
            self.activate(self.primary() or "")
        elif not (self.menu.takes_text and name == "space"):
            super().key(name)

    def type(self, text: str) -> None:
        self.menu.type(text)
        self.changed |= self.menu.takes_text

    def shortcut(self, name: str) -> None:
        if name == "escape" or (name == "menu" and self.menu.heading.backdrop):
            self.activate("back")

    def activate(self, name: str) -> bool:
        if name in _SCROLLS:
            return self._scroll_by(_SCROLLS[name] * 0.8 * self.view.height)
        return super().activate(name)

    def steer(self, name: str) -> None:
        """Where there is no button that way, up and down scroll."""
        before = self.focus
        super().steer(name)
        if self.focus == before and name in ("up", "down"):
            self._scroll_by(_PIXELS_A_CLICK * (1 if name == "down" else -1))

    def focus_on(self, spot: Spot) -> None:
        with using_font(self.menu.palette.font):
            rect = next((one.rect for one in self._scrolled_buttons() if one.name == spot), None)
        if rect:
            self._scroll_by(max(rect.bottom + _MARGIN - self.height, 0))
            self._scroll_by(min(rect.y - _MARGIN - BAR, 0))
        super().focus_on(spot)

    def press(self, x: float, y: float) -> None:
        """A press that stops a gliding list is no tap."""
        was_gliding = self._glide.is_moving
        self._glide.stop()
        self._pressed_at = (x, y)
        thumb = self._thumb()
        if thumb and thumb.contains(x, y):
            self._drag = (y, self._farthest / max(self.view.height - thumb.height, 1))
        elif was_gliding and y > BAR:
            self._drag = (y, -1)
        else:
            super().press(x, y)

    def press_beside_buttons(self, x: float, y: float) -> None:
        self._slider = self.menu.slider_at(x, y + self._scrolled)
        self.hover(x, y)

    def hover(self, x: float, y: float) -> None:
        start = self._pressed_at
        is_free = start and not (self._drag or self._slider)
        if start and is_free and abs(y - start[1]) > _DRAG_PIXELS and self._farthest:
            super().abandon_press()
            self._drag = (start[1], -1)
        if self._drag:
            last, pace = self._drag
            self._drag = (y, pace)
            self._scroll_by((y - last) * pace)
            if pace < 0:
                self._glide.drag(last - y)
            return
        super().hover(x, y)
        if self._slider:
            self._slider.slide(x)
            self.changed = True

    def leave(self) -> None:
        self.changed |= self.hovered_button is not None
        self.hovered_button = None

    def release(self, x: float, y: float) -> None:
        start = self._pressed_at or (x, y)
        was_dragged = self._drag is not None
        self._end_drag()
        if self.menu.has_pages and self.by_finger and abs(start[0] - x) > _SWIPE_PIXELS:
            self.abandon_press()
            self._turn_page(start[0] - x)
        elif self.by_finger and math.dist(start, (x, y)) > _SWIPE_PIXELS:
            self.abandon_press()
        elif not was_dragged:
            super().release(x, y)

    def release_beside_buttons(self, x: float, y: float) -> None:
        if self._slider:
            self.signals.append(Signal("button"))
        for name, rect in self.scroll_track().items():
            if rect.contains(x, y) and not self._slider:
                self.activate(name)
        self._let_go()

    def abandon_press(self) -> None:
        self._end_drag()
        self._let_go()
        super().abandon_press()

    def scroll(self, x: float, y: float, clicks: float) -> None:
        self._glide.stop()
        self._clicks += clicks
        if self._scroll_by(-clicks * _PIXELS_A_CLICK):
            self._clicks = 0
        elif self.menu.has_pages and abs(self._clicks) >= 1:
            self._turn_page(-self._clicks)
            self._clicks = 0

    def pan(self, across: float, down: float) -> None:
        self._scroll_by(-down)

    def tick(self, seconds: float) -> None:
        self.menu.each_frame()
        before = self._seconds
        self._seconds += seconds
        self.changed |= any(
            int(before * fps) != int(self._seconds * fps) for fps in self._frame_rates
        )
        pixels = self._glide.tick(seconds)
        if pixels and not self._scroll_by(pixels):
            self._glide.stop()

    @property
    def _farthest(self) -> float:
        with using_font(self.menu.palette.font):
            overflow = self.menu.bottom - self.height
        return overflow + _MARGIN if overflow > 0 else 0

    @property
    def _scrolled(self) -> float:
        with using_font(self.menu.palette.font):
            within = min(max(self.menu.scroll, 0), self._farthest)
            if within != self.menu.scroll:
                self.menu.scroll_to(within)
        return within

    def _scroll_by(self, pixels: float) -> bool:
        """Returns whether it moved."""
        before = self._scrolled
        after = min(max(before + pixels, 0), self._farthest)
        if after != before:
            with using_font(self.menu.palette.font):
                self.menu.scroll_to(after)
            self.changed = True
        return after != before

    def _thumb(self) -> Rect | None:
        farthest = self._farthest
        if not farthest:
            return None
        track = self.view.height
        height = min(max(track * track / (track + farthest), _SHORTEST_THUMB), track)
        y = BAR + (track - height) * self._scrolled / farthest
        return Rect(self.width - _TRACK_WIDTH, y, _TRACK_WIDTH, height)

    def _scrolled_buttons(self) -> list[Button]:
        up = -self._scrolled
        buttons = self.menu.own_buttons() + self.menu.extra_buttons()
        return [replace(one, rect=one.rect.moved(0, up)) for one in buttons]

    def _end_drag(self) -> None:
        self._pressed_at = self._drag = None
        self._glide.let_go()

    def _let_go(self) -> None:
        if self._slider:
            self._slider.let_go()
        self._slider = None

    def _turn_page(self, way: float) -> None:
        self.activate("following" if way > 0 else "previous")

    def _backdrop(self) -> list[Item]:
        heading = self.menu.heading
        if not heading.backdrop:
            return []
        whole = Rect(0, 0, self.width, self.height)
        return [Picture(heading.backdrop, whole, 0), Panel(whole, heading.palette.bottom, 0, 0.78)]

    def _bar(self) -> list[Item]:
        """The title, on a ground of its own while anything lies under it."""
        palette = self.menu.palette
        items: list[Item] = []
        if self._scrolled:
            bar = Rect(-20, -20, self.width + 40, BAR + 20)
            items += [Panel(bar.moved(0, 2), BLACK, 0, 0.35, blur=8), Panel(bar, palette.top, 0)]
        return [*items, self._title()] if self.menu.shows_title else items

    def _title(self) -> Item:
        rects = [button.rect for button in self.menu.bar_buttons()]
        left = max([EDGE, *(rect.right for rect in rects if rect.x == EDGE)]) + 8
        right = min([self.width - EDGE, *(rect.x for rect in rects if rect.x != EDGE)]) - 8
        middle = self.width / 2
        room = 2 * min(middle - left, right - middle)
        size = 28 if self.width < 640 or self.menu.is_low else 36
        title = self.menu.heading.title
        if fitted(title, size, room)[1] < 20:
            middle = (left + right) / 2
            room = right - left
        if logo := self.menu.heading.logo:
            return Sprite.within(logo, Rect.around(middle, BAR / 2, room, BAR - 12))
        title, size = fitted(title, size, room)
        return Text(title, middle, BAR / 2, size, self.menu.palette.text)
