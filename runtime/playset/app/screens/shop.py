"""The screen on which a game's currencies buy its upgrades."""

from functools import partial

from playset.app.profile import Profile
from playset.app.screens.menu import Heading, Menu
from playset.language.rules import Rules
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import fitted, wrapped
from playset.theme.looks import mix
from playset.translation.words import tr, tr_label
from playset.ui.widgets import EDGE, Button, card

_PURSE = 32
_PRICE = 84
_LINE = 17
_PIP = 13


class Shop(Menu):
    def __init__(self, heading: Heading, game: str, rules: Rules, profile: Profile) -> None:
        super().__init__(heading)
        self._game = game
        self._rules = rules
        self._profile = profile

    @property
    def bottom(self) -> float:
        return max(row.bottom for row in self._rows().values())

    def own_buttons(self) -> list[Button]:
        wallet, bought = self._profile.holdings(self._game)
        found = []
        for name, row in self._rows().items():
            upgrade = self._rules.upgrades[name]
            level = bought.get(name, 0)
            rect = Rect.around(row.right - 8 - _PRICE / 2, row.centre[1], _PRICE, 44)
            price = upgrade.prices[level] if level < len(upgrade.prices) else None
            # It can still be stood on, so that the focus does not jump away after a purchase.
            affordable = price is not None and price <= wallet.get(upgrade.currency, 0)
            label, icon = (tr("Full"), "") if price is None else (f"{price:,}", "disc")
            spoken = f"{tr(upgrade.title)}, {label}"
            act = partial(self._buy, name)
            found.append(Button(name, rect, act, label, icon, lit=affordable, spoken=spoken))
        return found

    def backing(self) -> list[Item]:
        shade = mix(self.palette.panel, self.palette.bottom, 0.45)
        return [item for row in self._rows().values() for item in card(row, shade)]

    def contents(self) -> list[Item]:
        wallet, bought = self._profile.holdings(self._game)
        names = self._rules.names.currencies
        amounts = (f"{tr_label(name)}: {wallet.get(name, 0):,}" for name in names)
        purse, size = fitted("   ".join(amounts), 19, self.width - 20)
        items: list[Item] = [Text(purse, self.width / 2, self.top + 10, size, self.palette.accent)]
        for name, row in self._rows().items():
            items += self._upgrade(name, bought.get(name, 0), row)
        return items

    def _upgrade(self, name: str, level: int, row: Rect) -> list[Item]:
        upgrade = self._rules.upgrades[name]
        palette = self.palette
        x = row.x + 14
        pips = row.right - _PRICE - 16 - _PIP * len(upgrade.prices)
        title, size = fitted(tr(upgrade.title), 17, pips - x - 4)
        items: list[Item] = [Text(title, x, row.y + 19, size, palette.text, 0)]
        for number, line in enumerate(self._about(name, row.width)):
            items.append(
                Text(line, x, row.y + 40 + number * _LINE, 13, palette.text, 0, False, 0.7)
            )
        unlit = mix(palette.panel, palette.text, 0.2)
        for pip in range(len(upgrade.prices)):
            rect = Rect(pips + _PIP * pip, row.y + 14, 10, 10)
            items.append(Panel(rect, palette.accent if pip < level else unlit, 5))
        return items

    def _about(self, name: str, width: float) -> list[str]:
        return wrapped(tr(self._rules.upgrades[name].about), 13, width - _PRICE - 30, 6)

    def _rows(self) -> dict[str, Rect]:
        """In two columns where the screen is low."""
        columns = 2 if self.is_low and self.width > 640 else 1
        width = min((self.width - 2 * EDGE + 8) / columns - 8, 560)
        left = (self.width - columns * (width + 8) + 8) / 2
        names = list(self._rules.upgrades)
        rows = {}
        y = self.top + _PURSE
        for first in range(0, len(names), columns):
            together = names[first : first + columns]
            height = 40 + _LINE * max(1, *(len(self._about(name, width)) for name in together))
            for column, name in enumerate(together):
                rows[name] = Rect(left + column * (width + 8), y, width, height)
            y += height + 8
        return rows

    def _buy(self, name: str) -> None:
        upgrade = self._rules.upgrades[name]
        self._profile.buy(self._game, name, upgrade.currency, upgrade.prices)
