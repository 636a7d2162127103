"""Type-checks expressions."""

import re
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Protocol

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Problem, mistake, quoted, suggest
from playset.documents.source import Place
from playset.language import syntax
from playset.language.conversions import common_type, convert, fits, number_type
from playset.language.declarations import Declarations
from playset.language.fields import Field
from playset.language.folds import fold
from playset.language.forms import (
    MEMBER,
    Apply,
    For,
    If,
    Local,
    Power,
    Return,
    Type,
    Value,
    constant,
    effect,
    locals_in,
)
from playset.language.operators import Operand, combine
from playset.language.parser import parse_expression
from playset.language.scope import BUILT_IN_EVENTS, Program, Scope, Variable
from playset.language.syntax import Call, Expression, Name
from playset.language.words import TWINS, WORDS, Word, names_of

# Counted through definitions, so that neither this checker nor CPython's compiler overflows.
MAX_TOTAL_NESTING = 120

_SQUARE = re.compile("([a-z]{1,2})([1-9][0-9]{0,2})")
_NOT_FOR_BODIES = ("put", "move", "neighbours", "flood", "groups")
_EVENT_VALUES = (
    Type.NUMBER,
    Type.REAL,
    Type.FLAG,
    Type.SITE,
    Type.SITES,
    Type.PLAYER,
    Type.PIECE,
    Type.SHAPE,
)


class Definitions(Protocol):
    """The ruleset's own named expressions, procedures, traits and actions."""

    def names(self) -> list[str]: ...
    def takes_arguments(self, name: str) -> bool: ...
    def call(self, name: Name, operands: list[Operand], place: Place, scope: Scope) -> Value: ...
    def can(self, action: Name | None, player: Value, place: Place) -> Value: ...


