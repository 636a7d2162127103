"""A ruleset as searches see it: a few generated functions, and the facts that go with them."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

from playset.language.kernel.batches import Moves
from playset.language.kernel.layout import Ints

Code: TypeAlias = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class RulebookSummary:
    """For each action, `choices` counts them, `batched` says whether the last is a site or a card,
    and `card_choices` has a bit for each that is a card. For each ending, `losses` says whether
    everyone loses. `uses_chance` is of play, not of the setup.
    """

    choices: tuple[int, ...]
    batched: tuple[bool, ...]
    losses: tuple[bool, ...]
    players: int
    uses_chance: bool
    has_score: bool
    has_points: bool
    has_teams: bool
    card_choices: tuple[int, ...]
    has_secrets: bool


@dataclass(frozen=True)
class Rulebook:
    """`rank` and `worth` take the number of one of the ruleset's opponents.

    If `proposed` has anything, a random move is sooner had from `propose` and `finish` than from
    `gather`. It and `batched` are as the outline's `choices` and `batched`, for proposals.
    """

    outline: RulebookSummary
    start: Callable[[Ints, Ints, Ints], None]
    gather: Callable[[Ints, Ints, Ints, Moves], None]
    play: Callable[[Ints, Ints, Ints, int, int, int, int, int], None]
    rank: Callable[[Ints, Ints, Ints, Moves, int], None]
    worth: Callable[[Ints, Ints, Ints, int], float]
    score: Callable[[Ints, Ints, Ints], int]
    count_moves: Callable[[Ints, Ints, Ints], None]
    points: Callable[[Ints, Ints, Ints, int], int]
    conceal: Callable[[Ints, Ints, Ints, int], None]
    hopeless: Callable[[Ints, Ints, Ints], bool]
    estimate: Callable[[Ints, Ints, Ints], int]
    propose: Callable[[Ints, Ints, Ints, Moves], None]
    finish: Callable[[Ints, Ints, Ints, int, int, int, int, int, int], Code]
    proposed: tuple[int, ...]
    batched: tuple[bool, ...]

    @classmethod
    def of(cls, outline: RulebookSummary, linked: dict[str, Any]) -> "Rulebook":
        return cls(outline, *(linked.get(f"rules_{one.name}", ()) for one in fields(cls)[1:]))
