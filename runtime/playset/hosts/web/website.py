"""The browser's `Website`."""

import json
import sys
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, to_js

from playset.documents import folders


class PageWebsite:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._sharing = page.sharing
        self.is_out_of_reach = bool(page.sharing.isOutOfReach)
        known = folders.games()
        self.games = {name: known[name] for name in json.loads(page.site)["games"]}

    def address_with(self, fragment: str) -> str:
        return str(self._sharing.addressWith(fragment))

    def ask_for_text(self, prompt: str, text: str, label: str, take: Callable[[str], None]) -> None:
        self._sharing.askForText(prompt, text, label, create_once_callable(take))

    def fetch_maker(self, take: Callable[[str], None]) -> None:
        def finish(trouble: str) -> None:
            # Python has listed the folders that now have more in them.
            sys.path_importer_cache.clear()
            take(trouble)

        self._page.fetchMaker(create_once_callable(finish))

    def share(self, fragment: str) -> None:
        self._sharing.share(fragment)

    def offer_file(self, name: str, data: bytes) -> None:
        self._sharing.offerFile(name, to_js(data))

    def ask_for_file(self, limit: int, take: Callable[[bytes], None]) -> None:
        self._sharing.askForFile(limit, create_once_callable(lambda data: take(data.to_bytes())))
