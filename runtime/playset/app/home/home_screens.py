"""The launcher, and the title screen that takes its place where there is just one game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from playset.app.content_cache import ContentCache
from playset.app.friends.friends import Friends
from playset.app.home.progress_menu import progress_menu
from playset.app.home.saved_games import SavedGames
from playset.app.home.title_menu import TitleMenu
from playset.app.host import Website
from playset.app.screens.cards import Cards
from playset.app.screens.challenge_screens import ChallengeScreens
from playset.app.screens.gallery import Card, Gallery, ScrollPlace
from playset.app.screens.menu import HOUSE_COLOURS, Act, Heading, Menu, Offer
from playset.app.screens.pause_screens import PauseScreens
from playset.app.shell import Shell
from playset.engine.game import Game
from playset.translation.words import tr


@dataclass
class HomeScreens:
    """`paste` is the button that takes a link, where one is needed."""

    shell: Shell
    content: ContentCache
    saved_games: SavedGames
    challenges: ChallengeScreens
    asides: PauseScreens
    website: Website | None
    friends: Friends | None
    show_game: Callable[[Path], None]
    paste: Callable[[], tuple[Offer, ...]]

    def show_launcher(self, games: dict[str, Path], place: ScrollPlace) -> None:
        cards = Cards(self.content, self.shell.progress).launcher(
            games, self.show_game, self.saved_games.cards, self.challenges.show_dailies
        )
        heading = Heading("Playset", tr("Choose a game"), HOUSE_COLOURS, extras=self._extras())
        self._show(Gallery(self._with_corners(heading), [*self._rooms(), *cards], place))

    def show_title(self, game: Game, show_others: Act | None) -> None:
        theme = self.content.theme(game)
        heading = self._with_corners(Heading(tr(game.name), tr(game.about), theme.palette))
        if show_others:
            heading = replace(heading, lead=Offer("games", tr("Games"), "menu", show_others))
        cards = [make() for make in (*self._rooms(), *self.saved_games.cards([game]))]
        saved = [card for card in cards if card.name == "saved"]
        ways_in = [_way_in(card) for card in cards if card not in saved]
        ways_in.append(Offer("play", tr("Play"), "play", partial(self.show_game, game.path)))
        others = [Offer(card.name, card.title, "save", card.act) for card in saved]
        others += self._extras()
        if pages := theme.identity.credits:
            home = self.shell.show_launcher
            credits = partial(self.asides.show_story, heading, tr("Credits"), pages, home, theme)
            others.append(Offer("credits", tr("Credits"), "heart", credits))
        picture = self.content.thumbnail(game, Cards.showpiece(game))
        self._show(TitleMenu(heading, theme.identity, picture, ways_in, others))

    def _show(self, menu: Menu) -> None:
        self.shell.show(menu, None)
        if self.friends:
            self.friends.keep_up_to_date(self.shell.show_launcher)

    def _rooms(self) -> list[Callable[[], Card]]:
        return self.friends.cards() if self.friends else []

    def _extras(self) -> tuple[Offer, ...]:
        if not self.friends:
            return self.paste()
        return *self.paste(), Offer("join", tr("Join a room"), "person", self.friends.ask_for_code)

    def _with_corners(self, heading: Heading) -> Heading:
        shell = self.shell
        lead = Offer("quit", tr("Quit"), "cross", shell.quit)
        if self.website:
            menu = progress_menu(self.website, shell)
            lead = Offer("progress", tr("Progress"), "save", partial(shell.show, menu, None))
        settings = partial(self.asides.show_settings, heading, shell.show_launcher)
        corner = Offer("settings", tr("Settings"), "settings", settings)
        return replace(heading, lead=lead, corner=corner)


def _way_in(card: Card) -> Offer:
    label = f"{card.title}: {card.tag}" if card.tag else card.title
    return Offer(card.name, label, "person" if card.name.startswith("room") else "next", card.act)
