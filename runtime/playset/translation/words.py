"""Looks text up in the catalogues that are in use. Without any, it stays as it was written."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from playset.documents.problems import ContentError
from playset.documents.watching import Stamp, stamp_of
from playset.translation.catalogues import (
    Catalogue,
    catalogue_files,
    catalogues,
    files_for,
    language_of,
)

BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")

_in_use: list[Catalogue] = []


def use_language(language: str, homes: Sequence[Path]) -> None:
    """From the `translations` of those folders. The first that has a text gives its translation."""
    _in_use.clear()
    for home in homes:
        for path in files_for(language_of(language), catalogue_files([home])):
            # A broken file leaves its words as they were written, and `playset check` says why.
            with suppress(ContentError):
                _in_use.append(_read(path, stamp_of(path)))


@lru_cache(maxsize=64)
def _read(path: Path, stamp: Stamp) -> Catalogue:
    return catalogues().read_catalogue(path)


def tr(text: str, /, **values: object) -> str:
    """The text in the player's language, with each `{name}` filled in from the `values`."""
    found = next((one.forms[text][0] for one in _in_use if text in one.forms), text)
    return _with_values(found, values) if values else found


def tr_count(count: int, one: str, several: str, /, **values: object) -> str:
    """As `tr`, in the form that suits the `count`, which also fills in `{count}`."""
    known = (catalogue.form_for(one, count) for catalogue in _in_use if one in catalogue.forms)
    found = next(known, one if count == 1 else several)
    return _with_values(found, {"count": f"{count:,}", **values})


def label_of(name: str) -> str:
    """`end_turn` as a player reads it, before it is translated."""
    return name[:1].upper() + name[1:].replace("_", " ")


def tr_label(name: str) -> str:
    return tr(label_of(name))


def tr_name(name: str) -> str:
    """A name from the rules, within a sentence. It has a capital only if it was given one."""
    label = tr_label(name)
    if label == label_of(name):
        return name
    return label if name[:1].isupper() else label[:1].lower() + label[1:]


def tr_place(number: int) -> str:
    """Of a place among at most 20."""
    return {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}.get(number) or tr("{place}th", place=number)


def tr_moves(count: int) -> str:
    return tr_count(count, "{count} move", "{count} moves")


def translatable(text: str) -> str:
    """Marks a constant for the translators. It goes through `tr` where it is shown."""
    return text


def filled(text: str, fill: Callable[[str], str]) -> str:
    """With what `fill` gives for whatever stands in braces. A doubled brace is the sign itself."""

    def replacement(found: re.Match[str]) -> str:
        return found[0][0] if found[0] in ("{{", "}}", "{", "}") else fill(found[0][1:-1])

    return BRACES.sub(replacement, text)


def blanks_in(text: str) -> set[str]:
    return {one for one in BRACES.findall(text) if one not in ("{{", "}}")}


def _with_values(text: str, values: Mapping[str, object]) -> str:
    return filled(text, lambda name: str(values.get(name, "")))
