"""Rooms in an SQLite file, which a thread of its own reads and writes."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from playset.server.storage import store
from playset.server.storage.store import Row, StorageFailed, Store

T = TypeVar("T")

_ROWS_A_STATEMENT = 200


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def open(self) -> None:
        await self._run(self._open)

    async def close(self) -> None:
        await self._run(self._database.close)
        self._thread.shutdown()

    async def query(self, statement: str, *values: object) -> Sequence[Any]:
        numbered = statement.replace("$", "?")
        return await self._run(lambda: self._database.execute(numbered, values).fetchall())

    async def insert(self, rows: list[Row]) -> list[bool]:
        return await self._run(lambda: self._insert(rows))

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the secrets of games in progress.
        self._path.touch(0o600)
        database = self._database = sqlite3.connect(self._path, isolation_level=None)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        with database:
            database.execute("BEGIN IMMEDIATE")
            database.execute(store.VERSION_TABLE)
            for statement in store.statements_after(database.execute(store.VERSION).fetchone()[0]):
                database.execute(statement)

    def _insert(self, rows: list[Row]) -> list[bool]:
        stored: list[bool] = []
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            for start in range(0, len(rows), _ROWS_A_STATEMENT):
                stored += self._insert_together(rows[start : start + _ROWS_A_STATEMENT])
        return stored

    def _insert_together(self, rows: list[Row]) -> list[bool]:
        """Each statement, and each row that one returns, waits its turn for the interpreter."""
        blanks = ", ".join(["(?, ?, ?, ?)"] * len(rows))
        try:
            self._database.execute(f"INSERT INTO playset_entries VALUES {blanks}", [*chain(*rows)])
        except sqlite3.IntegrityError:
            return [len(rows) > 1 and self._insert_together([row])[0] for row in rows]
        return [True] * len(rows)

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            raise StorageFailed(error) from None
        except OSError as error:
            raise StorageFailed(error.strerror) from None
