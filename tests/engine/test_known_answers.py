"""Against other programs: OpenSpiel's move counts, and a separately written Chessformer solver."""

import json
from pathlib import Path

import pytest

import playset
from playset.search.perft import perft
from support import GAMES, start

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


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("tic-tac-toe", [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0]),
        (GAMES / "connect-four", [7, 49, 343, 2401, 16807, 117649, 823536]),
        (GAMES / "reversi", [4, 12, 56, 244, 1396, 8200, 55092]),
        (GAMES / "breakthrough", [22, 484, 11132, 256036]),
    ],
)
def test_move_counts_agree(game, counts):
    assert perft(playset.load(game).start(), len(counts)) == counts


def test_counts_are_the_same_when_memory_is_short(monkeypatch):
    monkeypatch.setattr("playset.search.perft._MAX_LAYER_BYTES", 50_000)
    assert perft(playset.load("tic-tac-toe").start(), 6) == [9, 72, 504, 3024, 15120, 54720]
