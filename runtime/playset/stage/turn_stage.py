"""The screen of a game of turns: its controller, input, view and HUD, put together."""

from dataclasses import replace

from playset.engine.moves import Move
from playset.engine.position import Position
from playset.play.session import Session
from playset.scene.camera import Camera
from playset.scene.overlay import Rect, using_font
from playset.scene.scene import Scene
from playset.stage.animation.card_view import CardHighlights, CardView
from playset.stage.animation.move_view import Highlights, MoveView
from playset.stage.animation.playback import MovePlayback
from playset.stage.board.card_layout import CardBands, CardLayout
from playset.stage.board.picking import SiteLabel
from playset.stage.board.view import BoardView
from playset.stage.callbacks import HostCallbacks
from playset.stage.hud.choosing import choice_buttons, tags, tip
from playset.stage.hud.coach import lesson_items, lesson_of
from playset.stage.hud.curtain import Curtain
from playset.stage.hud.foot_room import FootRoom
from playset.stage.hud.hud import Hud
from playset.stage.input.board_input import BoardInput
from playset.stage.input.dock import Dock
from playset.stage.input.double_tap import DoubleTapGuard
from playset.stage.input.viewport import Viewport
from playset.stage.turn_controller import TurnController
from playset.theme.theme import Theme
from playset.ui.screen import Described, Point, Screen, Spot
from playset.ui.settings import Settings
from playset.ui.widgets import Button

# On a smaller picture of a map, the writing would hide the land.
_SMALLEST_LETTERED = 320
_ZOOM_KEYS = {"+": 2, "-": -2}


