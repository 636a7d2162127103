"""Carry a player's records, coins and saved games to or from a browser, as one file."""

import argparse
from pathlib import Path

from playset.cli.common import Failure
from playset.documents.folders import user_folder
from playset.documents.problems import counted, printable, shown_path
from playset.documents.saving import save_atomically


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "way", choices=("save", "load"), help="write the file, or take in what it has"
    )
    parser.add_argument("file", type=Path, metavar="FILE.zip")


def run(options: argparse.Namespace) -> int:
    from playset.app.carrying import MAX_UNPACKED_BYTES, NotProgress, pack_progress, take_progress
    from playset.app.profile import Profile
    from playset.hosts.desktop.storage import FolderStorage

    profile = Profile(FolderStorage(user_folder()))
    name = shown_path(options.file.absolute())
    try:
        if options.way == "save":
            save_atomically(options.file, pack_progress(profile))
            print(printable(f"Made {name}"))
        else:
            with options.file.open("rb") as file:
                count = take_progress(profile, file.read(MAX_UNPACKED_BYTES))
            print(f"Loaded the records, and {counted(count, 'saved game')}")
    except NotProgress as error:
        raise Failure(f"{name} cannot be loaded: {error}") from None
    except OSError as error:
        raise Failure(f"{name}: {error.strerror}") from None
    return 1 if profile.complaints else 0
