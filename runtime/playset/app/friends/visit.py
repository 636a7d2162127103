"""A stay in one room: what the server has said, and the session that follows from it."""

from collections.abc import Callable
from dataclasses import dataclass

from playset.app.friends.seat_files import HeldSeat, SeatFiles
from playset.engine.game import Game
from playset.engine.level import Level
from playset.rooms import wording
from playset.rooms.connection import RoomConnection
from playset.rooms.network import Network
from playset.rooms.protocol import Message, RoomInfo, SitterInfo
from playset.rooms.remote_referee import RemoteReferee
from playset.rooms.sessions import RaceSession, RoomSession
from playset.services import clock
from playset.theme.theme import Theme
from playset.translation.words import tr

_PROGRESS_SECONDS = 0.5
_RESENDING_SECONDS = 10


@dataclass(frozen=True)
class RoomGame:
    game: Game
    level: Level
    theme: Theme


class RoomVisit:
    """`session` is None in the lobby, and for a watcher of a race. `tell` shows a notice."""

    def __init__(
        self,
        network: Network,
        seat: HeldSeat,
        files: SeatFiles,
        played: RoomGame,
        info: RoomInfo,
        tell: Callable[[str], None],
    ) -> None:
        self.seat = seat
        self.played = played
        self.info = info
        self.own: int | None = None
        self.winners: list[str] = []
        self.session: RoomSession | RaceSession | None = None
        self.connection = RoomConnection(network, seat.invitation, seat.token)
        self.has_connected = False
        self._files = files
        self._tell = tell
        self._round = 0
        self._deadline: float | None = None
        self._last_report: Message = {}
        self._next_report = 0.0

    @property
    def sitter(self) -> SitterInfo | None:
        return None if self.own is None else self.info["sitters"][self.own]

    @property
    def is_maker(self) -> bool:
        return self.own is not None and self.own == self.info["maker"]

    @property
    def news(self) -> str:
        if not self.connection.is_online:
            return tr("Reconnecting\N{HORIZONTAL ELLIPSIS}")
        left = self._deadline and max(self._deadline - clock().perf_counter(), 0)
        return wording.news_of(self.info, self.own, left)

    @property
    def standing(self) -> str:
        return wording.standing_of(self.info, self.own)

    def send(self, type: str, **more: object) -> None:
        if not self.connection.is_online:
            self._tell(tr("There is no connection just now. Try again in a moment."))
        self.connection.send({"type": type, **more})

    def poll(self) -> bool:
        """Returns whether anything has happened."""
        was_online = self.connection.is_online
        has_news = False
        for message in self.connection.poll():
            has_news = True
            if message.get("type") == "refused":
                self._take_refusal(message)
            elif message.get("type") in ("update", "room"):
                self._take(message)
        if isinstance(self.session, RaceSession):
            self._report(self.session)
        return has_news or was_online != self.connection.is_online

    def keep_race(self) -> None:
        if isinstance(self.session, RaceSession):
            self.seat.race = {"round": self._round, **self.session.record}
            self._files.keep(self.seat)

    def _take(self, message: Message) -> None:
        self.has_connected = True
        self.info = message.get("room", self.info)
        left = message.get("seconds_left")
        self._deadline = None if left is None else clock().perf_counter() + left
        if message["type"] == "update":
            self._take_update(message)
        seat = self.seat
        before = (seat.sitter, seat.summary, seat.others, seat.is_done)
        note_in(seat, self.info, self.own)
        seat.is_done = self.info["state"] == "over"
        if before != (seat.sitter, seat.summary, seat.others, seat.is_done):
            self._files.keep(seat)

    def _take_update(self, message: Message) -> None:
        self.own = message["sitter"]
        self.winners = message["winners"]
        self.info["mover"] = message["mover"]
        if message.get("is_greeting"):
            self._last_report = {}
        if message["round"] != self._round:
            self._round = message["round"]
            self._last_report = {}
            self.session = self._new_session(message)
        elif isinstance(self.session, RoomSession):
            self.session.remote.take_update(message)

    def _new_session(self, update: Message) -> RoomSession | RaceSession | None:
        game = self.played.game
        level = self.played.level
        if not self.info["race"]:
            remote = RemoteReferee(game.rules, level, update, self.connection.send)
            return RoomSession(game, level, remote, self.info, update["player"])
        kept = self.seat.race if self.seat.race.get("round") == self._round else {}
        return None if self.own is None else RaceSession(game, level, self.info, kept)

    def _take_refusal(self, message: Message) -> None:
        session = self.session
        if message.get("of") == "move" and isinstance(session, RoomSession):
            is_news = session.remote.take_refusal(message)
        else:
            is_news = message.get("of") != "progress" and not self.connection.farewell
        if is_news:
            self._tell(wording.as_sentence(message["reason"]))

    def _report(self, race: RaceSession) -> None:
        """A result is sent again until the room has it."""
        sitter = self.sitter
        now = clock().perf_counter()
        is_racing = sitter and not (sitter["finished"] or sitter["resigned"])
        if not (is_racing and self.info["state"] == "playing" and self.connection.is_online):
            return
        if now < self._next_report and self._last_report:
            return
        report = {"type": "progress", "round": self._round} | race.progress
        self._next_report = now + (_RESENDING_SECONDS if race.is_finished else _PROGRESS_SECONDS)
        if race.is_finished:
            self.connection.send(report | {"type": "result"} | race.record)
        elif report != self._last_report:
            self.connection.send(report)
        self._last_report = report


def note_in(seat: HeldSeat, info: RoomInfo, own: int | None) -> None:
    """Notes what a list of rooms shows of this one."""
    seat.game = info["game"]
    seat.title = info["title"]
    seat.sitter = own
    seat.summary = wording.summary_of(info, own)
    others = (one["name"] for index, one in enumerate(info["sitters"]) if index != own)
    seat.others = ", ".join(filter(None, others))
