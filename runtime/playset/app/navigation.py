"""Which screen the player is on, and where each button leads."""

import logging
import math
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path

from PIL import Image

from playset.app.menus import (
    HOUSE_COLOURS,
    PICTURE_SHAPE,
    Card,
    Gallery,
    Portrait,
    Seating,
    Trouble,
)
from playset.app.profile import Profile
from playset.documents import folders
from playset.documents.problems import ContentError, Report
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.stage.board_view import BoardView
from playset.stage.overlay import Bitmap
from playset.stage.scene import Scene
from playset.stage.sitting import Sitting, stars
from playset.stage.stage import Exits, Stage
from playset.stage.theme import Theme, load_theme
from playset.stage.widgets import Screen

_log = logging.getLogger(__name__)

# Pictures are made in steps of this many pixels, so that resizing does not redraw them all.
_PICTURE_STEP = 80
_POSED_MOVES = 5


class App:
    """Needs no window: `photograph` turns a scene into pixels for the cards."""

    def __init__(
        self, profile: Profile, photograph: Callable[[Scene], Image.Image], seed: int = 0
    ) -> None:
        self.profile, self.photograph, self.seed = profile, photograph, seed
        self.screen: Screen = Gallery("Playset", "", HOUSE_COLOURS, None, [])
        self._theme = cache(lambda game: load_theme(game, Report()))
        self._portrait = lru_cache(maxsize=64)(self._paint_portrait)
        self._game = cache(lambda path: Game(path, Report()))
        self._level = cache(lambda game, path: game.load_level(path, Report()))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Hosts run every event in this, so that faulty content gives a page and not a crash."""
        try:
            yield
        except ContentError as error:
            _log.error("%s", error)
            lines = [
                line
                for one in error.problems
                for line in (f"{one.file}, line {one.line}", f"{one.message}: {one.suggestion}")
            ]
            self._show(Trouble(lines, self.show_launcher))

    def show_launcher(self) -> None:
        cards = [self._game_card(name, path) for name, path in folders.games().items()]
        self._show(Gallery("Playset", "Choose a game", HOUSE_COLOURS, None, cards))

    def open(self, game: Game) -> None:
        self._enter(game, game.starting_level)

    def _show(self, screen: Screen) -> None:
        screen.resize(self.screen.width, self.screen.height)
        self.screen = screen

    def _game_card(self, name: str, path: Path) -> Card:
        def choose() -> None:
            game = self._game(path)
            if game.level_files:
                self._show_levels(game)
            else:
                self._enter(game, None)

        try:
            game = self._game(path)
        except ContentError:
            return Card(name, name, lambda _: None, choose, "Its rules have a mistake.")
        showpiece = next(reversed(game.level_files), None)
        return Card(name, game.name, self._portrait_of(game, showpiece), choose, game.about or " ")

    def _show_levels(self, game: Game) -> None:
        paths: list[Path | None] = [*[None] * game.has_board, *game.level_files]
        cards = [self._level_card(game, path, number) for number, path in enumerate(paths, 1)]
        palette = self._theme(game).palette
        self._show(Gallery(game.name, game.about, palette, self.show_launcher, cards))

    def _level_card(self, game: Game, path: Path | None, number: int) -> Card:
        name, earned = folders.level_id(path) if path else game.id, None
        try:
            level = self._level(game, path)
            title = level.name
            if len(game.players) == 1:
                best = self.profile.best(game.id, level.id)
                earned = 0 if best is None else stars(best, level.par)
        except ContentError:
            title = f"{name} (has a mistake)"
        enter = partial(self._enter, game, path)
        return Card(name, f"{number}. {title}", self._portrait_of(game, path), enter, stars=earned)

    def _enter(self, game: Game, path: Path | None) -> None:
        files, level, theme = game.level_files, self._level(game, path), self._theme(game)
        back = partial(self._show_levels, game) if files else self.show_launcher
        if len(game.players) == 1:
            following = files[files.index(path) + 1 :] if path in files else []
            onward = partial(self._enter, game, following[0]) if following else None
            # A level from elsewhere may share an id with one of the game's own.
            record = self._record if path is None or path in files else None
            self._play(Sitting(game, level, self.seed), theme, Exits(back, onward, record))
            return

        def start(opponent: str | None) -> None:
            exits = Exits(back=partial(self._enter, game, path))
            self._play(Sitting(game, level, self.seed, opponent), theme, exits)

        poster = Card(game.id, game.name, self._portrait_of(game, path), back, game.about)
        self._show(Seating(poster, len(game.players), theme.palette, back, start))

    def _play(self, sitting: Sitting, theme: Theme, exits: Exits) -> None:
        self.seed += 1000
        self._show(Stage(sitting, theme, exits))

    def _record(self, sitting: Sitting) -> None:
        if sitting.match.winner:
            self.profile.record(sitting.game.id, sitting.level.id, len(sitting.match.history))

    def _portrait_of(self, game: Game, path: Path | None) -> Portrait:
        return lambda width: self._portrait(game, path, math.ceil(width / _PICTURE_STEP))

    def _paint_portrait(self, game: Game, path: Path | None, steps: int) -> Bitmap | None:
        try:
            level = self._level(game, path)
            view = BoardView(game.rules, level, self._theme(game))
            width = steps * _PICTURE_STEP
            scene = view.still(_posed(game, level).state, width, width / PICTURE_SHAPE)
        except ContentError:
            return None
        return Bitmap(self.photograph(scene))


def _posed(game: Game, level: Level) -> Match:
    """A puzzle as it starts; any other game a few moves in, since its board may start bare."""
    match, luck = Match(game.rules, level), random.Random(1)
    while len(game.players) > 1 and match.moves and len(match.history) < _POSED_MOVES:
        match.play(luck.choice(match.moves))
    return match
