"""Plays random games of ours and OpenSpiel's side by side."""

import random

import pyspiel

from support import texts


def play_in_step(game, name, moves_of, games, may_stop_early=False):
    """Returns each game's events. With `may_stop_early`, OpenSpiel alone may call a draw."""
    for seed in range(games):
        match = game.start()
        state = pyspiel.load_game(name).new_initial_state()
        luck = random.Random(seed)
        events = []
        while not state.is_terminal():
            theirs = moves_of(state)
            assert texts(match.moves) == sorted(theirs)
            assert match.mover == match.players[state.current_player()]
            move = luck.choice(match.moves)
            events += match.play(move)
            for action in theirs[str(move)]:
                state.apply_action(action)
        winners = [p for p, won in zip(match.players, state.returns(), strict=True) if won > 0]
        assert match.over or (may_stop_early and not winners)
        assert [match.winner] == (winners or [None])
        yield events
