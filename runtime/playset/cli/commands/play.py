"""Play a game or a level in a window."""

import argparse
import re
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from playset.cli.commands import demo
from playset.cli.common import Failure, WrongUsage, add_target, open_level, server_address
from playset.documents.folders import user_folder
from playset.documents.problems import Report
from playset.engine.targets import locate, open_target
from playset.rooms.invitations import invitation_in

if TYPE_CHECKING:
    from playset.app.navigation import App
    from playset.app.reloading import Reloader


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser, "a game, a level, or the link to a level or a room", nargs="?")
    about = "where Play with Friends opens its rooms: the address of a `playset serve`"
    parser.add_argument("--server", type=server_address, default="", metavar="URL", help=about)
    parser.add_argument("--seed", type=int, help="starts a new game, with repeatable luck")
    about = "reload when a file changes, and play the moves so far again"
    parser.add_argument("--watch", action="store_true", help=about)


def run(options: argparse.Namespace) -> int:
    from playset.render.context import has_display
    from playset.theme.reading import load_theme

    if re.match("https?://|#game=", options.target or ""):
        return _follow(options.target, has_display())
    if not has_display():
        print("There is no display, so this runs `playset demo`: the games play themselves.")
        return demo.play_games(options.target, demo.DEFAULT_FOLDER, options.seed or 0)
    if options.watch:
        _watch(options.target, options.seed, options.server)
        return 0
    game = open_level(options.target)[0] if options.target else None
    if game:
        # A wrong theme is then an error in the terminal, before any window opens.
        load_theme(game, Report())
    resume = options.seed is None
    first = game.id if game else ""
    in_window(
        lambda app: app.open(game, resume) if game else app.show_launcher(),
        options.seed,
        first=first,
        server=options.server,
    )
    return 0


def _follow(link: str, has_display: bool) -> int:
    from playset.app.links import fragment_in

    invitation = invitation_in(link)
    if not (invitation or fragment_in(link)):
        raise WrongUsage(
            "this link names no room or level; put all of it in quotes, with its # and &"
        )
    if not has_display:
        raise Failure("there is no display to play on; open the link in a browser")
    if invitation:
        in_window(lambda app: app.join_room(invitation), None, server=invitation.server)
    else:
        in_window(lambda app: app.open_address(link.partition("#")[2]), None)
    return 0


def _watch(target: str | None, seed: int | None, server: str) -> None:
    """Content with a mistake is shown in the window, which waits for it to be fixed."""
    from playset.app.reloading import Reloader

    path = locate(target) if target else None

    def begin(app: "App") -> None:
        if path:
            app.open(open_target(path, Report()), resume=False)
        else:
            app.show_launcher()

    reloader = Reloader(begin)
    with reloader.watching():
        in_window(begin, seed, reloader, server=server)


def in_window(
    begin: "Callable[[App], None]",
    seed: int | None,
    reloader: "Reloader | None" = None,
    first: str = "",
    server: str = "",
) -> None:
    """`first` is the id of the game that it opens."""
    from playset.app.profile import Profile
    from playset.hosts.desktop.precompiling import precompiling
    from playset.hosts.desktop.storage import FolderStorage
    from playset.render import context

    context.configure(headless=False)
    with context.explaining_failure():
        from playset.hosts.desktop.window import PlayerWindow
    profile = Profile(FolderStorage(user_folder()))
    window = PlayerWindow(profile, secrets.randbits(32) if seed is None else seed, server)
    with precompiling(first):
        window.run(begin, reloader)
