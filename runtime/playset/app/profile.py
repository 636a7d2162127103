"""What a player has achieved and chosen, kept between runs."""

import json
import logging
import operator
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from playset.app.host import Storage
from playset.services import clock
from playset.translation.words import tr
from playset.ui.settings import FULL_VOLUME, QUALITIES, Settings

FORMAT = 1

PROFILE_FILE = "profile.json"

# For each game and level. Of two figures, the function keeps the better.
_LEVEL_RECORDS: dict[str, Callable[[int, int], int]] = {
    "fewest_moves": min,
    "fewest_moves_with_hints": min,
    "best_scores": max,
    "wins": max,
}
# The others have a day, an achievement or the like in the level's place.
_RECORDS = _LEVEL_RECORDS | {
    "games": max,
    "last_played": max,
    "achievements": max,
    "daily_scores": max,
    "daily_places": min,
}

# For each game. The function joins two games' holdings.
_HOLDINGS: dict[str, Callable[[int, int], int]] = {"wallets": operator.add, "upgrades": max}

_MISREADINGS = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)

_log = logging.getLogger(__name__)


# For each upgrade of a game, its currency and the price of each level.
Prices = dict[str, tuple[str, Sequence[int]]]

_Change = Callable[[dict[str, Any]], None]


class Profile:
    """A file that cannot be understood is set aside, never overwritten.

    Several windows may share the file. `complaints` gathers what the player should be told.
    """

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.path = storage.path(PROFILE_FILE)
        self.complaints: list[str] = []
        self._writable = True
        self._last_read = self._read()
        self._stored = deepcopy(self._last_read)
        self._unsaved: list[_Change] = []
        self.settings = _settings(self._stored.get("settings", {}))
        self._saved_settings = asdict(self.settings)

    def best(self, game: str, level: str, record: str = "fewest_moves") -> int | None:
        figure: int | None = self._stored.get(record, {}).get(game, {}).get(level)
        return figure

    def record(self, game: str, level: str, figure: int, record: str = "fewest_moves") -> None:
        old = self.best(game, level, record)
        if old is None or _RECORDS[record](old, figure) != old:
            _merge(self._stored, {record: {game: {level: figure}}})
            self.save()

    def levels_of(self, game: str) -> set[str]:
        """Those with a record."""
        return {level for record in _LEVEL_RECORDS for level in self.figures(game, record)}

    def figures(self, game: str, record: str) -> dict[str, int]:
        return dict(self._stored.get(record, {}).get(game, {}))

    def count(self, game: str, name: str, record: str) -> None:
        self._catch_up()
        self.record(game, name, (self.best(game, name, record) or 0) + 1, record)

    def copy_records(self, game: str, level: str, other_level: str) -> None:
        for record in _LEVEL_RECORDS:
            if (figure := self.best(game, level, record)) is not None:
                self.record(game, other_level, figure, record)

    def holdings(self, game: str) -> tuple[dict[str, int], dict[str, int]]:
        """How much of each currency the player has, and the level of each upgrade."""
        wallet, bought = (dict(self._stored.get(key, {}).get(game, {})) for key in _HOLDINGS)
        return wallet, bought

    def earn(self, game: str, currency: str, amount: int) -> None:
        def add(stored: dict[str, Any]) -> None:
            wallet = stored.setdefault("wallets", {}).setdefault(game, {})
            wallet[currency] = wallet.get(currency, 0) + amount

        self.save(add)

    def buy(self, game: str, upgrade: str, currency: str, prices: Sequence[int]) -> None:
        """Its next level, if there is one and the player can pay."""

        def pay(stored: dict[str, Any]) -> None:
            wallet, bought = (stored.setdefault(key, {}).setdefault(game, {}) for key in _HOLDINGS)
            level = bought.get(upgrade, 0)
            purse = wallet.get(currency, 0)
            if level < len(prices) and prices[level] <= purse:
                wallet[currency] = purse - prices[level]
                bought[upgrade] = level + 1

        self.save(pay)

    def rename_game(self, old: str, new: str) -> None:
        """What was kept under the old key joins whatever the new one has."""

        def move(stored: dict[str, Any]) -> None:
            for section, combine in (_RECORDS | _HOLDINGS).items():
                games = stored.get(section, {})
                for name, figure in games.pop(old, {}).items():
                    kept = games.setdefault(new, {})
                    kept[name] = combine(kept[name], figure) if name in kept else figure

        if any(old in self._stored.get(section, {}) for section in (*_RECORDS, *_HOLDINGS)):
            self.save(move)

    def as_bytes(self) -> bytes:
        self._catch_up()
        return _as_bytes(self._stored)

    @property
    def is_blank(self) -> bool:
        return not any(self._stored.get(section) for section in (*_RECORDS, *_HOLDINGS))

    def has_all_of(self, data: bytes) -> bool:
        """Whether it has every record and upgrade of another profile. Raises ValueError."""
        other = _other_profile(data)
        joined = deepcopy(self._stored)
        _merge(joined, other, _RECORDS | {"upgrades": max})
        has_purses = other.get("wallets", {}).keys() <= joined.get("wallets", {}).keys()
        return joined == self._stored and has_purses

    def absorb(
        self, data: bytes, prices_of: Callable[[str], Prices | None], files: Mapping[str, bytes]
    ) -> None:
        """Takes the better of each figure from another profile, and stores it with the `files`.

        Raises ValueError or OSError, with nothing changed. A new profile takes the settings too.
        """
        other = _other_profile(data)
        with self.storage.lock(PROFILE_FILE):
            self._catch_up()
            if not self._writable:
                raise ValueError("the profile here cannot be changed")
            stored = deepcopy(self._stored)
            _merge(stored, other)
            for game in {game for section in _HOLDINGS for game in other.get(section, {})}:
                _merge_holdings(stored, other, game, prices_of)
            is_new = not self._last_read and "settings" not in stored
            if is_new and "settings" in other:
                stored["settings"] = other["settings"]
            self.storage.write_all({**files, PROFILE_FILE: _as_bytes(stored)})
        if is_new:
            vars(self.settings).update(asdict(_settings(stored.get("settings", {}))))
        self._note_written(stored)

    def save(self, change: _Change | None = None) -> None:
        """A change that cannot be written is made again at the next save."""
        if change:
            self._unsaved.append(change)
        try:
            with self.storage.lock(PROFILE_FILE):
                self._catch_up()
                if self._writable:
                    self._write()
        except OSError as error:
            self._catch_up()
            reason = error.strerror or tr("another window is holding it")
            self.complain(
                tr("Progress could not be saved to {path}: {reason}", path=self.path, reason=reason)
            )

    def _catch_up(self) -> None:
        """Makes this window's changes to what the file now says."""
        self._last_read = self._read() or self._last_read
        stored: dict[str, Any] = {"format": FORMAT} | deepcopy(self._last_read)
        _merge(stored, self._stored)
        for change in self._unsaved:
            change(stored)
        for name, value in asdict(self.settings).items():
            if value != self._saved_settings[name]:
                stored.setdefault("settings", {})[name] = value
        self._stored = stored

    def _write(self) -> None:
        self.storage.write(PROFILE_FILE, _as_bytes(self._stored))
        self._note_written(self._stored)

    def _note_written(self, stored: dict[str, Any]) -> None:
        self._stored = stored
        self._last_read = deepcopy(stored)
        self._saved_settings = asdict(self.settings)
        self._unsaved.clear()

    def complain(self, text: str) -> None:
        if text not in self.complaints:
            self.complaints.append(text)
            _log.warning("%s", text)

    def _read(self) -> dict[str, Any]:
        try:
            return _understood(self.storage.read(PROFILE_FILE)) or self._leave(
                tr("is from a newer Playset")
            )
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._leave(tr("cannot be read ({reason})", reason=error.strerror))
        except _MISREADINGS:
            aside = f"profile.damaged-{clock().time_ns()}.json"
            try:
                self.storage.rename(PROFILE_FILE, aside)
            except OSError:
                return self._leave("is damaged")
            self.complain(
                tr(
                    "{path} is damaged, and has been set aside as {aside}",
                    path=self.path,
                    aside=aside,
                )
            )
            return {}

    def _leave(self, reason: str) -> dict[str, Any]:
        self.complain(
            tr("{path} {reason}, so progress will not be saved", path=self.path, reason=reason)
        )
        self._writable = False
        return {}


