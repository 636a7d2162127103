"""Which screen the player is on, and where each button leads."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args
from urllib.parse import parse_qsl, urlencode

from playset.app.addresses import Addresses
from playset.app.campaign import campaign_seats
from playset.app.content_cache import ContentCache
from playset.app.friends.friends import Friends, LevelChooser, RoomPlan
from playset.app.home.home_screens import HomeScreens
from playset.app.home.saved_games import SavedGames
from playset.app.host import Photographer, Website
from playset.app.links import LinkKind, fragment_in, link_id_of
from playset.app.making import MakerEntrance
from playset.app.playing import GameStarter
from playset.app.profile import Profile
from playset.app.saving.progress_keys import game_key, is_daily
from playset.app.saving.records import Records
from playset.app.screens.cards import Cards
from playset.app.screens.challenge_screens import ChallengeScreens
from playset.app.screens.gallery import Gallery, ScrollPlace
from playset.app.screens.menu import Act, Heading, LabelledActs, Menu, Offer
from playset.app.screens.pages import Choices
from playset.app.screens.pause_screens import PauseScreens
from playset.app.screens.seating import Seating, Starts
from playset.app.screens.setup import Lineup, Setup
from playset.app.screens.shop import Shop
from playset.app.shell import Shell
from playset.app.story.storyteller import Storyteller
from playset.documents import folders
from playset.documents.problems import is_unpacked, quoted
from playset.engine.game import Game
from playset.engine.saves import Save
from playset.play.seats import ADAPTIVE
from playset.play.session import Session
from playset.rooms.invitations import Invitation
from playset.rooms.network import Network
from playset.rooms.protocol import code_in
from playset.search.opponents import strengths
from playset.stage.callbacks import HostCallbacks
from playset.translation.words import tr


class App(Shell):
    def __init__(
        self,
        profile: Profile,
        photographer: Photographer,
        seed: int = 0,
        website: Website | None = None,
        network: Network | None = None,
    ) -> None:
        """With no `network`, it says nothing of rooms."""
        super().__init__(profile, photographer, seed)
        self.friends: Friends | None = None
        self._network = network
        self._website = website
        self._files = self.progress.files
        self._own_game: Path | None = None
        self._scrolls: dict[Hashable, ScrollPlace] = defaultdict(ScrollPlace)
        self.forget_files()

    def forget_files(self) -> None:
        self.thumbnails.forget_all()
        self.languages.reload()
        content = self._content = ContentCache(self.progress, self.thumbnails)
        self._cards = Cards(content, self.progress)
        self._asides = PauseScreens(self, content, self._website)
        self._playing = GameStarter(self, content, self._asides, self._ways_out, self._show_game)
        self._story = Storyteller(self, content, self._show_ladder)
        self._addresses = Addresses(self, content, self._playing, self._story, self._show_game)
        self._challenges = ChallengeScreens(
            self, content, self._cards, self._playing.play_daily, self._website
        )
        self._lineups: dict[Game, Lineup] = {}
        self._leave_room()
        if network := self._network:
            self.friends = Friends(
                self, content, self._asides, network, self._website, lambda: self.games
            )
            self._asides.with_friends = self._show_friends_from_play
        self._making = MakerEntrance(
            self, content, self._playing, self._website, self.friends, self._show_game
        )
        self._asides.remixing = self._making.remixing
        self._home = HomeScreens(
            self,
            content,
            SavedGames(self, content, self._playing),
            self._challenges,
            self._asides,
            self._website,
            self.friends,
            self.show_game,
            lambda: self._paste,
        )

    @property
    def fragment(self) -> str:
        """What a page's address should have after the `#`."""
        in_a_room = self.friends.fragment if self.friends else ""
        return in_a_room or self._making.fragment or self._addresses.fragment

    def tick(self, seconds: float) -> None:
        if self.friends:
            self.friends.tick()
        super().tick(seconds)

    def join_room(self, invitation: Invitation) -> None:
        assert self.friends
        self.friends.join(invitation)

    def show_launcher(self) -> None:
        self._leave_room()
        self.leave_game()
        games = self.games
        if self._own_game or len(games) == 1:
            game = self._house_game(self._own_game or next(iter(games.values())))
            self._home.show_title(game, self._show_all_games if len(games) > 1 else None)
        else:
            self._home.show_launcher(games, self._scrolls["launcher"])

    def open(self, game: Game, resume: bool = True) -> None:
        """A game for one begins at once, or goes on from where it was left.

        One that came as a zip opens on its title. For any game that has one, Back leads there.
        """
        game.list_levels_once()
        self._files.adopt(game)
        self._files.follow_renames(game)
        path = game.starting_level
        if self._content.theme(game).identity.has_title:
            self._own_game = self._house_game(game.path).path
        if self._own_game and is_unpacked(game.path):
            self.show_launcher()
        elif len(game.players) > 1 and not is_daily(game, path):
            self._show_start(game, path)
        elif game.opened_level and resume:
            self._playing.enter(game, path)
        elif resume or is_daily(game, path):
            self._enter(game, path)
        else:
            self._playing.try_out(game, path)

    def open_address(self, fragment: str) -> None:
        """Goes where the part of a page's address after `#` says."""
        wanted = dict(parse_qsl(fragment, keep_blank_values=True))
        name = wanted.get("game", "")
        kind = next((kind for kind in get_args(LinkKind) if kind in wanted), None)
        games = self.games
        self._leave_room()
        if len(games) == 1:
            self._house_game(*games.values())
        if self.friends and code_in(wanted.get("room", "")):
            self.friends.join_by_code(wanted["room"], name)
            return
        if name in games and kind:
            self.open_link(games[name], kind, wanted[kind])
        elif name in games and "make" in wanted:
            self._making.open_address(self._content.game(games[name]), wanted["make"])
        elif name in games and "saved" in wanted:
            self._addresses.open_saved(self._content.game(games[name]), wanted["saved"])
        elif name in games:
            self.play_at_once(games[name], wanted.get("level", ""))
        else:
            self.show_launcher()
        if name and name not in games:
            self.tell(tr("There is no game {name} here.", name=quoted(name)))

    def open_link(self, path: Path, kind: LinkKind, packed: str) -> None:
        self._addresses.open_link(self._content.game(path), kind, packed)

    def show_game(self, path: Path) -> None:
        self._show_game(self._content.game(path))

    def play_at_once(self, path: Path, level: str = "") -> None:
        """Goes on with what was saved, or else begins against the usual opponents."""
        self.leave_game()
        self._addresses.open_game(self._content.game(path), level)

    def show_replay(self, save: Save, speed: float = 1) -> None:
        self._playing.show_replay(save, speed)

    def carry_on(self, old: Session) -> str:
        """Plays a match again from its files as they now are. Returns why it stopped short."""
        return self._playing.carry_on(old)

    @property
    def games(self) -> dict[str, Path]:
        return self._website.games if self._website else folders.games()

    @property
    def _paste(self) -> tuple[Offer, ...]:
        """The button that takes a link, on a page that links cannot open."""
        website = self._website
        if not (website and website.is_out_of_reach):
            return ()
        ask = partial(
            website.ask_for_text, tr("Paste the link that you were sent:"), "", tr("Open")
        )
        return (Offer("paste", tr("Open a link"), "open", partial(ask, self._open_pasted)),)

    def _open_pasted(self, text: str) -> None:
        with self.guard():
            if wanted := fragment_in(text):
                self.open_address(urlencode(wanted))
            else:
                self.tell(tr("That is not a link to a game. Copy all of it, and try again."))

    def _house_game(self, path: Path) -> Game:
        """Gives the app that game's colours, music and words."""
        game = self._content.game(path)
        self.house = self._content.theme(game)
        self.languages.enter(game)
        return game

    def _show_all_games(self) -> None:
        self._own_game = self.house = None
        self.show_launcher()

    def _enter(self, game: Game, path: Path | None) -> None:
        self._story.enter(game, path, partial(self._playing.enter, game, path))

    def _show_ladder(self, game: Game, left: Path) -> None:
        (self._show_game if len(game.players) == 1 else self._show_campaign)(game, left)

    def _leave_room(self) -> None:
        if self.friends:
            self.friends.joiner.close()

    def _with_friends(
        self, plan: Callable[[], RoomPlan], back: Act, choose_level: LevelChooser | None = None
    ) -> tuple[Offer, ...]:
        """The button for a heading, where there are rooms."""
        if not (friends := self.friends):
            return ()

        def show() -> None:
            friends.show_menu(plan(), back, choose_level)

        return (Offer("friends", tr("Play with Friends"), "person", show),)

    def _show_friends_from_play(self, session: Session) -> None:
        """For the level in play, which may have come in a link."""
        slot = self.slot
        if self.friends and slot:
            count = len(session.players) if slot.game.rules.names.seats else None
            plan = RoomPlan(slot.game, slot.path, count, session.level.board_seed)
            self.friends.show_menu(plan, partial(self._playing.enter, slot.game, slot.path))

    def _show_game(self, game: Game, left: Path | None = None) -> None:
        self.languages.enter(game)
        if game.level_files and not _has_setup(game):
            self._show_levels(game, left)
        else:
            self._show_start(game, None if game.has_board else game.starting_level)

    def _heading(self, game: Game, back: Act, again: Act) -> Heading:
        theme = self._content.theme(game)
        about = tr(theme.screens.start_text or game.about)
        heading = Heading(tr(game.name), about, theme.palette, back, logo=theme.identity.logo)
        extras = []
        if game.rules.upgrades:
            extras.append(Offer("shop", tr("Shop"), "shop", partial(self._show_shop, game, again)))
        if game.daily_file or theme.achievements:
            challenges = partial(self._challenges.show, game, again)
            extras.append(Offer("challenges", tr("Challenges"), "trophy", challenges))
        extras += self._making.offers(game)
        corner = Offer(
            "help", tr("Help"), "help", partial(self._asides.show_help, game, heading, again)
        )
        return replace(heading, corner=corner, extras=tuple(extras))

    def _show_shop(self, game: Game, back: Act) -> None:
        theme = self._content.theme(game)
        heading = Heading(tr("Shop"), "", theme.palette, back)
        self.show(Shop(heading, game_key(game), game.rules, self.profile), theme)

    def _show_levels(self, game: Game, left: Path | None = None) -> None:
        enter = self._enter if len(game.players) == 1 else self._show_start
        again = partial(self._show_levels, game)
        heading = self._heading(game, self.show_launcher, again)

        def choose(take: Callable[[Game, Path | None], None]) -> None:
            self._show_list(
                game,
                Heading(tr("Choose a level"), "", heading.palette, again),
                game.boards,
                take,
                None,
            )

        friends = self._with_friends(partial(RoomPlan, game, None), again, choose)
        heading = replace(heading, extras=(*heading.extras, *friends))
        self._show_list(game, heading, game.boards, enter, left)

    def _show_campaign(self, game: Game, left: Path | None = None) -> None:
        paths = self._content.campaign(game)
        won = tr(
            "{count} of {total} won",
            count=sum(map(Records(game, self.profile).has_won, paths)),
            total=len(paths),
        )
        palette = self._content.theme(game).palette
        heading = Heading(tr("Campaign"), won, palette, partial(self._show_game, game))
        self._show_list(game, heading, paths, self._enter_campaign, left)

    def _show_list(
        self,
        game: Game,
        heading: Heading,
        paths: Sequence[Path | None],
        enter: Callable[[Game, Path | None], None],
        left: Path | None,
    ) -> None:
        """Shows levels as they were last scrolled, with the one just `left` in sight.

        The first time, it shows the first that is not won.
        """
        self.leave_game()
        is_ladder = len(game.players) == 1 or paths is self._story.ladder(game)
        locks = self._story.locks(game) if is_ladder else {}
        cards = []
        for number, path in enumerate(paths, 1):
            lock = locks.get(path, "") if path else ""
            act = partial(self._story.refuse, lock) if lock else partial(enter, game, path)
            cards.append(partial(self._cards.level, game, path, number, act, lock))
        key = (game.path, heading.title)
        shown = paths.index(left) if left and left in paths else None
        if shown is None and key not in self._scrolls and not game.rules.score:
            has_won = Records(game, self.profile).has_won
            shown = next((number for number, path in enumerate(paths) if not has_won(path)), 0)
        gallery = Gallery(
            heading, cards, self._scrolls[key], shown, self._cards.worlds(game, paths)
        )
        self.show(gallery, self._content.theme(game))

    def _enter_campaign(self, game: Game, path: Path | None) -> None:
        back = partial(self._show_campaign, game, path)
        seats = campaign_seats(self._content.level(game, path))
        begin = partial(self._playing.begin, game, path, seats)
        self._story.enter(game, path, partial(self._ask_to_replace, game, path, back, begin))

    def _show_start(self, game: Game, path: Path | None) -> None:
        self.leave_game()
        listed = game.level_files and not _has_setup(game)
        back = partial(self._show_levels, game) if listed else self.show_launcher
        heading = self._heading(game, back, partial(self._show_start, game, path))
        file = self._files.usual_file(game, path)
        resume = partial(self._playing.resume, game, file) if self._files.has(file) else None
        make = self._setup if _has_setup(game) else self._seating
        self.show(make(game, path, heading, resume), self._content.theme(game))

    def _setup(self, game: Game, path: Path | None, heading: Heading, resume: Act | None) -> Menu:
        def start(lineup: Lineup) -> None:
            self._lineups[game] = lineup
            again = partial(self._show_start, game, path)
            self._ask_to_replace(game, path, again, partial(self._playing.sit_down, game, lineup))

        def by_link() -> None:
            self._playing.begin_by_link(game, setup.lineup)

        def plan() -> RoomPlan:
            chosen = setup.lineup
            count = len(chosen.seats) if game.rules.names.seats else None
            return RoomPlan(game, chosen.path, count, chosen.seed % 2**53)

        extras = [*heading.extras, *self._with_friends(plan, partial(self._show_start, game, path))]
        if self._offers_links(game):
            extras.append(Offer("by link", tr("Play by link"), "send", by_link))
        heading = replace(heading, extras=tuple(extras))
        lineup = replace(self._lineups.get(game) or self._usual_lineup(game, path), seed=self.seed)
        saved = self._content.saved_thumbnail(game, path, self._files.usual_file(game, path))
        setup = Setup(
            heading,
            game,
            self._content.theme(game),
            lineup,
            partial(self._content.preview, game),
            start,
            (resume, saved) if resume else None,
            partial(self._show_campaign, game) if self._content.campaign(game) else None,
        )
        return setup

    def _seating(self, game: Game, path: Path | None, heading: Heading, resume: Act | None) -> Menu:
        def begin(seats: Sequence[str]) -> None:
            again = partial(self._show_start, game, path)
            self._ask_to_replace(game, path, again, partial(self._playing.begin, game, path, seats))

        def by_link() -> None:
            self._playing.begin_by_link(game, self._usual_lineup(game, path))

        opponents = [*strengths(game.rules), ADAPTIVE] if len(game.players) > 1 else []
        best = self.progress.best_score(game, path)
        caption = (
            tr("Against the computer")
            if opponents
            else tr("Your best is {score}", score=f"{best:,}")
            if best
            else ""
        )
        labels = (tr(self._content.theme(game).screens.play_label), caption)
        file = self._files.usual_file(game, path)
        picture = self._content.thumbnail(game, path)
        if self._files.has_moves(file):
            picture = self._content.saved_thumbnail(game, path, file)
        friends = self._with_friends(
            partial(RoomPlan, game, path), partial(self._show_start, game, path)
        )
        with_friends = friends[0].act if friends else None
        starts = Starts(begin, resume, by_link if self._offers_links(game) else None, with_friends)
        return Seating(
            heading, picture, opponents, starts, labels, game.players if opponents else ()
        )

    def _offers_links(self, game: Game) -> bool:
        """A link holds the whole match, so it would give away a game's secrets."""
        return bool(self._website) and not game.rules.has_secrets

    def _usual_lineup(self, game: Game, path: Path | None) -> Lineup:
        level = self._content.level(game, path)
        return Lineup(path, level, self.seed, self._playing.usual_seats(game))

    def _ask_to_replace(self, game: Game, path: Path | None, back: Act, begin: Act) -> None:
        """A new game takes the place of the usual save, unless friends are playing that by link."""
        self.leave_game()
        file = self._files.usual_file(game, path)
        summary = self._files.summary(file)
        if summary and summary.from_link:
            self._files.move_beside(game, file)
        if not self._files.has_moves(file):
            begin()
            return
        choices: LabelledActs = {
            "resume": (tr("Continue that game"), partial(self._playing.resume, game, file)),
            "start again": (tr("Start a new game"), begin),
        }
        theme = self._content.theme(game)
        warning = tr("You have a game in progress. A new one takes its place.")
        self.show(
            Choices(Heading(tr("Start again?"), warning, theme.palette, back), choices), theme
        )

    def _ways_out(self, game: Game, path: Path | None, session: Session) -> HostCallbacks:
        if path and link_id_of(path) and not session.from_link:
            return self._ways_out_of_a_linked_level(game, path, session)
        if session.from_link or (path and not game.has_level(path) and self._website):
            can_send = self._website and session.from_link and len(session.people) > 1
            send = partial(self._asides.share, session) if can_send else None
            return HostCallbacks(self.show_launcher, send=send)
        if is_daily(game, path):
            back: Act = partial(self._challenges.show, game, partial(self._show_game, game))
            return HostCallbacks(
                back, share=partial(self._challenges.share, game, session.match.seed)
            )
        if session.is_solo:
            following = _after(path, game.level_files)
            anew = partial(self._playing.enter, game, path)
            plain = HostCallbacks(
                back=partial(self._show_game, game, path),
                next=partial(self._enter, game, following) if following else None,
                shop=partial(self._show_shop, game, anew) if game.rules.upgrades else None,
                back_label=tr("Levels") if game.level_files else "",
            )
            return self._story.ways_out(game, path, session, plain)
        if session.seat_names != campaign_seats(session.level):
            return HostCallbacks(partial(self._show_start, game, path))
        following = _after(path, self._content.campaign(game))
        onward = partial(self._enter_campaign, game, following) if following else None
        plain = HostCallbacks(
            partial(self._show_campaign, game, path), onward, back_label=tr("Maps")
        )
        return self._story.ways_out(game, path, session, plain)

    def _ways_out_of_a_linked_level(
        self, game: Game, path: Path, session: Session
    ) -> HostCallbacks:
        pack = self._addresses.pack
        remix = self._making.remixing(session)
        if not (pack and path in pack.paths):
            return HostCallbacks(self.show_launcher, remix=remix)
        following = _after(path, pack.paths)
        onward = partial(self._playing.enter, game, following) if following else None
        return HostCallbacks(
            self._addresses.show_pack, onward, remix=remix, back_label=tr("Levels")
        )


def _after(path: Path | None, paths: list[Path]) -> Path | None:
    return next(iter(paths[paths.index(path) + 1 :]), None) if path in paths else None


def _has_setup(game: Game) -> bool:
    return len(game.players) > 2 or game.rules.names.seats is not None
