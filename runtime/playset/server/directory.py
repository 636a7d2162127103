"""Opens rooms, brings them into memory from their logs, and lets go of those that are idle."""

import asyncio
import gc
import logging
import secrets
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from playset.documents.problems import ContentError
from playset.engine.game import Game
from playset.engine.match import IllegalMove
from playset.rooms import kept_rules
from playset.rooms.protocol import CODE_LENGTH, CODE_LETTERS, Message
from playset.server import limits, opening
from playset.server.autoplay import Autoplay
from playset.server.limits import Refusal
from playset.server.live_room import LiveRoom
from playset.server.room import Room
from playset.server.slow_rules import make_way, off_the_loop
from playset.server.storage.store import StorageFailed, Store
from playset.server.workers import Workers

IDLE_SECONDS = 20
# Another server that has been silent for so long is taken to have stopped.
_SILENT_SECONDS = 12
_REMOVING_SECONDS = 3600
_DROPPED_BEFORE_COLLECTING = 100
_MOST_THINKERS = 8
_MOST_CHECKERS = 2

# Levels that players have sent are read one at a time, so that no other room waits for a thread.
_linked_levels = ThreadPoolExecutor(1, "levels")
_log = logging.getLogger(__name__)


class Directory:
    """`games` may be exchanged at any time. Rooms that are open keep the rules that they have."""

    def __init__(self, store: Store, games: Sequence[Game]) -> None:
        self.store = store
        self.games = opening.offered(games)
        self.rooms: dict[str, tuple[LiveRoom, Autoplay]] = {}
        self.checkers = Workers(_MOST_CHECKERS)
        self._thinkers = Workers(_MOST_THINKERS)
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._rulesets: dict[str, str] = {}
        self._heard_at: dict[str, float] = {}
        self._room_count = self._dropped = 0
        self._next_removal = 0.0
        store.on_news = self._hear

    async def open_room(self, request: Message) -> str:
        """Returns its code."""
        wanted = opening.game_wanted(request, self.games)
        if self._room_count >= limits.MAX_STORED_ROOMS:
            raise Refusal("the server has as many rooms as it can keep", 503)
        thread = _linked_levels if request.get("level_text") else None
        loop = asyncio.get_running_loop()
        entry = await loop.run_in_executor(thread, opening.opening_entry, request, wanted)
        if wanted.digest not in self._rulesets:
            await self.store.keep_ruleset(wanted.digest, wanted.ruleset)
            self._rulesets[wanted.digest] = wanted.ruleset
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self.store.append(code, 0, time.time_ns() // 1_000_000, entry):
                self._room_count += 1
                return code

    async def find(self, code: str) -> tuple[LiveRoom, Autoplay] | None:
        if code not in self.rooms:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            await asyncio.shield(self._loading[code])
        if found := self.rooms.get(code):
            found[0].used_at = time.monotonic()
        return found

    async def tidy(self) -> None:
        """Called every few seconds."""
        now = time.monotonic()
        silent = [name for name, at in self._heard_at.items() if now - at > _SILENT_SECONDS]
        for code, (live, autoplay) in list(self.rooms.items()):
            if not (live.presence.clients or live.tasks) and now - live.used_at > IDLE_SECONDS:
                autoplay.stop()
                del self.rooms[code]
                self._dropped += 1
            elif any([live.presence.elsewhere.pop(name, None) for name in silent]):  # noqa: C419
                live.tell_presence(to_other_servers=False)
        if self._dropped > max(len(self.rooms), _DROPPED_BEFORE_COLLECTING):
            # It holds up the rooms that are left, so it waits until they are the smaller part.
            gc.collect()
            self._dropped = 0
        for name in silent:
            del self._heard_at[name]
        with suppress(StorageFailed):
            await self.store.announce({})
            if now > self._next_removal:
                await self._remove_old_rooms()
                self._next_removal = now + _REMOVING_SECONDS

    def stop(self) -> None:
        for live, autoplay in self.rooms.values():
            autoplay.stop()
            for task in live.tasks:
                task.cancel()
        self._thinkers.stop()
        self.checkers.stop()

    async def _remove_old_rooms(self) -> None:
        oldest = time.time_ns() // 1_000_000 - limits.DAYS_KEPT * 24 * 3600 * 1000
        for code in await self.store.remove_rooms_idle_since(oldest):
            if found := self.rooms.pop(code, None):
                found[1].stop()
                found[0].send_all_away("this room has been removed")
        self._room_count = await self.store.room_count()

    async def _load(self, code: str) -> None:
        entries = await self.store.entries(code, 0)
        if not entries or entries[0][1]["kind"] != "opened":
            return
        first = entries.pop(0)[1]
        digest = first["ruleset"]
        if digest not in self._rulesets:
            self._rulesets[digest] = await self.store.ruleset(digest)
        level = (first["level_text"], first["players"], first["board_seed"])
        kept = kept_rules.KeptRules(first["game"], self._rulesets[digest], *level)
        try:
            room = Room(code, first, kept, *await asyncio.to_thread(kept_rules.loaded, kept))
            if entries:
                await off_the_loop(partial(_replay, room, entries))
        except (ContentError, IllegalMove) as error:
            _log.warning("Room %s cannot be read: %s", code, error)
            raise Refusal("this room's record cannot be played again", 500) from None
        live = LiveRoom(room, self.store)
        autoplay = Autoplay(live, self._thinkers)
        self.rooms[code] = live, autoplay
        if self.store.is_shared:
            # What was stored while it was being read has been announced to nobody here.
            live.spawn(live.catch_up_soon())
            live.tell_presence(asking=True)
        autoplay.plan()

    def _hear(self, news: Message) -> None:
        if not news:
            for live, _ in self.rooms.values():
                live.spawn(live.catch_up_soon())
                live.tell_presence(asking=True)
            return
        self._heard_at[news["server"]] = time.monotonic()
        if news.get("room") not in self.rooms:
            return
        live, _ = self.rooms[news["room"]]
        if "number" in news:
            live.spawn(live.catch_up_soon(news["number"] + 1))
        else:
            live.presence.elsewhere[news["server"]] = dict(news["here"])
            live.tell_presence(to_other_servers=news["asks"])


def _replay(room: Room, entries: list[tuple[int, Message]]) -> None:
    for count, (at, entry) in enumerate(entries, 1):
        room.apply(at, entry, room.referee_after(entry))
        if count % 8 == 0:
            make_way()
