"""Generates fair maps. One that the rules' own dealing leaves unfair is given a setup."""

from dataclasses import dataclass, replace
from typing import Any

from playset.boards.generating import BoardPlan, generate
from playset.boards.regions import MAX_REGIONS, RegionBoard, drawn_rows
from playset.documents.problems import percentage
from playset.documents.writing.yaml_writer import Rows
from playset.engine.arrays import make_state, make_table
from playset.engine.level import Level
from playset.language.kernel.layout import PLAYERS
from playset.language.rules import Rules
from playset.playtest.balancing import Balancing
from playset.playtest.fairness import TOLERANCE, Styles
from playset.playtest.orders import Attempt, WrongOrder
from playset.playtest.sketches import unmet
from playset.search.loops import agent_games
from playset.search.speed import wait_for_code
from playset.search.thinking import Search

_HEXES_A_REGION = 26


@dataclass(frozen=True)
class MapOrder:
    """With `keeps_board`, only a setup is made."""

    agent: str
    players: int
    size: tuple[int, int] = (24, 24)
    regions: int | None = None
    layout: str = "continent"
    tolerance: float = TOLERANCE
    keeps_board: bool = False

    @property
    def plan(self) -> BoardPlan:
        fitting = min(self.size[0] * self.size[1] // _HEXES_A_REGION, 60)
        return BoardPlan(
            self.size, self.regions or max(fitting, 2 * self.players), layout=self.layout
        )

    def check_room(self) -> None:
        plan = self.plan
        if not (plan.has_room and plan.regions <= MAX_REGIONS):
            most = min(plan.size[0] * plan.size[1] // plan.smallest, MAX_REGIONS)
            raise WrongOrder(f"that size has room for {most} territories, not {plan.regions}")


class MapMaker:
    """Its levels have the parameters of `like`, but for the seats. Raises WrongOrder."""

    advice = "Ask for more territories, fewer players or less fairness, or allow more attempts."

    def __init__(self, rules: Rules, like: Level, order: MapOrder) -> None:
        self._rules = rules
        self._like = like
        self._order = order
        seats = rules.names.seats
        low, high = (seats.low, seats.high) if seats else (like.table[PLAYERS],) * 2
        if not low <= order.players <= high:
            raise WrongOrder(f"it is for {low if low == high else f'{low} to {high}'} players")
        if order.keeps_board and like.plan:
            raise WrongOrder("that map differs in every game, so it cannot be kept")
        if not order.keeps_board:
            order.check_room()
        self._seated = {seats.name: order.players} if seats else {}
        if missing := unmet(rules, self._level(0)):
            raise WrongOrder(f"on such a map, {missing[0]}")

    def wait_for_code(self) -> None:
        wait_for_code(self._rules, self._level(0), agent_games)

    def attempt(self, seed: int, number: int) -> Search[Attempt]:
        rules = self._rules
        order = self._order
        level = self._level(seed + number)
        assert isinstance(level.board, RegionBoard)
        values: dict[str, Any] = {"params": self._seated} if self._seated else {}
        values["board"] = as_written(level.board, (0, 0) if order.keeps_board else order.size)
        # As in balancing, it must be well inside, or other games might find it outside.
        found = yield from Styles(rules, level, order.agent).search(order.tolerance / 2)
        is_even = found.is_done and found.worst.unevenness <= order.tolerance * 0.75
        if not is_even or level.drawn != self._bare(level.board):
            balancing = Balancing(rules, level, order.agent, order.tolerance, seed + number)
            yield from balancing.search()
            found = balancing.styles or found
            values["setup"] = balancing.setup
        rates = [percentage(one.value) for one in found.worst.rates]
        summary = f"{level.board.size} territories, whose seats win {', '.join(rates)}"
        return Attempt(values, summary, max(found.worst.unevenness - order.tolerance, 0))

    def _level(self, seed: int) -> Level:
        like = self._like
        parameters = self._like.parameters | self._seated
        board = like.board if self._order.keeps_board else generate(self._order.plan, seed)
        assert isinstance(board, RegionBoard)
        table = make_table(self._rules.names, board, parameters)
        keeps_setup = self._order.keeps_board and table[PLAYERS] == like.table[PLAYERS]
        drawn = like.drawn if keeps_setup else self._bare(board)
        return replace(
            like, board=board, parameters=parameters, table=table, drawn=drawn, plan=None
        )

    def _bare(self, board: RegionBoard) -> list[int]:
        return make_state(self._rules.names, board, {}, [])


def as_written(board: RegionBoard, size: tuple[int, int] = (0, 0)) -> dict[str, Any]:
    """As a level's `board` has it, on at least so many columns and rows."""
    width, height = (
        max(side, *(cell[n] + 1 for cell in board.site_of)) for n, side in enumerate(size)
    )
    names = {cell: board.names[site] for cell, site in board.site_of.items()}
    bridges = [[board.names[one], board.names[other]] for one, other in board.bridges]
    rows = Rows(drawn_rows(names, (width, height)))
    return {"regions": rows} | ({"bridges": bridges} if bridges else {})
