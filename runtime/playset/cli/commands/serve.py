"""Play games in a browser and with friends, on this machine or on phones beside it."""

import argparse
import gc
import ipaddress
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from playset import collecting
from playset.cli.commands.export import rulesets_of, web_site
from playset.cli.common import Failure, WrongUsage, add_target, whole_number
from playset.documents.folders import user_folder
from playset.documents.problems import ContentError, Report
from playset.documents.reading import read_file, reading_through
from playset.documents.source import Source
from playset.documents.watching import Watch, noting_files
from playset.engine.game import Game
from playset.publishing.late_files import LateFiles

if TYPE_CHECKING:
    from playset.publishing import Files
    from playset.publishing.site import Purpose
    from playset.server.serving import Server
    from playset.server.storage.store import Store

_LOOKING_SECONDS = 0.3
_MOST_OPEN_FILES = 65_536


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser, nargs="*")
    about = "8000 by default; 0 takes any that is free"
    parser.add_argument(
        "--port", type=whole_number(0, 65_535), default=8000, metavar="P", help=about
    )
    about = "let others on this network connect, and print a QR code"
    parser.add_argument("--lan", action="store_true", help=about)
    parser.add_argument("--watch", action="store_true", help="reload the page when a file is saved")
    about = "where rooms are kept: an SQLite file, or postgresql://..."
    parser.add_argument("--database", metavar="PATH", help=about)
    about = "rooms alone, for a site that is hosted elsewhere"
    parser.add_argument("--no-site", action="store_true", help=about)
    about = "a proxy of your own, whose X-Forwarded-For is believed; may be repeated"
    parser.add_argument(
        "--trust", type=_network, action="append", default=[], metavar="ADDRESS", help=about
    )


def run(options: argparse.Namespace) -> int:
    from playset.server.serving import Server
    from playset.server.storage.store import StorageFailed

    store = _store(options.database)
    watch = Watch()
    files, late, games = _content(options, watch)
    server = Server(files, store, games, options.trust)
    server.late = late
    _tune_process()
    try:
        server.start(options.port, on_lan=options.lan)
    except OSError as error:
        message = f"port {options.port} cannot be used ({error.strerror})"
        raise Failure(f"{message}; choose another with --port") from None
    except StorageFailed as error:
        raise Failure(f"the database cannot be used: {error.cause}; see --database") from None
    try:
        if options.lan and not options.no_site:
            import segno

            segno.make_qr(server.address).terminal(compact=True)
        doing = "Keeping rooms" if options.no_site else "Playing"
        print(f"{doing} at {server.address} until Ctrl-C", flush=True)
        late.make_in_turn(_complain)
        _follow_files(options, watch, server)
    finally:
        server.late.stop()
        server.stop()
    return 0


def _follow_files(options: argparse.Namespace, watch: Watch, server: "Server") -> None:
    while True:
        time.sleep(_LOOKING_SECONDS)
        if options.watch and watch.changes():
            # Some editors save in several steps.
            time.sleep(_LOOKING_SECONDS)
            watch.changes()
            try:
                files, late, games = _content(options, watch)
                server.offer(games)
                server.late.stop()
                server.late = late
                server.files = files
                late.make_in_turn(_complain)
            except (ContentError, WrongUsage) as error:
                _complain(error)


def _complain(error: BaseException) -> None:
    print(error, file=sys.stderr, flush=True)


def _content(options: argparse.Namespace, watch: Watch) -> tuple["Files", LateFiles, list[Game]]:
    def read(path: Path) -> Source:
        watch.add(path)
        watch.add(path.parent / "levels")
        return read_file(path)

    with reading_through(read), noting_files(watch.add):
        rulesets = rulesets_of(options.target)
        games = [Game(path, Report()) for path in rulesets]
        if len({game.id for game in games}) < len(games):
            raise WrongUsage("two of these games have the same id; rename the folder of one")
        purpose: Purpose = "watch" if options.watch else "serve"
        late = LateFiles()
        files = {} if options.no_site else web_site(rulesets, purpose, ".", True, late)
        return files, late, games


def _store(database: str | None) -> "Store":
    if database and database.startswith(("postgresql://", "postgres://")):
        try:
            from playset.server.storage.postgres import PostgresStore
        except ModuleNotFoundError:
            raise Failure("PostgreSQL needs more: run pip install '.[postgres]'") from None
        return PostgresStore(database)
    if database and "://" in database:
        raise WrongUsage("--database takes the path of a file, or postgresql://...")
    from playset.server.storage.sqlite import SqliteStore

    return SqliteStore(Path(database) if database else user_folder() / "rooms.sqlite")


def _network(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        return ipaddress.ip_network(text, strict=False)
    except ValueError:
        raise argparse.ArgumentTypeError("expected an address such as 127.0.0.1") from None


def _tune_process() -> None:
    # A thread with a slow rule then keeps the loop waiting for no longer than this.
    sys.setswitchinterval(0.001)
    gc.collect()
    # Connections leave cycles behind and moves do not, so little dies old.
    collecting.tune(rounds=50)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
