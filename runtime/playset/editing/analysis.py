"""What the rules make of a document as it stands."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from playset.boards.reading import geometry_of, read_board
from playset.checking.levels import check_opening
from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.loading import load_document, load_lineage, read_document
from playset.documents.nodes import Node
from playset.documents.problems import Problem, Report
from playset.documents.source import Place
from playset.editing.document import RAW_ENCODING, Document
from playset.editing.workspace import Workspace
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements
from playset.engine.match import Match
from playset.language.codegen.pacing import RuleTimeout, deferring_long_rules
from playset.search.long_rules import start_match
from playset.search.thinking import Search, as_search, background
from playset.theme.reading import check_looks
from playset.theme.theme import Theme


@dataclass(frozen=True)
class Subject:
    """A game and one of its levels, or with None its own board. Rules are tried out on it."""

    ruleset: Path
    level: Path | None
    folders: tuple[Path, ...] = field(compare=False)


@dataclass(eq=False)
class Analysis:
    """Each part is None if a problem stands before it, so `start` only if it can be played.

    `described` is the level's text as the schema reads it, and `geometry` its `board`, or that of
    the file or the ruleset that it takes its board from. A slow setup is left in `opening`, to be
    finished between events. `theme` is the variant of `base_theme` that the level wears.
    """

    document: Document
    problems: list[Problem] = field(default_factory=list)
    root: Node | None = None
    game: Game | None = None
    subject: Subject | None = None
    theme: Theme | None = None
    base_theme: Theme | None = None
    described: Node | None = None
    geometry: Node | None = None
    level: Level | None = None
    start: Match | None = None
    opening: Search[None] | None = None

    @property
    def errors(self) -> list[Problem]:
        return [one for one in self.problems if one.severity == "error"]

    def is_own(self, node: Node | None) -> bool:
        """Whether it is written in the document that is being edited."""
        return node is not None and node.place.source is self.document.source


def analysis(workspace: Workspace, document: Document, last: Subject | None) -> Analysis:
    """A ruleset or a theme is analysed on the `last` level, if it bears on that level's game."""
    found = Analysis(document)
    report = Report(drafting=True)
    if document.source.encoding == RAW_ENCODING:
        message = "the file is not text in UTF-8 or Windows-1252"
        suggestion = "save it as UTF-8, or name its encoding with 'playset edit --encoding'"
        report.error(Cause.ENCODING, Place(document.source), message, suggestion)
    with workspace.reading(), report.catching():
        found.root = read_document(document.source, document.kind, report)
        _find_game(found, found.root, workspace, last, report)
        if found.game and found.described:
            with report.catching():
                # A key in the rules may have the theme read again. The rest follows in a pause.
                only_for = found.described if document.kind == "ruleset" else None
                found.theme = found.base_theme = workspace.theme(found.game, report, only_for)
                check_looks(found.described, found.theme, report)
            _read_level(found, found.game, found.described, report)
    found.problems = report.problems
    return found


def _find_game(
    found: Analysis, root: Node, workspace: Workspace, last: Subject | None, report: Report
) -> None:
    path = found.document.path
    kind = found.document.kind
    is_rules = kind in ("ruleset", "theme")
    kept = last if is_rules and last and path.parent in last.folders else None
    ruleset: Path | None
    if kind == "level":
        ruleset = workspace.ruleset_of(root, report)
    else:
        ruleset = folders.document_in(folders.project_of(path), "ruleset")
    if kind == "ruleset":
        kept = kept if path == ruleset or (kept and kept.ruleset == path) else None
        ruleset = path
    elif kind == "theme":
        load_lineage(path, kind, report)
    elif kind == "board" and not ruleset:
        read_board(root, report)
    if kind == "save" or not (ruleset := kept.ruleset if kept else ruleset):
        return
    game = found.game = workspace.game(ruleset, report)
    level: Path | None = path
    if kind == "board":
        found.described = Node({"format": root["format"], "board": root}, root.place)
    elif kind == "level":
        found.described = root
    else:
        level = kept.level if kept else None
        if not (level and (workspace.find(level) or level.exists())):
            level = game.starting_level
        found.described = load_document(level, "level", report) if level else game.document
    # A board is no level, so rules are not tried out on it.
    found.subject = Subject(ruleset, level, () if kind == "board" else tuple(game.folders))


def _read_level(found: Analysis, game: Game, described: Node, report: Report) -> None:
    layout = described if "map" in described or "board" in described else game.document
    if "board" in layout and "map" not in layout:
        found.geometry = geometry_of(layout["board"], report)
    found.level = game.read_level(described, report)
    if found.theme:
        found.theme = found.theme.for_level(found.level)
    try:
        with deferring_long_rules():
            _open(found, report)
    except RuleTimeout:
        found.opening = _opening_in_slices(found, report)


def _open(found: Analysis, report: Report) -> None:
    assert found.game and found.level
    # What a level needs, such as room for its players, is not asked of a board alone.
    needs = Report() if found.document.kind == "board" else report
    failures = needs.failures
    check_requirements(found.level, found.game.rules, needs)
    if needs.failures == failures:
        match = start_match(found.game.rules, found.level)
        check_opening(match, needs)
        found.start = None if report.errors else match


def _opening_in_slices(found: Analysis, report: Report) -> Search[None]:
    with report.catching():
        yield from background().in_slices(as_search(partial(_open, found, report)))
    found.problems = report.problems
    found.opening = None
