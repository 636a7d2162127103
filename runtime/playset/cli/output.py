"""Tells a failure of standard output from that of any other file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO


class OutputFailed(Exception):
    """It has no message if the reader, such as `head`, has merely had enough."""


class _GuardedStream:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._guard():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would try again on exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if isinstance(error, BrokenPipeError):
                raise OutputFailed from None
            raise OutputFailed(f"the output could not be written: {error.strerror}") from None


@contextmanager
def guarded_output() -> Iterator[None]:
    if sys.stdout is None:
        yield
        return
    stream: Any = _GuardedStream(sys.stdout)
    with redirect_stdout(stream):
        try:
            yield
        finally:
            stream.flush()
