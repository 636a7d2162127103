"""A game: its rules and its levels."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from playset.boards.board import NO_NAMES, BoardNames
from playset.boards.reading import names_on
from playset.documents import editions, folders
from playset.documents.inheritance import merge
from playset.documents.level_notes import notes_on
from playset.documents.loading import load_document, load_lineage
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, suggest
from playset.documents.reading import parse, read_source
from playset.engine.level import Level, check_requirements, on_day, read_level
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.language.rules import Rules

DAILY = "daily"


class Game:
    """Made by `playset.load`. It offers `id`, `name`, `players`, `levels` and `start`."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self.edition = editions.in_use()
        self.lineage = load_lineage(path, "ruleset", report)
        self.document = merge(self.lineage)
        for document in self.lineage:
            # Parts of two different boards would not make a third.
            self.document.entries.update(
                {"board": document["board"]} if "board" in document else {}
            )
        if "board" in self.lineage[-1] and "map" not in self.lineage[-1]:
            self.document.entries.pop("map", None)
        elif "map" in self.lineage[-1] and "board" not in self.lineage[-1]:
            self.document.entries.pop("board", None)
        self.rules = Rules(self.document, report, _board_names(self.document))
        self.id = folders.slug(path.parent.name if path.stem == "ruleset" else path.stem)
        self.name: str = self.document.get("name")
        self.about: str = self.document.get("about", "")
        # A variant is another site, so it inherits neither.
        self.site_id = folders.slug(self.lineage[-1]["site"]["id"].text) or self.id
        self.site_address = self.lineage[-1]["site"]["address"].text
        self.players = tuple(self.rules.names.players)
        self.opened_level: Path | None = None
        self._listed: list[Path] | None = None
        self._by_id: dict[str, Path] = {}

    @property
    def folders(self) -> list[Path]:
        """This game's folder, then those of the games that it extends."""
        return [document.place.source.path.parent for document in reversed(self.lineage)]

    def list_levels_once(self) -> None:
        """From now on the folder is not listed again, which a holder who loads anew can afford."""
        self._listed = self.level_files
        self._by_id = self._levels_by_id

    @property
    def level_files(self) -> list[Path]:
        """Without the drafts. A variant with no levels or board has its original's."""
        if self._listed is not None:
            return self._listed
        for document in reversed(self.lineage):
            files = folders.level_files(document.place.source.path.parent)
            if files or "board" in document or "map" in document:
                return [path for path in files if not notes_on(path).is_draft]
        return []

    @property
    def daily_file(self) -> Path | None:
        """The level that is another each day. A match's seed is its day."""
        return folders.document_in(self.path.parent, DAILY)

    @property
    def levels(self) -> list[str]:
        """The levels' ids, in order."""
        return [folders.level_id(path) for path in self.level_files]

    @cached_property
    def renamed_levels(self) -> dict[str, Path]:
        """By ids that they no longer have. Finding them reads every level."""
        found: dict[str, Path] = {}
        for path in self.level_files:
            with suppress(ContentError):
                earlier = parse(read_source(path))["formerly"].items
                found |= {folders.slug(one.text): path for one in earlier}
        current = set(self.levels)
        return {name: path for name, path in found.items() if name not in current}

    def level_with_id(self, name: str) -> Path | None:
        wanted = folders.slug(name)
        current = self._levels_by_id.get(wanted) or (self.daily_file if wanted == DAILY else None)
        return current or (self.renamed_levels.get(wanted) if wanted else None)

    def has_level(self, path: Path) -> bool:
        """Whether the file is one of its own levels, or its daily one."""
        is_listed = self._levels_by_id.get(folders.level_id(path)) == path
        return is_listed or path == self.daily_file or path in self.level_files

    @property
    def _levels_by_id(self) -> dict[str, Path]:
        return self._by_id or {folders.level_id(path): path for path in self.level_files}

    @property
    def has_board(self) -> bool:
        return any(key in self.document for key in ("board", "map")) or self._is_on_a_table

    @property
    def _is_on_a_table(self) -> bool:
        """A game of cards needs no board."""
        return "cards" in self.document and not self.level_files

    @property
    def boards(self) -> list[Path | None]:
        """All that it can be played on: None for its own board, if it has one, and its levels."""
        return [None, *self.level_files] if self.has_board else [*self.level_files]

    @property
    def starting_level(self) -> Path | None:
        """The level that the game was opened on, or None for its own board, or its first level."""
        if self.opened_level or self.has_board:
            return self.opened_level
        return next(iter(self.level_files), None)

    def start(self, level: str | Path | None = None, *, seed: int = 0) -> Match:
        """Starts on a level, given by id or path; by default the game's board or first level."""
        return new_match(self.rules, self.load_level(level, Report(), seed), seed)

    def load_level(self, level: str | Path | None, report: Report, day: int = 0) -> Level:
        path = self._level_file(level) if level else self.starting_level
        return self.level_at(path, report, day=day)

    def level_at(
        self,
        path: Path | None,
        report: Report,
        seats: int | None = None,
        bought: dict[str, int] | None = None,
        day: int = 0,
    ) -> Level:
        """A level file, or with None the game's own board."""
        document = on_day(load_document(path, "level", report), day) if path else self.document
        with report.gate():
            found = self.read_level(document, report, seats, bought)
            check_requirements(found, self.rules, report)
        return found

    def read_level(
        self,
        document: Node,
        report: Report,
        seats: int | None = None,
        bought: dict[str, int] | None = None,
    ) -> Level:
        """A level that can be shown, though it may not yet meet the rules' requirements."""
        return read_level(document, self.document, self.rules, report, seats, bought)

    def _level_file(self, level: str | Path) -> Path:
        if isinstance(level, Path) or folders.is_document(Path(level)):
            return Path(level).absolute()
        for path in self.level_files:
            if folders.slug(level) in (folders.level_id(path), folders.slug(path.stem)):
                return path
        if other := self.level_with_id(level):
            return other
        raise LookupError(f"{self.name} has no level '{level}': {suggest(level, self.levels)}")


def _board_names(ruleset: Node) -> BoardNames:
    """A broken board is told of when it is played on, unless the rules fail for want of it."""
    try:
        return names_on(ruleset["board"])
    except ContentError as broken:
        try:
            Rules(ruleset, Report())
        except ContentError:
            raise broken from None
    return NO_NAMES
