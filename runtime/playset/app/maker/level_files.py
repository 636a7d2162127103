"""The player's own levels of one game, in their storage."""

from contextlib import suppress
from itertools import count

from playset.app.profile import Profile
from playset.app.saving.progress_keys import game_key
from playset.app.saving.save_files import key_in
from playset.documents.reading import MAX_BYTES, source_of
from playset.documents.source import Source
from playset.engine.game import Game
from playset.services import clock
from playset.translation.words import tr

_DELETED_KEPT = 20


class MadeLevels:
    """A level goes by an id, which is the time at which it was made."""

    def __init__(self, profile: Profile, game: Game) -> None:
        self._profile = profile
        self._storage = profile.storage
        self._key = game_key(game)

    @property
    def ids(self) -> list[str]:
        """The newest first."""
        return [file.split(".")[1] for file in self._files("made")]

    @property
    def can_undelete(self) -> bool:
        return bool(self._files("deleted"))

    def read(self, level_id: str) -> Source:
        """Raises ContentError."""
        file = self._file(level_id)
        return source_of(self._storage.path(file), lambda: self._storage.read(file, MAX_BYTES + 1))

    def keep(self, level_id: str, was: str, text: str) -> str:
        """Returns its id, or "" if it could not be stored.

        It gets a new id if it has none, or if another window has changed it from what it `was`.
        """
        file = self._file(level_id)
        try:
            with self._storage.lock(f"made/{self._key}.yaml"):
                if not level_id or (
                    self._storage.has(file) and self._storage.read(file) != was.encode()
                ):
                    level_id = self._new_id()
                self._storage.write(self._file(level_id), text.encode())
        except OSError as error:
            self._profile.complain(
                tr("Your level could not be saved: {reason}", reason=error.strerror)
            )
            return ""
        return level_id

    def delete(self, level_id: str) -> None:
        """The last few can be brought back."""
        when = clock().time_ns()
        self._move(self._file(level_id), f"deleted/{self._key}.{when:x}.{level_id}.yaml")
        for file in self._files("deleted")[_DELETED_KEPT:]:
            with suppress(OSError):
                self._storage.remove(file)

    def undelete(self) -> None:
        """Brings back the one that was deleted last."""
        for file in self._files("deleted")[:1]:
            level_id = file.split(".")[2]
            self._move(file, self._file(self._new_id() if level_id in self.ids else level_id))

    def _move(self, file: str, new_name: str) -> None:
        try:
            self._storage.write(new_name, self._storage.read(file))
            self._storage.remove(file)
        except OSError as error:
            self._profile.complain(
                tr("The level could not be moved: {reason}", reason=error.strerror)
            )

    def _new_id(self) -> str:
        times = (f"{time:x}" for time in count(clock().time_ns() // 1_000_000))
        return next(one for one in times if not self._storage.has(self._file(one)))

    def _file(self, level_id: str) -> str:
        return f"made/{self._key}.{level_id}.yaml"

    def _files(self, folder: str) -> list[str]:
        files = self._storage.names(f"{folder}/*.*.yaml")
        return sorted((file for file in files if key_in(file) == self._key), reverse=True)
