"""Listens, on a thread of its own. A site is served from memory, so no file can be asked for."""

import asyncio
import mimetypes
import socket
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack
from pathlib import Path

from aiohttp import web

from playset import collecting
from playset.engine.game import Game
from playset.publishing import Files
from playset.publishing.late_files import LateFiles
from playset.server import limits, opening
from playset.server.api import Api
from playset.server.directory import Directory
from playset.server.storage.store import Store
from playset.server.visitors import Network, Visitors
from playset.system import SystemLack

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_TIDYING_SECONDS = 4
_BACKLOG = 4096


class Server:
    """`files`, and those that come `late`, may be exchanged at any time.

    With no `store` it has no rooms.
    """

    def __init__(
        self,
        files: Files,
        store: Store | None = None,
        games: Sequence[Game] = (),
        proxies: Sequence[Network] = (),
    ) -> None:
        self.files = files
        self.late = LateFiles()
        self.address = ""
        self.directory = Directory(store, games) if store else None
        self._visitors = Visitors(proxies)

    def start(self, port: int, *, on_lan: bool = False) -> None:
        """Returns once it listens. Raises OSError if the port is taken, or StorageFailed."""
        listener = socket.create_server(("" if on_lan else "127.0.0.1", port), backlog=_BACKLOG)
        host = _lan_address() if on_lan else "127.0.0.1"
        self.address = f"http://{host}:{listener.getsockname()[1]}/"
        started: Future[None] = Future()
        self._thread = threading.Thread(target=self._run, args=(listener, started), daemon=True)
        self._thread.start()
        started.result()

    def offer(self, games: Sequence[Game]) -> None:
        if self.directory:
            self.directory.games = opening.offered(games)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self, listener: socket.socket, started: Future[None]) -> None:
        with listener, asyncio.Runner(loop_factory=_new_loop) as runner:
            try:
                runner.run(self._serve(listener, started))
            except Exception as error:
                if started.done():
                    raise
                started.set_exception(error)

    async def _serve(self, listener: socket.socket, started: Future[None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._stopping = asyncio.Event()
        application = web.Application(client_max_size=limits.MAX_REQUEST_BYTES)
        async with AsyncExitStack() as ending:
            if directory := self.directory:
                await directory.store.open()
                ending.push_async_callback(directory.store.close)
                ending.callback(directory.stop)
                ending.callback(asyncio.create_task(self._keep_tidy(directory)).cancel)
                application.add_routes(Api(directory, self._visitors).routes())
            ending.callback(asyncio.create_task(_keep_collecting()).cancel)
            application.router.add_get("/{name:.*}", self._file)
            runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
            await runner.setup()
            ending.push_async_callback(runner.cleanup)
            await web.SockSite(runner, listener, backlog=_BACKLOG).start()
            started.set_result(None)
            await self._stopping.wait()

    async def _keep_tidy(self, directory: Directory) -> None:
        while True:
            await directory.tidy()
            self._visitors.forget_the_quiet()
            await asyncio.sleep(_TIDYING_SECONDS)

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name in self.files:
            body = self.files[name]
        elif name in self.late:
            try:
                body = await asyncio.wrap_future(self.late.ask_for(name))
            except SystemLack:
                raise web.HTTPServiceUnavailable from None
        else:
            raise web.HTTPNotFound
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        headers = {"Cache-Control": "max-age=86400" if "/" in name else "no-store"}
        return web.Response(body=body, content_type=kind, headers=headers)


async def _keep_collecting() -> None:
    while True:
        await asyncio.sleep(collecting.LOOKING_SECONDS)
        collecting.collect_if_due()


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _lan_address() -> str:
    """The address by which this machine reaches others. Connecting over UDP sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return socket.gethostname()
