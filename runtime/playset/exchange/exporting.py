"""Makes the files of an export, by the ending of the name that it is given."""

import io
import re
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from playset.checking.checker import Checker
from playset.checking.levels import prove_briefly
from playset.documents import folders, packs
from playset.documents.level_notes import is_draft_level
from playset.documents.loading import load_lineage
from playset.documents.problems import ContentError, Report, quoted
from playset.documents.saving import save_together
from playset.engine.game import Game
from playset.exchange.collections import collection_text
from playset.exchange.drafts import CannotExport
from playset.templates import files_under
from playset.theme.reading import theme_file

PACKS = (".zip",)
TILED = (".tmx", ".tmj", ".json")
COLLECTIONS = (".sok", ".xsb", ".txt")

_PLAIN_NAME = re.compile(r"\w[\w .-]*")


def export(game: Game, level: Path | None, path: Path, report: Report) -> list[Path]:
    """The whole game, or with a `level` that alone. Returns the files, which replace any old ones.

    Raises CannotExport, ContentError or OSError.
    """
    suffix = path.suffix.lower()
    if suffix in PACKS:
        files = {path: _packed(game, report)}
    elif suffix in TILED:
        from playset.exchange.tiled_export import tiled_files

        files = tiled_files(game.load_level(level, report), game, path)
    elif suffix in COLLECTIONS:
        paths = [level] if level or not game.level_files else [*game.level_files]
        levels = [game.level_at(one, report) for one in paths]
        files = {path: collection_text(levels, game).encode()}
    else:
        raise CannotExport(f"the name must end in {', '.join(PACKS + TILED + COLLECTIONS)}")
    if path.resolve() in {
        one.resolve() for one in (game.path, *game.level_files, level or game.path)
    }:
        raise CannotExport("that would replace one of the game's own files")
    save_together(files)
    return list(files)


def check_before_sharing(game: Game, report: Report) -> None:
    """Raises ContentError for a game with an error, or with a level that cannot be won."""
    checker = Checker(prove_briefly, skips_drafts=True)
    checker.check([game.path.parent if game.path.stem == "ruleset" else game.path])
    if checker.report.errors:
        raise ContentError(*checker.report.errors)
    for problem in checker.report.problems:
        report.add(problem)


def _packed(game: Game, report: Report) -> bytes:
    """The same files always give the same bytes."""
    if game.path.stem != "ruleset":
        raise CannotExport("only a game with a folder of its own can be packed")
    homes = _homes(game)
    check_before_sharing(game, report)
    if len({folders.slug(home.name) for home in homes}) < len(homes):
        raise CannotExport("it extends another game that has the same id")
    members = {name: path for home in homes for name, path in _members(home)}
    size = sum(path.stat().st_size for path in members.values())
    if len(members) > packs.MAX_FILES or size > packs.MAX_PACK_BYTES:
        raise CannotExport(
            f"a pack holds {packs.MAX_FILES:,} files and {packs.MAX_PACK_BYTES >> 20} MiB"
        )
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sorted(members.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED)
    _try_out(packed.getvalue())
    return packed.getvalue()


def _try_out(data: bytes) -> None:
    """Opens the pack as a friend will, since a game may name a file that is not packed."""
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, "game.zip")
        pack.write_bytes(data)
        checker = Checker()
        with checker.report.catching():
            checker.check([packs.unpack(pack, Path(scratch)).parent])
    if checker.report.errors:
        reason = checker.report.errors[0].message
        raise CannotExport(f"the zip would not open: {reason}. Hidden files are never packed")


def _homes(game: Game) -> list[Path]:
    """Its folder, and those that it extends, unless every Playset has them."""
    theme = theme_file(game)
    dressed = load_lineage(theme, "theme", Report()) if theme else []
    paths = [one.place.source.path for one in (*game.lineage, *dressed)]
    others = (
        path.parent
        for path in paths
        if path.stem in ("ruleset", "theme") and not folders.is_built_in(path)
    )
    own = game.path.parent
    return list(
        dict.fromkeys(
            [own, *(one for one in others if not one.resolve().is_relative_to(own.resolve()))]
        )
    )


def _members(home: Path) -> Iterator[tuple[str, Path]]:
    """A link that leads out of the folder might hand a friend a private file."""
    is_plain = _PLAIN_NAME.fullmatch(home.name) and home.name != "__MACOSX"
    top = home.name if is_plain else folders.slug(home.name) or "game"
    for path in files_under(home):
        if path.suffix.lower() in packs.SUFFIXES and path.is_file() and not is_draft_level(path):
            if not path.resolve().is_relative_to(home.resolve()):
                raise CannotExport(f"{path.name} is a link that leads out of the game's folder")
            name = path.relative_to(home).as_posix()
            if "\\" in name or not name.isprintable():
                raise CannotExport(f"a zip cannot hold a file called {quoted(name)}; rename it")
            yield f"{top}/{name}", path
