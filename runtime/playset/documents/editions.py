"""The built-in games as they were in each release, so that old saves can still be played.

`editions/1` has every game. A later edition has only the games whose rules or levels changed.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from playset.documents.data import data_folder

_in_use: ContextVar[int | None] = ContextVar("edition", default=None)


def numbers() -> list[int]:
    """The oldest first."""
    names = (folder.name for folder in data_folder("editions").iterdir())
    return sorted(int(name) for name in names if name.isdecimal())


def in_use() -> int | None:
    """None stands for today's games."""
    return _in_use.get()


@contextmanager
def using(edition: int | None) -> Iterator[None]:
    """Within this, the id of a built-in game names that game as it was."""
    token = _in_use.set(edition)
    try:
        yield
    finally:
        _in_use.reset(token)


def libraries() -> list[Path]:
    """The folders that hold the built-in games. A game in a later one hides the earlier."""
    edition = in_use()
    if edition is None:
        return [data_folder("content")]
    return [data_folder("editions") / str(number) for number in numbers() if number <= edition]


def holds(path: Path) -> bool:
    return path.is_relative_to(data_folder("editions"))
