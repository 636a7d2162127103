"""A file's text, how it was encoded, and places in it."""

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

# What libyaml counts as the end of a line.
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
LEGACY_ENCODING = "cp1252"


@dataclass(frozen=True, eq=False)
class Source:
    """The text of one file, with what is needed to write it back byte for byte."""

    path: Path
    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    @classmethod
    def decode(cls, path: Path, data: bytes) -> "Source":
        """Raises UnicodeDecodeError if the bytes are text in no encoding that editors save."""
        for mark, encoding in _MARKS.items():
            if data.startswith(mark):
                return cls(path, data[len(mark) :].decode(encoding), encoding, mark)
        if data[:2].count(0) == 1:
            encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
            return cls(path, data.decode(encoding), encoding)
        try:
            return cls(path, data.decode("utf-8"))
        except UnicodeDecodeError:
            return cls(path, data.decode(LEGACY_ENCODING), LEGACY_ENCODING)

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


@dataclass(frozen=True, slots=True)
class Place:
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
