"""Names, and values that are written out: of a parameter, a field or a cell of a table."""

from dataclasses import dataclass
from typing import cast

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted, suggest
from playset.documents.reading import resolve
from playset.documents.source import Place
from playset.language.ir import Type
from playset.language.kernel.layout import MAX_NUMBER
from playset.language.parsing.parser import KEYWORDS, normal


@dataclass(frozen=True)
class Parameter:
    """A setting that a level may change. A number has `low` and `high`; a choice has `options`."""

    name: str
    type: Type
    about: str
    low: int = -MAX_NUMBER
    high: int = MAX_NUMBER
    options: tuple[tuple[str, int], ...] = ()
    default: int = 0

    def value_of(self, node: Node) -> int:
        if not self.options:
            return literal(node, self.name, self.type, self.low, self.high)
        return named_value(node, self.name, dict(self.options))


def literal(node: Node, name: str, type: Type, low: int, high: int) -> int:
    """A number or a flag, written quoted or not."""
    value = resolve(node.text.strip())
    if type is Type.REAL:
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not low <= value <= high
        ):
            message = f"{quoted(name)} cannot be {quoted(node.text)}"
            raise mistake(
                Cause.WRONG_VALUE, node.place, message, f"choose a number from {low:,} to {high:,}"
            )
        # A real-time game's arrays hold fractions beside their whole numbers.
        return cast(int, float(value))
    if type is Type.FLAG and not isinstance(value, bool):
        raise mistake(
            Cause.WRONG_TYPE, node.place, f"{quoted(name)} is a flag", "write true or false"
        )
    if not isinstance(value, int) or (type is Type.NUMBER and isinstance(value, bool)):
        message = f"{quoted(name)} must be a whole number"
        raise mistake(Cause.WRONG_TYPE, node.place, message, "write one in digits")
    if type is Type.NUMBER and not low <= value <= high:
        message = f"{quoted(name)} cannot be {value}"
        raise mistake(Cause.WRONG_VALUE, node.place, message, f"choose from {low:,} to {high:,}")
    return int(value)


def named_value(node: Node, name: str, known: dict[str, int]) -> int:
    text = normal(node.text.strip())
    alike = [option for option in known if option.casefold() == text.casefold()]
    if text not in known and len(alike) != 1:
        message = f"{quoted(name)} cannot be {quoted(text)}"
        raise mistake(Cause.WRONG_VALUE, node.place, message, suggest(text, known))
    return known[text if text in known else alike[0]]


def valid_name(text: str, place: Place) -> str:
    name = normal(text)
    if not name.isidentifier():
        suggestion = "use letters, digits and _, starting with a letter"
        raise mistake(Cause.BAD_NAME, place, f"{quoted(name)} cannot be a name", suggestion)
    if name in KEYWORDS:
        raise mistake(
            Cause.BAD_NAME, place, f"{quoted(name)} is part of the language", "choose another name"
        )
    return name
