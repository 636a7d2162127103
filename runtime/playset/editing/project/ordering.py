"""Puts a game's levels in order by their `order`, and renames files."""

import math
import os
from collections.abc import Collection, Mapping
from itertools import pairwise
from pathlib import Path

from playset.documents.source import Source
from playset.documents.writing.text_edits import with_value

Moves = dict[Path, Path]

_MOST_DECIMALS = 6


def orders_for(
    files: list[Path], moved: Collection[Path], old: Mapping[Path, float]
) -> dict[Path, float]:
    """The new `order` of each file that must change, for them to come in this order.

    Those are the `moved` ones, and any that follow them so closely that there is no room between.
    """
    found: dict[Path, float] = {}
    waiting: list[Path] = []
    low = -math.inf
    for path in [*files, None]:
        high = math.inf if path is None else old.get(path, low)
        numbers = None if path in moved else _between(low, high, len(waiting))
        if numbers is not None:
            found |= dict(zip(waiting, numbers, strict=True))
            waiting = []
            low = high
        elif path:
            waiting.append(path)
    return found


def with_order(order: float, source: Source) -> Source:
    return with_value(source, ("order",), int(order) if order == int(order) else order)


def _between(low: float, high: float, count: int) -> list[float] | None:
    """So many numbers, with as few decimals as will do. None if they do not fit."""
    if not count:
        return []
    if high == math.inf:
        first = 1 if low == -math.inf else math.floor(low) + 1
        return list(range(first, first + count))
    if low == -math.inf:
        return list(range(math.ceil(high) - count, math.ceil(high)))
    for decimals in range(_MOST_DECIMALS + 1):
        steps = range(1, count + 1)
        numbers = [round(low + (high - low) * step / (count + 1), decimals) for step in steps]
        if all(one < other for one, other in pairwise([low, *numbers, high])):
            return numbers
    return None


def rename_all(wanted: Moves) -> Moves:
    """No file is ever replaced, and each has a level's name throughout.

    So a crash loses no level.
    """
    # Where one file wants another's name, that one steps aside first.
    targets = set(wanted.values())
    aside = {old: old.with_name(f"000{old.name}") for old in wanted if old in targets}
    steps = [*aside.items(), *((aside.get(old, old), new) for old, new in wanted.items())]
    for done, (old, new) in enumerate(steps):
        try:
            if os.path.lexists(new):
                raise FileExistsError(17, f"{new.name} is in the way")
            old.rename(new)
        except OSError:
            for before, after in reversed(steps[:done]):
                after.rename(before)
            raise
    return wanted
