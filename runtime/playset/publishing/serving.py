"""Serves a site from memory, so nothing else on this machine can be asked for."""

import mimetypes
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playset.publishing import Files

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class SiteServer(ThreadingHTTPServer):
    """`files` may be exchanged at any time. Raises OSError if the port is taken."""

    def __init__(self, files: Files, port: int, *, on_lan: bool) -> None:
        super().__init__(("" if on_lan else "127.0.0.1", port), _SiteRequest)
        self.files = files
        self.address = f"http://{_lan_address() if on_lan else '127.0.0.1'}:{self.server_port}/"

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _SiteRequest(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        data = self.server.files.get(name)
        if data is None:
            self.send_error(404)
            return
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=86400" if "/" in name else "no-store")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """A request is no news."""


def _lan_address() -> str:
    """The address by which this machine reaches others. Connecting over UDP sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return socket.gethostname()
