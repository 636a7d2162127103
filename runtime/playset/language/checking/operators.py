"""What each operator means for each type of operand."""

from dataclasses import replace

from playset.documents.causes import Cause
from playset.documents.problems import mistake
from playset.documents.source import Place
from playset.language.checking import conversions
from playset.language.ir import Apply, Type, Value, member_type
from playset.language.parsing.parser import COMPARISONS, MAX_NESTING

Operand = tuple[Value, Place]

_NUMBERS = (Type.NUMBER, Type.REAL)


def combine(operators: tuple[str, ...], operands: list[Operand], place: int) -> Value:
    """Joins operands by operators of one precedence. `place` is blamed for a fault."""
    operator = operators[0]
    if operator in ("and", "or"):
        return _joined(operators, _all_as(Type.FLAG, operands), Type.FLAG)
    if operator in (*COMPARISONS, ".."):
        if len(operands) > 2:
            message = "comparisons do not chain"
            raise mistake(Cause.EXPRESSION_SYNTAX, operands[2][1], message, "join two with 'and'")
        return _compare(operator, operands)
    first, first_place = operands[0]
    # As in `king - 1`.
    is_counted = first.type is Type.TRAIT and operands[1][0].type in _NUMBERS
    is_number = is_counted or first.type in _NUMBERS
    if operator in ("|", "&") or (set(operators) == {"-"} and not is_number):
        return _combine_sets(operators, operands)
    if operator in ("+", "-"):
        if conversions.common_set([first.type]) and not is_counted:
            message = "'+' adds numbers, and this is not one"
            raise mistake(Cause.TYPE_MISMATCH, first_place, message, "join sets with '|'")
        type = conversions.number_type(*(value for value, _ in operands))
        total = _joined(operators, _all_as(type, operands), type)
        return Apply(conversions.in_bounds(type, place, "{0}"), type, (total,))
    return _multiply(operators, operands, place)


def _all_as(type: Type, operands: list[Operand]) -> tuple[Value, ...]:
    return tuple(conversions.convert(value, type, place) for value, place in operands)


def _joined(operators: tuple[str, ...], values: tuple[Value, ...], type: Type) -> Apply:
    rest = "".join(f" {operator} {{{index}}}" for index, operator in enumerate(operators, 1))
    return Apply(f"({{0}}{rest})", type, values)


def _combine_sets(operators: tuple[str, ...], operands: list[Operand]) -> Apply:
    for value, place in operands:
        if value.type is Type.FLAG:
            message = f"'{operators[0]}' combines sets, and this is true or false"
            raise mistake(Cause.TYPE_MISMATCH, place, message, "write 'and' or 'or'")
    types = [value.type for value, _ in operands]
    type = conversions.common_set(types) or conversions.common_set(types[:1]) or Type.SITES
    spelled = tuple("& ~" if operator == "-" else operator for operator in operators)
    return replace(_joined(spelled, _all_as(type, operands), type), passes_on=type is Type.PLAYERS)


def _multiply(operators: tuple[str, ...], operands: list[Operand], place: int) -> Value:
    if len(operands) > MAX_NESTING:
        message = f"this product passes the limit of {MAX_NESTING} factors"
        raise mistake(
            Cause.OVER_LIMIT, operands[MAX_NESTING][1], message, "name its parts under 'define'"
        )
    (result, start), *rest = operands
    for operator, (value, at) in zip(operators, rest, strict=True):
        type = {"/": Type.REAL, "//": Type.NUMBER}.get(operator) or conversions.number_type(
            result, value
        )
        template = f"({{0}} {operator} divisor(w, {place}, {{1}}))"
        if operator in ("*", "/"):
            template = conversions.in_bounds(
                type, place, "{0} * {1}" if operator == "*" else template
            )
        elif type is Type.REAL:
            template = f"finite(w, {place}, remainder({{0}}, divisor(w, {place}, {{1}})))"
        result = Apply(template, type, _all_as(type, [(result, start), (value, at)]))
        start = start.through(at)
    return result


def _compare(operator: str, operands: list[Operand]) -> Apply:
    if operator == "..":
        return Apply("({0}, {1})", Type.RANGE, _all_as(Type.NUMBER, operands))
    if operator in ("in", "not in"):
        inside = _membership(operands)
        return inside if operator == "in" else Apply("(not {0})", Type.FLAG, (inside,))
    type = conversions.number_type(*(value for value, _ in operands))
    if operator in ("==", "!=") and type is not Type.REAL:
        left, right = (value.type for value, _ in operands)
        # `at == rook` would quietly compare sets, which is never what is meant.
        is_widened = {left, right} & {Type.SITES, Type.CARDS, Type.NUMBER}
        type = conversions.common_type([left, right]) if is_widened else left
    return _joined((operator,), _all_as(type, operands), Type.FLAG)


def _membership(operands: list[Operand]) -> Apply:
    (member, member_place), (whole, whole_place) = operands
    if isinstance(whole, Apply) and whole.type is Type.LIST:
        type = conversions.common_type([member.type, member_type(whole)])
        listed = [(one, whole_place) for one in whole.operands]
        equals = " or ".join(f"{{0}} == {{{index + 1}}}" for index in range(len(listed)))
        if type in conversions.SET_TYPES:
            conversions.convert(member, member_type(whole), member_place)
        return Apply(f"({equals})", Type.FLAG, _all_as(type, [operands[0], *listed]))
    if member.type is Type.STACKED:
        member = conversions.convert(member, Type.SITE, member_place)
    tests = {
        Type.SITE: (Type.SITES, "holds({0}, {1})"),
        Type.CARD: (Type.CARDS, "holds({0}, {1})"),
        Type.PLAYER: (Type.PLAYERS, "(player_mask({0}) & {1} != 0)"),
        Type.DIRECTION: (Type.DIRECTIONS, "(1 << {0} & {1} != 0)"),
        Type.NUMBER: (Type.RANGE, "in_range({0}, {1})"),
    }
    if member.type not in tests:
        message = (
            f"'in' asks about one site, card, player, direction or number, not {member.type.value}"
        )
        raise mistake(Cause.TYPE_MISMATCH, member_place, message, "ask whether sets meet with '&'")
    type, template = tests[member.type]
    return Apply(template, Type.FLAG, (member, conversions.convert(whole, type, whole_place)))
