"""What a tool is. `tools/` has them all, in one list."""

from collections.abc import Generator
from typing import TYPE_CHECKING, ClassVar, Generic, TypeAlias, TypeVar

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QPainter

from playset_editor.canvas.surface import Pointer

if TYPE_CHECKING:
    from playset_editor.canvas.board_editor import BoardEditor

# One drag, from the press on. It is sent each place that the pointer moves to, and then None.
Gesture: TypeAlias = Generator[None, Pointer | None, None]

Editor = TypeVar("Editor", bound="BoardEditor")


class Tool(Generic[Editor]):
    """It is offered in each editor of the class that it `edits`. Its `hint` is the status text."""

    edits: ClassVar[type]
    name: ClassVar[str]
    icon: ClassVar[str]
    hint: ClassVar[str]

    uses_brush: ClassVar[bool] = False
    is_mirrored: ClassVar[bool] = False
    makes_selection: ClassVar[bool] = False
    keeps_selection: ClassVar[bool] = False

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    def press(self, pointer: Pointer) -> Gesture | None:
        """Does what a click does, or returns the gesture that takes the drag and the release."""
        raise NotImplementedError

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def draw(self, painter: QPainter, pointer: Pointer) -> None:
        """What it shows over the picture."""
        self.editor.draw_hover(painter, pointer)

    def reset(self) -> None:
        """Forgets what it has half done."""
