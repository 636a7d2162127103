"""A room as its log has it: who sits where, and the match. It touches no socket or database."""

import hashlib
import random
from dataclasses import dataclass
from typing import Literal

from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.saves import PERSON
from playset.language.kernel import pieces
from playset.language.secret_luck import Secret
from playset.play.referee import Referee
from playset.play.seats import Seat
from playset.rooms.kept_rules import KeptRules
from playset.rooms.protocol import Message, Result, move_from_list
from playset.rooms.races import rank_of

_UNUSED_LUCK = random.Random(0)


@dataclass
class Sitter:
    """A person or a computer. While a person `is_covered`, a computer plays their seat."""

    kind: str
    name: str = ""
    token_hash: str = ""
    wins: int = 0
    is_covered: bool = False
    has_resigned: bool = False
    wants_rematch: bool = False
    result: Result | None = None
    is_confirmed: bool = False

    @property
    def is_free(self) -> bool:
        return self.kind == PERSON and not self.name

    @property
    def plays(self) -> bool:
        """Whether it is a person who makes their own moves."""
        return bool(self.name) and not (self.is_covered or self.has_resigned)


class Room:
    """`length` counts the entries of the log, and `number` the moves of this round.

    A round is one match, or one race.

    An entry is taken in two steps. `referee_after` runs the rules and changes nothing, so it can be
    given up or run elsewhere. `apply` is quick and cannot fail.
    """

    def __init__(self, code: str, opening: Message, kept: KeptRules, game: Game, level: Level):
        self.code = code
        self.opening = opening
        self.kept = kept
        self.game = game
        self.level = level
        self.is_race: bool = opening["race"]
        self.timer: int = opening["timer"]
        self.length = 1
        self.state: Literal["lobby", "playing", "over"] = "lobby"
        self.round = 0
        self.sitters = [Sitter(kind) for kind in opening["seats"]]
        self.referee: Referee | None = None
        self.mover: Sitter | None = None
        self.number = 0
        self.seed = 0
        self.winners: list[int] = []
        self.reason = ""
        self.draws = 0
        self.turn_began = 0.0
        self.unseen_moves = 0
        self.first_open_number = 0
        self._seats = [Seat()] * kept.players
        self._is_swapped = False

    @property
    def match(self) -> Match:
        assert self.referee
        return self.referee.match

    @property
    def maker(self) -> int | None:
        """The first person who has not left."""
        people = (n for n, one in enumerate(self.sitters) if one.name and not one.is_covered)
        return next(people, None)

    @property
    def places(self) -> dict[int, int]:
        """Of the racers who have finished. An unconfirmed result comes after the others."""
        ranks = {
            index: (not one.is_confirmed, rank_of(one.result))
            for index, one in enumerate(self.sitters)
            if one.result
        }
        return {n: 1 + sum(other < rank for other in ranks.values()) for n, rank in ranks.items()}

    def seat_of(self, sitter: int) -> int:
        """Two players change sides after each match. This also gives the sitter of a seat."""
        return 1 - sitter if self._is_swapped else sitter

    def player_of(self, sitter: int) -> str:
        return f"Racer {sitter + 1}" if self.is_race else self.game.players[self.seat_of(sitter)]

    def sitter_with(self, token: str) -> int | None:
        wanted = token_hash(token)
        return next((n for n, one in enumerate(self.sitters) if one.token_hash == wanted), None)

    def referee_of(self, match: Match) -> Referee:
        """Every move comes to it from outside, so to it all seats are people's."""
        return Referee(match, self._seats, _UNUSED_LUCK, _ignore)

    def referee_after(self, entry: Message) -> Referee | None:
        """None if the entry leaves the match as it is. Raises RuleError."""
        if entry["kind"] == "started" and not self.is_race:
            secret = Secret(int(entry["secret"], 16))
            match = Match(self.game.rules, self.level, secret)
            match.forbid_undo()
            return self.referee_of(match)
        if entry["kind"] != "move":
            return None
        referee = self.referee_of(self.match.copy())
        referee.replay(move_from_list(entry["move"]))
        return referee

    def apply(self, at: int, entry: Message, referee: Referee | None) -> None:
        self.length += 1
        if entry["kind"] == "move":
            assert referee
            self._take_move(at, entry, referee)
        elif entry["kind"] == "started":
            self._start(at, entry, referee)
        elif entry["kind"] == "closed":
            self._end_race()
        elif entry["kind"] == "failed":
            self._end([], entry["reason"])
        else:
            self._change_sitter(at, entry)
        is_going = self.state == "playing" and self.referee
        self.mover = self.sitters[self.seat_of(self.match.seat_to_move)] if is_going else None

    def _start(self, at: int, entry: Message, referee: Referee | None) -> None:
        for sitter, kind in zip(self.sitters, entry["seats"], strict=True):
            sitter.kind = kind
            sitter.has_resigned = sitter.wants_rematch = sitter.is_confirmed = False
            sitter.result = None
        self.seed = entry.get("seed", 0)
        self.state = "playing"
        self.round += 1
        self._is_swapped = len(self.sitters) == 2 and not self.is_race and self.round % 2 == 0
        self.referee = referee
        self.winners = []
        self.reason = ""
        self.turn_began = at / 1000
        self.number = self.unseen_moves = self.first_open_number = 0
        self._end_if_over()

    def _take_move(self, at: int, entry: Message, referee: Referee) -> None:
        mover = self.mover
        assert mover
        self.referee = referee
        self.number += 1
        if entry["move"][0] not in self.game.rules.periods:
            by = entry.get("by")
            mover.is_covered = by == "timer" or (mover.is_covered and by is not None)
            self.unseen_moves = self.unseen_moves + 1 if by else 0
            self.turn_began = at / 1000
            self.first_open_number = self.number
        self._end_if_over()

    def _change_sitter(self, at: int, entry: Message) -> None:
        index = entry["sitter"]
        sitter = self.sitters[index]
        match entry["kind"]:
            case "sat":
                sitter.name = entry["name"]
                sitter.token_hash = entry["token_hash"]
            case "left" if self.state == "lobby":
                self.sitters[index] = Sitter(PERSON)
            case "left":
                sitter.is_covered = True
            case "returned":
                sitter.is_covered = False
                self.turn_began = at / 1000 if sitter is self.mover else self.turn_began
            case "resigned":
                sitter.has_resigned = True
                self._end_if_given_up(sitter)
            case "rematch":
                sitter.wants_rematch = True
            case "finished":
                sitter.result = entry["result"]
                sitter.is_confirmed = entry["confirmed"]
        if self.is_race and self.state == "playing":
            self._end_if_all_are_in()

    def _end_if_over(self) -> None:
        if self.referee and self.referee.match.over:
            position = self.match.position
            self._end([self.seat_of(seat) for seat in position.winners], position.reason)
            self.draws += position.result == "draw"

    def _end_if_given_up(self, last: Sitter) -> None:
        """A computer plays on for whoever resigns, while two sides and one person are left."""
        if self.is_race:
            return
        position = self.match.position
        left = [
            index
            for index, one in enumerate(self.sitters)
            if not (one.has_resigned or position.is_out(self.seat_of(index)))
        ]
        teams = {pieces.team_of(self.level.table, self.seat_of(index)) for index in left}
        has_people = any(one.name and not one.has_resigned for one in self.sitters)
        if len(teams) <= 1 or not has_people:
            self._end(left if len(teams) == 1 else [], f"{last.name} resigned")

    def _end_if_all_are_in(self) -> None:
        if not any(one.plays and not one.result for one in self.sitters):
            self._end_race()

    def _end_race(self) -> None:
        def has_done_well(index: int) -> bool:
            result = self.sitters[index].result
            return bool(result and (result["won"] or result["score"] is not None))

        self._end([n for n, place in self.places.items() if place == 1 and has_done_well(n)], "")

    def _end(self, winners: list[int], reason: str) -> None:
        self.state = "over"
        self.winners = winners
        self.reason = reason
        for index in winners:
            self.sitters[index].wins += 1


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _ignore(events: object) -> None:
    pass
