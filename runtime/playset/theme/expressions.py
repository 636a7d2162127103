"""A theme's expressions, and its text with expressions in braces, as in `Score {points}`."""

import re
from dataclasses import dataclass, field

from playset.documents.causes import Cause
from playset.documents.data import data_folder
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake
from playset.engine.moves import spell
from playset.engine.position import Position
from playset.language.ir import MEMBER, Type
from playset.language.parsing.parser import normal
from playset.language.rules import Query, Rules
from playset.translation.words import BRACES, filled, tr, tr_name

DEFAULT_THEME = data_folder("content") / "default-theme.yaml"

# What the app knows beyond the rules.
FACTS = {
    **dict.fromkeys(("moves", "par", "score", "best"), Type.NUMBER),
    **dict.fromkeys(("solo", "scored", "new_best", "rolls_dice", "real_time"), Type.FLAG),
    "winner": Type.PLAYER,
    **dict.fromkeys(("old_best", "own_moves", "stars_earned", "wallet"), Type.NUMBER),
    **dict.fromkeys(("games_won", "games_played"), Type.NUMBER),
    **dict.fromkeys(("newcomer", "has_won"), Type.FLAG),
}

HIDDEN = "?"

_LOOKUP = re.compile(r"(\w+)(?:\[([^\[\]]+)\])?")


@dataclass(frozen=True, eq=False)
class Question:
    """If it only reads a secret field, `secret` is that field's name, and asks for its holder."""

    query: Query
    variables: tuple[str, ...]
    secret: tuple[str, "Question | None"] | None = None


@dataclass(frozen=True, eq=False)
class Wording:
    """Text as it was written, and a question for each expression that it has in braces."""

    text: str = ""
    questions: dict[str, Question] = field(default_factory=dict)

    @classmethod
    def of(cls, question: Question) -> "Wording":
        """Just its answer."""
        return cls("{answer}", {"answer": question})

    def __bool__(self) -> bool:
        return bool(self.text)


class ExpressionCompiler:
    """Compiles a theme's expressions against the rules and the `facts`."""

    def __init__(self, rules: Rules, report: Report, facts: dict[str, Type] = FACTS) -> None:
        self.rules = rules
        self.report = report
        self._facts = facts

    def question(self, node: Node, type: Type | None, given: dict[str, Type]) -> Question:
        # A ruleset's own names hide the facts, except from the theme that knows no ruleset.
        is_default = node.place.source.path == DEFAULT_THEME
        hidden = () if is_default else self.rules.names
        facts = {name: one for name, one in self._facts.items() if name not in hidden}
        variables = facts | given
        query = self.rules.query(node, type, self.report, variables, is_shown=True)
        return Question(query, (*variables,), self._secret_read_by(node, given))

    def _secret_read_by(
        self, node: Node, given: dict[str, Type]
    ) -> tuple[str, Question | None] | None:
        found = _LOOKUP.fullmatch(normal(node.text).strip())
        read = self.rules.names.fields.get(found[1]) if found else None
        if not (found and read and read.name in self.rules.names.secrets) or read.is_marking:
            return None
        holder = Node(found[2], node.place, found[2]) if found[2] else None
        return read.name, self.question(holder, None, given) if holder else None

    def condition(self, holder: Node, given: dict[str, Type]) -> Question | None:
        return self.question(holder["when"], Type.FLAG, given) if "when" in holder else None

    def wording(self, node: Node, given: dict[str, Type]) -> Wording:
        questions = {}
        for found in BRACES.finditer(node.text):
            text, start, end = found.group(), *found.span()
            if len(text) == 1:
                message = "this brace has no partner"
                suggestion = f"put an expression in braces, or write {text * 2} for the sign itself"
                raise mistake(Cause.EXPRESSION_SYNTAX, node.part(start, end), message, suggestion)
            if text not in ("{{", "}}"):
                inner = Node(text[1:-1], node.part(start + 1, end - 1), text[1:-1])
                question = questions[inner.text] = self.question(inner, None, given)
                if (type := question.query.type) in MEMBER:
                    message = f"{type.value} cannot be shown"
                    raise mistake(Cause.TYPE_MISMATCH, inner.place, message, "count it")
        return Wording(node.text, questions)


class ExpressionEvaluator:
    """Answers about one position, each worked out once."""

    def __init__(self, position: Position, facts: dict[str, int]) -> None:
        self.facts = facts
        self._position = position
        self._ask = position.asker()
        self._known: dict[object, int | float] = {}

    def answer(self, question: Question, given: dict[str, int]) -> int | float:
        key = (question, *given.values())
        if key not in self._known:
            values = self.facts | given
            inputs = (values[name] for name in question.variables)
            self._known[key] = self._ask(question.query, *inputs)
        return self._known[key]

    def holds(self, question: Question | None, given: dict[str, int] | None = None) -> bool:
        return question is None or bool(self.answer(question, given or {}))

    def text(self, wording: Wording, given: dict[str, int] | None = None) -> str:
        def fill(expression: str) -> str:
            return self._spelt(wording.questions[expression], given or {})

        return filled(tr(wording.text), fill)

    def _spelt(self, question: Question, given: dict[str, int]) -> str:
        if question.secret:
            name, holder = question.secret
            if self._position.is_hidden(name, int(self.answer(holder, given)) if holder else 0):
                return HIDDEN
        value = self.answer(question, given)
        type = question.query.type
        if type in (Type.NUMBER, Type.REAL):
            return f"{value:,}" if type is Type.NUMBER else f"{value:,.2f}"
        if type is Type.FLAG:
            return tr("yes") if value else tr("no")
        position = self._position
        name = str(spell(int(value), type, position.level.board, position.rules.names) or "")
        return name if type is Type.SITE else tr_name(name)
