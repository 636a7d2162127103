"""Which screen the player is on, and where each button leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.asides import Asides
from playset.app.campaign import campaign_seats
from playset.app.cards import Cards
from playset.app.carrying_menu import carrying_menu
from playset.app.challenge_screens import ChallengeScreens
from playset.app.content_cache import ContentCache
from playset.app.daily import today
from playset.app.gallery import Gallery
from playset.app.host import Photographer, Website
from playset.app.links import LinkKind, goes_on_from, linked_level, linked_save
from playset.app.menus import HOUSE_COLOURS, Act, Heading, Menu
from playset.app.pages import Choices, Page
from playset.app.profile import Profile
from playset.app.progress import is_daily, keys_of
from playset.app.records import Records
from playset.app.seating import Seating
from playset.app.setup import Lineup, Setup
from playset.app.shell import Shell
from playset.app.shop import Shop
from playset.documents import folders
from playset.documents.problems import ContentError, quoted
from playset.engine.game import Game
from playset.engine.match import IllegalMove
from playset.engine.saves import PERSON, Save
from playset.search.opponents import strengths
from playset.stage.callbacks import HostCallbacks
from playset.stage.session import ADAPTIVE, Replay, Session
from playset.stage.staging import Stage, stage_of

# Each session counts up from its own seed as it restarts.
_SEEDS_APART = 1000


class App(Shell):
    def __init__(
        self,
        profile: Profile,
        photographer: Photographer,
        seed: int = 0,
        website: Website | None = None,
    ) -> None:
        super().__init__(profile, photographer)
        self._website = website
        self.seed = seed
        self.forget_files()

    def forget_files(self) -> None:
        self.thumbnails.forget_all()
        self._content = ContentCache(self.progress, self.thumbnails)
        self._cards = Cards(self._content, self.progress)
        self._asides = Asides(self, self._content, self._website)
        self._challenges = ChallengeScreens(self, self._content, self._cards, self._play_daily)
        self._lineups: dict[Game, Lineup] = {}

    def show_launcher(self) -> None:
        games = self._website.games if self._website else folders.games()
        cards = self._cards.launcher(
            games, self.show_game, self._resume, self._challenges.show_dailies
        )
        heading = Heading("Playset", "Choose a game", HOUSE_COLOURS, quit=self.quit)
        if self._website:
            carrying = carrying_menu(self._website, self.profile, self.tell, self.show_launcher)
            heading = replace(heading, quit=None, carry=partial(self.show, carrying, None))
        settings = partial(self._asides.show_settings, heading, self.show_launcher)
        self.show(Gallery(replace(heading, corner=("settings", settings)), cards), None)

    def open(self, game: Game, resume: bool = True) -> None:
        """A game for one begins at once, or goes on from where it was left."""
        self.progress.adopt(game)
        self.progress.follow_renames(game)
        path = game.starting_level
        if is_daily(game, path):
            self._play_daily(game)
        elif len(game.players) > 1:
            self._show_start(game, path)
        elif resume:
            self._enter(game, path)
        else:
            self._begin(game, path, ())

    def show_game(self, path: Path) -> None:
        self._show_game(self._content.game(path))

    def play_at_once(self, path: Path, level: str = "") -> None:
        """Goes on with what was saved, or else begins against the usual opponents."""
        game = self._content.game(path)
        named = game.level_with_id(level)
        board = named or game.starting_level
        if level and not named:
            self.tell(f"{game.name} has no level {quoted(level)}.")
        self._play_board(game, board)

    def _play_board(self, game: Game, board: Path | None) -> None:
        if is_daily(game, board):
            self._play_daily(game)
        elif self.progress.has_save(game, board):
            self._resume(game, board)
        else:
            self._begin(game, board, self._usual_seats(game))

    def _usual_seats(self, game: Game) -> tuple[str, ...]:
        return PERSON, *[self._content.theme(game).screens.opponent] * (len(game.players) - 1)

    def _play_daily(self, game: Game) -> None:
        """Today's takes the place of another day's that was left unfinished."""
        path = game.daily_file
        day = today()
        save = self._load(game, path, quietly=True) if self.progress.has_save(game, path) else None
        if save and save.match.seed == day:
            self._go_on(game, path, save)
            return
        level = self._content.level_for(game, path, None, day)
        self._play(
            game, path, Session(game, level, day, campaign_seats(level) or self._usual_seats(game))
        )

    def _show_campaign(self, game: Game, left: Path | None = None) -> None:
        theme = self._content.theme(game)
        paths = self._content.campaign(game)
        cards = [
            self._cards.level(game, path, number, partial(self._enter_campaign, game, path))
            for number, path in enumerate(paths, 1)
        ]
        won = f"{sum(bool(one.tag) for one in cards)} of {len(cards)} won"
        heading = Heading("Campaign", won, theme.palette, partial(self._show_game, game))
        unwon = next((index for index, one in enumerate(cards) if not one.tag), 0)
        self.show(Gallery(heading, cards, paths.index(left) if left in paths else unwon), theme)

    def _enter_campaign(self, game: Game, path: Path) -> None:
        back = partial(self._show_campaign, game, path)
        begin = partial(self._begin, game, path, campaign_seats(self._content.level(game, path)))
        self._ask_to_replace(game, path, self._heading(game, back, back), back, begin)

    def open_link(self, path: Path, kind: LinkKind, packed: str) -> None:
        game = self._content.game(path)
        if kind == "text":
            self._play_board(game, linked_level(packed))
        elif kind == "replay":
            self.show_replay(linked_save(packed, game))
        else:
            self._take_turn(game, linked_save(packed, game))

    def show_replay(self, save: Save, speed: float = 1) -> None:
        stage = self._stage(Replay(save.game, save.match), HostCallbacks(self.show_launcher))
        stage.controller.speed = speed

    def carry_on(self, old: Session) -> str:
        """Plays a match again from its files as they now are. Returns why it stopped short."""
        game = self._content.game(old.game.path)
        document = old.level.document
        refusal = ""
        path = None if document is old.game.document else document.place.source.path
        level = self._content.level_for(game, path, _seat_count(game, old), old.match.seed)
        level = level.for_seed(old.level.board_seed or 0, game.rules.names)
        session = Session(game, level, old.match.seed, old.seats)
        try:
            for move in old.match.history:
                session.match.play_again(move)
            session.match.run_until(old.match.ticks)
        except IllegalMove as error:
            refusal = str(error)
        session.banked = session.earnings
        session.restore_tally(old.saved_tally)
        self._play(game, path, session)
        return refusal

    def _show_shop(self, game: Game, back: Act) -> None:
        theme = self._content.theme(game)
        heading = Heading("Shop", "", theme.palette, back)
        self.show(Shop(heading, keys_of(game, None)[0], game.rules, self.profile), theme)

    def _show_game(self, game: Game, left: Path | None = None) -> None:
        if game.level_files and not _has_setup(game):
            self._show_levels(game, left)
        else:
            self._show_start(game, None if game.has_board else game.starting_level)

    def _heading(self, game: Game, back: Act, again: Act) -> Heading:
        theme = self._content.theme(game)
        heading = Heading(game.name, theme.screens.start_text or game.about, theme.palette, back)
        shop = partial(self._show_shop, game, again) if game.rules.upgrades else None
        has_challenges = game.daily_file or theme.achievements
        challenges = partial(self._challenges.show, game, again) if has_challenges else None
        corner = ("help", partial(self._asides.show_help, game, heading, again))
        return replace(heading, corner=corner, shop=shop, challenges=challenges)

    def _show_levels(self, game: Game, left: Path | None = None) -> None:
        """On the page of the level that was just `left`, or else of the first that is not won."""
        paths = game.boards
        enter = self._enter if len(game.players) == 1 else self._show_start
        cards = [
            self._cards.level(game, path, number, partial(enter, game, path))
            for number, path in enumerate(paths, 1)
        ]
        heading = self._heading(game, self.show_launcher, partial(self._show_levels, game, left))
        unwon = next((index for index, one in enumerate(cards) if one.stars == 0), 0)
        first = paths.index(left) if left in paths else unwon
        self.show(Gallery(heading, cards, first), self._content.theme(game))

    def _show_start(self, game: Game, path: Path | None) -> None:
        theme = self._content.theme(game)
        level = self._content.level(game, path)
        listed = game.level_files and not _has_setup(game)
        back = partial(self._show_levels, game) if listed else self.show_launcher
        heading = self._heading(game, back, partial(self._show_start, game, path))
        resume = partial(self._resume, game, path) if self.progress.has_save(game, path) else None
        again = partial(self._show_start, game, path)
        ask_first = partial(self._ask_to_replace, game, path, heading, again)
        saved = self._content.saved_thumbnail(game, path)
        menu: Menu
        if _has_setup(game):
            sitters = self._usual_seats(game)
            lineup = replace(
                self._lineups.get(game) or Lineup(path, level, 0, sitters), seed=self.seed
            )
            preview = partial(self._content.preview, game)

            def start(lineup: Lineup) -> None:
                self._lineups[game] = lineup
                ask_first(partial(self._sit_down, game, lineup))

            campaign = partial(self._show_campaign, game) if self._content.campaign(game) else None
            resuming = (resume, saved) if resume else None
            menu = Setup(heading, game, theme, lineup, preview, start, resuming, campaign)
        else:
            opponents = [*strengths(game.rules), ADAPTIVE] if len(game.players) > 1 else []
            best = self.progress.best_score(game, path)
            caption = f"Your best is {best:,}" if best else ""
            caption = "One player, against the computer" if opponents else caption
            labels = (theme.screens.play_label, caption)

            def begin(seats: Sequence[str]) -> None:
                ask_first(partial(self._begin, game, path, seats))

            has_moves = self.progress.has_moves_saved(game, path)
            picture = saved if has_moves else self._content.thumbnail(game, path)
            sides = game.players if opponents else ()
            menu = Seating(heading, picture, opponents, begin, resume, labels, sides)
        self.show(menu, theme)

    def _ask_to_replace(
        self, game: Game, path: Path | None, heading: Heading, back: Act, begin: Act
    ) -> None:
        """A new game takes the place of the saved one."""
        if not self.progress.has_moves_saved(game, path):
            begin()
            return
        choices: dict[str, tuple[str, Act]] = {
            "resume": ("Continue that game", partial(self._resume, game, path)),
            "start again": ("Start a new game", begin),
        }
        warning = "You have a game in progress. A new one takes its place."
        question = Heading("Start again?", warning, heading.palette, back)
        self.show(Choices(question, choices), self._content.theme(game))

    def _take_turn(self, game: Game, save: Save) -> None:
        """A game that has come back with more moves replaces its own save unasked."""
        path = game.level_with_id(save.match.level.id)
        own = self._load(game, path, quietly=True) if self.progress.has_save(game, path) else None

        def begin() -> None:
            self._go_on(game, path, save)
            if self.stage:
                self.progress.note(game, path, self.stage.session)

        if own and goes_on_from(save.match, own.match):
            begin()
            return
        back = partial(self._show_game, game)
        self._ask_to_replace(game, path, self._heading(game, back, back), back, begin)

    def _enter(self, game: Game, path: Path | None) -> None:
        if self.progress.has_save(game, path):
            self._resume(game, path)
        else:
            self._begin(game, path, ())

    def _begin(self, game: Game, path: Path | None, seats: Sequence[str]) -> None:
        gives_up = len(game.players) == 1 and self.progress.has_save(game, path)
        if gives_up and (save := self._load(game, path, quietly=True)):
            self.progress.keep_score(game, path, save.match.score)
        self._play(game, path, Session(game, self._content.level(game, path), self.seed, seats))

    def _sit_down(self, game: Game, lineup: Lineup) -> None:
        level = self._content.level_for(game, lineup.path, len(lineup.seats))
        self._play(game, lineup.path, Session(game, level, lineup.seed, lineup.seats))

    def _resume(self, game: Game, path: Path | None) -> None:
        if save := self._load(game, path):
            self._go_on(game, path, save)

    def _go_on(self, game: Game, path: Path | None, save: Save) -> None:
        session = Session(save.game, save.match.level, save.match.seed, save.seats, save.match)
        session.banked = session.earnings
        session.restore_tally(save.tally)
        session.hinted = save.hinted
        self._play(game, path, session)
        if save.rules_changed:
            self.tell("The rules have changed since this game was saved. It goes on under them.")

    def _load(self, game: Game, path: Path | None, quietly: bool = False) -> Save | None:
        # A mistake in the level itself is not the save's.
        self._content.level(game, path)
        try:
            return self.progress.load(game, path)
        except ContentError as error:
            reason = error.problems[0].message
            self.progress.set_aside(game, path)
        if not quietly:
            back = partial(self._show_game, game)
            theme = self._content.theme(game)
            words = [f"This saved game cannot go on: {reason}.", "Its file has been set aside."]
            anew = partial(self._begin, game, path, ()) if len(game.players) == 1 else back
            self.show(
                Page(Heading(game.name, "", theme.palette, back), words, "New game", anew), theme
            )
        return None

    def _play(self, game: Game, path: Path | None, session: Session) -> None:
        """`game` is today's, where a saved session may be of an earlier edition."""
        theme = self._content.theme(game)
        records = Records(game, self.profile)
        # A game for several has one save, which may be of any level.
        path = game.level_with_id(session.level.id) or path
        session.career = records.career(path)
        session.career.wallet -= next(iter(session.banked.values()), 0)
        session.keeps_seed = is_daily(game, path)
        session.best = self.progress.best_score(game, path)
        if session.keeps_seed and game.rules.score:
            session.best = records.daily.figure(session.match.seed) or 0
        session.keeps_tally = not session.is_solo and any(one.kind == "tally" for one in theme.hud)
        session.alternates = theme.screens.alternates and len(session.players) == 2
        self.seed += _SEEDS_APART
        records.note_start(path)

        def note(changed: Session) -> None:
            self.progress.note(game, path, changed)
            for achievement in records.note(path, changed, self._content.theme(changed.game)):
                self.tell(f"Achievement: {achievement.title}")

        callbacks = replace(self._ways_out(game, path, session), on_change=note)
        if session.game.edition is not None:
            callbacks = replace(
                callbacks, restart=partial(self._restart_as_today, game, path, session)
            )
        self._stage(session, callbacks)

    def _ways_out(self, game: Game, path: Path | None, session: Session) -> HostCallbacks:
        if is_daily(game, path):
            back: Act = partial(self._challenges.show, game, partial(self._show_game, game))
            return HostCallbacks(
                back, share=partial(self._challenges.share, game, session.match.seed)
            )
        if session.is_solo:
            following = _after(path, game.level_files)
            anew = partial(self._enter, game, path)
            return HostCallbacks(
                back=partial(self._show_game, game, path),
                next=partial(self._enter, game, following) if following else None,
                shop=partial(self._show_shop, game, anew) if game.rules.upgrades else None,
                back_label="Levels" if game.level_files else "Done",
            )
        if session.seats != campaign_seats(session.level):
            return HostCallbacks(partial(self._show_start, game, path))
        following = _after(path, self._content.campaign(game))
        onward = partial(self._enter_campaign, game, following) if following else None
        return HostCallbacks(partial(self._show_campaign, game, path), onward, back_label="Maps")

    def _restart_as_today(self, game: Game, path: Path | None, old: Session) -> None:
        """Earlier rules are kept only to finish the match that was begun under them."""
        if is_daily(game, path):
            self.progress.set_aside(game, path)
            self._play_daily(game)
            return
        path = game.level_with_id(old.level.id) or path
        level = self._content.level_for(game, path, _seat_count(game, old))
        session = Session(game, level, self.seed, old.seats)
        session.restore_tally(old.saved_tally)
        if old.is_solo:
            self.progress.keep_score(game, path, old.match.score)
        self._play(game, path, session)
        self.progress.note(game, path, session)

    def _stage(self, session: Session, callbacks: HostCallbacks) -> Stage:
        theme = self._content.theme(session.game)
        callbacks = replace(callbacks, menu=lambda: self._asides.pause(stage))
        stage: Stage = stage_of(session, theme, callbacks, self.profile.settings)
        self.show(stage, stage.theme)
        return stage


def _after(path: Path | None, paths: list[Path]) -> Path | None:
    return next(iter(paths[paths.index(path) + 1 :]), None) if path in paths else None


def _seat_count(game: Game, old: Session) -> int | None:
    seats = game.rules.names.seats
    return min(max(len(old.seats), seats.low), seats.high) if seats else None


def _has_setup(game: Game) -> bool:
    return len(game.players) > 2 or game.rules.names.seats is not None
