"""What the server asks of a database. Many rooms' entries are stored in one commit."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import orjson

from playset.rooms.protocol import Message
from playset.server.limits import Refusal

# Each raises the schema by one version. Never change one that has been released.
MIGRATIONS = (
    (
        "CREATE TABLE playset_rulesets (digest TEXT PRIMARY KEY, ruleset TEXT NOT NULL)",
        "CREATE TABLE playset_entries (room TEXT, number INTEGER, at BIGINT NOT NULL,"
        " entry TEXT NOT NULL, PRIMARY KEY (room, number))",
        "CREATE INDEX playset_rooms ON playset_entries (at) WHERE number = 0",
    ),
)
VERSION_TABLE = "CREATE TABLE IF NOT EXISTS playset_schema (version INTEGER PRIMARY KEY)"
VERSION = "SELECT coalesce(max(version), 0) FROM playset_schema"

_ROOMS_REMOVED_AT_ONCE = 100
# A commit costs as much as several moves, so a busy server lets more of them gather for the next.
_GATHERING_SECONDS = 0.005


class Row(NamedTuple):
    """`at` is in milliseconds since 1970, and `entry` is JSON."""

    room: str
    number: int
    at: int
    entry: str


class StorageFailed(Refusal):
    def __init__(self, cause: object) -> None:
        super().__init__(f"the server could not use its database ({cause}); try again", 503)
        self.cause = cause


def statements_after(version: int) -> list[str]:
    """Those that bring a database up to date. Raises StorageFailed for one that is ahead."""
    if version > len(MIGRATIONS):
        raise StorageFailed("it was written by a newer Playset")
    return [
        statement
        for number, statements in enumerate(MIGRATIONS[version:], version + 1)
        for statement in (*statements, f"INSERT INTO playset_schema VALUES ({number})")
    ]


class Store(ABC):
    """Any call may raise StorageFailed. `on_news` hears what other servers announce and store.

    It hears `{}` when some news may have been missed.
    """

    is_shared = False

    def __init__(self) -> None:
        self.on_news: Callable[[Message], None] = lambda news: None
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def query(self, statement: str, *values: object) -> Sequence[Any]:
        """Runs a statement whose values are $1, $2 and so on, and returns its rows."""

    @abstractmethod
    async def insert(self, rows: list[Row]) -> list[bool]:
        """In one commit. Says of each row whether it was stored, or its number was taken."""

    async def announce(self, news: Message) -> None:  # noqa: B027
        """Only a shared database has anyone to tell."""

    def append(self, room: str, number: int, at: int, entry: Message) -> asyncio.Future[bool]:
        """Gives True once the entry is on the disk, or False if another has that number."""
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        # `get_running_loop` would make a call to the system.
        stored: asyncio.Future[bool] = self._writer.get_loop().create_future()
        self._waiting.append((Row(room, number, at, orjson.dumps(entry).decode()), stored))
        return stored

    async def entries(self, room: str, first: int) -> list[tuple[int, Message]]:
        """Each with its time."""
        statement = (
            "SELECT at, entry FROM playset_entries WHERE room = $1 AND number >= $2 ORDER BY number"
        )
        return [(at, orjson.loads(entry)) for at, entry in await self.query(statement, room, first)]

    async def keep_ruleset(self, digest: str, text: str) -> None:
        statement = "INSERT INTO playset_rulesets VALUES ($1, $2) ON CONFLICT DO NOTHING"
        await self.query(statement, digest, text)

    async def ruleset(self, digest: str) -> str:
        rows = await self.query("SELECT ruleset FROM playset_rulesets WHERE digest = $1", digest)
        return str(rows[0][0])

    async def room_count(self) -> int:
        rows = await self.query("SELECT count(*) FROM playset_entries WHERE number = 0")
        return int(rows[0][0])

    async def remove_rooms_idle_since(self, time: int) -> list[str]:
        """A few at a time, so that moves are stored in between. Returns their codes."""
        statement = f"""
            DELETE FROM playset_entries WHERE room IN (
                SELECT room FROM playset_entries AS opening WHERE number = 0 AND at < $1 AND $1 > (
                    SELECT at FROM playset_entries WHERE room = opening.room
                    ORDER BY number DESC LIMIT 1
                ) LIMIT {_ROOMS_REMOVED_AT_ONCE}
            ) RETURNING room"""
        removed: set[str] = set()
        while rows := await self.query(statement, time):
            removed.update(row[0] for row in rows)
        return list(removed)

    async def _write(self) -> None:
        try:
            while batch := self._waiting:
                self._waiting = []
                await self._write_batch(batch)
                if len(batch) + len(self._waiting) > 2:
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._writer = None

    async def _write_batch(self, batch: list[tuple[Row, asyncio.Future[bool]]]) -> None:
        try:
            answers = await self.insert([row for row, _ in batch])
        except StorageFailed as error:
            for _, stored in batch:
                if not stored.done():
                    stored.set_exception(error)
            return
        for (_, stored), answer in zip(batch, answers, strict=True):
            if not stored.done():
                stored.set_result(answer)
