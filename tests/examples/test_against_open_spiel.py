"""Random games in step with OpenSpiel's: the same legal moves at every turn, and the same end."""

import random
import re

import pyspiel
import pytest

import playset
from in_step import play_in_step
from support import EXAMPLES, problems_in, texts, values_of, write


def with_params(folder, game, params):
    write(folder / "mine" / "ruleset.yaml", (EXAMPLES / game / "ruleset.yaml").read_text("utf-8"))
    return playset.load(
        write(folder / "mine" / "a.yaml", f"format: 1\ngame: mine\nparams: {params}")
    )


def square_pairs(state):
    """OpenSpiel's `a3b4` is our `a3-b4`."""
    names = {state.action_to_string(action): action for action in state.legal_actions()}
    return {f"{name[:2]}-{name[2:]}": [action] for name, action in names.items()}


def three_parts(state, parts=3):
    """OpenSpiel takes an amazon, its goal and its arrow as three moves, by row from the top."""
    if not parts:
        return {"": []}
    found = {}
    for action in state.legal_actions():
        row, column = map(int, re.findall(r"\d+", state.action_to_string(action)))
        following = three_parts(state.child(action) if parts > 1 else None, parts - 1)
        for rest, actions in following.items():
            found[f"{chr(96 + column)}{11 - row}-{rest}".rstrip("-")] = [action, *actions]
    return found


@pytest.mark.thorough
def test_the_examples_pass_the_checker():
    assert problems_in(EXAMPLES) == []


@pytest.mark.parametrize(
    ("name", "moves_of", "games"), [("clobber", square_pairs, 100), ("amazons", three_parts, 2)]
)
@pytest.mark.thorough
def test_the_last_to_move_wins_in_both(name, moves_of, games):
    assert len(list(play_in_step(playset.load(EXAMPLES / name), name, moves_of, games))) == games


@pytest.mark.thorough
def test_draughts_agrees_through_double_jumps_crownings_and_draws(tmp_path):
    # OpenSpiel calls a draw after 40 moves without a capture, counting both players'.
    game = with_params(tmp_path, "draughts", "{patience: 40}")
    games = list(play_in_step(game, "checkers", square_pairs, 100))
    stories = [" ".join(event.name for event in events) for events in games]
    assert any("remove set jumper move remove" in story for story in stories)
    assert any("change" in story for story in stories)
    assert {events[-1].values[0] for events in games} == {"Black", "White", None}


def sprout(state, match, events):
    """OpenSpiel is dealt the tiles that we were."""
    for site in (event.values[0] for event in events if event.name == "put"):
        where = f"row {5 - int(site[1])}, column {ord(site[0]) - 96}"
        chances = {state.action_to_string(action): action for action in state.legal_actions()}
        state.apply_action(chances[f"{values_of(match, 'value')[site]} added to {where}"])


def test_2048_agrees_on_every_tile_the_score_and_the_end(tmp_path):
    game = with_params(tmp_path, "2048", "{goal: 128}")
    results = set()
    for seed in range(40):
        state = pyspiel.load_game("2048", {"max_tile": 128}).new_initial_state()
        match = game.start(seed=seed)
        luck = random.Random(seed)
        sprout(state, match, events := match.opening_events)
        while not state.is_terminal():
            values = values_of(match, "value")
            tiles = [values[f"{column}{row}"] for row in "4321" for column in "abcd"]
            assert tiles == list(map(int, str(state).split()))
            ways = {state.action_to_string(one).lower(): one for one in range(4)}
            listed = sorted(way for way, one in ways.items() if one in state.legal_actions())
            # OpenSpiel 2.0.2 fails to list a move that only joins a tile made by the move before.
            # It plays one all the same, and deals a tile after it only if it changed the board.
            assert texts(match.moves) == listed or "capture" in [event.name for event in events]
            assert set(listed) <= set(texts(match.moves))
            events = match.play(move := luck.choice(match.moves))
            state.apply_action(ways[str(move)])
            if not state.is_terminal():
                assert state.is_chance_node()
                sprout(state, match, events)
        assert match.over is True
        assert match.score == state.returns()[0]
        results.add(match.result)
    assert results == {"win", "loss"}
