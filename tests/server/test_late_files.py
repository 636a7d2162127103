"""A served site answers before all of its files are made."""

import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from playset.server.serving import Server
from playset.system import SystemLack


def test_a_late_file_is_made_once_and_holds_up_no_other():
    made = []
    may_finish = threading.Event()

    def slow():
        made.append(may_finish.wait(20))
        return b"code"

    def broken():
        raise SystemLack("no compiler")

    server = Server({"index.html": b"page"})
    server.late.add("searches/slow.wasm", slow)
    server.late.add("searches/broken.wasm", broken)
    server.start(0)

    def get(name):
        with urlopen(server.address + name, timeout=20) as response:
            return response.read()

    try:
        with ThreadPoolExecutor() as pool:
            waiting = [pool.submit(get, "searches/slow.wasm") for _ in range(2)]
            assert get("") == b"page"
            may_finish.set()
            assert [one.result() for one in waiting] == [b"code"] * 2
        assert made == [True]
        with pytest.raises(HTTPError, match="503") as refused:
            get("searches/broken.wasm")
        refused.value.close()
    finally:
        server.stop()
