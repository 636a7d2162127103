"""The level as a designer paints it: the game's own picture, with a cursor and coordinates."""

import math
from collections.abc import Callable

from playset.boards.square import SquareBoard
from playset.engine.game import Game
from playset.language.kernel.layout import NONE, OCCUPIED
from playset.language.kernel.primitives import each, load
from playset.stage.board_view import BoardView
from playset.stage.camera import Camera
from playset.stage.labels import initials
from playset.stage.looks import WHITE, Material, Part, Shape
from playset.stage.overlay import Item, Rect, Text
from playset.stage.scene import Batches, Scene, instances
from playset.stage.screen import Screen
from playset.stage.widgets import Button
from playset_editor.document import LevelDocument, open_symbol

_MARGIN = 30
_GHOST = 0.35
_MAX_GHOSTS = 100
_CURSOR_SIDE = Shape("box", (1, 0.05, 0.01))
_CURSOR = tuple(
    Part(_CURSOR_SIDE, Material(WHITE, "flat", shadow=False), (x, y, 0), (0, 0, 90 * bool(x)))
    for x, y in ((0, 0.475), (0, -0.475), (0.475, 0), (-0.475, 0))
)


class DrawingBoard(Screen):
    """`choose` is told of a typed legend character, which is a brush's shortcut."""

    def __init__(
        self, document: LevelDocument, game: Game, view: BoardView, choose: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.document, self.game, self.view, self.choose = document, game, view, choose
        self.brush = open_symbol(game)
        self.erasing = False
        self._cursor: int | None = None
        self._stroke: object = None
        self._last = (0.0, 0.0)

    @property
    def camera(self) -> Camera:
        return self.view.camera(Rect(0, 0, self.width, self.height).inset(_MARGIN, _MARGIN))

    def press(self, x: float, y: float) -> bool:
        self._stroke, self._last = object(), (x, y)
        self.hover(x, y)
        return False

    def hover(self, x: float, y: float) -> None:
        site = self.view.site_under(self.camera, x, y)
        self.changed |= site != self._cursor
        self._cursor = site
        if self._stroke:
            symbol = open_symbol(self.game) if self.erasing else self.brush
            self.document.paint(self._crossed(x, y), symbol, self._stroke)
            self._last = (x, y)

    def release(self, x: float, y: float) -> bool:
        self._stroke, self.erasing = None, False
        return False

    def key(self, name: str) -> None:
        self.shortcut(name)

    def shortcut(self, name: str) -> None:
        self.choose(" " if name == "space" else name)

    def tick(self, seconds: float) -> None:
        """Nothing moves while a level is being drawn."""

    def buttons(self) -> list[Button]:
        return []

    def scene(self) -> Scene:
        view, camera, drawn = self.view, self.camera, self.view.level.drawn
        batches = view.at_rest(drawn)
        view.draw_holdings(batches, self.document.start.state if self.document.start else drawn)
        self._draw_settled(batches)
        if self._cursor is not None and not view.land and self._cursor < view.board.size:
            # Toward the eye, it stays in the same place on screen but nothing can hide it.
            spot = view.centres[self._cursor] + (0, 0, view.theme.view.touch_height)
            view.draw(batches, view.model(_CURSOR), instances(spot + camera.axes[2] * 5))
            contents = self.game.rules.legend.get(self.brush)
            vacant = view.piece_on(drawn, self._cursor)[0] == NONE
            if contents and contents.piece != NONE and vacant and not self.erasing:
                view.draw_ghost(batches, contents.piece, contents.owner, self._cursor, 0.6)
        overlay = [*initials(view, camera, drawn), *self._coordinates(camera)]
        return Scene(
            self.width, self.height, view.theme.palette, view.world(camera, batches), overlay
        )

    def _crossed(self, x: float, y: float) -> set[int]:
        """Every site between the last pointer position and this, so a fast stroke has no gaps."""
        camera, (from_x, from_y) = self.camera, self._last
        steps = math.ceil(3 * math.dist(self._last, (x, y)) / camera.pixels_per_site) + 1
        shares = (step / steps for step in range(steps + 1))
        points = (
            (from_x + (x - from_x) * share, from_y + (y - from_y) * share) for share in shares
        )
        sites = (self.view.site_under(camera, *point) for point in points)
        return {site for site in sites if site is not None}

    def _draw_settled(self, batches: Batches) -> None:
        """Ghosts show where the ruleset's setup will put pieces, as when they fall."""
        if start := self.document.start:
            arrived = load(start.state, OCCUPIED) & ~load(self.view.level.drawn, OCCUPIED)
            for site in list(each(arrived))[:_MAX_GHOSTS]:
                self.view.draw_ghost(batches, *self.view.piece_on(start.state, site), site, _GHOST)

    def _coordinates(self, camera: Camera) -> list[Item]:
        view, board, ink = self.view, self.view.board, self.view.theme.palette.text
        if not isinstance(board, SquareBoard):
            spots = (view.pixel_of(camera, site) for site in range(board.size))
            return [Text(board.name(n), x, y + 24, 15, WHITE) for n, (x, y) in enumerate(spots)]
        every = math.ceil(26 / camera.pixels_per_site)
        (left, bottom, _), height = view.bounds[0], view.theme.view.touch_height
        labels: list[Item] = []
        for site in range(0, board.width, every):
            x, y = camera.project((view.centres[site, 0], bottom, height))
            labels.append(Text(board.name(site)[:-1], x, y + 17, 13, ink, opacity=0.6))
        for row in range(0, board.height, every):
            x, y = camera.project((left, view.centres[row * board.width, 1], height))
            labels.append(Text(str(row + 1), x - 14, y, 13, ink, opacity=0.6))
        return labels
