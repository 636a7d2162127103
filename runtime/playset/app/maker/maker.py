"""Which of the maker's screens the player is on, and where each of its buttons leads."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset import templates
from playset.app.author import Author
from playset.app.maker.drawing import Drawing
from playset.app.maker.level_files import MadeLevels
from playset.app.maker.level_lists import LevelCards
from playset.app.maker.level_texts import drawn_text, remix_of
from playset.app.maker.packing import Packing
from playset.app.maker.sharing import Sharing
from playset.app.maker.surroundings import Surroundings
from playset.app.maker.workbench import Workbench
from playset.app.screens.gallery import Card, Gallery, ScrollPlace, WorldIndex
from playset.app.screens.menu import Heading, LabelledActs, Menu, Offer
from playset.app.screens.pages import Choices, Page
from playset.documents.problems import ContentError
from playset.engine.game import Game
from playset.engine.level import Level
from playset.search.solver import is_puzzle
from playset.translation.words import tr, translatable

_LIST = "list"
_HOW_TO_BEGIN = translatable(
    "Start with a blank board, a generated one, or a level that you have played."
)


class LevelMaker:
    def __init__(self, game: Game, around: Surroundings) -> None:
        self.game = game
        self.workbench: Workbench | None = None
        self._around = around
        self._shell = around.shell
        self._theme = around.content.theme(game)
        self._files = MadeLevels(around.shell.profile, game)
        self._cards = LevelCards(game, around, self._files)
        self._author = Author(around.shell.profile)
        self._sharing = Sharing(game, around, self._author)
        self._place = ScrollPlace()
        self._list: object = None

    @property
    def fragment(self) -> str:
        """What would bring a reloaded page back here. It is empty once the maker is left."""
        if self._shell.screen is self._list:
            return f"game={self.game.id}&make={_LIST}"
        if self.workbench and self.workbench.is_shown:
            return f"game={self.game.id}&make={self.workbench.drawing.id}".removesuffix("=")
        return ""

    def open_address(self, name: str) -> None:
        if not name:
            self.draw_on_blank()
        elif name in self._files.ids:
            self._open(name)
        else:
            self.show_levels()

    def show_levels(self) -> None:
        files = self._files
        ids = files.ids
        sent = self._cards.sent
        extras = [Offer("blank", tr("Blank"), "new", self.draw_on_blank)]
        if is_puzzle(self.game.rules) or templates.is_played_on_regions(self.game):
            extras.append(Offer("generate", tr("Generate"), "shuffle", self._generate))
        extras.append(Offer("remix", tr("Remix"), "edit", self._choose_a_remix))
        if len(ids) > 1:
            packing = Packing(
                self.game, self._around, self._cards, self._sharing, ids, self.show_levels
            )
            extras.append(Offer("pack", tr("Pack"), "send", packing.show))
        undo = Offer("undelete", tr("Undelete"), "undo", partial(self._and_list, files.undelete))
        corner = undo if files.can_undelete else None
        heading = Heading(tr("My Levels"), "", self._theme.palette, self._around.leave, corner)
        cards: list[Callable[[], Card]] = [partial(self._own_card, one) for one in ids]
        cards += [partial(self._sent_card, file) for file in sent]
        owners = WorldIndex(
            lambda n: tr("Yours") if n < len(ids) else tr("Sent to you"), lambda _: ""
        )
        if cards:
            heading = replace(heading, extras=tuple(extras))
            menu: Menu = Gallery(heading, cards, self._place, None, owners if sent else None)
        else:
            starts: LabelledActs = {one.name: (one.label, one.act) for one in extras}
            menu = Choices(replace(heading, subtitle=tr(_HOW_TO_BEGIN)), starts)
        self._shell.show(menu, self._theme)
        self._list = self._shell.screen

    def draw_on_blank(self) -> None:
        self._draw(self._blank())

    def _blank(self) -> Drawing:
        number = len(self._files.ids) + 1
        name = tr("My level {number}", number=number)
        if templates.is_played_on_regions(self.game):
            name = tr("My map {number}", number=number)
        return self._drawing(templates.blank_level(self.game, name))

    def remix(self, level: Level) -> None:
        worn = self._theme.for_level(level)
        variant = next((name for name, one in self._theme.variants.items() if one is worn), "")
        self._draw(self._drawing(remix_of(self.game, level, variant)))

    def _drawing(self, text: str) -> Drawing:
        return Drawing(self.game, self._theme, self._files, text)

    def _draw(self, drawing: Drawing) -> None:
        self.workbench = Workbench(
            drawing, self._around, self._author, self._sharing, self.show_levels
        )
        self.workbench.show()

    def _generate(self) -> None:
        self._shell.seed += 1
        drawing = self._blank()
        drawing.generate(self._shell.seed)
        self._draw(drawing)

    def _open(self, level_id: str) -> None:
        try:
            document = self._cards.document_of(level_id)
            drawing = self._drawing(drawn_text(document))
        except ContentError as error:
            self._show_trouble(level_id, error)
            return
        drawing.id = level_id
        drawing.stored = document.place.source.text
        drawing.own_moves = [one.text for one in document["solution"].items]
        self._draw(drawing)

    def _show_trouble(self, level_id: str, error: ContentError) -> None:
        """As when the game's legend has changed."""

        def save() -> None:
            self._sharing.save_file("level", self._files.read(level_id).text)

        words = [
            tr("Line {line}: {message}.", line=one.line, message=one.message)
            for one in error.problems[:3]
        ]
        words.append(tr("It is kept. Its file can be mended in Playset's editor."))
        heading = Heading(tr("It cannot be opened"), "", self._theme.palette, self.show_levels)
        self._shell.show(Page(heading, words, tr("Save as a file"), save), self._theme)

    def _choose_a_remix(self) -> None:
        remix = self._remix_file
        cards: list[Callable[[], Card]] = [
            partial(self._cards.of_a_link, file, remix) for file in self._cards.sent
        ]
        cards += [partial(self._cards.of_the_game, path, remix) for path in self._cards.played]
        about = tr("Levels that you have played, or been sent")
        heading = Heading(tr("Remix"), about, self._theme.palette, self.show_levels)
        self._shell.show(Gallery(heading, cards), self._theme)

    def _own_card(self, level_id: str) -> Card:
        card = self._cards.made(level_id, partial(self._open, level_id))

        def delete() -> None:
            self._and_list(partial(self._files.delete, level_id))
            self._shell.tell(
                tr("{title} is deleted. Undelete brings it back.", title=card.title), at_once=True
            )

        return replace(card, button=Offer("delete", tr("Delete"), "", delete))

    def _sent_card(self, file: str) -> Card:
        card = self._cards.of_a_link(file, partial(self._around.playing.enter, self.game))
        remix = partial(self._remix_file, self._shell.progress.files.open_level(file))
        return replace(card, button=Offer("remix", tr("Remix"), "", remix))

    def _remix_file(self, path: Path) -> None:
        self.remix(self._around.content.level(self.game, path))

    def _and_list(self, change: Callable[[], None]) -> None:
        change()
        self.show_levels()
