"""Generates puzzles by annealing: a change is kept if it brings the map nearer to the order, or
tidies it, and now and then if it does not."""

import math
import random
from dataclasses import dataclass, replace

from playset.boards.square import SquareBoard
from playset.documents.problems import counted
from playset.documents.writing.yaml_writer import Rows
from playset.engine.arrays import make_state, make_table
from playset.engine.level import Level
from playset.engine.match import Match
from playset.language.kernel.pieces import of_kind
from playset.language.kernel.primitives import each, has
from playset.language.names.legend import Contents
from playset.language.rules import Rules
from playset.playtest.drafts import PuzzleDraft
from playset.playtest.orders import Attempt, WrongOrder
from playset.playtest.puzzle_pieces import PuzzlePieces
from playset.playtest.sketches import contents_at, opening
from playset.playtest.verdicts import matches_without_a_piece, solving
from playset.search.loops.solving import graph_stats
from playset.search.simulation import mixed_seed
from playset.search.speed import wait_for_code
from playset.search.thinking import Search

# An attempt's limits are counted in work, so that a seed gives one level on every machine.
_CHANGES = 2_500
_STATES_A_DRAFT = 40_000
_STATES_AN_ATTEMPT = 1_200_000
_TIDYING_CHANGES = 400

_MOST_SITES = 1024

# Costs, in moves.
_UNSOLVED = 1_000
_SPARE_PIECE = 2.5
_CLUTTER = 1.5
_CORNER = 0.12
_HEAT = 0.35


@dataclass(frozen=True)
class PuzzleOrder:
    """`pieces` is a number, or characters of the legend. `lengths` are the least and the most that
    the shortest solution may have. With `keeps_walls`, the size and walls are a level's.
    A level with locked squares keeps those, and its size.
    """

    size: tuple[int, int] = (8, 6)
    pieces: int | str = 2
    lengths: tuple[int, int] = (6, 10)
    allows_spare: bool = False
    keeps_walls: bool = False


@dataclass(frozen=True)
class _Judged:
    draft: PuzzleDraft
    miss: float
    untidiness: float = 0
    length: int | None = None
    spare: int = 0

    @property
    def cost(self) -> float:
        return self.miss + self.untidiness


