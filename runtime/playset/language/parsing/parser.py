"""Parses one expression or statement. Operators bind as they do in Python."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, mistake, quoted
from playset.documents.source import Place
from playset.language.kernel.layout import MAX_NUMBER
from playset.language.parsing import syntax

MAX_LENGTH = 2000
MAX_NESTING = 50
KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "for"})
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in", "not in")

_LEVELS = (
    ("or",),
    ("and",),
    ("not",),
    COMPARISONS,
    ("..",),
    ("|",),
    ("&",),
    ("+", "-"),
    ("*", "/", "//", "%"),
)
_BINDING = {operator: level for level, operators in enumerate(_LEVELS) for operator in operators}
_NOT = _BINDING.pop("not")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "|=", "&=")
_SYMBOL = re.compile(r"not\s+in\b|[0-9]+(\.[0-9]+)?|\.\.|//|\*\*|&&|\|\||[-+*|&=!<>]=|.")
_INSTEAD = {
    "=": "compare with '=='",
    "&&": "write 'and'",
    "||": "write 'or'",
    "!": "write 'not'",
    "'": "write names without quotes",
    '"': "write names without quotes",
    "\N{EN DASH}": "type a plain '-'",
    "\N{EM DASH}": "type a plain '-'",
    "\N{MINUS SIGN}": "type a plain '-'",
    ";": "give each step its own '- ' line",
    ",": "join sets with '|'",
}


class _Token(NamedTuple):
    text: str
    place: Place

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier() and self.text not in KEYWORDS


def normal(name: str) -> str:
    """One spelling for a name, whether its accents were typed joined or apart."""
    return unicodedata.normalize("NFC", name)


# Some edits of the rules have the editor check the theme again, whose text is as it was.
@lru_cache(maxsize=512)
def parse_expression(node: Node) -> syntax.Expression:
    if isinstance(node.value, list):
        return syntax.Listing(node.place, tuple(map(parse_expression, node.value)))
    parser = _Parser(node)
    return parser.finish(parser.expression())


def parse_statement(node: Node) -> syntax.Assignment | syntax.Expression:
    parser = _Parser(node)
    target = parser.expression()
    if parser.ahead.text not in _ASSIGNMENTS:
        return parser.finish(target)
    if not isinstance(target, syntax.Name | syntax.Index):
        message = "this cannot be given a value"
        raise mistake(Cause.EXPRESSION_SYNTAX, target.place, message, "assign to a name or a field")
    operator = parser.advance().text[:-1]
    value = parser.finish(parser.expression())
    return syntax.Assignment(target.place.through(value.place), target, operator, value)


def parse_loop(node: Node) -> tuple[syntax.Name, syntax.Expression]:
    """The `site in mine` of a `for:` step."""
    parser = _Parser(node)
    member = parser.name()
    parser.expect("in")
    return member, parser.finish(parser.expression())


def _tokens(node: Node) -> list[_Token]:
    if len(node.text) > MAX_LENGTH:
        message = f"this expression passes the limit of {MAX_LENGTH:,} characters"
        raise mistake(Cause.OVER_LIMIT, node.place, message, "name its parts under 'define'")
    return [_Token(text, node.part(start, end)) for text, start, end in _split(node.text)]


# A key in the editor changes one expression, and has all of them read again.
@lru_cache(maxsize=1024)
def _split(text: str) -> list[tuple[str, int, int]]:
    """Each token with its start and end, and an empty one after the last."""
    start = 0
    tokens = []
    # Alone, these are YAML's own words, in any of its spellings.
    text = text.lower() if text in ("True", "TRUE", "False", "FALSE") else text
    while start < len(text):
        symbol = _SYMBOL.match(text, start)
        if symbol is None or text[start].isspace():
            start += 1
            continue
        end = symbol.end()
        if symbol.group().isidentifier():
            while end < len(text) and f"_{text[end]}".isidentifier():
                end += 1
        tokens.append((" ".join(normal(text[start:end]).split()), start, end))
        start = end
    return [*tokens, ("", len(text), len(text))]


class _Parser:
    def __init__(self, node: Node) -> None:
        self.remaining = _tokens(node)[::-1]
        self.nesting = 0

    @property
    def ahead(self) -> _Token:
        return self.remaining[-1]

    def advance(self) -> _Token:
        return self.remaining.pop()

    def accept(self, text: str) -> bool:
        return self.ahead.text == text and bool(self.advance())

    def expect(self, text: str) -> _Token:
        if self.ahead.text != text:
            raise self.surprise(f"'{text}'")
        return self.advance()

    def surprise(self, wanted: str) -> ContentError:
        token = self.ahead
        found = f"found {quoted(token.text)}" if token.text else "the expression ends"
        suggestion = _INSTEAD.get(token.text, f"put {wanted} here")
        return mistake(
            Cause.EXPRESSION_SYNTAX, token.place, f"expected {wanted}, but {found}", suggestion
        )

    def finish(self, expression: syntax.Expression) -> syntax.Expression:
        if self.ahead.text:
            raise self.surprise("an operator or the end")
        return expression

    def name(self) -> syntax.Name:
        if not self.ahead.is_name:
            raise self.surprise("a name")
        token = self.advance()
        return syntax.Name(token.place, token.text)

    def descend(self) -> None:
        if self.nesting > MAX_NESTING:
            message = f"this expression passes the limit of {MAX_NESTING} levels of nesting"
            raise mistake(
                Cause.OVER_LIMIT, self.ahead.place, message, "name its parts under 'define'"
            )
        self.nesting += 1

    def expression(self) -> syntax.Expression:
        value = self.chain(0)
        if self.accept("if"):
            condition = self.chain(0)
            self.expect("else")
            self.descend()
            otherwise = self.expression()
            self.nesting -= 1
            return syntax.Conditional(
                value.place.through(otherwise.place), value, condition, otherwise
            )
        return value

    def chain(self, loosest: int) -> syntax.Expression:
        self.descend()
        value = self.operand(loosest)
        while (level := _BINDING.get(self.ahead.text, -1)) >= loosest:
            operators = []
            operands = [value]
            while _BINDING.get(self.ahead.text) == level:
                operators.append(self.advance().text)
                operands.append(self.chain(level + 1))
            place = value.place.through(operands[-1].place)
            value = syntax.Chain(place, tuple(operators), tuple(operands))
        self.nesting -= 1
        return value

    def operand(self, loosest: int) -> syntax.Expression:
        token = self.ahead
        if token.text == "-" or (token.text == "not" and loosest <= _NOT):
            self.advance()
            operand = self.chain(_NOT if token.text == "not" else len(_LEVELS))
            return syntax.Unary(token.place.through(operand.place), token.text, operand)
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if self.accept("["):
            members = [self.expression()]
            while self.accept(","):
                members.append(self.expression())
            return syntax.Listing(token.place.through(self.expect("]").place), tuple(members))
        if self.accept("{"):
            return self.fold(syntax.Name(token.place, "union"), self.expression(), "}")
        if token.text[:1].isdigit() and token.text.isascii():
            return self.number()
        if not token.is_name:
            raise self.surprise("a value")
        name = self.name()
        if self.accept("["):
            index = self.expression()
            return syntax.Index(name.place.through(self.expect("]").place), name, index)
        return self.call(name) if self.accept("(") else name

    def number(self) -> syntax.Number:
        token = self.advance()
        if float(token.text) > MAX_NUMBER:
            message = f"this number passes the limit of {MAX_NUMBER:,}"
            raise mistake(Cause.OVER_LIMIT, token.place, message, "use a smaller one")
        return syntax.Number(
            token.place, float(token.text) if "." in token.text else int(token.text)
        )

    def call(self, name: syntax.Name) -> syntax.Expression:
        arguments = []
        while self.ahead.text != ")":
            arguments.append(self.expression())
            if self.ahead.text == "for" and len(arguments) == 1:
                return self.fold(name, arguments[0], ")")
            if name.text == "after" and self.ahead.text in _ASSIGNMENTS:
                message = "the steps of a look-ahead are words and procedures"
                suggestion = "put the assignment in a procedure, or compare with '=='"
                raise mistake(Cause.EXPRESSION_SYNTAX, self.ahead.place, message, suggestion)
            if not self.accept(","):
                break
        return syntax.Call(name.place.through(self.expect(")").place), name, tuple(arguments))

    def fold(self, word: syntax.Name, value: syntax.Expression, closing: str) -> syntax.Fold:
        self.expect("for")
        member = self.name()
        self.expect("in")
        source = self.chain(0)
        condition = self.chain(0) if self.accept("if") else None
        place = word.place.through(self.expect(closing).place)
        return syntax.Fold(place, word, value, member, source, condition)
