"""Play with Friends, as the rest of the app sees it: its menu, and its cards in the launcher."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import cast

from playset.app.content_cache import ContentCache
from playset.app.friends.joining import RoomJoiner
from playset.app.friends.seat_files import HeldSeat
from playset.app.friends.visit import note_in
from playset.app.host import Website
from playset.app.saving.daily import today
from playset.app.saving.progress_keys import is_daily
from playset.app.screens.gallery import Card
from playset.app.screens.menu import Act, Heading, LabelledActs
from playset.app.screens.pages import Choices
from playset.app.screens.pause_screens import PauseScreens
from playset.app.shell import Shell
from playset.documents.problems import ContentError
from playset.engine.game import DAILY, Game
from playset.engine.saves import PERSON
from playset.language.kernel.layout import PLAYERS
from playset.rooms import kept_rules
from playset.rooms.invitations import Invitation, invitation_in, server_in
from playset.rooms.network import Network, Requests
from playset.rooms.protocol import MAX_RACERS, Message, RoomInfo, code_in
from playset.rooms.wording import YOUR_TURN
from playset.services import clock
from playset.translation.words import tr, translatable

_TIMERS = {
    0: translatable("No turn timer"),
    30: translatable("30 seconds a turn"),
    120: translatable("2 minutes a turn"),
    86_400: translatable("A day a turn"),
}
_ASKING_SECONDS = 20
_MOST_IN_A_MENU = 2


@dataclass(frozen=True)
class RoomPlan:
    """What a new room is to play. A `path` of None is the game's own board."""

    game: Game
    path: Path | None
    players: int | None = None
    board_seed: int | None = None

    @property
    def is_race(self) -> bool:
        return len(self.game.players) == 1 or is_daily(self.game, self.path)


# Lets the player choose one of a game's levels, and goes on with it.
LevelChooser = Callable[[Callable[[Game, Path | None], None]], None]


