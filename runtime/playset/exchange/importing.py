"""Reads levels from another program's file, and adds them to a folder."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from playset import templates
from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.decoding import warn_of_encoding
from playset.documents.loading import read_document
from playset.documents.problems import Report, mistake
from playset.documents.reading import read_file
from playset.documents.saving import save_together
from playset.documents.source import Place, Source
from playset.documents.writing.text_edits import with_value
from playset.engine.game import Game
from playset.engine.level import check_requirements
from playset.exchange.collections import read_collection
from playset.exchange.drafts import LevelDraft
from playset.exchange.slc import is_slc

_LONGEST_STEM = 60
_LDTK_HEADER = re.compile(r'\s*\{\s*"__header__"\s*:\s*\{\s*"fileType"\s*:\s*"LDtk')


def is_tiled(source: Source) -> bool:
    is_named = source.path.suffix.lower() in (".tmx", ".tmj", ".json")
    is_xml = source.text.lstrip().startswith(("<?xml", "<map"))
    return is_named or (is_xml and not is_slc(source))


def drafts_in(
    source: Source,
    game: Game,
    mapping: Mapping[str, str],
    report: Report,
    shared: Collection[str] = (),
    decorates: bool = False,
) -> list[LevelDraft]:
    """Raises WrongMapping, or ContentError if any part is wrong.

    The `shared` keys of the mapping may be meant for other maps. It `decorates` only where
    the game's theme can be given the tilesets.
    """
    warn_of_encoding(source, report)
    with report.gate():
        _refuse_ldtk(source)
        if not is_tiled(source):
            return read_collection(source, game, report)
        from playset.exchange.tiled_import import draft_of
        from playset.exchange.tiled_reading import TiledMap

        return [draft_of(TiledMap(source, report), game, mapping, shared, report, decorates)]


def _refuse_ldtk(source: Source) -> None:
    if source.path.suffix.lower() in (".ldtk", ".ldtkl") or _LDTK_HEADER.match(source.text):
        message = "this is an LDtk project, which Playset does not read"
        suggestion = "turn on the Tiled export in its project settings, and import the .tmx files"
        raise mistake(Cause.BAD_IMPORT, Place(source, 0, 0), message, suggestion)


def sources_for(drafts: list[LevelDraft], game: Game, folder: Path) -> list[Source]:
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


def write(sources: list[Source], drafts: list[LevelDraft], game: Game) -> None:
    """With what their decoration needs. All of it, or with an OSError none."""
    files = {source.path: source.encode() for source in sources}
    home = game.path.parent
    meshes = {name: mesh for draft in drafts for name, mesh in draft.meshes.items()}
    if meshes:
        path = folders.document_in(home, "theme")
        first = Source(home / "theme.yaml", templates.first_theme(game.folders))
        theme = read_file(path) if path else first
        for name, mesh in meshes.items():
            theme = with_value(theme, ("meshes", name), mesh)
        files[theme.path] = theme.encode()
    files |= {home / name: data for draft in drafts for name, data in draft.art.items()}
    save_together(files)


def unpack_into(ruleset: Path, library: Path) -> Path:
    """Copies an unpacked game, with any that it extends. Raises OSError if one is there already."""
    # A game whose rules cannot be read is refused before anything is copied.
    Game(ruleset, Report())
    homes = [one.parent for one in folders.games_in(ruleset.parents[1]).values()]
    files: dict[Path, bytes] = {}
    for home in homes:
        if (library / home.name).exists():
            raise FileExistsError(17, f"{home.name} is there already", str(library / home.name))
        files |= templates.copy_of_folder(home, library / home.name)
    save_together(files)
    return library / ruleset.parent.name / ruleset.name
