"""The HTTP requests under /api. docs/protocol.md describes them."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

import orjson
import segno
from aiohttp import web

from playset.rooms.protocol import Message, code_in
from playset.server import decisions, fields, limits
from playset.server.autoplay import Autoplay
from playset.server.directory import Directory
from playset.server.limits import Refusal
from playset.server.live_room import LiveRoom
from playset.server.sockets import Connection
from playset.server.visitors import Visitors

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

_SHORTEST_TOKEN = 32
_LONGEST_LINK = 400
# A site may be hosted anywhere. No cookie is ever used, so no origin has anything to abuse.
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Content-Type",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}


class Api:
    def __init__(self, directory: Directory, visitors: Visitors) -> None:
        self._directory = directory
        self._visitors = visitors

    def routes(self) -> list[web.RouteDef]:
        handlers: list[tuple[str, str, Handler]] = [
            ("GET", "health", self._health),
            ("POST", "rooms", self._open),
            ("GET", "rooms/{code}", self._describe),
            ("POST", "rooms/{code}/players", self._sit),
            ("GET", "rooms/{code}/socket", self._connect),
            ("GET", "rooms/{code}/rules", self._rules),
            ("GET", "rooms/{code}/qr", self._qr_code),
            ("*", "{rest:.*}", self._other),
        ]
        return [
            web.route(method, f"/api/{path}", self._guarded(handler))
            for method, path, handler in handlers
        ]

    def _guarded(self, handler: Handler) -> Handler:
        async def answer(request: web.Request) -> web.StreamResponse:
            try:
                self._visitors.check(self._address(request), limits.REQUESTS, "requests").spend()
                return await handler(request)
            except Refusal as refusal:
                return _json({"type": "refused", "reason": str(refusal)}, refusal.status)

        return answer

    async def _health(self, request: web.Request) -> web.Response:
        await self._directory.store.query("SELECT 1")
        return _json({"games": list(self._directory.games)})

    async def _open(self, request: web.Request) -> web.Response:
        self._visitors.check(self._address(request), limits.NEW_ROOMS, "new rooms").spend()
        return _json({"room": await self._directory.open_room(await _body(request))}, 201)

    async def _describe(self, request: web.Request) -> web.Response:
        live, _ = await self._room(request)
        return _json(live.info)

    async def _sit(self, request: web.Request) -> web.Response:
        """With a token of its own, a client can safely ask again if the answer is lost."""
        live, _ = await self._room(request)
        body = await _body(request)
        name = fields.name(body)
        token = fields.value(body, "token", str, secrets.token_urlsafe(32))
        if len(token) < _SHORTEST_TOKEN:
            raise Refusal(f"a token has at least {_SHORTEST_TOKEN} characters")
        if self._directory.store.is_shared:
            await live.catch_up()
        await live.record(live.deciding(lambda room: decisions.sit(room, name, token)))
        sitter = live.room.sitter_with(token)
        assert sitter is not None
        return _json({"player": live.room.player_of(sitter), "sitter": sitter, "token": token}, 201)

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        live, autoplay = await self._room(request)
        with self._visitors.connection(self._address(request)):
            connection = Connection(request, live, self._directory.checkers)
            # In a task of its own, a message does not wake all of the handlers above it.
            return await asyncio.create_task(connection.serve(autoplay))

    async def _rules(self, request: web.Request) -> web.Response:
        live, _ = await self._room(request)
        return _json(live.room.kept._asdict())

    async def _qr_code(self, request: web.Request) -> web.Response:
        """A page has no room for a library that draws one."""
        live, _ = await self._room(request)
        link = request.query.get("link", "")
        if live.room.code not in link or len(link) > _LONGEST_LINK or not link.isascii():
            raise Refusal(f"'link' must name this room, in at most {_LONGEST_LINK} of ASCII")
        code = await asyncio.to_thread(segno.make_qr, link)
        return _json({"rows": ["".join(map(str, row)) for row in code.matrix]})

    async def _other(self, request: web.Request) -> web.Response:
        if request.method == "OPTIONS":
            return web.Response(status=204, headers=_HEADERS)
        raise Refusal("there is no such request", 404)

    async def _room(self, request: web.Request) -> tuple[LiveRoom, Autoplay]:
        guesses = self._visitors.check(self._address(request), limits.WRONG_CODES, "wrong codes")
        code = code_in(request.match_info["code"])
        if found := code and await self._directory.find(code):
            return found
        guesses.spend()
        raise Refusal("there is no room with this code", 404)

    def _address(self, request: web.Request) -> str:
        forwarded = request.headers.getall("X-Forwarded-For", [])
        return self._visitors.address_of(request.remote or "", forwarded)


async def _body(request: web.Request) -> Message:
    try:
        async with asyncio.timeout(limits.GREETING_SECONDS):
            return fields.message_in(await request.read())
    except web.HTTPRequestEntityTooLarge:
        raise Refusal(f"a request has at most {limits.MAX_REQUEST_BYTES:,} bytes", 413) from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refusal("the request did not arrive whole", 408) from None


def _json(answer: object, status: int = 200) -> web.Response:
    body = orjson.dumps(answer)
    return web.Response(body=body, status=status, headers=_HEADERS, content_type="application/json")
