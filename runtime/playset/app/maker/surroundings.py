"""The parts of the app that the maker uses."""

from collections.abc import Callable
from typing import NamedTuple

from playset.app.content_cache import ContentCache
from playset.app.friends.friends import Friends
from playset.app.host import Website
from playset.app.playing import GameStarter
from playset.app.screens.menu import Act
from playset.app.screens.text_prompt import ask_for_line
from playset.app.shell import Shell


class Surroundings(NamedTuple):
    """`leave` goes back to the game's first screen."""

    shell: Shell
    content: ContentCache
    playing: GameStarter
    website: Website | None
    friends: Friends | None
    leave: Act

    def ask(self, prompt: str, text: str, take: Callable[[str], None]) -> None:
        ask_for_line(self.shell, self.website, prompt, text, take, may_be_empty=True)
