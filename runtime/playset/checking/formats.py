"""Problems as people and other programs read them. Content's words stay plain text in each."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playset.documents.problems import Problem, printable
from playset.documents.source import Place

_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def described(problem: Problem) -> dict[str, object]:
    names = ("file", "line", "column", "severity", "code", "message", "suggestion", "source_line")
    return {name: getattr(problem, name) for name in names}


def as_text(problems: list[Problem], files: int) -> str:
    return "\n".join([*map(str, problems), _summary(problems, files)])


def as_json(problems: list[Problem], files: int) -> str:
    return json.dumps({**_counts(problems, files), "problems": list(map(described, problems))})


def as_github(problems: list[Problem], files: int) -> str:
    """Workflow commands, which GitHub Actions shows beside the lines."""
    lines = []
    for problem in problems:
        end = _end_column(problem)
        place = f"line={problem.line},col={problem.column}" + (f",endColumn={end}" if end else "")
        file = _escaped(Path(problem.file).as_posix()).replace(":", "%3A").replace(",", "%2C")
        heading = f"::{problem.severity} file={file},{place},title={problem.code}"
        lines.append(f"{heading}::{_escaped(problem.message)}%0A{_escaped(problem.suggestion)}")
    return "\n".join([*lines, _summary(problems, files)])


def as_sarif(problems: list[Problem], files: int) -> str:
    from importlib.metadata import version

    causes = list(dict.fromkeys(problem.cause for problem in problems))
    rules = [{"id": one.code, "shortDescription": {"text": one.value}} for one in causes]
    run = {
        "tool": {"driver": {"name": "Playset", "version": version("playset"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(problem, causes.index(problem.cause)) for problem in problems],
    }
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1)


FORMATS: dict[str, Callable[[list[Problem], int], str]] = {
    "text": as_text,
    "json": as_json,
    "github": as_github,
    "sarif": as_sarif,
}


def _counts(problems: list[Problem], files: int) -> dict[str, int]:
    errors = sum(problem.severity == "error" for problem in problems)
    return {"files": files, "errors": errors, "warnings": len(problems) - errors}


def _summary(problems: list[Problem], files: int) -> str:
    counts = _counts(problems, files).items()
    return f"Checked {', '.join(f'{n} {noun[:-1] if n == 1 else noun}' for noun, n in counts)}."


def _escaped(text: str) -> str:
    """The runner also takes `##[` for a command, anywhere in a line."""
    return printable(text).replace("%", "%25").replace("##[", "## [")


def _end_column(problem: Problem) -> int | None:
    """One past its last character, if it has any and they are on one line."""
    place = problem.place
    end = Place(place.source, place.end, place.end)
    return end.column if place.end > place.start and end.line == place.line else None


def _result(problem: Problem, rule: int) -> dict[str, Any]:
    path = Path(problem.file)
    region = {"startLine": problem.line, "startColumn": problem.column}
    region |= {"endColumn": end} if (end := _end_column(problem)) else {}
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    # In SARIF, braces are placeholders, and [words](address) is a link.
    text = printable(f"{problem.message}: {problem.suggestion}")
    text = text.replace("{", "{{").replace("}", "}}").replace("](", "] (")
    return {
        "ruleId": problem.code,
        "ruleIndex": rule,
        "level": problem.severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }
