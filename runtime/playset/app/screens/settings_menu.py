"""The screen on which the player's settings are changed."""

import math
from functools import partial

from playset.app.screens.menu import Act, Heading, Menu, Slider
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import fitted
from playset.theme.looks import mix
from playset.translation.words import tr, translatable
from playset.ui.settings import FULL_VOLUME, QUALITIES, Settings
from playset.ui.widgets import Button

_LABELS = {
    "music": translatable("Music"),
    "effects": translatable("Effects"),
    "rumble": translatable("Rumble"),
    "reduced_motion": translatable("Reduced motion"),
    "colour_marks": translatable("Colour-blind marks"),
    "lift_shapes": translatable("Lift dragged shapes"),
    "quality": translatable("Quality"),
    "full_screen": translatable("Full screen"),
    "language": translatable("Language"),
}
_QUALITIES = {
    "auto": translatable("Auto"),
    "low": translatable("Low"),
    "medium": translatable("Medium"),
    "high": translatable("High"),
}
_HEIGHT = 44


class SettingsMenu(Menu):
    """`language` is the label of that button, and what it does."""

    def __init__(
        self, heading: Heading, settings: Settings, on_change: Act, language: tuple[str, Act]
    ) -> None:
        super().__init__(heading)
        self._language = language
        self.settings = settings
        self._on_change = on_change

    def own_buttons(self) -> list[Button]:
        return [one for name, row in self._rows().items() for one in self._buttons(name, row)]

    def _buttons(self, name: str, row: Rect) -> list[Button]:
        value = getattr(self.settings, name)
        if type(value) is int:
            return self._steppers(name, value, row)
        label, act = self._language
        if isinstance(value, bool):
            label = tr("On") if value else tr("Off")
            act = partial(self._set, name, not value)
        elif name == "quality":
            label = tr(_QUALITIES[value])
            act = partial(self._set, name, QUALITIES[(QUALITIES.index(value) + 1) % len(QUALITIES)])
        rect = Rect(row.right - 112, row.y, 112, _HEIGHT)
        spoken = f"{tr(_LABELS[name])}, {label}"
        return [Button(name, rect, act, label, lit=value is True, spoken=spoken)]

    def _steppers(self, name: str, value: int, row: Rect) -> list[Button]:
        meter = self._meter(row)
        setting = tr(_LABELS[name])
        down = Rect(meter.x - 52, row.y, _HEIGHT, _HEIGHT)
        up = Rect(meter.right + 8, row.y, _HEIGHT, _HEIGHT)
        lessen = partial(self._set, name, max(value - 1, 0))
        raise_it = partial(self._set, name, min(value + 1, FULL_VOLUME))
        less = tr("{setting} down", setting=setting)
        more = tr("{setting} up", setting=setting)
        return [
            Button(f"{name} down", down, lessen, tr("Less"), "less", spoken=less),
            Button(f"{name} up", up, raise_it, tr("More"), "new", spoken=more),
        ]

    def contents(self) -> list[Item]:
        items: list[Item] = []
        palette = self.palette
        unlit = mix(self.palette.panel, self.palette.text, 0.2)
        for name, row in self._rows().items():
            size = 18 if row.width > 320 else 16
            label, size = fitted(tr(_LABELS[name]), size, self._label_width(name, row), False)
            items.append(Text(label, row.x, row.centre[1], size, palette.text, 0, False))
            if type(value := getattr(self.settings, name)) is int:
                meter = self._meter(row)
                pitch = meter.width / FULL_VOLUME
                for step in range(FULL_VOLUME):
                    bar = Rect(meter.x + step * pitch + 1, meter.y, pitch - 3, meter.height)
                    items.append(Panel(bar, palette.accent if step < value else unlit, 3))
        return items

    def slider_at(self, x: float, y: float) -> Slider | None:
        for name, row in self._rows().items():
            meter = self._meter(row)
            if type(getattr(self.settings, name)) is int and meter.inset(-8, -12).contains(x, y):
                return Slider(partial(self._slide, name, meter), self._on_change)
        return None

    def _slide(self, name: str, meter: Rect, x: float) -> None:
        volume = math.ceil((x - meter.x) / meter.width * FULL_VOLUME)
        setattr(self.settings, name, min(max(volume, 0), FULL_VOLUME))

    def _rows(self) -> dict[str, Rect]:
        columns = 2 if self.is_low and self.width > 600 else 1
        count = math.ceil(len(_LABELS) / columns)
        pitch = min(max((self.height - 86) / count, _HEIGHT + 2), 60)
        top = max(self.top + 4, (self.height - pitch * count) / 2)
        width = min(self.width / columns - 32, 440)
        left = (self.width - columns * (width + 32) + 32) / 2
        return {
            name: Rect(left + n // count * (width + 32), top + n % count * pitch, width, _HEIGHT)
            for n, name in enumerate(_LABELS)
        }

    def _label_width(self, name: str, row: Rect) -> float:
        is_meter = type(getattr(self.settings, name)) is int
        return self._meter(row).x - 56 - row.x if is_meter else row.width - 120

    def _meter(self, row: Rect) -> Rect:
        width = max(min(row.width - 190, 170), 40)
        return Rect(row.right - 52 - width, row.y + 12, width, 20)

    def _set(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._on_change()
