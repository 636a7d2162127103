"""Works out a union over directions for all of them at once, with `kernel.lanes`."""

from playset.language.ir import Type
from playset.language.optimiser import steps, terms
from playset.language.optimiser.facts import Facts
from playset.language.optimiser.terms import Term, filled
from playset.language.optimiser.whole_sets import NeedsLoop


def in_lanes(fold: Term, facts: Facts) -> Term:
    """A step that returns the fold's value where there are lanes, or else NOTHING."""
    way, ways, condition, value, place, empty = fold.parts
    is_union = fold.head == terms.UNION and empty == terms.NO_SITES
    if not (is_union and facts.source_of(way) is Type.DIRECTIONS and facts.cannot_fail(fold)):
        return steps.NOTHING
    heads = {part.head for inner in fold.parts for part in inner.walk()}
    # A single step is too quick to gain, and a loop inside would count for fewer steps.
    if not heads & {"slide", "ray"} or heads & {*terms.FOLDS}:
        return steps.NOTHING
    try:
        lanes = _sites(value, way), _lanes_where(condition, way)
    except NeedsLoop:
        return steps.NOTHING
    return steps.when(
        filled("has_lanes(b)"),
        steps.block(
            filled("spend(w, {0}, size({1} & 255))", place, ways),
            steps.give(filled("merged({0} & {1} & lanes_among({2}))", *lanes, ways)),
        ),
    )


def _sites(sites: Term, way: Term) -> Term:
    if not sites.uses(way):
        return filled("in_each_lane({0})", sites)
    match sites:
        case Term("&" | "|" | "~"):
            return sites.mapped(lambda part: _sites(part, way))
        case Term("step" | "slide" | "ray" as word, (table, origins, ways, *through)):
            if ways == filled("1 << {0}", way):
                lanes = (_sites(part, way) for part in (origins, *through))
                return Term(f"{word}_lanes", (table, *lanes), sites.place)
    raise NeedsLoop


def _lanes_where(condition: Term, way: Term) -> Term:
    if not condition.uses(way):
        return filled("lanes_among(255 if {0} else 0)", condition)
    match condition:
        case Term("bool", (sites,)):
            return filled("filled_lanes({0})", _sites(sites, way))
        case Term("not", (inner,)):
            return filled("~{0}", _lanes_where(inner, way))
        case Term("and" | "or" as joint, parts):
            masks = tuple(_lanes_where(part, way) for part in parts)
            return Term("&" if joint == "and" else "|", masks)
    raise NeedsLoop
