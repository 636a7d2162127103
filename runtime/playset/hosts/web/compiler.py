"""The browser's `Compiler`: searches that were compiled to WebAssembly at export."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any

from playset.native.recipe import Library, Recipe


def recipe_key(recipe: Recipe) -> str:
    return hashlib.sha256(ascii(recipe).encode()).hexdigest()[:20]


class FetchedBuild:
    """It is its own library, once the page has fetched it."""

    def __init__(self, searches: Any, key: str) -> None:
        self.seconds_without = 0.0
        self._searches = searches
        self._key = key
        self._has_come = False
        searches.fetch(key)

    @property
    def library(self) -> Library | None:
        self._has_come = self._has_come or self._searches.has(self._key)
        return self if self._has_come else None

    @property
    def is_coming(self) -> bool:
        return False

    def want(self) -> None:
        self._searches.fetch(self._key)

    def wait(self) -> Library | None:
        """A page cannot wait."""
        return self.library

    def entry(self, name: str) -> Callable[[int], int]:
        return partial(self._searches.call, self._key, name)


class BakedCompiler:
    def __init__(self, searches: Any) -> None:
        self._searches = searches
        self._has_code = bool(searches.areCompiled)
        self._builds: dict[Recipe, FetchedBuild] = {}

    def has_compiler(self) -> bool:
        return self._has_code

    def build_of(self, recipe: Recipe) -> FetchedBuild:
        if recipe not in self._builds:
            self._builds[recipe] = FetchedBuild(self._searches, recipe_key(recipe))
        return self._builds[recipe]
