"""The open documents, and games and themes as those documents would make them if saved."""

import os
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from playset.documents.loading import kind_of
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Problem, Report
from playset.documents.reading import read_file, reading_through
from playset.documents.source import Source
from playset.documents.watching import Stamp, Watch, noting_files, stamp_of
from playset.editing.document import Document, bytes_at, source_of
from playset.editing.host import EditingHost
from playset.editing.signals import Signal
from playset.editing.theme_likeness import share_a_theme
from playset.engine.game import Game
from playset.engine.targets import ruleset_of
from playset.theme.reading import load_theme, theme_file
from playset.theme.theme import Theme

_T = TypeVar("_T")

_LOOKING_SECONDS = 0.5
_SOURCES_KEPT = 64
_PRODUCTS_KEPT = 16


@dataclass(frozen=True)
class _Product:
    """It holds for as long as each file that went into it is unchanged."""

    value: Any
    problems: list[Problem]
    sources: dict[Path, Source]
    stamps: dict[Path, Stamp]


class Workspace:
    """`documents_changed` is sent when documents come, go or are saved. `edited` carries one."""

    documents_changed = Signal()
    edited = Signal()
    files_changed = Signal()

    def __init__(self, host: EditingHost) -> None:
        self.documents: list[Document] = []
        self.watch = Watch()
        self._sources: dict[Path, tuple[Stamp, Source]] = {}
        self._products: dict[Hashable, _Product] = {}
        self._last_themed: Game | None = None
        self.host = host
        host.call_later(_LOOKING_SECONDS, self._look)

    def find(self, path: Path) -> Document | None:
        real = os.path.realpath(path)
        return next((one for one in self.documents if os.path.realpath(one.path) == real), None)

    def open(self, path: Path, blank: str = "") -> Document:
        """A file that is not there yet starts as `blank`. Raises OSError."""
        if found := self.find(path):
            return found
        self.watch.add(path)
        data = bytes_at(path)
        source = Source(path, blank) if data is None else source_of(path, data)
        document = Document(source, kind_of(path), data)
        document.changed.connect(lambda: self.edited.emit(document))
        document.file_changed.connect(lambda: self.watch.add(document.path))
        document.file_changed.connect(self.documents_changed.emit)
        self.documents.append(document)
        self.documents_changed.emit()
        return document

    def close(self, document: Document) -> None:
        self.documents.remove(document)
        self.documents_changed.emit()
        self.files_changed.emit()

    def reading(self) -> AbstractContextManager[None]:
        """Within this, the runtime reads unsaved text in place of files."""
        return reading_through(self.read)

    def read(self, path: Path) -> Source:
        if document := self.find(path):
            return document.source
        self.watch.add(path)
        stamp = stamp_of(path)
        kept = self._sources.pop(path, None)
        self._sources[path] = kept if kept and kept[0] == stamp else (stamp, read_file(path))
        _trim(self._sources, _SOURCES_KEPT)
        return self._sources[path][1]

    def ruleset_of(self, level: Node, report: Report) -> Path:
        return ruleset_of(level, report)

    def game(self, ruleset: Path, report: Report) -> Game:
        return self._made(ruleset, lambda own: Game(ruleset, own), report)

    def theme(self, game: Game, report: Report, only_for: Node | None = None) -> Theme:
        """With `only_for`, a level, it may be the one that was read for earlier rules."""
        choice = only_for and (only_for["theme"].text, only_for["world"].text)
        wanted = (theme_file(game), choice)
        if only_for:
            game = self._last_themed = self._with_the_same_theme(game, wanted)
        return self._made((game, wanted), lambda own: load_theme(game, own, only_for), report)

    def _with_the_same_theme(self, game: Game, wanted: Hashable) -> Game:
        last = self._last_themed
        kept = self._products.get((last, wanted))
        if not (last and kept and last.folders == game.folders and self._holds(kept)):
            return game
        return last if share_a_theme(last.rules, game.rules) else game

    def _made(self, key: Hashable, make: Callable[[Report], _T], report: Report) -> _T:
        product = self._products.pop(key, None)
        if product is None or not self._holds(product):
            own = Report()
            sources = dict[Path, Source]()
            stamps = dict[Path, Stamp]()

            def note(path: Path) -> None:
                self.watch.add(path)
                stamps[path] = stamp_of(path)

            with (
                reading_through(lambda path: sources.setdefault(path, self.read(path))),
                noting_files(note),
            ):
                product = _Product(make(own), own.problems, sources, stamps)
        self._products[key] = product
        _trim(self._products, _PRODUCTS_KEPT)
        for problem in product.problems:
            report.add(problem)
        value: _T = product.value
        return value

    def _holds(self, product: _Product) -> bool:
        if any(stamp_of(path) != stamp for path, stamp in product.stamps.items()):
            return False
        try:
            return all(self.read(path) is source for path, source in product.sources.items())
        except ContentError:
            return False

    def _look(self) -> None:
        """Not in the middle of a stroke, which builds on the text that it began with."""
        self.host.call_later(_LOOKING_SECONDS, self._look)
        if self.host.is_pointer_down:
            return
        changed = self.watch.changes()
        for document in self.documents:
            # A file that cannot be read just now is met again on saving.
            with suppress(OSError):
                if document.path in changed:
                    document.look_at_disk()
        if any(not self.find(path) for path in changed):
            self.files_changed.emit()


def _trim(kept: dict[Any, Any], most: int) -> None:
    """The dictionary is in order of last use."""
    while len(kept) > most:
        del kept[next(iter(kept))]
