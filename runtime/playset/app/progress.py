"""Games in progress, stored as they are played, and replays of finished ones."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from playset.app.profile import Profile
from playset.documents import folders
from playset.documents.problems import ContentError, Report, is_unpacked
from playset.documents.reading import MAX_BYTES, parse, source_of
from playset.documents.source import Source
from playset.engine.game import DAILY, Game
from playset.engine.match import Match
from playset.engine.saves import Save, save_in, write_save
from playset.engine.snapshots import write_snapshot
from playset.services import clock
from playset.stage.session import Session

# The computer's moves come too quickly to write each one.
_WRITING_INTERVAL = 2.0
_LONGEST_NAME = 40
_MOST_TICKS_POSED = 3600


class Progress:
    """A game for one keeps a save for each level; any other game keeps one in all.

    The daily challenge has its own.
    """

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._storage = profile.storage
        self._unsaved: tuple[Session, str] | None = None
        self._latest: tuple[Session, str] | None = None
        self._waited = 0.0
        self.saves_written = 0

    def has_save(self, game: Game, path: Path | None) -> bool:
        return self._storage.has(self._file(game, path))

    def has_moves_saved(self, game: Game, path: Path | None) -> bool:
        """A save that holds only a tally has none."""
        try:
            return bool(parse(self._source(game, path))["moves"].items)
        except ContentError:
            return False

    def load(self, game: Game, path: Path | None) -> Save:
        snapshot = b""
        with suppress(OSError):
            snapshot = self._storage.read(_snapshot_file(self._file(game, path)), MAX_BYTES)
        return save_in(self._source(game, path), Report(), game, snapshot)

    def saved_match(self, game: Game, path: Path | None) -> Match | None:
        """For a picture. None if it would take too long to play again."""
        if self._latest and self._latest[1] == self._file(game, path):
            return self._latest[0].match
        ticks = parse(self._source(game, path))["ticks"].value
        return (
            None
            if isinstance(ticks, int) and ticks > _MOST_TICKS_POSED
            else self.load(game, path).match
        )

    def set_aside(self, game: Game, path: Path | None) -> None:
        """A save that cannot go on today may again, if the rules are put back."""
        file = self._file(game, path)
        try:
            self._storage.rename(file, f"{file.removesuffix('.json')}.{clock().time_ns()}.old")
        except OSError as error:
            self.profile.complain(
                f"{self._storage.path(file)} could not be set aside: {error.strerror}"
            )

    def best_score(self, game: Game, path: Path | None) -> int:
        return self.profile.best(*keys_of(game, path), "best_scores") or 0

    def keep_score(self, game: Game, path: Path | None, score: int | None) -> None:
        if score and not is_daily(game, path):
            self.profile.record(*keys_of(game, path), score, "best_scores")

    def note(self, game: Game, path: Path | None, session: Session) -> None:
        """Takes in a move, an undo or a restart. The session may be of an earlier edition."""
        match = session.match
        self._unsaved = (session, self._file(game, path))
        self._latest = self._unsaved
        for currency, amount in session.earnings.items() if session.people else ():
            if (gain := amount - session.banked.get(currency, 0)) > 0:
                session.banked[currency] = amount
                self.profile.earn(keys_of(game, None)[0], currency, gain)
        if session.is_solo and session.people and not is_daily(game, path):
            final = match.score if match.over else None
            self.keep_score(game, path, max(session.best, final or 0))
            if match.winner:
                record = "fewest_moves_with_hints" if session.hinted else "fewest_moves"
                self.profile.record(*keys_of(game, path), len(match.history), record)
        if not session.computer_to_move:
            self.flush()

    def adopt(self, game: Game) -> None:
        """Release 0eab71b kept a zip's progress under the path that it was unpacked to."""
        if not is_unpacked(game.path):
            return
        old = _key_by_path(game.id, game.path)
        new = keys_of(game, None)[0]
        self.profile.rename_game(old, new)
        for file in self._storage.names(f"saves/{old}.*"):
            renamed = f"saves/{new}" + file.removeprefix(f"saves/{old}")
            with suppress(OSError):
                if not self._storage.has(renamed):
                    self._storage.rename(file, renamed)

    def follow_renames(self, game: Game) -> None:
        """What was kept under a level's earlier id becomes that level's."""
        name = keys_of(game, None)[0]
        prefix = f"saves/{name}."
        files = self._storage.names(f"{prefix}*.json")
        saved = {file.removeprefix(prefix).removesuffix(".json"): file for file in files}
        for old in {*saved, *self.profile.levels_of(name)} - {"", DAILY, *game.levels}:
            if path := game.renamed_levels.get(old):
                self.profile.copy_records(name, old, folders.level_id(path))
                with suppress(OSError):
                    if old in saved and not self.has_save(game, path):
                        self._storage.rename(saved[old], self._file(game, path))

    def tick(self, seconds: float) -> None:
        self._waited = self._waited + seconds if self._unsaved else 0
        if self._waited > _WRITING_INTERVAL:
            self.flush()

    def flush(self) -> None:
        if not self._unsaved:
            return
        session, file = self._unsaved
        self._unsaved = None
        self.saves_written += 1
        match = session.match
        has_tally = session.keeps_tally and session.tally.total() > 0
        if match.over:
            self._write(f"replays/{session.game.id}-last.json", session, match)
        if not match.over and (match.history or has_tally):
            self._write(file, session, match)
        elif has_tally:
            self._write(file, session, session.next_match())
        elif self._storage.has(file):
            try:
                self._storage.remove(file)
            except OSError as error:
                self.profile.complain(
                    f"{self._storage.path(file)} could not be removed: {error.strerror}"
                )

    def save_replay(self, session: Session) -> Path | None:
        name = f"{session.game.id}-{clock().strftime('%Y%m%d-%H%M%S')}-{len(session.match.history)}"
        return self._write(f"replays/{name}.json", session, session.match)

    def _write(self, file: str, session: Session, match: Match) -> Path | None:
        path = self._storage.path(file)
        seats, tally = session.seats, session.saved_tally
        if match is not session.match:
            seats, tally = session.next_table()
        save = write_save(session.game, match, seats, tally, session.hinted)
        try:
            self._storage.write(file, save)
        except OSError as error:
            self.profile.complain(f"The game could not be saved to {path}: {error.strerror}")
            return None
        if file.startswith("saves/") and (snapshot := write_snapshot(match, save)):
            # Without it the save is only slower to open.
            with suppress(OSError):
                self._storage.write(_snapshot_file(file), snapshot)
        return path

    def _source(self, game: Game, path: Path | None) -> Source:
        file = self._file(game, path)
        return source_of(self._storage.path(file), lambda: self._storage.read(file, MAX_BYTES + 1))

    def _file(self, game: Game, path: Path | None) -> str:
        name, level = keys_of(
            game, path if len(game.players) == 1 or is_daily(game, path) else None
        )
        return f"saves/{name}.{level}.json" if level else f"saves/{name}.json"


def _snapshot_file(save_file: str) -> str:
    return f"cache/snapshots/{save_file.removeprefix('saves/')}"


def is_daily(game: Game, path: Path | None) -> bool:
    return path is not None and path == game.daily_file


def keys_of(game: Game, path: Path | None) -> tuple[str, str]:
    """A game's and a level's id. One from elsewhere may share an id, so it is told by its path."""
    level = folders.level_id(path) if path else ""
    if path and not is_daily(game, path) and path not in game.level_files:
        level = _key_by_path(level, path)
    if is_unpacked(game.path):
        # A zip is renamed by every download, and its name is all that its versions share.
        return f"{folders.slug(game.name)[:_LONGEST_NAME] or game.id}_zip", level
    if folders.games().get(game.id) == game.path:
        return game.id, level
    return _key_by_path(game.id, game.path), level


def _key_by_path(name: str, file: Path) -> str:
    return f"{name}-{hashlib.sha256(os.fsencode(file)).hexdigest()[:8]}"
