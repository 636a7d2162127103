"""A ruleset as searches see it: a few generated functions, and the facts that go with them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playset.language.kernel.batches import Moves
from playset.language.kernel.layout import Ints


@dataclass(frozen=True)
class RulebookSummary:
    """`routines` names the rulebook's functions, in their order.

    For each action, `choices` counts them, `batched` says whether the last is a site or a card,
    and `card_choices` has a bit for each that is a card. For each ending, `losses` says whether
    everyone loses. `uses_chance` is of play, not of the setup.
    """

    routines: tuple[str, ...]
    choices: tuple[int, ...]
    batched: tuple[bool, ...]
    losses: tuple[bool, ...]
    players: int
    uses_chance: bool
    has_score: bool
    has_points: bool
    has_teams: bool
    has_costly_tests: bool
    card_choices: tuple[int, ...]


@dataclass(frozen=True)
class Rulebook:
    """`rank` and `worth` take the number of one of the ruleset's opponents."""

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
    propose: Callable[[Ints, Ints, Ints, Moves], None]
    allows: Callable[[Ints, Ints, Ints, int, int, int, int, int], bool]

    @classmethod
    def of(cls, outline: RulebookSummary, linked: dict[str, Any]) -> "Rulebook":
        return cls(outline, *(linked[name] for name in outline.routines))
