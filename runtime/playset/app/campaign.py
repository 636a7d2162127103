"""A campaign is the levels that name their opponents, in order."""

from collections import Counter

from playset.engine.level import Level
from playset.engine.saves import PERSON
from playset.language.kernel.layout import PLAYERS
from playset.language.parsing.parser import normal
from playset.translation.words import tr_name


def campaign_seats(level: Level) -> tuple[str, ...]:
    """A person, and then the level's opponents, the last of whom fills any seats that are left."""
    named = [normal(one.text) for one in level.document["opponents"].items] if level.id else []
    if not named:
        return ()
    count = level.table[PLAYERS]
    return (PERSON, *named, *named[-1:] * count)[:count]


def opponents_in_words(seats: tuple[str, ...]) -> str:
    return ", ".join(f"{count} {tr_name(name)}" for name, count in Counter(seats[1:]).items())
