"""A run of matches on one screen: who sits where, the tally, and the referee's latest update."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, cast

from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.moves import Event, Move
from playset.engine.position import Position
from playset.engine.saves import Save, Tally
from playset.engine.starting import new_match
from playset.play.referee import Referee
from playset.play.seats import Ladder, Script, Seat, seats_for
from playset.search.solver import is_puzzle
from playset.translation.words import tr_name

if TYPE_CHECKING:
    from playset.play.live_referee import LiveReferee


@dataclass
class Career:
    """What the player brings to the table. `wallet` is without this match's earnings."""

    games_won: int = 0
    games_played: int = 0
    wallet: int = 0
    is_newcomer: bool = False
    has_won_level: bool = False


class Session:
    """`view` is the referee's latest update, which is all that a stage may know of the match.

    A generated board is kept from one match to the next. `best` is the best earlier score,
    and `banked` the part of this match's earnings that the player already has.
    Two players who `alternate` change seats after each match. One that `keeps_seed` deals the
    same again. A result `is_counted` once it is in the player's records. Unless it `has_curtain`,
    the screen shows each person's secrets as soon as their turn comes. A match `from_link` has
    others' moves in it, and is seen from the seat numbered `side`, from 1.
    `undone_score` is the highest that has been taken back.

    One that `is_in_room` has a line of `room_news` over its board, and its `room_standing` under
    a result. The commands that are `withheld` are not offered.
    If its referee `is_remote`, updates can come at any time.
    """

    is_in_room = is_remote = False
    room_news = room_standing = ""
    withheld = frozenset[str]()

    def __init__(
        self,
        game: Game,
        level: Level,
        seed: int = 0,
        seats: Sequence[str | Seat] = (),
        match: Match | None = None,
        has_curtain: bool = True,
    ) -> None:
        match = match or new_match(game.rules, level, seed)
        self.game = game
        self.level = match.level
        self.players = match.players
        self._ladder = Ladder(game.rules)
        self.seats = seats_for(seats, len(self.players), game.rules, self._ladder)
        self.on_events: Callable[[list[Event]], None] = lambda events: None
        self.tally: Counter[str | None] = Counter()
        self.keeps_tally = False
        self.best = 0
        self.undone_score = 0
        self.from_link = False
        self.side: int | None = None
        self.banked: dict[str, int] = {}
        self.career = Career()
        self.alternates = False
        self.keeps_seed = False
        self.own_moves = 0
        self.hinted = False
        self.watching = False
        self.placing: int | None = None
        self.has_curtain = has_curtain
        self._at_screen: int | None = None
        self._luck = random.Random(seed)
        self._given_up: list[tuple[Match, dict[str, int], bool]] = []
        self._begin(match)
        self.is_counted = self.is_decided

    @property
    def match(self) -> Match:
        """The true match, for whoever saves it. No stage reads it."""
        return self.referee.match

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def backlog(self) -> int:
        """How many updates have come that are yet to be shown."""
        return 0

    @property
    def viewers(self) -> int:
        """A bit for each seat whose secrets the screen may show. With no people, it shows all."""
        seats = self.people if self.at_screen is None else [self.at_screen]
        return sum(1 << seat for seat in seats)

    @property
    def at_screen(self) -> int | None:
        """The seat of the person who is looking, if that is known."""
        return self.people[0] if len(self.people) == 1 else self._at_screen

    @property
    def awaits_handover(self) -> bool:
        """Whether the person to move has yet to take the screen from another."""
        is_playing = self.person_has_the_turn and not self.position.is_over
        return self.game.rules.has_secrets and is_playing and self.at_screen != self.position.mover

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def seat_names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def has_computers(self) -> bool:
        return len(self.people) < len(self.seats)

    @property
    def person_has_the_turn(self) -> bool:
        return self.seats[self.position.mover].is_person

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def own_seats(self) -> list[int]:
        """The people's, where there are computers to tell them from."""
        return self.people if self.has_computers else []

    @property
    def home_seat(self) -> int:
        """The seat from which the board is seen."""
        own = self.own_seats
        return own[0] if len(own) == 1 else min(self.side or 1, len(self.players)) - 1

    @property
    def people_are_out(self) -> bool:
        """The match goes on, but only if they choose to watch it."""
        is_going = bool(self.people) and not (self.position.is_over or self.watching)
        return is_going and all(map(self.position.is_out, self.people))

    @property
    def is_decided(self) -> bool:
        """Whether the people know how they have done."""
        return self.position.is_over or self.people_are_out

    @property
    def has_won(self) -> bool:
        return any(self.seats[winner].is_person for winner in self.position.winners)

    @property
    def verdict(self) -> str | None:
        """The result as the people feel it: a computer's win over them is a `loss`."""
        is_beaten = self.position.winners and self.people and not self.has_won
        return "loss" if is_beaten else self.position.result

    @property
    def stars(self) -> int:
        return stars(self.view.number, self.level.par, self.hinted)

    @property
    def earnings(self) -> dict[str, int]:
        """How much of each currency this match has brought."""
        names = self.game.rules.names
        return {name: self.position.value(names.fields[name]) for name in names.currencies}

    @property
    def wallet(self) -> int:
        """Of the first currency."""
        return self.career.wallet + next(iter(self.earnings.values()), 0)

    @property
    def can_undo(self) -> bool:
        """A result in the tally stands."""
        is_open = not self.position.is_over or self.is_solo
        return (self.view.can_undo or self._can_undo_restart) and is_open and bool(self.people)

    @property
    def restart_loses_play(self) -> bool:
        """Whether a restart would end a match in progress for good."""
        is_going = self.view.number > 0 and not self.is_decided
        return is_going and bool(self.people) and not (self.watching or self._restart_is_undoable)

    @property
    def saved_tally(self) -> Tally | None:
        if self.is_solo or not self.tally.total():
            return None
        wins = [self.tally[player] for player in self.players]
        return Tally(wins, self.tally[None], self._ladder.strength)

    def name_of(self, seat: int) -> str:
        return tr_name(self.players[seat])

    def look(self) -> None:
        """Takes the referee's update. With no curtain, the person to move has the screen."""
        viewers = self.viewers
        self.view = self.referee.update_for(viewers).read(self.game.rules, self.level)
        if not self.has_curtain and self.person_has_the_turn:
            self._at_screen = self.position.mover
            if self.viewers != viewers and self.game.rules.has_secrets:
                self.look()

    def follow(self) -> None:
        """Takes the update that follows play, and counts its move and its result."""
        before = self.view
        was_persons = self.person_has_the_turn
        self.look()
        if was_persons and not self.view.by_clock:
            self.own_moves += self.view.number - before.number
        if self.position.is_over and not before.position.is_over:
            self.record_result()

    def submit(self, move: Move) -> None:
        self.turn_referee.submit(self.position.mover, self.view.number, f"{move.action} {move}")
        self.follow()

    @property
    def turn_referee(self) -> Referee:
        return cast(Referee, self.referee)

    def hand_over(self) -> None:
        self._at_screen = self.position.mover
        self.look()

    def undo(self) -> None:
        """Back to a person's last turn, or to the puzzle as it was before a restart."""
        if self._can_undo_restart:
            match, self.banked, self.hinted = self._given_up.pop()
            self._begin(match)
            return
        self.own_moves = max(self.own_moves - 1, 0)
        self.undone_score = max(self.undone_score, self.position.score or 0)
        self.turn_referee.undo()
        self.look()

    def restart(self) -> None:
        if self.position.is_over:
            self._given_up.clear()
        if self.position.is_over and self.alternates and self.saved_tally:
            self.restore_tally(self.next_table()[1])
            self.seats = self.seats[::-1]
        elif self._restart_is_undoable and self.view.number:
            self._given_up.append((self.match, self.banked, self.hinted))
        if not self.from_link:
            self.best = max(self.best, self.undone_score, self.position.score or 0)
        self.undone_score = 0
        self.career.wallet = self.wallet
        self.banked = {}
        self.hinted = self.is_counted = self.watching = False
        self.placing = self._at_screen = None
        if self.keeps_seed:
            self._luck.seed(self.match.seed)
        self._begin(self.next_match())

    def take_up(self, save: Save) -> None:
        """Takes all but the match from the save that this session goes on from."""
        self.banked = self.earnings
        self.restore_tally(save.tally)
        self.hinted = save.notes.hinted
        self.from_link = save.notes.from_link
        self.placing = save.notes.placing
        self.side = save.notes.side

    def restore_tally(self, tally: Tally | None) -> None:
        if tally is None:
            return
        self.tally = Counter(dict(zip(self.players, tally.wins, strict=False)))
        self.tally[None] = tally.draws
        if tally.strength in self._ladder.names:
            self._ladder.strength = tally.strength

    def record_result(self) -> None:
        """An adaptive opponent grows stronger after a loss, and weaker after a win."""
        winners: list[str | None] = [self.players[seat] for seat in self.position.winners]
        self.tally.update(winners or [None])
        if winners:
            self._ladder.climb(1 if self.has_won else -1)

    def note_placing(self) -> None:
        """Of one person among several computers, at the moment that it is settled."""
        if len(self.people) != 1 or len(self.players) < 3 or self.placing:
            return
        position = self.position
        (own,) = self.people
        if self.has_won:
            self.placing = 1
        elif points := position.points:
            self.placing = 1 + sum(other > points[own] for other in points)
        elif position.is_out(own):
            self.placing = 1 + sum(not position.is_out(seat) for seat in position.seats)

    def next_match(self) -> Match:
        seed = self.match.seed
        return new_match(self.game.rules, self.level, seed if self.keeps_seed else seed + 1)

    def next_table(self) -> tuple[tuple[str, ...], Tally | None]:
        """The seats and the tally for the match after a finished one."""
        tally = self.saved_tally
        if not (self.alternates and tally):
            return self.seat_names, tally
        return self.seat_names[::-1], replace(tally, wins=tally.wins[::-1])

    def number_of(self, seat: int) -> int:
        """Which of two who alternate has that seat now: 1 for whoever started the first match."""
        return (seat + self.tally.total() - self.position.is_over) % 2 + 1

    def _begin(self, match: Match) -> None:
        self.referee: Referee | LiveReferee = self._referee_of(match)
        self.own_moves = match.move_count
        self.look()

    def _referee_of(self, match: Match) -> "Referee | LiveReferee":
        def tell(events: list[Event]) -> None:
            self.on_events(events)

        if not match.rules.dynamics:
            return Referee(match, self.seats, self._luck, tell)
        # Games of turns need not wait for pymunk to load.
        from playset.play.live_referee import LiveReferee

        return LiveReferee(match, self.seats[0], tell)

    @property
    def _restart_is_undoable(self) -> bool:
        rules = self.game.rules
        return is_puzzle(rules) and rules.undo_limit != 0 and not self.from_link

    @property
    def _can_undo_restart(self) -> bool:
        return bool(self._given_up) and not self.view.number


class Replay(Session):
    """A finished or saved match, played again with nobody in the seats, from its start or `at`."""

    def __init__(self, game: Game, played: Match, at: Match | None = None) -> None:
        seats = [Script(played.record)] * len(played.players)
        super().__init__(game, played.level, played.seed, seats, at)
        self.keeps_seed = True

    def restart(self) -> None:
        self.tally.clear()
        self._begin(self.next_match())


def stars(moves: int, par: int | None, hinted: bool = False) -> int:
    """Three at par with no hint, two within half as many again (at least two more), else one."""
    if par is None or moves <= par:
        return 2 if hinted else 3
    return 2 if moves <= par + max(2, par // 2) else 1
