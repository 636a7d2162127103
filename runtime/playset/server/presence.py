"""Who is connected to a room, here and at other servers, with each racer's score so far."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any, NamedTuple

from playset.rooms.protocol import Result

Present = dict[int, Result | None]


class Audience(NamedTuple):
    """A sitter, or with None a watcher, and what they have asked to be sent."""

    sitter: int | None
    wants_stage: bool = False
    wants_description: bool = False


@dataclass(eq=False)
class Client:
    """`send` never waits for the client, and `close` sends it away with a reason."""

    send: Callable[[bytes], Awaitable[None]]
    close: Callable[[str], Coroutine[Any, Any, None]]
    audience: Audience
    token: str = ""
    follows_room: bool = False


class Presence:
    """None of it is stored. `elsewhere` has what each other server last said."""

    def __init__(self) -> None:
        self.clients: list[Client] = []
        self.scores: dict[int, Result] = {}
        self.being_checked: set[int] = set()
        self.elsewhere: dict[str, Present] = {}

    @property
    def here(self) -> Present:
        sitters = (client.audience.sitter for client in self.clients)
        return {sitter: self.scores.get(sitter) for sitter in sitters if sitter is not None}

    @property
    def anywhere(self) -> Present:
        found: Present = {}
        for present in self.elsewhere.values():
            found |= present
        return found | self.here

    def clients_of(self, sitter: int | None) -> list[Client]:
        return [client for client in self.clients if client.audience.sitter == sitter]
