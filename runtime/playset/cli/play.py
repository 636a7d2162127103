"""Play a game or a level in a window."""

import argparse
import secrets

from playset.cli import demo
from playset.cli.common import TARGET_HELP, Failure, open_level
from playset.documents.folders import user_folder
from playset.documents.problems import Report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help=TARGET_HELP)
    parser.add_argument("--seed", type=int, help="makes chance and the opponents repeatable")


def run(options: argparse.Namespace) -> int:
    from playset.app.profile import Profile
    from playset.render import context
    from playset.stage.theme import load_theme

    if not context.has_display():
        print("There is no display, so this runs `playset demo`: the games play themselves.")
        return demo.play_games(options.target, demo.DEFAULT_FOLDER, options.seed or 0)
    game = open_level(options.target)[0] if options.target else None
    if game:
        # A wrong theme is then an error in the terminal, before any window opens.
        load_theme(game, Report())
    seed = secrets.randbits(32) if options.seed is None else options.seed
    context.configure(headless=False)
    try:
        with context.explaining_failure():
            from playset.app.window import PlayerWindow
        window = PlayerWindow(Profile(user_folder() / "profile.json"), seed)
        window.run(lambda app: app.open(game) if game else app.show_launcher())
    except context.GraphicsError as error:
        raise Failure(str(error)) from None
    return 0
