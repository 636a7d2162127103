"""What a generated puzzle is made of, worked out from the ruleset's legend and requirements."""

import random
from dataclasses import replace

from playset.documents.problems import quoted
from playset.engine.arrays import make_state
from playset.engine.level import Level
from playset.language.kernel.layout import NONE
from playset.language.legend import Contents, open_symbols
from playset.language.rules import Rules
from playset.playtest.orders import WrongOrder
from playset.playtest.sketches import unmet


class Casting:
    """A cast is the legend's characters for all that is on a map but its walls.

    `wall` is the first piece that nobody owns and no requirement asks for, or else `blank`.
    `owned` are the player's pieces. `level` gives the size and the parameters.
    """

    def __init__(self, rules: Rules, level: Level) -> None:
        self._rules, self._level, legend = rules, level, rules.legend
        self.blank = open_symbols(legend)[0]
        self._simple = [
            symbol
            for symbol, found in legend.items()
            if (found.piece != NONE) + len(found.flags) == 1
        ]
        self.owned = [symbol for symbol in self._simple if legend[symbol].owner != NONE]
        if not self._simple:
            raise WrongOrder("its ruleset has no legend to draw a level with")
        self._least = self._completed("")
        others = [one for one in self._simple if legend[one] == Contents(legend[one].piece)]
        self._loose = [symbol for symbol in others if symbol in self._least]
        self.wall = next((symbol for symbol in others if symbol not in self._least), self.blank)

    def cast(self, wanted: int | str, luck: random.Random) -> str:
        """So many of the player's pieces, or these characters, with what the rules need besides.

        Where the player cannot have so many, they are of the piece that the rules need instead.
        """
        if isinstance(wanted, int):
            try:
                return self._completed("".join(luck.choices(self.owned or self._loose, k=wanted)))
            except (WrongOrder, IndexError):
                if not self._loose:
                    raise WrongOrder(f"its rules allow no level of {wanted} pieces") from None
                return self._completed(self._loose[0] * wanted)
        for symbol in wanted:
            if self._rules.legend.get(symbol, Contents()) == Contents():
                known = " ".join(one for one in self._rules.legend if one not in (self.blank, " "))
                raise WrongOrder(f"{quoted(symbol)} is no piece of its legend, which has {known}")
        return self._completed(wanted)

    def _completed(self, cast: str) -> str:
        """Meets the requirements one after another, each with as few of one thing as will do."""
        messages = [one.message for one in self._rules.requirements]
        while missing := self._unmet(cast):
            settled = {*messages[: messages.index(missing[0]) + 1]}
            counts = range(1, min(len(cast) + 1, self._level.board.size - len(cast)) + 1)
            larger = (cast + symbol * count for count in counts for symbol in self._simple)
            if not (cast := next((one for one in larger if not settled & {*self._unmet(one)}), "")):
                raise WrongOrder(f"with that size and those pieces, {missing[0]}")
        return cast

    def _unmet(self, cast: str) -> list[str]:
        rules, level = self._rules, self._level
        if len(cast) > level.board.size:
            raise WrongOrder(f"{len(cast)} pieces do not fit on {level.board.size} squares")
        contents = {site: rules.legend[symbol] for site, symbol in enumerate(cast)}
        return unmet(
            rules, replace(level, drawn=make_state(rules.names, level.board, contents, []))
        )
