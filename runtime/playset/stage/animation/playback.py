"""The board in motion: things on the move, and the cues that guide the player's hand."""

import math
from dataclasses import dataclass

import numpy as np

from playset.engine.match import Match
from playset.engine.moves import Event, Move
from playset.language.forms import Type
from playset.language.kernel.layout import MOVER, NONE, Ints
from playset.language.kernel.primitives import each
from playset.scene.camera import Camera
from playset.scene.overlay import Item, Rect
from playset.scene.scene import Batches, Scene, instances
from playset.scene.shapes import Floats
from playset.stage.animation.actors import Actor
from playset.stage.animation.timeline import Moment, Timeline
from playset.stage.board import labels
from playset.stage.board.faces import Face
from playset.stage.board.stacks import in_flight
from playset.stage.board.tubes import draw_tubes
from playset.stage.board.view import BoardView
from playset.stage.foresight import arrival
from playset.stage.input.chooser import Chooser, Path
from playset.stage.input.dock import Dock
from playset.theme.easing import eased
from playset.theme.looks import Parts
from playset.ui.settings import Settings

FINALE_SECONDS = 0.45

_PULSES_A_SECOND = 1.1


@dataclass
class Hand:
    """What the player is doing. `carried` is where a dragged piece is held."""

    chooser: Chooser
    dock: Dock | None = None
    hovered: int | None = None
    carried: tuple[float, float] | None = None
    hinted: Path = ()


@dataclass(frozen=True, eq=False)
class _Pose:
    piece: int
    owner: int
    face: Face
    position: Floats
    scale: Floats
    opacity: float = 1
    glow: float = 0


