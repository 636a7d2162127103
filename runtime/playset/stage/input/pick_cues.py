"""What guides the player in picking: marks on sites, a ghost of the move, and areas that glow."""

import math
from functools import cache

import numpy as np

from playset.engine.position import NONE
from playset.scene.scene import POSITION, Batches
from playset.scene.shapes import Floats
from playset.stage.animation.actors import Cast
from playset.stage.input.joined_picks import JoinedPicks
from playset.stage.input.mode import InputState
from playset.theme.looks import Parts

_PULSES_A_SECOND = 1.1
_OVER_PIECES = 2
_WARNING = (0.9, 0.1, 0.1)


class PickCues:
    def __init__(self, input_state: InputState, joined: JoinedPicks) -> None:
        self._joined = joined
        self._cast = cache(input_state.controller.cast_of)
        self._input_state = input_state
        self._view = input_state.controller.view
        self._arrival = cache(input_state.controller.arrival)

    @property
    def _pulse(self) -> float:
        controller = self._input_state.controller
        if controller.settings.reduced_motion:
            return 0
        return math.sin(controller.playhead.time * 2 * math.pi * _PULSES_A_SECOND)

    @property
    def _hinted(self) -> list[int]:
        return [pick for pick in self._input_state.hinted if isinstance(pick, int)]

    def lights(self) -> Floats | None:
        if not self._view.ground.has_areas:
            return None
        chooser = self._input_state.chooser
        hovered = self._input_state.hovered
        lights = np.zeros(self._view.board.size)
        lights[self._hinted] = 0.4
        if chooser.picked:
            lights[:] = -0.3
            lights[chooser.sites] = 0.25 + 0.2 * self._pulse
        if hovered is not None and chooser.offers(hovered):
            lights[hovered] = 0.6 if chooser.picked else 0.25
        lights[chooser.selected] = 1
        return lights

    def draw(self, batches: Batches) -> None:
        view = self._view
        opacity = view.theme.cues.ghost
        move = self._input_state.chooser.move_with(self._input_state.hovered)
        actor = self._arrival(move) if move and opacity else None
        if actor and actor.site is not None and view.rules.names.joined:
            self._draw_joined_ghosts(batches, self._cast(move))
        elif actor and actor.site is not None:
            view.draw_ghost(batches, actor.piece, actor.owner, actor.site, opacity)
        elif actor and actor.lost_at is not None:
            view.draw_ghost(batches, actor.piece, actor.owner, actor.lost_at, 0.75, _WARNING)
        if not view.ground.has_areas:
            self._draw_marks(batches)

    def _draw_joined_ghosts(self, batches: Batches, cast: Cast | None) -> None:
        opacity = self._view.theme.cues.ghost
        for actor in cast.actors if cast else ():
            if cast and actor.site is not None:
                look = actor.piece, actor.owner, actor.site
                self._view.draw_ghost(batches, *look, opacity, spans=cast.spans_of(actor))

    def _is_fatal(self, site: int) -> bool:
        move = self._input_state.chooser.move_with(site)
        actor = self._arrival(move) if move else None
        return actor is not None and actor.site is None

    def _draw_marks(self, batches: Batches) -> None:
        view = self._view
        cues = view.theme.cues
        chooser = self._input_state.chooser
        position = self._input_state.controller.shown
        shade = view.theme.player_colours[position.mover]
        pulse = self._pulse

        def mark(
            parts: Parts, sites: list[int], size: float = 1, opacity: float = 1, nearer: float = 0
        ) -> None:
            rows = view.ground.rows_at(sites, (size, size, 1), opacity)
            rows[:, POSITION] += nearer * self._input_state.viewport.camera.axes[2]
            view.painter.draw(batches, view.painter.model(parts), rows, shade)

        def bare(sites: list[int]) -> list[int]:
            return [site for site in sites if position.piece_at(site) == NONE]

        mark(cues.hint, self._hinted)
        if chooser.pressed is not None and chooser.pressed == self._input_state.hovered:
            mark(cues.pressed, [chooser.pressed])
        if chooser.picked:
            targets = list(self._joined.landings) or chooser.sites
            free = bare(targets)
            taken = list(set(targets).difference(free, self._hinted))
            fatal = list(filter(self._is_fatal, chooser.sites)) if cues.fatal else []
            free = [site for site in free if site not in fatal]
            # In front of any piece that the move would capture.
            mark(cues.fatal, fatal, nearer=_OVER_PIECES)
            mark(cues.target, free, 1 + 0.12 * pulse, 0.9 + 0.1 * pulse)
            mark(cues.occupied_target, taken, 1 + 0.04 * pulse, 0.9 + 0.1 * pulse)
            mark(cues.pressed, bare(chooser.selected))
        elif cues.open:
            mark(cues.open, chooser.sites)
