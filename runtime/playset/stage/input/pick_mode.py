"""Choosing by sites: a tap on each, or a drag from one to the next."""

import math

from playset.engine.moves import action_of, chosen_in
from playset.language.ir import Type
from playset.scene.camera import Camera
from playset.scene.scene import Batches
from playset.stage.animation.move_view import Highlights
from playset.stage.board.picking import site_shown_at
from playset.stage.input.chooser import LevelPick
from playset.stage.input.joined_picks import JoinedPicks
from playset.stage.input.mode import InputMode, InputState, Press
from playset.stage.input.pick_cues import PickCues
from playset.stage.input.steer_mode import can_steer, is_swipe
from playset.stage.input.viewport import MIN_TARGET
from playset.ui.screen import Point, Spot


class PickMode(InputMode):
    def __init__(self, input_state: InputState) -> None:
        super().__init__(input_state)
        self.chooser = input_state.chooser
        self._joined = JoinedPicks(input_state)
        self._cues = PickCues(input_state, self._joined)
        self._press_on_offer: Press | None = None
        self._pressed_site: int | None = None

    def press(self, press: Press) -> bool:
        self._pressed_site = self._site_at(press.start)
        # On a board that pans, only the release shows that a press was a tap.
        if not self.viewport.roams:
            self._press_site(self._pressed_site)
            self._pick_level(press.start, may_play=False)
            if self.chooser.pressed is not None:
                self._press_on_offer = press
        return True

    def move(self, at: Point, press: Press | None, is_over_button: bool) -> bool:
        site = self._site_at(at) if self.controller.takes_input and not is_over_button else None
        if site != self.input_state.hovered:
            self.viewport.handle()
        self.input_state.hovered = site
        if press and press.dragged and self.chooser.dragging:
            height = self.view.theme.view.touch_height
            self.input_state.carried = self.viewport.camera.unproject(*at, height)
            if self._joined.landings:
                self.input_state.carried, self.input_state.hovered = self._dragged(press, at)
            self.viewport.handle()
        return True

    def release(self, at: Point, press: Press) -> bool:
        if self.controller.screen.by_finger and is_swipe(press, at) and can_steer(self.input_state):
            self.chooser.release(None)
            return False
        # A finger rolls a little as it lifts, which must not take a tap to the next site.
        site = self._site_at(at) if press.dragged else self._pressed_site
        if press.dragged and self.chooser.dragging and self._joined.landings:
            _, site = self._dragged(press, at)
        if self.viewport.roams:
            self._press_site(site)
        if move := self.chooser.release(site):
            self.controller.play(move)
            return True
        if site is not None and self.chooser.picked[-1:] == (site,) and self.chooser.levels:
            self._pick_level(at, may_play=True)
            return True
        # A mouse that slides away from a move calls it off.
        return press is self._press_on_offer

    def rest(self, at: Point) -> None:
        self.input_state.hovered = self._site_at(at)

    def spots(self) -> dict[Spot, Point]:
        camera = self.viewport.camera
        return {site: self.view.pixel_of(camera, site) for site in self.chooser.sites}

    def focus(self, spot: Spot) -> bool:
        self.input_state.hovered = spot if isinstance(spot, int) else None
        return True

    def confirm(self, spot: Spot) -> bool:
        if isinstance(spot, int):
            self.input_state.pick(spot)
        return isinstance(spot, int)

    def cancel(self) -> None:
        self.chooser.cancel()
        self.input_state.carried = None

    def cursor_side(self, spot: Spot) -> float | None:
        return 1

    def highlight(self, highlights: Highlights) -> None:
        highlights.selected = self.chooser.selected
        levels = [pick for pick in self.chooser.picked[1:2] if isinstance(pick, LevelPick)]
        highlights.level = int(levels[0]) if levels else self._only_level
        highlights.carried = self.input_state.carried
        highlights.lights = self._cues.lights()

    def draw(self, batches: Batches, camera: Camera) -> None:
        if not (self.controller.playhead.moving or self.controller.playback.finale):
            self._cues.draw(batches)

    @property
    def _only_level(self) -> int:
        """That of the piece in hand, if it was the only one of its stack on offer."""
        chooser = self.chooser
        if not (chooser.picked and self.view.rules.names.most_covered):
            return 0
        move = next(move for path, move in chooser.paths.items() if path[0] == chooser.picked[0])
        first = action_of(self.view.rules, move).choices[0]
        is_stacked = first.chosen.type is Type.STACKED
        return chosen_in(move)[0] // self.view.board.size + 1 if is_stacked else 0

    def _pick_level(self, at: Point, may_play: bool) -> None:
        """Of the pieces on offer in the stack just picked, the one drawn nearest to the pointer."""
        if not (levels := self.chooser.levels):
            return
        site = self.chooser.selected[-1]
        spots = self.view.stack_spots(site, self.controller.shown.stack_on(site))
        project = self.viewport.camera.project
        level = min(levels, key=lambda one: math.dist(project(spots[int(one) - 1]), at))
        if not self.chooser.move_with(level):
            self.chooser.pick(level)
        elif may_play:
            self.input_state.pick(level)

    def _dragged(self, press: Press, at: Point) -> tuple[Point, int]:
        height = self.view.theme.view.touch_height
        start, end = (self.viewport.camera.unproject(*one, height) for one in (press.start, at))
        return self._joined.dragged(start, end)

    def _press_site(self, site: int | None) -> None:
        chooser = self.chooser
        if self.view.theme.cues.steer and site in chooser.lone_moves:
            chooser.picked = chooser.lone_moves[site][:1]
        before = chooser.picked
        self.input_state.hovered = site
        chooser.press(site)
        if chooser.picked and chooser.picked != before:
            self.controller.announce("select")

    def _site_at(self, at: Point) -> int | None:
        view = self.view
        chooser = self.chooser
        cues = view.theme.cues
        camera = self.viewport.camera
        written = (one.site for one in reversed(self.viewport.labels()) if one.rect.contains(*at))
        site = next(written, None)
        if site is None:
            lifted = chooser.selected[-1:] if self.input_state.carried else ()
            site = site_shown_at(view, camera, self.controller.shown, at, lifted)
        site = self._joined.meant_by(site)
        if chooser.offers(site) or chooser.starts_with(site):
            return site
        if cues.steer and site in chooser.lone_moves:
            return site
        if site is not None and cues.aim != "site":
            in_line = view.board.in_line(site, chooser.sites, by_rows=cues.aim == "row")
            if in_line:
                return view.nearest(camera, in_line, *at, math.inf)
        # Only a tap that lands on no site at all is taken for one nearby.
        return view.nearest(camera, chooser.sites, *at, MIN_TARGET / 2) if site is None else site
