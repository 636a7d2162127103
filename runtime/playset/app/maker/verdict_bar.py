"""The editor's verdict on a card, with each seat's share of the wins where there are several."""

from typing import NamedTuple

from playset.app.maker.drawing import Drawing
from playset.documents.problems import percentage, sentence
from playset.editing.headline import Sign, facts, headline
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import fitted, shortened
from playset.theme.looks import Colour, Palette, colour
from playset.translation.words import tr, tr_name
from playset.ui.widgets import card, ink_on, swatch

HEIGHT = 54

# A chart of fewer would be mostly luck.
_FEWEST_GAMES = 100

_SIGNS = {
    "good": ("tick", colour("#2fae66")),
    "bad": ("cross", colour("#e5484d")),
    "waiting": ("dots", colour("#7c86a2")),
    "unsure": ("help", colour("#ffc83d")),
}


class Share(NamedTuple):
    player: str
    colour: Colour
    wins: float


class Verdict(NamedTuple):
    words: str
    sign: Sign
    problem: str = ""
    facts: str = ""
    shares: tuple[Share, ...] = ()

    @property
    def spoken_shares(self) -> str:
        return ", ".join(
            tr("{player} wins {share}", player=tr_name(one.player), share=percentage(one.wins))
            for one in self.shares
        )

    def items(self, rect: Rect, room: float, palette: Palette) -> list[Item]:
        """Its words have so much `room`, beside whatever button lies on it."""
        icon, shade = _SIGNS[self.sign]
        items = card(rect, palette.panel) + swatch(shade, rect.x + 25, rect.centre[1], 28, icon)
        x = rect.x + 48
        room -= 56
        detail = shortened(self.problem or self.facts, 12, room, False)
        words, size = fitted(self.words, 16, room)
        y = rect.y + 17 if detail or self.shares else rect.centre[1]
        items.append(Text(words, x, y, size, palette.text, 0))
        if self.shares:
            return items + self._chart(Rect(x, rect.y + 29, room, 19))
        return (
            [*items, Text(detail, x, rect.y + 38, 12, palette.text, 0, False, 0.8)]
            if detail
            else items
        )

    def _chart(self, rect: Rect) -> list[Item]:
        """One bar, of which each seat has as much as it wins."""
        items: list[Item] = []
        x = rect.x
        for one in self.shares:
            part = Rect(x, rect.y, max(rect.width * one.wins - 2, 1), rect.height)
            items.append(Panel(part, one.colour, 5))
            if part.width > 26:
                items.append(Text(f"{one.wins:.0%}", *part.centre, 11, ink_on(one.colour)))
            x += rect.width * one.wins
        return items


def verdict_of(drawing: Drawing) -> Verdict:
    if drawing.long_work:
        return Verdict(drawing.long_work, "waiting")
    playtest = drawing.playtest
    words, sign = headline(playtest)
    faults = playtest.problems or drawing.analysis.errors
    if faults and not drawing.analysis.level and not drawing.editor.is_stale:
        return Verdict(words, sign, tr("There is no land yet"))
    problem = sentence(faults[0].message) if faults else ""
    fairness = playtest.styles.worst if playtest.styles and sign == "bad" else playtest.fairness
    shares: tuple[Share, ...] = ()
    if fairness and fairness.games >= _FEWEST_GAMES:
        wins = (one.value for one in fairness.rates)
        shares = tuple(map(Share, drawing.game.players, drawing.editor.theme.player_colours, wins))
    return Verdict(words, sign, problem, facts(playtest).replace("   ", " "), shares)