class ExpressionChecker:
    def __init__(self, names: Declarations, definitions: Definitions, program: Program) -> None:
        self.names = names
        self.definitions = definitions
        self.program = program
        self.nesting = 0

    def read(self, node: Node, type: Type, scope: Scope) -> Value:
        return self.check_as(parse_expression(node), type, scope)

    def check_as(self, expression: Expression, type: Type, scope: Scope) -> Value:
        value = self.check(expression, scope)
        self.check_is_no_kind(value, type, expression.place)
        return convert(value, type, expression.place)

    def check_is_no_kind(self, value: Value, wanted: Type, use: Place) -> None:
        """Choosing from `queen | rook` reads like choosing a kind, so the choice is to blame."""
        choice = self.program.sites_of_kinds.get(value) if isinstance(value, Local) else None
        if choice and wanted is Type.PIECE:
            written = quoted(choice.source.text[choice.start : choice.end])
            message = (
                f"{written} means the sites that hold those pieces, "
                f"but line {use.line} uses the choice as a kind of piece"
            )
            suggestion = "choose a number, and turn it into a kind with kind(...), as in kind(2)"
            raise mistake(Cause.TYPE_MISMATCH, choice, message, suggestion)

    def check(self, expression: Expression, scope: Scope) -> Value:
        self.descend(expression.place)
        try:
            return self._check(expression, scope)
        finally:
            self.nesting -= 1

    def descend(self, place: Place, levels: int = 1) -> None:
        if self.nesting + levels > MAX_TOTAL_NESTING:
            message = f"counting definitions, this passes the limit of {MAX_TOTAL_NESTING} levels"
            raise mistake(Cause.OVER_LIMIT, place, message, "let fewer definitions use one another")
        self.nesting += levels

    def operands(self, expressions: Iterable[Expression], scope: Scope) -> list[Operand]:
        """Checks them all, so that one wrong operand does not hide the next."""
        checked: list[Operand] = []
        failures: list[tuple[Problem, ...]] = []
        for expression in expressions:
            try:
                checked.append((self.check(expression, scope), expression.place))
            except ContentError as error:
                failures.append(error.problems)
        if failures:
            raise ContentError(*dict.fromkeys(problem for some in failures for problem in some))
        return checked

    def collection(self, expression: Expression, scope: Scope) -> Value:
        """Something to loop over or choose from."""
        value = self.check(expression, scope)
        if value.type in MEMBER:
            return value
        wanted = Type.DIRECTIONS if fits(value.type, Type.DIRECTIONS) else Type.SITES
        return convert(value, wanted, expression.place)

    def _check(self, expression: Expression, scope: Scope) -> Value:
        place = expression.place
        match expression:
            case syntax.Number():
                is_real = isinstance(expression.value, float)
                return constant(expression.value, Type.REAL if is_real else Type.NUMBER)
            case Name():
                return self._name(expression, scope)
            case Call():
                return self._call(expression, scope)
            case syntax.Index():
                return self._index(expression, scope)
            case syntax.Fold():
                return self._fold(expression, scope)
            case syntax.Unary():
                operand = self.check(expression.operand, scope)
                type = Type.FLAG if expression.operator == "not" else number_type(operand)
                operand = convert(operand, type, expression.operand.place)
                return Apply(f"({expression.operator} {{0}})", type, (operand,))
            case syntax.Chain():
                operands = self.operands(expression.operands, scope)
                return combine(expression.operators, operands, self.program.place(place))
            case syntax.Conditional():
                parts = (expression.then, expression.condition, expression.otherwise)
                then, condition, otherwise = self.operands(parts, scope)
                type = common_type([then[0].type, otherwise[0].type])
                typed = zip((then, condition, otherwise), (type, Type.FLAG, type), strict=True)
                values = tuple(convert(value, wanted, at) for (value, at), wanted in typed)
                return Apply("({0} if {1} else {2})", type, values)

    def _name(self, name: Name, scope: Scope) -> Value:
        text = name.text
        if variable := scope.variables.get(text):
            variable.used = True
            if variable.local is None:
                raise ContentError
            return variable.local
        if text in self.names.values:
            return self.names.values[text]
        if field := self.names.fields.get(text):
            if field.per == "game":
                return field.read(0)
            if field.on_sites and field.is_set:
                return field.whole()
            raise needs_index(name, field)
        if text in self.definitions.names() and not self.definitions.takes_arguments(text):
            return self.definitions.call(name, [], name.place, scope)
        if word := WORDS.get(("value", text)):
            self._note(word, name)
            return Apply(word.code, word.type)
        raise self.unknown(name, scope)

    def _note(self, word: Word, name: Name) -> None:
        self.program.uses_chance |= word.power is Power.CHANCE
        self.program.rolls_dice |= word.name == "roll"
        if word.needs_arena and not self.names.is_live:
            raise mistake(
                Cause.NOT_ALLOWED_HERE,
                name.place,
                f"'{name.text}' is about bodies",
                "declare some under 'bodies'",
            )
        if self.names.is_live and (word.needs_grid or word.name in _NOT_FOR_BODIES):
            raise mistake(
                Cause.NOT_ALLOWED_HERE,
                name.place,
                f"'{name.text}' needs a board",
                "see docs/physics.md",
            )
        if word.needs_grid:
            self.program.grid_word = self.program.grid_word or name

    def unknown(self, name: Name, scope: Scope) -> ContentError:
        text = name.text
        shown = quoted(name.text)
        values = [*scope.variables, *self.names.values, *self.names.fields]
        words = [word for word in WORDS.values() if word.name == text]
        if words:
            return mistake(
                Cause.WRONG_ARGUMENTS,
                name.place,
                f"{shown} is not used this way",
                f"write {words[0].signature}",
            )
        if text in self.definitions.names():
            return mistake(
                Cause.WRONG_ARGUMENTS,
                name.place,
                f"{shown} is not used this way",
                f"write {text}(...)",
            )
        if text in values:
            return mistake(
                Cause.WRONG_ARGUMENTS,
                name.place,
                f"{shown} takes no arguments",
                "write its name alone",
            )
        if ended := scope.ended.get(text):
            message = f"{shown} is a local, which ends with the branch or loop on line {ended.line}"
            suggestion = f"give it a value before that, or write '{text} = ... if ... else ...'"
            return mistake(Cause.UNKNOWN_NAME, name.place, message, suggestion)
        if square := _SQUARE.fullmatch(text):
            column = reduce(lambda n, letter: n * 26 + ord(letter) - ord("a") + 1, square[1], 0)
            message = f"unknown name {shown}: rules name a square by its column and row"
            suggestion = f"write site({column}, {square[2]})"
            if not (self.names.is_live or any(map(_SQUARE.fullmatch, values))):
                return mistake(Cause.UNKNOWN_NAME, name.place, message, suggestion)
        known = [*values, *self.definitions.names(), *(name for _, name in WORDS)]
        suggestion = suggest(text, known, "declare it, or look it up in docs/words.md")
        return mistake(Cause.UNKNOWN_NAME, name.place, f"unknown name {shown}", suggestion)

    def _index(self, expression: syntax.Index, scope: Scope) -> Value:
        name = expression.name
        field = self.names.fields.get(name.text)
        if field and field.per != "game":
            index = self.check_as(expression.index, field.holder, scope)
            return field.read(self.program.place(expression.place), index)
        if not field and (word := WORDS.get(("field", name.text))):
            self._note(word, name)
            return self._word(word, Call(expression.place, name, (expression.index,)), scope)
        raise self.unknown(name, scope)

    def _call(self, call: Call, scope: Scope) -> Value:
        name = call.name
        if name.text in self.definitions.names():
            operands = self.operands(call.arguments, scope)
            return self.definitions.call(name, operands, call.place, scope)
        word = WORDS.get(("call", name.text))
        if word is None:
            raise self.unknown(name, scope)
        scope.require(word.power, name)
        self._note(word, name)
        special: dict[str, Callable[[Word, Call, Scope], Value]] = {
            "emit": self._emit,
            "can": self._can,
            "stuck": self._can,
        }
        return special.get(name.text, self._word)(word, call, scope)

    def _word(self, word: Word, call: Call, scope: Scope) -> Value:
        inputs = word.inputs
        _count_arguments(word, call, sum(one.default is None for one in inputs), len(inputs))
        operands = self.operands(call.arguments, scope)
        twin = TWINS.get(word.name)
        if twin and any(value.type is twin.inputs[0].type for value, _ in operands):
            word = twin
            inputs = twin.inputs
        for one in inputs[len(operands) :]:
            default = WORDS.get(("value", str(one.default)))
            value = (
                Apply(default.code, default.type) if default else constant(int(str(one.default)))
            )
            operands.append((value, call.place))
        for (given, at), one in zip(operands, inputs, strict=True):
            self.check_is_no_kind(given, one.type, at)
        typed = zip(operands, inputs, strict=True)
        values = tuple(convert(value, one.type, place) for (value, place), one in typed)
        template = word.code.replace("{place}", str(self.program.place(call.place)))
        return Apply(template, word.type, values)

    def _emit(self, word: Word, call: Call, scope: Scope) -> Value:
        _count_arguments(word, call, 1, 5)
        name = _bare_name(word, call)
        if name.text in BUILT_IN_EVENTS:
            raise mistake(
                Cause.BAD_NAME,
                name.place,
                f"'{name.text}' is a built-in event",
                "choose another name",
            )
        operands = self.operands(call.arguments[1:], scope)
        for value, place in operands:
            if value.type not in _EVENT_VALUES:
                message = f"an event cannot carry {value.type.value}"
                raise mistake(
                    Cause.TYPE_MISMATCH,
                    place,
                    message,
                    "pass numbers, flags, sites, players, pieces or shapes",
                )
        values = [value for value, _ in operands]
        self.program.events.append((name.text, tuple(value.type for value in values)))
        event = len(self.program.events) - 1
        at = self.program.place(call.place)
        padded = [*values, *[constant(0)] * (4 - len(values))]
        return effect(f"record(w, {event}, {at}, {{0}}, {{1}}, {{2}}, {{3}})", *padded)

    def _can(self, word: Word, call: Call, scope: Scope) -> Value:
        named = int(word.name == "can")
        _count_arguments(word, call, named, named + 1)
        player: Value = Apply("s[MOVER]", Type.PLAYER)
        if len(call.arguments) > named:
            player = self.check_as(call.arguments[-1], Type.PLAYER, scope)
        able = self.definitions.can(_bare_name(word, call) if named else None, player, call.place)
        return able if named else Apply("(not {0})", Type.FLAG, (able,))

    def _fold(self, expression: syntax.Fold, scope: Scope) -> Value:
        word = expression.word
        if ("fold", word.text) not in WORDS:
            message = f"{quoted(word.text)} cannot run over members"
            raise mistake(
                Cause.WRONG_ARGUMENTS, word.place, message, suggest(word.text, names_of("fold"))
            )
        source = self.collection(expression.source, scope)
        member = self.program.local(MEMBER[source.type])
        inner = scope.inner()
        inner.variables[expression.member.text] = Variable(member)
        value = self.check(expression.value, inner)
        before, each, result = fold(word.text, value, member, expression.value.place, self.program)
        used = locals_in(value) | locals_in(source)
        if expression.condition:
            condition = self.check_as(expression.condition, Type.FLAG, inner)
            each = (If(condition, each),)
            used |= locals_in(condition)
        # A loop cannot stand inside a Python expression, so each becomes a routine.
        inputs = tuple(sorted(used - {member}, key=lambda local: local.slot))
        loop = For(member, source, each, self.program.place(expression.place))
        routine = self.program.routine(inputs, (*before, loop, Return(result)), result.type)
        return routine.call(*inputs)


def needs_index(name: Name, field: Field) -> ContentError:
    holder = "site" if field.on_sites else field.per
    message = f"{quoted(name.text)} has a value for each {field.per}"
    return mistake(Cause.WRONG_ARGUMENTS, name.place, message, f"say which: {name.text}[{holder}]")


def _count_arguments(word: Word, call: Call, fewest: int, most: int) -> None:
    if not fewest <= len(call.arguments) <= most:
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        message = f"'{word.name}' takes {wanted} argument(s), not {len(call.arguments)}"
        raise mistake(Cause.WRONG_ARGUMENTS, call.place, message, f"write {word.signature}")


def _bare_name(word: Word, call: Call) -> Name:
    name = call.arguments[0]
    if not isinstance(name, Name):
        raise mistake(
            Cause.EXPRESSION_SYNTAX, name.place, "expected a name", f"write {word.signature}"
        )
    return name
