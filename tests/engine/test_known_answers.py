"""Against other programs: OpenSpiel 2.0.2's games, and a separately written Chessformer solver."""

import json
from pathlib import Path

import pytest

import playset
from playset.search.perft import perft
from support import copy_of, replace_in, start

ANSWERS = json.loads(Path(__file__).with_name("chessformer_answers.json").read_bytes())


@pytest.mark.parametrize("known", ANSWERS, ids=lambda known: known["name"])
def test_chessformer_agrees(tmp_path, known):
    match = start(tmp_path, "/".join(known["rows"]))
    assert perft(match, 3) == known["perft"]
    solution = playset.solve(match)
    assert solution.length == known["shortest"]
    assert solution.status == ("solved" if known["solution"] else "unsolvable")
    for line in (known["solution"], solution.moves) if known["solution"] else ():
        trial = match.copy()
        for move in line:
            trial.play(move)
        assert trial.winner == "Blue"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("tic-tac-toe", [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0]),
        ("connect-four", [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]),
        ("reversi", [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]),
        ("breakthrough", [22, 484, 11132, 256036, 6182818]),
    ],
)
def test_move_counts_agree(game, counts):
    assert perft(playset.load(game).start(), len(counts)) == counts


def test_move_counts_agree_on_a_small_hex_board(tmp_path):
    path = replace_in(copy_of(tmp_path, "hex"), "[11, 11]", "[3, 3]")
    counts = [9, 72, 504, 3024, 15120, 54720, 146880, 207360, 120960]
    assert perft(playset.load(path).start(), 9) == counts


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("game", "shares", "moves"),
    [
        ("tic-tac-toe", [0.58, 0.29, 0.13], 7.6),
        ("connect-four", [0.55, 0.45, 0.003], 21.3),
        ("reversi", [0.45, 0.51, 0.04], 60.4),
        ("breakthrough", [0.51, 0.49, 0], 64.0),
        ("hex", [0.52, 0.48, 0], 107.7),
    ],
)
@pytest.mark.thorough
def test_random_play_agrees(game, shares, moves):
    found = playset.simulate(playset.load(game), 50_000)
    assert [n / found.games for n in (*found.wins, found.draws)] == pytest.approx(shares, abs=0.012)
    assert found.mean_moves == pytest.approx(moves, rel=0.01)


@pytest.mark.thorough
def test_counts_are_the_same_when_memory_is_short(monkeypatch):
    monkeypatch.setattr("playset.search.perft._MAX_BYTES", 200_000)
    assert perft(playset.load("tic-tac-toe").start(), 6) == [9, 72, 504, 3024, 15120, 54720]
