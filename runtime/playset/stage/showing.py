"""The board in motion: pieces on the move, and the cues that guide the player's hand."""

import math
from dataclasses import dataclass, replace

import numpy as np

from playset.boards.square import SquareBoard
from playset.engine.match import Match
from playset.engine.moves import Event, Move
from playset.language.kernel.layout import FIRST_FIELD, MOVER, NONE, RANDOM, Ints
from playset.language.kernel.primitives import each
from playset.stage.board_view import BoardView
from playset.stage.camera import Camera
from playset.stage.chooser import Chooser, Path
from playset.stage.easing import eased
from playset.stage.looks import Part, Parts, Shape
from playset.stage.models import build_model
from playset.stage.overlay import Item
from playset.stage.scene import Batches, World, instances
from playset.stage.shapes import Floats
from playset.stage.timeline import Actor, Timeline

FINALE_SECONDS = 0.45

_LUCK = slice(RANDOM, FIRST_FIELD)
_JOLT_PIXELS = 3
_PULSES_A_SECOND = 1.1
_ROD = Shape("lathe", profile=((1, 0), (1, 1)), sides=20)
_BALL = Shape("sphere", radius=1, sides=20)


@dataclass
class Hand:
    """What the player is doing. `carried` is where a dragged piece is held."""

    chooser: Chooser
    hovered: int | None = None
    carried: tuple[float, float] | None = None
    hinted: Path = ()


