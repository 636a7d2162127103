"""The browser's `Storage`, on localStorage, which has written a thing by the time it returns."""

import errno
from contextlib import AbstractContextManager, nullcontext
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any


class BrowserStorage:
    """Each character of a stored string is one byte of the file."""

    def __init__(self, store: Any) -> None:
        self._store = store

    def path(self, name: str) -> Path:
        return Path("this browser", name)

    def names(self, pattern: str) -> list[str]:
        return [name for name in self._store.names() if fnmatchcase(name, pattern)]

    def has(self, name: str) -> bool:
        return self._store.read(name) is not None

    def read(self, name: str, limit: int = -1) -> bytes:
        text: str | None = self._store.read(name)
        if text is None:
            raise FileNotFoundError(errno.ENOENT, "it is not there")
        return text.encode("latin-1", "replace")[: None if limit < 0 else limit]

    def write(self, name: str, data: bytes) -> None:
        if reason := self._store.write(name, data.decode("latin-1")):
            raise OSError(errno.ENOSPC, reason)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name))
        self.remove(name)

    def remove(self, name: str) -> None:
        self._store.remove(name)

    def lock(self, name: str) -> AbstractContextManager[object]:
        """A player is in one tab at a time, and the profile is read afresh before each change."""
        return nullcontext()
