"""Reads what a theme offers a player along the way: coaching, milestones and achievements."""

import re
from dataclasses import dataclass, replace

from playset.documents import editions
from playset.documents.nodes import Node
from playset.engine.game import Game
from playset.language.ir import Type
from playset.language.parsing.parser import normal
from playset.theme.expressions import ExpressionCompiler, Question, Wording
from playset.translation.words import label_of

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


def read_coach(section: Node, compiler: ExpressionCompiler) -> tuple[CoachLine, ...]:
    lines = []
    for node in section.items:
        with compiler.report.catching():
            at = compiler.question(node["at"], Type.SITES, _IN_HAND) if "at" in node else None
            wording = compiler.wording(node["say"], _IN_HAND)
            lines.append(CoachLine(wording, compiler.condition(node, _IN_HAND), at))
    return tuple(lines)


def read_milestones(section: Node, compiler: ExpressionCompiler) -> dict[str, Question]:
    found = {}
    for name, node in section.entries.items():
        with compiler.report.catching():
            found[normal(name)] = compiler.question(node, Type.NUMBER, {})
    return found


def read_achievements(section: Node, compiler: ExpressionCompiler) -> dict[str, Achievement]:
    found = {}
    for name, node in section.entries.items():
        with compiler.report.catching():
            title = node.get("name", label_of(name))
            when = compiler.condition(node, _CAREER)
            found[normal(name)] = Achievement(title, node["about"].text, when)
    return found


def earnable(section: Node, game: Game) -> Node:
    """Leaves out the achievements that a theme removes, and inherited ones that count what only
    the other game has: its levels, or its daily challenge."""
    kept = {}
    for name, node in section.entries.items():
        home = node.place.source.path.parent
        is_own = home == game.path.parent or editions.holds(game.path)
        words = set() if is_own else set(re.findall(r"\w+", node["when"].text))
        has_its_levels = not words or any(one.parents[1] == home for one in game.level_files[:1])
        lacks_levels = "levels_won" in words and not has_its_levels
        lacks_daily = "daily_streak" in words and not game.daily_file
        if node.value is not None and not (lacks_levels or lacks_daily):
            kept[name] = node
    return replace(section, value=kept)
