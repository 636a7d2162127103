"""One file's translations, and where such files are."""

import gettext
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from playset.documents.data import data_folder
from playset.services import Service

FOLDER = "translations"
# What the app itself is written in.
ENGLISH = "en"
LANGUAGE = re.compile("[a-z]{2,3}([_-][A-Za-z0-9]{2,8}){0,2}")


@dataclass(frozen=True)
class Catalogue:
    """`forms` has each text's translation, or its plural forms, of which `plural` picks one."""

    forms: dict[str, list[str]]
    plural: str = "n != 1"

    def form_for(self, text: str, count: int) -> str:
        forms = self.forms[text]
        try:
            return forms[self._pick(abs(count))]
        except (IndexError, ZeroDivisionError):
            return forms[-1]

    @cached_property
    def _pick(self) -> Callable[[int], int]:
        return gettext.c2py(self.plural)


class Catalogues(Protocol):
    def read_catalogue(self, path: Path) -> Catalogue:
        """Without what is doubtful or wrong. Raises ContentError if none of it can be read."""


catalogues = Service[Catalogues]("catalogues")


def app_folder() -> Path:
    """That whose `translations` are of the app's own words."""
    return data_folder("content")


def catalogue_files(homes: Iterable[Path]) -> list[Path]:
    return [path for home in homes for path in sorted((home / FOLDER).glob("*.po"))]


def language_of(name: str) -> str:
    """A browser's `pt-BR`, a system's `pt_BR.UTF-8` and a file's `pt_BR` are all `pt-br`."""
    return name.partition(".")[0].replace("_", "-").lower()


def files_for(language: str, files: Iterable[Path]) -> list[Path]:
    """Those of that language, and then those of the same language in no region or another."""
    base = language.partition("-")[0]
    alike = [path for path in files if language_of(path.stem).partition("-")[0] == base]
    return sorted(alike, key=lambda path: (language_of(path.stem) != language, len(path.stem)))
