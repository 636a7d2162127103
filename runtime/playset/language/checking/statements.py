"""Type-checks the steps under `do`, `setup` and `procedures`."""

from dataclasses import replace

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report, mistake, quoted, suggest
from playset.documents.source import Place
from playset.language import ir
from playset.language.checking import stacked
from playset.language.checking.conversions import convert
from playset.language.checking.expressions import ExpressionChecker, needs_index
from playset.language.checking.members import Members
from playset.language.checking.operators import combine
from playset.language.names.fields import Field
from playset.language.names.scope import Scope, Variable
from playset.language.parsing.parser import parse_loop, parse_statement
from playset.language.parsing.syntax import Assignment, Call, Expression, Index, Name
from playset.language.words.general import MOTION, WORDS
from playset.language.words.large_pieces import TIDYING

# CPython compiles at most 20 nested loops.
MAX_LOOPS = 16

# What goes with each kind of step. It needs the first.
_SHAPES = {"if": ("then", "else"), "for": ("do", "toward"), "repeat": ("do",), "while": ("do",)}
# Assigning one of these is a try at changing the game, which a new local name would not do.
_STATE_WORDS = ("mover", "mine", "theirs", "empty", "occupied")
_SETTERS = {"owner": "set_owner", "piece": "set_kind"}


