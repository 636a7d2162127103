"""What is known of every level of a game. It is found between events, names before grades."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from playset.checking.levels import check_opening
from playset.checking.solutions import intent_problem
from playset.documents import folders
from playset.documents.loading import load_document
from playset.documents.problems import ContentError, Problem, Report
from playset.documents.watching import stamp_of
from playset.editing.signals import Signal
from playset.editing.sliced_task import SlicedTask
from playset.editing.workspace import Workspace
from playset.engine.game import Game
from playset.engine.level import Level, check_requirements
from playset.playtest.duplicates import DuplicateFinder, Rows, drawing_of
from playset.playtest.grading import Grade, Grades, spikes
from playset.search.long_rules import start_match
from playset.search.thinking import Search

_GRADES_A_SAVE = 50


@dataclass(eq=False)
class LevelFacts:
    """`version` changes with its text. `level` is None if it cannot be played."""

    path: Path
    name: str
    version: object = None
    world: str = ""
    par: int | None = None
    is_draft: bool = False
    intent: Problem | None = None
    level: Level | None = None
    rows: Rows = ()
    problems: list[Problem] = field(default_factory=list)
    grade: Grade | None = None
    likeness: str = ""
    is_spike: bool = False

    @property
    def _all_problems(self) -> list[Problem]:
        return [*self.problems, *filter(None, [self.intent])]

    @property
    def errors(self) -> list[str]:
        found = [one.message for one in self._all_problems if one.severity == "error"]
        grade = self.grade
        if grade and grade.verdict == "solved" and self.par not in (None, grade.moves):
            found.append(f"its par should be {grade.moves}")
        return found

    @property
    def warnings(self) -> list[str]:
        found = [one.message for one in self._all_problems if one.severity != "error"]
        if self.likeness:
            found.append(self.likeness)
        if self.is_spike:
            found.append("far harder than its neighbours")
        return found


class Survey:
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        self.game: Game | None = None
        self.levels: list[LevelFacts] = []
        self._workspace = workspace
        self._grades: Grades | None = None
        self._task = SlicedTask(workspace.host)
        self._task.progressed.connect(self._announce)

    @property
    def is_running(self) -> bool:
        return self._task.is_running

    def start(self, game: Game) -> None:
        """What is known of files that have not changed is kept."""
        self.stop()
        known = {one.path: one for one in self.levels} if game is self.game else {}
        if game is not self.game or self._grades is None:
            self._grades = Grades(game)
        self.game = game
        self.levels = [
            known.get(path) or LevelFacts(path, folders.unnumbered(path))
            for path in folders.level_files(game.path.parent)
        ]
        self._task.start(self._surveying(game, self._grades))
        self.changed.emit()

    def stop(self) -> None:
        self._task.stop()
        if self._grades and all(one.version for one in self.levels):
            self._grades.keep()

    def _surveying(self, game: Game, grades: Grades) -> Search[None]:
        duplicates = DuplicateFinder[LevelFacts]()
        boards = [stamp_of(one) for one in folders.documents_in(game.path.parent / "boards")]
        for place, old in enumerate(self.levels):
            document = self._workspace.find(old.path)
            version = (document.source.text if document else stamp_of(old.path), boards)
            facts = old if old.version == version else self._read(game, old.path, version)
            self.levels[place] = facts
            facts.grade = grades.known(facts.level) if facts.level else None
            facts.likeness = _likeness(facts, duplicates)
            yield
        for number, facts in enumerate(self.levels, 1):
            if facts.level and not facts.grade:
                report = Report()
                with report.catching():
                    facts.grade = yield from grades.grading(facts.level)
                facts.problems += report.problems
                facts.level = facts.level if facts.grade else None
                yield
            if facts.level and facts.grade and "solution" in facts.level.document:
                fewest = facts.grade.moves if facts.grade.verdict == "solved" else None
                with suppress(ContentError):
                    facts.intent = intent_problem(start_match(game.rules, facts.level), fewest)
                yield
            if number % _GRADES_A_SAVE == 0:
                grades.keep()
        grades.keep()

    def _read(self, game: Game, path: Path, version: object) -> LevelFacts:
        facts = LevelFacts(path, folders.unnumbered(path), version)
        report = Report()
        with self._workspace.reading(), report.catching():
            document = load_document(path, "level", report)
            facts.name = document.get("name", facts.name)
            facts.world = document.get("world", "")
            facts.par = document.get("par")
            facts.is_draft = document.get("draft", False)
            level = game.read_level(document, report)
            facts.rows = drawing_of(level, game.rules.legend)
            with report.gate():
                check_requirements(level, game.rules, report)
            check_opening(start_match(game.rules, level), report)
            facts.level = level
        facts.problems = report.problems
        return facts

    def _announce(self) -> None:
        found = spikes([one.grade.difficulty if one.grade else None for one in self.levels])
        for place, facts in enumerate(self.levels):
            facts.is_spike = place in found
        self.changed.emit()


def _likeness(facts: LevelFacts, duplicates: DuplicateFinder[LevelFacts]) -> str:
    level = facts.level
    settings = level and repr([level.parameters, level.document["setup"].plain()])
    found = duplicates.add(facts, facts.rows, settings)
    if found is None:
        return ""
    other, difference = found
    return f"same as {other.name}" + (f" but for {difference}" if difference else "")
