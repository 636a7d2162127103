"""All of a player's progress as one zip, to carry between a browser and the desktop."""

import io
import re
import zipfile
import zlib

from playset.app.profile import Profile
from playset.services import clock

MAX_FILES = 2000
MAX_UNPACKED_BYTES = 32 << 20

_PROFILE = "profile.json"
_SAVE = re.compile(r"saves/\w[\w.-]{0,200}\.json")


class NotProgress(Exception):
    """Its text says why, and nothing has been changed."""


def pack_progress(profile: Profile) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_PROFILE, profile.as_bytes())
        for name in sorted(profile.storage.names("saves/*.json")):
            archive.writestr(name, profile.storage.read(name))
    return packed.getvalue()


def take_progress(profile: Profile, data: bytes) -> int:
    """Adds it to what is here, and returns how many saves it has. Raises NotProgress or OSError.

    A different save of the same game is set aside, never overwritten.
    """
    files = _files_in(data)
    try:
        profile.absorb(files.pop(_PROFILE))
    except ValueError as error:
        raise NotProgress(str(error)) from None
    storage = profile.storage
    for name, save in files.items():
        if storage.has(name) and storage.read(name) != save:
            storage.rename(name, f"{name.removesuffix('.json')}.{clock().time_ns()}.old")
        storage.write(name, save)
    return len(files)


def _files_in(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if (
                len(members) > MAX_FILES
                or sum(one.file_size for one in members) > MAX_UNPACKED_BYTES
            ):
                raise NotProgress(
                    f"it passes the limit of {MAX_FILES:,} files or {MAX_UNPACKED_BYTES >> 20} MiB"
                )
            saves = filter(_SAVE.fullmatch, archive.namelist())
            return {name: archive.read(name) for name in (_PROFILE, *saves)}
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError):
        raise NotProgress("it is damaged, or is not a file of Playset's progress") from None
