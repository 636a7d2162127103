"""Whole games between computer players, one after another."""

from typing import NamedTuple

from playset.language.kernel.layout import NONE, PLAYERS, Ints
from playset.search.loops.graph import DRAWN, WON_BY, standing
from playset.search.loops.marks import State
from playset.search.loops.playouts import play_at_random
from playset.search.loops.rig import (
    ALLOWED,
    BITS,
    DONE,
    LUCK,
    PAUSED,
    SPENT,
    TOLL,
    Rig,
    begin_rule,
    copy_state,
    end_rule,
    is_due,
    mixed,
    shake_dice,
)

# The tally. PLAYED counts the moves of game number GAME, and is NONE before it has begun.
GAME, END, SEED, MOST_MOVES, ROTATES, PLAYED = range(6)


class Series(NamedTuple):
    """Games count in `results` by their last standing, which is a seat's if they are unfinished.

    `wins` is by agent, which with rotation is not by seat. `scores` has only their total.
    `early` and `recent` are earlier states of the game. `held` counts, for each site, the games in
    which a player held it in the `early` state, and `held_to_win` those which that player won.
    """

    tally: Ints
    drawn: State
    state: State
    results: Ints
    wins: Ints
    actions: Ints
    scores: Ints
    early: State
    recent: State
    held: Ints
    held_to_win: Ints


def begin_game(rig: Rig, series: Series) -> None:
    """A game's luck comes from the seed and its number, and from nothing that went before."""
    rig.meter[LUCK] = mixed(mixed(series.tally[GAME]) + series.tally[SEED] & BITS)
    copy_state(rig, series.state, series.drawn)
    shake_dice(rig, series.state)
    begin_rule(rig)
    rig.rules.start(series.state, rig.table, rig.work)
    end_rule(rig)
    series.tally[PLAYED] = 0


def agent_in(rig: Rig, series: Series, seat: int) -> int:
    if not series.tally[ROTATES]:
        return seat
    return (seat - series.tally[GAME]) % rig.table[PLAYERS]


def end_game(rig: Rig, series: Series) -> None:
    result = standing(rig, series.state)
    series.results[result] += 1
    if WON_BY <= result < DRAWN:
        series.wins[agent_in(rig, series, result - WON_BY)] += 1
    begin_rule(rig)
    series.scores[0] += rig.rules.score(series.state, rig.table, rig.work)
    series.tally[GAME] += 1
    series.tally[PLAYED] = NONE


def play_random_games(rig: Rig, series: Series) -> int:
    tally = series.tally
    while tally[GAME] < tally[END]:
        if tally[PLAYED] == NONE:
            begin_game(rig, series)
        affordable = (rig.meter[ALLOWED] - rig.meter[SPENT]) // (16 * TOLL)
        most = min(max(affordable, 1), tally[MOST_MOVES] - tally[PLAYED])
        played = play_at_random(rig, series.state, most, series.actions)
        tally[PLAYED] += played
        if played < most or tally[PLAYED] == tally[MOST_MOVES]:
            end_game(rig, series)
        if is_due(rig):
            return PAUSED
    return DONE


ENTRIES = (play_random_games,)
