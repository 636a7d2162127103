"""Checks content: first each file's schema, then what it means."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from playset.boards.reading import read_board
from playset.documents import folders
from playset.documents.loading import kind_of, load_document, load_lineage
from playset.documents.problems import ContentError, Report, mistake, shown_path
from playset.documents.reading import read_source
from playset.documents.source import Place, Source
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements
from playset.engine.match import Match
from playset.engine.saves import check_save
from playset.engine.starting import new_match
from playset.engine.targets import UnknownTarget, locate, ruleset_of
from playset.search.solver import is_puzzle, solve
from playset.stage.theme import load_theme, theme_file

_SOLVING_SECONDS = 60
_CONTENT_KEY = re.compile(r"""(?:^|[\r\n])(?:format|game|actions) *:|"format" *: *"?[0-9]""")


class Checker:
    """`report` gathers the problems, and `files` the files looked at."""

    def __init__(self, solving: bool = False) -> None:
        self.report = Report()
        self.files: set[Path] = set()
        self._solving = solving
        self._games: dict[Path, Game | None] = {}
        self._themed: set[Game] = set()

    def check(self, targets: Iterable[str | Path]) -> None:
        """Each is a file, a game's id, or a folder, which is searched to any depth."""
        for target in targets:
            with self.report.catching():
                for path in _files_of(target):
                    with self.report.catching():
                        self._check_file(path)

    def _check_file(self, path: Path) -> None:
        self.files.add(path)
        kind = kind_of(path)
        if kind == "ruleset":
            game = self._game(path)
            if game.has_board:
                self._check_start(game, game.read_level(game.document, self.report))
            elif not game.level_files:
                message = "the game has neither a board nor a level to play on"
                self.report.warn(game.document["format"].heading, message, "add one to levels/")
            self._check_theme(game)
        elif kind == "level":
            document = load_document(path, "level", self.report)
            game = self._game(ruleset_of(document, self.report))
            self._check_start(game, game.read_level(document, self.report))
        elif kind == "theme":
            load_lineage(path, kind, self.report)
            beside = folders.document_in(path.parent, "ruleset")
            if beside and theme_file(game := self._game(beside)) == path:
                self._check_theme(game)
        elif kind == "save":
            check_save(path, self.report)
        else:
            read_board(load_document(path, kind, self.report), self.report)

    def _game(self, path: Path) -> Game:
        if path not in self._games:
            self._games[path] = None
            self._games[path] = Game(path, self.report)
        if (game := self._games[path]) is None:
            raise ContentError
        return game

    def _check_theme(self, game: Game) -> None:
        if game not in self._themed:
            self._themed.add(game)
            load_theme(game, self.report)

    def _check_start(self, game: Game, level: Level) -> None:
        with self.report.gate():
            check_requirements(level, game.rules, self.report)
        match, place = new_match(game.rules, level), level.document["map"].heading
        check_opening(match, self.report)
        if not (self._solving and is_puzzle(game.rules)):
            return
        solution = solve(match, max_seconds=_SOLVING_SECONDS)
        if solution.status == "unsolvable":
            raise mistake(place, "the level cannot be won", "open a way to the goal")
        if solution.status == "limit":
            message = f"no answer was found in {solution.states:,} positions"
            raise mistake(place, message, "make it smaller, or run 'playset solve' on it")
        if level.par not in (None, solution.length):
            message = f"the shortest solution has {solution.length} moves"
            raise mistake(level.document["par"].place, message, f"write 'par: {solution.length}'")


def idle_seats(match: Match) -> list[int]:
    """The players who are out of the game as it stands."""
    seats = range(len(match.players))
    return [seat for seat in seats if match.rules.is_out(match.state, match.level.table, seat)]


def check_opening(match: Match, report: Report) -> None:
    place = match.level.heading
    if match.over or not (match.moves or match.rules.dynamics):
        message = "the game is over" if match.over else "there is no legal move"
        report.warn(place, f"{message} at the start", "check the board and the endings")
    for seat in idle_seats(match):
        message = f"{match.players[seat]} is out of the game from the start"
        report.warn(place, message, "give this player something to start with, or seat fewer")


def _files_of(target: str | Path) -> list[Path]:
    path = Path(os.path.abspath(target))  # noqa: PTH100 - `resolve` would rename a linked game.
    nowhere = Place(Source(path, ""))
    if not os.path.exists(path):  # noqa: PTH110 - unlike pathlib, it never raises.
        try:
            path = locate(target).parent
        except UnknownTarget as error:
            raise mistake(
                nowhere, "there is no such file, folder or game", error.suggestion
            ) from None
    found = list(_content_under(path)) if path.is_dir() else [path]
    if not found:
        raise mistake(nowhere, f"there is no content in {shown_path(path)}", "check the path")
    return found


def _content_under(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        paths = (Path(folder, name) for name in sorted(names))
        yield from (path for path in paths if folders.is_document(path) and _is_content(path))


def _is_content(path: Path) -> bool:
    """A repository holds other YAML and JSON too. Content is known by its text, parsed or not."""
    if path.stem in ("ruleset", "theme") or path.parent.name in ("levels", "boards"):
        return True
    try:
        return bool(_CONTENT_KEY.search(read_source(path).text))
    except ContentError:
        return False
