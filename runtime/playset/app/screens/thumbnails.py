"""Pictures of games and levels for the menus, painted one a frame so that no menu waits."""

import math
import random
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

from playset.app.host import Photographer
from playset.documents.data import data_folder
from playset.documents.problems import ContentError
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.moves import Record
from playset.engine.starting import new_match
from playset.scene.overlay import Bitmap, Icon, Item, Panel, Picture, Rect
from playset.scene.scene import Scene
from playset.search.opponents import choosing, quickest_strong
from playset.search.simulation import play_live
from playset.search.solver import is_puzzle
from playset.search.thinking import finish
from playset.stage.staging import still
from playset.theme.looks import Palette, mix
from playset.theme.theme import Theme

# Gives a picture at least this many pixels wide, in the shape PICTURE_SHAPE, once it is ready.
Thumbnail = Callable[[float], Bitmap | None]
PICTURE_SHAPE = 1.6

# Pictures are made in steps of this many pixels, so that resizing does not redraw them all.
_STEP = 80
_KEPT_PIXELS = 6_000_000
_SETTLING_TICKS = 120


class Thumbnails:
    def __init__(self, photographer: Photographer) -> None:
        self._photographer = photographer
        self._painted: dict[Hashable, Bitmap | None] = {}
        self._wanted: dict[Hashable, Callable[[], Bitmap]] = {}

    def of(
        self,
        key: Hashable,
        pose: Callable[[], tuple[Match, Theme]],
        sources: Sequence[Path] = (),
        is_posed: bool = True,
    ) -> Thumbnail:
        """A picture made from `sources` alone is kept until one of them changes."""

        def paint(width: int) -> Bitmap:
            match, theme = pose()
            scene = still(match, theme, width, width / PICTURE_SHAPE, is_posed)
            picture = self._photographer.photograph(scene)
            if sources:
                self._photographer.keep(sources, width, picture)
            return picture

        def thumbnail(least: float) -> Bitmap | None:
            width = max(math.ceil(least / _STEP), 1) * _STEP
            if (key, width) not in self._painted and (key, width) not in self._wanted:
                if sources and (picture := self._photographer.recall(sources, width)):
                    self._keep((key, width), picture)
                else:
                    self._wanted[key, width] = partial(paint, width)
            return self._painted.get((key, width))

        return thumbnail

    def of_scene(self, key: Hashable, scene: Callable[[], Scene]) -> Bitmap | None:
        """A picture of that scene, once it is ready."""
        if key not in self._painted:
            self._wanted.setdefault(key, lambda: self._photographer.photograph(scene()))
        return self._painted.get(key)

    def forget_wishes(self) -> None:
        self._wanted.clear()

    def forget_all(self) -> None:
        self._painted.clear()
        self.forget_wishes()

    def paint_one(self) -> bool:
        """Paints the first that was asked for, and returns whether there was one."""
        if not self._wanted:
            return False
        key, paint = next(iter(self._wanted.items()))
        try:
            self._keep(key, paint())
        except ContentError:
            self._keep(key, None)
        # What is still wanted will be asked for again, and the rest need never be painted.
        self.forget_wishes()
        return True

    def _keep(self, key: Hashable, bitmap: Bitmap | None) -> None:
        painted = self._painted
        while sum(math.prod(one.size) for one in painted.values() if one) > _KEPT_PIXELS:
            del painted[next(iter(painted))]
        painted[key] = bitmap


def framed(thumbnail: Thumbnail, frame: Rect, palette: Palette, radius: float = 10) -> list[Item]:
    """Until the picture is ready, a plain one stands in."""
    if bitmap := thumbnail(frame.width):
        return [Picture(bitmap, frame, radius)]
    ground = mix(palette.panel, palette.accent, 0.14)
    sign = mix(ground, palette.text, 0.35)
    return [Panel(frame, ground, radius), Icon("play", *frame.centre, 36, sign)]


def sources_of(game: Game, path: Path | None) -> list[Path]:
    """The level, and the folders whose files could change how it looks."""
    inner = [folder / name for folder in game.folders for name in ("boards", "art")]
    return [path or game.path, *game.folders, *inner, data_folder("content")]


def posed(game: Game, level: Level, seed: int, moves: int) -> Match:
    """A puzzle as it starts; any other game some moves in, since its board may start bare."""
    match = new_match(game.rules, level, seed)
    luck = random.Random(1)
    agent = quickest_strong(game.rules)
    if game.rules.dynamics:
        play_live(match, agent, luck, moves)
        list(match.replay(Record((), match.ticks + (_SETTLING_TICKS if moves else 0))))
        if match.result == "loss" and moves:
            return posed(game, level, seed, moves // 2)
        return match
    for _ in range(0 if is_puzzle(game.rules) else moves):
        if move := finish(choosing(match, agent, luck)):
            match.play(move)
    return match
