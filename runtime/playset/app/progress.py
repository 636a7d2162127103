"""Games in progress, kept on disk as they are played, and replays of finished ones."""

import hashlib
import os
import time
from pathlib import Path

from playset.app.profile import Profile
from playset.documents import folders
from playset.documents.problems import Report
from playset.documents.saving import save_atomically
from playset.engine.game import Game
from playset.engine.saves import Save, read_save, write_save
from playset.stage.sitting import Sitting

# The computer's moves come too quickly to write each one.
_WRITING_INTERVAL = 2.0


class Progress:
    """A game for one keeps a save for each level; any other game keeps one in all."""

    def __init__(self, profile: Profile) -> None:
        self.profile, self._folder = profile, profile.path.parent
        self._unsaved: tuple[Sitting, Path | None] | None = None
        self._waited = 0.0

    def has_save(self, game: Game, path: Path | None) -> bool:
        return os.path.isfile(self._file(game, path))  # noqa: PTH113 - it never raises.

    def load(self, game: Game, path: Path | None) -> Save:
        return read_save(self._file(game, path), Report(), game)

    def set_aside(self, game: Game, path: Path | None) -> None:
        """A save that cannot go on today may again, if the rules are put back."""
        file = self._file(game, path)
        try:
            file.rename(file.with_suffix(f".{time.time_ns()}.old"))
        except OSError as error:
            self.profile.complain(f"{file} could not be set aside: {error.strerror}")

    def best_score(self, game: Game, path: Path | None) -> int:
        return self.profile.best(*keys_of(game, path), "best_scores") or 0

    def keep_score(self, game: Game, path: Path | None, score: int | None) -> None:
        if score:
            self.profile.record(*keys_of(game, path), score, "best_scores")

    def note(self, sitting: Sitting, path: Path | None) -> None:
        """Takes in a move, an undo or a restart."""
        match, self._unsaved = sitting.match, (sitting, path)
        for currency, amount in sitting.earnings.items() if sitting.people else ():
            if (gain := amount - sitting.banked.get(currency, 0)) > 0:
                sitting.banked[currency] = amount
                self.profile.earn(keys_of(sitting.game, None)[0], currency, gain)
        if sitting.is_solo and sitting.people:
            final = match.score if match.over else None
            self.keep_score(sitting.game, path, max(sitting.best, final or 0))
            if match.winner:
                self.profile.record(*keys_of(sitting.game, path), len(match.history))
        if not sitting.computer_to_move:
            self.flush()

    def tick(self, seconds: float) -> None:
        self._waited = self._waited + seconds if self._unsaved else 0
        if self._waited > _WRITING_INTERVAL:
            self.flush()

    def flush(self) -> None:
        if not self._unsaved:
            return
        (sitting, path), self._unsaved = self._unsaved, None
        match, file = sitting.match, self._file(sitting.game, path)
        if match.over:
            self._write(self._folder / "replays" / f"{sitting.game.id}-last.json", sitting)
        if match.history and not match.over:
            self._write(file, sitting)
        elif self.has_save(sitting.game, path):
            try:
                file.unlink()
            except OSError as error:
                self.profile.complain(f"{file} could not be removed: {error.strerror}")

    def save_replay(self, sitting: Sitting) -> Path | None:
        name = f"{sitting.game.id}-{time.strftime('%Y%m%d-%H%M%S')}-{len(sitting.match.history)}"
        return self._write(self._folder / "replays" / f"{name}.json", sitting)

    def _write(self, file: Path, sitting: Sitting) -> Path | None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            save_atomically(file, write_save(sitting.game, sitting.match, sitting.seats))
        except OSError as error:
            self.profile.complain(f"The game could not be saved to {file}: {error.strerror}")
            return None
        return file

    def _file(self, game: Game, path: Path | None) -> Path:
        name, level = keys_of(game, path if len(game.players) == 1 else None)
        return self._folder / "saves" / f"{name}{'.' * bool(level)}{level}.json"


def keys_of(game: Game, path: Path | None) -> tuple[str, str]:
    """A game's and a level's id. One from elsewhere may share an id, so it is told by its path."""

    def key(name: str, file: Path, is_listed: bool) -> str:
        return name if is_listed else f"{name}-{hashlib.sha256(os.fsencode(file)).hexdigest()[:8]}"

    level = key(folders.level_id(path), path, path in game.level_files) if path else ""
    return key(game.id, game.path, folders.games().get(game.id) == game.path), level
