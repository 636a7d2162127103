"""The games, themes and levels that the app has read, as this player has them, and pictures."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from playset.app.saving.progress import Progress
from playset.app.saving.progress_keys import game_key, is_daily
from playset.app.screens.guide import GuidePage
from playset.app.screens.setup import Lineup
from playset.app.screens.thumbnails import Thumbnail, Thumbnails, posed, sources_of
from playset.documents.problems import ContentError, Report
from playset.documents.reading import parse, read_source
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.theme.hud import Paragraph
from playset.theme.reading import load_theme
from playset.theme.theme import Theme
from playset.translation.words import tr


class ContentCache:
    """Each file is read once. A level's `path` is None for a ruleset's own board."""

    def __init__(self, progress: Progress, thumbnails: Thumbnails) -> None:
        self._progress = progress
        self._profile = progress.profile
        self._thumbnails = thumbnails
        self.game: Callable[[Path], Game] = cache(self._read_game)
        self.theme: Callable[[Game], Theme] = cache(lambda game: load_theme(game, Report()))
        self.campaign: Callable[[Game], list[Path]] = cache(_campaign_of)
        self._upgraded: Callable[[Game, Path | None, tuple[tuple[str, int], ...]], Level] = cache(
            lambda game, path, bought: game.level_at(path, Report(), bought=dict(bought))
        )

    def level(self, game: Game, path: Path | None) -> Level:
        return self._upgraded(game, path, tuple(self._bought(game).items()))

    def level_for(self, game: Game, path: Path | None, seats: int | None, day: int = 0) -> Level:
        """The daily challenge is the same for everyone, so it has no upgrades."""
        if is_daily(game, path):
            return game.level_at(path, Report(), day=day)
        return game.level_at(path, Report(), seats, self._bought(game))

    def thumbnail(self, game: Game, path: Path | None, moves: int | None = None) -> Thumbnail:
        """After so many `moves`, or as many as the theme likes."""

        def pose() -> tuple[Match, Theme]:
            theme = self.theme(game)
            count = theme.screens.pose if moves is None else moves
            return posed(game, self._upgraded(game, path, ()), 0, count), theme

        sources = sources_of(game, path) if moves is None else []
        return self._thumbnails.of((game, path, "after", moves), pose, sources)

    def preview(self, game: Game, lineup: Lineup) -> Thumbnail:
        return self._thumbnails.of(
            (lineup.level, lineup.seed),
            lambda: (new_match(game.rules, lineup.level, lineup.seed), self.theme(game)),
        )

    def saved_thumbnail(self, game: Game, path: Path | None, file: str) -> Thumbnail:
        """The game in progress."""

        def pose() -> tuple[Match, Theme]:
            theme = self.theme(game)
            match = self._progress.saved_match(game, file)
            if match and match.rules is game.rules:
                return match, theme
            return posed(game, self.level(game, path), 0, theme.screens.pose), theme

        return self._thumbnails.of(
            (game, file, self._progress.files.read(file)), pose, is_posed=False
        )

    def daily_thumbnail(self, game: Game, day: int) -> Thumbnail:
        def pose() -> tuple[Match, Theme]:
            theme = self.theme(game)
            level = self.level_for(game, game.daily_file, None, day)
            return posed(game, level, day, theme.screens.pose // 3), theme

        return self._thumbnails.of((game, "day", day), pose)

    def guide(self, game: Game) -> list[GuidePage]:
        paragraphs = self.theme(game).screens.how_to_play or [Paragraph(game.about)]
        pages: list[GuidePage] = []
        for one in paragraphs:
            if one.moves is not None:
                path = game.level_with_id(one.level) or game.starting_level
                pages.append(GuidePage(self.thumbnail(game, path, one.moves)))
            pages = pages or [GuidePage(None)]
            pages[-1].paragraphs += filter(None, [tr(one.text)])
        return pages

    def _read_game(self, path: Path) -> Game:
        game = Game(path, Report())
        game.list_levels_once()
        self._progress.files.follow_renames(game)
        return game

    def _bought(self, game: Game) -> dict[str, int]:
        bought = self._profile.holdings(game_key(game))[1] if game.rules.upgrades else {}
        return {
            name: min(bought[name], len(one.prices))
            for name, one in game.rules.upgrades.items()
            if name in bought
        }


def _campaign_of(game: Game) -> list[Path]:
    found = []
    for path in game.level_files:
        with suppress(ContentError):
            found += [path] if "opponents" in parse(read_source(path)) else []
    return found
