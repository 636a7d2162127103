"""Where one type stands for another, as `rook` does for the sites that hold a rook."""

from collections.abc import Iterable

from playset.documents.causes import Cause
from playset.documents.problems import mistake
from playset.documents.source import Place
from playset.language.ir import Apply, Type, Value

_WIDENINGS = {
    (Type.NUMBER, Type.REAL): "float({0})",
    (Type.SHAPE, Type.FLAG): "({0} >= 0)",
    (Type.SITE, Type.SITES): "only({0})",
    (Type.PIECE, Type.SITES): "of_kind(s, {0})",
    (Type.PLAYER, Type.SITES): "owned_by(s, b, {0})",
    (Type.PLAYERS, Type.SITES): "owned_by_any(s, b, {0})",
    (Type.PLAYER, Type.PLAYERS): "player_mask({0})",
    (Type.DIRECTION, Type.DIRECTIONS): "(1 << {0})",
    (Type.SITES, Type.FLAG): "bool({0})",
    (Type.SITE, Type.FLAG): "({0} >= 0)",
    (Type.PIECE, Type.FLAG): "bool(of_kind(s, {0}))",
    (Type.PLAYER, Type.FLAG): "bool(owned_by(s, b, {0}))",
    (Type.DIRECTIONS, Type.FLAG): "({0} != 0)",
    (Type.PLAYERS, Type.FLAG): "({0} != 0)",
    (Type.STACKED, Type.SITE): "site_of_stacked(b, {0})",
    (Type.STACKED, Type.SITES): "only(site_of_stacked(b, {0}))",
    (Type.STACKED, Type.FLAG): "({0} >= 0)",
    (Type.STACKS, Type.FLAG): "(count_stacked(s, b, w, {0}) > 0)",
    (Type.TRACK, Type.SITES): "on_track(b, {0})",
    (Type.CARD, Type.CARDS): "only({0})",
    (Type.PILE, Type.CARDS): "cards_in(s, b, {0})",
    (Type.TRAIT, Type.CARDS): "with_trait(b, {0})",
    (Type.TRAIT, Type.NUMBER): "trait_number(b, {0})",
    (Type.CARD, Type.FLAG): "({0} >= 0)",
    (Type.CARDS, Type.FLAG): "bool({0})",
    (Type.PILE, Type.FLAG): "(top_of(s, b, {0}) >= 0)",
}
_ADVICE = {
    (Type.REAL, Type.NUMBER): "make it whole with round(...), or divide with '//'",
    (Type.SITES, Type.SITE): "take one site with first(...), or loop with 'for'",
    (Type.PIECE, Type.SITE): "take one site with first(...), or loop with 'for'",
    (Type.SITES, Type.NUMBER): "count them with size(...)",
    (Type.PIECE, Type.NUMBER): "count them with size(...)",
    (Type.NUMBER, Type.FLAG): "compare it, as in '... > 0'",
    (Type.FLAG, Type.NUMBER): "write '1 if ... else 0'",
    (Type.DIRECTIONS, Type.DIRECTION): "name one direction, or loop with 'for'",
    (Type.CARDS, Type.CARD): "take one card with first(...), or loop with 'for'",
    (Type.PILE, Type.CARD): "take one card with top(...)",
    (Type.PILE, Type.NUMBER): "count its cards with size(...)",
    (Type.CARDS, Type.NUMBER): "count them with size(...)",
    (Type.HANDS, Type.PILE): "say whose, as in [mover]",
    (Type.HANDS, Type.CARDS): "say whose, as in [mover]",
}
# What stands for a set that a move can change, and the type of that set.
STANDS_FOR = {
    Type.PIECE: Type.SITES,
    Type.PLAYER: Type.SITES,
    Type.PLAYERS: Type.SITES,
    Type.PILE: Type.CARDS,
}
SET_TYPES = (Type.DIRECTIONS, Type.PLAYERS, Type.SITES, Type.CARDS)


def fits(found: Type, wanted: Type) -> bool:
    return found is wanted or (found, wanted) in _WIDENINGS


def convert(value: Value, wanted: Type, place: Place) -> Value:
    if value.type is wanted:
        return value
    if not fits(value.type, wanted):
        advice = _ADVICE.get((value.type, wanted), f"put {wanted.value} here")
        message = f"expected {wanted.value}, but this is {value.type.value}"
        raise mistake(Cause.TYPE_MISMATCH, place, message, advice)
    return Apply(_WIDENINGS[value.type, wanted], wanted, (value,), passes_on=wanted is Type.PLAYERS)


def is_taken_as_set(value: Apply) -> bool:
    """Whether it looks up the sites or the cards that its one operand stands for."""
    if len(value.operands) != 1 or (found := value.operands[0].type) not in STANDS_FOR:
        return False
    is_lookup = value.type is STANDS_FOR[found] or (
        value.type is Type.FLAG and found is not Type.PLAYERS
    )
    return is_lookup and value.template == _WIDENINGS[found, value.type]


def common_set(types: Iterable[Type]) -> Type | None:
    found = set(types)
    return next((wide for wide in SET_TYPES if all(fits(one, wide) for one in found)), None)


def common_type(types: list[Type]) -> Type:
    """The type that all can stand for; failing that the first, so that the odd one is blamed."""
    if set(types) == {Type.NUMBER, Type.REAL}:
        return Type.REAL
    if set(types) == {Type.NUMBER, Type.TRAIT}:
        return Type.NUMBER
    return types[0] if len(set(types)) == 1 else common_set(types) or types[0]


def number_type(*values: Value) -> Type:
    """Arithmetic is on whole numbers unless a fraction takes part."""
    return Type.REAL if any(value.type is Type.REAL for value in values) else Type.NUMBER


def in_bounds(type: Type, place: int, code: str) -> str:
    return f"{'finite' if type is Type.REAL else 'bounded'}(w, {place}, {code})"
