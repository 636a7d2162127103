"""Shortest solutions of puzzles, by breadth-first search."""

import time
from collections import deque
from dataclasses import dataclass
from typing import Literal

from playset.engine.match import Code, Match
from playset.engine.moves import Move
from playset.language.kernel.layout import NONE, WINNER
from playset.language.rules import Rules
from playset.search.thinking import Search, finish

MAX_BYTES = 1_000_000_000

_Key = tuple[int, ...]


@dataclass(frozen=True)
class Solution:
    """`limit` means that the search stopped early, and so proves nothing."""

    status: Literal["solved", "unsolvable", "limit"]
    moves: tuple[Move, ...]
    states: int

    @property
    def length(self) -> int | None:
        return len(self.moves) if self.status == "solved" else None


def is_puzzle(rules: Rules) -> bool:
    by_turns = len(rules.names.players) == 1 and not rules.dynamics
    return by_turns and not rules.code.program.uses_chance


def solve(
    match: Match, *, max_states: int | None = None, max_seconds: float | None = None
) -> Solution:
    """The fewest moves that win from where the match stands, which is left unchanged.

    By default the search stops at about 1 GB of states. Raises ValueError for a game with
    several players or with chance.
    """
    if not is_puzzle(match.rules):
        raise ValueError("only a game for one player, without chance, can be solved")
    return finish(solving(match, max_states, max_seconds))


def states_that_fit(match: Match, memory: int) -> int:
    """Estimated from the sizes of a tuple, a dict entry and the sets that a move changes."""
    sets = min(match.rules.names.set_count, 6) * (32 + match.level.board.size // 7)
    return memory // (250 + 8 * len(match.state) + sets)


def solving(
    match: Match, max_states: int | None = None, max_seconds: float | None = None
) -> Search[Solution]:
    return _breadth_first(match, tuple(match.state), max_states, max_seconds)


def _breadth_first(
    match: Match, start: _Key, max_states: int | None, max_seconds: float | None
) -> Search[Solution]:
    if start[WINNER] != NONE:
        return Solution("solved", (), 1)
    most = states_that_fit(match, MAX_BYTES) if max_states is None else max_states
    deadline = float("inf") if max_seconds is None else time.monotonic() + max_seconds
    reached_by: dict[_Key, tuple[_Key, Code] | None] = {start: None}
    frontier = deque([start])
    while frontier:
        key = frontier.popleft()
        state = list(key)
        for code in match.codes_from(state):
            yield
            following = tuple(match.after(state, code))
            if following in reached_by:
                continue
            if len(reached_by) >= most or time.monotonic() > deadline:
                return Solution("limit", (), len(reached_by))
            reached_by[following] = (key, code)
            if following[WINNER] != NONE:
                moves = []
                while link := reached_by[following]:
                    following, code = link
                    moves.append(match.move_of(code))
                return Solution("solved", tuple(reversed(moves)), len(reached_by))
            frontier.append(following)
    return Solution("unsolvable", (), len(reached_by))
