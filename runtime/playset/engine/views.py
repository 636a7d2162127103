"""A match as one player sees it."""

from dataclasses import dataclass

from playset.engine.moves import Event, Move, Value, spell
from playset.engine.position import Position
from playset.language.ir import Type
from playset.language.kernel.primitives import each
from playset.language.names.fields import Field


@dataclass(frozen=True, eq=False)
class PlayerView:
    """Made by `Match.view`. It holds nothing that the player may not see, and no way to the match.

    `events` are those of the last move or of the setup, and `before` the position that they began
    from. `moves` are the legal ones, if it is this player's turn.
    """

    position: Position
    before: Position
    events: list[Event]
    moves: list[Move]

    @property
    def pieces(self) -> dict[str, tuple[Value, Value]]:
        """The kind and the owner, for each site that has a piece. Of a stack, its top one."""
        position = self.position
        return {
            position.level.board.name(site): (
                self._spelt(position.piece_at(site), Type.PIECE),
                self._spelt(position.owner_at(site), Type.PLAYER),
            )
            for site in each(position.occupied)
        }

    @property
    def stacks(self) -> dict[str, list[tuple[Value, Value]]]:
        """The same of every piece, from the bottom up, for each site that has several."""
        position = self.position
        return {
            position.level.board.name(site): [
                (self._spelt(kind, Type.PIECE), self._spelt(owner, Type.PLAYER))
                for kind, owner in position.stack_on(site)
            ]
            for site in position.covered
        }

    @property
    def piles(self) -> dict[str, list[Value]]:
        """Each pile's cards from the bottom up, with None for one that is not seen."""
        return {
            str(self._spelt(pile, Type.PILE)): [
                None if self.position.is_unseen(card) else self._spelt(card, Type.CARD)
                for card in cards
            ]
            for pile, cards in enumerate(self.position.piles)
        }

    @property
    def fields(self) -> dict[str, Value]:
        """By names such as `pot` and `score[North]`. What is not seen is left out."""
        return {
            name
            if field.per == "game"
            else f"{name}[{self._spelt(holder, field.holder)}]": self._value(field, holder)
            for name, field in self.position.rules.names.fields.items()
            for holder in self.position.holders(field)
            if not self.position.is_hidden(name, holder)
        }

    def _value(self, field: Field, holder: int) -> Value:
        if field.is_marking:
            return self.position.has_flag(field, holder)
        if field.is_set:
            return self._spelt(
                self.position.members(field, holder - (field.per == "slot")), field.type
            )
        return self._spelt(self.position.value(field, holder), field.type)

    def _spelt(self, number: int, type: Type) -> Value:
        return spell(number, type, self.position.level.board, self.position.rules.names)
