"""Runs the same generated code, and the same kernel, compiled by numba."""

from functools import cache
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from playset.language import native_sets
from playset.language.forms import Routine
from playset.language.kernel.guards import Halt
from playset.language.kernel.layout import MAX_CHOICES
from playset.language.linking import kernel_names, work_area
from playset.language.rules import Rules

Words = NDArray[np.int64]

# LLVM unrolls every operation on a wide integer, so wider ones take too long to compile.
MAX_SITES = 1024

_MOVE_SIZE = 1 + MAX_CHOICES


def _make_compilable(names: dict[str, Any]) -> None:
    for value in names.values():
        if isinstance(value, FunctionType) and value.__globals__ is names:
            register_jitable(value)


@cache
def _kernel(words: int) -> dict[str, Any]:
    """Copies of the kernel's functions that find the native primitives under the usual names."""
    names = kernel_names() | native_sets.primitives(words)
    for name, value in names.items():
        # What CPython remembers, native code works out again.
        value = getattr(value, "__wrapped__", value) if hasattr(value, "cache_info") else value
        if isinstance(value, FunctionType):
            names[name] = FunctionType(value.__code__, names, name)
    _make_compilable(names)
    return names


class NativeRules:
    """Start, list moves and play over packed arrays. Each compiles when first called."""

    def __init__(self, rules: Rules, sites: int) -> None:
        if sites > MAX_SITES:
            raise ValueError(f"native code is limited to boards of {MAX_SITES:,} sites")
        self._rules = rules
        self._words = -(-sites // 64)
        names = dict(_kernel(self._words))
        exec(compile(rules.code.source, "<rules>", "exec"), names)
        _make_compilable(names)
        turns = rules.turns
        entries = (turns.start, turns.list_moves, turns.play)
        self._compiled = {routine.name: numba.njit(names[routine.name]) for routine in entries}

    def pack(self, array: list[int], set_count: int) -> Words:
        """A state or table with each of its trailing sets spelled out in machine words."""
        numbers, sets = array[:-set_count], array[-set_count:]
        data = b"".join(sites.to_bytes(8 * self._words, "little") for sites in sets)
        return np.concatenate([np.array(numbers, np.int64), np.frombuffer(data, "<i8")])

    def start(self, state: Words, table: Words) -> None:
        self._run(self._rules.turns.start, state, table)

    def play(self, state: Words, table: Words, move: tuple[int, ...]) -> None:
        self._run(self._rules.turns.play, state, table, *move)

    def moves(self, state: Words, table: Words) -> list[tuple[int, ...]]:
        found = np.zeros(1, np.int64)
        self._run(self._rules.turns.list_moves, state, table, found)
        found = np.zeros(1 + _MOVE_SIZE * int(found[0]), np.int64)
        self._run(self._rules.turns.list_moves, state, table, found)
        return [tuple(move) for move in found[1:].reshape(-1, _MOVE_SIZE).tolist()]

    def _run(self, routine: Routine, state: Words, table: Words, *inputs: Any) -> None:
        work = np.array(work_area(), np.int64)
        try:
            self._compiled[routine.name](state, table, work, *inputs)
        except Halt:
            raise self._rules.code.error(work.tolist()) from None
