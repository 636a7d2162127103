"""The few keys of a level that listing it needs. Most files lack them, and so are not parsed."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from playset.documents.problems import ContentError
from playset.documents.reading import parse, read_file, resolve
from playset.documents.watching import Stamp, stamp_of

_KEYS = re.compile("order|draft|needs")
_DRAFT = re.compile(r"(?mi)^draft *: *true\b")


class LevelNotes(NamedTuple):
    order: float | None = None
    is_draft: bool = False
    has_needs: bool = False


def notes_on(path: Path) -> LevelNotes:
    """As the file stands on the disk."""
    return _read(path, stamp_of(path))


def is_draft_level(path: Path) -> bool:
    return path.parent.name == "levels" and notes_on(path).is_draft


@lru_cache(maxsize=1 << 14)
def _read(path: Path, stamp: Stamp) -> LevelNotes:
    text = ""
    with suppress(ContentError):
        source = read_file(path)
        text = source.text
        if _KEYS.search(text):
            root = parse(source)
            order = resolve(root["order"].text.strip())
            is_draft = resolve(root["draft"].text.strip()) is True
            is_number = isinstance(order, int | float)
            return LevelNotes(float(order or 0) if is_number else None, is_draft, "needs" in root)
    # A draft is one even while it has a mistake.
    return LevelNotes(is_draft=bool(_DRAFT.search(text)))
