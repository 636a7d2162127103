"""Stores the game in play as it goes, with the scores and coins that it earns, and replays."""

from dataclasses import dataclass
from pathlib import Path

from playset.app.profile import Profile
from playset.app.saving.progress_keys import game_key, is_daily, keys_of
from playset.app.saving.save_files import SaveFiles
from playset.app.saving.save_summary import summary_of
from playset.engine.game import Game
from playset.engine.match import Match
from playset.engine.saves import SaveNotes, write_save
from playset.play.session import Session
from playset.search.solver import is_puzzle
from playset.services import clock
from playset.translation.words import tr

# The computer's moves come too quickly to write each one.
_WRITING_INTERVAL = 2.0
_MOST_TICKS_POSED = 3600


@dataclass(eq=False)
class SaveSlot:
    """A session, and the file that keeps it.

    `game` is today's, though the session may be of an earlier edition. `known` is what this window
    last read from the file or wrote to it, and `state` how the session stood then.
    """

    game: Game
    path: Path | None
    session: Session
    file: str
    known: bytes
    state: object = None

    def note_as_saved(self) -> None:
        self.state = _state_of(self.session)


class Progress:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.files = SaveFiles(profile)
        self._storage = profile.storage
        self._unsaved: SaveSlot | None = None
        self._latest: SaveSlot | None = None
        self._waited = 0.0

    def open_slot(self, game: Game, path: Path | None, session: Session, file: str) -> SaveSlot:
        self.flush()
        return SaveSlot(game, path, session, file, self.files.read(file))

    def file_to_replace(self, slot: SaveSlot) -> str:
        """Where the game after this one goes: in its file, unless another window has that now."""
        self.flush()
        is_taken = self.files.read(slot.file) not in (b"", slot.known)
        return self.files.new_file(slot.game) if is_taken else slot.file

    def saved_match(self, game: Game, file: str) -> Match | None:
        """For a picture. None if it would take too long to play again."""
        latest = self._latest
        if latest and latest.file == file and latest.known == self.files.read(file):
            return latest.session.match
        summary = self.files.summary(file)
        if summary and summary.ticks > _MOST_TICKS_POSED:
            return None
        return self.files.load(game, file).match

    def best_score(self, game: Game, path: Path | None) -> int:
        return self.profile.best(*keys_of(game, path), "best_scores") or 0

    def keep_score(self, game: Game, path: Path | None, score: int | None) -> None:
        if score and not is_daily(game, path):
            self.profile.record(*keys_of(game, path), score, "best_scores")

    def note(self, slot: SaveSlot) -> None:
        """Takes in a new game, a move, an undo or a restart."""
        self._unsaved = self._latest = slot
        if slot.session.people and not slot.session.from_link:
            self._keep_gains(slot)
        if not (slot.session.view.awaits_computer and slot.session.view.number):
            self.flush()

    def tick(self, seconds: float) -> None:
        self._waited = self._waited + seconds if self._unsaved else 0
        if self._waited > _WRITING_INTERVAL:
            self.flush()

    def flush(self) -> None:
        slot = self._unsaved
        self._unsaved = None
        if slot is None or slot.state == _state_of(slot.session):
            return
        slot.note_as_saved()
        session = slot.session
        match = session.match
        if match.over:
            self._write(f"replays/{session.game.id}-last.json", _save_of(session, match))
        # A puzzle's start is always the same, so it is not worth a file.
        is_begun = match.history or not is_puzzle(match.rules)
        if session.from_link or (is_begun and not match.over):
            self._store(slot, _save_of(session, match))
        else:
            self._store(slot, _next_save(session))

    def close_slot(self, slot: SaveSlot) -> None:
        """The player has left the game, so its result, or its start with no move, need not stay."""
        self.flush()
        session = slot.session
        is_untouched = not (session.match.history or _has_tally(session))
        if slot.state is not None and (is_untouched or (session.from_link and session.match.over)):
            is_own = slot.file == self.files.usual_file(slot.game, slot.path)
            session.from_link = False
            self._store(slot, _next_save(session) if is_own else b"")

    def save_replay(self, session: Session) -> Path | None:
        name = f"{session.game.id}-{clock().strftime('%Y%m%d-%H%M%S')}-{len(session.match.history)}"
        file = f"replays/{name}.json"
        is_written = self._write(file, _save_of(session, session.match))
        return self._storage.path(file) if is_written else None

    def _keep_gains(self, slot: SaveSlot) -> None:
        session = slot.session
        match = session.match
        for currency, amount in session.earnings.items():
            if (gain := amount - session.banked.get(currency, 0)) > 0:
                session.banked[currency] = amount
                self.profile.earn(game_key(slot.game), currency, gain)
        if not session.is_solo or is_daily(slot.game, slot.path):
            return
        final = match.score if match.over else None
        self.keep_score(slot.game, slot.path, max(session.best, session.undone_score, final or 0))
        if match.winner:
            record = "fewest_moves_with_hints" if session.hinted else "fewest_moves"
            self.profile.record(*keys_of(slot.game, slot.path), len(match.history), record)

    def _store(self, slot: SaveSlot, data: bytes) -> None:
        """Writes the slot's file, or with no data removes it, unless another window has changed it.

        That window's game then keeps the file, and this one goes on in another.
        """
        found = self.files.read(slot.file)
        if found and found != slot.known and not _goes_on(data, found):
            if not data:
                return
            slot.file = self.files.new_file(slot.game)
            self.profile.complain(
                tr("This game was also played in another window. Both are kept, under Saved games.")
            )
        if not data:
            self.files.remove(slot.file)
        if not data or self._write(slot.file, data):
            slot.known = data
        else:
            slot.state = None

    def _write(self, file: str, data: bytes) -> bool:
        try:
            self._storage.write(file, data)
        except OSError as error:
            path = self._storage.path(file)
            self.profile.complain(
                tr(
                    "The game could not be saved to {path}: {reason}",
                    path=path,
                    reason=error.strerror,
                )
            )
            return False
        return True


def _state_of(session: Session) -> object:
    """All that a save of the session depends on, so that one with no news is not written."""
    match = session.match
    notes = (session.hinted, session.placing, session.from_link)
    return match.seed, session.seat_names, match.record, match.over, notes


def _goes_on(later: bytes, earlier: bytes) -> bool:
    one = summary_of(later)
    other = summary_of(earlier)
    return bool(one and other and one.goes_on_from(other))


def _has_tally(session: Session) -> bool:
    return session.keeps_tally and session.tally.total() > 0


def _save_of(session: Session, match: Match) -> bytes:
    now = clock().time_ns() // 1_000_000
    if match is not session.match:
        return write_save(session.game, match, *session.next_table(), SaveNotes(saved_at=now))
    notes = SaveNotes(session.hinted, session.from_link, session.placing, session.side, now)
    return write_save(session.game, match, session.seat_names, session.saved_tally, notes)


def _next_save(session: Session) -> bytes:
    """After a match, the start of the next, if that has a tally to keep."""
    has_next = session.match.over and _has_tally(session)
    return _save_of(session, session.next_match()) if has_next else b""
