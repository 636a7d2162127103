"""What is known of terms: their types, their costs, and whether they can fail."""

from playset.language.ir import MAY_BE_NONE, WIDE_SETS, Local, Type
from playset.language.kernel.layout import MAX_NUMBER
from playset.language.optimiser.terms import ANY, FOLDS, OPERATORS, SUM, UNION, Term
from playset.language.words.general import OPTIMISED
from playset.language.words.word import LOOP_COST

_SURE = {head: word.type for head, word in OPTIMISED.items() if "{place}" not in word.code}
# The functions that are named here are the kernel's own, which no one word stands for.
_SET_WORDS = {head for head, type in _SURE.items() if type in WIDE_SETS} | {
    *("only", "load", "on_track", "owned_by", "owned_by_any", "of_kind", "cards_in"),
    *("with_trait", "all_cards", "group", "groups_at"),
}
_NUMBER_WORDS = {
    *_SURE,
    "size",
    "first",
    "last",
    "item",
    "player_mask",
    "count_groups",
} - _SET_WORDS
_FLAG_WORDS = {"has", "holds", "bool", "in_range", "has_line", "reaches"}
_ARITHMETIC = {*OPERATORS.values(), "not", "~", "minus", "if", "tuple", "abs", "min", "max", "int"}
_SAFE = _SET_WORDS | _NUMBER_WORDS | _FLAG_WORDS | _ARITHMETIC | {ANY, UNION}
# They only look at what they are given, but may stop the rule.
_CHECKS = {"bounded", "a_site", "a_player", "divisor", "within", SUM}
_CHECKS |= OPTIMISED.keys() - _SURE

_COSTS = {head: word.cost for head, word in OPTIMISED.items()} | {"has_line": 30}
_COSTS |= dict.fromkeys(("reaches", "occurrences", "group", "count_groups", "groups_at"), LOOP_COST)

_MOST_SITES = 1 << 16


class Facts:
    """`sources` has, for each loop's member, the type of what it is a member of.

    `set_once` are the variables that are given a value in one place only.
    """

    def __init__(self, first_slot: int) -> None:
        self.types: dict[str, Type] = {}
        self.sources: dict[str, Type] = {}
        self.set_once: set[str] = set()
        self._slots = first_slot
        self._safe: dict[Term, bool] = {}

    def variable(self, local: Local) -> Term:
        self.types[f"v{local.slot}"] = local.type
        return Term(f"v{local.slot}")

    def fresh(self, type: Type, source: Type | None = None) -> Term:
        self._slots += 1
        made = self.variable(Local(self._slots, type))
        if source:
            self.sources[made.head] = source
        return made

    def local(self, variable: Term) -> Local:
        return Local(int(variable.head[1:]), self.types[variable.head])

    def source_of(self, member: Term) -> Type | None:
        return self.sources.get(member.head)

    def is_something(self, term: Term) -> bool:
        """Whether it is sure not to be NONE."""
        if term.number is not None:
            return term.number >= 0
        return term.head in self.sources and self.types[term.head] in MAY_BE_NONE

    def cannot_fail(self, term: Term) -> bool:
        """Nor does it change anything, so it can be worked out more often, or less."""
        if term not in self._safe:
            is_known = not term.parts or term.head in _SAFE
            self._safe[term] = is_known and all(map(self.cannot_fail, term.parts))
        return self._safe[term]

    def is_wide(self, term: Term) -> bool:
        """Whether it is sure to be a set of sites or cards."""
        if term.head in ("&", "|", "^", "~"):
            return self.is_wide(term.parts[0])
        if term.head in ("if", UNION):
            return self.is_wide(term.parts[-1])
        return term.head in _SET_WORDS or self.types.get(term.head) in WIDE_SETS

    def is_whole_number(self, term: Term) -> bool:
        """Sites, players and the like are numbers here. Flags are not."""
        if not term.parts:
            others = (
                *WIDE_SETS,
                Type.REAL,
                Type.FLAG,
                Type.RANGE,
                Type.GROUPS,
                Type.STACKS,
                Type.EFFECT,
            )
            if term.head in self.types:
                return self.types[term.head] not in others
            return term.number is not None and not isinstance(term.number, bool)
        if term.head in ("+", "-", "*", "//", "%", "minus", "abs", "min", "max"):
            return all(map(self.is_whole_number, term.parts))
        if term.head == "if":
            return all(map(self.is_whole_number, term.parts[1:]))
        if term.head == "divisor":
            return self.is_whole_number(term.parts[2])
        return term.head in _NUMBER_WORDS or term.head in _CHECKS or term.head == "int"

    def magnitude(self, term: Term) -> int:
        """No whole number that it gives is further from 0."""
        parts = term.parts
        if term.number is not None:
            return abs(term.number)
        match term.head:
            case "+" | "-":
                return sum(map(self.magnitude, parts))
            case "*":
                return self.magnitude(parts[0]) * self.magnitude(parts[1])
            case "%":
                return self.magnitude(parts[1])
            case "//" | "minus" | "abs":
                return self.magnitude(parts[0])
            case "min" | "max" | "if":
                return max(map(self.magnitude, parts[-2:]))
            case "int":
                return 1 if self._is_flag(parts[0]) else MAX_NUMBER
            case "item" if parts[1].head in ("WIDTH", "HEIGHT", "PLAYERS", "MOVER"):
                return 256
            case "size" | "first" | "a_site" | "place_on" | "kind_at" | "owner_at":
                return _MOST_SITES
        return _MOST_SITES if self.types.get(term.head) is Type.SITE else MAX_NUMBER

    def _is_flag(self, term: Term) -> bool:
        flags = ("==", "!=", "<", "<=", ">", ">=", "and", "or", "not", ANY, *_FLAG_WORDS)
        return term.head in flags or self.types.get(term.head) is Type.FLAG

    def cost(self, term: Term) -> int:
        if not term.parts:
            return 0
        if term.head in FOLDS:
            member, source, condition, value, *_ = term.parts
            each = self.cost(condition) + self.cost(value)
            is_unrolled = self.source_of(member) is Type.DIRECTIONS
            return self.cost(source) + (4 * each if is_unrolled else LOOP_COST + 8 * each)
        own = LOOP_COST if is_routine(term) else _COSTS.get(term.head, 1)
        return own + sum(map(self.cost, term.parts))


def is_routine(term: Term) -> bool:
    return term.head[0] == "r" and term.head[1:].isdecimal()


def needs_no_state(term: Term) -> bool:
    """Its value, or its fault, is settled by the level and by its variables."""
    words = (one.head for one in term.walk() if one.parts)
    return "s" not in term.variables and all(one in _SAFE or one in _CHECKS for one in words)
