"""The ways into the level maker. Its code is loaded only when one of them is taken."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from playset.app.content_cache import ContentCache
from playset.app.friends.friends import Friends
from playset.app.host import Website
from playset.app.playing import GameStarter
from playset.app.screens.menu import Act, Heading, Menu, Offer
from playset.app.screens.pages import Page
from playset.app.shell import Shell
from playset.boards.regions import RegionBoard
from playset.documents.problems import ContentError
from playset.engine.game import Game
from playset.engine.level import Level
from playset.language.names.legend import Contents
from playset.play.session import Session
from playset.theme.theme import Theme
from playset.translation.words import tr

if TYPE_CHECKING:
    from playset.app.maker.maker import LevelMaker


def can_make(game: Game, theme: Theme, like: Level) -> bool:
    """Whether players may draw levels of the kind of `like`."""
    has_brushes = any(found != Contents() for found in game.rules.legend.values())
    is_drawable = isinstance(like.board, RegionBoard) or (like.board.is_grid and has_brushes)
    return bool(game.level_files) and theme.screens.offers_maker and is_drawable


class MakerEntrance:
    def __init__(
        self,
        shell: Shell,
        content: ContentCache,
        playing: GameStarter,
        website: Website | None,
        friends: Friends | None,
        show_game: Callable[[Game], None],
    ) -> None:
        self._shell = shell
        self._content = content
        self._playing = playing
        self._website = website
        self._friends = friends
        self._show_game = show_game
        self._maker: LevelMaker | None = None
        self._awaited: tuple[object, str] | None = None

    @property
    def fragment(self) -> str:
        if self._awaited and self._awaited[0] is self._shell.screen:
            return self._awaited[1]
        return self._maker.fragment if self._maker else ""

    def offers(self, game: Game) -> tuple[Offer, ...]:
        """The button for a game's heading, if it has a maker."""
        show = partial(self._enter, game, lambda maker: maker.show_levels())
        return (Offer("make", tr("Make"), "edit", show),) if self._has_maker(game) else ()

    def remixing(self, session: Session) -> Act | None:
        game = self._content.game(session.game.path)
        level = session.level
        if not (self._has_maker(game) and can_make(game, self._content.theme(game), level)):
            return None
        return partial(self._enter, game, lambda maker: maker.remix(level))

    def open_address(self, game: Game, name: str) -> None:
        if self._has_maker(game):
            address = f"game={game.id}&make={name}".removesuffix("=")
            self._enter(game, lambda maker: maker.open_address(name), address)
        else:
            self._show_game(game)
            self._shell.tell(tr("{name} has no level maker.", name=tr(game.name)))

    def _has_maker(self, game: Game) -> bool:
        try:
            like = self._content.level(game, game.level_files[0]) if game.level_files else None
        except ContentError:
            return False
        return bool(like and can_make(game, self._content.theme(game), like))

    def _enter(self, game: Game, go: "Callable[[LevelMaker], None]", address: str = "") -> None:
        shell = self._shell
        shell.leave_game()
        if self._maker or not self._website:
            go(self._maker_for(game))
            return
        theme = self._content.theme(game)
        heading = Heading(
            tr("Make"),
            tr("Fetching the level maker…"),
            theme.palette,
            partial(self._show_game, game),
        )
        shell.show(Menu(heading), theme)
        waiting = shell.screen
        self._awaited = waiting, address

        def take(trouble: str) -> None:
            if shell.screen is not waiting:
                return
            with shell.guard():
                if trouble:
                    again = partial(self._enter, game, go, address)
                    shell.show(
                        Page(replace(heading, subtitle=""), [tr(trouble)], tr("Try again"), again),
                        theme,
                    )
                else:
                    go(self._maker_for(game))

        self._website.fetch_maker(take)

    def _maker_for(self, game: Game) -> "LevelMaker":
        from playset.app.maker.maker import LevelMaker
        from playset.app.maker.surroundings import Surroundings

        if not (self._maker and self._maker.game is game):
            back = partial(self._show_game, game)
            around = Surroundings(
                self._shell, self._content, self._playing, self._website, self._friends, back
            )
            self._maker = LevelMaker(game, around)
        return self._maker
