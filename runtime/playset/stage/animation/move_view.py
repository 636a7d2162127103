"""The board during a move's playback, and at rest after it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from playset.engine.position import NONE, Position
from playset.scene.camera import Camera
from playset.scene.overlay import Item
from playset.scene.scene import Batches, instances, turns
from playset.scene.shapes import Floats
from playset.stage.animation.actors import Actor
from playset.stage.animation.card_view import CardHighlights
from playset.stage.animation.playback import MovePlayback
from playset.stage.board import labels
from playset.stage.board.badges import badges
from playset.stage.board.faces import Face, Faces
from playset.stage.board.painter import Stance
from playset.stage.board.picking import SiteLabel
from playset.stage.board.spans import ALONE, Spans, spans_in
from playset.stage.board.stacks import in_flight
from playset.stage.board.tubes import draw_tubes
from playset.stage.board.view import BoardView
from playset.theme.easing import eased
from playset.ui.screen import Point
from playset.ui.settings import Settings


@dataclass
class Highlights:
    """What the player's input asks of the picture.

    The pieces on `selected` sites are raised, and the last of them may be `carried` to a point.
    In a stack, it is the piece at that `level` from 1, or with 0 the top one.
    Those on `hidden` sites are not drawn. `lights` is as `Ground.draw_owners` takes it.
    """

    selected: Sequence[int] = ()
    level: int = 0
    carried: Point | None = None
    hidden: frozenset[int] = frozenset()
    lights: Floats | None = None
    cards: CardHighlights = field(default_factory=CardHighlights)


@dataclass(frozen=True, eq=False)
class _Pose:
    piece: int
    owner: int
    face: Face
    centre: Floats
    scale: Floats
    opacity: float = 1
    glow: float = 0
    lean: float = 0
    stance: Stance | None = None
    spans: Spans = ALONE


class MoveView:
    def __init__(
        self,
        view: BoardView,
        playback: MovePlayback,
        settings: Settings,
        own_seats: Sequence[int] = (),
    ) -> None:
        """`own_seats` are those of people who play among computers."""
        self._own_seats = own_seats
        self._marks: tuple[object, list[SiteLabel]] | None = None
        self.view = view
        self.playback = playback
        self._settings = settings
        self._old_faces = Faces(view.theme, playback.before)
        self._faces = Faces(view.theme, playback.after)
        self._at_rest: tuple[object, Batches] | None = None
        self._letters: tuple[object, list[Item]] | None = None
        self._holdings: tuple[Position, bytes, Batches] | None = None

    def board(self, camera: Camera, highlights: Highlights) -> tuple[Batches, list[Item]]:
        """The board with all that stands on it, and what is written over it."""
        view = self.view
        playback = self.playback
        lifted = (cell for site in highlights.selected for cell in playback.after.cells_of(site))
        apart = frozenset([*lifted, *playback.decisive, *highlights.hidden])
        if playback.playhead.moving:
            apart = frozenset(playback.timeline.cast.arrivals)
        is_still = not playback.playhead.moving
        if self._at_rest is None or self._at_rest[0] != (apart, is_still):
            stances = partial(playback.stances.at_rest, is_still) if playback.stances else None
            self._at_rest = (apart, is_still), view.at_rest(playback.after, apart, stances)
        batches = self._at_rest[1].copy()
        self._draw_holdings(batches, highlights)
        if last := view.theme.cues.last:
            view.painter.draw(
                batches, view.painter.model(last), view.ground.rows_at(playback.chosen)
            )
        seen = (apart, camera.origin, camera.pixels_per_site)
        if self._letters is None or self._letters[0] != seen:
            self._letters = seen, labels.on_pieces(view, camera, playback.after, apart)
        letters = self._letters[1][:]
        for pose in self._poses(camera, highlights):
            letters += self._draw_pose(batches, camera, pose)
        letters += labels.numerals(view, camera, playback.shown)
        return batches, letters + [item for one in self.site_labels(camera) for item in one.items]

    def site_labels(self, camera: Camera) -> list[SiteLabel]:
        """Sites' names, and their counts or their owners' emblems, in the order drawn."""
        view = self.view
        shown = self.playback.shown
        has_emblems = labels.has_emblems(view.theme, self._settings)
        seen = (shown, camera.origin, camera.pixels_per_site, has_emblems)
        if self._marks is None or self._marks[0] != seen:
            marks = badges(view, camera, shown, has_emblems, self._own_seats)
            if has_emblems and not marks:
                marks = labels.emblems(view, camera, shown)
            self._marks = seen, labels.place_names(view, camera) + marks
        return self._marks[1]

    def draw_finale(self, batches: Batches) -> None:
        view = self.view
        playback = self.playback
        if not playback.finale:
            return
        lamps = instances(view.centres[playback.decisive], opacity=playback.finale)
        view.painter.draw(batches, view.painter.model(view.theme.cues.pressed), lamps)
        shade = view.theme.player_colours[playback.after.mover]
        draw_tubes(batches, view, playback.decisive, eased("out", playback.finale), shade)

    def _draw_pose(self, batches: Batches, camera: Camera, pose: _Pose) -> list[Item]:
        """Returns what is written on it."""
        painter = self.view.painter
        size = pose.scale.min()
        if pose.piece == NONE or size <= 0.01:
            return []
        rows = instances(
            pose.centre,
            scale=pose.scale,
            glow=pose.glow,
            opacity=pose.opacity,
            turn=turns(pose.lean),
        )
        painter.draw_piece(
            batches, pose.piece, pose.owner, rows, None, pose.face.colour, pose.stance, pose.spans
        )
        if size <= 0.7:
            return []
        model = painter.piece_model(pose.piece, pose.owner)
        return labels.written(self.view, camera, pose.face, model, pose.centre)

    def _draw_holdings(self, batches: Batches, highlights: Highlights) -> None:
        view = self.view
        shown = self.playback.shown
        playhead = self.playback.playhead
        lights = self._lights_of_the_move() if playhead.moving else highlights.lights
        key = b"" if lights is None else lights.tobytes()
        if not (self._holdings and self._holdings[0] is shown and self._holdings[1] == key):
            self._holdings = shown, key, Batches()
            view.draw_holdings(self._holdings[2], shown, lights)
        batches.extend(self._holdings[2])
        if not playhead.moving or self._settings.reduced_motion:
            return
        for flight in self.playback.timeline.flights:
            if flight.start <= playhead.time < flight.gone:
                rows = in_flight(flight, playhead.time, view.centres, view.ground.ways)
                model = view.painter.model(flight.stack.parts)
                view.painter.draw(batches, model, rows, view.painter.colours[flight.owner])

    def _lights_of_the_move(self) -> Floats | None:
        if not self.view.ground.has_areas:
            return None
        lights = np.zeros(self.view.board.size)
        lights[self.playback.chosen] = 0.3
        lights[self.playback.chosen[:1]] = 0.8
        return lights

    def _poses(self, camera: Camera, highlights: Highlights) -> list[_Pose]:
        """The pieces that are not at rest."""
        playback = self.playback
        if playback.playhead.moving:
            cast = playback.timeline.cast
            time = math.inf if self._settings.reduced_motion else playback.playhead.time
            return [
                _Pose(
                    one.piece,
                    one.owner,
                    self._face(one, time),
                    *cast.pose(one, time),
                    lean=cast.lean(one, time),
                    stance=playback.stances.of(one, time) if playback.stances else None,
                    spans=cast.spans_of(one),
                )
                for one in cast.actors
            ]
        glow = 0.45 * playback.finale
        poses = [replace(pose, glow=glow) for site in playback.decisive for pose in self._on(site)]
        for site in highlights.selected:
            poses += self._selected(site, camera, highlights)
        return poses

    def _selected(self, site: int, camera: Camera, highlights: Highlights) -> list[_Pose]:
        view = self.view
        cells = self.playback.after.cells_of(site)
        size = view.theme.cues.selected_scale if len(cells) == 1 else 1
        stacks = [self._on(cell) for cell in cells]
        level = highlights.level - 1 if site == highlights.selected[0] else -1
        offset = np.array(view.theme.board.feet) * (1 - size)
        if highlights.carried and site == highlights.selected[-1]:
            # One of several cells is slid, not carried.
            lift = camera.axes[2] * (1.2 if len(cells) == 1 else 0.1)
            offset = np.array([*highlights.carried, 0]) - view.centres[site] + lift
        for stack in stacks:
            # One that is covered is drawn out of its stack, to be seen.
            out = camera.axes[0] * 0.2 * (stack[level] is not stack[-1])
            centre = stack[level].centre + offset + out
            stack[level] = replace(stack[level], centre=centre, scale=np.full(3, size), glow=0.12)
        return [pose for stack in stacks for pose in stack]

    def _on(self, site: int) -> list[_Pose]:
        """The pieces there at rest, from the bottom up."""
        after = self.playback.after
        stack = after.stack_on(site)
        stance = self.playback.stances.at_rest(True, site) if self.playback.stances else None
        spans = spans_in(after).get(site, ALONE)
        poses: list[_Pose] = []
        for (piece, owner), spot in zip(stack, self.view.stack_spots(site, stack), strict=True):
            face = self._faces.on(site if len(poses) == len(stack) - 1 else None, piece, owner)
            poses.append(_Pose(piece, owner, face, spot, np.ones(3), stance=stance, spans=spans))
        return poses

    def _face(self, actor: Actor, time: float) -> Face:
        """It changes as the piece arrives."""
        if self.playback.timeline.cast.is_covered(actor):
            return self._faces.on(None, actor.piece, actor.owner)
        if actor.told:
            return Faces(self.view.theme, actor.told).on(actor.origin, actor.piece, actor.owner)
        has_arrived = actor.site is not None and time >= actor.motions[-1].contact
        if has_arrived or actor.origin is None:
            return self._faces.on(actor.site, actor.piece, actor.owner)
        return self._old_faces.on(actor.origin, actor.piece, actor.owner)
