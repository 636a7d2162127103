"""A room in memory, with its connections. Each entry is stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import orjson

from playset.language.codegen.linking import RuleError
from playset.play.referee import Referee
from playset.rooms.protocol import Message, RoomInfo
from playset.server import decisions, limits, messages
from playset.server.limits import Refusal
from playset.server.presence import Client, Presence
from playset.server.room import Room
from playset.server.slow_rules import RuleRunner
from playset.server.storage.store import StorageFailed, Store

# An entry, with the referee as it leaves it. It is decided again if another server is first.
Decision = Callable[[], tuple[Message | None, Referee | None]]

# Comings, goings and scores are gathered for this long, and told together.
_GATHERING_SECONDS = 0.2
_RETRY_SECONDS = 1
# A player's screen takes about this long to show a computer's move, which a turn timer allows for.
_SECONDS_TO_SHOW_A_MOVE = 0.6
_MOST_MOVES_ALLOWED_FOR = 60

_RULES_FAILED = "this game's rules have a mistake, which its maker must mend"

_log = logging.getLogger(__name__)


class LiveRoom:
    """`on_change` is called after each entry, with whether this server was the one to store it."""

    def __init__(self, room: Room, store: Store) -> None:
        self.room = room
        self.presence = Presence()
        self.on_change: Callable[[bool], None] = lambda is_own: None
        self.used_at = time.monotonic()
        self.tasks: set[asyncio.Task[None]] = set()
        self._store = store
        self._lock = asyncio.Lock()
        self._announcing = asyncio.Lock()
        self._rules = RuleRunner()
        self._is_gathering = False

    @property
    def info(self) -> RoomInfo:
        return messages.room_info(self.room, self.presence.anywhere)

    @property
    def seconds_left(self) -> float:
        """Of the turn timer."""
        room = self.room
        allowed = _SECONDS_TO_SHOW_A_MOVE * min(room.unseen_moves, _MOST_MOVES_ALLOWED_FOR)
        return max(room.turn_began + allowed + room.timer - time.time(), 0)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """The room stays in memory until it is done."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def record(self, decide: Decision) -> None:
        """Stores what is decided, and tells everyone. Raises Refusal."""
        async with self._lock:
            await self._record(decide)
            if self.room.state != "playing":
                await self._record(self.deciding(decisions.start_if_ready))

    def deciding(self, entry_for: Callable[[Room], Message | None]) -> Decision:
        def decide() -> tuple[Message | None, Referee | None]:
            entry = entry_for(self.room)
            return entry, self.room.referee_after(entry) if entry else None

        return decide

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def catch_up_soon(self, length: int = 0) -> None:
        """Keeps trying while the database is away, unless the log is already so long."""
        while not 0 < length <= self.room.length:
            with suppress(StorageFailed):
                return await self.catch_up()
            if not self.presence.clients:
                return None
            await asyncio.sleep(_RETRY_SECONDS)
        return None

    async def welcome(self, client: Client) -> None:
        """Finds its seat by its token, and sends it the present view. Raises Refusal."""
        if self._store.is_shared:
            await self.catch_up()
        sitter = self.room.sitter_with(client.token) if client.token else None
        if client.token and sitter is None:
            raise Refusal("this token has no seat in this room", 403)
        client.audience = client.audience._replace(sitter=sitter)
        # The server may have stopped between the last sitting down and the start.
        with suppress(Refusal):
            await self.record(self.deciding(partial(_return_of, sitter)))
        async with self._lock:
            self._make_room_for(sitter)
            self.presence.clients.append(client)
            await self._send_updates([client], with_room=True)
        self.tell_presence()

    def part(self, client: Client) -> None:
        if client in self.presence.clients:
            self.presence.clients.remove(client)
            self.used_at = time.monotonic()
            self.tell_presence()

    def tell_presence(self, to_other_servers: bool = True, asking: bool = False) -> None:
        if to_other_servers and self._store.is_shared:
            self.spawn(self._announce(asking))
        if not self._is_gathering:
            self._is_gathering = True
            self.spawn(self._gather_and_tell())

    async def _announce(self, asking: bool) -> None:
        # One at a time, or an older word could overtake a newer.
        async with self._announcing:
            here = list(self.presence.here.items())
            with suppress(StorageFailed):
                await self._store.announce({"room": self.room.code, "here": here, "asks": asking})

    async def _gather_and_tell(self) -> None:
        await asyncio.sleep(_GATHERING_SECONDS)
        self._is_gathering = False
        async with self._lock:
            await self._send_room()

    def _make_room_for(self, sitter: int | None) -> None:
        others = self.presence.clients_of(sitter)
        if sitter is None and len(others) >= limits.MAX_WATCHERS:
            raise Refusal(f"this room has its limit of {limits.MAX_WATCHERS} watchers", 429)
        if sitter is not None and len(others) >= limits.MAX_SOCKETS_A_SEAT:
            self._send_away(others[0], "this seat was opened somewhere else")

    def send_all_away(self, reason: str) -> None:
        for client in self.presence.clients[:]:
            self._send_away(client, reason)

    def _send_away(self, client: Client, reason: str) -> None:
        self.part(client)
        self.spawn(client.close(reason))

    async def _record(self, decide: Decision) -> None:
        room = self.room
        while True:
            entry, referee = await self._rules.run(_checked, decide)
            if entry is None:
                return None
            if room.length >= limits.MAX_ENTRIES:
                raise Refusal("this room's log is full; open a new room")
            at = time.time_ns() // 1_000_000
            try:
                is_stored = await self._store.append(room.code, room.length, at, entry)
            except StorageFailed:
                # The entry may have been stored although the answer was lost.
                self.spawn(self.catch_up_soon())
                raise
            if is_stored:
                return await self._take(at, entry, referee, is_own=True)
            await self._catch_up()

    async def _catch_up(self) -> None:
        for at, entry in await self._store.entries(self.room.code, self.room.length):
            referee = await self._rules.run(self.room.referee_after, entry)
            await self._take(at, entry, referee, is_own=False)

    async def _take(self, at: int, entry: Message, referee: Referee | None, is_own: bool) -> None:
        room = self.room
        before = room.state
        mover = room.mover
        was_covered = mover and mover.is_covered
        room.apply(at, entry, referee)
        self.used_at = time.monotonic()
        kind = entry["kind"]
        if kind == "started":
            self.presence.scores.clear()
        if kind == "left" and room.state == "lobby":
            for client in self.presence.clients_of(entry["sitter"]):
                self._send_away(client, "you have left this room")
        if kind == "move" or room.state != before:
            has_news = room.state != before or bool(mover and mover.is_covered != was_covered)
            await self._send_updates(self.presence.clients[:], with_room=has_news)
        else:
            await self._send_room()
        self.on_change(is_own)

    async def _send_updates(self, clients: list[Client], with_room: bool) -> None:
        extras = self._extras(with_room)
        try:
            updates = await self._rules.run(messages.updates_for, self.room, clients, extras)
        except RuleError as error:
            _log.warning("%s", error)
            self.send_all_away(_RULES_FAILED)
            return
        for client, update in updates:
            await client.send(update)

    async def _send_room(self) -> None:
        if followers := [client for client in self.presence.clients if client.follows_room]:
            text = orjson.dumps({"type": "room"} | self._extras(with_room=True))
            for client in followers:
                await client.send(text)

    def _extras(self, with_room: bool) -> Message:
        extras: Message = {"room": self.info} if with_room else {}
        if self.room.timer and self.room.mover:
            extras["seconds_left"] = round(self.seconds_left, 1)
        return extras


def _return_of(sitter: int | None, room: Room) -> Message | None:
    return None if sitter is None else decisions.come_back(room, sitter, {})


class RulesFailed(Refusal):
    """The rule's own message could tell a secret, so only the server's log has it."""


def _checked(decide: Decision) -> tuple[Message | None, Referee | None]:
    """A move is not stored if the rules then fail to list the next moves."""
    try:
        entry, referee = decide()
        if referee:
            referee.match.check_moves()
    except RuleError as error:
        _log.warning("%s", error)
        raise RulesFailed(_RULES_FAILED, 500) from None
    return entry, referee
