import json
import pickle
import random
import tracemalloc

import pytest

import playset
from support import EVERY_GAME, GAMES, copy_of, level_file, replace_in, start, texts, write


@pytest.mark.parametrize("folder", EVERY_GAME, ids=lambda folder: folder.name)
def test_any_game_copies_undoes_and_replays(folder):
    game = playset.load(folder)
    luck = random.Random(7)
    match = game.start(seed=3)
    states = [match.state[:]]
    while match.moves and len(states) < 80:
        move = luck.choice(match.moves)
        twin = match.copy()
        assert twin.play(move) == match.play(move)
        states.append(match.state[:])
    assert all(type(number) is int for number in match.state)
    again = game.start(seed=3)
    for move, state in zip(match.history, states[1:], strict=True):
        again.play(str(move))
        assert again.state == state
    while match.can_undo:
        match.undo()
        assert match.state == states[len(match.history)]


def test_the_seed_decides_chance():
    game = playset.load(GAMES / "skirmish")
    assert texts(game.start(seed=1).moves) == texts(game.start(seed=1).moves)
    assert texts(game.start(seed=1).moves) != texts(game.start(seed=2).moves)


def test_a_player_goes_again_and_one_who_is_out_is_skipped():
    match = playset.load(GAMES / "skirmish").start()
    luck = random.Random(0)
    skipped = set()
    while not match.over:
        mover = match.mover
        move = luck.choice(match.moves)
        match.play(move)
        if move.action == "attack":
            assert match.mover == mover
        else:
            skipped.add((mover, match.mover))
    assert skipped - {("Purple", "Green"), ("Green", "Yellow"), ("Yellow", "Purple")}


def test_an_illegal_move_is_refused():
    match = playset.load("tic-tac-toe").start()
    taken = match.moves[0]
    match.play(taken)
    for move in (taken, "a1", "z9"):
        with pytest.raises(playset.IllegalMove):
            match.play(move)


def test_a_full_board_with_no_line_is_a_draw():
    match = playset.load("tic-tac-toe").start()
    for move in ["a1", "b2", "c3", "b1", "b3", "a3", "c1", "c2", "a2"]:
        match.play(move)
    assert match.over is True
    assert match.result == "draw"
    assert match.winner is None
    assert match.moves == []


def test_the_ruleset_limits_undo(tmp_path):
    match = playset.load(
        replace_in(copy_of(tmp_path, "tic-tac-toe"), "end:", "undo: 1\nend:")
    ).start()
    match.play("a1")
    match.play("a2")
    assert str(match.undo()) == "a2"
    with pytest.raises(playset.IllegalMove):
        match.undo()


def test_a_level_can_name_a_board_file_and_set_up_sites(tmp_path):
    write(tmp_path / "boards" / "strip.yaml", "format: 1\nsquare: [4, 1]\n")
    text = "format: 1\ngame: tic-tac-toe\nboard: boards/strip.yaml\n"
    text += "setup: {a1: {piece: mark, owner: X}, B1: {piece: mark, owner: x}}"
    match = playset.load(write(tmp_path / "levels" / "one.yaml", text)).start()
    assert texts(match.moves) == ["c1", "d1"]
    match.play("c1")
    assert match.winner == "X"


def test_a_game_is_found_beside_the_level_then_in_the_library_then_built_in(tmp_path, home):
    level = level_file(tmp_path, "R.k")
    assert playset.load(level).name == "Chessformer"
    for folder, name in ((home / "games", "Mine"), (tmp_path, "Near")):
        replace_in(copy_of(folder, "chessformer"), "name: Chessformer", f"name: {name}")
        assert playset.load(level).name == name


def test_the_largest_board_is_played_and_its_far_sites_named(tmp_path):
    match = start(tmp_path, "/".join(["k" + "." * 255, *["." * 256] * 254, "." * 255 + "B"]))
    assert len(match.moves) == 255
    match.play("iv1-a256")
    assert match.winner == "Blue"


def test_a_level_is_sent_to_a_search_without_the_moves_that_were_spelt_on_it():
    match = playset.load("chess").start()
    match.play("e2-e4")
    assert match.level.spelt
    assert pickle.loads(pickle.dumps(match.level)).spelt == {}


def test_undo_on_a_vast_board_keeps_only_what_changed(tmp_path):
    text = """
format: 1
name: Vast
players: [You]
board: {square: [256, 256]}
pieces: [stone]
fields: {heat: {per: site}}
actions:
  go:
    do: ["at = pick(everywhere)", "put(stone, at)", "heat[at] -= roll(1)"]
"""
    match = playset.load(write(tmp_path / "ruleset.yaml", text)).start()
    states = [match.state[:]]
    for _ in range(3):
        match.play("go")
        states.append(match.state[:])
    tracemalloc.start()
    for _ in range(100):
        match.play("go")
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # The last two states take 1 MB, and each of the others would take half of one.
    assert grown < 1_500_000
    for _ in range(100):
        match.undo()
    for state in states[:0:-1]:
        assert match.state == state
        match.undo()
    assert match.state == states[0]


def test_a_long_list_of_simple_moves_that_passes_the_limit_is_never_made(tmp_path):
    actions = {f"place{n}": {"choose": {"at": "empty"}, "do": "put(mark, at)"} for n in range(100)}
    actions["wait"] = {"when": "any(n == 0 for n in 1..5000000)"}
    rules = {"format": 1, "name": "Crowd", "players": ["A"], "board": {"square": [256, 256]}}
    rules |= {"pieces": ["mark"], "actions": actions}
    match = playset.load(write(tmp_path / "ruleset.yaml", json.dumps(rules))).start()
    tracemalloc.start()
    with pytest.raises(playset.RuleError, match="passes the limit"):
        len(match.moves)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # The six million moves before the fault would take 700 MB.
    assert peak < 50_000_000
