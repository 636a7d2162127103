"""Reads levels from another program's file, and adds them to a folder."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from playset import templates
from playset.documents import folders
from playset.documents.loading import read_document
from playset.documents.problems import Report
from playset.documents.saving import save_atomically
from playset.documents.source import Source
from playset.engine.game import Game
from playset.engine.level import check_requirements
from playset.exchange.collections import read_collection
from playset.exchange.drafts import Draft

_LONGEST_STEM = 60


def is_tiled(source: Source) -> bool:
    is_named = source.path.suffix.lower() in (".tmx", ".tmj", ".json")
    return is_named or source.text.lstrip().startswith(("<?xml", "<map"))


def drafts_in(
    source: Source, game: Game, mapping: Mapping[str, str], report: Report
) -> list[Draft]:
    """Raises WrongMapping, or ContentError if any part is wrong."""
    with report.gate():
        if not is_tiled(source):
            return read_collection(source, game, report)
        from playset.exchange.tiled_import import draft_of
        from playset.exchange.tiled_reading import TiledMap

        return [draft_of(TiledMap(source, report), game, mapping, report)]


def sources_for(drafts: list[Draft], game: Game, folder: Path) -> list[Source]:
    """Numbered in their order, after the levels that the folder has. Nothing is written yet."""
    folder = templates.levels_folder(folder)
    names = [str(draft.values["name"])[:_LONGEST_STEM] for draft in drafts]
    paths = templates.next_levels_in(folder, names)
    return [
        Source(path, templates.schema_line(path, "level") + draft.text(game))
        for path, draft in zip(paths, drafts, strict=True)
    ]


def tell_of_faults(sources: list[Source], game: Game, report: Report) -> None:
    """As warnings, since a level that cannot be played yet is still worth having."""
    for source in sources:
        own = Report(drafting=True)
        with own.catching():
            level = game.read_level(read_document(source, "level", own), own)
            check_requirements(level, game.rules, own)
        for problem in own.errors:
            report.add(replace(problem, severity="warning"))
        source.readings.clear()


def write(sources: list[Source]) -> None:
    """Raises OSError, having taken back what it wrote."""
    written: list[Path] = []
    try:
        for source in sources:
            source.path.parent.mkdir(parents=True, exist_ok=True)
            save_atomically(source.path, source.encode())
            written.append(source.path)
    except OSError:
        for path in written:
            path.unlink(missing_ok=True)
        raise


def unpack_into(ruleset: Path, library: Path) -> Path:
    """Copies an unpacked game, with any that it extends. Raises OSError if one is there already."""
    # A game whose rules cannot be read is refused before anything is copied.
    Game(ruleset, Report())
    homes = [one.parent for one in folders.games_in(ruleset.parents[1]).values()]
    for home in homes:
        if (library / home.name).exists():
            raise FileExistsError(17, f"{home.name} is there already", str(library / home.name))
    for home in homes:
        templates.copy_folder(home, library / home.name)
    return library / ruleset.parent.name / ruleset.name
