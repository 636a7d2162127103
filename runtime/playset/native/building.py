"""Gets machine code in the background: from the cache, or else from the compiler."""

import atexit
import hashlib
import logging
import os
import pickle
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from playset.documents.cache import cache_file, remembered, source_digest, store
from playset.native.processes import start_module
from playset.native.recipe import Recipe

if TYPE_CHECKING:
    from playset.native.processor import LoadedCode

_PACKAGE = Path(__file__).parent.parent
_COMPILED_FROM = ("native", "language/kernel", "search/loops")
_DIGEST_BYTES = 32
# Rules of so many characters, times the words of a set, take seconds. A draft of them comes first.
_SLOW_TO_COMPILE = 9000
# A build that has waited its turn is dropped if nobody has asked after it for this long.
_STALE_SECONDS = 2

_one_at_a_time = threading.Lock()
_closing = threading.Event()
_threads: set[threading.Thread] = set()


class ThreadedBuild:
    """`library` stays None if compiling fails. The rules then go on running under CPython."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.library: LoadedCode | None = None
        self.seconds_without = 0.0
        self._thread: threading.Thread | None = None
        self._asked = 0.0
        self._is_awaited = False

    @property
    def is_coming(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def want(self) -> None:
        self._asked = time.monotonic()
        if self._thread is None:
            self._thread = threading.Thread(target=self._fetch, daemon=True)
            _threads.add(self._thread)
            self._thread.start()

    def wait(self) -> "LoadedCode | None":
        self._is_awaited = True
        self.want()
        while self._thread is None or self.is_coming:
            self.want()
            time.sleep(0.005)
        return self.library

    def _fetch(self) -> None:
        try:
            with _one_at_a_time:
                if time.monotonic() > self._asked + _STALE_SECONDS:
                    self._thread = None
                elif not _closing.is_set():
                    for library in _libraries(self.recipe, not self._is_awaited):
                        self.library = library
        except (ImportError, OSError, RuntimeError) as error:
            if not _closing.is_set():
                message = "Searches will be slow, since the rules could not be compiled: %s"
                logging.getLogger("playset").warning(message, error)
        finally:
            _threads.discard(threading.current_thread())


@cache
def has_compiler() -> bool:
    """llvmlite is not made for every machine."""
    return find_spec("llvmlite") is not None


@lru_cache(maxsize=32)
def build_of(recipe: Recipe) -> ThreadedBuild:
    return ThreadedBuild(recipe)


def for_browsers(recipe: Recipe) -> bytes:
    """Raises RuntimeError if it cannot be compiled."""
    return remembered("web", (recipe, _version()), partial(_compiled, recipe, "webassembly"))


def name_for_browsers(recipe: Recipe) -> str:
    """It differs wherever the code would."""
    return cache_file("web", (recipe, _version()), "").name


def _libraries(recipe: Recipe, is_urgent: bool) -> Iterator["LoadedCode"]:
    """Each is faster than the one before."""
    from playset.native.processor import LoadedCode, description

    path = cache_file("native", (recipe, description(), _version()), ".o")
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:_DIGEST_BYTES] == _digest(path, kept[_DIGEST_BYTES:]):
            yield LoadedCode(kept[_DIGEST_BYTES:])
            return
    if is_urgent and len(recipe.source) * recipe.target.words > _SLOW_TO_COMPILE:
        yield LoadedCode(_compiled(replace(recipe, target=replace(recipe.target, is_draft=True))))
    code = _compiled(recipe)
    store(path, _digest(path, code) + code)
    yield LoadedCode(code)


def _digest(path: Path, code: bytes) -> bytes:
    """A damaged file, or one under another's name, would crash the process."""
    return hashlib.sha256(path.name.encode() + code).digest()


@cache
def _version() -> str:
    return source_digest(*(_PACKAGE / folder for folder in _COMPILED_FROM))


def _compiled(recipe: Recipe, module: str = "compiler") -> bytes:
    unsent = pickle.dumps(recipe)
    with start_module(f"playset.native.{module}", str(os.getpid())) as compiler:
        watch = threading.Thread(target=_stop_on_closing, args=(compiler,), daemon=True)
        watch.start()
        code, complaint = compiler.communicate(unsent)
    if compiler.returncode:
        last = complaint.decode("utf-8", "replace").strip().rpartition("\n")[2]
        raise RuntimeError(last or "the compiler was stopped")
    return code


def _stop_on_closing(compiler: subprocess.Popen[bytes]) -> None:
    while compiler.returncode is None:
        if _closing.wait(0.1):
            compiler.kill()
            return


@atexit.register
def _close() -> None:
    """A thread that is inside LLVM when the process ends can crash it."""
    _closing.set()
    for thread in list(_threads):
        thread.join()
