"""A level, a game in progress or a replay, in the part of an address after `#`."""

import base64
import hashlib
import zlib
from pathlib import Path
from typing import Literal
from urllib.parse import urlencode

from playset.documents.causes import Cause
from playset.documents.folders import user_folder
from playset.documents.problems import Report, mistake
from playset.documents.reading import MAX_BYTES, parse, source_of
from playset.documents.source import Place, Source
from playset.engine.game import Game
from playset.engine.match import Match
from playset.engine.saves import Save, save_in

LinkKind = Literal["text", "save", "replay"]

MAX_LINK = 200_000

_ASK_AGAIN = "ask for the link again, and copy all of it"


def link_to(game_id: str, kind: LinkKind, data: bytes) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return urlencode({"game": game_id, kind: packed})


def unpacked(packed: str) -> Source:
    """Raises ContentError. It has a folder of its own, so it can name no file of the player's."""
    folder = user_folder() / "links"
    start = Place(Source(folder / "link", ""))
    if len(packed) > MAX_LINK:
        message = f"the link passes the limit of {MAX_LINK:,} characters"
        raise mistake(Cause.OVER_LIMIT, start, message, "send the file itself")
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= MAX_BYTES:
        raise mistake(Cause.UNREADABLE_FILE, start, "the link is damaged or cut short", _ASK_AGAIN)
    name = hashlib.sha256(data).hexdigest()[:12]
    return source_of(folder / name / "link.yaml", lambda: data)


def linked_save(packed: str, game: Game) -> Save:
    source = unpacked(packed)
    document = parse(source)
    for key in ("ruleset_file", "level_file"):
        if key in document:
            message = "the link names a file on its sender's machine"
            raise mistake(
                Cause.OUTSIDE_PROJECT, document[key].place, message, "ask for the level's link"
            )
    return save_in(source, Report(), game)


def linked_level(packed: str) -> Path:
    """As a file, which is how the app knows a level."""
    source = unpacked(packed)
    source.path.parent.mkdir(parents=True, exist_ok=True)
    source.path.write_bytes(source.encode())
    return source.path


def goes_on_from(later: Match, earlier: Match) -> bool:
    moves = earlier.history
    is_same_start = (later.seed, later.level.id) == (earlier.seed, earlier.level.id)
    return is_same_start and later.history[: len(moves)] == moves
