"""Writes a site to a folder or a zip."""

import re
from contextlib import suppress
from pathlib import Path

from playset.documents.saving import save_atomically
from playset.exchange.drafts import CannotExport
from playset.publishing import Files, bundles

SERVICE_WORKER = "service-worker.js"

_OURS = re.compile(r"\w+/[0-9a-f]{16}\.\w+|scripts-[0-9a-f]{16}/.+|pyodide-[0-9.]+/.+")


def save_site(files: Files, path: Path) -> None:
    """As a zip, or in a folder that is new, empty or a site already. Raises OSError."""
    if path.suffix.lower() == ".zip":
        path.parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path, bundles.zipped(files))
        return
    old = _files_of_site(path)
    # The page comes after all that it names, so a folder that is being served is always whole.
    for name in sorted(files, key=lambda name: "/" not in name):
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        save_atomically(path / name, files[name])
    for name in old - files.keys():
        (path / name).unlink(missing_ok=True)
        with suppress(OSError):
            (path / name).parent.rmdir()


def can_hold_site(folder: Path) -> bool:
    """Whether it is new, empty or a site already."""
    if not folder.is_dir() or _is_site(folder):
        return True
    return all(one.name.startswith(".") for one in folder.iterdir())


def _is_site(folder: Path) -> bool:
    return (folder / SERVICE_WORKER).exists() and (folder / "version.txt").exists()


def _files_of_site(folder: Path) -> set[str]:
    """What an earlier export put there. Nothing else in the folder is ours to replace."""
    if not can_hold_site(folder):
        raise CannotExport("that folder has other files in it; name a new or an empty one")
    paths = (path.relative_to(folder).as_posix() for path in folder.glob("*/*"))
    return {name for name in paths if _is_site(folder) and _OURS.fullmatch(name)}
