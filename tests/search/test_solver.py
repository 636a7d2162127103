import threading

import pytest

import playset
from support import level_file, start

# The box in the corner is stuck, but the others can be pushed to a great many places.
VAST = "##########/#$      .#/#  $ $  .#/#  $@$  .#/#       .#/#  $    .#/#       .#/##########"


@pytest.fixture
def vast(tmp_path):
    return playset.load(level_file(tmp_path, VAST, game="sokoban")).start()


def test_a_search_cut_short_is_not_called_unsolvable():
    solution = playset.solve(playset.load("chessformer").start("the-keep"), max_states=20)
    assert solution.status == "limit"
    assert solution.length is None
    assert solution.states == 20


def test_an_unsolvable_level_counts_every_position(tmp_path):
    match = start(tmp_path, "R..#k")
    solution = playset.solve(match)
    assert solution.status == "unsolvable"
    assert solution.states == 3
    assert playset.solve(match, max_states=2).status == "limit"


def test_the_solver_needs_no_knowledge_of_the_game(tmp_path):
    # Two pushes for the upper box, three steps to get behind the lower, and two pushes for it.
    path = level_file(tmp_path, "######/#@$ .#/# $ .#/#    #/######", game="sokoban")
    assert playset.solve(playset.load(path).start()).length == 7


def test_only_a_puzzle_can_be_solved():
    with pytest.raises(ValueError, match="one player"):
        playset.solve(playset.load("tic-tac-toe").start())


def test_more_memory_goes_further_and_running_out_is_a_limit(vast):
    little, more = (playset.solve(vast, max_megabytes=size) for size in (1, 30))
    assert little.status == "limit"
    assert more.status == "limit"
    assert 0 < 10 * little.states < more.states


def test_running_out_of_time_is_a_limit(vast):
    assert playset.solve(vast, max_seconds=0.01).status == "limit"


def test_progress_is_told_until_the_search_is_cancelled(vast):
    told = []
    cancel = threading.Event()

    def progress(states):
        told.append(states)
        if states > 5000:
            cancel.set()

    solution = playset.solve(vast, progress=progress, cancel=cancel)
    assert solution.status == "limit"
    assert solution.states == told[-1]
    assert vast.history == []
    assert told == sorted(told)
    assert told[-2] <= 5000 < told[-1]
