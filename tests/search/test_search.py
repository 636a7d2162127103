import random

import pytest

import playset
from playset.search.opponents import choosing
from playset.search.thinking import Thinking, finish
from support import GAMES, start


def after(*moves):
    match = playset.load("tic-tac-toe").start()
    for move in moves:
        match.play(move)
    return match


def test_a_search_cut_short_is_not_called_unsolvable():
    solution = playset.solve(playset.load("chessformer").start("the-keep"), max_states=20)
    assert (solution.status, solution.length, solution.states) == ("limit", None, 20)


def test_an_unsolvable_level_counts_every_position(tmp_path):
    solution = playset.solve(start(tmp_path, "R..#k"))
    assert (solution.status, solution.states) == ("unsolvable", 3)


def test_the_solver_needs_no_knowledge_of_the_game():
    # A step and two pushes for the lower box, then two steps and a push for the upper.
    assert playset.solve(playset.load(GAMES / "sokoban").start()).length == 6


def test_only_a_puzzle_can_be_solved():
    with pytest.raises(ValueError, match="one player"):
        playset.solve(after())


@pytest.mark.parametrize("seed", range(5))
def test_normal_takes_a_win_and_otherwise_blocks(seed):
    luck = random.Random(seed)
    assert str(finish(choosing(after("a1", "a2", "b1", "b2"), "normal", luck))) == "c1"
    assert str(finish(choosing(after("a1", "b2", "b1"), "normal", luck))) == "c1"


@pytest.mark.parametrize("seat", ["X", "O"])
def test_hard_loses_no_line_of_play(seat):
    luck, pending, results = random.Random(1), [after()], set()
    while pending:
        match = pending.pop()
        if match.over:
            results.add(match.winner)
            continue
        for move in [finish(choosing(match, "hard", luck))] if match.mover == seat else match.moves:
            pending.append(twin := match.copy())
            twin.play(move)
    assert results == {seat, None}


def test_an_opponent_cannot_see_how_the_dice_will_fall():
    match = playset.load(GAMES / "skirmish").start()
    chosen = finish(choosing(match, "normal", random.Random(1)))
    match.state[3] ^= 12345
    assert finish(choosing(match, "normal", random.Random(1))) == chosen


def test_thinking_can_be_done_a_little_at_a_time():
    thinking = Thinking(choosing(after(), "hard", random.Random(1)))
    assert thinking.advance(0) is None
    assert thinking.advance(600) in after().moves
