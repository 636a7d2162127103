"""Keeps shut levels shut, and shows the pages that come before and after the open ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from playset.app.content_cache import ContentCache
from playset.app.saving.records import Records
from playset.app.screens.menu import Act, Heading
from playset.app.shell import Shell
from playset.app.story.story_menu import StoryMenu
from playset.engine.game import Game
from playset.play.session import Session
from playset.play.unlocking import Needs, locks_on, needs_of
from playset.stage.callbacks import HostCallbacks
from playset.theme.identity import StoryPage, pages_of
from playset.translation.words import tr, tr_count


class Storyteller:
    """`show_levels` opens the list that has a level."""

    def __init__(
        self, shell: Shell, content: ContentCache, show_levels: Callable[[Game, Path], None]
    ) -> None:
        self._shell = shell
        self._content = content
        self._show_levels = show_levels

    def ladder(self, game: Game) -> list[Path]:
        """The levels that are played in order: a campaign's, or all of a game for one."""
        return game.level_files if len(game.players) == 1 else self._content.campaign(game)

    def locks(self, game: Game) -> dict[Path, str]:
        """For each level that is shut, what would open it."""
        paths = self.ladder(game)
        limit = self._content.theme(game).screens.open_levels
        if limit is None and not needs_of(paths):
            return {}
        records = Records(game, self._shell.profile)
        won = set(filter(records.has_won, paths))
        tried = set(filter(records.has_tried, paths))
        locks = locks_on(paths, won, records.stars_on(paths), tried, limit)
        return {path: _in_words(lack) for path, lack in locks.items()}

    def refuse(self, lack: str) -> None:
        self._shell.tell(tr("Not open yet: {lack}", lack=lack), at_once=True)

    def enter(self, game: Game, path: Path | None, begin: Act) -> None:
        if path is None or path not in self.ladder(game):
            begin()
            return
        if lack := self.locks(game).get(path):
            self._show_levels(game, path)
            self.refuse(lack)
            return
        files = self._shell.progress.files
        is_known = Records(game, self._shell.profile).has_won(path)
        is_known |= files.has_moves(files.usual_file(game, path))
        pages = () if is_known else self._pages(game, path, "before")
        self._tell(game, path, pages, tr("Play"), begin)

    def ways_out(
        self, game: Game, path: Path | None, session: Session, plain: HostCallbacks
    ) -> HostCallbacks:
        """With the pages that follow a win. Only the first win shows them to one who goes back."""
        if path is None or path not in self.ladder(game):
            return plain
        identity = self._content.theme(game).identity
        is_last = path == self.ladder(game)[-1]
        after = self._pages(game, path, "after")
        ending = (*identity.ending, *identity.credits) if is_last and identity.ending else ()
        if not (after or ending):
            return plain
        assert plain.back
        leave = plain.back

        def tell(onward: Act) -> None:
            home = self._shell.show_launcher if self._shell.house else onward
            finish = partial(self._show_ending, game, ending, home)
            self._tell(game, path, after, tr("Continue"), finish if ending else onward)

        def back() -> None:
            if session.has_won and not session.career.has_won_level:
                tell(leave)
            else:
                leave()

        onward = partial(tell, plain.next or leave)
        return replace(plain, back=back, next=onward, next_label=tr("Continue"))

    def _show_ending(self, game: Game, pages: Sequence[StoryPage], done: Act) -> None:
        theme = self._content.theme(game)
        heading = Heading(tr(game.name), "", theme.palette, done, logo=theme.identity.logo)
        self._shell.show(StoryMenu(heading, pages, tr("Done"), done), theme)

    def _tell(
        self, game: Game, path: Path, pages: Sequence[StoryPage], label: str, onward: Act
    ) -> None:
        if not pages:
            onward()
            return
        level = self._content.level(game, path)
        theme = self._content.theme(game).for_level(level)
        heading = Heading(tr(level.name), "", theme.palette, partial(self._show_levels, game, path))
        self._shell.show(StoryMenu(heading, pages, label, onward), theme)

    def _pages(self, game: Game, path: Path, key: str) -> tuple[StoryPage, ...]:
        return pages_of(self._content.level(game, path).document[key])


def _in_words(lack: Needs) -> str:
    parts = [tr_count(lack.wins, "{count} more win", "{count} more wins")] * bool(lack.wins)
    parts += [tr_count(lack.stars, "{count} more star", "{count} more stars")] * bool(lack.stars)
    return ", ".join(parts) or tr("Win an earlier level")
