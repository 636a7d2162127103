"""What is wrong with content, where, and what to do about it."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playset.documents.causes import Cause
from playset.documents.source import Place

_EXCERPT_WIDTH = 160
_NAMES_LISTED = 12
_NAMES_COMPARED = 500

# Folders that packed games were unpacked into, whose files are shown as inside their packs.
UNPACKED: dict[Path, Path] = {}


@dataclass(frozen=True)
class Problem:
    """One mistake. `str()` gives it as `playset check` prints it."""

    cause: Cause
    place: Place
    message: str
    suggestion: str
    severity: Literal["error", "warning"] = "error"

    @property
    def code(self) -> str:
        return self.cause.code

    @property
    def file(self) -> str:
        return shown_path(self.place.source.path)

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    @property
    def source_line(self) -> str:
        """The line, or the part of a very long one that holds the mistake."""
        return self.place.source.line(self.line, self._skipped, _EXCERPT_WIDTH)

    @property
    def _skipped(self) -> int:
        return max(0, self.column - _EXCERPT_WIDTH + 30)

    def __str__(self) -> str:
        heading = f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"
        heading += f" [{self.code}]"
        excerpt = self.source_line
        indent = self.column - 1 - self._skipped
        width = max(1, min(self.place.end - self.place.start, len(excerpt) - indent))
        pointer = f"      | {' ' * indent}{'^' * width} {self.suggestion}"
        return "\n".join(map(printable, (heading, f"{self.line:5} | {excerpt}", pointer)))


class ContentError(Exception):
    """Content cannot be used. `problems` says why."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def mistake(cause: Cause, place: Place, message: str, suggestion: str) -> ContentError:
    return ContentError(Problem(cause, place, message, suggestion))


class Report:
    """Gathers problems, so that one run shows them all.

    While `drafting`, a flaw closes no gate, so a level that cannot be played can still be drawn.
    """

    def __init__(self, *, drafting: bool = False) -> None:
        self._drafting = drafting
        self._found: dict[tuple[Path, int, str], Problem] = {}
        self.failures = 0

    def __len__(self) -> int:
        return len(self._found)

    def add(self, problem: Problem) -> None:
        key = (problem.place.source.path, problem.place.start, problem.message)
        self._found.setdefault(key, problem)
        self.failures += problem.severity == "error"

    def error(self, cause: Cause, place: Place, message: str, suggestion: str) -> None:
        self.add(Problem(cause, place, message, suggestion))

    def flaw(self, cause: Cause, place: Place, message: str, suggestion: str) -> None:
        """An error that leaves the rest readable."""
        self.error(cause, place, message, suggestion)
        self.failures -= self._drafting

    def warn(self, cause: Cause, place: Place, message: str, suggestion: str) -> None:
        self.add(Problem(cause, place, message, suggestion, "warning"))

    @property
    def problems(self) -> list[Problem]:
        return [self._found[key] for key in sorted(self._found)]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Note a ContentError and carry on after the block."""
        try:
            yield
        except ContentError as error:
            self.failures += 1
            for problem in error.problems:
                self.add(problem)

    @contextmanager
    def gate(self) -> Iterator[None]:
        """Raise after the block if it reported an error, since what follows builds on it."""
        before = self.failures
        with self.catching():
            yield
        if self.failures > before:
            raise ContentError(*self.errors)


def suggest(name: str, known: Iterable[str], otherwise: str = "", likeness: float = 0.6) -> str:
    """A suggestion for a name that is not among the known ones."""
    names = list(known)[:_NAMES_COMPARED]
    by_folded = {candidate.casefold(): candidate for candidate in names}
    close = difflib.get_close_matches(name.casefold()[:80], by_folded, n=1, cutoff=likeness)
    if close:
        return f"did you mean {quoted(by_folded[close[0]])}?"
    if otherwise or not names:
        return otherwise or "none are declared"
    more = ", ..." if len(names) > _NAMES_LISTED else ""
    return f"choose from: {', '.join(names[:_NAMES_LISTED])}{more}"


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def percentage(share: float, decimals: int = 0) -> str:
    """Rounding never says none, or all."""
    least = 0.01 / 10**decimals
    shown = min(max(share, least), 1 - least) if 0 < share < 1 else share
    return f"{shown:.{decimals}%}"


def printable(text: str) -> str:
    """Text that cannot steer a terminal, and keeps its columns."""
    return "".join(
        letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text
    )


def shown_path(path: Path) -> str:
    for folder, pack in UNPACKED.items():
        if path.is_relative_to(folder):
            path = pack / path.relative_to(folder)
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def is_unpacked(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in UNPACKED)


def sentence(message: str) -> str:
    return message[:1].upper() + message[1:]
