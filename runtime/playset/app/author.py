"""The name that the player puts to their levels. It is the one that they give in rooms."""

from playset.app.friends.seat_files import SeatFiles
from playset.app.profile import Profile
from playset.rooms.protocol import MAX_NAME


class Author:
    def __init__(self, profile: Profile) -> None:
        self._files = SeatFiles(profile)
        self.name = self._files.choice("name")

    def rename(self, name: str) -> None:
        self.name = name[:MAX_NAME]
        self._files.keep_choice("name", self.name)
