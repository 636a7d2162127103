"""Games in which some player has a habit or thinks."""

from playset.language.kernel.layout import MOVER, NONE, PLAYERS, WINNER, Ints
from playset.language.kernel.pieces import owned_by
from playset.language.kernel.primitives import each
from playset.search.loops.games import (
    END,
    GAME,
    MOST_MOVES,
    PLAYED,
    Series,
    agent_in,
    begin_game,
    end_game,
)
from playset.search.loops.mind import Mind, decide
from playset.search.loops.plans import PLAN_SIZE
from playset.search.loops.rig import DONE, PAUSED, Rig, copy_state, is_due, play, read_code


def play_games(rig: Rig, series: Series, mind: Mind, plans: Ints) -> int:
    """`plans` has each agent's, one after another."""
    tally = series.tally
    s = series.state
    while tally[GAME] < tally[END]:
        if tally[PLAYED] == NONE:
            begin_game(rig, series)
            copy_state(rig, series.early, s)
            copy_state(rig, series.recent, s)
        start = agent_in(rig, series, s[MOVER]) * PLAN_SIZE
        for part in range(PLAN_SIZE):
            mind.plan[part] = plans[start + part]
        status = decide(rig, mind, s)
        if status != DONE:
            return status
        if mind.chosen[0] != NONE:
            play(rig, s, read_code(mind.chosen, 0))
            series.actions[mind.chosen[0]] += 1
            tally[PLAYED] += 1
            # At each power of two, so `early` ends between a quarter and half of the way through.
            if tally[PLAYED] & tally[PLAYED] - 1 == 0:
                copy_state(rig, series.early, series.recent)
                copy_state(rig, series.recent, s)
        if mind.chosen[0] == NONE or tally[PLAYED] == tally[MOST_MOVES]:
            _count_holdings(rig, series)
            end_game(rig, series)
        if is_due(rig):
            return PAUSED
    return DONE


def _count_holdings(rig: Rig, series: Series) -> None:
    for seat in range(rig.table[PLAYERS]):
        for site in each(owned_by(series.early, rig.table, seat)):
            series.held[site] += 1
            series.held_to_win[site] += seat == series.state[WINNER]


ENTRIES = (decide, play_games)
