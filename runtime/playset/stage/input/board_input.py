"""The pointer and the keys on the board itself: picking, dragging, carrying shapes, and panning."""

import math
from abc import abstractmethod
from dataclasses import dataclass

from playset.boards.square import SquareBoard
from playset.scene.camera import Camera
from playset.scene.overlay import Rect
from playset.scene.viewpoint import Viewpoint
from playset.stage.input import steer_mode as steering
from playset.stage.input.chooser import Pick
from playset.stage.input.dock import Dock
from playset.stage.session import Session
from playset.stage.turn_controller import HostCallbacks, Proceedings
from playset.theme.theme import Theme
from playset.ui.screen import Point, Spot
from playset.ui.settings import Settings

# No target is harder to hit than a circle this wide, however small the board is drawn.
MIN_TARGET = 44

_DRAG_PIXELS = 8
_SWIPE_PIXELS = 30
# The board counts as moving until the hand has been still for this long.
_HANDLED_SECONDS = 0.25


@dataclass
class _Grip:
    """A press on the board. `hand` is the one that it began with, if it may make a move.

    One that began `on_offer` would have made a move there, so sliding away calls that off.
    """

    start: Point
    last: Point
    hand: object
    dragged: bool = False
    took_shape: bool = False
    on_offer: bool = False


