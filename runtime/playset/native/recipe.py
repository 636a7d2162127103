"""All that goes into one piece of machine code."""

from dataclasses import dataclass

from playset.language.rulebook import RulebookSummary
from playset.native.assembly import Target


@dataclass(frozen=True)
class Recipe:
    """`source` is the generated rules. `loops` names a module, whose ENTRIES are exported."""

    source: str
    outline: RulebookSummary
    loops: str
    target: Target
