"""What a host hands to the app. It then calls the methods of an `AppLoop`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from playset.scene.overlay import Bitmap
from playset.scene.scene import Scene
from playset.theme.sounds.scores import Soundtrack
from playset.ui.settings import Settings


@dataclass(frozen=True)
class Touch:
    """A mouse or a finger, at a point of the window. Its `id` lasts from press to release."""

    id: int
    x: float
    y: float
    is_finger: bool = False


class Window(Protocol):
    """Sizes are in logical pixels."""

    def size(self) -> tuple[float, float]: ...

    def apply(self, settings: Settings) -> None:
        """Called before each frame, for what the window itself must follow."""

    def present(self, scene: Scene) -> None: ...

    def rumble(self, milliseconds: float) -> None: ...

    def share_text(self, text: str) -> None:
        """Puts it on the clipboard, or in the system's own sheet for sharing."""


class Speakers(Protocol):
    def use(self, track: Soundtrack) -> None:
        """Called at every frame. Its music plays, and its effects are the ones that have names."""

    def play(self, name: str, volume: float, pitch: float) -> None: ...

    def tick(self, seconds: float) -> None: ...


class Storage(Protocol):
    """The player's own files, by names such as `saves/hex.json`. A failure is an OSError."""

    def path(self, name: str) -> Path:
        """What messages call the file."""

    def names(self, pattern: str) -> list[str]: ...

    def has(self, name: str) -> bool: ...

    def read(self, name: str, limit: int = -1) -> bytes: ...

    def write(self, name: str, data: bytes) -> None:
        """Wholly, or not at all."""

    def write_all(self, files: Mapping[str, bytes]) -> None:
        """All of them, or none."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def lock(self, name: str) -> AbstractContextManager[object]:
        """Keeps the player's other windows from the file."""


class Photographer(Protocol):
    """Makes the pictures that menus show. `sources` are the files that one was made from."""

    def photograph(self, scene: Scene) -> Bitmap: ...

    def blurred(self, scene: Scene) -> Bitmap: ...

    def keep(self, sources: Sequence[Path], width: int, picture: Bitmap) -> None: ...

    def recall(self, sources: Sequence[Path], width: int) -> Bitmap | None:
        """What was kept, unless one of its sources has changed."""


class Website(Protocol):
    """What only a page has. It offers just its own `games`, and there is nothing to quit to."""

    @property
    def games(self) -> dict[str, Path]: ...

    @property
    def is_out_of_reach(self) -> bool:
        """Whether links cannot open it, as in another site's frame or on the home screen."""

    def address_with(self, fragment: str) -> str:
        """This site's address, with that after the `#`."""

    def share(self, fragment: str) -> None:
        """Hands the player that address."""

    def ask_for_text(self, prompt: str, text: str, label: str, take: Callable[[str], None]) -> None:
        """Lets the player type or paste a line, in a dialog whose button has that `label`."""

    def fetch_maker(self, take: Callable[[str], None]) -> None:
        """Gets the level maker's code. `take` is then given "", or else why it did not come."""

    def offer_file(self, name: str, data: bytes) -> None: ...

    def ask_for_file(self, limit: int, take: Callable[[bytes], None]) -> None:
        """No more than `limit` bytes of it are read."""