class PuzzleMaker:
    """Its levels have the parameters of `like`. Raises WrongOrder."""

    advice = "Ask for a larger size, other pieces or another length, or allow more attempts."

    def __init__(self, rules: Rules, like: Level, order: PuzzleOrder) -> None:
        board = like.board if order.keeps_walls or like.locked else SquareBoard(*order.size)
        if not (isinstance(board, SquareBoard) and isinstance(like.board, SquareBoard)):
            raise WrongOrder("its puzzles are not on squares")
        if board.size > _MOST_SITES:
            raise WrongOrder(f"a generated puzzle has at most {_MOST_SITES:,} squares")
        self._rules = rules
        self._order = order
        self._like = like
        self._level = replace(
            like, board=board, table=make_table(rules.names, board, like.parameters)
        )
        pieces = self._pieces = PuzzlePieces(rules, self._level, sum(order.lengths) // 2)
        self._symbols = {found: symbol for symbol, found in rules.legend.items()}
        everywhere = (1 << board.size) - 1
        walls = 0
        if pieces.wall == pieces.blank:
            everywhere = 0
        elif order.keeps_walls:
            everywhere = 0
            walls = of_kind(like.drawn, rules.legend[pieces.wall].piece)
        elif pieces.blank == " ":
            # Spaces at the edge of a map are not read as sites.
            walls = _frame(board)
        self._bare = self._with_locked(PuzzleDraft(board, walls, everywhere & ~walls))
        cast = pieces.cast(order.pieces, random.Random(0))
        if not 0 < len(cast) < len(self._bare.free):
            room = len(self._bare.free)
            raise WrongOrder(f"{len(cast)} things have no room to move on {room} open squares")

    def wait_for_code(self) -> None:
        wait_for_code(self._rules, self._level, graph_stats)

    def attempt(self, seed: int, number: int) -> Search[Attempt]:
        luck = random.Random(mixed_seed(seed, number))
        work = _Work()
        alike = self._pieces.owned if isinstance(self._order.pieces, int) else []
        best = now = yield from self._judged(self._first_draft(luck), math.inf, work)
        left = _CHANGES
        while left and work.states < _STATES_AN_ATTEMPT:
            left -= 1
            heat = (_HEAT if now.miss > 0 else 0) + _CORNER / 2
            bearable = now.cost - heat * math.log(1 - luck.random())
            tried = yield from self._judged(now.draft.changed(luck, alike), bearable, work)
            if tried.cost <= bearable and not (now.miss == 0 < tried.miss):
                now = tried
            if (now.miss, now.cost) < (best.miss, best.cost):
                left = left if now.miss else min(left, _TIDYING_CHANGES)
                best = now
            yield
        return self._written(best)

    def _with_locked(self, bare: PuzzleDraft) -> PuzzleDraft:
        like = self._level
        locked = self._like.locked
        walls = bare.walls & ~locked
        things = []
        for site in each(locked):
            found = contents_at(self._rules, like, self._like.drawn, site)
            symbol = self._symbols.get(found, self._pieces.blank)
            if found == Contents():
                continue
            if symbol == self._pieces.wall:
                walls |= 1 << site
            else:
                things.append((site, symbol))
        return PuzzleDraft(bare.board, walls, bare.changeable & ~locked, tuple(things), locked)

    def _counted_like(self, symbol: str, cast: str) -> str:
        """A locked piece of the player's is one of those that were ordered by their number."""
        owned = self._pieces.owned if isinstance(self._order.pieces, int) else []
        return next((one for one in cast if one in owned and symbol in owned), symbol)

    def _first_draft(self, luck: random.Random) -> PuzzleDraft:
        cast = self._pieces.cast(self._order.pieces, luck)
        draft = self._bare
        for _, symbol in draft.things:
            stands_for = symbol if symbol in cast else self._counted_like(symbol, cast)
            cast = cast.replace(stands_for, "", 1)
        for _ in range(draft.board.size // 12):
            walled = draft.with_a_block(luck, is_wall=True)
            draft = walled if len(walled.free) > 2 * len(cast) else draft
        return draft.peopled(cast[: len(draft.free)], luck)

    def _judged(self, draft: PuzzleDraft, bearable: float, work: "_Work") -> Search[_Judged]:
        """It stops as soon as the cost is past bearing."""
        draft, match = self._settled(draft)
        on_locked = {one for one in draft.things if has(draft.locked, one[0])}
        if match is None or match.over or on_locked != set(self._bare.things):
            return _Judged(draft, 2 * _UNSOLVED)
        clutter = (
            self._rules.clutter(match.level.drawn[:], match.level.table)
            if self._rules.clutter
            else 0
        )
        untidiness = _CORNER * (draft.raggedness + draft.bulk) + _CLUTTER * max(clutter, 0)
        if untidiness > bearable:
            return _Judged(draft, _UNSOLVED, untidiness)
        length = yield from work.length_of(match)
        if not length:
            return _Judged(draft, _UNSOLVED)
        least, most = self._order.lengths
        found = _Judged(draft, max(least - length, length - most, 0), untidiness, length)
        fewer = (
            () if self._order.allows_spare else matches_without_a_piece(self._rules, match.level)
        )
        for _, other in fewer:
            if found.cost <= bearable and (yield from work.length_of(other)) is not None:
                found = replace(found, miss=found.miss + _SPARE_PIECE, spare=found.spare + 1)
        return found

    def _settled(self, draft: PuzzleDraft) -> tuple[PuzzleDraft, Match | None]:
        """With its things drawn where the ruleset's setup puts them, as when they fall."""
        match = self._match(draft)
        if match is None or not match.opening_events:
            return draft, match
        rules = self._rules
        level = match.level
        sets = zip(
            level.drawn[-rules.names.set_count :],
            match.state[-rules.names.set_count :],
            strict=True,
        )
        things = dict(draft.things)
        for site in sorted({site for one, other in sets for site in each(one ^ other)}):
            things[site] = self._symbols.get(contents_at(rules, level, match.state, site), "")
        kept = tuple(one for one in things.items() if one[1] not in (self._pieces.blank, " "))
        if sorted(symbol for _, symbol in kept) != sorted(symbol for _, symbol in draft.things):
            # What the setup adds is the rules' own affair, but a thing that it takes is lost.
            return draft, match if len(kept) >= len(draft.things) else None
        draft = replace(draft, things=kept)
        return draft, self._match(draft)

    def _match(self, draft: PuzzleDraft) -> Match | None:
        rules = self._rules
        legend = self._rules.legend
        contents = dict.fromkeys(each(draft.walls), legend[self._pieces.wall])
        contents |= {site: legend[symbol] for site, symbol in draft.things}
        drawn = make_state(rules.names, draft.board, contents, [])
        return opening(rules, replace(self._level, drawn=drawn))

    def _written(self, found: _Judged) -> Attempt:
        rows = found.draft.rows(self._pieces.wall, self._pieces.blank)
        summary = "no solution"
        if found.length:
            summary = counted(found.length, "move")
            if found.spare:
                summary += f", with {found.spare} of its pieces not needed"
        return Attempt(
            {"par": found.length, "map": Rows(row.rstrip() for row in rows)}, summary, found.miss
        )


class _Work:
    """Counts the positions that an attempt has searched, and searches no start twice."""

    def __init__(self) -> None:
        self.states = 0
        self._known: dict[tuple[int, ...], int | None] = {}

    def length_of(self, match: Match) -> Search[int | None]:
        """None if it cannot be won, and 0 if that is not known."""
        if (key := tuple(match.state)) not in self._known:
            solution = yield from solving(match, max_states=_STATES_A_DRAFT)
            self.states += solution.states
            self._known[key] = 0 if solution.status == "limit" else solution.length
        return self._known[key]


def _frame(board: SquareBoard) -> int:
    places = ((site, *divmod(site, board.width)) for site in range(board.size))
    return sum(
        1 << site
        for site, row, column in places
        if row in (0, board.height - 1) or column in (0, board.width - 1)
    )
