"""Plays a few games, for the faults that show only when rules are run.

They are seeded and limited in work, so every machine finds the same.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice

from playset.documents.causes import Cause
from playset.documents.problems import ContentError, Report, quoted
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Code, Match
from playset.engine.starting import new_match
from playset.language.kernel.layout import ENDING, MAX_STEPS, MOVER, NONE, STEPS, Ints
from playset.language.linking import RuleError, work_area
from playset.search.opponents import choosing
from playset.search.speed import without_compiling
from playset.search.thinking import finish

_LEVELS, _GAMES, _LONGEST_GAME = 3, 20, 1_000
# In loop steps. An action that has not come up by the first is looked for until the second.
_WORK, _UTMOST_WORK = 50_000, 1_500_000
_STEPS_A_MOVE = 40
_OPPONENTS_MOVES, _TICKS = 12, 360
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
            if trials.games == _GAMES or trials.work > _WORK:
                break
            trials.play(level)
        for level in cycle([*levels, *first]) if trials.unseen else ():
            if not trials.unseen or trials.work > _UTMOST_WORK:
                break
            trials.play(level)
        trials.tell_of_unseen()
        _play_opponents(game, first[0])


def _levels(game: Game) -> Iterator[Level]:
    """The first and the last come first. One with a mistake is reported when it is checked."""
    paths = [*[None] * game.has_board, *game.level_files]
    for path in dict.fromkeys(
        [*paths[:1], *paths[-1:], *paths[len(paths) // 2 :][:1], *paths[:60]]
    ):
        with suppress(ContentError):
            yield game.level_at(path, Report()).for_seed(0, game.rules.names)


class _Trials:
    def __init__(self, game: Game, shown: set[str], report: Report) -> None:
        self._game, self._report, self._luck = game, report, random.Random(0)
        actions = game.rules.turns.actions
        self.unseen = {number for number, one in enumerate(actions) if one.name not in shown}
        self.games = self.work = 0

    def play(self, level: Level) -> None:
        match, played = Match(self._game.rules, level, self.games), list[Code]()
        self.games, self.work = self.games + 1, self.work + _STEPS_A_MOVE + level.board.size
        try:
            state = self._play_out(match, played)
        except RuleError as error:
            problem = error.problems[0]
            suggestion = f"{problem.suggestion}. It happened {_story(match, played)}"
            raise RuleError(replace(problem, suggestion=suggestion)) from None
        if state and len(match.players) > 1:
            message = "a player can be left with no legal move, while no ending holds"
            suggestion = (
                f"add an ending on stuck(), or 'skip'. It happened to "
                f"{match.players[state[MOVER]]} {_story(match, played)}"
            )
            document = self._game.document
            place = document["end" if "end" in document else "actions"].heading
            self._report.warn(Cause.NO_ENDING, place, message, suggestion)

    def _play_out(self, match: Match, played: list[Code]) -> Ints | None:
        """Returns the state in which it got stuck, if it did. It prefers unseen actions."""
        rules, state, table, start = match.rules, match.state[:], match.level.table, self.work
        while state[ENDING] == NONE and len(played) < _LONGEST_GAME and self.work < start + _WORK:
            listing, playing, codes = work_area(), work_area(), list[Code]()
            rules.list_moves(state, table, listing, codes)
            if not codes:
                return state if played else None
            played.append(self._luck.choice([c for c in codes if c[0] in self.unseen] or codes))
            self.unseen.discard(played[-1][0])
            rules.play(state, table, playing, *played[-1])
            if rules.score:
                rules.score(state[:], table)
            self.work += (
                _STEPS_A_MOVE + len(codes) + 2 * MAX_STEPS - listing[STEPS] - playing[STEPS]
            )
        return None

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


def _story(match: Match, played: list[Code]) -> str:
    where = f"on {quoted(match.level.id)}" if match.level.id else "on the game's board"
    where += f" with seed {match.seed}" * match.rules.outline.uses_chance
    if not played or len(played) > _MOVES_QUOTED:
        return f"{where}, {len(played)} random moves in"
    return f"{where}, after {' '.join(str(match.move_of(code)) for code in played)}"


def _play_opponents(game: Game, level: Level) -> None:
    with without_compiling():
        for name in (name for name, one in game.rules.opponents.items() if not one.thinks):
            match, luck = Match(game.rules, level), random.Random(0)
            for _ in range(_OPPONENTS_MOVES):
                if move := finish(choosing(match, name, luck)):
                    match.play(move)


def _play_live(game: Game, level: Level) -> None:
    from playset.engine.live import LiveMatch
    from playset.search.live_players import playing

    assert game.rules.dynamics
    for seed, agent in enumerate(("random", "random", *game.rules.dynamics.players)):
        match = new_match(game.rules, level, seed)
        assert isinstance(match, LiveMatch)
        finish(one for one in playing(match, agent, random.Random(seed), _TICKS))