def _understood(data: bytes) -> dict[str, Any] | None:
    """None if it is of a later format."""
    stored: dict[str, Any] = json.loads(data)
    if stored["format"] > FORMAT:
        return None
    _merge(stored, stored)
    for counts in (one for key in _HOLDINGS for one in stored.get(key, {}).values()):
        counts.update({name: max(int(count), 0) for name, count in counts.items()})
    _settings(stored.get("settings", {}))
    return stored


def _other_profile(data: bytes) -> dict[str, Any]:
    try:
        other = _understood(data)
    except _MISREADINGS:
        raise ValueError("its profile is damaged") from None
    if other is None:
        raise ValueError("it is from a newer Playset")
    return other


def _as_bytes(stored: dict[str, Any]) -> bytes:
    return json.dumps(stored, indent=2).encode()


def _merge_holdings(
    stored: dict[str, Any],
    other: dict[str, Any],
    game: str,
    prices_of: Callable[[str], Prices | None],
) -> None:
    """Keeps the higher level of each upgrade, and the larger wallet once each has paid for them.

    Wallets are not added up, or carrying them there and back would double them.
    """
    sides = [[one.get(key, {}).get(game, {}) for key in _HOLDINGS] for one in (stored, other)]
    bought = {name: max(own.get(name, 0) for _, own in sides) for _, one in sides for name in one}
    behind = any(own != bought for _, own in sides)
    prices = prices_of(game) if behind else {}
    wallets = [_after_buying(wallet, own, bought, prices) for wallet, own in sides]
    purse = {name: max(own.get(name, 0) for own in wallets) for one in wallets for name in one}
    for section, counts in zip(_HOLDINGS, (purse, bought), strict=True):
        stored.setdefault(section, {})[game] = counts


