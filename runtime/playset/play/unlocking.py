"""Which of a game's levels are open to a player, going by `needs` and `open_levels`."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from playset.documents.level_notes import notes_on
from playset.documents.loading import load_document
from playset.documents.problems import ContentError, Report


class Needs(NamedTuple):
    wins: int = 0
    stars: int = 0


def needs_of(paths: Sequence[Path]) -> dict[Path, Needs]:
    """What a level needs, the rest of its world needs too. Those with no needs are left out."""
    found = {}
    world = ""
    needs = None
    for path in paths:
        with suppress(ContentError):
            if needs or notes_on(path).has_needs:
                level = load_document(path, "level", Report())
                needs = needs if needs and level["world"].text == world else None
                world = level["world"].text
                own = Needs(level["needs"].get("wins", 0), level["needs"].get("stars", 0))
                needs = Needs(*map(max, own, needs or own)) if needs or any(own) else None
        if needs:
            found[path] = needs
    return found


def locks_on(
    paths: Sequence[Path],
    won: Collection[Path],
    stars: int,
    tried: Collection[Path],
    open_levels: int | None,
) -> dict[Path, Needs]:
    """What is still lacking for each that is shut. Nothing is, if it only waits for earlier ones.

    A level that was `tried`, or that comes before one that was won, is never shut.
    """
    needs = needs_of(paths)
    furthest = max((number for number, path in enumerate(paths) if path in won), default=-1)
    locks = {}
    unwon = 0
    for number, path in enumerate(paths):
        wanted = needs.get(path, Needs())
        lack = Needs(max(wanted.wins - len(won), 0), max(wanted.stars - stars, 0))
        unwon += path not in won and not any(lack)
        is_too_far = open_levels is not None and unwon > open_levels
        if (any(lack) or is_too_far) and number > furthest and path not in tried:
            locks[path] = lack
    return locks


def out_of_reach(paths: Sequence[Path], stars_each: int) -> dict[Path, Needs]:
    """The levels that even a perfect player would never open."""
    shut = needs_of(paths)
    while True:
        wins = len(paths) - len(shut)
        left = {
            path: needs
            for path, needs in shut.items()
            if needs.wins > wins or needs.stars > wins * stars_each
        }
        if len(left) == len(shut):
            return shut
        shut = left
