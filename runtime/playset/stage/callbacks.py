"""What a stage may ask of whoever shows it."""

from collections.abc import Callable
from dataclasses import dataclass

from playset.play.session import Session


@dataclass(frozen=True)
class HostCallbacks:
    """What the host offers beyond the match. `on_change` is told of each move, undo and restart.
    `restart` stands in for the stage's own. `share` gives a result to others, and `send` the game.
    `closing` gives the buttons of the result's card, with their labels, in place of the usual.
    """

    back: Callable[[], None] | None = None
    next: Callable[[], None] | None = None
    shop: Callable[[], None] | None = None
    share: Callable[[], None] | None = None
    send: Callable[[], None] | None = None
    remix: Callable[[], None] | None = None
    menu: Callable[[], None] | None = None
    on_change: Callable[[Session], None] | None = None
    restart: Callable[[], None] | None = None
    closing: Callable[[], dict[str, tuple[str, Callable[[], None]]]] | None = None
    back_label: str = ""
    next_label: str = ""
