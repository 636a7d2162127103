"""One WebSocket: its greeting, and then its messages, each answered or refused."""

import asyncio
from contextlib import suppress
from functools import partial

import orjson
from aiohttp import WSMsgType, web

from playset.rooms.protocol import Message
from playset.server import decisions, fields, limits, racing
from playset.server.autoplay import Autoplay
from playset.server.limits import Allowance, Refusal
from playset.server.live_room import LiveRoom
from playset.server.presence import Audience, Client
from playset.server.workers import Workers

_HEARTBEAT_SECONDS = 20
# A legal move waits for the disk, which is limit enough, so it counts for less than a message.
_COST_OF_A_MOVE = 0.01
# Looking up a member of an enum costs as much as a call.
_TEXT = WSMsgType.TEXT
_PONG = orjson.dumps({"type": "pong"})
_TYPES = ("move", *decisions.BY_TYPE, "progress", "result", "ping")


class Connection:
    def __init__(self, request: web.Request, live: LiveRoom, checkers: Workers) -> None:
        self._request = request
        self._live = live
        self._transport = request.transport
        self._checkers = checkers
        self._socket = web.WebSocketResponse(
            timeout=2,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=limits.MAX_RESULT_BYTES if live.room.is_race else limits.MAX_REQUEST_BYTES,
        )
        self._client = Client(self._send, self._close, Audience(None))
        self._allowance = Allowance(limits.MESSAGES)
        self._excess = Allowance(limits.EXCESS_MESSAGES)

    async def serve(self, autoplay: Autoplay) -> web.WebSocketResponse:
        socket = self._socket
        await socket.prepare(self._request)
        if transport := self._transport:
            # So that a send never waits. `_send` drops a client before this is reached.
            transport.set_write_buffer_limits(1 << 30)
        try:
            await self._greet()
            autoplay.greet(self._client.audience.sitter)
            async for frame in socket:
                await self._answer(frame.type, frame.data)
        except Refusal as refusal:
            await self._close(str(refusal), refusal.status)
        finally:
            self._live.part(self._client)
            if not self._live.presence.clients:
                autoplay.plan()
        return socket

    async def _greet(self) -> None:
        try:
            async with asyncio.timeout(limits.GREETING_SECONDS):
                frame = await self._socket.receive()
        except TimeoutError:
            raise Refusal("no first message came", 408) from None
        greeting = self._read(frame.type, frame.data)
        client = self._client
        if "type" in greeting:
            raise Refusal("the first message has a token, or is {} to watch")
        stage, describe, follow = (
            fields.value(greeting, key, bool, False) for key in ("stage", "describe", "follow")
        )
        client.token = fields.value(greeting, "token", str, "")
        client.audience = Audience(None, stage, describe)
        client.follows_room = follow
        await self._live.welcome(client)

    def _read(self, kind: WSMsgType, data: str) -> Message:
        if kind is not _TEXT:
            raise Refusal("a message is text, in JSON")
        is_long = len(data) > limits.MAX_MESSAGE_BYTES
        message = {} if is_long and not self._live.room.is_race else fields.message_in(data)
        if is_long and message.get("type") != "result":
            raise Refusal(f"a message has at most {limits.MAX_MESSAGE_BYTES:,} bytes", 413)
        return message

    async def _answer(self, kind: WSMsgType, data: str) -> None:
        if self._allowance.is_spent:
            if self._excess.is_spent:
                raise Refusal("too many messages", 429)
            self._excess.spend()
            return await self._refuse(Refusal("too many messages; slow down", 429), {})
        message: Message = {}
        cost = 1.0
        try:
            if kind is _TEXT:
                cost += len(data) // (8 * limits.MAX_MESSAGE_BYTES)
            message = self._read(kind, data)
            await self._obey(message)
            cost = _COST_OF_A_MOVE if message["type"] == "move" else cost
        except Refusal as refusal:
            await self._refuse(refusal, message)
            # Messages that are waiting would otherwise all be read before any other room's.
            await asyncio.sleep(0)
        self._allowance.spend(cost)
        return None

    async def _obey(self, message: Message) -> None:
        live = self._live
        kind = message.get("type")
        sitter = self._client.audience.sitter
        if kind not in _TYPES:
            raise Refusal(f"'type' must be one of {', '.join(_TYPES)}")
        if kind == "ping":
            await self._send(_PONG)
        elif sitter is None or self._client not in live.presence.clients:
            raise Refusal("a watcher cannot play", 403)
        elif kind == "move":
            await live.record(partial(decisions.move, live.room, sitter, message))
        elif kind == "progress":
            racing.take_progress(live, sitter, message)
        elif kind == "result":
            if sitter not in live.presence.being_checked:
                live.presence.being_checked.add(sitter)
                live.spawn(self._check(sitter, message))
        else:
            decide = decisions.BY_TYPE[kind]
            await live.record(live.deciding(lambda room: decide(room, sitter, message)))

    async def _check(self, sitter: int, message: Message) -> None:
        try:
            await racing.take_result(self._live, sitter, message, self._checkers)
        except Refusal as refusal:
            await self._refuse(refusal, message)
        finally:
            self._live.presence.being_checked.discard(sitter)

    async def _refuse(self, refusal: Refusal, message: Message) -> None:
        kind = message.get("type")
        answer: Message = {"type": "refused", "reason": str(refusal), "status": refusal.status}
        answer["of"] = kind if kind in _TYPES else None
        answer["number"] = message["number"] if type(message.get("number")) is int else None
        await self._send(orjson.dumps(answer))

    async def _send(self, text: bytes) -> None:
        transport = self._transport
        if transport is None or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.MAX_UNSENT_BYTES:
            transport.abort()
            return
        try:  # noqa: SIM105 - `suppress` costs as much as the sending.
            await self._socket.send_frame(text, _TEXT)
        except ConnectionError:
            pass

    async def _close(self, reason: str, status: int = 410) -> None:
        await self._refuse(Refusal(reason, status), {})
        with suppress(ConnectionError):
            await self._socket.close(drain=False)
