"""The screen on which a page's progress is saved to a file, or loaded from one."""

from functools import partial

from playset.app.host import Website
from playset.app.saving import progress_export
from playset.app.saving.progress_merging import merge_progress
from playset.app.screens.menu import Heading, LabelledActs, Menu
from playset.app.screens.pages import Choices
from playset.app.shell import Shell
from playset.translation.words import tr, tr_count


def progress_menu(website: Website, shell: Shell) -> Menu:
    profile = shell.profile
    tell = shell.tell

    def save() -> None:
        try:
            website.offer_file("playset-progress.zip", progress_export.pack_progress(profile))
        except progress_export.NotProgress as error:
            tell(tr("The progress cannot be saved: {error}.", error=error))

    def load(data: bytes) -> None:
        try:
            count = merge_progress(profile, progress_export.unpack_progress(data))
        except progress_export.NotProgress as error:
            tell(tr("That file cannot be loaded: {error}.", error=error))
        except OSError as error:
            tell(
                tr(
                    "That file could not be stored in this browser: {reason}.",
                    reason=error.strerror,
                )
            )
        else:
            tell(
                tr(
                    "Loaded the records, and {games}.",
                    games=tr_count(count, "{count} saved game", "{count} saved games"),
                )
            )

    choices: LabelledActs = {
        "save": (tr("Save to a file"), save),
        "load": (
            tr("Load from a file"),
            partial(website.ask_for_file, progress_export.MAX_ZIP_BYTES + 1, load),
        ),
    }
    about = tr("Keep a copy, or carry it to another browser or the desktop.")
    return Choices(
        Heading(tr("Progress"), about, shell.house_colours, shell.show_launcher), choices
    )
