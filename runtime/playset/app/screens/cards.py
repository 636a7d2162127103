"""The cards of the launcher and the level pickers, with what the player has to show for each."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.campaign import campaign_seats, opponents_in_words
from playset.app.content_cache import ContentCache
from playset.app.links import link_id_of
from playset.app.saving.daily import Daily, today
from playset.app.saving.progress import Progress
from playset.app.saving.records import Records
from playset.app.screens.gallery import Card, WorldIndex
from playset.app.screens.menu import Act
from playset.app.screens.thumbnails import Thumbnail
from playset.documents import folders
from playset.documents.problems import ContentError
from playset.documents.reading import parse, read_source
from playset.engine.game import Game
from playset.translation.words import tr


class Cards:
    def __init__(self, content: ContentCache, progress: Progress) -> None:
        self._content = content
        self._progress = progress
        self._profile = progress.profile

    def launcher(
        self,
        rulesets: dict[str, Path],
        choose: Callable[[Path], None],
        saved: Callable[[list[Game]], list[Callable[[], Card]]],
        show_dailies: Callable[[list[Game]], None],
    ) -> list[Callable[[], Card]]:
        """The `saved` games, the featured ones, the day's challenges, and then the rest."""
        games = {}
        cards = {}
        for name, path in rulesets.items():
            act = partial(choose, path)
            try:
                games[name] = self._content.game(path)
                cards[name] = partial(self._game, name, games[name], act)
            except ContentError:
                cards[name] = partial(
                    Card, name, name, _no_picture, act, tr("Its rules have a mistake.")
                )
        listed = folders.featured_file().read_text(encoding="utf-8").split()
        featured = [name for name in listed if name in games]
        order = [*featured, *(name for name in games if name not in featured)]
        daily = [games[name] for name in order if games[name].daily_file]
        return [
            *saved(list(games.values())),
            *(cards[name] for name in featured),
            *([partial(self._today, daily, partial(show_dailies, daily))] if daily else []),
            *(card for name, card in cards.items() if name not in featured),
        ]

    def worlds(self, game: Game, paths: Sequence[Path | None]) -> WorldIndex:
        def name_of(number: int) -> str:
            path = paths[number]
            with suppress(ContentError):
                return tr(parse(read_source(path))["world"].text) if path else ""
            return ""

        def note_on(cards: range) -> str:
            if len(game.players) > 1 or game.rules.score:
                return ""
            stars = Records(game, self._profile).stars_on(paths[cards.start : cards.stop])
            return tr("{stars} of {total} stars", stars=stars, total=3 * len(cards))

        return WorldIndex(name_of, note_on)

    def daily(self, game: Game, act: Act) -> Card:
        daily = Daily(game, self._profile)
        thumbnail = self._content.daily_thumbnail(game, today())
        note = daily.result(today()).capitalize() or tr("Not played today")
        return Card(game.id, tr(game.name), thumbnail, act, note=note, tag=daily.streak_words)

    def level(self, game: Game, path: Path | None, number: int, act: Act, lock: str = "") -> Card:
        """`lock` says what would open one that is shut."""
        name = (link_id_of(path) or folders.level_id(path)) if path else game.id
        records = Records(game, self._profile)
        card = Card(
            name,
            tr("{number}. {name} (has a mistake)", number=number, name=name),
            self._picture(game, path),
            act,
        )
        with suppress(ContentError):
            level = self._content.level(game, path)
            title = f"{number}. {tr(level.name) if path else tr('Standard')}"
            card = replace(card, title=title)
            if lock:
                return replace(card, note=lock, is_locked=True)
            if len(game.players) > 1:
                tag = tr("Won") if records.has_won(path) else ""
                return replace(card, note=opponents_in_words(campaign_seats(level)), tag=tag)
            if not game.rules.score:
                return replace(card, stars=records.stars(path, level.par))
        if len(game.players) == 1 and game.rules.score:
            score = self._progress.best_score(game, path)
            note = (
                tr("Done")
                if records.has_won(path)
                else tr("Best {score}", score=f"{score:,}")
                if score
                else " "
            )
            return replace(card, note=note)
        return card

    def _picture(self, game: Game, path: Path | None) -> Thumbnail:
        file = self._progress.files.usual_file(game, path)
        if len(game.players) == 1 and self._progress.files.has_moves(file):
            return self._content.saved_thumbnail(game, path, file)
        return self._content.thumbnail(game, path)

    @staticmethod
    def showpiece(game: Game) -> Path | None:
        """The level whose picture stands for the game."""
        if game.has_board or game.rules.dynamics:
            return game.starting_level
        return next(reversed(game.level_files), None)

    def _game(self, name: str, game: Game, act: Act) -> Card:
        records = Records(game, self._profile)
        thumbnail = self._content.thumbnail(game, self.showpiece(game))
        card = Card(
            name, tr(game.name), thumbnail, act, tr(game.about) or " ", note=records.summary
        )
        card = replace(card, tag=records.daily.streak_words)
        # Reading every theme would slow the launcher, and plain letters need no font of their own.
        with suppress(ContentError):
            if not (card.title + card.about).isascii():
                card = replace(card, font=self._content.theme(game).palette.font)
        return card

    def _today(self, games: list[Game], act: Act) -> Card:
        left = [game for game in games if Daily(game, self._profile).figure(today()) is None]
        shown = games[today() % len(games)]
        thumbnail = self._content.thumbnail(shown, shown.daily_file)
        note = tr("{count} of {total} done", count=len(games) - len(left), total=len(games))
        about = tr("The same for everyone, and new each day.")
        return Card("today", tr("Daily challenges"), thumbnail, act, about, note=note)


def _no_picture(width: float) -> None:
    return None
