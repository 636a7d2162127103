"""What goes into a match, and what comes out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from playset.boards.board import Board
from playset.documents.source import Place
from playset.language.checking.actions import Action
from playset.language.ir import Type
from playset.language.kernel.layout import NONE
from playset.language.kernel.primitives import each
from playset.language.names.declarations import Declarations
from playset.language.rules import Rules

Code = tuple[int, ...]
Value = str | int | float | bool | tuple[str, ...] | None


@dataclass(frozen=True)
class Move:
    """An action and what was chosen in it. As text it is the choices, such as `b2-b5`.

    In real time it is an input, whose choices are its tick and its values, as in `press@60`.
    """

    action: str
    choices: tuple[Value, ...]
    code: tuple[int, ...] = field(repr=False)

    def __str__(self) -> str:
        return self.text

    @cached_property
    def data(self) -> tuple[str, tuple[Value, ...], Code]:
        return self.action, self.choices, self.code

    @cached_property
    def text(self) -> str:
        if not self.code:
            return f"{self.action}@{self.choices[0]}"
        return "-".join(map(str, self.choices)) or self.action


class Record(NamedTuple):
    """All that was played in a match. In real time, so many `ticks` passed in all."""

    moves: Iterable[Move]
    ticks: int = 0


@dataclass(frozen=True)
class Event:
    """Something that happened in a move, such as `Event("put", ("b2", "mark", "X"))`."""

    name: str
    values: tuple[Value, ...]
    code: tuple[int, ...] = field(repr=False, compare=False)
    types: tuple[Type, ...] = field(repr=False, compare=False)
    place: Place = field(repr=False, compare=False)

    @cached_property
    def data(self) -> tuple[str, Code, list[str]]:
        """As `parts`, with each type by its name."""
        return self.name, self.code, [type.name for type in self.types]

    @property
    def parts(self) -> tuple[str, Code, tuple[Type, ...]]:
        return self.name, self.code, self.types


def spell(number: int, type: Type, board: Board, names: Declarations) -> Value:
    """What one of the engine's numbers stands for."""
    if type in (Type.NUMBER, Type.REAL):
        return number
    if type is Type.FLAG:
        return bool(number)
    if type is Type.CARDS:
        return tuple(names.pack.names[card] for card in each(number))
    if type is Type.SITES:
        return tuple(map(board.name, each(number)))
    if type is Type.PLAYERS:
        return tuple(names.players[seat] for seat in each(number))
    if number == NONE:
        return None
    if type is Type.SITE:
        return board.name(number)
    if type is Type.STACKED:
        below, site = divmod(number, board.size)
        return f"{board.name(site)}:{below + 1}"
    if type is Type.PILE:
        pile, holder = names.pile_numbered(number, board.size)
        return (
            pile.name
            if pile.per == "game"
            else f"{pile.name}[{spell(holder, pile.holder, board, names)}]"
        )
    return names.family(type)[number]


def named_in(moves: Iterable[Move], text: str) -> list[Move]:
    """Those that it spells, as `b2-b5`, or with their action as `push b2-b3`."""
    action, _, rest = text.partition(" ")
    return [one for one in moves if one.text == text or (one.text == rest and one.action == action)]


def action_of(rules: Rules, move: Move) -> Action:
    return rules.turns.actions[move.code[0]]


def chosen_in(move: Move) -> tuple[int, ...]:
    """The number behind each of its choices."""
    return move.code[1 : 1 + len(move.choices)]
