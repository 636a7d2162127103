"""Finds the progress that release c1939cf stored by a site's folder, and adds it to the site's.

It is left where it is, since a site of that release may still be in use in the folder.
"""

import hashlib
import json
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from playset.app.profile import PROFILE_FILE, Profile
from playset.app.saving.progress_export import Files, NotProgress, is_carried
from playset.app.saving.progress_merging import merge_progress
from playset.app.saving.save_files import key_in
from playset.hosts.web.storage import BrowserStorage
from playset.translation.words import tr

_PREFIX = re.compile(r"playset /\S* ")
# It lists what has been taken, so that a game that was finished since does not come back.
_TAKEN = "taken-from-folders.txt"


def adopt_folder_progress(profile: Profile, store: Any, games: Collection[str]) -> None:
    """Looks in every folder of the host, since a host may give each upload a new one."""
    prefixes = {found[0] for key in store.keys() if (found := _PREFIX.match(key))}  # noqa: SIM118
    storage = profile.storage
    taken = set(storage.read(_TAKEN).decode().split() if storage.has(_TAKEN) else ())
    folders = [_files_of(games, BrowserStorage(store, prefix)) for prefix in prefixes]
    for files in sorted(folders, key=_last_played, reverse=True):
        new = {name: data for name, data in files.items() if _mark(name, data) not in taken}
        if not new:
            continue
        taken |= {_mark(name, data) for name, data in new.items()}
        try:
            merge_progress(profile, new)
            storage.write(_TAKEN, " ".join(sorted(taken)).encode())
        except (NotProgress, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            profile.complain(
                tr("Your earlier progress could not be brought in: {reason}", reason=reason)
            )


def _files_of(games: Collection[str], storage: BrowserStorage) -> Files:
    """Only what concerns those games, since other sites share the host."""
    names = [name for name in storage.names("saves/*") if is_carried(name)]
    files = {name: storage.read(name) for name in names if key_in(name) in games}
    with suppress(OSError, ValueError, AttributeError):
        stored = json.loads(storage.read(PROFILE_FILE))
        own = {
            section: {game: figures for game, figures in by_game.items() if game in games}
            for section, by_game in stored.items()
            if section not in ("format", "settings")
        }
        if files or any(own.values()):
            files[PROFILE_FILE] = json.dumps(stored | own).encode()
    return files


def _last_played(files: Files) -> int:
    with suppress(KeyError, ValueError, TypeError, AttributeError):
        games = json.loads(files[PROFILE_FILE])["last_played"]
        return max(int(time) for levels in games.values() for time in levels.values())
    return 0


def _mark(name: str, data: bytes) -> str:
    return hashlib.sha256(name.encode() + data).hexdigest()[:16]
