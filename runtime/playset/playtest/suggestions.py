"""Changes to one site that would make a puzzle solvable, or longer."""

from dataclasses import dataclass
from itertools import chain, zip_longest

from playset.engine.match import Match
from playset.language.kernel.layout import NONE
from playset.language.kernel.primitives import each
from playset.language.parsing.parser import normal
from playset.playtest.sketches import contents_at, opening, redrawn
from playset.playtest.verdicts import solving
from playset.search.solver import Solution
from playset.search.thinking import Search

# A change is given up once its search is this many times the size of the level's own.
_GROWTH = 8
_FEWEST_STATES = 5_000
_MOST_CHANGES = 5_000


@dataclass(frozen=True)
class Suggestion:
    """The legend's `symbol` on that site gives a `match` that takes `length` moves."""

    site: int
    symbol: str
    length: int
    match: Match


class Suggestions:
    """`search` tries each symbol of the legend on each site. `solution` is the level's own."""

    def __init__(self, match: Match, solution: Solution) -> None:
        self._match = match
        self.solution = solution
        self._found: dict[str, list[Suggestion]] = {}
        self.tried = 0
        self.changes = self._changes()

    @property
    def is_done(self) -> bool:
        return self.tried == len(self.changes)

    @property
    def best(self) -> list[Suggestion]:
        """The longest of each symbol, then the next longest of each, and so on."""
        ranked = (sorted(some, key=lambda one: -one.length) for some in self._found.values())
        return [one for one in chain(*zip_longest(*ranked)) if one]

    def search(self) -> Search["Suggestions"]:
        rules = self._match.rules
        level = self._match.level
        solution = self.solution
        most = max(_GROWTH * solution.states, _FEWEST_STATES)
        seen = {tuple(self._match.state)}
        for site, symbol in self.changes:
            match = opening(rules, redrawn(rules, level, {site: rules.legend[symbol]}))
            # Pieces that fall to one place from different heights are one suggestion.
            if match and tuple(match.state) not in seen:
                seen.add(tuple(match.state))
                length = (yield from solving(match, max_states=most)).length or 0
                if length > (solution.length or 0):
                    found = Suggestion(site, symbol, length, match)
                    self._found.setdefault(symbol, []).append(found)
            self.tried += 1
            yield
        return self

    def _changes(self) -> list[tuple[int, str]]:
        """The player's pieces come last, since each multiplies the positions."""
        rules = self._match.rules
        level = self._match.level
        symbols = {found: symbol for symbol, found in rules.legend.items()}
        # A level's `setup` would overrule its map.
        fixed = {level.board.named(normal(name)) for name in level.document["setup"].entries}
        fixed |= set(each(level.locked))
        changes: list[tuple[int, str]] = []
        for found in sorted(symbols, key=lambda one: (one.owner != NONE, one.flags)):
            if len(changes) + level.board.size <= _MOST_CHANGES:
                changes += [
                    (site, symbols[found])
                    for site in range(level.board.size)
                    if site not in fixed and contents_at(rules, level, level.drawn, site) != found
                ]
        return changes
