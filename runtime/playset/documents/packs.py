"""Unpacks a zip of a game, so that it is read like any folder, under the same limits."""

import hashlib
import os
import re
import secrets
import shutil
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from playset.documents import folders
from playset.documents.cache import cache_file
from playset.documents.causes import Cause
from playset.documents.decoding import named_encoding
from playset.documents.problems import UNPACKED, ContentError, mistake, quoted
from playset.documents.reading import MAX_BYTES, parse, read_file
from playset.documents.source import Place, Source

MAX_FILES = 10_000
MAX_PACK_BYTES = 128 * 1024 * 1024

# Nothing else is packed, or unpacked.
SUFFIXES = (
    *(*folders.SUFFIXES, ".txt", ".md", ".po", ".wav", ".flac", ".ogg", ".mp3"),
    *(".png", ".jpg", ".jpeg", ".webp", ".glb", ".gltf", ".bin", ".ttf", ".otf"),
)

_KEPT = 20
_IS_UTF_8 = 0x800
_DRIVE = re.compile(r"[A-Za-z]:(/|[^/]*$)")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)

_Members = dict[PurePosixPath, zipfile.ZipInfo]


def unpacked_ruleset(pack: Path) -> Path:
    """Of the game in it that no other extends. The files lie in the cache."""
    with _opened(pack) as archive:
        members = _members(archive, pack)
        with pack.open("rb") as file:
            recipe: tuple[object, ...] = (pack.stem, hashlib.file_digest(file, "sha256").digest())
        respelt = [name for name, one in members.items() if name != _as_path(one.filename)]
        folder = cache_file("packs", (*recipe, *map(str, respelt)), "")
        if not any(folder.glob("*/*")):
            _unpack_into_cache(archive, members, pack, folder)
        os.utime(folder)
    UNPACKED[_top(pack, folder)] = pack
    return _main_ruleset(_top(pack, folder), pack)


def unpack(pack: Path, folder: Path) -> Path:
    """As `unpacked_ruleset`, but into a folder of the caller's."""
    with _opened(pack) as archive:
        _extract(archive, _members(archive, pack), _top(pack, folder))
    return _main_ruleset(_top(pack, folder), pack)


@contextmanager
def _opened(pack: Path) -> Iterator[zipfile.ZipFile]:
    try:
        if pack.stat().st_size > MAX_PACK_BYTES:
            raise _too_large(pack, f"{MAX_PACK_BYTES >> 20} MiB")
        with zipfile.ZipFile(pack) as archive:
            yield archive
    except _DAMAGE as error:
        raise _refusal(pack, f"this is no zip, or is damaged: {str(error)[:120]}") from None
    except OSError as error:
        message = f"it could not be unpacked: {error.strerror}"
        raise mistake(Cause.UNREADABLE_FILE, _place(pack), message, "check the disk") from None


def _top(pack: Path, folder: Path) -> Path:
    """A game that lies at the top of its zip is named after that."""
    return folder / (folders.slug(pack.stem) or "game")


def _unpack_into_cache(
    archive: zipfile.ZipFile, members: _Members, pack: Path, folder: Path
) -> None:
    draft = folder.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        _extract(archive, members, _top(pack, draft))
        if not any(folder.glob("*/*")):
            shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    for old in sorted(folder.parent.iterdir(), key=lambda one: -one.stat().st_mtime)[_KEPT:]:
        shutil.rmtree(old, ignore_errors=True)


def _extract(archive: zipfile.ZipFile, members: _Members, top: Path) -> None:
    top.mkdir(parents=True)
    for name, member in members.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        # zipfile stops at the size that a member declares, and then checks its checksum.
        with archive.open(member) as packed, (top / name).open("xb") as file:
            shutil.copyfileobj(packed, file)


def _name_of(member: zipfile.ZipInfo) -> PurePosixPath:
    """`zip` and macOS write UTF-8 without the flag that says so, which zipfile takes for cp437."""
    if not member.flag_bits & _IS_UTF_8:
        for encoding in filter(None, ("utf-8", named_encoding())):
            with suppress(UnicodeError):
                return _as_path(member.filename.encode("cp437").decode(encoding))
    return _as_path(member.filename)


def _as_path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _members(archive: zipfile.ZipFile, pack: Path) -> _Members:
    listed = archive.infolist()
    if len(listed) > MAX_FILES:
        raise _too_large(pack, f"{MAX_FILES:,} files")
    names = list(map(_name_of, listed))
    # A folder that holds everything is no litter, though its name may start with a dot.
    has_one_top = len({name.parts[:1] for name in names}) == 1
    found: _Members = {}
    for member, name in zip(listed, names, strict=True):
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if is_link or name.is_absolute() or ".." in name.parts or _DRIVE.match(str(name)):
            message = f"{quoted(member.filename)} is a link, or lies outside the pack's folder"
            raise mistake(
                Cause.OUTSIDE_PROJECT, _place(pack), message, "pack it with 'playset export'"
            )
        inner = name.parts[1:] if has_one_top and len(name.parts) > 1 else name.parts
        is_litter = any(part.startswith((".", "__MACOSX")) for part in inner)
        name = PurePosixPath(folders.storable(str(name)))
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
    rulesets = _outermost_rulesets(top)
    extended = set()
    for ruleset in rulesets if len(rulesets) > 1 else ():
        theme = folders.document_in(ruleset.parent, "theme")
        for path in filter(None, (ruleset, theme)):
            base = folders.slug(parse(read_file(path))["extend"].text)
            extended |= {base} - {folders.slug(path.parent.name)}
    mains = [path for path in rulesets if folders.slug(path.parent.name) not in extended]
    if len(mains) != 1:
        raise _refusal(pack, f"this zip holds {'several games' if rulesets else 'no game'}")
    return mains[0]


def _outermost_rulesets(top: Path) -> list[Path]:
    """A download of a repository has its game some folders down."""
    layer = [top]
    while layer:
        if found := [path for one in layer if (path := folders.document_in(one, "ruleset"))]:
            return found
        layer = [inner for one in layer for inner in sorted(one.iterdir()) if inner.is_dir()]
    return []


def _place(pack: Path) -> Place:
    return Place(Source(pack, ""))


def _refusal(pack: Path, message: str) -> ContentError:
    return mistake(Cause.BAD_IMPORT, _place(pack), message, "pack one game with 'playset export'")


def _too_large(pack: Path, limit: str) -> ContentError:
    message = f"the pack passes the limit of {limit}"
    return mistake(Cause.OVER_LIMIT, _place(pack), message, "pack less")
