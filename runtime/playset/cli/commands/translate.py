"""Make a game's file for a language, or bring it up to date, for a translator to fill in."""

import argparse

from playset.cli.common import Failure, WrongUsage, add_target
from playset.documents.problems import Report, counted, is_unpacked, shown_path
from playset.documents.saving import save_together
from playset.engine.targets import open_target
from playset.translation.catalogues import FOLDER, LANGUAGE


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser, "a game")
    parser.add_argument("language", metavar="LANGUAGE", help="its code, such as es or pt_BR")


def run(options: argparse.Namespace) -> int:
    from playset.checking.translations import brought_up_to_date

    if not LANGUAGE.fullmatch(options.language):
        raise WrongUsage("give a language's code, such as es or pt_BR")
    game = open_target(options.target, Report())
    if is_unpacked(game.path):
        raise Failure("a zip cannot be changed; unpack it with `playset import`")
    path = game.path.parent / FOLDER / f"{options.language.replace('-', '_')}.po"
    file = brought_up_to_date(game, path)
    try:
        save_together({path: str(file).encode()})
    except OSError as error:
        raise Failure(f"{shown_path(path)} could not be written: {error.strerror}") from None
    left = len(file.untranslated_entries()) + len(file.fuzzy_entries())
    print(f"{shown_path(path)} has {counted(left, 'text')} left to translate.")
    return 0