class StatementChecker:
    def __init__(self, expressions: ExpressionChecker, report: Report) -> None:
        self.expressions = expressions
        self.names = expressions.names
        self.program = expressions.program
        self.report = report
        self._unused: list[tuple[str, Place]] = []

    def block(self, node: Node, scope: Scope) -> ir.Block:
        """An unused local is told of only if all is well, since a failed step may have meant it."""
        failures = self.report.failures
        around = self._unused
        self._unused = []
        steps = self._inner_block(node, scope)
        for name, place in self._unused if failures == self.report.failures else ():
            message = f"{quoted(name)} is set but never used"
            suggestion = suggest(name, self.names.fields, "declare it under 'fields' to keep it")
            self.report.warn(Cause.UNUSED_NAME, place, message, suggestion)
        self._unused = around
        return steps

    def _inner_block(self, node: Node, outer: Scope) -> ir.Block:
        """A name first assigned in a block lasts to that block's end."""
        scope = outer.inner()
        steps: list[ir.Step] = []
        introduced: dict[str, Place] = {}
        self.expressions.descend(node.place)
        for item in node.items:
            with self.report.catching():
                if isinstance(item.value, dict):
                    steps.extend(self._compound(item, scope))
                else:
                    steps.extend(self._simple(item, scope, introduced))
        self.expressions.nesting -= 1
        for name, place in introduced.items():
            scope.ended.setdefault(name, place)
            if not scope.variables[name].used:
                self._unused.append((name, place))
        return tuple(steps)

    def _simple(self, node: Node, scope: Scope, introduced: dict[str, Place]) -> ir.Block:
        statement = parse_statement(node)
        first_place = len(self.program.places)
        steps = self._statement(statement, scope, introduced)
        if isinstance(statement, Assignment):
            target = statement.target
            name = target.name.text if isinstance(target, Index) else target.text
            if name in self.names.fields and name not in self.names.secrets:
                self.program.open_rolls |= {
                    number
                    for number in range(first_place, len(self.program.places))
                    if _is_within(self.program.places[number], statement.place)
                }
        return steps

    def _statement(
        self, statement: Assignment | Expression, scope: Scope, introduced: dict[str, Place]
    ) -> ir.Block:
        if not isinstance(statement, Assignment):
            value = self.expressions.check(statement, scope)
            spawns = isinstance(statement, Call) and statement.name.text == "spawn"
            if not isinstance(value, ir.Apply) or not (value.type is ir.Type.EFFECT or spawns):
                message = f"this is {value.type.value}, and as a step it does nothing"
                suggestion = "assign it with '=', or test it with 'if:'"
                if scope.defining:
                    suggestion += f"; for a value, move {quoted(scope.defining)} to 'define'"
                raise mistake(Cause.TYPE_MISMATCH, statement.place, message, suggestion)
            return (value,)
        target = statement.target
        if isinstance(target, Index):
            return self._assign_indexed(statement, target, scope)
        if target.text in scope.variables or target.text in self.names or statement.operator:
            return (self._assign(statement, target, scope),)
        if target.text in _STATE_WORDS:
            message = f"'{target.text}' cannot be changed"
            raise mistake(Cause.NOT_ALLOWED_HERE, target.place, message, "use another name")
        variable = Variable(None, assignable=True)
        try:
            value = self.expressions.check(statement.value, scope)
            if value.type is ir.Type.EFFECT:
                message = "this gives no value"
                suggestion = "make it its own step"
                raise mistake(Cause.TYPE_MISMATCH, statement.value.place, message, suggestion)
            variable.local = self.program.local(value.type)
        finally:
            scope.variables[target.text] = variable
        introduced[target.text] = self.program.named_at[variable.local] = target.place
        return (ir.Let(variable.local, value),)

    def _new_value(self, assignment: Assignment, old: ir.Value, given: ir.Value) -> ir.Value:
        if assignment.operator:
            operands = [(old, assignment.target.place), (given, assignment.value.place)]
            given = combine((assignment.operator,), operands, self.program.place(assignment.place))
        self.expressions.check_is_no_kind(given, old.type, assignment.value.place)
        return convert(given, old.type, assignment.value.place)

    def _assign(self, assignment: Assignment, name: Name, scope: Scope) -> ir.Step:
        variable = scope.variables.get(name.text)
        field = self.names.fields.get(name.text)
        if not variable and field and field.per != "game" and not field.is_marking:
            raise needs_index(name, field.per)
        old = self.expressions.check(name, scope)
        if not (variable.assignable if variable else field):
            message = f"{quoted(name.text)} cannot be changed"
            suggestion = "assign to a field, or to a new name"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        value = self._new_value(assignment, old, self.expressions.check(assignment.value, scope))
        if variable and variable.local:
            return ir.Let(variable.local, value)
        if field is None:
            raise ContentError
        if field.is_marking:
            return field.write_whole(value)
        return field.write(self.program.place(assignment.place), value)

    def _assign_indexed(self, assignment: Assignment, target: Index, scope: Scope) -> ir.Block:
        name = target.name
        field = self.names.fields.get(target.name.text)
        if not field and name.text in MOTION:
            return self._assign_motion(assignment, target, scope)
        if not field and name.text == "piece" and self.names.is_live:
            message = "a body cannot change its kind"
            suggestion = "remove it and spawn another"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        if name.text in self.names.piles or name.text in self.names.pack.traits:
            message = f"{quoted(name.text)} cannot be assigned"
            suggestion = "move cards with move(...), and keep what changes in a field 'per: card'"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        if name.text in self.names.columns:
            message = f"{quoted(name.text)} is in a table, which never changes"
            raise mistake(
                Cause.NOT_ALLOWED_HERE, name.place, message, "keep what changes in a field"
            )
        if field.per == "game" if field else name.text not in _SETTERS:
            raise self.expressions.unknown(name, scope)
        (holders, _), (given, _) = self.expressions.operands(
            (target.index, assignment.value), scope
        )
        # Each is worked out once, in reading order, since either may use chance.
        index = self.program.local(holders.type)
        value = self.program.local(given.type)
        if isinstance(given, ir.Local) and given in self.program.sites_of_kinds:
            self.program.sites_of_kinds[value] = self.program.sites_of_kinds[given]
        steps: ir.Block = (self._write(assignment, target, index, value),)
        if index.type is ir.Type.STACKED and stacked.travels_with_a_piece(name.text, self.names):
            steps = stacked.on_top_for(steps, index, self.program.place(assignment.place))
        if not field and name.text == "piece" and self.names.form:
            steps += (ir.effect(TIDYING[self.names.form]),)
        return ir.Let(index, holders), ir.Let(value, given), *steps

    def _write(
        self, assignment: Assignment, target: Index, index: ir.Local, value: ir.Local
    ) -> ir.Step:
        name = target.name
        field = self.names.fields.get(name.text)
        place = self.program.place(assignment.place)
        if field and not field.is_marking:
            return self._assign_each(assignment, field, index, value, target)
        if assignment.operator:
            message = f"'{assignment.operator}=' cannot change {quoted(name.text)} here"
            raise mistake(Cause.TYPE_MISMATCH, assignment.place, message, "assign with '='")
        sites = convert(index, field.holders if field else ir.Type.SITES, target.index.place)
        type = field.type if field else WORDS["field", name.text].type
        self.expressions.check_is_no_kind(value, type, assignment.value.place)
        new = convert(value, type, assignment.value.place)
        if field:
            return field.write(place, new, sites)
        setter = ir.effect(f"{_SETTERS[name.text]}(s, b, w, {place}, {{0}}, {{1}})", sites, new)
        return replace(setter, changes=ir.Type.SITES)

    def _assign_motion(self, assignment: Assignment, target: Index, scope: Scope) -> ir.Block:
        bodies = self.expressions.check_as(target.index, ir.Type.SITES, scope)
        body = self.program.local(ir.Type.SITE)
        place = self.program.place(assignment.place)
        inner = scope.inner()
        inner.variables[""] = Variable(body)
        old = self.expressions.check(replace(target, index=Name(target.index.place, "")), inner)
        given = self.expressions.check(assignment.value, scope)
        once = self.program.local(given.type)
        what = list(MOTION).index(target.name.text)
        change = f"b.bodies.set(w, {place}, {{0}}, {what}, {{1}})"
        step = ir.effect(change, body, self._new_value(assignment, old, once))
        return ir.Let(once, given), ir.For(body, bodies, (step,), place)

    def _assign_each(
        self, assignment: Assignment, field: Field, index: ir.Value, given: ir.Value, target: Index
    ) -> ir.Step:
        many = field.holders
        place = self.program.place(assignment.place)
        member = self.program.local(ir.MEMBER[many])
        holder = index if index.type is member.type else member
        value = self._new_value(assignment, field.read(place, holder), given)
        write = field.write(place, value, holder)
        if holder is index:
            return write
        return ir.For(member, convert(index, many, target.index.place), (write,), place)

    def _compound(self, node: Node, scope: Scope) -> ir.Block:
        word = _shape(node)
        head = node[word]
        place = self.program.place(node[word].place)
        loops = (word != "if") + ("toward" in node)
        if scope.loops + loops > MAX_LOOPS:
            message = f"loops pass the limit of {MAX_LOOPS} inside one another"
            raise mistake(
                Cause.OVER_LIMIT, head.heading, message, "move the inner ones into a procedure"
            )
        inner = scope.inner(loops)
        value = None
        with self.report.catching():
            if word == "for":
                name, source = parse_loop(head)
                inner.variables[name.text] = Variable(None)
                members = self.expressions.members(source, scope)
                value = members.source
                inner.variables[name.text] = Variable(members.member)
            else:
                type = ir.Type.NUMBER if word == "repeat" else ir.Type.FLAG
                value = self.expressions.read(head, type, scope)
        body = self._inner_block(node[_SHAPES[word][0]], inner)
        otherwise = self._inner_block(node["else"], inner)
        if value is None:
            raise ContentError
        if word == "if":
            return (ir.If(value, body, otherwise),)
        if word == "while":
            return (ir.While(value, body, place),)
        if word == "repeat":
            counter = self.program.local(ir.Type.NUMBER)
            members = Members(ir.Apply("(1, {0})", ir.Type.RANGE, (value,)), counter, counter)
        loop = members.loop(body, place)
        return self._foremost_first(loop, node["toward"], scope) if "toward" in node else (loop,)

    def _foremost_first(self, loop: ir.For, toward: Node, scope: Scope) -> ir.Block:
        """The loop is run on one rank of the board after another, starting from an edge."""
        if loop.source.type is not ir.Type.SITES or self.names.is_live:
            message = "only sites on a grid can be taken 'toward' a direction"
            raise mistake(Cause.TYPE_MISMATCH, toward.heading, message, "remove it")
        self.program.grid_word = self.program.grid_word or Name(toward.heading, "toward")
        way = self.program.local(ir.Type.DIRECTION)
        sites = self.program.local(ir.Type.SITES)
        rank = self.program.local(ir.Type.SITES)
        in_rank = replace(loop, source=ir.Apply("({0} & {1})", ir.Type.SITES, (sites, rank)))
        behind = ir.Apply("shift(b, {0}, -ACROSS[{1}], -UPWARD[{1}])", ir.Type.SITES, (rank, way))
        return (
            ir.Let(sites, loop.source),
            ir.Let(way, self.expressions.read(toward, ir.Type.DIRECTION, scope)),
            ir.Let(rank, ir.Apply("edge(b, {0})", ir.Type.SITES, (way,))),
            ir.While(
                convert(rank, ir.Type.FLAG, toward.place),
                (in_rank, ir.Let(rank, behind)),
                loop.place,
            ),
        )


def _is_within(part: Place, whole: Place) -> bool:
    return part.source is whole.source and whole.start <= part.start < whole.end


def _shape(node: Node) -> str:
    word = next((word for word in node.entries if word in _SHAPES), None)
    if word is None:
        message = "this step has no 'if', 'for', 'repeat' or 'while'"
        raise mistake(
            Cause.MISSING_KEY, node.place, message, "line it up under one, without its own '- '"
        )
    parts = _SHAPES[word]
    for key, entry in node.entries.items():
        if key != word and key not in parts:
            message = f"'{key}' does not go with '{word}'"
            suggestion = f"'{word}' takes '{parts[0]}'; another step starts with '- '"
            raise mistake(Cause.CONFLICTING_KEYS, entry.heading, message, suggestion)
    if parts[0] not in node:
        message = f"'{word}' needs '{parts[0]}'"
        suggestion = f"add '{parts[0]}:' with the steps, lined up under '{word}' and with no '- '"
        raise mistake(Cause.MISSING_KEY, node[word].heading, message, suggestion)
    return word
