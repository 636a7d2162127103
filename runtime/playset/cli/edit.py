"""Open the editor."""

import argparse
import os

from playset.cli.common import Failure


def configure(parser: argparse.ArgumentParser) -> None:
    about = "a game, or one of its files, or a level file to make; the welcome page by default"
    parser.add_argument("target", nargs="?", metavar="PATH", help=about)


def run(options: argparse.Namespace) -> int:
    from importlib.metadata import entry_points

    from playset.render.context import has_display

    if not (
        has_display() or os.environ.get("WAYLAND_DISPLAY") or os.environ.get("QT_QPA_PLATFORM")
    ):
        raise Failure("the editor needs a display, and there is none")
    try:
        (editor,) = entry_points(group="playset.tools", name="editor")
        start = editor.load()
    except (ImportError, ValueError) as error:
        raise Failure(f"the editor could not be loaded ({error}); see the README") from None
    status: int = start(options.target)
    return status
