"""A file server on this machine with the habits of public hosts."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

GZIP = b"\x1f\x8b"
FRAME = """<!doctype html><meta name="viewport" content="width=device-width">
<body style="margin: 0"><iframe src="{}" style="border: 0; width: 100vw; height: 100vh"></iframe>"""


class WebHost(ThreadingHTTPServer):
    """`faults` maps part of a file's name to a function that answers in the file's place."""

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(_Request, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.faults = {}
        self.asked = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def page_framing(self, address):
        """A page of another origin that shows that address in a frame, as itch.io does."""
        return f"http://lan.test:{self.server_port}/framed?src={address}"

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class _Request(SimpleHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.server.asked.append(address.path)
        file = Path(self.translate_path(self.path))
        fault = next((one for part, one in self.server.faults.items() if part in self.path), None)
        if fault:
            fault(self)
        elif address.path == "/framed":
            self.answer(FRAME.format(parse_qs(address.query)["src"][0]).encode(), "text/html")
        elif file.name == "index.html":
            # As Cloudflare Pages does.
            self.answer(b"", "text/html", 308, Location=address.path.removesuffix("index.html"))
        elif file.is_file() and file.read_bytes().startswith(GZIP):
            # As itch.io does.
            self.answer(file.read_bytes(), "application/octet-stream", Content_Encoding="gzip")
        elif file.suffix == ".wasm" and file.is_file():
            self.answer(file.read_bytes(), "application/octet-stream")
        else:
            # Two exports may come within a second, which is all that this header can tell apart.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def answer(self, data, kind, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(data), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
