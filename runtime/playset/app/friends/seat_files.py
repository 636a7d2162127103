"""The seats that this device holds, a file for each, and the name that its player last gave."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from playset.app.profile import Profile
from playset.rooms.invitations import Invitation
from playset.rooms.network import message_in
from playset.services import clock
from playset.translation.words import tr

FORMAT = 1

_CHOICES_FILE = "friends.json"
# A server removes a room long before this.
_DAYS_KEPT = 90


@dataclass
class HeldSeat:
    """With no `token` it is a watcher's. `summary` and `others` are as they were last known.

    `ruleset` is given if this device is the server too. `race` is the game so far in that round.
    It `is_done` once the player has seen the end.
    """

    server: str
    code: str
    game: str = ""
    title: str = ""
    token: str = ""
    sitter: int | None = None
    summary: str = ""
    others: str = ""
    ruleset: str = ""
    race: dict[str, Any] = field(default_factory=dict)
    is_done: bool = False
    saved_at: int = 0

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.server, self.code)


class SeatFiles:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._storage = profile.storage

    def choice(self, name: str) -> str:
        """The `name` or the `server` that the player last gave."""
        return str(self._read(_CHOICES_FILE).get(name, ""))

    def keep_choice(self, name: str, text: str) -> None:
        self._write(_CHOICES_FILE, self._read(_CHOICES_FILE) | {name: text})

    def unfinished(self) -> list[HeldSeat]:
        """The latest first."""
        seats = list(filter(None, map(self._seat_in, self._storage.names("rooms/*.json"))))
        oldest = _now() - _DAYS_KEPT * 24 * 3600
        for seat in seats:
            if seat.is_done and seat.saved_at < oldest:
                self.forget(seat)
        return sorted((one for one in seats if not one.is_done), key=lambda one: -one.saved_at)

    def find(self, invitation: Invitation) -> HeldSeat:
        """A token is never sent to any server but its own."""
        held = self._seat_in(_file_of(invitation.code))
        return held if held and held.server == invitation.server else HeldSeat(*invitation)

    def keep(self, seat: HeldSeat) -> None:
        if seat.token:
            seat.saved_at = _now()
            self._write(_file_of(seat.code), asdict(seat))

    def forget(self, seat: HeldSeat) -> None:
        seat.token = ""
        with suppress(OSError):
            self._storage.remove(_file_of(seat.code))

    def _seat_in(self, file: str) -> HeldSeat | None:
        keys = self._read(file)
        known = {one.name: keys[one.name] for one in fields(HeldSeat) if one.name in keys}
        return HeldSeat(**known) if {"server", "code", "token"} <= known.keys() else None

    def _read(self, file: str) -> dict[str, Any]:
        try:
            keys = message_in(self._storage.read(file).decode(errors="replace"))
        except OSError:
            return {}
        return keys if keys.get("format") == FORMAT else {}

    def _write(self, file: str, keys: dict[str, Any]) -> None:
        try:
            self._storage.write(file, json.dumps(keys | {"format": FORMAT}).encode())
        except OSError as error:
            self._profile.complain(
                tr("Your seat could not be saved: {reason}", reason=error.strerror)
            )


def _file_of(code: str) -> str:
    return f"rooms/{code}.json"


def _now() -> int:
    return clock().time_ns() // 10**9
