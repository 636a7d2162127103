"""Levels, a game in progress or a replay, in the part of an address after `#`."""

import base64
import hashlib
import json
import re
import zlib
from os import PathLike, fspath
from pathlib import Path
from typing import Literal
from urllib.parse import parse_qsl, urlencode

from playset.documents.causes import Cause
from playset.documents.folders import user_folder
from playset.documents.problems import ContentError, Report, mistake
from playset.documents.reading import MAX_BYTES, parse, source_of
from playset.documents.source import Place, Source
from playset.engine.game import Game
from playset.engine.saves import Save, save_in
from playset.rooms.wording import as_sentence
from playset.translation.words import tr

LinkKind = Literal["text", "pack", "save", "replay"]

MAX_LINK = 200_000
MAX_PACK = 100

# iMessage splits a link at a run of over 301 characters with no separator.
_RUN = 200
_SEPARATOR = ".-"
_LINK_FILE = re.compile(r"[/\\]links[/\\]([0-9a-f]{12})[/\\]link\.yaml$")
_IN_PLAYERS_WORDS = (Cause.UNREADABLE_FILE, Cause.OVER_LIMIT, Cause.OUTSIDE_PROJECT)


def link_to(game_id: str, kind: LinkKind, data: bytes) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    runs = (packed[start : start + _RUN] for start in range(0, len(packed), _RUN))
    return urlencode({"game": game_id, kind: _SEPARATOR.join(runs)})


def unpacked(packed: str) -> bytes:
    """Raises ContentError."""
    start = Place(Source(Path("link"), ""))
    # A message may have been wrapped on its way.
    packed = "".join(packed.split()).replace(_SEPARATOR, "")
    if len(packed) > MAX_LINK:
        message = tr("it passes the limit of {most} characters", most=f"{MAX_LINK:,}")
        raise mistake(Cause.OVER_LIMIT, start, message, tr("send the file itself"))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= MAX_BYTES:
        suggestion = tr("ask for the link again, and copy all of it")
        raise mistake(Cause.UNREADABLE_FILE, start, tr("it is damaged or cut short"), suggestion)
    return data


def pack_of(levels: list[str]) -> bytes:
    return json.dumps(levels, ensure_ascii=False).encode()


def levels_in(kind: LinkKind, packed: str) -> list[bytes]:
    """The files that a link to a level, or to a pack of them, holds. Raises ContentError."""
    data = unpacked(packed)
    if kind == "text":
        return [data]
    listed = parse(link_source(data))
    if len(listed.items) > MAX_PACK:
        message = tr("it passes the limit of {most} levels", most=MAX_PACK)
        raise mistake(Cause.OVER_LIMIT, listed.place, message, tr("ask for them in several packs"))
    if not (listed.items and isinstance(listed.value, list)):
        raise mistake(
            Cause.UNREADABLE_FILE, listed.place, tr("it has no levels"), tr("ask for it again")
        )
    return [one.text.encode() for one in listed.items]


def fragment_in(text: str) -> dict[str, str]:
    """What a link to a game says, wherever it lies in a pasted message. Empty if there is none."""
    _, found, rest = text.rpartition("#game=")
    return dict(parse_qsl(f"game={rest.strip()}", keep_blank_values=True)) if found else {}


def link_source(data: bytes) -> Source:
    """What a link holds, in a folder of its own, so that it can name no file of the player's."""
    name = hashlib.sha256(data).hexdigest()[:12]
    return source_of(user_folder() / "links" / name / "link.yaml", lambda: data)


def link_id_of(path: str | PathLike[str]) -> str:
    """What tells a level from a link from all others, given its file on any machine."""
    found = _LINK_FILE.search(fspath(path))
    return found[1] if found else ""


def linked_save(packed: str, game: Game) -> Save:
    source = link_source(unpacked(packed))
    document = parse(source)
    for key in ("ruleset_file", "level_file"):
        if key in document:
            message = tr("it names a file on its sender's machine")
            raise mistake(
                Cause.OUTSIDE_PROJECT, document[key].place, message, tr("ask for the level's link")
            )
    return save_in(source, Report(), game)


def linked_level(data: bytes) -> Path:
    """As a file, which is how the app knows a level."""
    source = link_source(data)
    source.path.parent.mkdir(parents=True, exist_ok=True)
    source.path.write_bytes(data)
    return source.path


def why_it_fails(error: ContentError, kind: LinkKind) -> list[str]:
    """Sentences for a player, who has never seen the file that the link holds."""
    problem = error.problems[0]
    if problem.cause in _IN_PLAYERS_WORDS:
        return [as_sentence(problem.message), as_sentence(problem.suggestion)]
    if kind in ("text", "pack"):
        advice = tr("Ask its maker for a new link.")
        return [tr("Its level cannot be played here: {message}.", message=problem.message), advice]
    return [
        tr(
            "Its game cannot be played here. It is damaged, or was played under other rules, "
            "or in real time on another kind of device."
        ),
        tr("Ask for the link again."),
    ]
