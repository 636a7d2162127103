"""Dragging the board about. It chooses nothing, and keeps a drag from being taken for a tap."""

from playset.stage.board.view import BoardView
from playset.stage.input.mode import InputMode, Press
from playset.ui.screen import Point


class PanMode(InputMode):
    @classmethod
    def suits(cls, view: BoardView) -> bool:
        return view.theme.view.roam

    def move(self, at: Point, press: Press | None, is_over_button: bool) -> bool:
        if not (press and press.dragged):
            return False
        self.viewport.pan(at[0] - press.last[0], at[1] - press.last[1])
        press.last = at
        return True

    def release(self, at: Point, press: Press) -> bool:
        return press.dragged
