"""Play a game or a level in a window."""

import argparse
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from playset.cli import demo
from playset.cli.common import TARGET_HELP, Failure, open_level
from playset.documents.folders import user_folder
from playset.documents.problems import Report

if TYPE_CHECKING:
    from playset.app.navigation import App


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help=TARGET_HELP)
    parser.add_argument("--seed", type=int, help="starts a new game, with repeatable luck")


def run(options: argparse.Namespace) -> int:
    from playset.render.context import has_display
    from playset.stage.theme import load_theme

    if not has_display():
        print("There is no display, so this runs `playset demo`: the games play themselves.")
        return demo.play_games(options.target, demo.DEFAULT_FOLDER, options.seed or 0)
    game = open_level(options.target)[0] if options.target else None
    if game:
        # A wrong theme is then an error in the terminal, before any window opens.
        load_theme(game, Report())
    resume = options.seed is None
    in_window(lambda app: app.open(game, resume) if game else app.show_launcher(), options.seed)
    return 0


def in_window(begin: "Callable[[App], None]", seed: int | None) -> None:
    from playset.app.profile import Profile
    from playset.render import context

    context.configure(headless=False)
    try:
        with context.explaining_failure():
            from playset.app.window import PlayerWindow
        profile = Profile(user_folder() / "profile.json")
        PlayerWindow(profile, secrets.randbits(32) if seed is None else seed).run(begin)
    except context.GraphicsError as error:
        raise Failure(str(error)) from None
