"""The screen of a real-time game: its controller, input, view and HUD, put together."""

from dataclasses import replace

from playset.engine.moves import Move
from playset.engine.position import Position
from playset.engine.real_time.position import LivePosition
from playset.play.session import Session
from playset.scene.camera import Camera
from playset.scene.overlay import Rect, using_font
from playset.scene.scene import Batches, Scene
from playset.stage.arena import view as arena_view
from playset.stage.arena.follower import Follower
from playset.stage.arena.live_input import LiveInput
from playset.stage.arena.marks import marks
from playset.stage.arena.wind import Wind
from playset.stage.board.view import BoardView
from playset.stage.callbacks import HostCallbacks
from playset.stage.hud.coach import lesson_items, lesson_of
from playset.stage.hud.hud import Hud
from playset.stage.live_controller import LiveController
from playset.theme.theme import Theme
from playset.translation.words import tr
from playset.ui.screen import LONGEST_TICK, Described, Point, Screen, Spot
from playset.ui.settings import Settings
from playset.ui.widgets import Button


class LiveStage(Screen):
    def __init__(
        self, session: Session, theme: Theme, callbacks: HostCallbacks, settings: Settings
    ) -> None:
        super().__init__()
        self.session = session
        self.theme = theme
        self.view = BoardView(session.game.rules, session.level, theme)
        self.controller = LiveController(self, session, self.view, callbacks, settings)
        self.controller.on_start = self._take_match
        self.controller.start()
        self.hud = Hud(self.controller)

    @staticmethod
    def still(
        position: Position, moves: list[Move], theme: Theme, width: float, height: float
    ) -> Scene:
        """Close up on the bodies, for a picture."""
        assert isinstance(position, LivePosition)
        view = BoardView(position.rules, position.level, theme)
        return arena_view.still(view, position, width, height)

    @property
    def camera(self) -> Camera:
        return arena_view.framing(self.view, self._follower.box, self.hud.board_area)

    @property
    def notice_area(self) -> Rect:
        return self.hud.board_area

    def described(self) -> list[Described]:
        return self.hud.described()

    @property
    def status(self) -> str:
        return self.hud.status

    @property
    def animating(self) -> bool:
        return self.controller.animating

    @property
    def in_motion(self) -> bool:
        return self.animating

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self.hud.forget_layout()

    def tick(self, seconds: float) -> None:
        """A long frame loses time, and is never made up for in one leap."""
        if not self.animating:
            return
        seconds = min(seconds, LONGEST_TICK)
        self.changed = True
        self.controller.animate_pictures(seconds)
        self.controller.tick(seconds)
        self._follower.tick(seconds)
        self._wind.tick(seconds)
        if self.controller.has_ended and self.focus is not None and self.focus not in self.spots():
            self.refocus()

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        self.input.move(x, y)

    def press_beside_buttons(self, x: float, y: float) -> None:
        self.input.press(x, y)

    def release_beside_buttons(self, x: float, y: float) -> None:
        if self.input.has_left(x, y):
            self.hover(x, y)
        self.input.release()
        if self.controller.has_ended:
            self.hud.click()

    def key(self, name: str) -> None:
        controller = self.controller
        if (
            controller.is_closed
            and not controller.has_ended
            and name not in ("escape", "menu", "r")
        ):
            # A key that was meant for the game must not press the card's button.
            return
        if controller.is_closed or controller.is_paused or not self.session.people:
            if not self.hud.key(name):
                super().key(name)
            return
        self.focus = ""
        if not self.input.key(name):
            self.shortcut("menu" if name == "enter" else name)

    def key_up(self, name: str) -> None:
        self.input.key_up(name)

    def shortcut(self, name: str) -> None:
        self.hud.shortcut(name)

    def blur(self) -> None:
        if not (self.controller.is_closed or self.controller.is_paused):
            self.shortcut("menu")

    def cancel(self) -> bool:
        self.input.cancel()
        return False

    def abandon_press(self) -> None:
        self.cancel()
        super().abandon_press()

    def keep(self) -> None:
        self.cancel()
        if self.session.view.number and not self.controller.is_closed:
            self.controller.tell_host()

    def homes(self) -> dict[Spot, Point]:
        controller = self.controller
        if not (controller.is_paused or controller.has_ended or not self.session.people):
            return {}
        homes = self.hud.homes()
        return super().homes() if homes is None else homes

    def buttons(self) -> list[Button]:
        with using_font(self.theme.palette.font):
            return self.hud.buttons()

    def scene(self) -> Scene:
        with using_font(self.theme.palette.font):
            return replace(self._scene(), seconds=self.controller.seconds)

    def _scene(self) -> Scene:
        controller = self.controller
        camera = self.camera
        jolted = controller.effects.jolted(camera)
        batches = Batches()
        arena_view.draw_bodies(batches, self.view, controller.shown, controller.share_of_tick)
        controller.effects.draw(batches, self.view)
        world = arena_view.seen(self.view, jolted, batches, self._follower.box)
        overlay = marks(
            controller.shown, self.theme, controller.answers, jolted, self.hud.board_area
        )
        overlay += controller.effects.overlay(self.view, camera, self.hud.board_area)
        overlay += self._wind.streaks(self.hud.board_area)
        lesson = lesson_of(controller) if self.hud.has_buttons else None
        if lesson:
            overlay += lesson_items(lesson, controller, camera, self.hud.tiles)
        is_new = self.session.people and not self.session.view.number and not lesson
        overlay += self.hud.items(tr(self.session.level.hint) if is_new else "")
        return Scene(self.width, self.height, self.theme.palette, world, overlay, self.in_motion)

    def _take_match(self) -> None:
        self._follower = Follower(self.controller)
        self._wind = Wind(self.controller)
        self.input = LiveInput(self.controller, lambda: self.camera)
        self.controller.on_settle = self._follower.jump
        self.controller.before_tick = self.input.send_drag
