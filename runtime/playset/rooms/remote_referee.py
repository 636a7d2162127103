"""Stands in for a referee that is at a server. It has its updates, and never the match."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from playset.engine.level import Level
from playset.engine.moves import Move
from playset.engine.position import Position
from playset.language.rules import Rules
from playset.language.secret_luck import Secret
from playset.play.past_turns import PastTurns
from playset.play.updates import PositionData, Update
from playset.rooms.prediction import predicted
from playset.rooms.protocol import Message, move_from_list, unpacked_update

# With more than this to show, the stage jumps to the present.
_LONGEST_BACKLOG = 300


class _Sent(NamedTuple):
    """A move that the server has not answered. If it was `predicted`, it is on screen already."""

    number: int
    move: str
    predicted: Update | None


class RemoteReferee:
    """Once the match is over, it has its `secret` and its `history`."""

    def __init__(
        self, rules: Rules, level: Level, first: Message, send: Callable[[Message], None]
    ) -> None:
        self.secret: Secret | None = None
        self.history: list[Move] = []
        self._rules = rules
        self._level = level
        self._round = first["round"]
        self._send = send
        self._shown = self._latest = self._read(first)
        self._coming: deque[Update] = deque()
        self._sent: deque[_Sent] = deque()
        self._is_answer_next = False
        self._past: PastTurns | None = None

    @property
    def backlog(self) -> int:
        return len(self._coming)

    def update_for(self, viewers: int) -> Update:
        """The server has decided what this player sees."""
        return self._shown

    def submit(self, seat: int, number: int, move: str) -> None:
        """Its update is ready at once if it can be predicted. Otherwise there are no more moves."""
        position = Position(self._rules, self._level, *self._shown.position)
        update = None if self._coming else predicted(position, move, number)
        self._sent.append(_Sent(number, move, update))
        self._shown = update or self._shown._replace(moves=[])
        self._transmit(self._sent[-1])

    def tick(self, seconds: float, may_move: bool) -> bool:
        """Takes up the next update, if one has come and the stage is ready for it."""
        if not (self._coming and (may_move or self._is_answer_next or self._rules.periods)):
            return False
        self._shown = self._coming.popleft()
        self._is_answer_next = False
        return True

    def earlier_turns(self, viewers: int, seconds: float, anew: bool) -> list[PositionData]:
        """They can be found only once the secret is told."""
        if self.secret is None:
            return []
        if anew or self._past is None:
            self._past = PastTurns(self._rules, self._level, self.secret)
        return self._past.find_more(self.history, viewers, seconds)

    def take_update(self, message: Message) -> None:
        update = self._read(message)
        previous = self._latest
        self._latest = update
        answered = None
        while self._sent and self._sent[0].number < update.number:
            answered = self._sent.popleft()
        is_on_screen = answered and answered.predicted and answered.predicted[:2] == update[:2]
        if update.number != previous.number and not is_on_screen:
            self._sent.clear()
            self._is_answer_next |= answered is not None and not self._coming
            if update.number == previous.number + 1 and self.backlog < _LONGEST_BACKLOG:
                self._coming.append(update)
            else:
                self._jump()
        if message.get("is_greeting"):
            for sent in self._sent:
                self._transmit(sent)

    def take_refusal(self, message: Message) -> bool:
        """Returns whether a move has been taken back. One that was sent twice has not."""
        if not any(sent.number == message["number"] for sent in self._sent):
            return False
        self._sent.clear()
        self._jump()
        return True

    def _jump(self) -> None:
        latest = self._latest
        self._coming = deque([latest._replace(before=latest.position, events=[], played=None)])
        self._is_answer_next = True

    def _transmit(self, sent: _Sent) -> None:
        self._send({"type": "move", "round": self._round, "number": sent.number, "move": sent.move})

    def _read(self, message: Message) -> Update:
        if "secret" in message:
            self.secret = Secret(message["secret"], 16)
            self.history = list(map(move_from_list, message["history"]))
        return unpacked_update(message["stage"])
