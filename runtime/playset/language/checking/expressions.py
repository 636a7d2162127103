"""Type-checks expressions."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol, cast

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Problem, mistake, quoted, suggest
from playset.documents.source import Place
from playset.language import ir
from playset.language.checking import conversions, stacked
from playset.language.checking.folds import fold
from playset.language.checking.look_ahead import look_ahead
from playset.language.checking.members import (
    MOST_LISTED,
    Members,
    as_list,
    is_in,
    list_of,
    members_of,
)
from playset.language.checking.operators import Operand, combine
from playset.language.checking.repetition import repeats
from playset.language.checking.showing import show
from playset.language.names.declarations import Declarations
from playset.language.names.scope import BUILT_IN_EVENTS, Needs, Program, Scope, Variable
from playset.language.names.site_names import on_the_board
from playset.language.names.tables import Table
from playset.language.parsing import syntax
from playset.language.parsing.parser import parse_expression
from playset.language.parsing.syntax import Call, Expression, Name
from playset.language.words.general import WORDS, names_of, twins_of
from playset.language.words.large_pieces import CODE_BY_FORM
from playset.language.words.word import Word

# Counted through definitions, so that neither this checker nor CPython's compiler overflows.
MAX_TOTAL_NESTING = 120

_EVENT_VALUES = (
    ir.Type.NUMBER,
    ir.Type.REAL,
    ir.Type.FLAG,
    ir.Type.SITE,
    ir.Type.SITES,
    ir.Type.PLAYER,
    ir.Type.PIECE,
    ir.Type.SHAPE,
    ir.Type.DIRECTION,
    ir.Type.OPTION,
    ir.Type.CARD,
    ir.Type.TRAIT,
)


class Definitions(Protocol):
    """The ruleset's own named expressions, procedures, traits and actions."""

    def names(self) -> list[str]: ...
    def takes_arguments(self, name: str) -> bool: ...
    def call(self, name: Name, operands: list[Operand], place: Place, scope: Scope) -> ir.Value: ...
    def can(self, action: Name | None, player: ir.Value, place: Place) -> ir.Value: ...