def _after_buying(
    wallet: dict[str, int], own: dict[str, int], wanted: dict[str, int], prices: Prices | None
) -> dict[str, int]:
    """What is left of a wallet that pays for the levels that it lacks. Unknown prices take all."""
    left = dict(wallet)
    for name, level in wanted.items():
        if own.get(name, 0) < level:
            if prices is None:
                return dict.fromkeys(wallet, 0)
            currency, each = prices.get(name, ("", ()))
            if currency in left:
                left[currency] = max(left[currency] - sum(each[own.get(name, 0) : level]), 0)
    return left


def _merge(
    stored: dict[str, Any],
    other: dict[str, Any],
    records: Mapping[str, Callable[[int, int], int]] = _RECORDS,
) -> None:
    """Adds the other's records, which also proves that they are records."""
    for record, better in records.items():
        for game, levels in other.get(record, {}).items():
            kept = stored.setdefault(record, {}).setdefault(game, {})
            for level, figure in levels.items():
                kept[level] = better(int(figure), int(kept.get(level, figure)))


def _settings(stored: dict[str, Any]) -> Settings:
    """A setting that makes no sense is not worth the player's records: it has its default."""
    values = asdict(Settings())
    for name, value in stored.items():
        allowed = {bool: (True, False), int: range(FULL_VOLUME + 1), str: QUALITIES}
        is_of_its_type = name in values and type(value) is type(values[name])
        if is_of_its_type and (name == "language" or value in allowed[type(value)]):
            values[name] = value
        elif name in values:
            _log.warning("The setting %s cannot be %.40r, so it has its default", name, value)
    return Settings(**values)
