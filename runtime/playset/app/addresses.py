"""Opens what the part of a page's address after `#` names, and gives that of the game in play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from playset.app import links
from playset.app.content_cache import ContentCache
from playset.app.playing import GameStarter, session_of
from playset.app.saving.daily import today
from playset.app.saving.progress_keys import is_daily
from playset.app.saving.save_files import SavedGame, is_beside
from playset.app.saving.save_summary import SaveSummary, summary_of
from playset.app.screens.cards import Cards
from playset.app.screens.gallery import Gallery
from playset.app.screens.menu import Heading
from playset.app.screens.pages import Page
from playset.app.shell import Shell
from playset.app.story.storyteller import Storyteller
from playset.documents.problems import ContentError, quoted
from playset.engine.game import Game
from playset.engine.saves import PERSON, Save, write_save
from playset.translation.words import tr, tr_count


class Pack(NamedTuple):
    """Levels that came in one link."""

    game: Game
    paths: list[Path]
    link: str


class Addresses:
    def __init__(
        self,
        shell: Shell,
        content: ContentCache,
        playing: GameStarter,
        story: Storyteller,
        show_game: Callable[[Game], None],
    ) -> None:
        self._shell = shell
        self._content = content
        self._playing = playing
        self._story = story
        self._show_game = show_game
        self._files = shell.progress.files
        self._cards = Cards(content, shell.progress)
        self.pack: Pack | None = None

    @property
    def fragment(self) -> str:
        """What would bring a reloaded page back to the game in play."""
        slot = self._shell.slot
        if slot is None:
            return self._shell.opened_link
        game = slot.game
        session = slot.session
        is_another_day = is_daily(game, slot.path) and session.match.seed != today()
        if (
            slot.path
            and links.link_id_of(slot.path)
            and not (session.is_solo and is_beside(slot.file))
        ):
            return links.link_to(game.id, "text", slot.path.read_bytes())
        if is_beside(slot.file) or is_another_day:
            return urlencode({"game": game.id, "saved": Path(slot.file).stem})
        return urlencode({"game": game.id} | ({"level": session.level.id} if slot.path else {}))

    def open_game(self, game: Game, level: str = "") -> None:
        """With no level named, any saved game of a game for several will do."""
        self._shell.languages.enter(game)
        named = game.level_with_id(level)
        usual = self._files.usual_file(game, None)
        if level and not named:
            self._shell.tell(
                tr("{name} has no level {level}.", name=tr(game.name), level=quoted(level))
            )
        if not named and len(game.players) > 1 and self._files.has(usual):
            self._playing.resume(game, usual)
        else:
            path = named or game.starting_level
            enter = partial(self._playing.enter, game, path)
            self._story.enter(game, path if len(game.players) == 1 else None, enter)

    def open_saved(self, game: Game, name: str) -> None:
        files = [saved.file for saved in self._files.saves_of([game])]
        if file := next((one for one in files if Path(one).stem == name), ""):
            self._playing.resume(game, file)
        else:
            self._show_game(game)

    def open_link(self, game: Game, kind: links.LinkKind, packed: str) -> None:
        self._shell.put_away()
        has_levels = kind in ("text", "pack")
        try:
            if has_levels:
                paths = list(map(links.linked_level, links.levels_in(kind, packed)))
                levels = [self._content.level(game, path) for path in paths]
            else:
                save = links.linked_save(packed, game)
        except ContentError as error:
            home = self._shell.show_launcher
            heading = Heading(tr("This link does not work"), "", self._shell.house_colours, home)
            self._shell.show(Page(heading, links.why_it_fails(error, kind), tr("OK"), home), None)
            return
        link = urlencode({"game": game.id, kind: packed})
        for path in paths if has_levels else ():
            self._files.keep_level(game, path)
        if kind == "text":
            self._playing.enter(game, paths[0])
            if author := levels[0].document["author"].text:
                self._shell.tell(tr("{name}, by {author}", name=levels[0].name, author=author))
        elif kind == "pack":
            self.pack = Pack(game, list(dict.fromkeys(paths)), link)
            self.show_pack()
        elif kind == "save":
            self._take_turn(game, save)
        else:
            self._watch(game, save)
            self._shell.opened_link = link

    def show_pack(self) -> None:
        assert self.pack
        game, paths, link = self.pack
        theme = self._content.theme(game)
        authors = {self._content.level(game, path).document["author"].text for path in paths}
        credit = tr("by {author}", author=", ".join(sorted(authors))) if all(authors) else ""
        about = f"{tr_count(len(paths), '{count} level', '{count} levels')} {credit}".strip()
        cards = [
            partial(self._cards.level, game, path, number, partial(self._playing.enter, game, path))
            for number, path in enumerate(paths, 1)
        ]
        heading = Heading(tr(game.name), about, theme.palette, partial(self._show_game, game))
        self._shell.show(Gallery(heading, cards), theme)
        self._shell.opened_link = link

    def _take_turn(self, game: Game, save: Save) -> None:
        """A game that comes back goes on in its own save. Any other is kept beside the player's."""
        sent = _summary(save)
        known = self._same_match(game, sent)
        if ahead := next((one for one in known if one.summary.goes_on_from(sent)), None):
            self._playing.resume(game, ahead.file)
            return
        behind = next((one for one in known if sent.goes_on_from(one.summary)), None)
        session = session_of(save)
        session.from_link = True
        session.side = session.position.mover + 1
        session.tally.clear()
        if behind:
            own = self._files.load(game, behind.file)
            session.restore_tally(own.tally)
            session.side = own.notes.side or session.side
        if save.match.over:
            session.record_result()
        self._playing.start(game, session, behind.file if behind else self._files.new_file(game))

    def _watch(self, game: Game, save: Save) -> None:
        """A game by link that this replay ends is no longer unfinished."""
        sent = _summary(save)
        self._playing.show_replay(save)
        for one in self._same_match(game, sent):
            if save.match.over and is_beside(one.file) and sent.goes_on_from(one.summary):
                self._files.remove(one.file)

    def _same_match(self, game: Game, sent: SaveSummary) -> list[SavedGame]:
        """The saves that a link may belong to. A game of the player's own alone is never one."""
        is_between_people = sent.seats.count(PERSON) > 1
        return [
            saved
            for saved in self._files.saves_of([game])
            if saved.summary.start == sent.start
            and (saved.summary.from_link or (is_between_people and saved.summary.moves))
        ]


def _summary(save: Save) -> SaveSummary:
    summary = summary_of(write_save(save.game, save.match, save.seats))
    assert summary
    return summary
