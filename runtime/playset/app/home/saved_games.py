"""The launcher's Continue, and the list of every unfinished game and every level from a link."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.content_cache import ContentCache
from playset.app.links import link_id_of
from playset.app.playing import GameStarter
from playset.app.saving.daily import in_words
from playset.app.saving.progress_keys import is_daily
from playset.app.saving.save_files import SavedGame, SavedLevel, is_beside
from playset.app.screens.gallery import Card, Gallery, ScrollPlace
from playset.app.screens.menu import Act, Heading, LabelledActs, Offer
from playset.app.screens.pages import Choices
from playset.app.shell import Shell
from playset.documents.problems import ContentError
from playset.engine.game import Game
from playset.translation.words import tr, tr_moves

Entry = SavedGame | SavedLevel


class SavedGames:
    def __init__(self, shell: Shell, content: ContentCache, playing: GameStarter) -> None:
        self._shell = shell
        self._content = content
        self._playing = playing
        self._files = shell.progress.files
        self._place = ScrollPlace()

    def cards(self, games: list[Game]) -> list[Callable[[], Card]]:
        """For the launcher: the latest game, and the way to the list unless that is all of it."""
        entries = self._files.unfinished(games)
        found: list[Callable[[], Card]] = []
        if entries and isinstance(entries[0], SavedGame):
            found.append(partial(self._continue_card, entries[0]))
        if len(entries) > len(found) or any(is_beside(one.file) for one in entries):
            found.append(partial(self._list_card, games, entries))
        return found

    def show(self, games: list[Game]) -> None:
        entries = self._files.unfinished(games)
        if not entries:
            self._shell.show_launcher()
            return
        heading = Heading(
            tr("Saved games"), "", self._shell.house_colours, self._shell.show_launcher
        )
        cards = [partial(self._removable_card, games, entry) for entry in entries]
        self._shell.show(Gallery(heading, cards, self._place), None)

    def _continue_card(self, saved: SavedGame) -> Card:
        card = self._card(saved)
        return replace(card, name="continue", title=tr("Continue"), about=" ", note=card.title)

    def _list_card(self, games: list[Game], entries: list[Entry]) -> Card:
        thumbnail = self._card(entries[:2][-1]).thumbnail
        about = tr("Every unfinished game, and levels from links.")
        act = partial(self.show, games)
        return Card(
            "saved",
            tr("Saved games"),
            thumbnail,
            act,
            about,
            note=tr("{count} in all", count=f"{len(entries):,}"),
        )

    def _removable_card(self, games: list[Game], entry: Entry) -> Card:
        card = self._card(entry)
        remove = partial(self._ask_to_remove, games, entry, card)
        return replace(card, button=Offer("remove", tr("Remove"), "", remove))

    def _card(self, entry: Entry) -> Card:
        game = entry.game
        name = Path(entry.file).stem
        if isinstance(entry, SavedLevel):
            level = self._files.open_level(entry.file)
            act: Act = partial(self._playing.enter, game, level)
            picture = self._content.thumbnail(game, level)
            note = self._name_of(game, level)
            return Card(name, tr(game.name), picture, act, note=note, tag=tr("From a link"))
        summary = entry.summary
        path = self._files.level_of(game, summary)
        tag = tr("From a link") if summary.from_link or link_id_of(summary.level_file) else ""
        note = self._name_of(game, path)
        if is_daily(game, path):
            note = tr("From a link") if tag else tr("Daily challenge")
            tag = tr("Daily, {day}", day=in_words(summary.seed))
        if not (note or game.rules.dynamics):
            note = tr_moves(len(summary.moves))
        picture = self._content.saved_thumbnail(game, path, entry.file)
        act = partial(self._playing.resume, game, entry.file)
        return Card(name, tr(game.name), picture, act, note=note, tag=tag)

    def _name_of(self, game: Game, path: Path | None) -> str:
        with suppress(ContentError):
            return tr(self._content.level(game, path).name) if path else ""
        return ""

    def _ask_to_remove(self, games: list[Game], entry: Entry, card: Card) -> None:
        back = partial(self.show, games)

        def remove() -> None:
            self._files.remove(entry.file)
            back()

        is_level = isinstance(entry, SavedLevel)
        title = tr("Remove this level?") if is_level else tr("Remove this game?")
        choices: LabelledActs = {
            "keep": (tr("Keep it"), back),
            "remove": (tr("Remove it"), remove),
        }
        named = ", ".join(filter(None, [card.title, card.note]))
        heading = Heading(
            title,
            tr("{name}. It will be lost.", name=named),
            self._shell.house_colours,
            back,
        )
        self._shell.show(Choices(heading, choices), None)
