"""The games' own files as a page has them, with what was worked out from them beforehand."""

import json
from collections.abc import Iterable, Sequence
from contextvars import copy_context
from dataclasses import astuple
from pathlib import Path

from playset.documents import editions, folders
from playset.documents.data import data_folder
from playset.documents.inheritance import merge
from playset.documents.loading import load_lineage
from playset.documents.problems import Report, shown_path
from playset.documents.reading import parse, read_source, reading_through
from playset.documents.schema import KINDS, schema_of
from playset.documents.source import Source
from playset.engine.game import Game
from playset.engine.level import Level
from playset.exchange.drafts import CannotExport
from playset.hosts.web.baked import key_of, node_as_data, outline_key
from playset.publishing import Files
from playset.publishing.art import stand_ins
from playset.publishing.comments import without_comments
from playset.render import wood
from playset.scene.shapes import Floats, Triangulator, triangles, triangulator
from playset.theme.art import ArtFiles, ArtReader
from playset.theme.expressions import DEFAULT_THEME
from playset.theme.identity import read_pages
from playset.theme.looks import MeshShape
from playset.theme.parts import PartReader
from playset.theme.reading import house_sounds, load_theme, theme_document
from playset.theme.sounds.reading import recordings
from playset.theme.sounds.scores import Recording, Sound
from playset.theme.theme import Theme
from playset.translation.catalogues import Catalogue, app_folder, catalogue_files, catalogues

_DATA = "/site/playset/data"
_LIBRARY = "/home/games"


class SiteContent:
    """Raises ContentError at the first mistake."""

    def __init__(self, rulesets: Sequence[Path]) -> None:
        self._sources: dict[Path, Source] = {}
        self.themes: dict[Game, Theme] = {}
        self.levels: dict[Game, list[Level]] = {}
        self.art: ArtFiles = {}
        self._catalogues: dict[Path, Catalogue] = {}
        self._shapes: set[MeshShape] = set()
        # Whoever asked for the site may be watching what is read, or have unsaved text.
        self._context = copy_context()
        with reading_through(self._read):
            # It is read only once in a process, which may have been before now.
            load_lineage(DEFAULT_THEME, "theme", Report())
            for ruleset in rulesets:
                self._add(Game(ruleset, Report()))

    def files(self) -> Files:
        files: Files = {}
        for path, source in self._sources.items():
            files[self._place(path)] = source.text.encode()
            files |= _baked(source)
        for sound in self.sounds():
            if isinstance(sound, Recording):
                files[self._place(sound.path)] = json.dumps(
                    recordings().describe(sound.path)
                ).encode()
        files |= {self._place(path): data for path, data in stand_ins(self.art).items()}
        files[self._place(folders.featured_file())] = folders.featured_file().read_bytes()
        for path, catalogue in self._catalogues.items():
            files[self._place(path)] = json.dumps(astuple(catalogue), ensure_ascii=False).encode()
        for kind in KINDS:
            files[f"{_DATA}/schemas/{kind}.schema.json"] = json.dumps(schema_of(kind)).encode()
        files[f"{_DATA}/baked/outlines.json"] = json.dumps(_outlines(self._shapes)).encode()
        files |= self._editions()
        # An earlier edition's theme is not read here, but is spelled as we spell it.
        if '"finish": "wood"' in self.text() or any(
            b"finish: wood" in one for one in files.values()
        ):
            files[f"{_DATA}/baked/wood"] = wood.grain()
        return files

    def sounds(self) -> list[Sound]:
        themes = [
            one for theme in self.themes.values() for one in (theme, *theme.variants.values())
        ]
        tracks = [house_sounds(), *(theme.soundtrack for theme in themes)]
        found = (sound for track in tracks for sound in (*track.effects.values(), track.music))
        return list(dict.fromkeys(filter(None, found)))

    def text(self) -> str:
        """All that is written in the games, with its escapes read."""
        trees = [parse(source).plain() for source in self._sources.values()]
        trees += [catalogue.forms for catalogue in self._catalogues.values()]
        return json.dumps([trees, list(map(str, self._sources))], ensure_ascii=False)

    def _read(self, path: Path) -> Source:
        if path not in self._sources:
            self._sources[path] = without_comments(self._context.run(read_source, path))
        return self._sources[path]

    def _add(self, game: Game) -> None:
        report = Report()
        self.themes[game] = load_theme(game, report)
        self.levels[game] = [game.level_at(path, report) for path in game.boards]
        if game.daily_file:
            game.level_at(game.daily_file, report)
        self.art |= self.themes[game].art_files
        self._add_stories(self.levels[game], report)
        for path in catalogue_files([*game.folders, app_folder()]):
            self._catalogues[path] = self._context.run(catalogues().read_catalogue, path)
        document = theme_document(game, report)
        for variant in (document, *document["variants"].entries.values()):
            meshes = PartReader(merge([document, variant]), game.rules, report).meshes.values()
            self._shapes.update(
                shape for one in meshes for shape, _ in one or () if not shape.corners
            )

    def _add_stories(self, levels: list[Level], report: Report) -> None:
        for level in levels:
            art = ArtReader(report)
            for key in ("before", "after"):
                read_pages(level.document[key], art, report)
            self.art |= art.files

    def _place(self, path: Path) -> str:
        """A built-in file keeps its place, and any other goes in the player's library."""
        content = data_folder("content")
        if path.is_relative_to(content):
            return f"{_DATA}/content/{path.relative_to(content).as_posix()}"
        homes = [one.parent for one in self._sources if one.stem in ("ruleset", "theme")]
        around = [home for home in homes if path.resolve().is_relative_to(home.resolve())]
        if not around:
            raise CannotExport(f"{shown_path(path)} is in no game's folder")
        home = min(around, key=lambda one: len(one.parts))
        return f"{_LIBRARY}/{home.name}/{path.resolve().relative_to(home.resolve()).as_posix()}"

    def _editions(self) -> Files:
        """A save goes on under the rules that it was made with."""
        top = data_folder("editions")
        names = {path.parent.name for path in self._sources if folders.is_built_in(path)}
        files: Files = {f"{_DATA}/editions/none": b""}
        for number in editions.numbers():
            for path in sorted((top / str(number)).rglob("*.yaml")):
                inside = path.relative_to(top)
                if inside.parts[1] in names or len(inside.parts) == 2:
                    text = without_comments(read_source(path)).text
                    files[f"{_DATA}/editions/{inside.as_posix()}"] = text.encode()
        return files


def _baked(source: Source) -> Files:
    """Its nodes, and an empty file for each kind of document that it is known to be."""
    name = f"{_DATA}/baked/{key_of(source.text)}"
    nodes = json.dumps(node_as_data(parse(source)), separators=(",", ":")).encode()
    kinds = (kind for kind in KINDS if kind in source.readings)
    return {f"{name}.json": nodes} | {f"{name}.{kind}": b"" for kind in kinds}


def _outlines(shapes: Iterable[MeshShape]) -> dict[str, list[int]]:
    noting = _NotingTriangulator(triangulator())
    with triangulator.using(noting):
        for shape in shapes:
            triangles(shape)
    return dict(sorted(noting.found.items()))


class _NotingTriangulator:
    def __init__(self, real: Triangulator) -> None:
        self.found: dict[str, list[int]] = {}
        self._real = real

    def corners_of(self, outline: Floats) -> list[int]:
        corners = self.found[outline_key(outline)] = self._real.corners_of(outline)
        return corners
