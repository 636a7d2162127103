"""Writes a file so that a crash or a full disk leaves the old one whole."""

import os
import secrets
import shutil
from pathlib import Path


def save_atomically(path: Path, data: bytes) -> None:
    """Raises OSError, with the old file untouched, if the new one cannot be written."""
    path = path.resolve()
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        # Renaming would succeed, and so overrule the file's owner.
        raise PermissionError(13, "The file is read-only", str(path))
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
