"""Reads what a theme offers a player along the way: coaching, milestones and achievements."""

from dataclasses import dataclass

from playset.documents.nodes import Node
from playset.language.forms import Type
from playset.language.parser import normal
from playset.theme.wording import Asking, Question, Wording, label_of

_IN_HAND = {"picked": Type.SITE}
_CAREER = {"levels_won": Type.NUMBER, "daily_streak": Type.NUMBER}


@dataclass(frozen=True, eq=False)
class CoachLine:
    wording: Wording
    when: Question | None
    at: Question | None


@dataclass(frozen=True, eq=False)
class Achievement:
    title: str
    about: str
    when: Question | None


def read_coach(section: Node, asking: Asking) -> tuple[CoachLine, ...]:
    lines = []
    for node in section.items:
        with asking.report.catching():
            at = asking.question(node["at"], Type.SITES, _IN_HAND) if "at" in node else None
            wording = asking.wording(node["say"], _IN_HAND)
            lines.append(CoachLine(wording, asking.condition(node, _IN_HAND), at))
    return tuple(lines)


def read_milestones(section: Node, asking: Asking) -> dict[str, Question]:
    found = {}
    for name, node in section.entries.items():
        with asking.report.catching():
            found[normal(name)] = asking.question(node, Type.NUMBER, {})
    return found


def read_achievements(section: Node, asking: Asking) -> dict[str, Achievement]:
    found = {}
    for name, node in section.entries.items():
        with asking.report.catching():
            title = node.get("name", label_of(name))
            when = asking.condition(node, _CAREER)
            found[normal(name)] = Achievement(title, node["about"].text, when)
    return found
