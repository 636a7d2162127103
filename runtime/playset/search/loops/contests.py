"""Games in which some player has a habit or thinks."""

from playset.language.kernel.layout import MOVER, NONE, Ints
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
from playset.search.loops.rig import DONE, PAUSED, Rig, is_due, play, read_code


def play_games(rig: Rig, series: Series, mind: Mind, plans: Ints) -> int:
    """`plans` has each agent's, one after another."""
    tally, s = series.tally, series.state
    while tally[GAME] < tally[END]:
        if tally[PLAYED] == NONE:
            begin_game(rig, series)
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
        if mind.chosen[0] == NONE or tally[PLAYED] == tally[MOST_MOVES]:
            end_game(rig, series)
        if is_due(rig):
            return PAUSED
    return DONE


ENTRIES = (decide, play_games)
