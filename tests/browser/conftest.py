"""Real Chromium, at the size of a phone, on a site in a subfolder of a plain file server."""

import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from phone import Phone

# Whoever sets this keeps the downloads from one run to the next.
OWN_HOME = os.environ.get("PLAYSET_HOME")


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def exporting(tmp_path_factory):
    """The environment of a command that shares this run's cache."""
    return os.environ | {"PLAYSET_HOME": OWN_HOME or str(tmp_path_factory.mktemp("exporter"))}


@pytest.fixture(scope="session")
def web_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture(scope="session")
def publish(web_folder, exporting):
    """Exports to a subfolder, and returns its address."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=web_folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def publish(name, *target):
        command = [sys.executable, "-m", "playset", "export", *target, "--web"]
        subprocess.run([*command, "-o", web_folder / name], env=exporting, check=True)
        return f"http://127.0.0.1:{server.server_port}/{name}/"

    yield publish
    server.shutdown()


@pytest.fixture(scope="session")
def site(publish):
    return publish("games")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        # A browser trusts 127.0.0.1 as it does https, but not the same under another name.
        flags = ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP lan.test 127.0.0.1"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def phone(browser, site):
    held = Phone(browser, site)
    yield held
    held.context.close()
    assert held.errors == []
    own = ("http://127.0.0.1:", "http://lan.test:", "blob:")
    assert [one for one in held.requests if not one.startswith(own)] == []
