"""One play of a game."""

import copy
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from playset.documents.problems import quoted, suggest
from playset.engine.arrays import reseed
from playset.engine.leaks import check_for_leaks
from playset.engine.level import Level
from playset.engine.moves import Code, Event, Move, Record, named_in, spell
from playset.engine.position import Position
from playset.engine.seen_events import as_seen
from playset.engine.undoing import Earlier, kept_of, restored
from playset.engine.views import PlayerView
from playset.language.codegen.linking import work_area
from playset.language.ir import Type
from playset.language.kernel import layout
from playset.language.kernel.layout import NONE, Ints
from playset.language.kernel.primitives import each
from playset.language.rules import Rules
from playset.language.secret_luck import KeyedState, Secret

_MOST_SPELT = 4096


class IllegalMove(ValueError):
    """The move is not one of `Match.moves`, or there is nothing to undo."""


class Match:
    """Made by `Game.start`. The same seed and moves give the same match on any machine.

    What docs/api.md leaves out is for Playset's own use and may change.
    """

    def __init__(
        self, rules: Rules, level: Level, seed: int = 0, at: Position | None = None
    ) -> None:
        """It begins with the ruleset's setup, or else `at` that position, with this seed's luck."""
        self.rules = rules
        self.level = level = at.level if at else level.for_seed(seed, rules.names)
        self.seed = seed
        self.state = at.as_list() if at else level.drawn[:]
        reseed(self.state, seed)
        work = work_area(recording=True)
        if at is None:
            self.state = self._state_for_move(0)
            self._set_up(work)
        self.opening_events = self._events(work)
        self.last_move = Position.as_drawn(rules, level), self.opening_events
        self.last_mover = self.mover
        self._played: list[Move] = []
        self._before: deque[Earlier] = deque(maxlen=rules.undo_limit)
        self._moves: dict[Code, Move] | None = None
        self._seen: tuple[Ints, dict[Move, Move]] | None = None

    @property
    def position(self) -> Position:
        return Position(self.rules, self.level, self.state)

    @property
    def players(self) -> tuple[str, ...]:
        """Those of the game's players who have a seat in this match."""
        return tuple(self.rules.names.players[: self.level.table[layout.PLAYERS]])

    @property
    def score(self) -> int | None:
        """None if the ruleset keeps no score."""
        return self.position.score

    @property
    def mover(self) -> str:
        return self.rules.names.players[self.state[layout.MOVER]]

    @property
    def seat_to_move(self) -> int:
        return self.state[layout.MOVER]

    @property
    def over(self) -> bool:
        """Whether an ending was reached. Rules with a gap can leave no moves without one."""
        return self.state[layout.ENDING] != NONE

    @property
    def winner(self) -> str | None:
        winner = self.state[layout.WINNER]
        return None if winner == NONE else self.rules.names.players[winner]

    @property
    def winners(self) -> tuple[str, ...]:
        """The winner, and the rest of their team."""
        return tuple(self.players[seat] for seat in self.position.winners)

    @property
    def points(self) -> dict[str, int] | None:
        """Each player's, if the match has come to an ending that gives any."""
        points = self.position.points
        return None if points is None else dict(zip(self.players, points, strict=True))

    def view(self, player: str | None) -> PlayerView:
        """What the player sees; with None, what all the players do."""
        if player is None:
            return self.view_for((1 << len(self.players)) - 1)
        if player not in self.players:
            raise LookupError(
                f"there is no player {quoted(player)}; {suggest(player, self.players)}"
            )
        return self.view_for(1 << self.players.index(player))

    def view_for(self, viewers: int) -> PlayerView:
        """What all those seats see, with a bit for each. With none, it is everything."""
        before, events = self.last_move
        position = self.position
        if not (viewers and self.rules.has_secrets):
            return PlayerView(position.seen_by(0), before.seen_by(0), events, self.moves)
        events = as_seen(events, viewers, before, position)
        moves = list(self.seen_moves()) if viewers == 1 << self.state[layout.MOVER] else []
        return PlayerView(position.seen_by(viewers), before.seen_by(viewers), events, moves)

    def seen_moves(self) -> dict[Move, Move]:
        """The legal moves, by how their player sees them: an unseen card goes by its place."""
        if not self.rules.has_secrets:
            return {move: move for move in self.moves}
        if self._seen is None or self._seen[0] != self.state:
            self._seen = self.state[:], self._moves_in_view()
        return self._seen[1]

    def check_moves(self) -> None:
        """Lists the moves now. Raises RuleError if that fails, or if they would tell a secret."""
        self._legal()
        if self.rules.has_secrets:
            self.seen_moves()

    def _moves_in_view(self) -> dict[Move, Move]:
        table = self.level.table
        view = self.rules.concealed(self.state, table, 1 << self.state[layout.MOVER])
        position = Position(self.rules, self.level, view)
        return {
            _named_by_place(self.move_of(seen), position): self.move_of(real)
            for seen, real in check_for_leaks(self.rules, table, self.state, view).items()
        }

    @property
    def result(self) -> Literal["win", "draw", "loss"] | None:
        return self.position.result

    @property
    def moves(self) -> list[Move]:
        """The legal moves, in the order of the ruleset's actions and then of the sites."""
        return list(self._legal().values())

    @property
    def history(self) -> list[Move]:
        return self._played[:]

    @property
    def move_count(self) -> int:
        return len(self._played)

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def undoable(self) -> int:
        """How many moves may be taken back."""
        return len(self._before)

    def play(self, move: Move | str) -> list[Event]:
        """Plays a move, given as itself or as text: `b2-b5`, or `push b2-b3` to name its action."""
        move = self.find(move)
        state = self._state_for_move(len(self._played) + 1)
        work = work_area(recording=True)
        self.rules.play(state, self.level.table, work, *move.code)
        self._played.append(move)
        self.last_mover = self.mover
        if self._before.maxlen:
            self._before.append(kept_of(self.state, state, self.level.board.size))
        events = self._events(work)
        self.last_move = self.position, events
        self.state = state
        self._moves = None
        return events

    def replay(self, record: Record) -> Iterator[list[Event]]:
        """Plays the record. It yields the events that come before any move, and then those of each
        move. IllegalMove says why it cannot go on.

        A move is found by its names, as its numbers shift when the rules or the level change.
        """
        yield []
        yield from map(self._play_again, record.moves)

    def _play_again(self, move: Move) -> list[Event]:
        return self.play(self.find_again(move))

    def find_again(self, move: Move) -> Move:
        """The legal move with the same names."""
        for legal in self._legal().values():
            if legal.choices == move.choices and legal.action == move.action:
                return legal
        number = self.move_count + 1
        if self.over:
            raise IllegalMove(f"The game now ends before move {number}, {move}.")
        raise IllegalMove(f"Move {number}, {move}, is no longer legal.")

    def undo(self) -> Move:
        """Takes back the last move, and its luck with it, if the ruleset allows."""
        if not self.can_undo:
            raise IllegalMove("there is no move that may be undone")
        self.state = restored(self._before.pop(), self.state)
        self.last_move = self.position, []
        self._moves = None
        return self._played.pop()

    def limit_undo(self, moves: int) -> None:
        while len(self._before) > moves:
            self._before.popleft()

    def forbid_undo(self) -> None:
        """No earlier state is kept from now on."""
        self._before = deque(maxlen=0)

    @property
    def ticks(self) -> int:
        """Time passes only in a real-time match."""
        return 0

    @property
    def record(self) -> Record:
        return Record(self.history, self.ticks)

    def copy(self) -> "Match":
        # It is several times as quick as `copy.copy`, and so are the twin's attributes.
        twin = object.__new__(type(self))
        twin.__dict__ = {**self.__dict__, "_played": self._played[:]}
        if self._before.maxlen:
            twin._before = self._before.copy()
        return twin

    def without_past(self) -> "Match":
        """All that a search needs, which is little to send. Secrets are guessed from the moves."""
        twin = copy.copy(self)
        twin._played = self._played[:] if self.rules.has_secrets else []
        twin.last_move = self.position, []
        twin._before = deque()
        twin._moves = twin._seen = None
        twin.opening_events = []
        return twin

    def codes_from(self, state: Ints) -> list[Code]:
        """The moves of any state of this level, as bare numbers, for searches."""
        return self.rules.list_moves(state, self.level.table, work_area())

    def after(self, state: Ints, code: Code) -> Ints:
        """The state that a move from `codes_from` leads to."""
        following = state[:]
        self.rules.play(following, self.level.table, work_area(), *code)
        return following

    def move_of(self, code: Code) -> Move:
        move: Move = self.level.spelt.get(code) or self._keep(code, self._spell_move(code))
        return move

    def _keep(self, key: object, spelt: Any) -> Any:
        """Putting a move into words takes longer than playing it."""
        if len(self.level.spelt) < _MOST_SPELT:
            self.level.spelt[key] = spelt
        return spelt

    def _spell_move(self, code: Code) -> Move:
        action = self.rules.turns.actions[code[0]]
        board = self.level.board
        names = self.rules.names
        chosen = zip(code[1:], action.choices, strict=False)
        choices = tuple(spell(number, one.chosen.type, board, names) for number, one in chosen)
        return Move(action.name, choices, code)

    def _state_for_move(self, number: int) -> Ints:
        if isinstance(self.seed, Secret) and self.rules.code.program.uses_chance:
            return KeyedState(self.state, self.seed, number)
        return self.state[:]

    def _set_up(self, work: Ints) -> None:
        self.rules.start(self.state, self.level.table, work)

    def _legal(self) -> dict[Code, Move]:
        if self._moves is None:
            known = self.level.spelt.get
            codes = self.codes_from(self.state[:])
            self._moves = {code: known(code) or self.move_of(code) for code in codes}
        return self._moves

    def find(self, wanted: Move | str) -> Move:
        if isinstance(wanted, Move):
            legal = self._legal().get(wanted.code)
            found = [wanted] if legal is wanted or legal == wanted else []
        else:
            found = named_in(self.moves, wanted)
        if not found and self.rules.has_secrets:
            seen = self.seen_moves()
            found = [seen[one] for one in seen if wanted in (one, str(one), f"{one.action} {one}")]
        if len(found) > 1:
            raise IllegalMove(
                f"'{wanted}' fits several actions; write '{found[0].action} {wanted}'"
            )
        if not found:
            raise IllegalMove(f"'{wanted}' is not a legal move here")
        return found[0]

    def _events(self, work: Ints) -> list[Event]:
        spelt = self.level.spelt
        starts = range(layout.FIRST_EVENT, len(work), layout.EVENT_SIZE)
        # An event has more numbers than a move, so their keys never meet.
        keys = [tuple(work[start : start + layout.EVENT_SIZE]) for start in starts]
        return [spelt.get(key) or self._keep(key, self._spell_event(*key)) for key in keys]

    def _spell_event(self, kind: int, place: int, *numbers: int) -> Event:
        program = self.rules.code.program
        board = self.level.board
        names = self.rules.names
        name, types = program.events[kind]
        code = numbers[: len(types)]
        values = tuple(spell(n, type, board, names) for n, type in zip(code, types, strict=True))
        return Event(name, values, code, types, program.places[place])


def _named_by_place(move: Move, position: Position) -> Move:
    choices = list(move.choices)
    for index in each(position.rules.outline.card_choices[move.code[0]]):
        card = move.code[1 + index]
        if position.is_unseen(card):
            pile = position.pile_of(card)
            depth = position.piles[pile][::-1].index(card) + 1
            name = spell(pile, Type.PILE, position.level.board, position.rules.names)
            choices[index] = f"{name}:{depth}"
    return replace(move, choices=tuple(choices))
