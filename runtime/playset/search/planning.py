"""Chooses the search that each opponent uses, and how much work it may do."""

from dataclasses import replace

from playset.engine.level import Level
from playset.language.kernel.layout import NONE
from playset.language.rules import Rules
from playset.language.sections.opponents import Opponent
from playset.search.loops.choosing.plans import Plan
from playset.search.machines import words_for
from playset.search.speed import can_compile

# Limits on thinking are counted in work, not in seconds, so a seed plays alike on every machine.
_EFFORT = 20_000_000
_LOOKING_EFFORT = 12_000_000
# Most of this work is short replays and random moves, whose steps are quick.
_DEDUCING_EFFORT = 120_000_000
_POSITIONS = 20_000
_MOST_TRIALS = 1_000_000
_DEEPEST = 1_000_000
# How much less is thought where the rules cannot be compiled.
_SLOWER = 100
# Where no exact search comes first.
_FEWEST_TRIALS = 100
# How many of a hundred moves `easy` makes carelessly.
_LAPSES = 40


def plan_of(rules: Rules, level: Level, agent: str) -> Plan:
    if agent in rules.opponents:
        return _plan_for(rules.opponents[agent], rules, level)
    if agent == "random":
        return Plan()
    habits = [one.habit for one in rules.opponents.values() if not one.thinks]
    if agent == "easy" and habits:
        return Plan(habits[0], lapses=_LAPSES)
    judges = [one for one in rules.opponents.values() if _uses_alpha_beta(one, rules)]
    if judges:
        depth = {"easy": 2, "normal": 3, "hard": None}[agent]
        plan = _plan_for(replace(judges[-1], depth=depth), rules, level)
        return plan._replace(lapses=_LAPSES) if agent == "easy" else plan
    plan = _plan_for(Opponent([NONE, *habits][-1], thinks=True), rules, level)
    if agent == "hard":
        return plan
    fewest = _FEWEST_TRIALS if rules.has_secrets or rules.outline.has_points else 0
    trials = max(level.widest_set**2 // 16, fewest)
    # Two moves ahead is enough to take a win and to block one.
    normal = plan._replace(depth=2, trials=trials, effort=plan.effort // 8)
    if agent == "normal":
        return normal
    return normal._replace(trials=trials // 16 + 2, effort=plan.effort // 64, lapses=_LAPSES)


def _uses_alpha_beta(opponent: Opponent, rules: Rules) -> bool:
    return opponent.has_only_a_value and rules.is_a_duel


def _deduces(opponent: Opponent, rules: Rules) -> bool:
    is_unguided = (opponent.habit, opponent.others, opponent.worth) == (NONE, NONE, NONE)
    return rules.has_secrets and is_unguided and not (rules.names.piles or rules.outline.has_points)


def _plan_for(opponent: Opponent, rules: Rules, level: Level) -> Plan:
    if not opponent.thinks:
        return Plan(opponent.habit)
    slower = (words_for(level) + 1) // 2
    if not can_compile(level):
        slower = max(_SLOWER, _SLOWER * words_for(level) // 16)
    if _uses_alpha_beta(opponent, rules):
        return Plan(
            worth=opponent.worth, effort=_LOOKING_EFFORT // slower, plies=opponent.depth or _DEEPEST
        )
    effort = _EFFORT // slower
    if _deduces(opponent, rules) and can_compile(level):
        effort = 2 * _DEDUCING_EFFORT // (slower + 1)
    return Plan(
        habit=opponent.habit,
        others=opponent.others,
        others_too=opponent.others_too,
        worth=opponent.worth,
        width=opponent.width or 0,
        rounds=opponent.rounds or int(opponent.worth != NONE),
        trials=opponent.trials or _MOST_TRIALS,
        effort=effort,
        depth=2 if opponent.trials else _DEEPEST,
        positions=_POSITIONS // slower,
    )