class TurnStage(Screen):
    def __init__(
        self, session: Session, theme: Theme, callbacks: HostCallbacks, settings: Settings
    ) -> None:
        super().__init__()
        self.session = session
        self.theme = theme
        self.view = BoardView(session.game.rules, session.level, theme)
        self.viewport = Viewport(self, self.view, lambda: self.board_area)
        self.viewport.cards = self._card_layout
        self.viewport.labels = self.site_labels
        self._tagged: tuple[object, list[SiteLabel]] | None = None
        self._double_tap = DoubleTapGuard()
        self._laid_out: tuple[object, CardLayout] | None = None
        self.controller = TurnController(self, session, self.view, callbacks, settings)
        self.input = BoardInput(self.controller, self.viewport)
        self._is_new = True
        self._card_view: CardView | None = None
        self.controller.on_position = self._take_position
        self.controller.on_hint = self.input.show_hint
        self.controller.start()
        self.hud = Hud(self.controller)
        self._foot_room = FootRoom(self.controller)

    @staticmethod
    def still(
        position: Position, moves: list[Move], theme: Theme, width: float, height: float
    ) -> Scene:
        """The board alone, filling a picture."""
        view = BoardView(position.rules, position.level, theme)
        area = Rect(0, 0, width, height).inset(width / 60, height / 60)
        has_cards = bool(position.piles)
        camera = view.camera(CardBands(view, area, {}).board if has_cards else area)
        playback = MovePlayback(view, [], position, position)
        batches, letters = MoveView(view, playback, Settings()).board(camera, Highlights())
        if view.ground.has_areas and width < _SMALLEST_LETTERED:
            letters = []
        if has_cards:
            layout = CardLayout(view, camera, area, 0, {})
            letters += CardView(view, playback, Settings()).items(layout, CardHighlights())
        if view.ground.dock:
            Dock(view, position, moves).draw(batches, camera.axes[2], {}, frozenset())
        return Scene(width, height, theme.palette, view.world(camera, batches), letters)

    @property
    def board_area(self) -> Rect:
        area = self._table_area
        return CardBands(self.view, area, self.hud.tiles.areas).board if self._card_view else area

    @property
    def _table_area(self) -> Rect:
        """For the board and the cards together."""
        if self.controller.is_closed and self.hud.board_area != self.hud.tiles.board_area:
            return self.hud.board_area
        if self.hud.has_buttons:
            self._foot_room.measure(self.hud.tiles, self.input)
        return self._foot_room.above(self.hud.board_area)

    @property
    def curtain(self) -> Curtain | None:
        if not self.controller.is_curtained:
            return None
        return Curtain(self.session.name_of(self.session.position.mover), self.width, self.height)

    @property
    def notice_area(self) -> Rect:
        return self.hud.board_area

    def described(self) -> list[Described]:
        return self.hud.described()

    @property
    def status(self) -> str:
        return self.curtain.title if self.curtain else self.hud.status

    @property
    def camera(self) -> Camera:
        return self.viewport.camera

    @property
    def animating(self) -> bool:
        return self.controller.animating or self.input.animating or self._double_tap.is_up

    @property
    def in_motion(self) -> bool:
        """Whether another frame will follow at once, so that this one may be a draft."""
        if self.controller.is_paused:
            return False
        is_waiting = self.session.view.awaits_computer and not self.controller.is_closed
        return self.animating or self._pulses or is_waiting or self.viewport.is_handled

    @property
    def _pulses(self) -> bool:
        return (
            bool(self.input.input_state.chooser.picked)
            and not self.controller.settings.reduced_motion
        )

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self.hud.forget_layout()
        if self.view.reshape_for(self.hud.tiles.board_area):
            self._move_view = self._new_move_view()
            self.input.take_layout()

    def tick(self, seconds: float) -> None:
        controller = self.controller
        if controller.is_paused:
            self._double_tap.tick(seconds)
            return
        self.changed |= self.animating or self._pulses
        self._double_tap.tick(seconds)
        controller.animate_pictures(seconds)
        self.viewport.tick(seconds)
        self.input.tick(seconds)
        controller.tick(seconds)
        is_ready = (
            controller.playhead.since == 1 if controller.is_closed else controller.takes_input
        )
        if is_ready and self._is_new:
            # The position is new, and the player's hand has not moved since.
            self._is_new = False
            self.changed = True
            if self.focus is None:
                self.input.rest()
            else:
                self.refocus()

    @property
    def can_zoom(self) -> bool:
        return self.viewport.can_zoom

    def abandon_press(self) -> None:
        self.input.abandon_press()
        super().abandon_press()

    def leave(self) -> None:
        """A shape that a tap has picked up stays where it is."""
        if not self.input.is_holding:
            super().leave()

    def blur(self) -> None:
        if self.controller.has_clock and self.session.people and not self.session.is_remote:
            self.controller.clock_runs = False
            self.changed = True

    def keep(self) -> None:
        """The clock's moves are not told one by one."""
        self.blur()
        if self.controller.was_by_clock:
            self.controller.tell_host()

    def scroll(self, x: float, y: float, clicks: float) -> None:
        self.viewport.zoom(x, y, clicks)

    def pan(self, across: float, down: float) -> None:
        self.viewport.pan(across, down)

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        self.input.move((x, y), is_over_button=self.hovered_button is not None)

    def press(self, x: float, y: float) -> None:
        self.input.forget_press()
        if self._double_tap.stops((x, y)):
            self.forget_press()
        else:
            super().press(x, y)

    def release(self, x: float, y: float) -> None:
        before = self._whose_screen
        super().release(x, y)
        if self._whose_screen != before:
            self._double_tap.raise_at((x, y))

    @property
    def _whose_screen(self) -> object:
        """What a tap can change so that another in the same place would mean something else."""
        session = self.session
        return session.referee, session.position.mover, session.at_screen, self.controller.is_closed

    def site_labels(self) -> list[SiteLabel]:
        """All the writing that belongs to sites, in the order drawn."""
        with using_font(self.theme.palette.font):
            return self._move_view.site_labels(self.camera) + self._tags()

    def _tags(self) -> list[SiteLabel]:
        input_state = self.input.input_state
        if not (self.by_finger and input_state.chooser.picked and self.controller.takes_input):
            return []
        camera = self.camera
        seen = (input_state, input_state.chooser.picked, camera.origin, camera.pixels_per_site)
        if self._tagged is None or self._tagged[0] != seen:
            self._tagged = seen, tags(input_state, self._move_view.site_labels(camera))
        return self._tagged[1]

    def press_beside_buttons(self, x: float, y: float) -> None:
        self.input.press((x, y))

    def release_beside_buttons(self, x: float, y: float) -> None:
        if self.input.is_pressed:
            self.hover(x, y)
        if self.input.release((x, y)):
            self.hud.click()

    def key(self, name: str) -> None:
        if not self.controller.is_paused and self.input.key(name):
            self.focus = None
            self.changed = True
        elif self.curtain or not self.hud.key(name):
            super().key(name)

    def shortcut(self, name: str) -> None:
        if self.curtain and name not in ("escape", "menu"):
            return
        if name in _ZOOM_KEYS and not self.controller.is_paused:
            point = self.spots().get(self.focus) if isinstance(self.focus, int) else None
            self.scroll(*(point or self.board_area.centre), _ZOOM_KEYS[name])
        else:
            self.hud.shortcut(name)

    def cancel(self) -> bool:
        was_midway = self.input.is_midway
        selected = self.input.input_state.chooser.selected
        self.input.cancel()
        if was_midway and self.focus is not None:
            if selected:
                self.focus_on(selected[0])
            else:
                self.refocus()
        return was_midway

    def spots(self) -> dict[Spot, Point]:
        """In the middle of a move, the keys stay among what can complete it."""
        chooser = self.input.input_state.chooser
        if self.input.is_holding or (chooser.picked and not chooser.labels):
            return self.input.spots()
        return self.input.spots() | super().spots()

    def homes(self) -> dict[Spot, Point]:
        homes = None if self.curtain else self.hud.homes()
        return (self.input.spots() or super().homes()) if homes is None else homes

    def focus_on(self, spot: Spot) -> None:
        if isinstance(spot, int):
            self.viewport.reveal(*self.spots()[spot])
        super().focus_on(spot)
        self.input.focus(spot)

    def confirm(self) -> None:
        was_holding = self.input.is_holding
        if self.focus is None or not self.input.confirm(self.focus):
            super().confirm()
        elif self.input.is_midway and not was_holding:
            self.refocus()

    def buttons(self) -> list[Button]:
        with using_font(self.theme.palette.font):
            if curtain := self.curtain:
                menu = [one for one in self.hud.buttons() if one.name in ("menu", "back")]
                return [*menu, curtain.button(self.controller.hand_over)]
            return self.hud.buttons(self._choice_buttons())

    def scene(self) -> Scene:
        with using_font(self.theme.palette.font):
            return replace(self._scene(), seconds=self.controller.seconds)

    def _scene(self) -> Scene:
        palette = self.theme.palette
        if curtain := self.curtain:
            items = curtain.items(palette, self.theme.player_colours[self.session.position.mover])
            return Scene(
                self.width,
                self.height,
                palette,
                None,
                items + self.draw_buttons(self.buttons(), palette),
            )
        effects = self.controller.effects
        camera = self.camera
        jolted = effects.jolted(camera)
        highlights = self.input.highlights()
        batches, overlay = self._move_view.board(jolted, highlights)
        if self._card_view:
            overlay += self._card_view.items(self._card_layout(), highlights.cards)
        self.input.draw(batches, jolted)
        self._move_view.draw_finale(batches)
        effects.draw(batches, self.view)
        if self.focus is not None:
            overlay += self.input.cursor(self.focus)
        overlay += effects.overlay(self.view, camera, self.hud.board_area)
        advice = [item for one in self._tags() for item in one.items]
        if self.controller.takes_input and not advice:
            advice = tip(self.input.input_state, self.hud.tiles)
        lesson = lesson_of(self.controller, self.input.input_state.chooser.selected)
        if (
            lesson
            and self.hud.has_buttons
            and not (self.controller.notice or self.input.is_holding)
        ):
            room = self._foot_room.for_the_coach(self.hud.board_area)
            overlay += lesson_items(lesson, self.controller, camera, self.hud.tiles, room)
        overlay += self.hud.items(self.controller.notice, advice, self._choice_buttons())
        world = self.view.world(jolted, batches)
        return Scene(self.width, self.height, self.theme.palette, world, overlay, self.in_motion)

    def _take_position(self) -> None:
        self._move_view = self._new_move_view()
        self._card_view = None
        if self.view.rules.names.piles:
            self._card_view = CardView(
                self.view, self.controller.playback, self.controller.settings
            )
        self._is_new = True
        self.input.take_position()

    def _card_layout(self) -> CardLayout:
        camera = self.camera
        home = self.session.at_screen or 0
        seen = (self._table_area, camera.origin, camera.pixels_per_site, home)
        if self._laid_out is None or self._laid_out[0] != seen:
            areas = self.hud.tiles.areas
            self._laid_out = seen, CardLayout(self.view, camera, self._table_area, home, areas)
        return self._laid_out[1]

    def _new_move_view(self) -> MoveView:
        controller = self.controller
        return MoveView(self.view, controller.playback, controller.settings, self.session.own_seats)

    def _choice_buttons(self) -> list[Button]:
        labels = self.input.labels if self.controller.takes_input else []
        return choice_buttons(labels, self.input.input_state, self.hud.tiles)
