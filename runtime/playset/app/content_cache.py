"""The games, themes and levels that the app has read, as this player has them, and their cards."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from playset.app.gallery import Card
from playset.app.menus import Act
from playset.app.progress import Progress, keys_of
from playset.app.setup import Lineup
from playset.app.thumbnails import Thumbnail, Thumbnails, posed, sources_of
from playset.documents import folders
from playset.documents.problems import ContentError, Report
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.stage.session import stars
from playset.theme.reading import load_theme
from playset.theme.theme import Theme


class ContentCache:
    """Each file is read once. A level's `path` is None for a ruleset's own board."""

    def __init__(self, progress: Progress, thumbnails: Thumbnails) -> None:
        self._progress = progress
        self._profile = progress.profile
        self._thumbnails = thumbnails
        self.game: Callable[[Path], Game] = cache(self._read_game)
        self.theme: Callable[[Game], Theme] = cache(lambda game: load_theme(game, Report()))
        self._upgraded: Callable[[Game, Path | None, tuple[tuple[str, int], ...]], Level] = cache(
            lambda game, path, bought: game.level_at(path, Report(), bought=dict(bought))
        )

    def level(self, game: Game, path: Path | None) -> Level:
        return self._upgraded(game, path, tuple(self._bought(game).items()))

    def level_for(self, game: Game, path: Path | None, seats: int | None) -> Level:
        return game.level_at(path, Report(), seats, self._bought(game))

    def thumbnail(self, game: Game, path: Path | None) -> Thumbnail:
        def pose() -> tuple[Match, Theme]:
            theme = self.theme(game)
            return posed(game, self._upgraded(game, path, ()), 0, theme.screens.pose), theme

        return self._thumbnails.of((game, path), pose, sources_of(game, path))

    def preview(self, game: Game, lineup: Lineup) -> Thumbnail:
        return self._thumbnails.of(
            (lineup.level, lineup.seed),
            lambda: (new_match(game.rules, lineup.level, lineup.seed), self.theme(game)),
        )

    def game_card(self, name: str, path: Path, act: Act) -> Card:
        try:
            game = self.game(path)
        except ContentError:
            return Card(name, name, lambda _: None, act, "Its rules have a mistake.")
        showpiece = game.starting_level
        if not (game.has_board or game.rules.dynamics):
            showpiece = next(reversed(game.level_files), None)
        card = Card(name, game.name, self.thumbnail(game, showpiece), act, game.about or " ")
        # Reading every theme would slow the launcher, and plain letters need no font of their own.
        with suppress(ContentError):
            if not (game.name + game.about).isascii():
                card = replace(card, font=self.theme(game).palette.font)
        return card

    def level_card(self, game: Game, path: Path | None, number: int, act: Act) -> Card:
        name = folders.level_id(path) if path else game.id
        is_solo = len(game.players) == 1
        fewest_moves = self._profile.best(*keys_of(game, path)) if is_solo else None
        earned = None
        note = ""
        world = ""
        try:
            level = self.level(game, path)
            title = level.name if path else "Standard"
            world = level.document.get("world", "")
            if is_solo and not game.rules.score:
                earned = 0 if fewest_moves is None else stars(fewest_moves, level.par)
        except ContentError:
            title = f"{name} (has a mistake)"
        if is_solo and game.rules.score:
            score = self._progress.best_score(game, path)
            note = "Done" if fewest_moves is not None else f"Best {score:,}" if score else " "
        thumbnail = self.thumbnail(game, path)
        return Card(name, f"{number}. {title}", thumbnail, act, "", earned, note, world)

    def _read_game(self, path: Path) -> Game:
        game = Game(path, Report())
        self._progress.follow_renames(game)
        return game

    def _bought(self, game: Game) -> dict[str, int]:
        bought = self._profile.holdings(keys_of(game, None)[0])[1] if game.rules.upgrades else {}
        return {
            name: min(bought[name], len(one.prices))
            for name, one in game.rules.upgrades.items()
            if name in bought
        }
