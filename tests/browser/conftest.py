"""Real Chromium, at the size of a phone, on a site in a subfolder of a host with bad habits."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from phone import Phone
from support import write
from web_host import WebHost

# Whoever sets this keeps the downloads from one run to the next.
OWN_HOME = os.environ.get("PLAYSET_HOME")
LAUNCHING = {
    "executable_path": shutil.which("chromium"),
    # A browser trusts 127.0.0.1 as it does https, but not the same under another name.
    "args": ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP lan.test 127.0.0.1"],
}


@pytest.fixture(scope="session")
def exporting(tmp_path_factory):
    """The environment of a command that shares this run's cache."""
    return os.environ | {"PLAYSET_HOME": OWN_HOME or str(tmp_path_factory.mktemp("exporter"))}


@pytest.fixture(scope="session")
def web_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("web")


@pytest.fixture(scope="session")
def server(web_folder):
    running = WebHost(web_folder)
    yield running
    running.stop()


@pytest.fixture
def host(server):
    """The server, for a test that changes it."""
    server.asked.clear()
    yield server
    server.faults.clear()


@pytest.fixture(scope="session")
def publish(server, web_folder, exporting):
    """Exports to a subfolder, and returns its address."""

    def publish(name, *target):
        command = [sys.executable, "-m", "playset", "export", *target, "--web"]
        subprocess.run([*command, "-o", web_folder / name], env=exporting, check=True)
        return f"{server.address}{name}/"

    return publish


@pytest.fixture(scope="session")
def site(publish):
    return publish("games")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCHING)


@pytest.fixture
def own_phone(browser, site, tmp_path):
    """With a browser of its own that is not private, so that a frame may store things."""
    preferences = {"profile": {"cookie_controls_mode": 0, "block_third_party_cookies": False}}
    write(tmp_path / "chromium" / "Default" / "Preferences", json.dumps(preferences))
    launch = partial(
        browser.browser_type.launch_persistent_context, tmp_path / "chromium", **LAUNCHING
    )
    held = Phone(SimpleNamespace(new_context=launch), site)
    yield held
    held.context.close()


@pytest.fixture
def phone(browser, site):
    held = Phone(browser, site)
    yield held
    held.context.close()
    assert held.errors == []
    own = ("http://127.0.0.1:", "http://lan.test:", "blob:", "file:")
    assert [one for one in held.requests if not one.startswith(own)] == []