class Handling(Proceedings):
    def __init__(
        self, session: Session, theme: Theme, callbacks: HostCallbacks, settings: Settings
    ) -> None:
        super().__init__(session, theme, callbacks, settings)
        self.viewpoint = Viewpoint()
        self._grip: _Grip | None = None
        self._pointer: Point | None = None
        self._ready_hand: object = None
        self._handled_for = 0.0

    @property
    @abstractmethod
    def board_area(self) -> Rect: ...

    @property
    def camera(self) -> Camera:
        return self.viewpoint.applied(self.view.camera(self.board_area), self.board_area)

    @property
    def is_panning(self) -> bool:
        return self.theme.view.roam and self._grip is not None and self._grip.dragged

    @property
    def is_handled(self) -> bool:
        return self._handled_for > 0

    @property
    def _carrying(self) -> Dock | None:
        return self.hand.dock if self.hand.dock and self.hand.dock.held else None

    def tick(self, seconds: float) -> None:
        self.changed |= 0 < self._handled_for <= seconds
        self._handled_for = max(self._handled_for - seconds, 0)
        super().tick(seconds)
        is_ready = self.showing.since == 1 if self.is_closed else self.takes_input
        if is_ready and self._ready_hand is not self.hand:
            # The position is new, and the player's hand has not moved since.
            self._ready_hand, self.changed = self.hand, True
            if self.focus is not None:
                self.refocus()
            elif self._pointer:
                self.hand.hovered = self._site_at(*self._pointer)

    def scroll(self, x: float, y: float, clicks: float) -> None:
        if self.theme.view.roam:
            self.viewpoint.zoom_about(x, y, clicks, self.board_area)
            self._handle()

    def pan(self, across: float, down: float) -> None:
        if self.theme.view.roam:
            self.viewpoint.pan(across, down, self.board_area)
            self._handle()

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        hand, grip, self._pointer = self.hand, self._grip, (x, y)
        if grip:
            grip.dragged |= math.dist(grip.start, (x, y)) > _DRAG_PIXELS
        if dock := self._carrying:
            lifted = self.settings.lift_shapes and grip is not None and grip.took_shape
            dock.carry(*self.camera.unproject(x, y, 0), lifted)
            self._handle()
        elif grip and self.is_panning:
            self.pan(x - grip.last[0], y - grip.last[1])
            grip.last = (x, y)
        else:
            site = self._site_at(x, y) if self.takes_input and not self._hovered else None
            if site != hand.hovered:
                self._handle()
            hand.hovered = site
            if grip and grip.dragged and hand.chooser.dragging:
                hand.carried = self.camera.unproject(x, y, self.theme.view.touch_height)
                self._handle()

    def press(self, x: float, y: float) -> bool:
        self._grip = None
        if super().press(x, y):
            return True
        self.interrupt()
        hand = self.hand
        self._grip = grip = _Grip((x, y), (x, y), hand if self.takes_input else None)
        if grip.hand is None or self._carrying:
            return False
        if hand.dock and self._take(hand.dock.layout.slot_at(*self.camera.unproject(x, y, 0))):
            grip.took_shape = True
            self.hover(x, y)
        elif not self.theme.view.roam:
            self._press_site(self._site_at(x, y))
            grip.on_offer = hand.chooser.pressed is not None
        return False

    def release(self, x: float, y: float) -> bool:
        if super().release(x, y):
            return True
        if self._grip:
            self.hover(x, y)
        panned, grip, self._grip, self.hand.carried = self.is_panning, self._grip, None, None
        if grip is None or grip.hand is not self.hand:
            return False
        if self._carrying:
            # A shape that was only clicked stays in hand until the next click.
            if grip.dragged or not grip.took_shape:
                self._let_go()
        elif self.is_closed:
            self.clicked_when_closed()
        elif not panned:
            site = self._site_at(x, y)
            if self.theme.view.roam:
                self._press_site(site)
            if move := self.hand.chooser.release(site):
                self.play(move)
            elif math.dist(grip.start, (x, y)) > _SWIPE_PIXELS and not grip.on_offer:
                self.walk(steering.swiped(grip.start, (x, y)))
        return False

    @abstractmethod
    def clicked_when_closed(self) -> None: ...

    def interrupt(self) -> None:
        if self.theme.cues.interrupt and not (self.session.computer_to_move or self.is_closed):
            self.hurry()

    def walk(self, way: Point) -> bool:
        """Takes an arrow key or a swipe as a choice. Returns False if nothing is steered."""
        chooser = self.hand.chooser
        found = steering.headings(chooser, self.view, self.camera) if self.takes_input else {}
        if not found:
            return False
        self.focus, self.changed = None, True
        if path := steering.steered(found, way):
            chooser.picked = path[:-1]
            self.pick(path[-1])
        else:
            self.announce("refuse")
        return True

    def pick(self, pick: Pick) -> None:
        if move := self.hand.chooser.pick(pick):
            self.play(move)
        else:
            self.announce("select")

    def cancel(self) -> bool:
        """Puts down whatever is in hand. Returns whether there was anything."""
        dock, chooser = self._carrying, self.hand.chooser
        held, back_to = bool(dock or chooser.picked), chooser.selected[:1]
        if dock:
            dock.put_back()
        chooser.cancel()
        self._grip, self.hand.carried = None, None
        if held and self.focus is not None:
            self.focus_on(back_to[0]) if back_to else self.refocus()
        return held

    def spots(self) -> dict[Spot, Point]:
        board = self.board_spots()
        chooser = self.hand.chooser
        # In the middle of a move, the keys stay among what can complete it.
        is_midway = self._carrying or (chooser.picked and not chooser.labels)
        return board if is_midway else board | super().spots()

    def homes(self) -> dict[Spot, Point]:
        if (self.is_closed or self.is_asking) and (primary := self._primary()):
            return {primary: self.spots()[primary]}
        if self.showing.moving and not self.session.computer_to_move:
            # The board will be offered in a moment, and a button is no place to wait for it.
            return {}
        return self.board_spots() or super().homes()

    def focus_on(self, spot: Spot) -> None:
        if isinstance(spot, int) and self.theme.view.roam:
            self.viewpoint.reveal(*self.spots()[spot], self.board_area)
        super().focus_on(spot)
        self._handle()
        if (dock := self._carrying) and isinstance(spot, int):
            across, up, _ = dock.places()[spot]
            dock.carry(across, up, lifted=False, reach=0.1)
        else:
            self.hand.hovered = spot if isinstance(spot, int) else None

    def confirm(self) -> None:
        spot, dock = self.focus, self._carrying
        if dock and dock.move:
            self._let_go()
        elif dock:
            self.announce("refuse")
        elif isinstance(spot, int):
            self.pick(spot)
            if self.hand.chooser.picked:
                self.refocus()
        elif spot in self.board_spots():
            self._take(int(str(spot).removeprefix("slot ")) - 1)
            self.refocus()
        else:
            super().confirm()

    def board_spots(self) -> dict[Spot, Point]:
        if not self.takes_input or self.is_closed:
            return {}
        camera, dock = self.camera, self.hand.dock
        if dock and dock.held:
            return {site: camera.project(at) for site, at in dock.places().items()}
        spots: dict[Spot, Point] = {
            site: self.view.pixel_of(camera, site) for site in self.hand.chooser.sites
        }
        for slot, at in enumerate(dock.layout.slots) if dock else ():
            if dock and dock.moves[slot]:
                spots[f"slot {slot + 1}"] = camera.project(at)
        return spots

    def _handle(self) -> None:
        self.changed, self._handled_for = True, _HANDLED_SECONDS

    def _take(self, slot: int | None) -> bool:
        taken = bool(self.hand.dock and not self.is_closed and self.hand.dock.take(slot))
        if taken:
            self.announce("select")
        return taken

    def _let_go(self) -> None:
        dock = self._carrying
        if dock and (move := dock.move):
            self.announce("snap")
            self.play(move)
        elif dock and dock.held:
            if dock.held.over_board:
                self.announce("refuse")
            dock.put_back()

    def _press_site(self, site: int | None) -> None:
        chooser = self.hand.chooser
        if self.theme.cues.steer and site in chooser.lone_moves:
            chooser.picked = chooser.lone_moves[site][:1]
        before, self.hand.hovered = chooser.picked, site
        chooser.press(site)
        if chooser.picked and chooser.picked != before:
            self.announce("select")

    def _in_line_with(self, site: int) -> list[int]:
        """The sites on offer in its column or its row, if the theme aims by those."""
        board, aim = self.view.board, self.theme.cues.aim
        if aim == "site" or not isinstance(board, SquareBoard):
            return []
        axis, sites = aim == "row", self.hand.chooser.sites
        return [other for other in sites if board.cell(other)[axis] == board.cell(site)[axis]]

    def _site_at(self, x: float, y: float) -> int | None:
        view, camera, chooser = self.view, self.camera, self.hand.chooser
        site = view.stack_under(camera, self.showing.shown, x, y)
        site = view.site_under(camera, x, y) if site is None else site
        if chooser.offers(site) or chooser.starts_with(site):
            return site
        if self.theme.cues.steer and site in chooser.lone_moves:
            return site
        if site is not None and (in_line := self._in_line_with(site)):
            return view.nearest(camera, in_line, x, y, math.inf)
        nearest = view.nearest(camera, chooser.sites, x, y, MIN_TARGET / 2)
        return site if nearest is None or (view.land and site is not None) else nearest
