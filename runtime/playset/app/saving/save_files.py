"""Where saves and levels from links lie in the player's storage, and finding them again.

A game for one has a usual save for each level, any other game has one in all, and the daily
challenge has its own. Any other unfinished game is kept beside those, under a name of its own.
"""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from playset.app.links import link_id_of, linked_level
from playset.app.profile import Profile
from playset.app.saving.progress_keys import game_key, is_daily, key_by_path, level_key
from playset.app.saving.save_summary import SaveSummary, summary_of
from playset.documents import folders
from playset.documents.problems import Report, is_unpacked
from playset.documents.reading import MAX_BYTES, source_of
from playset.engine.game import DAILY, Game
from playset.engine.saves import Save, save_in
from playset.services import clock
from playset.translation.words import tr

# No level's id has an underscore.
_BESIDE = "beside_"
_LINK_KEY = re.compile("link-[0-9a-f]{8}")


@dataclass(frozen=True)
class SavedGame:
    game: Game
    file: str
    summary: SaveSummary


@dataclass(frozen=True)
class SavedLevel:
    """A level from a link."""

    game: Game
    file: str


class SaveFiles:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._storage = profile.storage

    def usual_file(self, game: Game, path: Path | None) -> str:
        has_own = len(game.players) == 1 or is_daily(game, path)
        level = level_key(game, path) if has_own else ""
        return f"saves/{game_key(game)}{'.' if level else ''}{level}.json"

    def new_file(self, game: Game) -> str:
        """One beside the usual saves."""
        return file_beside(game_key(game), str(clock().time_ns()).encode() + self._all_names())

    def has(self, file: str) -> bool:
        return self._storage.has(file)

    def has_moves(self, file: str) -> bool:
        """A file that cannot be understood may well have some."""
        summary = self.summary(file)
        return bool(summary.moves) if summary else self.has(file)

    def has_progress(self, file: str) -> bool:
        """Whether it has moves or a tally."""
        summary = self.summary(file)
        return summary.has_progress if summary else self.has(file)

    def read(self, file: str) -> bytes:
        """Nothing, if it cannot be read."""
        try:
            return self._storage.read(file, MAX_BYTES + 1)
        except OSError:
            return b""

    def summary(self, file: str) -> SaveSummary | None:
        return summary_of(self.read(file))

    def load(self, game: Game, file: str) -> Save:
        """Raises ContentError."""

        def fetch() -> bytes:
            data = self._storage.read(file, MAX_BYTES + 1)
            summary = summary_of(data)
            if summary and link_id_of(summary.level_file):
                here = {"level_file": str(self.level_of(game, summary))}
                return json.dumps(json.loads(data) | here, indent=1).encode()
            return data

        return save_in(source_of(self._storage.path(file), fetch), Report(), game)

    def saves_of(self, games: list[Game]) -> list[SavedGame]:
        """The latest first."""
        self._bring_back_old_saves()
        by_key = {game_key(game): game for game in games}
        found = []
        for file in self._storage.names("saves/*.json"):
            game = by_key.get(key_in(file))
            if game and (summary := self.summary(file)):
                when = summary.saved_at or self._last_played(game, summary)
                found.append((when, file, SavedGame(game, file, summary)))
        return [saved for *_, saved in sorted(found, reverse=True)]

    def unfinished(self, games: list[Game]) -> list[SavedGame | SavedLevel]:
        """All that the player can come back to: saves, and then levels from links that have none.

        The tally between two matches is not listed, since the game's first screen offers it.
        """
        by_key = {game_key(game): game for game in games}
        names = sorted(self._storage.names("levels/*.yaml"))
        levels = {file: by_key[key_in(file)] for file in names if key_in(file) in by_key}
        unplayed = dict(levels)
        found: list[SavedGame | SavedLevel] = []
        for saved in self.saves_of(games):
            summary = saved.summary
            link = link_id_of(summary.level_file)
            level = _level_file(saved.game, link)
            is_between_matches = summary.has_tally and not (summary.moves or summary.from_link)
            if (level in levels or not link) and not is_between_matches:
                found.append(saved)
                unplayed.pop(level, None)
        return found + [SavedLevel(game, file) for file, game in unplayed.items()]

    def level_of(self, game: Game, summary: SaveSummary) -> Path | None:
        """The file of the level that a save is on, or None for the game's own board."""
        link = link_id_of(summary.level_file)
        if link and self.has(_level_file(game, link)):
            return self.open_level(_level_file(game, link))
        if summary.level_file:
            return Path(summary.level_file)
        return game.level_with_id(summary.level)

    def keep_level(self, game: Game, path: Path) -> None:
        """Stores a level from a link, which a page would forget at the next reload."""
        file = _level_file(game, link_id_of(path))
        try:
            self._storage.write(file, path.read_bytes())
        except OSError as error:
            self._profile.complain(
                tr("This level could not be kept: {reason}", reason=error.strerror)
            )

    def levels_from_links(self, game: Game) -> list[str]:
        names = self._storage.names("levels/*.yaml")
        return sorted(file for file in names if key_in(file) == game_key(game))

    def open_level(self, file: str) -> Path:
        return linked_level(self.read(file))

    def move_beside(self, game: Game, file: str) -> None:
        """Frees a usual save's place, and keeps its game."""
        try:
            if self.has(file) and not is_beside(file):
                self._storage.rename(file, self.new_file(game))
        except OSError as error:
            path = self._storage.path(file)
            self._profile.complain(
                tr("{path} could not be set aside: {reason}", path=path, reason=error.strerror)
            )

    def remove(self, file: str) -> None:
        try:
            if self.has(file):
                self._storage.remove(file)
        except OSError as error:
            path = self._storage.path(file)
            self._profile.complain(
                tr("{path} could not be removed: {reason}", path=path, reason=error.strerror)
            )

    def adopt(self, game: Game) -> None:
        """Release 0eab71b kept a zip's progress under the path that it was unpacked to."""
        if not is_unpacked(game.path):
            return
        old = key_by_path(game.id, game.path)
        new = game_key(game)
        self._profile.rename_game(old, new)
        for file in self._storage.names(f"saves/{old}.*"):
            self._rename_if_free(file, f"saves/{new}" + file.removeprefix(f"saves/{old}"))

    def follow_renames(self, game: Game) -> None:
        """What was kept under a level's earlier id becomes that level's."""
        name = game_key(game)
        prefix = f"saves/{name}."
        files = (one for one in self._storage.names(f"{prefix}*.json") if not is_beside(one))
        saved = {file.removeprefix(prefix).removesuffix(".json"): file for file in files}
        for old in {*saved, *self._profile.levels_of(name)} - {"", DAILY}:
            path = None if _LINK_KEY.fullmatch(old) else game.level_with_id(old)
            if path and folders.level_id(path) != old:
                self._profile.copy_records(name, old, folders.level_id(path))
                if old in saved:
                    self._rename_if_free(saved[old], self.usual_file(game, path))

    def _bring_back_old_saves(self) -> None:
        """Up to release c1939cf, a save that was set aside was renamed to end in .old."""
        for file in self._storage.names("saves/*.old"):
            self._rename_if_free(file, file_beside(key_in(file), file.encode()))

    def _rename_if_free(self, file: str, new_name: str) -> None:
        with suppress(OSError):
            if not self.has(new_name):
                self._storage.rename(file, new_name)

    def _last_played(self, game: Game, summary: SaveSummary) -> int:
        return self._profile.best(game_key(game), summary.level, "last_played") or 0

    def _all_names(self) -> bytes:
        """A browser's clock may stand still for a millisecond or more."""
        return ascii(self._storage.names(f"saves/*.{_BESIDE}*")).encode()


def file_beside(key: str, telling: bytes) -> str:
    """A name for one of that game's saves, which differs if `telling` does."""
    return f"saves/{key}.{_BESIDE}{hashlib.sha256(telling).hexdigest()[:10]}.json"


def is_beside(file: str) -> bool:
    return f".{_BESIDE}" in file


def key_in(file: str) -> str:
    """The game that a stored save or level belongs to."""
    return file.partition("/")[2].partition(".")[0]


def _level_file(game: Game, link: str) -> str:
    return f"levels/{game_key(game)}.{link}.yaml"
