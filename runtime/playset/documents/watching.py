"""Notices files that change. It asks, since a notifier loses a file that is saved by renaming."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamp = tuple[int, ...] | None

_noter: ContextVar[Callable[[Path], None]] = ContextVar("noter")


@contextmanager
def noting_files(note: Callable[[Path], None]) -> Iterator[None]:
    """Tells of each file that content names, such as a picture, whether or not it is there."""
    token = _noter.set(note)
    try:
        yield
    finally:
        _noter.reset(token)


def note_file(path: Path) -> None:
    if note := _noter.get(None):
        note(path)


def stamp_of(path: Path) -> Stamp:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


class Watch:
    """A folder changes when an entry comes or goes."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}

    def add(self, path: Path) -> None:
        if path not in self._stamps:
            self._stamps[path] = stamp_of(path)

    def changes(self) -> list[Path]:
        """Since this was last asked."""
        before = self._stamps
        self._stamps = {path: stamp_of(path) for path in self._stamps}
        return [path for path, stamp in self._stamps.items() if stamp != before[path]]
