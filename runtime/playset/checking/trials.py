"""Plays a few games, for the faults that show only when rules are run.

They are seeded and limited in work, so every machine finds the same.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice

from playset.checking.levels import check_claims, idle_seats
from playset.documents.causes import Cause
from playset.documents.inheritance import named_entries
from playset.documents.problems import ContentError, Report, counted, quoted
from playset.documents.source import Place
from playset.engine.game import Game
from playset.engine.leaks import check_for_leaks
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.moves import Code
from playset.engine.starting import new_match
from playset.language.codegen.linking import RuleError, work_area
from playset.language.kernel.layout import ENDING, MAX_STEPS, MOVER, NONE, STEPS, Ints
from playset.search.long_rules import list_moves, play_move, start_match
from playset.search.opponents import choosing
from playset.search.solver import is_puzzle
from playset.search.speed import without_compiling
from playset.search.thinking import finish

_LEVELS = 3
_GAMES = 40
_STATES_FOR_CLAIMS = 1000
# In loop steps. An action that has not come up by the first is looked for until the second.
_WORK = 50_000
_UTMOST_WORK = 1_500_000
# A game for several must also be seen to end, which takes more games.
_WORK_FOR_SEVERAL = 400_000
_STEPS_A_MOVE = 40
_LONG_GAME = 1_000
_ENDLESS_GAME = 10_000
_POSITIONS_OF_A_TRAP = 500
_OPPONENTS_MOVES = 12
_TICKS = 360
_MOVES_QUOTED = 12


def play_trials(game: Game, shown: set[str], report: Report) -> None:
    """`shown` are actions that are known to be playable."""
    levels = _levels(game)
    first = list(islice(levels, _LEVELS))
    if not first:
        return
    with report.catching():
        if game.rules.dynamics:
            _play_live(game, first[0])
            return
        trials = _Trials(game, shown, report)
        for level in cycle(first):
            if trials.games == _GAMES or trials.work > trials.usual_work:
                break
            trials.play(level)
        for level in cycle([*levels, *first]) if trials.unseen else ():
            if not trials.unseen or trials.work > _UTMOST_WORK:
                break
            trials.play(level)
        trials.tell_of_unseen()
        trials.tell_of_idle_seats()
        _play_opponents(game, first[0])
        _try_claims(game, first, report)


def _try_claims(game: Game, levels: list[Level], report: Report) -> None:
    """Briefly. With `--solve`, they are tried further, and on every level."""
    for level in levels if game.rules.claims and is_puzzle(game.rules) else ():
        with without_compiling():
            if not check_claims(start_match(game.rules, level), _STATES_FOR_CLAIMS, report):
                return


def _levels(game: Game) -> Iterator[Level]:
    """The first and the last come first. One with a mistake is reported when it is checked."""
    paths = game.boards
    for path in dict.fromkeys(
        [*paths[:1], *paths[-1:], *paths[len(paths) // 2 :][:1], *paths[:60]]
    ):
        with suppress(ContentError):
            yield game.level_at(path, Report()).for_seed(0, game.rules.names)


class _Trials:
    def __init__(self, game: Game, shown: set[str], report: Report) -> None:
        self._game = game
        self._report = report
        self._luck = random.Random(0)
        actions = game.rules.turns.actions
        self.unseen = {number for number, one in enumerate(actions) if one.name not in shown}
        self.games = 0
        self.work = 0
        self.usual_work = _WORK_FOR_SEVERAL if len(game.players) > 1 else _WORK
        # Of the games that were played to their end, or for long.
        self._seated: set[int] = set()
        self._movers: set[int] = set()
        self._has_tried_a_long_game = False

    def play(self, level: Level) -> None:
        match = start_match(self._game.rules, level, self.games)
        state = match.state[:]
        played: list[Code] = []
        self.games += 1
        self.work += _STEPS_A_MOVE + level.board.size
        try:
            is_stuck = self._play_on(match, state, played, _LONG_GAME, self.usual_work)
            if len(played) == _LONG_GAME and not self._has_tried_a_long_game:
                is_stuck = self._play_long_game(match, state, played)
        except RuleError as error:
            problem = error.problems[0]
            suggestion = f"{problem.suggestion}. It happened {_story(match, played)}"
            raise RuleError(replace(problem, suggestion=suggestion)) from None
        if played and (state[ENDING] != NONE or len(played) >= _LONG_GAME):
            self._seated |= set(range(len(match.players))) - set(idle_seats(match))
        if is_stuck and played and len(match.players) > 1:
            message = "a player can be left with no legal move, while no ending holds"
            suggestion = (
                f"add an ending on stuck(), or 'skip'. It happened to "
                f"{match.players[state[MOVER]]} {_story(match, played)}"
            )
            self._report.warn(Cause.NO_ENDING, self._endings, message, suggestion)

    @property
    def _endings(self) -> Place:
        document = self._game.document
        return document["end" if "end" in document else "actions"].heading

    def _play_on(
        self, match: Match, state: Ints, played: list[Code], moves: int, work: int
    ) -> bool:
        """Up to so many moves in all, or so much more work. Returns whether it got stuck."""
        rules = match.rules
        most_work = self.work + work
        while state[ENDING] == NONE and len(played) < moves and self.work < most_work:
            listing = work_area()
            codes = list_moves(match, state, listing)
            if not codes:
                return True
            if rules.has_secrets:
                view = rules.concealed(state, match.level.table, 1 << state[MOVER])
                check_for_leaks(rules, match.level.table, state, view)
                self.work += len(state)
            code = self._luck.choice([one for one in codes if one[0] in self.unseen] or codes)
            played.append(code)
            self.unseen.discard(code[0])
            self._movers.add(state[MOVER])
            playing = work_area()
            play_move(match, state, playing, code)
            if rules.score:
                rules.score(state[:], match.level.table)
            steps = 2 * MAX_STEPS - listing[STEPS] - playing[STEPS]
            self.work += _STEPS_A_MOVE + len(codes) + steps
        return False

    def _play_long_game(self, match: Match, state: Ints, played: list[Code]) -> bool:
        """Warns if it has no end. Returns whether it got stuck instead."""
        if len(match.players) == 1:
            # A puzzle may be played into a dead end, and has its levels proven instead.
            self._has_tried_a_long_game = True
            can_be_trapped = match.level.document is self._game.document and not match.rules.score
            if can_be_trapped and _is_trapped(match, match.state):
                self._tell_of_no_end("no game can ever end", "check the endings")
            return False
        advice = "add an ending for this, such as a draw or a limit on moves"
        if _is_trapped(match, state):
            self._has_tried_a_long_game = True
            suggestion = f"{advice}. It happened {_where(match)}, in random game {self.games}"
            self._tell_of_no_end("a game can reach a position from which it never ends", suggestion)
            return False
        most = max(_ENDLESS_GAME, 20 * match.level.board.size)
        is_stuck = self._play_on(match, state, played, most, 2 * _UTMOST_WORK)
        if state[ENDING] == NONE and not is_stuck:
            self._has_tried_a_long_game = True
            if len(played) == most:
                self._tell_of_no_end(f"a random game had not ended after {most:,} moves", advice)
        return is_stuck

    def _tell_of_no_end(self, message: str, suggestion: str) -> None:
        self._report.warn(Cause.ENDLESS_GAME, self._endings, message, suggestion)

    def tell_of_idle_seats(self) -> None:
        for seat in sorted(self._seated - self._movers):
            name = self._game.players[seat]
            message = f"{name} never had a turn in {counted(self.games, 'random game')}"
            suggestion = "check 'again', 'skip' and the endings"
            place = list(named_entries(self._game.document["players"]).values())[seat].heading
            self._report.warn(Cause.IDLE_SEAT, place, message, suggestion)

    def tell_of_unseen(self) -> None:
        game = self._game
        for name in (game.rules.turns.actions[number].name for number in sorted(self.unseen)):
            if name in game.lineage[-1]["actions"]:
                message = (
                    f"the action {quoted(name)} was never legal in {self.games:,} random games"
                )
                suggestion = "check its 'when' and 'choose', or play it in one of the 'examples'"
                place = game.document["actions"][name].heading
                self._report.warn(Cause.UNPLAYED_ACTION, place, message, suggestion)


def _is_trapped(match: Match, start: Ints) -> bool:
    """Whether it is proven that no ending can be reached. It gives up on many positions."""
    if match.rules.outline.uses_chance:
        return False
    seen = {tuple(start)}
    waiting = [start]
    while waiting:
        state = waiting.pop()
        codes = list_moves(match, state[:])
        if not codes or len(seen) + len(codes) > _POSITIONS_OF_A_TRAP:
            return False
        for code in codes:
            following = state[:]
            play_move(match, following, work_area(), code)
            if tuple(following) not in seen:
                seen.add(tuple(following))
                waiting.append(following)
    return True


def _where(match: Match) -> str:
    where = f"on {quoted(match.level.id)}" if match.level.id else "on the game's board"
    if match.rules.code.program.uses_chance:
        where += f" with seed {match.seed}"
    return where


def _story(match: Match, played: list[Code]) -> str:
    if not played or len(played) > _MOVES_QUOTED:
        return f"{_where(match)}, {len(played)} random moves in"
    return f"{_where(match)}, after {' '.join(str(match.move_of(code)) for code in played)}"


def _play_opponents(game: Game, level: Level) -> None:
    with without_compiling():
        for name in (name for name, one in game.rules.opponents.items() if not one.thinks):
            match = Match(game.rules, level)
            luck = random.Random(0)
            for _ in range(_OPPONENTS_MOVES):
                if move := finish(choosing(match, name, luck)):
                    match.play(move)


def _play_live(game: Game, level: Level) -> None:
    from playset.engine.real_time.match import LiveMatch
    from playset.search.live_players import playing

    assert game.rules.dynamics
    for seed, agent in enumerate(("random", "random", *game.rules.dynamics.players)):
        match = new_match(game.rules, level, seed)
        assert isinstance(match, LiveMatch)
        finish(one for one in playing(match, agent, random.Random(seed), _TICKS))
