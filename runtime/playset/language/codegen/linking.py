"""Runs generated code under CPython, and reports a rule that stops with its file and line."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from types import CodeType, ModuleType
from typing import Any

from playset.documents.causes import Cause
from playset.documents.problems import ContentError, Problem, mistake
from playset.documents.source import Place
from playset.language.codegen import pacing
from playset.language.codegen.generator import generate
from playset.language.ir import Routine
from playset.language.kernel import (
    batches,
    chance,
    geometry,
    graphs,
    guards,
    history,
    joins,
    lanes,
    layout,
    pieces,
    piles,
    primitives,
    shapes,
    shortcuts,
    stacks,
)
from playset.language.names.scope import Program

KERNEL: tuple[ModuleType, ...] = (
    layout,
    primitives,
    guards,
    graphs,
    geometry,
    pieces,
    chance,
    shapes,
    batches,
)
KERNEL += (piles, history, shortcuts, joins, stacks, lanes)
GENERATED_FILE = "<rules>"
_REST_OF_A_WORK_AREA = [0] * (layout.FIRST_EVENT - 2)

_FAULTS = {
    layout.RUNAWAY: (
        f"this passes the limit of {layout.MAX_STEPS:,} loop steps",
        "make sure that this comes to an end",
    ),
    layout.TOO_SLOW: (
        "this takes too long to be played here",
        "make sure that it comes to an end; 'playset check' runs it in full",
    ),
    layout.TOO_LARGE: (
        f"the result {{:,}} passes the limit of {layout.MAX_NUMBER:,}",
        "keep numbers smaller",
    ),
    layout.BY_ZERO: ("this divides by zero", "test the divisor first"),
    layout.OUT_OF_RANGE: ("{:,} is out of range here", "hold it in range with clamp"),
    layout.NO_SITE: ("this needs a site, but was given 'nowhere'", "test the site first"),
    layout.NO_PIECE: ("this needs a piece, but the site is empty", "test for 'in occupied' first"),
    layout.NO_PLAYER: ("this needs a player, but was given 'nobody'", "test for '!= nobody' first"),
    layout.NO_CHOICE: ("there is nothing to pick from", "test that there is something first"),
    layout.NO_POWER: ("this power is not a finite number", "keep its base above 0, and it small"),
    layout.NO_BODY: ("this needs a body, but there is none", "test for 'in occupied' first"),
    layout.CROWDED: ("this passes the limit of {:,} bodies", "spawn fewer, or remove some"),
    layout.NO_CARD: ("this needs a card, but was given 'no_card'", "test the card first"),
    layout.EMPTY_PILE: ("this draws from an empty pile", "test the pile first, or fill it again"),
    layout.NO_SEAT: ("this player has no seat in the match", "test for 'in everyone' first"),
    layout.OFF_BOARD: (
        "this takes part of a piece off the board",
        "test with 'fits' or 'can_turn'",
    ),
    layout.TOO_MANY_COVERED: ("this covers more than {:,} pieces", "raise 'stacked'"),
    layout.NO_WAY: ("there is no heading from a site to itself", "test that the sites differ"),
}
_TOO_MANY_MOVES = (
    f"there are too many moves: listing them passes the limit of {layout.MAX_STEPS:,} loop steps",
    "choose among fewer, or split the action into smaller ones that go 'again'",
)


class RuleError(ContentError):
    """A rule could not go on, as when it divides by zero. The match is left as it was."""


def work_area(recording: bool = False) -> list[int]:
    return [layout.MAX_STEPS, recording, *_REST_OF_A_WORK_AREA]


def link(source: str, *, is_paced: bool = False) -> dict[str, Any]:
    """The generated functions, among the kernel's."""
    names = _kernel_names().copy()
    if is_paced:
        names |= {"spend": pacing.spend, "paced": pacing.paced, "check_lap": pacing.check_lap}
    # The source is made of this package's templates and numbers, never of a file's text.
    exec(_compiled(source), names)
    return names


@cache
def _kernel_names() -> dict[str, Any]:
    every = (entry for module in KERNEL for entry in vars(module).items())
    return {name: value for name, value in every if not name.startswith("__")}


@lru_cache(maxsize=256)
def _compiled(source: str) -> CodeType:
    return compile(source, GENERATED_FILE, "exec")


class Code:
    """A program's generated source, ready to run."""

    def __init__(self, program: Program, origin: Place) -> None:
        self.program = program
        try:
            source = generate(program.routines, is_paced=True, has_bodies=program.has_bodies)
            self.linked = link(source, is_paced=True)
        except (SyntaxError, RecursionError, MemoryError):
            suggestion = "name parts of the most deeply nested ones under 'define'"
            raise mistake(
                Cause.OVER_LIMIT, origin, "the rules are nested too deeply to run", suggestion
            ) from None

    @cached_property
    def source(self) -> str:
        """Rules that give one source play alike."""
        return generate(self.program.routines, is_paced=False)

    def function(self, routine: Routine) -> Callable[..., Any]:
        """Takes the state, the table, a work area and the routine's inputs."""
        run = self.linked[routine.name]

        def guarded(state: list[int], table: list[int], work: list[int], *inputs: Any) -> Any:
            try:
                return run(state, table, work, *inputs)
            except guards.Halt:
                raise self.error(work) from None

        return guarded

    def error(self, work: Sequence[int]) -> RuleError:
        message, suggestion = _FAULTS[work[layout.FAULT]]
        place = self.program.places[work[layout.FAULT_PLACE]]
        if (
            work[layout.FAULT] == layout.RUNAWAY
            and work[layout.FAULT_PLACE] in self.program.choices
        ):
            message, suggestion = _TOO_MANY_MOVES
        cause = Cause.OVER_LIMIT if work[layout.FAULT] == layout.RUNAWAY else Cause.RULE_FAILED
        return RuleError(
            Problem(cause, place, message.format(work[layout.FAULT_VALUE]), suggestion)
        )
