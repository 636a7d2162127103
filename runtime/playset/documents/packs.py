"""Unpacks a zip of a game, so that it is read like any folder, under the same limits."""

import hashlib
import os
import secrets
import shutil
import stat
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath

from playset.documents import folders
from playset.documents.cache import cache_file
from playset.documents.causes import Cause
from playset.documents.problems import UNPACKED, ContentError, mistake, quoted
from playset.documents.reading import MAX_BYTES, parse, read_file
from playset.documents.source import Place, Source

MAX_FILES = 10_000
MAX_PACK_BYTES = 128 * 1024 * 1024

# Nothing else is packed, or unpacked.
SUFFIXES = (*folders.SUFFIXES, ".wav", ".flac", ".ogg", ".mp3", ".txt", ".md")

_KEPT = 20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def unpacked_ruleset(pack: Path) -> Path:
    """Of the game in it that no other extends. The files lie in the cache."""
    try:
        if pack.stat().st_size > MAX_PACK_BYTES:
            raise _too_large(pack, f"{MAX_PACK_BYTES >> 20} MiB")
        with pack.open("rb") as file:
            folder = cache_file(
                "packs", (pack.stem, hashlib.file_digest(file, "sha256").digest()), ""
            )
            if not folder.is_dir():
                with zipfile.ZipFile(file) as archive:
                    _unpack(archive, pack, folder)
        os.utime(folder)
    except _DAMAGE as error:
        raise _refusal(pack, f"this is no zip, or is damaged: {str(error)[:120]}") from None
    except OSError as error:
        message = f"it could not be unpacked: {error.strerror}"
        raise mistake(Cause.UNREADABLE_FILE, _place(pack), message, "check the disk") from None
    top = folder / (folders.slug(pack.stem) or "game")
    UNPACKED[top] = pack
    return _main_ruleset(top, pack)


def _unpack(archive: zipfile.ZipFile, pack: Path, folder: Path) -> None:
    members = _members(archive, pack)
    draft = folder.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        # A game that lies at the top of its zip is named after that.
        top = draft / (folders.slug(pack.stem) or "game")
        top.mkdir(parents=True)
        for name, member in members.items():
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            # zipfile stops at the size that a member declares, and then checks its checksum.
            with archive.open(member) as packed, (top / name).open("xb") as file:
                shutil.copyfileobj(packed, file)
        with suppress(OSError):
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    for old in sorted(folder.parent.iterdir(), key=lambda one: -one.stat().st_mtime)[_KEPT:]:
        shutil.rmtree(old, ignore_errors=True)


def _members(archive: zipfile.ZipFile, pack: Path) -> dict[PurePosixPath, zipfile.ZipInfo]:
    listed, found = archive.infolist(), dict[PurePosixPath, zipfile.ZipInfo]()
    if len(listed) > MAX_FILES:
        raise _too_large(pack, f"{MAX_FILES:,} files")
    for member in listed:
        name = PurePosixPath(member.filename.replace("\\", "/"))
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if is_link or name.is_absolute() or ".." in name.parts or ":" in member.filename:
            message = f"{quoted(member.filename)} is a link, or lies outside the pack's folder"
            raise mistake(
                Cause.OUTSIDE_PROJECT, _place(pack), message, "pack it with 'playset export'"
            )
        is_litter = any(part.startswith((".", "__MACOSX")) for part in name.parts)
        if (
            is_litter
            or member.filename.endswith(("/", "\\"))
            or name.suffix.lower() not in SUFFIXES
        ):
            continue
        if member.flag_bits & 1:
            raise _refusal(pack, "this zip needs a password")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # zipfile unpacks the others a whole block at a time, which may be of any size.
            raise _refusal(pack, "this zip is compressed in an unusual way")
        if name in found:
            raise _refusal(pack, f"{quoted(member.filename)} is in it twice")
        if name.suffix.lower() in folders.SUFFIXES and member.file_size > MAX_BYTES:
            raise _too_large(pack, f"4 MiB with {quoted(member.filename)}")
        found[name] = member
    if sum(member.file_size for member in found.values()) > MAX_PACK_BYTES:
        raise _too_large(pack, f"{MAX_PACK_BYTES >> 20} MiB when unpacked")
    return found


def _main_ruleset(top: Path, pack: Path) -> Path:
    if own := folders.document_in(top, "ruleset"):
        return own
    games = folders.games_in(top)
    extended = {
        base
        for name, path in games.items()
        if (base := folders.slug(parse(read_file(path))["extend"].text)) != name
    }
    mains = [path for name, path in games.items() if name not in extended]
    if len(mains) != 1:
        raise _refusal(pack, f"this zip holds {'several games' if games else 'no game'}")
    return mains[0]


def _place(pack: Path) -> Place:
    return Place(Source(pack, ""))


def _refusal(pack: Path, message: str) -> ContentError:
    return mistake(Cause.BAD_IMPORT, _place(pack), message, "pack one game with 'playset export'")


def _too_large(pack: Path, limit: str) -> ContentError:
    message = f"the pack passes the limit of {limit}"
    return mistake(Cause.OVER_LIMIT, _place(pack), message, "pack less")
