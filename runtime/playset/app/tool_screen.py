"""A screen that is neither a menu nor a game, such as the level maker."""

from abc import abstractmethod
from dataclasses import dataclass

from playset.scene.overlay import Rect
from playset.theme.theme import Theme
from playset.ui.screen import Screen, Spot


@dataclass(frozen=True)
class Described:
    """Something on the screen. If it has a `spot`, it can be pressed."""

    words: str
    rect: Rect
    spot: Spot | None = None
    is_enabled: bool = True


class ToolScreen(Screen):
    theme: Theme

    @property
    @abstractmethod
    def status(self) -> str: ...

    @property
    @abstractmethod
    def board_area(self) -> Rect: ...

    @abstractmethod
    def described(self) -> list[Described]:
        """What it shows besides its buttons."""
