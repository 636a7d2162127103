"""A match's state, to be read but not changed. It is all that the stage sees of one."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple

from playset.engine.level import Level
from playset.language.kernel import joins, layout, pieces, piles, shapes
from playset.language.kernel.layout import Ints, Sites
from playset.language.kernel.primitives import each, has, load, only
from playset.language.names.cards import Pile
from playset.language.names.fields import Field
from playset.language.rules import Query, Rules

# Stands for nowhere, nobody and nothing.
NONE = layout.NONE

_LUCK = slice(layout.RANDOM, layout.FIRST_FIELD)
_NO_LUCK = [0] * (layout.FIRST_FIELD - layout.RANDOM)


class ValueChange(NamedTuple):
    field: Field
    holder: int
    value: int


class OwnerChange(NamedTuple):
    site: int
    owner: int


class Position:
    """Seats and kinds of piece are counted from 0. A set of sites has a bit for each.

    `hidden` has, for each secret field, a bit for each holder whose value is not shown.
    """

    def __init__(
        self, rules: Rules, level: Level, state: Ints, hidden: Mapping[str, int] | None = None
    ) -> None:
        self.hidden = hidden or {}
        self.rules = rules
        self.level = level
        self._state = state
        self._table = level.table

    @classmethod
    def as_drawn(cls, rules: Rules, level: Level) -> "Position":
        """Before the ruleset's setup has run."""
        return cls(rules, level, level.drawn)

    @property
    def seats(self) -> range:
        return range(self._table[layout.PLAYERS])

    @property
    def mover(self) -> int:
        return self._state[layout.MOVER]

    @property
    def winner(self) -> int:
        return self._state[layout.WINNER]

    @property
    def winners(self) -> list[int]:
        """The winner's whole team."""
        return list(each(pieces.team_of(self._table, self.winner)))

    @property
    def reason(self) -> str:
        """Why the match ended, if it has and the rules say."""
        if not self.is_over:
            return ""
        return self.rules.ruleset["end"].items[self._state[layout.ENDING]]["reason"].text

    @property
    def points(self) -> list[int] | None:
        """Each seat's, if the match has come to an ending that gives any."""
        if (
            not self.is_over
            or "points" not in self.rules.ruleset["end"].items[self._state[layout.ENDING]]
        ):
            return None
        ask = self.asker()
        return [ask(self.rules.points, seat) for seat in self.seats]

    @cached_property
    def piles(self) -> list[list[int]]:
        """Each one's cards from the bottom up, by its number."""
        found = []
        for pile in range(self._table[layout.ALL_PILES]):
            cards = [piles.top_of(self._state, self._table, pile)]
            while cards[-1] != NONE:
                cards.append(piles.card_below(self._state, self._table, cards[-1]))
            found.append(cards[-2::-1])
        return found

    def pile_numbered(self, number: int) -> tuple[Pile, int]:
        """Its kind, and its holder."""
        return self.rules.names.pile_numbered(number, self.level.board.size)

    def is_unseen(self, card: int) -> bool:
        """In a player's view, such a card only stands in for the one that lies there."""
        return has(load(self._state, self._table[layout.UNSEEN]), card)

    def pile_of(self, card: int) -> int:
        return piles.pile_of(self._state, self._table, card)

    @property
    def is_over(self) -> bool:
        return self._state[layout.ENDING] != NONE

    @property
    def result(self) -> Literal["win", "draw", "loss"] | None:
        if not self.is_over:
            return None
        if self.winner != NONE:
            return "win"
        return "loss" if self.rules.is_loss(self._state) else "draw"

    @property
    def score(self) -> int | None:
        """None if the ruleset keeps no score."""
        return self.ask(self.rules.score) if self.rules.score else None

    @property
    def occupied(self) -> Sites:
        return load(self._state, layout.OCCUPIED)

    def is_out(self, seat: int) -> bool:
        return self.rules.is_out(self._state, self._table, seat)

    def piece_at(self, site: int) -> int:
        return pieces.kind_at(self._state, self._table, site)

    def owner_at(self, site: int) -> int:
        return pieces.owner_at(self._state, self._table, site)

    def contents(self, site: int) -> tuple[int, int]:
        return self.piece_at(site), self.owner_at(site)

    def stack_on(self, site: int) -> list[tuple[int, int]]:
        """The kind and the owner of each piece there, from the bottom up."""
        return (
            [*self.covered.get(site, ()), self.contents(site)] if has(self.occupied, site) else []
        )

    @cached_property
    def covered(self) -> dict[int, list[tuple[int, int]]]:
        """As `stack_on`, without the top ones, for the sites that have any others."""
        found: dict[int, list[tuple[int, int]]] = {}
        for after_site, kind, owner, *_ in self.covered_records:
            found.setdefault(after_site - 1, []).append((kind, owner))
        return found

    @property
    def covered_records(self) -> list[Ints]:
        """As `kernel.stacks` has them."""
        names = self.rules.names
        size = names.first_number_part + names.carried_numbers
        return [self._state[at : at + size] for at in names.covered[::size] if self._state[at]]

    def cells_of(self, site: int) -> list[int]:
        """Of the piece there, in order."""
        if self.rules.names.joined:
            return list(each(joins.whole_pieces(self._state, self._table, only(site))))
        return [site] if has(self.occupied, site) else []

    def joined_pieces(self) -> Iterator[list[int]]:
        """The cells of each piece that has several."""
        across, upward = self.joins
        firsts = (
            joins.first_cells(self._state, self._table, across | upward) if across | upward else 0
        )
        return map(self.cells_of, each(firsts))

    @property
    def joins(self) -> tuple[Sites, Sites]:
        """The cells that are joined to the right, and those joined upward."""
        names = self.rules.names
        if not names.joined:
            return 0, 0
        return load(self._state, names.piece_sets), load(self._state, names.piece_sets + 1)

    def sites_of(self, piece: int) -> Sites:
        return pieces.of_kind(self._state, piece)

    def owned_by(self, seat: int) -> Sites:
        return pieces.owned_by(self._state, self._table, seat)

    def value(self, field: Field, holder: int = 0) -> int:
        """Of a field that is not a set. The holder is a site, a seat, or a slot from 1."""
        return self._state[field.address(self._table, holder)]

    def has_flag(self, field: Field, site: int) -> bool:
        return bool(load(self._state, field.slot) >> site & 1)

    def values(self, field: Field) -> list[int]:
        """One for each holder."""
        start = field.address(self._table, 1 if field.per == "slot" else 0)
        count = self.level.board.size if field.on_sites else field.copies
        return self._state[start : start + count]

    def corners_for(self, shape: int) -> list[int]:
        """The sites from which a shape lies wholly on the board."""
        everywhere = load(self._table, layout.EVERYWHERE)
        return list(each(shapes.fits(self._table, shape, everywhere)))

    def covered_by(self, shape: int, corner: int) -> list[int]:
        return list(each(shapes.cover(self._table, shape, only(corner))))

    def members(self, field: Field, copy: int = 0) -> Sites:
        """Of a field that is a set."""
        return load(self._state, field.slot + copy)

    def ask(self, query: Query) -> Any:
        return self.asker()(query)

    def asker(self) -> Callable[..., Any]:
        """For many queries with their inputs. They share one copy of the state."""
        scratch = self._state[:]
        return lambda query, *inputs: query(scratch, self._table, *inputs)

    def is_hidden(self, field: str, holder: int) -> bool:
        return holder >= 0 and has(self.hidden.get(field, 0), holder)

    def seen_by(self, viewers: int) -> "Position":
        """With only what all those seats see, or with no seats everything, but never the luck."""
        rules = self.rules
        hidden = {}
        state = self._state[:]
        if viewers and rules.has_secrets:
            ask = self.asker()
            state = rules.concealed(self._state, self._table, viewers)
            for name in sorted(rules.watchers.keys() & rules.names.fields.keys()):
                holders = self.holders(rules.names.fields[name])
                hidden[name] = sum(
                    1 << one for one in holders if viewers & ~ask(rules.watchers[name], one)
                )
        state[_LUCK] = _NO_LUCK
        return Position(rules, self.level, state, hidden)

    def as_list(self) -> Ints:
        return self._state[:]

    def holders(self, field: Field) -> Iterable[int]:
        cards = range(len(self.rules.names.pack.faces))
        holders: dict[str, Iterable[int]] = {
            "game": [0],
            "player": self.seats,
            "slot": range(1, field.copies + 1),
            "site": range(self.level.board.size),
            "piece": each(self.occupied),
            "card": (card for card in cards if not self.is_unseen(card)),
        }
        return holders[field.per]

    def with_piece(self, site: int, piece: int, owner: int) -> "Position":
        """With a secret piece in sight. Any that it was taken for gives it its fields."""
        state = self._state[:]
        kinds = self._table[layout.KINDS]
        pieces.mark(state, layout.OCCUPIED, only(site), True)
        pieces.mark_one_of(state, layout.FIRST_KIND, kinds, only(site), piece)
        pieces.mark_one_of(state, layout.FIRST_KIND + kinds, len(self.seats), only(site), owner)
        return Position(self.rules, self.level, state, self.hidden)

    def told(self, change: ValueChange) -> "Position":
        """With a secret value in sight."""
        name = change.field.name
        position = self.changed([change])
        position.hidden = {**self.hidden, name: self.hidden.get(name, 0) & ~only(change.holder)}
        return position

    def changed(self, changes: Iterable[ValueChange | OwnerChange]) -> "Position":
        """Another position, such as one that an animation passes through."""
        state = self._state[:]
        first_owner = layout.FIRST_KIND + self._table[layout.KINDS]
        for change in changes:
            if isinstance(change, ValueChange):
                state[change.field.address(self._table, change.holder)] = change.value
                continue
            for seat in range(len(self.rules.names.players)):
                pieces.mark(state, first_owner + seat, only(change.site), seat == change.owner)
        return Position(self.rules, self.level, state, self.hidden)
