"""Levels made to order, by numbered attempts. The first to succeed are taken, so the result
depends on the seed and not on how the attempts were shared out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from playset.documents.problems import counted
from playset.search.thinking import Search

ATTEMPTS = 20


class WrongOrder(ValueError):
    """The order makes no sense for the game."""


class UnmetOrder(Exception):
    """The attempts ran out."""


@dataclass(frozen=True)
class Attempt:
    """`values` are keys of a level file, and `summary` says how it came out.

    `miss` is 0 if it meets the order, and otherwise grows with how far it is from that.
    """

    values: dict[str, Any]
    summary: str
    miss: float


class Maker(Protocol):
    advice: str

    def wait_for_code(self) -> None: ...
    def attempt(self, seed: int, number: int) -> Search[Attempt]: ...


class Order:
    """For `count` different levels, with so many `attempts` for each."""

    def __init__(self, maker: Maker, seed: int, count: int = 1, attempts: int = ATTEMPTS) -> None:
        self.maker = maker
        self.seed = seed
        self._count = count
        self.allowed = count * attempts
        self.tried = 0
        self.made: list[Attempt] = []
        self._nearest: Attempt | None = None

    def search(self) -> Search[list[Attempt]]:
        """Raises UnmetOrder."""
        while not self.take((yield from self.maker.attempt(self.seed, self.tried))):
            yield
        return self.made

    def take(self, attempt: Attempt) -> bool:
        """Returns whether the order is complete."""
        self.tried += 1
        if attempt.miss == 0 and attempt not in self.made:
            self.made.append(attempt)
        elif attempt.miss and (self._nearest is None or attempt.miss < self._nearest.miss):
            self._nearest = attempt
        if len(self.made) < self._count and self.tried == self.allowed:
            raise UnmetOrder(" ".join(self._excuse()))
        return len(self.made) == self._count

    def _excuse(self) -> Iterator[str]:
        tries = counted(self.tried, "attempt")
        if self.made:
            yield f"Only {len(self.made)} of {self._count} could be made in {tries}."
        else:
            yield f"The order was not met in {tries}."
        if self._nearest:
            yield f"The nearest miss: {self._nearest.summary}."
        yield self.maker.advice
