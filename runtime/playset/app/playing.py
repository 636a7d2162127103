"""Begins and resumes games, each in a save of its own, and puts them on the stage."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.campaign import campaign_seats
from playset.app.content_cache import ContentCache
from playset.app.saving.daily import in_words, today
from playset.app.saving.progress import SaveSlot
from playset.app.saving.progress_keys import is_daily
from playset.app.saving.records import Records
from playset.app.screens.menu import Act, Heading
from playset.app.screens.pages import Page
from playset.app.screens.pause_screens import PauseScreens
from playset.app.screens.setup import Lineup
from playset.app.shell import Shell
from playset.documents.problems import ContentError
from playset.engine.game import Game
from playset.engine.match import IllegalMove
from playset.engine.saves import PERSON, Save
from playset.engine.starting import new_match
from playset.play.session import Replay, Session
from playset.stage.callbacks import HostCallbacks
from playset.stage.staging import Stage, stage_of
from playset.translation.words import tr

# Each session counts up from its own seed as it restarts.
_SEEDS_APART = 1000

WaysOut = Callable[[Game, Path | None, Session], HostCallbacks]


class GameStarter:
    """A `path` is a level's file, or None for the game's own board. A `file` is a save's name.

    `ways_out` says where a game's buttons lead, and `show_game` opens its first screen.
    """

    def __init__(
        self,
        shell: Shell,
        content: ContentCache,
        pause_screens: PauseScreens,
        ways_out: WaysOut,
        show_game: Callable[[Game], None],
    ) -> None:
        self._shell = shell
        self._content = content
        self._asides = pause_screens
        self._ways_out = ways_out
        self._show_game = show_game
        self._progress = shell.progress
        self._files = shell.progress.files

    def usual_seats(self, game: Game) -> tuple[str, ...]:
        return PERSON, *[self._content.theme(game).screens.opponent] * (len(game.players) - 1)

    def enter(self, game: Game, path: Path | None) -> None:
        """Goes on with the player's game on that level, or else begins one, replacing nothing."""
        if is_daily(game, path):
            self.play_daily(game)
            return
        usual = self._files.usual_file(game, path)
        file = self._save_on(game, path)
        # A game with no move yet begins anew, so that it has the upgrades that were bought since.
        if file and (self._files.has_moves(file) or not game.rules.upgrades):
            self.resume(game, file)
        elif file or not self._files.has_progress(usual):
            self.begin(game, path, self.usual_seats(game), file or usual)
        else:
            self.begin(game, path, self.usual_seats(game), self._files.new_file(game))

    def begin(self, game: Game, path: Path | None, seats: Sequence[str], file: str = "") -> None:
        """Begins a game in that file, or else in place of the usual save."""
        file = file or self._files.usual_file(game, path)
        gives_up = len(game.players) == 1 and self._files.has_moves(file)
        if gives_up and (save := self._load_quietly(game, file)) and not save.notes.from_link:
            self._progress.keep_score(game, path, save.match.score)
        self.start(game, self._new_session(game, path, seats), file)

    def try_out(self, game: Game, path: Path | None) -> None:
        """Begins a game that takes the saved one's place only with its first move."""
        self._play(game, self._new_session(game, path, ()), self._files.usual_file(game, path))

    def sit_down(self, game: Game, lineup: Lineup) -> None:
        level = self._content.level_for(game, lineup.path, len(lineup.seats))
        session = Session(game, level, lineup.seed, lineup.seats)
        self.start(game, session, self._files.usual_file(game, lineup.path))

    def begin_by_link(self, game: Game, lineup: Lineup) -> None:
        """If only one seat has a person, the next is the friend's."""
        seats = list(lineup.seats)
        while seats.count(PERSON) < 2:
            seats[next(n for n, seat in enumerate(seats) if seat != PERSON)] = PERSON
        level = self._content.level_for(game, lineup.path, len(seats))
        session = Session(game, level, lineup.seed, seats)
        session.from_link = True
        self.start(game, session, self._files.new_file(game))
        self._shell.tell(
            tr("Take your turn, and then press Send. Your friend sends the game back.")
        )

    def play_daily(self, game: Game) -> None:
        """Another day's that was left unfinished stays among the saved games."""
        path = game.daily_file
        day = today()
        file = self._files.usual_file(game, path)
        summary = self._files.summary(file)
        if summary and summary.seed == day and (save := self._load_quietly(game, file)):
            self.go_on(game, file, save)
            return
        if self._files.has_moves(file):
            self._files.move_beside(game, file)
        level = self._content.level_for(game, path, None, day)
        seats = campaign_seats(level) or self.usual_seats(game)
        self.start(game, Session(game, level, day, seats), file)

    def resume(self, game: Game, file: str) -> None:
        summary = self._files.summary(file)
        path = self._files.level_of(game, summary) if summary else None
        if path or game.has_board:
            # A mistake in the level itself is not the save's.
            self._content.level(game, path)
        try:
            save = self._files.load(game, file)
        except ContentError as error:
            self._files.move_beside(game, file)
            self._show_refusal(game, path, error.problems[0].message)
        else:
            self.go_on(game, file, save)

    def go_on(self, game: Game, file: str, save: Save) -> None:
        """`save` is what the file holds."""
        self._play(game, session_of(save), file).note_as_saved()
        if save.rules_changed:
            changed = tr("The rules have changed since this game was saved. It goes on under them.")
            self._shell.tell(changed)

    def start(self, game: Game, session: Session, file: str) -> None:
        """Shows a session that is not in its file yet, and saves it at once."""
        self._progress.note(self._play(game, session, file))

    def show_replay(self, save: Save, speed: float = 1) -> None:
        self._shell.leave_game()
        callbacks = HostCallbacks(self._shell.show_launcher)
        self._stage(Replay(save.game, save.match), callbacks).controller.speed = speed

    def carry_on(self, old: Session) -> str:
        """Plays a match again from its files as they now are. Returns why it stopped short."""
        game = self._content.game(old.game.path)
        path = _level_file(game, old)
        refusal = ""
        level = self._content.level_for(game, path, _seat_count(game, old), old.match.seed)
        level = level.for_seed(old.level.board_seed or 0, game.rules.names)
        match = new_match(game.rules, level, old.match.seed)
        try:
            list(match.replay(old.match.record))
        except IllegalMove as error:
            refusal = str(error)
        session = Session(game, level, old.match.seed, old.seat_names, match)
        session.banked = session.earnings
        session.from_link = old.from_link
        session.restore_tally(old.saved_tally)
        slot = self._shell.slot
        self._play(game, session, slot.file if slot else self._files.usual_file(game, path))
        return refusal

    def _new_session(self, game: Game, path: Path | None, seats: Sequence[str]) -> Session:
        return Session(game, self._content.level(game, path), self._shell.seed, seats)

    def _save_on(self, game: Game, path: Path | None) -> str:
        """The file of the player's own game on that level, if there is one."""
        usual = self._files.usual_file(game, path)
        if len(game.players) == 1:
            return usual if self._files.has(usual) else ""
        on_level = [
            saved.file
            for saved in self._files.saves_of([game])
            if (saved.file == usual or not saved.summary.from_link)
            and self._files.level_of(game, saved.summary) == path
        ]
        return usual if usual in on_level else next(iter(on_level), "")

    def _load_quietly(self, game: Game, file: str) -> Save | None:
        """A save that cannot go on today is kept, since it may again if the rules are put back."""
        try:
            return self._files.load(game, file)
        except ContentError:
            self._files.move_beside(game, file)
            return None

    def _show_refusal(self, game: Game, path: Path | None, reason: str) -> None:
        theme = self._content.theme(game)
        back: Act = partial(self._show_game, game)
        words = [
            tr("This saved game cannot go on: {reason}.", reason=reason),
            tr("It is kept under Saved games."),
        ]
        is_playable = len(game.players) == 1 and (path or game.has_board)
        anew = partial(self.enter, game, path) if is_playable else back
        heading = Heading(tr(game.name), "", theme.palette, back)
        self._shell.show(Page(heading, words, tr("New game"), anew), theme)

    def _play(self, game: Game, session: Session, file: str) -> SaveSlot:
        """`game` is today's, where a saved session may be of an earlier edition."""
        shell = self._shell
        shell.leave_game(but_keep=file)
        theme = self._content.theme(game)
        records = Records(game, shell.profile)
        path = _level_file(game, session)
        session.career = records.career(path)
        session.career.wallet -= next(iter(session.banked.values()), 0)
        session.keeps_seed = is_daily(game, path)
        session.best = self._progress.best_score(game, path)
        if session.keeps_seed and game.rules.score:
            session.best = records.daily.figure(session.match.seed) or 0
        session.keeps_tally = not session.is_solo and any(one.kind == "tally" for one in theme.hud)
        session.alternates = theme.screens.alternates and len(session.players) == 2
        shell.seed += _SEEDS_APART
        records.note_start(path)

        def note(changed: Session) -> None:
            if shell.slot and shell.slot.session is changed:
                self._progress.note(shell.slot)
            for achievement in records.note(path, changed, self._content.theme(changed.game)):
                shell.tell(tr("Achievement: {title}", title=tr(achievement.title)))

        callbacks = replace(self._ways_out(game, path, session), on_change=note)
        is_anothers = session.from_link and len(session.people) < 2
        if session.game.edition is not None or game.rules.upgrades or is_anothers:
            callbacks = replace(callbacks, restart=lambda: self._restart_as_today(slot))
        self._stage(session, callbacks)
        slot = shell.slot = self._progress.open_slot(game, path, session, file)
        if session.keeps_seed and session.match.seed != today():
            shell.tell(
                tr("This is the daily challenge of {day}.", day=in_words(session.match.seed))
            )
        return slot

    def _restart_as_today(self, slot: SaveSlot) -> None:
        """Begins again under today's rules, with the upgrades that the player has now."""
        game = slot.game
        old = slot.session
        is_daily_level = is_daily(game, slot.path)
        if is_daily_level and old.from_link:
            self.play_daily(game)
            return
        seed = old.match.seed if is_daily_level else self._shell.seed
        level = self._content.level_for(game, slot.path, _seat_count(game, old), seed)
        session = Session(game, level, seed, old.seat_names)
        session.from_link = old.from_link and len(old.people) > 1
        session.restore_tally(old.saved_tally)
        if old.is_solo and not old.from_link:
            self._progress.keep_score(game, slot.path, old.match.score)
        self.start(game, session, self._progress.file_to_replace(slot))

    def _stage(self, session: Session, callbacks: HostCallbacks) -> Stage:
        self._shell.languages.enter(session.game)
        theme = self._content.theme(session.game)
        callbacks = replace(callbacks, menu=lambda: self._asides.pause(stage))
        stage: Stage = stage_of(session, theme, callbacks, self._shell.profile.settings)
        self._shell.show(stage, stage.theme)
        return stage


def session_of(save: Save) -> Session:
    session = Session(save.game, save.match.level, save.match.seed, save.seats, save.match)
    session.take_up(save)
    return session


def _level_file(game: Game, session: Session) -> Path | None:
    """Today's file of the level that the session is on."""
    document = session.level.document
    if document is session.game.document:
        return None
    path = document.place.source.path
    is_own = session.game.has_level(path)
    return (game.level_with_id(session.level.id) if is_own else None) or path


def _seat_count(game: Game, old: Session) -> int | None:
    seats = game.rules.names.seats
    return min(max(len(old.seats), seats.low), seats.high) if seats else None
