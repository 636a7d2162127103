"""Turns terms back into routines, for the generator."""

from collections.abc import Callable

from playset.documents.source import Place
from playset.language.ir import Apply, Block, For, If, Let, Return, Routine, Step, Type, While
from playset.language.names.scope import Program
from playset.language.optimiser import steps, terms
from playset.language.optimiser.facts import is_routine
from playset.language.optimiser.lanes import in_lanes
from playset.language.optimiser.shortcuts import Shortcuts
from playset.language.optimiser.simplifier import Simplifier
from playset.language.optimiser.tables import is_tabular, keys_of

MOST_TABLES = 16
_LEAST_TIMED = 12
_RADICES = {Type.SITE: "b[SITES] + 1", Type.DIRECTION: "8"}


class RoutineWriter:
    """`routines` collects what has been written, and `tables` counts those that are needed.

    With `line_of`, which numbers places by their line, the routines keep `w[LINE]` up to date.
    """

    def __init__(
        self,
        program: Program,
        simplifier: Simplifier,
        has_tables: bool,
        line_of: Callable[[Place], int] | None,
    ) -> None:
        self._program = program
        self._simplifier = simplifier
        self._facts = simplifier.facts
        self._has_tables = has_tables
        self._line_of = line_of
        self._count = len(program.routines)
        self._calls: dict[terms.Term, terms.Term] = {}
        self._lookups: dict[terms.Term, str] = {}
        self._kept: set[int] = set()
        self.shortcuts = Shortcuts(self._facts, has_tables)
        self.routines: list[Routine] = []
        self.tables = 0

    def keep(self, routine: Routine) -> str:
        """Writes a checked routine, and all that it calls."""
        if routine.number not in self._kept:
            self._kept.add(routine.number)
            body = self._block(self._simplifier.body_of(routine))
            self.routines.append(Routine(routine.number, routine.inputs, body, routine.type))
        return routine.name

    def add(self, inputs: tuple[terms.Term, ...], body: terms.Term, is_apart: bool = False) -> str:
        written = self._block(steps.block(body))
        given = tuple(map(self._facts.local, inputs))
        self.routines.append(Routine(self._count, given, written, Type.EFFECT, is_apart=is_apart))
        self._count += 1
        return self.routines[-1].name

    def _block(self, body: terms.Term) -> Block:
        return tuple(map(self._step, body.parts))

    def _step(self, step: terms.Term) -> Step:
        parts = step.parts
        if step.head == steps.LET:
            return Let(self._facts.local(parts[0]), self._value(parts[1]))
        if step.head == steps.RETURN:
            return Return(self._value(parts[0]))
        if step.head == steps.WHEN:
            return If(self._value(parts[0]), self._block(parts[1]), self._block(parts[2]))
        if step.head == steps.WHILE:
            return While(self._value(parts[0]), self._block(parts[1]), int(parts[2].head))
        if step.head != steps.FOR:
            return self._value(step)
        member, source, body, place = parts
        kind = self._facts.sources[member.head]
        # The generator counts a list's members.
        members = (self._facts.local(member),) * len(source.parts) if kind is Type.LIST else ()
        options = Apply(self._python(source, None), kind, members)
        written = For(self._facts.local(member), options, self._block(body), int(place.head))
        is_needed = self._simplifier.loops.need_of(step)
        return If(self._value(is_needed), (written,)) if is_needed else written

    def _value(self, term: terms.Term) -> Apply:
        return Apply(self._python(term, None), Type.EFFECT)

    def _python(self, term: terms.Term, line: int | None) -> str:
        if not term.parts:
            return terms.spelled(term.head, [])
        own = self._line(term) or line
        if self._has_tables and self.tables < MOST_TABLES and is_tabular(term, self._facts):
            term = self._looked_up(term)
        elif term.head in terms.FOLDS:
            term = self._calls.get(term) or self._calls.setdefault(term, self._looped(term))
        elif is_routine(term) and int(term.head[1:]) < len(self._program.routines):
            self.keep(self._program.routines[int(term.head[1:])])
        term = self.shortcuts.taken(term)
        own = self._line(term) or own
        if term.head == "=":
            # What is assigned to must stay as it is.
            target = terms.spelled(
                "item", [self._python(part, own) for part in term.parts[0].parts]
            )
            return terms.spelled("=", [target, self._python(term.parts[1], own)])
        text = terms.spelled(term.head, [self._python(part, own) for part in term.parts])
        return text if own == line else f"leave_line(w, enter_line(w, {own}), {text})"

    def _line(self, term: terms.Term) -> int | None:
        """Saying which line it is on would take longer than a little arithmetic does."""
        if not (self._line_of and term.place) or term.head in ("=", "tuple"):
            return None
        is_slight = self._facts.cannot_fail(term) and self._facts.cost(term) < _LEAST_TIMED
        return None if is_slight else self._line_of(term.place)

    def _looped(self, fold: terms.Term) -> terms.Term:
        """A loop cannot stand inside a Python expression, so each becomes a routine."""
        member, source, condition, value, place, last = fold.parts
        if fold.head == terms.ANY:
            body = steps.block(
                steps.loop(member, source, steps.when(condition, steps.give(terms.TRUE)), place),
                steps.give(terms.FALSE),
            )
        else:
            total = self._facts.fresh(Type.SITES if last == terms.NO_SITES else Type.NUMBER)
            grown = "bounded(w, {2}, {0} + {1})" if fold.head == terms.SUM else "{0} | {1}"
            each = steps.when(condition, steps.let(total, terms.filled(grown, total, value, last)))
            start = steps.let(total, terms.ZERO if fold.head == terms.SUM else last)
            body = steps.block(start, steps.loop(member, source, each, place), steps.give(total))
        body = steps.block(in_lanes(fold, self._facts), body)
        inputs = tuple(map(terms.Term, sorted(fold.variables - {"s"})))
        return _call(self.add(inputs, body), inputs)

    def _looked_up(self, term: terms.Term) -> terms.Term:
        keys = keys_of(term, self._facts) or []
        types = [self._facts.types.get(key.head, Type.NUMBER) for key in keys]
        inputs = tuple(key if not key.parts else self._facts.fresh(Type.NUMBER) for key in keys)
        value = terms.replaced(term, dict(zip(keys, inputs, strict=True)))
        # One table serves all that differ only in their keys' names.
        shape = terms.replaced(value, {one: terms.Term(f"key{n}") for n, one in enumerate(inputs)})
        if shape not in self._lookups:
            self._lookups[shape] = self._table(value, inputs, types)
        return _call(self._lookups[shape], tuple(keys))

    def _table(self, value: terms.Term, inputs: tuple[terms.Term, ...], types: list[Type]) -> str:
        index = terms.ZERO
        for one, type in zip(inputs, types, strict=True):
            index = terms.filled(
                "{0} * {1} + {2}", index, terms.filled(_RADICES.get(type, "19")), one
            )
        at, key, left = (self._facts.fresh(Type.NUMBER) for _ in range(3))
        kind = "sites" if self._facts.is_wide(value) else "number"
        # Whether it is in the table or not, it counts for no steps, so that a seed plays alike.
        working_out = steps.block(
            steps.let(left, terms.filled("w[STEPS]")),
            terms.filled("w[STEPS] = MAX_STEPS"),
            terms.filled(f"keep_{kind}(b, {{0}}, {{1}}, {{2}})", at, key, value),
            terms.filled("w[STEPS] = {0}", left),
        )
        number = terms.literal(self.tables)
        self.tables += 1
        self._has_tables = False
        missed = _call(self.add((at, key, *inputs), working_out, is_apart=True), (at, key, *inputs))
        self._has_tables = True
        looking = steps.block(
            steps.let(at, terms.filled("entry_of({0}, {1})", number, index)),
            steps.let(
                key,
                terms.filled("key_of({0}, {1}, {2})", *inputs, terms.ZERO, terms.ZERO, terms.ZERO),
            ),
            steps.when(terms.filled("is_missing(b, {0}, {1})", at, key), missed),
            steps.give(terms.filled(f"kept_{kind}(b, {{0}})", at)),
        )
        return self.add(inputs, looking)


def _call(name: str, operands: tuple[terms.Term, ...]) -> terms.Term:
    return terms.Term(name, (terms.STATE, terms.Term("b"), terms.Term("w"), *operands))
