"""Adds progress from elsewhere to the player's own, without taking any game or record away."""

import hashlib
from collections import defaultdict
from contextlib import suppress

from playset.app.host import Storage
from playset.app.profile import PROFILE_FILE, Prices, Profile
from playset.app.saving.progress_export import Files, NotProgress
from playset.app.saving.save_files import file_beside, key_in
from playset.app.saving.save_summary import SaveSummary, summary_of
from playset.documents import folders
from playset.documents.problems import ContentError, Report
from playset.engine.game import Game


def merge_progress(profile: Profile, files: Files) -> int:
    """Takes in all of the files or none, and returns how many are saves.

    Raises NotProgress or OSError.
    """
    storage = profile.storage
    saves = {name: data for name, data in files.items() if name.startswith("saves/")}
    levels = {name: data for name, data in files.items() if name.startswith("levels/")}
    writes = {name: data for name, data in levels.items() if not storage.has(name)}
    writes |= _places_for(saves, storage)
    made = {name: data for name, data in files.items() if name.startswith("made/")}
    writes |= _places_for_made(made, storage)
    try:
        profile.absorb(files.get(PROFILE_FILE, b'{"format": 1}'), _prices_of, writes)
    except ValueError as error:
        raise NotProgress(str(error)) from None
    return len(saves)


def _places_for(saves: Files, storage: Storage) -> Files:
    """What to write. A save replaces only an earlier point of its match, or one with no progress.

    One that is here already, at that point or a later one, is left out. Any other goes beside.
    """
    here = {name: storage.read(name) for name in storage.names("saves/*.json")}
    matches: dict[tuple[str, str], dict[str, SaveSummary]] = defaultdict(dict)
    for name, data in here.items():
        if summary := summary_of(data):
            matches[key_in(name), summary.start][name] = summary
    known = {(key_in(name), data) for name, data in here.items()}
    writes = {}
    for name, data in saves.items():
        summary = summary_of(data)
        same = matches[key_in(name), summary.start] if summary else {}
        if (key_in(name), data) in known or any(_covers(one, summary) for one in same.values()):
            continue
        place = next((file for file, one in same.items() if _is_outdated(one, summary)), "")
        if not place:
            is_free = name.endswith(".json") and not _has_progress(here.get(name))
            place = name if is_free else file_beside(key_in(name), data)
        writes[place] = here[place] = data
        if summary:
            same[place] = summary
    return writes


def _places_for_made(levels: Files, storage: Storage) -> Files:
    """A level that has been drawn on both here and there is kept both ways."""
    here = {(key_in(name), storage.read(name)) for name in storage.names("made/*.yaml")}
    writes = {}
    for name, data in levels.items():
        beside = f"{name.removesuffix('.yaml')}-{hashlib.sha256(data).hexdigest()[:8]}.yaml"
        if (key_in(name), data) not in here:
            writes[beside if storage.has(name) else name] = data
    return writes


def _covers(own: SaveSummary, other: SaveSummary | None) -> bool:
    return other is not None and own.goes_on_from(other) and own.has_tally >= other.has_tally


def _is_outdated(own: SaveSummary, other: SaveSummary | None) -> bool:
    """A shorter save that is newer has had moves undone, and stays."""
    if other is None or own.from_link != other.from_link or own.has_tally > other.has_tally:
        return False
    return other.goes_on_from(own) and (other.saved_at >= own.saved_at or not other.saved_at)


def _has_progress(data: bytes | None) -> bool:
    summary = summary_of(data or b"")
    return summary.has_progress if summary else data is not None


def _prices_of(key: str) -> Prices | None:
    """Only a game in the libraries can be found by its key."""
    path = folders.games().get(key)
    with suppress(ContentError):
        if path:
            upgrades = Game(path, Report()).rules.upgrades
            return {name: (one.currency, one.prices) for name, one in upgrades.items()}
    return None