class ExpressionChecker:
    def __init__(self, names: Declarations, definitions: Definitions, program: Program) -> None:
        self.names = names
        self.definitions = definitions
        self.program = program
        self.nesting = 0

    def read(self, node: Node, type: ir.Type, scope: Scope) -> ir.Value:
        return self.check_as(parse_expression(node), type, scope)

    def check_as(self, expression: Expression, type: ir.Type, scope: Scope) -> ir.Value:
        value = self.check(expression, scope)
        self.check_is_no_kind(value, type, expression.place)
        return conversions.convert(value, type, expression.place)

    def check_is_no_kind(self, value: ir.Value, wanted: ir.Type, use: Place) -> None:
        """Choosing from `queen | rook` reads like choosing a kind, so the choice is to blame."""
        choice = self.program.sites_of_kinds.get(value) if isinstance(value, ir.Local) else None
        if choice and wanted is ir.Type.PIECE:
            written = quoted(choice.source.text[choice.start : choice.end])
            message = (
                f"{written} means the sites that hold those pieces, "
                f"but line {use.line} uses the choice as a kind of piece"
            )
            suggestion = "list the kinds in brackets, as in [queen, rook]"
            raise mistake(Cause.TYPE_MISMATCH, choice, message, suggestion)

    def check(self, expression: Expression, scope: Scope) -> ir.Value:
        self.descend(expression.place)
        try:
            value = self._check(expression, scope)
        finally:
            self.nesting -= 1
        if isinstance(value, ir.Local):
            return value
        return replace(value, place=expression.place)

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

    def collection(self, expression: Expression, scope: Scope) -> ir.Value:
        """Something to loop over or choose from."""
        if isinstance(expression, syntax.Listing):
            return self._listing(expression, scope)
        if table := self._table(expression, scope):
            return as_list(table, expression.place)
        value = self.check(expression, scope)
        if value.type in ir.MEMBER:
            return value
        fitting = (
            one for one in (ir.Type.DIRECTIONS, ir.Type.CARDS) if conversions.fits(value.type, one)
        )
        return conversions.convert(value, next(fitting, ir.Type.SITES), expression.place)

    def members(self, expression: Expression, scope: Scope) -> Members:
        """Something to loop over."""
        if table := self._table(expression, scope):
            return members_of(table, self.program)
        source = self.collection(expression, scope)
        member = self.program.local(ir.member_type(source))
        return Members(source, member, member)

    def _table(self, expression: Expression, scope: Scope) -> Table | None:
        is_own = isinstance(expression, Name) and expression.text not in scope.variables
        return self.names.tables.get(cast(Name, expression).text) if is_own else None

    def _listing(self, listing: syntax.Listing, scope: Scope) -> ir.Value:
        if not 1 <= len(listing.members) <= MOST_LISTED:
            message = f"a list has from 1 to {MOST_LISTED} members"
            raise mistake(Cause.OVER_LIMIT, listing.place, message, "use a set or a range")
        operands = self.operands(listing.members, scope)
        first, place = operands[0]
        if first.type not in (*ir.MAY_BE_NONE, ir.Type.NUMBER, ir.Type.DIRECTION):
            message = f"a list has single things, and this is {first.type.value}"
            raise mistake(Cause.TYPE_MISMATCH, place, message, "join sets with '|'")
        has_numbers = any(value.type is ir.Type.NUMBER for value, _ in operands)
        type = ir.Type.NUMBER if has_numbers and first.type is ir.Type.TRAIT else first.type
        members = tuple(conversions.convert(value, type, at) for value, at in operands)
        return list_of(members)

    def _check(self, expression: Expression, scope: Scope) -> ir.Value:
        place = expression.place
        match expression:
            case syntax.Number():
                is_real = isinstance(expression.value, float)
                return ir.constant(expression.value, ir.Type.REAL if is_real else ir.Type.NUMBER)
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
                type = (
                    ir.Type.FLAG
                    if expression.operator == "not"
                    else conversions.number_type(operand)
                )
                operand = conversions.convert(operand, type, expression.operand.place)
                return ir.Apply(f"({expression.operator} {{0}})", type, (operand,))
            case syntax.Listing():
                message = "a list can only be chosen from, looped over, or follow 'in'"
                raise mistake(Cause.TYPE_MISMATCH, place, message, "join sets with '|'")
            case syntax.Chain(
                operators=("in",) | ("not in",), operands=(one, syntax.Listing() as listed)
            ):
                operands = [
                    *self.operands([one], scope),
                    (self._listing(listed, scope), listed.place),
                ]
                return combine(expression.operators, operands, self.program.place(place))
            case syntax.Chain(operators=("in",) | ("not in",), operands=(one, whole)) if (
                table := self._table(whole, scope)
            ):
                inside = is_in(table, (self.check(one, scope), one.place), self.program)
                is_denied = expression.operators == ("not in",)
                return ir.Apply("(not {0})", ir.Type.FLAG, (inside,)) if is_denied else inside
            case syntax.Chain():
                operands = self.operands(expression.operands, scope)
                return combine(expression.operators, operands, self.program.place(place))
            case syntax.Conditional():
                parts = (expression.then, expression.condition, expression.otherwise)
                then, condition, otherwise = self.operands(parts, scope)
                type = conversions.common_type([then[0].type, otherwise[0].type])
                typed = zip((then, condition, otherwise), (type, ir.Type.FLAG, type), strict=True)
                values = tuple(
                    conversions.convert(value, wanted, at) for (value, at), wanted in typed
                )
                return ir.Apply(
                    "({0} if {1} else {2})", type, values, passes_on=type in conversions.STANDS_FOR
                )

    def _name(self, name: Name, scope: Scope) -> ir.Value:
        text = name.text
        if variable := scope.variables.get(text):
            variable.used = True
            if variable.local is None:
                raise ContentError
            return variable.local
        self._note_secret(name, scope)
        if text in self.names.values:
            return self.names.values[text]
        if field := self.names.fields.get(text):
            if field.per == "game":
                return field.read(0)
            if field.is_marking:
                return field.whole()
            raise needs_index(name, field.per)
        if pile := self.names.piles.get(text):
            raise needs_index(name, pile.per)
        if text in self.names.pack.traits:
            raise needs_index(name, "card")
        if text in self.names.columns:
            raise needs_index(name, "row")
        if text in self.names.tables:
            message = "a table can only be chosen from, looped over, counted, or follow 'in'"
            suggestion = (
                f"look up a column, as in {next(iter(self.names.tables[text].columns))}[row]"
            )
            raise mistake(Cause.TYPE_MISMATCH, name.place, message, suggestion)
        if text in self.definitions.names() and not self.definitions.takes_arguments(text):
            return self.definitions.call(name, [], name.place, scope)
        if place := on_the_board(name, self.names, self.program):
            return place
        if word := WORDS.get(("value", text)):
            self._note(word, name, scope)
            if text == "repeats":
                scope.needs.history = True
                return repeats(name, self.names, self.program)
            return ir.Apply(word.code, word.type)
        raise self.unknown(name, scope)

    def _note_secret(self, name: Name, scope: Scope) -> None:
        if name.text in self.names.fields and self.names.is_never_seen(name.text):
            scope.needs.secret = scope.needs.secret or name

    def _note(self, word: Word, name: Name, scope: Scope) -> None:
        if word.uses_chance:
            self.program.uses_chance = True
            scope.needs.chance = scope.needs.chance or name
        if word.needs_cards and not self.names.piles:
            message = f"'{name.text}' is about cards"
            suggestion = "declare some under 'cards' and 'piles'"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        self.program.rolls_dice |= word.rolls_dice
        if word.needs == "arena" and not self.names.is_live:
            message = f"'{name.text}' is about bodies"
            suggestion = "declare some under 'bodies'"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        if self.names.is_live and word.needs in ("board", "grid", "lines"):
            message = f"'{name.text}' needs a board"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, "see docs/physics.md")
        if word.needs in CODE_BY_FORM and word.needs != self.names.form:
            message = f"'{name.text}' is about {word.needs} pieces"
            suggestion = f"add '{word.needs}' to the ruleset; see docs/pieces.md"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        if word.needs == "lines":
            self.program.line_word = self.program.line_word or name
        elif word.needs == "grid":
            self.program.grid_word = self.program.grid_word or name
        elif word.needs == "edges":
            self.program.edge_word = self.program.edge_word or name

    def unknown(self, name: Name, scope: Scope) -> ContentError:
        text = name.text
        shown = quoted(name.text)
        values = [*scope.variables, *self.names.values, *self.names.fields, *self.names.piles]
        values += [*self.names.pack.traits, *self.names.places.sites, *self.names.places.tracks]
        values += [*self.names.tables, *self.names.columns]
        words = [word for word in WORDS.values() if word.name == text]
        if words:
            message = f"{shown} is not used this way"
            suggestion = f"write {words[0].signature}"
            return mistake(Cause.WRONG_ARGUMENTS, name.place, message, suggestion)
        if text in self.definitions.names():
            message = f"{shown} is not used this way"
            return mistake(Cause.WRONG_ARGUMENTS, name.place, message, f"write {text}(...)")
        if text in values:
            message = f"{shown} takes no arguments"
            return mistake(Cause.WRONG_ARGUMENTS, name.place, message, "write its name alone")
        if ended := scope.ended.get(text):
            message = f"{shown} is a local, which ends with the branch or loop on line {ended.line}"
            suggestion = f"give it a value before that, or write '{text} = ... if ... else ...'"
            return mistake(Cause.UNKNOWN_NAME, name.place, message, suggestion)
        known = [*values, *self.definitions.names(), *(name for _, name in WORDS)]
        suggestion = suggest(text, known, "declare it, or look it up in docs/words.md")
        return mistake(Cause.UNKNOWN_NAME, name.place, f"unknown name {shown}", suggestion)

    def _index(self, expression: syntax.Index, scope: Scope) -> ir.Value:
        name = expression.name
        field = self.names.fields.get(name.text)
        self._note_secret(name, scope)
        pile = self.names.piles.get(name.text)
        if pile and pile.per != "game":
            index = self.check_as(expression.index, pile.holder, scope)
            return pile.of(self.program.place(expression.place), index)
        if type := self.names.pack.traits.get(name.text):
            card = self.check_as(expression.index, ir.Type.CARD, scope)
            trait = list(self.names.pack.traits).index(name.text)
            at = self.program.place(expression.place)
            return ir.Apply(f"trait_of(b, {trait}, a_card(w, {at}, {{0}}))", type, (card,))
        if table := self.names.columns.get(name.text):
            key = self.check_as(expression.index, table.key_type, scope)
            return table.lookup(name.text, key, self.program.place(expression.place))
        if self.names.most_covered and stacked.travels_with_a_piece(name.text, self.names):
            return self._of_a_stack(expression, scope)
        if field and field.per != "game":
            index = self.check_as(expression.index, field.holder, scope)
            return field.read(self.program.place(expression.place), index)
        if not field and (word := WORDS.get(("field", name.text))):
            return self._word(word, Call(expression.place, name, (expression.index,)), scope)
        raise self.unknown(name, scope)

    def _of_a_stack(self, expression: syntax.Index, scope: Scope) -> ir.Value:
        """A site stands for the piece on top."""
        name = expression.name.text
        holder = self.check(expression.index, scope)
        at = self.program.place(expression.place)
        if holder.type is ir.Type.STACKED:
            return stacked.read(name, holder, at, self.names)
        site = conversions.convert(holder, ir.Type.SITE, expression.index.place)
        if field := self.names.fields.get(name):
            return field.read(at, site)
        return ir.Apply(WORDS["field", name].code, WORDS["field", name].type, (site,))

    def _call(self, call: Call, scope: Scope) -> ir.Value:
        name = call.name
        if name.text in self.definitions.names():
            operands = self.operands(call.arguments, scope)
            return self.definitions.call(name, operands, call.place, scope)
        word = WORDS.get(("call", name.text))
        if word is None:
            raise self.unknown(name, scope)
        tables = [self._table(argument, scope) for argument in call.arguments]
        if name.text == "size" and len(tables) == 1 and tables[0]:
            return ir.constant(len(tables[0].members.cells))
        special: dict[str, Callable[[Word, Call, Scope], ir.Value]] = {
            "emit": self._emit,
            "show": self._show,
            "can": self._can,
            "stuck": self._can,
            "after": self._after,
            "sites_of": self._set_of,
            "cards_of": self._set_of,
        }
        if name.text not in special:
            return self._word(word, call, scope)
        scope.require(word.effect, name)
        self._note(word, name, scope)
        return special[name.text](word, call, scope)

    def _after(self, word: Word, call: Call, scope: Scope) -> ir.Value:
        _count_arguments(word, call, 2, MOST_LISTED)
        inner = replace(scope.inner(), allowed=ir.Effect.CHANGE, needs=Needs())
        *steps, asked = self.operands(call.arguments, inner)
        scope.needs.add(inner.needs)
        question, place = asked
        if question.type in conversions.STANDS_FOR and self._is_unchanging(
            call.arguments[-1], scope
        ):
            # No step can change which thing it is, so the question is about its set.
            asked = (
                conversions.convert(question, conversions.STANDS_FOR[question.type], place),
                place,
            )
        return look_ahead(steps, asked, inner.needs, self.program)

    def _is_unchanging(self, expression: Expression, scope: Scope) -> bool:
        if isinstance(expression, syntax.Index):
            return expression.name.text in self.names.piles
        if not isinstance(expression, Name):
            return False
        is_worked_out = expression.text in (*self.names.fields, *self.definitions.names())
        return expression.text in scope.variables or not is_worked_out

    def _set_of(self, word: Word, call: Call, scope: Scope) -> ir.Value:
        _count_arguments(word, call, 1, 1)
        value = self.check_as(call.arguments[0], word.type, scope)
        return value if isinstance(value, ir.Local) else replace(value, is_explicit=True)

    def _word(self, word: Word, call: Call, scope: Scope) -> ir.Value:
        form = self.names.form
        twins = [
            one for one in twins_of(word.name) if one.needs == form or one.needs not in CODE_BY_FORM
        ]
        if not any(twin.takes(len(call.arguments)) for twin in twins):
            _count_arguments(word, call, word.fewest, len(word.inputs))
        operands = self.operands(call.arguments, scope)
        word = _best_fit(word, twins, [value.type for value, _ in operands])
        inputs = word.inputs
        _count_arguments(word, call, word.fewest, len(inputs))
        scope.require(word.effect, call.name)
        self._note(word, call.name, scope)
        for one in inputs[len(operands) :]:
            default = WORDS.get(("value", str(one.default)))
            value = (
                ir.Apply(default.code, default.type)
                if default
                else ir.constant(int(str(one.default)))
            )
            operands.append((value, call.place))
        for (given, at), one in zip(operands, inputs, strict=True):
            self.check_is_no_kind(given, one.type, at)
        typed = zip(operands, inputs, strict=True)
        values = tuple(conversions.convert(value, one.type, place) for (value, place), one in typed)
        code = word.code if word in twins else CODE_BY_FORM.get(form, {}).get(word.name, word.code)
        if not code:
            message = f"{form} pieces cannot {word.name}"
            raise mistake(Cause.NOT_ALLOWED_HERE, call.place, message, "move each of them")
        template = code.replace("{place}", str(self.program.place(call.place)))
        return ir.Apply(template, word.type, values, changes=word.changes)

    def _show(self, word: Word, call: Call, scope: Scope) -> ir.Value:
        _count_arguments(word, call, 1, 2)
        what, *whom = self.operands(call.arguments, scope)
        players: ir.Value = ir.Apply(WORDS["value", "everyone"].code, ir.Type.PLAYERS)
        for value, place in whom:
            players = conversions.convert(value, ir.Type.PLAYERS, place)
        return show(what, players, self.names, self.program)

    def _emit(self, word: Word, call: Call, scope: Scope) -> ir.Value:
        _count_arguments(word, call, 1, 5)
        name = _bare_name(word, call)
        if name.text in BUILT_IN_EVENTS:
            message = f"'{name.text}' is a built-in event"
            raise mistake(Cause.BAD_NAME, name.place, message, "choose another name")
        operands = self.operands(call.arguments[1:], scope)
        for value, place in operands:
            if value.type not in _EVENT_VALUES:
                message = f"an event cannot carry {value.type.value}"
                suggestion = "pass numbers, flags, sites, players, pieces, shapes, options or cards"
                raise mistake(Cause.TYPE_MISMATCH, place, message, suggestion)
        values = [value for value, _ in operands]
        self.program.events.append((name.text, tuple(value.type for value in values)))
        event = len(self.program.events) - 1
        at = self.program.place(call.place)
        padded = [*values, *[ir.constant(0)] * (4 - len(values))]
        return ir.effect(f"record(w, {event}, {at}, {{0}}, {{1}}, {{2}}, {{3}})", *padded)

    def _can(self, word: Word, call: Call, scope: Scope) -> ir.Value:
        named = int(word.name == "can")
        _count_arguments(word, call, named, named + 1)
        player: ir.Value = ir.Apply("s[MOVER]", ir.Type.PLAYER)
        if len(call.arguments) > named:
            player = self.check_as(call.arguments[-1], ir.Type.PLAYER, scope)
        scope.needs.history |= bool(self.names.history_length)
        able = self.definitions.can(_bare_name(word, call) if named else None, player, call.place)
        return able if named else ir.Apply("(not {0})", ir.Type.FLAG, (able,))

    def _fold(self, expression: syntax.Fold, scope: Scope) -> ir.Value:
        word = expression.word
        if ("fold", word.text) not in WORDS:
            message = f"{quoted(word.text)} cannot run over members"
            raise mistake(
                Cause.WRONG_ARGUMENTS, word.place, message, suggest(word.text, names_of("fold"))
            )
        members = self.members(expression.source, scope)
        member = members.member
        inner = scope.inner()
        inner.variables[expression.member.text] = Variable(member)
        value = self.check(expression.value, inner)
        before, each, result = fold(word.text, value, member, expression.value.place, self.program)
        used = ir.locals_in(value) | ir.locals_in(members.source)
        if expression.condition:
            condition = self.check_as(expression.condition, ir.Type.FLAG, inner)
            each = (ir.If(condition, each),)
            used |= ir.locals_in(condition)
        # A loop cannot stand inside a Python expression, so each becomes a routine.
        inputs = tuple(sorted(used - {member}, key=lambda local: local.slot))
        loop = members.loop(each, self.program.place(expression.place))
        routine = self.program.routine(inputs, (*before, loop, ir.Return(result)), result.type)
        return routine.call(*inputs)


def _best_fit(word: Word, twins: list[Word], types: list[ir.Type]) -> Word:
    for twin in (one for one in twins if one.takes(len(types))):
        wanted = twin.inputs[0].type
        is_about_cards = twin.needs_cards and conversions.fits(types[0], wanted)
        is_wanted = wanted in (types if wanted is ir.Type.REAL else types[:1])
        if is_wanted or is_about_cards or not word.takes(len(types)):
            return twin
    return word


def needs_index(name: Name, per: str) -> ContentError:
    examples = {"player": "mover", "site": "at", "piece": "at"}
    holder = examples.get(per, per)
    message = f"{quoted(name.text)} has a value for each {per}"
    return mistake(
        Cause.WRONG_ARGUMENTS, name.place, message, f"say which, as in {name.text}[{holder}]"
    )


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
