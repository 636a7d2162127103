"""Which screen the player is on, and where each button leads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.carrying_menu import carrying_menu
from playset.app.content_cache import ContentCache
from playset.app.gallery import Gallery
from playset.app.host import Photographer, Website
from playset.app.links import LinkKind, goes_on_from, link_to, linked_level, linked_save
from playset.app.menus import HOUSE_COLOURS, Act, Heading, Menu
from playset.app.pages import CONTROLS, Choices, Page
from playset.app.profile import Profile
from playset.app.progress import keys_of
from playset.app.seating import Seating
from playset.app.settings_menu import SettingsMenu
from playset.app.setup import Lineup, Setup
from playset.app.shell import Shell
from playset.app.shop import Shop
from playset.documents import folders
from playset.documents.problems import ContentError, quoted
from playset.engine.game import Game
from playset.engine.match import IllegalMove
from playset.engine.saves import PERSON, Save, write_save
from playset.search.opponents import strengths
from playset.stage.callbacks import HostCallbacks
from playset.stage.session import ADAPTIVE, Replay, Session
from playset.stage.staging import Stage, stage_of
from playset.theme.theme import Theme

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
        self._lineups: dict[Game, Lineup] = {}

    def show_launcher(self) -> None:
        games = (self._website.games if self._website else folders.games()).items()
        cards = [
            self._content.game_card(name, path, partial(self.show_game, path))
            for name, path in games
        ]
        heading = Heading("Playset", "Choose a game", HOUSE_COLOURS, quit=self.quit)
        if self._website:
            carrying = carrying_menu(self._website, self.profile, self.tell, self.show_launcher)
            heading = replace(heading, quit=None, carry=partial(self.show, carrying, None))
        settings = partial(self._show_settings, heading, self.show_launcher)
        self.show(Gallery(replace(heading, corner=("settings", settings)), cards), None)

    def open(self, game: Game, resume: bool = True) -> None:
        """A game for one begins at once, or goes on from where it was left."""
        self.progress.adopt(game)
        self.progress.follow_renames(game)
        path = game.starting_level
        if len(game.players) > 1:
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
        if self.progress.has_save(game, board):
            self._resume(game, board)
            return
        opponents = [self._content.theme(game).screens.opponent] * (len(game.players) - 1)
        self._begin(game, board, (PERSON, *opponents))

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
        level = self._content.level_for(game, path, _seat_count(game, old))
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
        return replace(
            heading, corner=("help", partial(self._show_help, game, heading, again)), shop=shop
        )

    def _show_levels(self, game: Game, left: Path | None = None) -> None:
        """On the page of the level that was just `left`, or else of the first that is not won."""
        paths = game.boards
        enter = self._enter if len(game.players) == 1 else self._show_start
        cards = [
            self._content.level_card(game, path, number, partial(enter, game, path))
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
        menu: Menu
        if _has_setup(game):
            sitters = (PERSON, *[theme.screens.opponent] * (len(game.players) - 1))
            lineup = replace(
                self._lineups.get(game) or Lineup(path, level, 0, sitters), seed=self.seed
            )
            preview = partial(self._content.preview, game)

            def start(lineup: Lineup) -> None:
                self._lineups[game] = lineup
                ask_first(partial(self._sit_down, game, lineup))

            menu = Setup(heading, game, theme, lineup, preview, start, resume)
        else:
            opponents = [*strengths(game.rules), ADAPTIVE] if len(game.players) > 1 else []
            best = self.progress.best_score(game, path)
            caption = f"Your best is {best:,}" if best else ""
            caption = "One player, against the computer" if opponents else caption
            labels = (theme.screens.play_label, caption)

            def begin(seats: Sequence[str]) -> None:
                ask_first(partial(self._begin, game, path, seats))

            menu = Seating(
                heading, self._content.thumbnail(game, path), opponents, begin, resume, labels
            )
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

    def _show_help(self, game: Game, heading: Heading, back: Act) -> None:
        theme = self._content.theme(game)
        paragraphs = [*(theme.screens.how_to_play or filter(None, [game.about]))]
        if not self.screen.by_finger:
            paragraphs.append(CONTROLS)
        heading = replace(heading, title="How to play", subtitle="", back=back, corner=None)
        self.show(Page(heading, paragraphs, "Got it", back), theme)

    def _show_settings(self, heading: Heading, back: Act, theme: Theme | None = None) -> None:
        heading = replace(heading, title="Settings", subtitle="", back=back, corner=None, quit=None)
        self.show(SettingsMenu(heading, self.profile.settings, self.profile.save), theme)

    def _pause(self, stage: Stage) -> None:
        stage.cancel()
        game = stage.session.game
        theme = stage.theme
        resume = partial(self.show, stage, theme)
        backdrop = self.photographer.blurred(replace(stage.scene(), overlay=[]))
        heading = Heading("Paused", "", theme.palette, resume, backdrop=backdrop)

        def restart() -> None:
            resume()
            stage.hud.ask_to_restart()

        def save_replay() -> None:
            if file := self.progress.save_replay(stage.session):
                self.tell(f"Saved as {file}")

        def again() -> None:
            self.show(Choices(heading, choices), theme)

        choices: dict[str, tuple[str, Act]] = {
            "resume": ("Resume", resume),
            "restart": ("Restart", restart),
            "help": ("How to play", partial(self._show_help, game, heading, again)),
            "settings": ("Settings", partial(self._show_settings, heading, again, theme)),
            "replay": ("Save a replay", save_replay),
            "leave": ("Leave", stage.controller.callbacks.back or self.show_launcher),
        }
        if self._website:
            words = "Share the replay" if stage.session.match.over else "Send this game"
            choices["replay"] = (words, partial(self._share, self._website, stage.session))
        again()

    def _share(self, website: Website, session: Session) -> None:
        if session.level.id and session.level.id not in session.game.levels:
            self.tell("A game on a level from a link cannot be sent. Send the level's link.")
            return
        data = write_save(session.game, session.match, session.seats)
        website.share(link_to(session.game.id, "replay" if session.match.over else "save", data))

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
        files = game.level_files
        following = files[files.index(path) + 1 :] if session.is_solo and path in files else []
        onward = partial(self._enter, game, following[0]) if following else None
        back = partial(self._show_game, game, path)
        if len(game.players) > 1:
            back = partial(self._show_start, game, path)
        session.best = self.progress.best_score(game, path)
        self.seed += _SEEDS_APART
        session.keeps_tally = not session.is_solo and any(
            item.kind == "tally" for item in self._content.theme(game).hud
        )
        callbacks = HostCallbacks(back, onward, on_change=partial(self.progress.note, game, path))
        if session.game.edition is not None:
            callbacks = replace(
                callbacks, restart=partial(self._restart_as_today, game, path, session)
            )
        self._stage(session, callbacks)

    def _restart_as_today(self, game: Game, path: Path | None, old: Session) -> None:
        """Earlier rules are kept only to finish the match that was begun under them."""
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
        callbacks = replace(callbacks, menu=lambda: self._pause(stage))
        stage: Stage = stage_of(session, theme, callbacks, self.profile.settings)
        self.show(stage, stage.theme)
        return stage


def _seat_count(game: Game, old: Session) -> int | None:
    seats = game.rules.names.seats
    return min(max(len(old.seats), seats.low), seats.high) if seats else None


def _has_setup(game: Game) -> bool:
    return len(game.players) > 2 or game.rules.names.seats is not None
