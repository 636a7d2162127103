"""`playset play --watch`: the app takes up its files again when one of them changes."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playset.app.navigation import App
from playset.documents.problems import ContentError
from playset.documents.reading import read_file, reading_through
from playset.documents.source import Source
from playset.documents.watching import Watch, noting_files

INTERVAL_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Reloader:
    """Watches whatever is read while it is `watching`. `begin` opens the app's first screen."""

    def __init__(self, begin: Callable[[App], None]) -> None:
        self._begin = begin
        self._watch = Watch()
        self._is_due = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        with reading_through(self._read), noting_files(self._watch.add):
            yield

    def _read(self, path: Path) -> Source:
        self._watch.add(path)
        self._watch.add(path.parent / "levels")
        return read_file(path)

    def look(self, app: App) -> None:
        """Acts once the files have stood still, since some editors save in several steps."""
        was_due = self._is_due
        self._is_due = bool(self._watch.changes())
        if self._is_due or not was_due:
            return
        app.forget_files()
        if app.stage is None:
            with app.guard():
                self._begin(app)
            return
        try:
            news = app.carry_on(app.stage.session) or "Reloaded."
        except ContentError as error:
            _log.error("%s", error)
            first = error.problems[0]
            news = f"{Path(first.file).name}, line {first.line}: {first.message}."
        app.tell(news, at_once=True)
