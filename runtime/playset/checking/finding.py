"""Finds the content among whatever else a repository holds."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.problems import mistake, shown_path
from playset.documents.source import Place, Source
from playset.engine.targets import UnknownTarget, locate

_CONTENT_KEY = re.compile(
    rb"""(?:^|[\r\n\xbf\xfe\xff])(?:format *: *["']?[0-9]|game *:|actions *:)"""
    rb"""|"format" *: *"?[0-9]"""
)
_SNIFFED_BYTES = 1 << 16
_OTHER_PEOPLES = ("node_modules", "site-packages", "__pycache__")


def files_of(target: str | Path) -> list[Path]:
    path = Path(os.path.abspath(target))  # noqa: PTH100 - `resolve` would rename a linked game.
    nowhere = Place(Source(path, ""))
    # Unlike pathlib, this never raises.
    if not os.path.exists(path) or path.suffix.lower() == ".zip":  # noqa: PTH110
        try:
            path = locate(target).parent
        except UnknownTarget as error:
            message = "there is no such file, folder or game"
            raise mistake(Cause.NO_CONTENT, nowhere, message, error.suggestion) from None
    found = list(_content_under(path)) if path.is_dir() else [path]
    if not found:
        message = f"there is no content in {shown_path(path)}"
        raise mistake(Cause.NO_CONTENT, nowhere, message, "check the path")
    return found


def _content_under(top: Path) -> Iterator[Path]:
    """A folder that cannot be listed is given as a file, so that it is reported."""
    closed: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=closed.append):
        subfolders[:] = sorted(
            name for name in subfolders if not name.startswith(".") and name not in _OTHER_PEOPLES
        )
        paths = (Path(folder, name) for name in sorted(names))
        yield from (path for path in paths if folders.is_document(path) and _is_content(path))
    yield from (Path(error.filename) for error in closed)


def _is_content(path: Path) -> bool:
    """It is known by its text, whether or not that can be parsed, or even opened."""
    if path.stem in ("ruleset", "theme") or path.parent.name in ("levels", "boards"):
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            # Without its zero bytes, UTF-16 spells these keys as the other encodings do.
            return bool(_CONTENT_KEY.search(file.read(_SNIFFED_BYTES).replace(b"\0", b"")))
    except OSError:
        return True
