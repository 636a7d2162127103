"""How much the server takes, and how it says no. docs/server.md lists these figures."""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_STORED_ROOMS = 200_000
MAX_ENTRIES = 100_000
DAYS_KEPT = 30

MAX_SOCKETS = 20_000
MAX_SOCKETS_AN_ADDRESS = 1_000
MAX_WATCHERS = 100
MAX_SOCKETS_A_SEAT = 4

MAX_MESSAGE_BYTES = 4 << 10
MAX_REQUEST_BYTES = 128 << 10
MAX_RESULT_BYTES = 2 << 20
MAX_UNSENT_BYTES = 1 << 20

MAX_TIMER_SECONDS = 7 * 24 * 3600
GREETING_SECONDS = 10
THINKING_SECONDS = 15
CHECKING_SECONDS = 120


class Refusal(Exception):
    """Its text is the reason, for a player to read. `status` is its HTTP status."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.status = status


class Rate(NamedTuple):
    """So many at once, and then so many each second."""

    burst: float
    each_second: float


REQUESTS = Rate(3_000, 100)
NEW_ROOMS = Rate(300, 0.5)
WRONG_CODES = Rate(200, 1)
MESSAGES = Rate(200, 20)
# Those beyond MESSAGES are refused, and beyond these the connection is closed.
EXCESS_MESSAGES = Rate(500, 1)


@dataclass
class Allowance:
    """A token bucket."""

    rate: Rate
    _used: float = 0
    _at: float = field(default_factory=time.monotonic)

    @property
    def used(self) -> float:
        now = time.monotonic()
        self._used = max(self._used - (now - self._at) * self.rate.each_second, 0)
        self._at = now
        return self._used

    @property
    def is_spent(self) -> bool:
        return self.used + 1 > self.rate.burst

    def spend(self, amount: float = 1) -> None:
        self._used += amount
