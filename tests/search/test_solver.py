import random
import threading

import pytest

import playset
from playset.hosts.desktop import background
from playset.search import solver
from playset.search.loops.solving import graph_stats
from playset.search.speed import wait_for_code
from support import level_file, problems_in, start, write

# A box that is walled in can never be stowed, but the others can be pushed to a great many places.
VAST = (
    "###############/#       .#    #/#  $ $  .# $  #/#  $@$  .#    #/#       .######"
    "/#  $    .#/#       .#/##########"
)
ROOMY = "##########/#       .#/#  $ $  .#/#  $@$  .#/#       .#/#  $    .#/#        #/##########"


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


@pytest.mark.thorough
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


def sokoban(folder, rows):
    return playset.load(level_file(folder, rows, game="sokoban")).start()


def wins(match, solution):
    match = match.copy()
    for move in solution.moves:
        match.play(str(move))
    return match.result == "win"


def small_rooms(count):
    luck = random.Random(3)
    for _ in range(count):
        cells = luck.sample("@$$..###" + " " * 12, 20)
        rows = ("#" + "".join(cells[at : at + 5]) + "#" for at in range(0, 20, 5))
        yield "/".join(["#" * 7, *rows, "#" * 7])


def test_every_search_agrees_with_breadth_first_on_random_rooms(tmp_path, monkeypatch):
    statuses = []
    for rows in small_rooms(80):
        match = sokoban(tmp_path, rows)
        monkeypatch.setattr(solver, "_WITHOUT_CLAIMS", 100_000)
        plain = playset.solve(match)
        assert plain.rests_on == ()
        monkeypatch.setattr(solver, "_WITHOUT_CLAIMS", 1)
        led = playset.solve(match)
        greedy = playset.solve(match, shortest=False)
        assert (led.status, led.length) == (plain.status, plain.length)
        assert greedy.status == plain.status
        assert not greedy.shortest
        if plain.moves:
            assert wins(match, led)
            assert wins(match, greedy)
            assert "estimate" in led.rests_on
            assert greedy.rests_on == ()
        statuses.append(plain.status)
    assert 3 < statuses.count("solved") < 70


def test_any_solution_is_found_where_a_shortest_is_out_of_reach(tmp_path):
    match = sokoban(tmp_path, ROOMY)
    assert playset.solve(match, max_states=5000).status == "limit"
    assert wins(match, playset.solve(match, max_states=5000, shortest=False))


@pytest.mark.thorough
def test_any_solution_is_found_where_greed_walls_the_keeper_in(tmp_path):
    rows = "############/##.  ..   ##/##.. .  $  #/###.  # #  #/### #    $ #/"
    rows += "##  #  $  ##/##  # #$ $ #/#####  $$@##/########  ##/############"
    match = sokoban(tmp_path, rows)
    assert wins(match, playset.solve(match, max_states=100_000, shortest=False))


def test_any_solution_needs_neither_claims_nor_a_lone_walker():
    match = playset.load("chessformer").start("the-keep")
    assert wins(match, playset.solve(match, shortest=False))


def test_any_search_that_is_cut_short_is_not_called_unsolvable(vast):
    assert playset.solve(vast, shortest=False, max_states=500).status == "limit"
    assert playset.solve(vast, shortest=False, max_megabytes=1).status == "limit"


@pytest.mark.thorough
def test_a_proof_says_what_it_rests_on(tmp_path, run):
    level = level_file(tmp_path, ROOMY.replace("#       .#", "#$     ..#", 1), game="sokoban")
    status, answer = run("solve", level, "--json")
    assert (status, answer["status"], answer["rests_on"]) == (1, "unsolvable", ["hopeless"])
    assert "The proof rests on the ruleset's 'hopeless'." in run("solve", level)[1]


def test_the_command_says_that_any_solution_may_not_be_shortest(tmp_path, run):
    level = level_file(tmp_path, ROOMY, game="sokoban")
    status, answer = run("solve", level, "--any", "--json")
    assert (status, answer["status"], answer["shortest"]) == (0, "solved", False)
    assert f"Solved in at most {answer['length']}: " in run("solve", level, "--any")[1]


@pytest.mark.parametrize("cores", [1, 3])
def test_machine_code_on_any_number_of_cores_gives_one_answer(tmp_path, monkeypatch, cores):
    match = sokoban(tmp_path, "########/#     .#/# $ $  #/#  @   #/#  $  .#/#.     #/########")
    monkeypatch.setattr(background, "cores", lambda: 0)
    wait_for_code(match.rules, match.level, graph_stats)
    alone = playset.solve(match)
    rounds = []
    together = background.together
    monkeypatch.setattr(background, "cores", lambda: cores)
    monkeypatch.setattr(background, "together", lambda calls: rounds.append(1) or together(calls))
    assert playset.solve(match) == alone
    assert alone.status == "solved"
    assert len(rounds) > 3


def test_so_do_cpython_and_machine_code_for_any_solution(tmp_path, monkeypatch):
    match = sokoban(tmp_path, ROOMY)
    wait_for_code(match.rules, match.level, graph_stats)
    compiled = playset.solve(match, shortest=False)
    monkeypatch.setenv("PLAYSET_NATIVE", "0")
    assert playset.solve(match, shortest=False) == compiled


def extending_sokoban(folder, text):
    rows = "map: |\n  ######\n  #@$ .#\n  ######\n"
    return write(folder / "mine" / "ruleset.yaml", f"format: 1\nextend: sokoban\n{rows}{text}\n")


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        (
            "hopeless: c2 in keeper",
            "this holds after b2-c2 in 'ruleset.yaml', but",
        ),
        ("estimate: 3", "this is 3 at the start in 'ruleset.yaml', but that can be won in 2 moves"),
    ],
)
def test_the_checker_shows_where_a_claim_is_false(tmp_path, claim, message):
    (problem,) = problems_in(extending_sokoban(tmp_path, claim))
    assert message in problem.message
    assert problem.place.line == 7


def test_a_true_claim_passes(tmp_path):
    assert problems_in(extending_sokoban(tmp_path, "estimate: size(box - goal)")) == []


def test_changed_rules_do_not_inherit_what_was_claimed_of_the_old(tmp_path):
    assert playset.load(extending_sokoban(tmp_path, "")).rules.claims == ("hopeless", "estimate")
    ending = "end: [{when: box & edge(up), winner: Blue}]"
    assert playset.load(extending_sokoban(tmp_path, ending)).rules.claims == ()
