"""Runs a search under CPython until machine code for it is ready, and from then on natively."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import ModuleType
from typing import TypeVar

from playset.boards.regions import RegionBoard
from playset.engine.level import Level
from playset.language.codegen import pacing
from playset.language.codegen.search_code import SearchCode
from playset.language.kernel import layout
from playset.language.rules import Rules
from playset.native.assembly import Target
from playset.native.recipe import Build, Recipe, compiler
from playset.search import machines
from playset.search.loops.choosing import determinization
from playset.search.loops.solving import graph_stats
from playset.search.thinking import Search, background
from playset.services import clock

T = TypeVar("T")

# LLVM unrolls every operation on a wide integer, so wider ones take too long to compile.
MAX_SITES = 4096

# Searches that are over sooner than this, all told, are not worth a compiler's time.
_PATIENCE_SECONDS = (0.1, 0.4)
_LONGEST_REST_SECONDS = 0.004
_LONGEST_STEP_SECONDS = 0.05
_FIRST_ROOM = 256

_OF_THE_RULES = (
    layout.KINDS,
    layout.CARRIED_SETS,
    layout.CARRIED_NUMBERS,
    layout.SITE_NUMBERS,
    layout.SHAPES,
    layout.IS_GRID,
    *(layout.STATE_SETS, layout.TEAMS, layout.NAMED, layout.TRACKS, layout.HISTORY_LENGTH),
    *(
        layout.CARDS,
        layout.CARD_NUMBERS,
        layout.CARD_FIELDS,
        layout.UNSEEN,
        layout.PILE_SETS,
        layout.PILES,
    ),
    *(layout.PIECE_SETS, layout.JOINED, layout.COVERED, layout.MOST_COVERED),
    *(layout.HOLDERS, layout.TRAITS, layout.TRAIT_NUMBERS),
)
_OF_THE_BOARD = (
    *(layout.WIDTH, layout.HEIGHT, layout.SITES, layout.LINKS, layout.STATE_NUMBERS),
    *(layout.TRACK_SETS, layout.LINES, layout.LINE_SETS, layout.LINE_COUNT, layout.PART_SETS),
    *(layout.ALL_PILES, layout.TOPS, layout.HISTORY, layout.TRAIT_SETS),
    *(layout.SPARE_NUMBERS, layout.SPARE_SETS),
)


_is_brief = ContextVar("is_brief", default=False)


@contextmanager
def without_compiling() -> Iterator[None]:
    """For searches that are known to be over before a compiler would be."""
    token = _is_brief.set(True)
    try:
        yield
    finally:
        _is_brief.reset(token)


def can_compile(level: Level) -> bool:
    return level.board.size <= MAX_SITES and compiler().has_compiler()


def why_not_compiled(level: Level) -> str:
    """Empty if nothing stands in the way."""
    if level.board.size > MAX_SITES:
        return f"the board has over {MAX_SITES:,} sites"
    if not compiler().has_compiler():
        return "llvmlite is not installed"
    return "PLAYSET_NATIVE is 0" if os.environ.get("PLAYSET_NATIVE") == "0" else ""


def builds_for(
    rules: Rules, level: Level, loops: ModuleType, code: SearchCode | None = None
) -> list[Build]:
    """The code that can run these loops here, the fastest first.

    Code for one size of grid is the fastest. Puzzles come in many sizes, so the solver also has
    code for all that fit as many machine words.
    """
    if why_not_compiled(level) or _is_brief.get():
        return []
    return [compiler().build_of(recipe) for recipe in recipes_for(rules, level, loops, code)]


def recipes_for(
    rules: Rules, level: Level, loops: ModuleType, code: SearchCode | None = None
) -> list[Recipe]:
    # Maps differ from game to game.
    is_map = isinstance(level.board, RegionBoard)
    slots = [*_OF_THE_RULES] if rules.names.seats else [*_OF_THE_RULES, layout.PLAYERS]
    kinds = [(slots, list[int]())] if loops is graph_stats or is_map else []
    if not is_map:
        sets = level.table[::-1][: level.table[layout.SPARE_SETS]]
        kinds.insert(0, ([*slots, *_OF_THE_BOARD], sets))
    targets = (
        Target(
            machines.words_for(level),
            tuple((slot, level.table[slot]) for slot in known),
            tuple(sets),
            loops is determinization,
        )
        for known, sets in kinds
    )
    source = (code or machines.code_for(rules, level)).source
    outline = rules.outline
    return [Recipe(source, outline, loops.__name__, target) for target in targets]


def prepare(rules: Rules, level: Level, loops: ModuleType) -> None:
    """Asks for machine code ahead of a run of short searches."""
    for build in builds_for(rules, level, loops)[-1:]:
        build.want()


def wait_for_code(rules: Rules, level: Level, loops: ModuleType) -> None:
    """So that other processes find it in the cache."""
    for build in builds_for(rules, level, loops):
        build.wait()


def at_best_speed(
    rules: Rules, level: Level, loops: ModuleType, search: Callable[[machines.Machine], Search[T]]
) -> Search[T]:
    """The search may be begun more than once. Both speeds give it the same answer."""
    builds = builds_for(rules, level, loops)
    room = _FIRST_ROOM
    machine: machines.Machine | None = None
    has_long_rule = False
    while True:
        start = clock().perf_counter()
        library = next((build.library for build in builds if build.library), None)
        if library and isinstance(machine, machines.Compiled):
            machine.library = library
        elif library or machine is None:
            machine = (
                machines.Compiled(rules, level, room, library)
                if library
                else machines.Interpreted(rules, level, room)
            )
            steps = search(machine)
            if has_long_rule and not library:
                steps = background().in_slices(steps)
        try:
            with pacing.watching(pacing.after(_LONGEST_STEP_SECONDS, pacing.give_up)):
                next(steps)
        except pacing.RuleTimeout:
            machine = None
            has_long_rule = True
        except machines.MoveBufferFull:
            machine = None
            room = room * 8
        except StopIteration as finished:
            answer: T = finished.value
            return answer
        finally:
            seconds = clock().perf_counter() - start
            _lose_patience(builds, seconds)
        if not library and any(build.is_coming for build in builds):
            background().make_way(min(seconds, _LONGEST_REST_SECONDS))
        yield


def _lose_patience(builds: list[Build], seconds: float) -> None:
    """Only a long search is worth code for its own size of grid, where other code serves."""
    for patience, build in zip(_PATIENCE_SECONDS, reversed(builds), strict=False):
        build.seconds_without += seconds
        if not build.library and build.seconds_without > patience:
            build.want()
