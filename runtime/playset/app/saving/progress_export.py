"""All of a player's progress as one zip, to carry between a browser and the desktop."""

import io
import re
import zipfile
import zlib

from playset.app.profile import PROFILE_FILE, Profile
from playset.translation.words import tr

MAX_FILES = 50_000
MAX_ZIP_BYTES = 128 << 20

_MAX_UNPACKED_BYTES = 256 << 20
_MAX_FILE_BYTES = 16 << 20
_LIMITS = (
    f"it passes the limit of {MAX_FILES:,} files, {_MAX_FILE_BYTES >> 20} MiB in one, "
    f"{_MAX_UNPACKED_BYTES >> 20} MiB in all, or {MAX_ZIP_BYTES >> 20} MiB zipped"
)
_PATTERNS = ("saves/*.json", "saves/*.old", "levels/*.yaml", "made/*.yaml")
_NAME = r'[^.\x00-\x1f/\\:*?"<>|][^\x00-\x1f/\\:*?"<>|]*'
_CARRIED = re.compile(rf"saves/{_NAME}\.(json|old)|(levels|made)/{_NAME}\.yaml")

Files = dict[str, bytes]


class NotProgress(Exception):
    """Its text says why, and nothing has been changed."""


def pack_progress(profile: Profile) -> bytes:
    """Raises OSError, or NotProgress if the zip could not be loaded again."""
    storage = profile.storage
    names = sorted(name for pattern in _PATTERNS for name in storage.names(pattern))
    files = {PROFILE_FILE: profile.as_bytes()}
    files |= {name: storage.read(name) for name in names if is_carried(name)}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    _check_limits([len(data) for data in files.values()], packed.tell())
    return packed.getvalue()


def unpack_progress(data: bytes) -> Files:
    """The profile, saves and levels in a zip of progress. Raises NotProgress."""
    _check_limits([], len(data))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_limits([one.file_size for one in archive.infolist()], 0)
            # Safari unpacks what it downloads, and zipping that again adds a folder.
            profiles = (one for one in archive.namelist() if f"/{one}".endswith(f"/{PROFILE_FILE}"))
            top = min(profiles, key=len).removesuffix(PROFILE_FILE)
            names = (name.removeprefix(top) for name in archive.namelist() if name.startswith(top))
            wanted = (PROFILE_FILE, *filter(is_carried, names))
            return {name: archive.read(top + name) for name in wanted}
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError):
        raise NotProgress(tr("it is damaged, or is not a file of Playset's progress")) from None


def is_carried(name: str) -> bool:
    """Whether it names a save or a level, in a way that every system can store."""
    return _CARRIED.fullmatch(name) is not None


def _check_limits(sizes: list[int], zipped: int) -> None:
    is_too_large = sum(sizes) > _MAX_UNPACKED_BYTES or max(sizes, default=0) > _MAX_FILE_BYTES
    if len(sizes) > MAX_FILES or is_too_large or zipped > MAX_ZIP_BYTES:
        raise NotProgress(_LIMITS)
