"""The maker's lists: My Levels, the levels that can be remixed, and those that go in a pack."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.maker.level_files import MadeLevels
from playset.app.maker.surroundings import Surroundings
from playset.app.saving.progress_keys import game_key
from playset.app.screens.cards import Cards
from playset.app.screens.gallery import Card
from playset.app.screens.menu import Act
from playset.documents import folders
from playset.documents.loading import read_document
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report
from playset.engine.game import Game
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.theme.theme import Theme
from playset.translation.words import tr


class LevelCards:
    def __init__(self, game: Game, around: Surroundings, files: MadeLevels) -> None:
        self._game = game
        self._around = around
        self._files = files
        self._saves = around.shell.progress.files
        self._cards = Cards(around.content, around.shell.progress)

    @property
    def sent(self) -> list[str]:
        """The files of the levels that came in links."""
        return self._saves.levels_from_links(self._game)

    @property
    def played(self) -> list[Path]:
        """Of the game's own levels. The first is there even for a newcomer."""
        begun = self._around.shell.profile.levels_of(game_key(self._game))
        first, *rest = self._game.level_files
        return [first, *(path for path in rest if folders.level_id(path) in begun)]

    def document_of(self, level_id: str) -> Node:
        """Raises ContentError."""
        return read_document(self._files.read(level_id), "level", Report())

    def made(self, level_id: str, act: Act) -> Card:
        game = self._game
        try:
            document = self.document_of(level_id)
        except ContentError:
            return Card(level_id, tr("Damaged"), lambda _: None, act, note=" ")

        def pose() -> tuple[Match, Theme]:
            level = game.read_level(document, Report(drafting=True))
            return new_match(game.rules, level), self._around.content.theme(game)

        picture = self._around.shell.thumbnails.of((game, document.place.source.text), pose)
        note = (
            tr("Par {par}", par=document["par"].text) if "par" in document else tr("Ready to share")
        )
        note = tr("Draft") if document["draft"].value else note
        return Card(level_id, document["name"].text, picture, act, note=note)

    def of_a_link(self, file: str, choose: Callable[[Path], None]) -> Card:
        path = self._saves.open_level(file)
        card = self.of_the_game(path, choose)
        with suppress(ContentError):
            author = self._around.content.level(self._game, path).document["author"].text
            card = replace(
                card, note=tr("By {author}", author=author) if author else tr("From a link")
            )
        return card

    def of_the_game(self, path: Path, choose: Callable[[Path], None]) -> Card:
        card = self._cards.level(self._game, path, 0, partial(choose, path))
        return replace(card, title=card.title.removeprefix("0. "), stars=None, note=" ", tag="")
