"""Picks the quicker twins that `kernel.shortcuts` has for some words, once all else is done."""

from playset.language.kernel.shortcuts import MOST_FLOODS
from playset.language.optimiser.facts import Facts
from playset.language.optimiser.terms import (
    FOLDS,
    MOVER,
    NO_SITES,
    ZERO,
    Term,
    filled,
    literal,
    replaced,
)


class Shortcuts:
    """`floods` numbers those whose last answer is kept."""

    def __init__(self, facts: Facts, has_tables: bool) -> None:
        self._facts = facts
        self._has_tables = has_tables
        self.floods: dict[Term, int] = {}
        self.has_rays = False

    def taken(self, term: Term) -> Term:
        match term:
            case Term("slide" | "ray" as word, (table, Term("only", (site,)), *rest)):
                if self._has_tables:
                    self.has_rays = True
                    return Term(f"{word}_from", (table, site, *rest), term.place)
            case Term("fall", (*given, Term("only", (site,)), way, crushing)):
                if crushing == NO_SITES:
                    return Term("fall_from", (*given, site, way), term.place)
            case Term("flood", parts) if self._goes_on(term):
                number = literal(self.floods.setdefault(term, len(self.floods)))
                return Term("flood_on", (Term("s"), *parts, number), term.place)
            case Term("bool", (sites,)) if self._facts.cannot_fail(sites):
                return (self._until_met(sites, filled("~only(NONE)")) or term).at(term.place)
        return term

    def _goes_on(self, flood: Term) -> bool:
        """From a start that stays, a flood often covers all that it did the last time."""
        _, start, _, ways = flood.parts
        is_steady = not replaced(start, {MOVER: ZERO}).variables
        has_room = flood in self.floods or len(self.floods) < MOST_FLOODS
        return has_room and is_steady and not ways.variables

    def _until_met(self, sites: Term, goal: Term) -> Term | None:
        match sites:
            case Term("flood", parts) if not self._goes_on(sites):
                return Term("reaches", (*parts, goal), sites.place)
            case Term("flood", (_, start, inside, ways)) if _are_slight(start, inside, goal):
                # Under CPython, this test would take longer than the flood.
                test = "is_compiled(b) and is_cut_off(b, {0}, {1}, {2}, {3})"
                is_vain = filled(test, start, inside, ways, goal)
                return filled("not {0} and bool({1} & {2})", is_vain, self.taken(sites), goal)
            case Term("&", (one, other)):
                first = self._until_met(one, filled("{0} & {1}", goal, other))
                return first or self._until_met(other, filled("{0} & {1}", goal, one))
            case Term("step", (_, inner, ways)):
                back = "step(b, {0} & load(b, EVERYWHERE), {1} >> 4 | {1} << 4)"
                return self._until_met(inner, filled(back, goal, ways))
        return None


def _are_slight(*terms: Term) -> bool:
    """Whether they are quick to work out twice, and count for no steps."""
    return not any(part.head in (*FOLDS, "flood") for term in terms for part in term.walk())