class MovePlayback:
    """One move, from its first frame to the rest that follows it.

    `shown` is the state as far as the animation has told it, so that nothing is given away early.
    It is a new list whenever it changes.
    """

    def __init__(
        self, view: BoardView, match: Match, events: list[Event], before: Ints, settings: Settings
    ) -> None:
        self.view, self.match, self.state, self.settings = view, match, match.state, settings
        self.timeline = Timeline(view, events, before, self.state)
        self._old_faces, self._faces = view.faces(before), view.faces(self.state)
        self.time = 0.0
        self.shown = before if self.moving else self.state
        played = next((event for event in events if event.name.startswith("play ")), None)
        typed = zip(played.code, played.types, strict=True) if played else ()
        self.chosen = [site for site, type in typed if type is Type.SITE]
        self.sides = [view.piece_on(before, site)[1] for site in self.chosen] or [before[MOVER]]
        self._decisive = [site for e in events if e.name == "end" for site in each(e.code[1])]
        self._moments = self.timeline.moments[::-1]
        self._changes = self.timeline.changes[::-1]
        self._at_rest: tuple[frozenset[int], Batches] | None = None
        self._holdings: tuple[Ints, bytes, Batches] | None = None
        self._arrivals: dict[Move, Actor | None] = {}

    @property
    def moving(self) -> bool:
        return self.time < self.timeline.seconds

    @property
    def has_emblems(self) -> bool:
        return self.settings.colour_marks and not self.view.theme.tells_players_by_shape

    @property
    def since(self) -> float:
        """From 0 to 1, for what appears once all is at rest."""
        return min(max((self.time - self.timeline.seconds) / FINALE_SECONDS, 0), 1)

    @property
    def finale(self) -> float:
        """How far the ending has been revealed, from 0 to 1."""
        return self.since if self.match.over else 0

    def add(self, moment: Moment) -> None:
        self._moments.insert(0, moment)

    def advance(self, seconds: float) -> list[Moment]:
        """Returns the moments that have come."""
        self.time += seconds
        if not self.moving:
            self.shown, self._changes = self.state, []
        elif self._changes and self._changes[-1].time <= self.time:
            self.shown, players = self.shown[:], len(self.view.rules.names.players)
            while self._changes and self._changes[-1].time <= self.time:
                self._changes.pop().apply(self.shown, self.view.level.table, players)
        due = []
        while self._moments and self._moments[-1].time <= self.time:
            due.append(self._moments.pop())
        return due

    def skip(self) -> None:
        self.advance(self.timeline.seconds + FINALE_SECONDS + 1)

    def show(self, camera: Camera, hand: Hand) -> tuple[Batches, list[Item]]:
        view, dock = self.view, hand.dock
        resting = [*hand.chooser.selected, *self._decisive, *(dock.doomed if dock else ())]
        apart = frozenset(self.timeline.cast.arrivals if self.moving else resting)
        if self._at_rest is None or self._at_rest[0] != apart:
            self._at_rest = apart, view.at_rest(self.state, apart)
        batches = self._at_rest[1].copy()
        self._draw_holdings(batches, hand)
        letters = labels.on_pieces(view, camera, self.state, apart)
        for pose in self._poses(camera, hand):
            if pose.piece != NONE and (size := pose.scale.min()) > 0.01:
                rows = instances(
                    pose.position, scale=pose.scale, glow=pose.glow, opacity=pose.opacity
                )
                view.draw_piece(batches, pose.piece, pose.owner, rows, faces=pose.face.colour)
                if size > 0.7:
                    model = view.piece_model(pose.piece, pose.owner)
                    letters += labels.written(view, camera, pose.face, model, pose.position)
        if dock:
            dock.draw(batches, camera.axes[2], self._dock_ages(dock))
        if self.finale:
            lamps = instances(view.centres[self._decisive], opacity=self.finale)
            view.draw(batches, view.model(view.theme.cues.pressed), lamps)
            shade = view.theme.player_colours[self.state[MOVER]]
            draw_tubes(batches, view, self._decisive, eased("out", self.finale), shade)
        elif not self.moving:
            self._draw_cues(batches, hand)
        letters += labels.numerals(view, camera, self.shown)
        if self.has_emblems:
            letters += labels.emblems(view, camera, self.shown)
        return batches, letters

    @property
    def _pulse(self) -> float:
        still = self.settings.reduced_motion
        return 0 if still else math.sin(self.time * 2 * math.pi * _PULSES_A_SECOND)

    def _draw_holdings(self, batches: Batches, hand: Hand) -> None:
        view, lights = self.view, self._lights(hand)
        key = b"" if lights is None else lights.tobytes()
        if not (self._holdings and self._holdings[0] is self.shown and self._holdings[1] == key):
            self._holdings = self.shown, key, Batches()
            view.draw_holdings(self._holdings[2], self.shown, lights)
        batches.extend(self._holdings[2])
        for flight in self.timeline.flights if self.moving else ():
            if flight.start <= self.time < flight.gone and not self.settings.reduced_motion:
                rows = in_flight(flight, self.time, view.centres)
                view.draw(batches, view.model(flight.stack.parts), rows, view.colours[flight.owner])

    def _lights(self, hand: Hand) -> Floats | None:
        """Regions show cues by glowing, since no one mark would fit them all."""
        if not self.view.land:
            return None
        lights, chooser = np.zeros(self.view.board.size), hand.chooser
        if self.moving:
            lights[self.chosen] = 0.3
            lights[self.chosen[:1]] = 0.8
            return lights
        lights[[pick for pick in hand.hinted if isinstance(pick, int)]] = 0.4
        if chooser.picked:
            lights[:] = -0.3
            lights[chooser.sites] = 0.25 + 0.2 * self._pulse
        if hand.hovered is not None and chooser.offers(hand.hovered):
            lights[hand.hovered] = 0.6 if chooser.picked else 0.25
        lights[chooser.selected] = 1
        return lights

    def _dock_ages(self, dock: Dock) -> dict[int, float]:
        first = dock.layout.look.field.address(self.view.level.table, 1)
        changes = [] if self.settings.reduced_motion or not self.moving else self.timeline.changes
        return {one.where - first: self.time - one.time for one in changes if not one.of_owner}

    def _poses(self, camera: Camera, hand: Hand) -> list[_Pose]:
        """The pieces that are not at rest."""
        view, cast = self.view, self.timeline.cast
        if self.moving:
            time = math.inf if self.settings.reduced_motion else self.time
            return [
                _Pose(one.piece, one.owner, self._face(one, time), *cast.pose(one, time))
                for one in cast.actors
            ]
        glow, size = 0.45 * self.finale, view.theme.cues.selected_scale
        poses = [self._held(site, view.centres[site], 1, glow) for site in self._decisive]
        for site in hand.chooser.selected:
            position = view.centres[site] + np.array(view.theme.board.feet) * (1 - size)
            if hand.carried and site == hand.chooser.selected[-1]:
                position = np.array([*hand.carried, 0]) + camera.axes[2] * 1.2
            poses.append(self._held(site, position, size, glow=0.12))
        return poses

    def _held(self, site: int, position: Floats, size: float, glow: float) -> _Pose:
        piece, owner = self.view.piece_on(self.state, site)
        face = self._faces.on(site, piece, owner)
        return _Pose(piece, owner, face, position, np.full(3, float(size)), glow=glow)

    def _face(self, actor: Actor, time: float) -> Face:
        """It changes as the piece arrives."""
        has_arrived = actor.site is not None and time >= actor.clips[-1].contact
        if has_arrived or actor.origin is None:
            return self._faces.on(actor.site, actor.piece, actor.owner)
        return self._old_faces.on(actor.origin, actor.piece, actor.owner)

    def _draw_cues(self, batches: Batches, hand: Hand) -> None:
        view, chooser, cues = self.view, hand.chooser, self.view.theme.cues
        move = chooser.move_with(hand.hovered)
        if move and cues.ghost:
            if move not in self._arrivals:
                self._arrivals[move] = arrival(view, self.match, move)
            if (actor := self._arrivals[move]) and actor.site is not None:
                view.draw_ghost(batches, actor.piece, actor.owner, actor.site, cues.ghost)
        if not view.land:
            self._draw_marks(batches, hand)

    def _draw_marks(self, batches: Batches, hand: Hand) -> None:
        view, chooser, cues = self.view, hand.chooser, self.view.theme.cues
        mover, pulse = view.theme.player_colours[self.state[MOVER]], self._pulse

        def mark(parts: Parts, sites: list[int], size: float = 1, opacity: float = 1) -> None:
            rows = instances(view.centres[sites], scale=(size, size, 1), opacity=opacity)
            view.draw(batches, view.model(parts), rows, mover)

        def bare(sites: list[int]) -> list[int]:
            return [site for site in sites if view.piece_on(self.state, site)[0] == NONE]

        mark(cues.hint, [pick for pick in hand.hinted if isinstance(pick, int)])
        if chooser.pressed is not None and chooser.pressed == hand.hovered:
            mark(cues.pressed, [chooser.pressed])
        if chooser.picked:
            free = bare(chooser.sites)
            taken = list(set(chooser.sites).difference(free))
            mark(cues.target, free, 1 + 0.12 * pulse, 0.9 + 0.1 * pulse)
            mark(cues.occupied_target, taken, 1 + 0.04 * pulse, 0.9 + 0.1 * pulse)
            mark(cues.pressed, bare(chooser.selected))
        elif cues.open:
            mark(cues.open, chooser.sites)


def still(view: BoardView, match: Match, width: float, height: float) -> Scene:
    """The board alone, filling a picture."""
    camera = view.camera(Rect(0, 0, width, height).inset(width / 60, height / 60))
    hand = Hand(Chooser({}), Dock(view, view.dock, match) if view.dock else None)
    batches, letters = MovePlayback(view, match, [], match.state, Settings()).show(camera, hand)
    return Scene(width, height, view.theme.palette, view.world(camera, batches), letters)
