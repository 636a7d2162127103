"""The ways to the daily challenges and the achievements."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from playset.app.content_cache import ContentCache
from playset.app.host import Website
from playset.app.saving.daily import Daily, today
from playset.app.saving.records import Records
from playset.app.screens.cards import Cards
from playset.app.screens.challenges import Challenges, DailyOffer
from playset.app.screens.gallery import Gallery
from playset.app.screens.menu import Act, Heading
from playset.app.shell import Shell
from playset.engine.game import DAILY, Game
from playset.translation.words import tr


class ChallengeScreens:
    def __init__(
        self,
        shell: Shell,
        content: ContentCache,
        cards: Cards,
        play: Callable[[Game], None],
        website: Website | None,
    ) -> None:
        self._shell = shell
        self._content = content
        self._cards = cards
        self._play = play
        self._website = website

    def show_dailies(self, games: list[Game]) -> None:
        cards = [partial(self._cards.daily, game, partial(self._play, game)) for game in games]
        subtitle = tr("The same for everyone, and new each day")
        heading = Heading(
            tr("Daily challenges"), subtitle, self._shell.house_colours, self._shell.show_launcher
        )
        self._shell.show(Gallery(heading, cards), None)

    def show(self, game: Game, back: Act) -> None:
        theme = self._content.theme(game)
        records = Records(game, self._shell.profile)
        offer = None
        if game.daily_file:
            share = partial(self.share, game, today()) if records.daily.result(today()) else None
            offer = DailyOffer(records.daily.summary, partial(self._play, game), share)
        listed = [(one, name in records.earned) for name, one in theme.achievements.items()]
        heading = Heading(tr("Challenges"), "", theme.palette, back)
        self._shell.show(Challenges(heading, offer, listed), theme)

    def share(self, game: Game, day: int) -> None:
        """The result, with a link to the challenge if the game is published."""
        result = Daily(game, self._shell.profile).to_share(day)
        fragment = urlencode({"game": game.id, "level": DAILY})
        link = game.site_address and f"{game.site_address}#{fragment}"
        if self._website:
            link = self._website.address_with(fragment)
        self._shell.to_share.append(f"{result} {link}".strip())
