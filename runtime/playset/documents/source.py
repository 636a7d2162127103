"""A file's text, how it was encoded, and places in it."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

# What libyaml counts as the end of a line.
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


@dataclass(frozen=True, eq=False)
class Source:
    """The text of one file, with what is needed to write it back byte for byte."""

    path: Path
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""
    is_encoding_assumed: bool = False

    def encode(self) -> bytes:
        try:
            return self.mark + self.text.encode(self.encoding)
        except UnicodeEncodeError:
            # A code page cannot hold every name; UTF-8 loses nothing.
            return self.text.encode("utf-8")

    @cached_property
    def readings(self) -> dict[str, Any]:
        """What has been made of this text, so that a holder who keeps it need not pay twice."""
        return {}

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in LINE_BREAK.finditer(self.text))]

    @property
    def newline(self) -> str:
        found = re.search("\r\n|\n|\r", self.text)
        return found.group() if found else "\n"

    def line(self, number: int, start: int = 0, width: int = 2**31) -> str:
        """A line, counted from 1, without its ending; or `width` characters of it from `start`."""
        first = self.offset(number - 1, start)
        text = self.text[first : min(first + width, self.offset(number, 0))]
        return LINE_BREAK.split(text, maxsplit=1)[0]

    def offset(self, line_index: int, column_index: int) -> int:
        if line_index >= len(self.line_starts):
            return len(self.text)
        return min(self.line_starts[line_index] + column_index, len(self.text))


class Place(NamedTuple):
    """A run of characters in a file. Lines and columns count from 1."""

    source: Source
    start: int = 0
    end: int = 0

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    def through(self, last: "Place") -> "Place":
        return Place(self.source, self.start, last.end)