class Friends:
    def __init__(
        self,
        shell: Shell,
        content: ContentCache,
        asides: PauseScreens,
        network: Network,
        website: Website | None,
        games: Callable[[], dict[str, Path]],
    ) -> None:
        self.joiner = RoomJoiner(shell, content, asides, network, website, self._own_game)
        self._shell = shell
        self._content = content
        self._network = network
        self._has_website = website is not None
        self._games = games
        self._opened: dict[str, Game] = {}
        self._timer = 0
        self._checks = Requests(network)
        self._listing: tuple[object, Act] | None = None
        self._next_check = 0.0

    @property
    def fragment(self) -> str:
        return self.joiner.fragment_of(self.joiner.seat) if self.joiner.seat else ""

    def tick(self) -> None:
        self.joiner.tick()
        self._checks.poll()
        is_listed = self._listing and self._listing[0] is self._shell.screen
        if is_listed and clock().perf_counter() > self._next_check:
            self._check_rooms()

    def join(self, invitation: Invitation, game: str = "") -> None:
        """A page has rooms only at its own server, whatever a link says."""
        if self._has_website:
            invitation = invitation._replace(server=self._network.server)
        seat = self.joiner.files.find(invitation)
        seat.game = seat.game or game
        self.joiner.join(seat)

    def join_by_code(self, code: str, game: str = "") -> None:
        """From a code or a link, as it was typed."""
        usual = self._network.server or self.joiner.files.choice("server")
        if invitation := invitation_in(code, usual):
            self.join(invitation, game)
        elif usual:
            self._shell.tell(
                tr("That is not a room's code or link. A code has ten letters and digits.")
            )
        else:
            self._shell.tell(
                tr("Paste the whole link, since a code alone does not say where it is.")
            )

    def ask_for_code(self) -> None:
        self.joiner.ask_for(tr("Room code or link"), "", self.join_by_code)

    def keep_up_to_date(self, show_again: Act) -> None:
        """The screen that is shown lists rooms. It is shown again when one of them has news."""
        self._next_check = 0
        self._listing = self._shell.screen, show_again

    def cards(self) -> list[Callable[[], Card]]:
        """For the launcher, with those first in which it is this player's turn."""
        seats = self.joiner.files.unfinished()
        seats.sort(key=lambda seat: seat.summary != YOUR_TURN)
        return [partial(self._card, seat) for seat in seats]

    def show_menu(
        self, plan: RoomPlan, back: Act, choose_level: LevelChooser | None = None
    ) -> None:
        game = self._opened[plan.game.id] = plan.game
        again = partial(self.show_menu, plan, back, choose_level)

        def open_on(game: Game, path: Path | None) -> None:
            self._open(RoomPlan(game, path))

        def next_timer() -> None:
            timers = [*_TIMERS, 0]
            self._timer = timers[timers.index(self._timer) + 1]
            again()

        new = partial(choose_level, open_on) if choose_level else partial(self._open, plan)
        choices: LabelledActs = {
            "new room": (tr("New race") if plan.is_race else tr("New room"), new)
        }
        if not plan.is_race:
            choices["timer"] = (tr(_TIMERS[self._timer]), next_timer)
        if game.daily_file and not is_daily(game, plan.path):
            choices["daily race"] = (
                tr("Race today's challenge"),
                partial(open_on, game, game.daily_file),
            )
        choices["join"] = (tr("Join with a code"), self.ask_for_code)
        held = [seat for seat in self.joiner.files.unfinished() if seat.game == game.id]
        for seat in held[:_MOST_IN_A_MENU]:
            choices[seat.code] = (
                tr("Continue: {summary}", summary=tr(seat.summary)),
                partial(self.joiner.join, seat),
            )
        about = (
            tr("Everyone gets the same deal")
            if plan.is_race
            else tr("Each plays on their own phone")
        )
        theme = self._content.theme(game)
        self._shell.show(
            Choices(Heading(tr("Play with Friends"), about, theme.palette, back), choices), theme
        )
        self.keep_up_to_date(again)

    def _open(self, plan: RoomPlan) -> None:
        if server := self._network.server:
            self.joiner.ask_for_name(partial(self._open_at, plan, server, ""))
            return

        def host(name: str) -> None:
            self.joiner.show_waiting(
                tr("Starting a server"), tr("The first time takes about a minute.")
            )
            ruleset = str(plan.game.path)
            self.joiner.start_server(
                ruleset,
                lambda server: self._open_at(plan, server, ruleset, name),
                partial(host, name),
            )

        def use(typed: str) -> None:
            if server := server_in(typed if "://" in typed else f"https://{typed}"):
                self.joiner.files.keep_choice("server", server)
                self.joiner.ask_for_name(partial(self._open_at, plan, server, ""))
            else:
                self._shell.tell(
                    tr("That is not an address. One looks like https://rooms.example.com")
                )

        known = self.joiner.files.choice("server")
        choices: LabelledActs = {
            "host": (tr("On this computer"), partial(self.joiner.ask_for_name, host)),
            "server": (
                tr("At a server"),
                partial(self.joiner.ask_for, tr("The server's address"), known, use),
            ),
        }
        about = tr("On this computer, anyone on your network can play until you quit.")
        back = self._shell.way_back()
        self._shell.show(
            Choices(
                Heading(tr("Where is the room?"), about, self._shell.house_colours, back), choices
            ),
            None,
        )

    def _open_at(self, plan: RoomPlan, server: str, ruleset: str, name: str) -> None:
        def take(answer: Message) -> None:
            game = plan.game
            # It becomes the name of a file, so it is not taken on trust.
            code = code_in(answer["room"])
            self.joiner.join(HeldSeat(server, code, game.id, game.name, ruleset=ruleset), name)

        self.joiner.show_waiting(tr("Opening a room"))
        fail = partial(
            self.joiner.show_failure, partial(self._open_at, plan, server, ruleset, name)
        )
        self.joiner.requests.ask(f"{server}api/rooms", self._request_for(plan), take, fail)

    def _request_for(self, plan: RoomPlan) -> Message:
        game = plan.game
        level = self._content.level_for(game, plan.path, plan.players, today())
        request: Message = {"game": game.id, "board_seed": plan.board_seed, "timer": self._timer}
        if is_daily(game, plan.path):
            request |= {"level": DAILY, "day": today()}
        elif plan.path and game.has_level(plan.path):
            request["level"] = level.id
        elif plan.path:
            request["level_text"] = kept_rules.text_of(level.document)
        count = MAX_RACERS if plan.is_race else level.table[PLAYERS]
        return request | {"seats": [PERSON] * count}

    def _own_game(self, name: str) -> Game | None:
        path = self._games().get(name)
        try:
            return self._opened.get(name) or (self._content.game(path) if path else None)
        except ContentError:
            return None

    def _card(self, seat: HeldSeat) -> Card:
        game = self._own_game(seat.game)
        picture = self._content.thumbnail(game, game.starting_level) if game else lambda _: None
        note = tr(
            "{title} with {others}", title=tr(seat.title), others=seat.others or tr("friends")
        )
        join = partial(self.joiner.join, seat)
        return Card(
            f"room {seat.code}", tr("Continue"), picture, join, " ", note=note, tag=tr(seat.summary)
        )

    def _check_rooms(self) -> None:
        self._next_check = clock().perf_counter() + _ASKING_SECONDS
        self._checks.cancel_all()
        for seat in self.joiner.files.unfinished():
            self._checks.ask(
                seat.invitation.api,
                None,
                partial(self._take_news, seat),
                partial(self._take_failure, seat),
            )

    def _take_news(self, seat: HeldSeat, answer: Message) -> None:
        changed = replace(seat)
        note_in(changed, cast(RoomInfo, answer), seat.sitter)
        self._list_again(seat, changed)

    def _take_failure(self, seat: HeldSeat, reason: str, status: int) -> None:
        if status == 404:
            self._list_again(seat, replace(seat, summary=translatable("No longer there")))

    def _list_again(self, seat: HeldSeat, changed: HeldSeat) -> None:
        if changed != seat and self._listing and self._listing[0] is self._shell.screen:
            self.joiner.files.keep(changed)
            next_check = self._next_check
            self._listing[1]()
            self._next_check = next_check
