"""What a host gives the app to reach a server. Nothing here waits: the app looks at each frame."""

import json
from collections.abc import Callable
from typing import Protocol

from playset.rooms.protocol import Message
from playset.translation.words import translatable

WAITING, FAILED = 0, -1

_UNREACHABLE = translatable("the server cannot be reached; check the connection")


class Request(Protocol):
    """`status` is WAITING, FAILED, or that of the HTTP answer, whose body is the `text`."""

    status: int
    text: str


class Socket(Protocol):
    is_closed: bool

    def send(self, text: str) -> None:
        """What is sent before it is open is sent once it is."""

    def receive(self) -> str:
        """The next message, or "" if none is waiting."""

    def close(self) -> None: ...


class Network(Protocol):
    """`server` is where new rooms are opened. If it is "", the player is asked."""

    server: str

    def request(self, address: str, body: str) -> Request:
        """A POST, or with no body a GET."""

    def connect(self, address: str) -> Socket: ...

    def start_server(self, ruleset: str) -> Request:
        """Serves a game to the local network. With status 200, the text is the address."""


class Requests:
    """Calls back, from `poll`, as each request is answered."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._waiting: list[tuple[Request, Callable[[Request], None]]] = []

    def ask(
        self,
        address: str,
        body: Message | None,
        take: Callable[[Message], None],
        fail: Callable[[str, int], None],
    ) -> None:
        """`fail` is given the reason and the status."""

        def read(request: Request) -> None:
            answer = message_in(request.text)
            if answer and 200 <= request.status < 300:
                take(answer)
            elif "reason" in answer:
                fail(str(answer["reason"]), request.status)
            else:
                fail(_UNREACHABLE, FAILED)

        self.wait_for(self._network.request(address, json.dumps(body) if body else ""), read)

    def wait_for(self, request: Request, take: Callable[[Request], None]) -> None:
        self._waiting.append((request, take))

    def cancel_all(self) -> None:
        self._waiting.clear()

    def poll(self) -> None:
        while answered := next((one for one in self._waiting if one[0].status != WAITING), None):
            self._waiting = [one for one in self._waiting if one is not answered]
            request, take = answered
            take(request)


def message_in(text: str) -> Message:
    """Empty if it is no JSON object, as a proxy's own page of errors is not."""
    try:
        found = json.loads(text)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}
