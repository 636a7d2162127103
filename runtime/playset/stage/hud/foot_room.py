"""Keeps room at the foot of the board for buttons and the coach, so that neither covers it."""

from dataclasses import replace

from playset.scene.overlay import Rect, using_font
from playset.stage.controller import Controller
from playset.stage.hud.choosing import room_for_choices
from playset.stage.hud.coach import room_for_lessons
from playset.stage.hud.tiles import HudTiles
from playset.stage.input.board_input import BoardInput
from playset.theme.layouts import CHOICES


class FootRoom:
    """It changes only between moves, so the board never shifts under a finger.

    Room that a move's first step has needed is kept, or the board would jump with every turn.
    """

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._measured: object = None
        self._size: object = None
        self._first_choices = 0.0
        self._choices = 0.0
        self._coach = 0.0

    def measure(self, tiles: HudTiles, board_input: BoardInput) -> None:
        controller = self._controller
        chooser = board_input.input_state.chooser
        seen = (tiles, chooser, controller.takes_input)
        if seen == self._measured:
            return
        self._measured = seen
        if self._size != (tiles.width, tiles.height):
            self._size = (tiles.width, tiles.height)
            self._first_choices = self._choices = self._coach = 0
        if not controller.takes_input:
            return
        with using_font(tiles.palette.font):
            area = tiles.board_area
            first = room_for_choices([] if chooser.picked else board_input.labels, area)
            self._first_choices = max(self._first_choices, first)
            later = (room_for_choices([*labels], area) for labels in chooser.later_labels)
            self._choices = max([self._first_choices, *later])
            self._choices *= CHOICES not in tiles.areas
            self._coach = max(self._coach, room_for_lessons(controller, tiles))

    def above(self, area: Rect) -> Rect:
        """What is left of the area."""
        return replace(area, height=max(area.height - self._choices - self._coach, 1))

    def for_the_coach(self, area: Rect) -> Rect | None:
        top = self.above(area).bottom
        return Rect(area.x, top, area.width, self._coach) if self._coach else None
