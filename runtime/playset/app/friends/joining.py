"""The way into a room: asking the server about it, finding its rules, and sitting down."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast
from urllib.parse import urlencode

from playset.app.content_cache import ContentCache
from playset.app.friends.room_screens import RoomActs, RoomScreens
from playset.app.friends.seat_files import HeldSeat, SeatFiles
from playset.app.friends.visit import RoomGame, RoomVisit, note_in
from playset.app.host import Website
from playset.app.screens.menu import Act, Heading, LabelledActs
from playset.app.screens.pages import Choices
from playset.app.screens.pause_screens import PauseScreens
from playset.app.screens.qr_code import qr_picture
from playset.app.screens.text_prompt import ask_for_line
from playset.app.shell import Shell
from playset.documents.problems import ContentError, Report
from playset.engine import fingerprints
from playset.engine.game import Game
from playset.rooms import kept_rules, protocol
from playset.rooms.network import Network, Request, Requests
from playset.rooms.protocol import Message, RoomInfo
from playset.rooms.wording import as_sentence
from playset.translation.words import tr


class RoomJoiner:
    """`own_game` gives this device's copy of a game, by its id, if it has one."""

    def __init__(
        self,
        shell: Shell,
        content: ContentCache,
        asides: PauseScreens,
        network: Network,
        website: Website | None,
        own_game: Callable[[str], Game | None],
    ) -> None:
        self.files = SeatFiles(shell.profile)
        self.requests = Requests(network)
        self.seat: HeldSeat | None = None
        self.screens: RoomScreens | None = None
        self._shell = shell
        self._content = content
        self._asides = asides
        self._network = network
        self._website = website
        self._own_game = own_game

    def tick(self) -> None:
        self.requests.poll()
        if screens := self.screens:
            try:
                screens.tick()
            except ContentError:
                # Its page would otherwise be shown anew at every frame, and could not be left.
                self.close()
                raise
            if (farewell := screens.visit.connection.farewell) and self.seat:
                self._take_farewell(self.seat, farewell)

    def close(self) -> None:
        """Leaves the room, and keeps the seat."""
        if self.screens:
            self._shell.put_away()
            self.screens.visit.connection.close()
        self.requests.cancel_all()
        self.screens = self.seat = None

    def join(self, seat: HeldSeat, name: str = "") -> None:
        """With a `name` it sits down. Otherwise it takes the seat that it holds, or watches."""
        self.show_waiting(tr("Joining the room"))
        self.seat = seat
        again = partial(self.join, seat, name)

        def ask(server: str) -> None:
            seat.server = server
            if name:
                self._sit(seat, name, partial(self.show_failure, again))
                return
            take = partial(self._find_rules, seat)
            self.requests.ask(seat.invitation.api, None, take, partial(self.show_failure, again))

        if seat.ruleset:
            self.start_server(seat.ruleset, ask, again)
        else:
            ask(seat.server)

    def start_server(self, ruleset: str, then: Callable[[str], None], again: Act) -> None:
        def take(request: Request) -> None:
            if request.status == 200:
                then(request.text)
            else:
                self.show_failure(again, request.text, request.status)

        self.requests.wait_for(self._network.start_server(ruleset), take)

    def show_waiting(self, title: str, words: str = "") -> None:
        words = words or tr("One moment.")
        self.close()
        home = self._shell.show_launcher
        heading = Heading(title, words, self._shell.house_colours, home)
        self._shell.show(Choices(heading, {"onward": (tr("Cancel"), home)}), None)

    def show_failure(self, again: Act, reason: str, status: int) -> None:
        """The address stays, so that a reload tries again too."""
        seat = self.seat
        self.close()
        self.seat = seat
        home = self._shell.show_launcher
        choices: LabelledActs = {"again": (tr("Try again"), again)}
        if status in (400, 404):
            choices = {"onward": (tr("OK"), home)}

        def hide() -> None:
            assert seat
            seat.is_done = True
            self.files.keep(seat)
            home()

        if seat and seat.token:
            choices["hide"] = (tr("Take it off my list"), hide)
        heading = Heading(
            tr("That did not work"), as_sentence(tr(reason)), self._shell.house_colours, home
        )
        self._shell.show(Choices(heading, choices), None)

    def ask_for(self, prompt: str, text: str, take: Callable[[str], None]) -> None:
        ask_for_line(self._shell, self._website, prompt, text, take)

    def ask_for_name(self, take: Callable[[str], None]) -> None:
        def keep(typed: str) -> None:
            name = typed[: protocol.MAX_NAME]
            self.files.keep_choice("name", name)
            take(name)

        self.ask_for(tr("Your name"), self.files.choice("name"), keep)

    def fragment_of(self, seat: HeldSeat) -> str:
        site = self._website.address_with("") if self._website else seat.server
        return seat.invitation.fragment(seat.game, site)

    def _link_to(self, seat: HeldSeat) -> str:
        fragment = self.fragment_of(seat)
        return (
            self._website.address_with(fragment) if self._website else f"{seat.server}#{fragment}"
        )

    def _share(self, seat: HeldSeat) -> None:
        if self._website:
            self._website.share(self.fragment_of(seat))
        else:
            self._shell.to_share.append(self._link_to(seat))

    def _sit(self, seat: HeldSeat, name: str, fail: Callable[[str, int], None]) -> None:
        """The token is kept first, so that the seat is not lost if the answer is."""
        seat.token = seat.token or secrets.token_urlsafe(32)
        self.files.keep(seat)

        def take_refusal(reason: str, status: int) -> None:
            if 400 <= status < 500:
                self.files.forget(seat)
            fail(reason, status)

        body = {"name": name, "token": seat.token}
        address = f"{seat.invitation.api}/players"
        self.requests.ask(address, body, lambda _: self.join(seat), take_refusal)

    def _find_rules(self, seat: HeldSeat, answer: Message) -> None:
        info = cast(RoomInfo, answer)
        again = partial(self.join, seat)
        if info.get("version") != protocol.VERSION:
            reason = tr("this room is of another version of Playset; reload the page, or update")
            self.show_failure(again, reason, 400)
        elif played := self._from_own_files(info):
            self._enter(seat, info, played)
        else:
            self.requests.ask(
                f"{seat.invitation.api}/rules",
                None,
                lambda kept: self._enter(
                    seat, info, self._from_texts(kept_rules.KeptRules(**kept))
                ),
                partial(self.show_failure, again),
            )

    def _from_own_files(self, info: RoomInfo) -> RoomGame | None:
        """None unless they say the same as the room's. They are quicker to read than its texts."""
        game = self._own_game(info["game"])
        path = game.level_with_id(info["level"]) if game else None
        if game is None or not (path or game.has_board):
            return None
        count = info["players"] if game.rules.names.seats and not info["race"] else None
        with suppress(ContentError):
            level = game.level_at(path, Report(), count, day=info["day"])
            level = level.for_seed(info["board_seed"], game.rules.names)
            if fingerprints.of_rules(game, level) == info["fingerprint"]:
                return RoomGame(game, level, self._content.theme(game))
        return None

    def _from_texts(self, kept: kept_rules.KeptRules) -> RoomGame:
        """With this device's theme for the game if that fits the rules, or else the default one."""

        def as_if_at(path: Path) -> RoomGame:
            game = kept_rules.game_from(kept.ruleset, path)
            return RoomGame(game, kept_rules.level_from(kept, game), self._content.theme(game))

        if own := self._own_game(kept.game):
            with suppress(ContentError):
                return as_if_at(own.path)
        return as_if_at(kept_rules.nowhere(kept.game))

    def _enter(self, seat: HeldSeat, info: RoomInfo, played: RoomGame) -> None:
        shell = self._shell
        tell = partial(shell.tell, at_once=True)
        note_in(seat, info, seat.sitter)

        def sit(name: str) -> None:
            self._sit(seat, name, lambda reason, _: tell(as_sentence(tr(reason))))

        def give_up_seat() -> None:
            self.files.forget(seat)
            shell.show_launcher()

        def take_qr_code(answer: Message) -> None:
            screens.qr_code = qr_picture(answer["rows"])
            screens.refresh()

        visit = RoomVisit(self._network, seat, self.files, played, info, tell)
        share = partial(self._share, seat)
        acts = RoomActs(partial(self.ask_for_name, sit), share, shell.show_launcher, give_up_seat)
        screens = self.screens = RoomScreens(shell, self._asides, visit, acts)
        if info["state"] == "lobby":
            address = f"{seat.invitation.api}/qr?{urlencode({'link': self._link_to(seat)})}"
            self.requests.ask(address, None, take_qr_code, lambda *_: None)

    def _take_farewell(self, seat: HeldSeat, reason: str) -> None:
        """A token that never got its seat is dropped, so that the player can sit down again."""
        if seat.sitter is None and seat.token:
            self.files.forget(seat)
            self.join(seat)
        else:
            self.show_failure(partial(self.join, seat), reason, 410)
