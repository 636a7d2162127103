"""The screen on which a game's currencies buy its upgrades."""

import math
from functools import partial

from playset.app.menus import Heading, Menu
from playset.app.profile import Profile
from playset.language.rules import Rules
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import shortened
from playset.theme.looks import mix
from playset.ui.widgets import Button, card, row_of

_TOP = 104
_PRICE = 92
_LEAST_PITCH = 52
_PAGER = 60


class Shop(Menu):
    is_list = True

    def __init__(self, heading: Heading, game: str, rules: Rules, profile: Profile) -> None:
        super().__init__(heading)
        self._game = game
        self._rules = rules
        self._profile = profile
        self._page = 0

    def own_buttons(self) -> list[Button]:
        wallet, bought = self._profile.holdings(self._game)
        rows, pages = self._rows()
        found = []
        for name, row in rows.items():
            upgrade = self._rules.upgrades[name]
            level = bought.get(name, 0)
            rect = Rect.around(row.right - 4 - _PRICE / 2, row.centre[1], _PRICE, 44)
            price = upgrade.prices[level] if level < len(upgrade.prices) else None
            # It can still be stood on, so that the focus does not jump away after a purchase.
            affordable = price is not None and price <= wallet.get(upgrade.currency, 0)
            label, icon = ("Full", "") if price is None else (f"{price:,}", "disc")
            found.append(
                Button(
                    name,
                    rect,
                    partial(self._buy, name),
                    label,
                    icon,
                    lit=affordable,
                    spoken=f"{upgrade.title}, {label}",
                )
            )
        rects = row_of([96, 96], self.width / 2, self.height - _PAGER / 2) if pages > 1 else []
        for (name, icon, way), rect in zip(
            (("previous", "back", -1), ("following", "next", 1)), rects, strict=False
        ):
            found.append(
                Button(name, rect, partial(setattr, self, "_page", self._page + way), icon=icon)
            )
        return found

    def backing(self) -> list[Item]:
        shade = mix(self.palette.panel, self.palette.bottom, 0.45)
        return [item for row in self._rows()[0].values() for item in card(row, shade)]

    def contents(self) -> list[Item]:
        wallet, bought = self._profile.holdings(self._game)
        palette = self.palette
        names = self._rules.names.currencies
        purse = "   ".join(
            f"{name.replace('_', ' ').title()}: {wallet.get(name, 0):,}" for name in names
        )
        items: list[Item] = [
            Text(shortened(purse, 19, self.width - 20), self.width / 2, 82, 19, palette.accent)
        ]
        for name, row in self._rows()[0].items():
            upgrade = self._rules.upgrades[name]
            x, y = (row.x + 14, row.centre[1])
            room = row.width - _PRICE - 26
            pips = 13 * len(upgrade.prices)
            items.append(
                Text(shortened(upgrade.title, 17, room - pips), x, y - 10, 17, palette.text, 0)
            )
            items.append(
                Text(
                    shortened(upgrade.about, 13, room, False),
                    x,
                    y + 12,
                    13,
                    palette.text,
                    0,
                    False,
                    0.7,
                )
            )
            for level in range(len(upgrade.prices)):
                shade = (
                    palette.accent
                    if level < bought.get(name, 0)
                    else mix(palette.panel, palette.text, 0.2)
                )
                items.append(Panel(Rect(x + room - pips + 13 * level, y - 15, 10, 10), shade, 5))
        return items

    def _rows(self) -> tuple[dict[str, Rect], int]:
        """The rows on this page, and how many pages there are."""
        names = list(self._rules.upgrades)
        room = self.height - _TOP - 8
        if len(names) * _LEAST_PITCH > room:
            room -= _PAGER
        count = min(len(names), max(int(room // _LEAST_PITCH), 1))
        pages = math.ceil(len(names) / count)
        pitch = min(room / count, 76)
        width = min(self.width - 20, 560)
        shown = names[self._page % pages * count :][:count]
        top = _TOP + max(room - pitch * count, 0) * 0.3
        left = (self.width - width) / 2
        height = max(pitch * 0.88, 48)
        return {
            name: Rect(left, top + row * pitch, width, height) for row, name in enumerate(shown)
        }, pages

    def _buy(self, name: str) -> None:
        upgrade = self._rules.upgrades[name]
        self._profile.buy(self._game, name, upgrade.currency, upgrade.prices)
