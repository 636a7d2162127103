"""The screen on which a page's progress is saved to a file, or loaded from one."""

from collections.abc import Callable
from functools import partial

from playset.app.carrying import NotProgress, pack_progress, take_progress
from playset.app.host import Website
from playset.app.menus import HOUSE_COLOURS, Act, Heading, Menu
from playset.app.pages import Choices
from playset.app.profile import Profile
from playset.documents.problems import counted


def carrying_menu(
    website: Website, profile: Profile, tell: Callable[[str], None], back: Act
) -> Menu:
    def save() -> None:
        website.offer_file("playset-progress.zip", pack_progress(profile))

    def load(data: bytes) -> None:
        try:
            count = take_progress(profile, data)
        except NotProgress as error:
            tell(f"That file cannot be loaded: {error}.")
        except OSError as error:
            tell(f"That file could not be stored in this browser: {error.strerror}.")
        else:
            tell(f"Loaded the records, and {counted(count, 'saved game')}.")

    choices: dict[str, tuple[str, Act]] = {
        "save": ("Save to a file", save),
        "load": ("Load from a file", partial(website.ask_for_file, load)),
    }
    about = "Carry it to another browser, or to the desktop."
    return Choices(Heading("Progress", about, HOUSE_COLOURS, back), choices)
