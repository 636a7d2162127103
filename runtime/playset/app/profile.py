"""What a player has achieved, kept between runs."""

import json
import logging
import time
from pathlib import Path

from playset.documents.saving import save_atomically

FORMAT = 1

_log = logging.getLogger(__name__)


class Profile:
    """The fewest moves in which each level was won. A file that cannot be understood is set
    aside, never overwritten."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writable = True
        self._best = self._read()

    def best(self, game: str, level: str) -> int | None:
        return self._best.get(game, {}).get(level)

    def record(self, game: str, level: str, moves: int) -> None:
        # Another window may have saved since this one read the file.
        wins = [(g, name, n) for g, levels in self._read().items() for name, n in levels.items()]
        for game_id, level_id, count in [*wins, (game, level, moves)]:
            levels = self._best.setdefault(game_id, {})
            levels[level_id] = min(count, levels.get(level_id, count))
        if not self._writable:
            return
        text = json.dumps({"format": FORMAT, "fewest_moves": self._best}, indent=2)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            save_atomically(self._path, text.encode())
        except OSError as error:
            _log.warning("Progress could not be saved to %s: %s", self._path, error.strerror)

    def _read(self) -> dict[str, dict[str, int]]:
        try:
            stored = json.loads(self._path.read_bytes())
            if stored["format"] > FORMAT:
                return self._leave("is from a newer Playset")
            games = stored["fewest_moves"].items()
            return {game: {name: int(n) for name, n in levels.items()} for game, levels in games}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._leave(f"cannot be read ({error.strerror})")
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
            aside = self._path.with_suffix(f".damaged-{time.time_ns()}.json")
            try:
                self._path.rename(aside)
            except OSError:
                return self._leave("is damaged")
            _log.warning("%s is damaged, and has been set aside as %s", self._path, aside.name)
            return {}

    def _leave(self, reason: str) -> dict[str, dict[str, int]]:
        if self._writable:
            _log.warning("%s %s, so progress will not be saved", self._path, reason)
        self._writable = False
        return {}
