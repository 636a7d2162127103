"""Proposes a setup that evens the seats: who starts with each site, and with how much."""

import math
import random
from dataclasses import dataclass, replace
from typing import Any

from playset.boards.regions import RegionBoard
from playset.engine.level import Level
from playset.engine.match import Match
from playset.language.codegen.linking import work_area
from playset.language.ir import Type
from playset.language.kernel import pieces
from playset.language.kernel.layout import NONE, PLAYERS
from playset.language.names.fields import Field
from playset.language.rules import Rules
from playset.playtest.fairness import GAMES, TOLERANCE, Fairness, Styles, rate
from playset.playtest.sketches import opening
from playset.search.thinking import Search

ROUNDS = 200

# It aims well inside the tolerance, since the best of many tries owes something to luck.
_AIM = 0.6
# How often, after a deal that is no better, it goes on from the best one instead.
_RETURNS = 0.25
_PROBING_GAMES = 300
# A seat that wins this many times as often as another gives it a whole site.
_LOPSIDED = 4


@dataclass(frozen=True)
class Deal:
    """For each site: its owner, and its value of the ruleset's first number on sites, if any."""

    owners: tuple[int, ...]
    amounts: tuple[int, ...]

    def of(self, seat: int) -> list[int]:
        return [site for site, owner in enumerate(self.owners) if owner == seat]


def amount_field(rules: Rules) -> Field | None:
    """The ruleset's first number on sites."""
    numbers = (one for one in rules.names.fields.values() if one.type is Type.NUMBER)
    return next((one for one in numbers if one.on_sites), None)


def can_balance(rules: Rules, level: Level) -> bool:
    is_drawn = isinstance(level.board, RegionBoard) and not level.plan
    return is_drawn and level.table[PLAYERS] > 1


class Balancing:
    """It starts from one of the rules' own deals, and moves amounts from the seats that win most
    to those that win least. Sites change hands only where that is far from enough, and never
    if the level gives their owner. A deal is as uneven as it is in the worse of two styles of play.

    When `search` ends, `deal` is the evenest that it found, and `styles` has fresh games of it.
    """

    def __init__(
        self, rules: Rules, level: Level, agent: str, tolerance: float = TOLERANCE, seed: int = 0
    ) -> None:
        self._rules = rules
        self._level = level
        self._agent = agent
        self._aim = _AIM * tolerance
        self._luck = random.Random(seed)
        self._field = amount_field(rules)
        state = Match(rules, level, seed).state
        sites = range(level.board.size)
        start = self._field.address(level.table) if self._field else 0
        self._painted = {
            site for site in sites if pieces.owner_at(level.drawn, level.table, site) != NONE
        }
        self.deal = Deal(
            tuple(pieces.owner_at(state, level.table, site) for site in sites),
            tuple(state[start + site] for site in sites) if self._field else (),
        )
        self.styles: Styles | None = None
        self.rounds = 0

    @property
    def setup(self) -> dict[str, dict[str, Any]]:
        """The deal, as a level's `setup` has it."""
        found: dict[str, dict[str, Any]] = {}
        for site, owner in enumerate(self.deal.owners):
            if owner != NONE:
                entry = found[self._level.board.name(site)] = {}
                entry["owner"] = self._rules.names.players[owner]
                entry |= {self._field.name: self.deal.amounts[site]} if self._field else {}
        return found

    def search(self) -> Search["Balancing"]:
        deal = self.deal
        least = math.inf
        best: Styles | None = None
        more = yield from self._better_way()
        while self.rounds < ROUNDS and least > self._aim:
            self.rounds += 1
            tried = yield from self._tried(deal, GAMES).search(max(least, self._aim))
            unevenness = tried.worst.unevenness if tried.is_done else math.inf
            if unevenness < least or best is None:
                self.deal = deal
                least = unevenness
                best = tried
            elif self._luck.random() < _RETURNS:
                deal = self.deal
                tried = best
            deal = self._evened(deal, tried.worst, more)
        self.styles = yield from self._tried(self.deal, GAMES).search()
        return self

    def _better_way(self) -> Search[int]:
        """Whether a higher amount helps a player, 1, or a lower one, -1."""
        wins = {}
        for way in (1, -1) if self._field else ():
            deal = self.deal
            for site in deal.of(0):
                deal = self._with_amount(deal, site, way) or deal
            wins[way] = (yield from self._tried(deal, _PROBING_GAMES).each[0].search()).rates[0]
        return -1 if wins and wins[-1].low > wins[1].high else 1

    def _evened(self, deal: Deal, tried: Fairness, more: int) -> Deal:
        wins = tried.results.seat_wins
        ranked = sorted(tried.seats, key=lambda seat: (wins[seat], self._luck.random()))
        for weak, strong in zip(ranked[: len(ranked) // 2], reversed(ranked), strict=False):
            is_clear = rate(wins[strong], wins[strong] + wins[weak]).low > 0.55
            if not is_clear and weak != ranked[0]:
                break
            odds = (wins[strong] + 1) / (wins[weak] + 1)
            before = deal
            if odds > _LOPSIDED and len(deal.of(strong)) > len(deal.of(weak)) + 1:
                deal = self._handed_over(deal, strong, weak)
            if deal != before:
                continue
            for _ in range(math.ceil(math.log(odds)) or 1):
                deal = self._nudged(self._nudged(deal, strong, -more), weak, more)
            if deal == before or self._luck.random() < (0.1 if odds > _LOPSIDED else 0):
                deal = self._handed_over(deal, strong, weak)
        return deal

    def _nudged(self, deal: Deal, seat: int, by: int) -> Deal:
        sites = deal.of(seat) if self._field else []
        self._luck.shuffle(sites)
        return next(filter(None, (self._with_amount(deal, site, by) for site in sites)), deal)

    def _with_amount(self, deal: Deal, site: int, by: int) -> Deal | None:
        """A field's default may mean that the rules are to deal it, so no amount becomes that."""
        field = self._field
        amount = deal.amounts[site] + by
        if not (field and field.low <= amount <= field.high) or amount == field.default:
            return None
        changed = replace(deal, amounts=(*deal.amounts[:site], amount, *deal.amounts[site + 1 :]))
        return changed if opening(self._rules, self._dealt(changed)) else None

    def _handed_over(self, deal: Deal, giver: int, taker: int) -> Deal:
        board = self._level.board
        sites = [site for site in deal.of(giver) if site not in self._painted]
        assert isinstance(board, RegionBoard)
        if not sites or len(deal.of(giver)) < 2:
            return deal
        bordering = [site for site in sites if board.links[site] & {*deal.of(taker)}]
        site = self._luck.choice(bordering or sites)
        changed = replace(deal, owners=(*deal.owners[:site], taker, *deal.owners[site + 1 :]))
        return changed if opening(self._rules, self._dealt(changed)) else deal

    def _tried(self, deal: Deal, games: int) -> Styles:
        seed = self._luck.getrandbits(32)
        return Styles(self._rules, self._dealt(deal), self._agent, games, seed)

    def _dealt(self, deal: Deal) -> Level:
        level = self._level
        drawn = level.drawn[:]
        for site, owner in enumerate(deal.owners):
            if owner != NONE:
                pieces.set_owner(drawn, level.table, work_area(), 0, 1 << site, owner)
                if self._field:
                    drawn[self._field.address(level.table, site)] = deal.amounts[site]
        return replace(level, drawn=drawn)
