"""Whether an edit of the rules leaves their theme as it was, so that it need not be read again."""

from playset.documents.nodes import Node
from playset.language.checking.definitions import HAVING_TRAITS
from playset.language.parsing.parser import normal
from playset.language.rules import Rules
from playset.search.opponents import strengths

# `_seen_by_a_theme` picks out what matters of these. Any other section must stay as it is.
_SEEN_IN_PART = (
    *("params", "define", "procedures", "setup", "actions", "events", "skip", "out", "end"),
    *("score", "hopeless", "estimate", "clutter", "require", "opponents", "examples"),
)
_WITH_TRAITS = [section for section, _, _ in HAVING_TRAITS]


def share_a_theme(old: Rules, new: Rules) -> bool:
    """The theme must have been read for the `old` ones."""
    # As text, since the order of keys gives things their numbers, and `==` would pass over it.
    return repr(_seen_by_a_theme(old, old.queried)) == repr(_seen_by_a_theme(new, old.queried))


def _seen_by_a_theme(rules: Rules, queried: set[str]) -> list[object]:
    seen: list[object] = [rules.names.places, rules.code.program.events, strengths(rules)]
    seen += [list(rules.defined), list(rules.periods)]
    for key, section in rules.ruleset.entries.items():
        if key not in _SEEN_IN_PART:
            seen += [key, _without_traits(section) if key in _WITH_TRAITS else section.plain()]
    for parameter in rules.names.parameters.values():
        seen += [parameter.name, parameter.type, parameter.options]
    for action in rules.turns.actions:
        seen += [action.name, [(choice.name, choice.chosen.type) for choice in action.choices]]
    for name, node in rules.ruleset["actions"].entries.items():
        if normal(name) in queried:
            seen.append(node.plain())
    for name, definition in rules.defined.items():
        if name in queried:
            cases = {number: one.plain() for number, one in (definition.cases or {}).items()}
            seen += [definition.inputs, definition.is_procedure, definition.node.plain(), cases]
    return seen


def _without_traits(section: Node) -> object:
    return {name: list(one.entries) for name, one in section.entries.items()} or section.plain()
