"""Takes each file through the checks for its kind."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from playset.boards.reading import read_board
from playset.checking.coaching import check_coach, check_opponents
from playset.checking.finding import files_of
from playset.checking.font_coverage import check_fonts, check_letters
from playset.checking.levels import check_footing, check_needs, check_opening
from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.level_notes import is_draft_level
from playset.documents.loading import kind_of, load_document, load_lineage
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, quoted
from playset.documents.reading import parse, read_source
from playset.documents.source import Place
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements, on_day
from playset.engine.match import Match
from playset.engine.targets import ruleset_of
from playset.search.long_rules import start_match
from playset.translation.catalogues import catalogue_files

if TYPE_CHECKING:
    from playset.theme.looks import Font
    from playset.theme.theme import Theme


class Checker:
    """`report` gathers the problems, and `files` the files looked at.

    What only some kinds of file need is imported when one comes, so a level is checked quickly.
    """

    def __init__(
        self, prover: Callable[[Match, Report], None] | None = None, skips_drafts: bool = False
    ) -> None:
        self._skips_drafts = skips_drafts
        self.report = Report()
        self.files: set[Path] = set()
        self._prover = prover
        self._games: dict[Path, Game | None] = {}
        self._rulesets: dict[tuple[Path, str], Path] = {}
        self._themes: dict[Game, Theme | None] = {}

    def check(self, targets: Iterable[str | Path]) -> None:
        """Each is a file, a game's id, or a folder, which is searched to any depth."""
        for target in targets:
            with self.report.catching():
                paths = [path for path in files_of(target) if path not in self.files]
                for path in paths:
                    if self._skips_drafts and is_draft_level(path):
                        continue
                    with self.report.catching():
                        self._check_file(path)
                _check_boards_are_used(paths, self.report)

    def _check_file(self, path: Path) -> None:
        self.files.add(path)
        if path.suffix == ".po":
            from playset.checking.translations import check_translation

            beside = folders.document_in(path.parents[1], "ruleset")
            check_translation(self._game(beside) if beside else None, path, self.report)
            return
        kind = kind_of(path)
        if kind == "ruleset":
            self._check_game(self._game(path))
        elif kind == "level":
            self._check_level(load_document(path, "level", self.report))
        elif kind == "theme":
            load_lineage(path, kind, self.report)
            if beside := folders.document_in(path.parent, "ruleset"):
                self._check_theme(self._game(beside), path)
        elif kind == "save":
            from playset.engine.saves import check_save

            check_save(path, self.report)
        else:
            read_board(load_document(path, kind, self.report), self.report)

    def _check_level(self, document: Node) -> None:
        game = self._game(self._ruleset_of(document))
        check_letters(document, lambda: self._font_of(game), self.report)
        for day in range(len(document["other_days"].items) + 1):
            level = on_day(document, day)
            if level.entries.keys() & {"theme", "decoration", "before", "after"}:
                self._check_looks(game, level)
            with self.report.catching():
                match = self._check_start(game, game.read_level(level, self.report))
                check_coach(level, match, self.report)
                check_opponents(level, match, self.report)

    def _game(self, path: Path) -> Game:
        if path not in self._games:
            self._games[path] = None
            self._games[path] = Game(path, self.report)
        if (game := self._games[path]) is None:
            raise ContentError
        return game

    def _ruleset_of(self, level: Node) -> Path:
        """Looking for a game lists folders, so doing it for each level would be quadratic."""
        key = (level.place.source.path.parent, level["game"].text)
        before = len(self.report)
        if (found := self._rulesets.get(key)) is None:
            found = ruleset_of(level, self.report)
        if len(self.report) == before:
            self._rulesets[key] = found
        return found

    def _check_game(self, game: Game) -> None:
        from playset.checking.examples import run_examples
        from playset.checking.names import check_level_ids, check_level_names, check_names_are_used
        from playset.checking.trials import play_trials

        with self.report.catching():
            if game.has_board:
                self._check_start(game, game.read_level(game.document, self.report))
        if not (game.has_board or game.level_files):
            place = game.document["format"].heading
            message = "the game has neither a board nor a level to play on"
            self.report.warn(Cause.EMPTY_MAP, place, message, "add one to levels/")
        with self.report.catching():
            self._check_theme(game)
        check_letters(game.lineage[-1], lambda: self._font_of(game), self.report)
        check_level_ids(game, self.report)
        check_needs(game, self.report)
        if catalogue_files([game.path.parent]):
            from playset.checking.translations import check_translations

            check_translations(game, self.report)
        check_level_names(game, self.report)
        check_names_are_used(game, self.report)
        play_trials(game, run_examples(game, self.report), self.report)

    def _check_theme(self, game: Game, only_if: Path | None = None) -> None:
        from playset.theme.reading import load_theme, theme_document, theme_file

        if game not in self._themes and only_if in (None, theme_file(game)):
            self._themes[game] = None
            self._themes[game] = theme = load_theme(game, self.report)
            document = theme_document(game, Report())
            check_letters(document, lambda: theme.palette.font, self.report)
            if theme.palette.font:
                texts = [str(one.plain()) for one in (document, game.document)]
                check_fonts(document["font"], theme.palette.font, "".join(texts), self.report)

    def _font_of(self, game: Game) -> "Font | None":
        with self.report.catching():
            self._check_theme(game)
        theme = self._themes[game]
        return theme.palette.font if theme else None

    def _check_looks(self, game: Game, level: Node) -> None:
        from playset.theme.reading import check_looks

        with self.report.catching():
            self._check_theme(game)
        if theme := self._themes[game]:
            check_looks(level, theme, self.report)

    def _check_start(self, game: Game, level: Level) -> Match:
        with self.report.gate():
            check_requirements(level, game.rules, self.report)
        match = start_match(game.rules, level)
        check_opening(match, self.report)
        check_footing(match, self.report)
        if self._prover:
            self._prover(match, self.report)
        return match


def _check_boards_are_used(paths: list[Path], report: Report) -> None:
    """Only where a whole game was checked, since any of its files might name one."""
    games = {path.parent for path in paths if path.stem == "ruleset"}
    boards = {path for path in paths if path.parent.name == "boards" and path.parents[1] in games}
    homes = {path.parents[1] for path in boards}
    named = set()
    for path in (one for one in paths if folders.project_of(one) in homes):
        try:
            name = parse(read_source(path))["board"]
            named |= {folders.named_file(name)} if isinstance(name.value, str) else set()
        except ContentError:
            homes.discard(folders.project_of(path))
    for path in sorted(boards):
        with suppress(ContentError):
            if path.parents[1] in homes and path.resolve() not in named:
                message = f"no level is played on {quoted(path.name)}"
                suggestion = f"write 'board: boards/{path.name}' in one, or delete it"
                report.warn(Cause.UNUSED_FILE, Place(read_source(path)), message, suggestion)