class Showing:
    """One move, from its first frame to the rest that follows it."""

    def __init__(self, view: BoardView, match: Match, events: list[Event], before: Ints) -> None:
        self.view, self.match, self.state = view, match, match.state
        self.timeline = self._timeline(events, before)
        self.time = 0.0
        self._decisive = [site for e in events if e.name == "end" for site in each(e.code[1])]
        self._at_rest: tuple[frozenset[int], Batches] | None = None
        self._outcomes: dict[Move, Actor | None] = {}

    @property
    def moving(self) -> bool:
        return self.time < self.timeline.seconds

    @property
    def finale(self) -> float:
        """How far the ending has been revealed, from 0 to 1."""
        shown = (self.time - self.timeline.seconds) / FINALE_SECONDS
        return min(max(shown, 0), 1) if self.match.over else 0

    @property
    def animating(self) -> bool:
        return self.moving or (self.match.over and self.finale < 1) or self._jolt() != 0

    def skip(self) -> None:
        self.time = self.timeline.seconds + FINALE_SECONDS + 1

    def show(self, camera: Camera, hand: Hand) -> tuple[World, list[Item]]:
        view = self.view
        camera = replace(camera, origin=(camera.origin[0], camera.origin[1] + self._jolt()))
        poses = self._poses(camera, hand)
        apart = frozenset(
            self.timeline.arrivals if self.moving else [*hand.chooser.selected, *self._decisive]
        )
        if self._at_rest is None or self._at_rest[0] != apart:
            self._at_rest = apart, view.at_rest(self.state, apart)
        batches = self._at_rest[1].copy()
        letters: list[Item] = [*view.initials(camera, self.state, apart)]
        for piece, owner, position, scale, glow in poses:
            if piece != NONE and scale.min() > 0.01:
                view.draw_piece(batches, piece, owner, instances(position, scale=scale, glow=glow))
                letters += view.initial(camera, piece, owner, position) if scale.min() > 0.7 else []
        if self.finale:
            lamps = instances(view.centres[self._decisive], opacity=self.finale)
            view.draw(batches, view.model(view.theme.cues.pressed), lamps)
            self._draw_tubes(batches)
        elif not self.moving:
            self._draw_cues(batches, hand)
        return view.world(camera, batches), letters

    def _timeline(self, events: list[Event], before: Ints) -> Timeline:
        view = self.view
        return Timeline(events, lambda site: view.piece_on(before, site), view.board, view.theme)

    def _jolt(self) -> float:
        for start, seconds in self.timeline.rumbles():
            if 0 <= (share := (self.time - start) / seconds) < 1:
                return _JOLT_PIXELS * math.cos(share * 2 * math.pi) * (1 - share)
        return 0

    def _poses(self, camera: Camera, hand: Hand) -> list[tuple[int, int, Floats, Floats, float]]:
        """The pieces that are not at rest, as piece, owner, position, scale and glow."""
        view, timeline = self.view, self.timeline
        if self.moving:
            return [(a.piece, a.owner, *timeline.pose(a, self.time), 0) for a in timeline.actors]
        poses = [
            (*view.piece_on(self.state, site), view.centres[site], np.ones(3), 0.45 * self.finale)
            for site in self._decisive
        ]
        size = view.theme.cues.selected_scale
        for site in hand.chooser.selected:
            position = view.centres[site] + np.array(view.theme.feet) * (1 - size)
            if hand.carried and site == hand.chooser.selected[-1]:
                position = np.array([*hand.carried, 0]) + camera.axes[2] * 1.2
            poses.append((*view.piece_on(self.state, site), position, np.full(3, size), 0.12))
        return poses

    def _draw_cues(self, batches: Batches, hand: Hand) -> None:
        view, chooser, cues = self.view, hand.chooser, self.view.theme.cues
        mover = view.theme.player_colours[self.state[MOVER]]

        def mark(parts: Parts, sites: list[int], size: float = 1, opacity: float = 1) -> None:
            rows = instances(view.centres[sites], scale=(size, size, 1), opacity=opacity)
            view.draw(batches, view.model(parts), rows, mover)

        mark(cues.hint, [pick for pick in hand.hinted if isinstance(pick, int)])
        if chooser.pressed is not None and chooser.pressed == hand.hovered:
            mark(cues.pressed, [chooser.pressed])
        if chooser.picked:
            pulse = math.sin(self.time * 2 * math.pi * _PULSES_A_SECOND)
            taken = {site for site in chooser.sites if view.piece_on(self.state, site)[0] != NONE}
            free = [site for site in chooser.sites if site not in taken]
            mark(cues.target, free, 1 + 0.12 * pulse, 0.9 + 0.1 * pulse)
            mark(cues.occupied_target, list(taken), 1 + 0.04 * pulse, 0.9 + 0.1 * pulse)
            mark(
                cues.pressed,
                [s for s in chooser.selected if view.piece_on(self.state, s)[0] == NONE],
            )
        elif cues.open:
            mark(cues.open, chooser.sites)
        move = chooser.move_with(hand.hovered)
        if move and cues.ghost and (actor := self._outcome(move)) and actor.site is not None:
            view.draw_ghost(batches, actor.piece, actor.owner, actor.site, cues.ghost)

    def _outcome(self, move: Move) -> Actor | None:
        """The piece that a move puts or moves, where it would come to rest."""
        if move not in self._outcomes:
            trial = self.match.copy()
            events = trial.play(move)
            actors = self._timeline(events, self.state).actors
            found = next((actor for actor in actors if actor.site is not None), None)
            # Showing how chance falls would give it away.
            self._outcomes[move] = None if trial.state[_LUCK] != self.state[_LUCK] else found
        return self._outcomes[move]

    def _draw_tubes(self, batches: Batches) -> None:
        view, tube = self.view, self.view.theme.cues.line
        if not tube.radius:
            return
        rod = build_model((Part(_ROD, tube.material, turn=(0, 90, 0)),), (0,))
        ball = build_model((Part(_BALL, tube.material),), (0,))
        shade = view.theme.player_colours[self.state[MOVER]]
        for first, last in straight_runs(self._decisive, view.board):
            way = view.centres[last] - view.centres[first]
            overhang = way / np.linalg.norm(way) * 0.3
            start = view.centres[first] - overhang + (0, 0, tube.height)
            span = (way + 2 * overhang) * eased("out", self.finale)
            scale = (max(float(np.linalg.norm(span)), 0.001), tube.radius, tube.radius)
            angle = math.atan2(way[1], way[0])
            view.draw(batches, rod, instances(start, scale=scale, angle=angle, glow=0.08), shade)
            view.draw(
                batches, ball, instances([start, start + span], scale=tube.radius, glow=0.08), shade
            )


def straight_runs(sites: list[int], board: SquareBoard) -> list[tuple[int, int]]:
    """The ends of the fewest long lines, of three or more, that cover the sites."""
    cells, runs = {board.cell(site): site for site in sites}, []
    for across, up in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        for column, row in cells:
            if (column - across, row - up) not in cells:
                run: list[int] = []
                while (cell := (column + across * len(run), row + up * len(run))) in cells:
                    run.append(cells[cell])
                runs.append(run)
    covered: set[int] = set()
    ends = []
    for run in sorted(runs, key=len, reverse=True):
        if len(run) >= 3 and not covered.issuperset(run):
            covered.update(run)
            ends.append((run[0], run[-1]))
    return ends
