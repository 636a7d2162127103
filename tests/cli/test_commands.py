import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import playset
from playset.cli.commands import replay
from playset.engine.saves import write_save
from support import CONTENT, copy_of, level_file, replace_in, write


def test_the_built_in_games_are_clean(run):
    assert run("check", "--strict") == (0, "Checked 198 files, 0 errors, 0 warnings.\n")


def test_check_searches_a_folder_and_reports_every_file(run, tmp_path):
    folder = copy_of(tmp_path, "chessformer").parent
    write(tmp_path / "other-tool.yaml", "steps: []\n---\nsteps: []")
    replace_in(folder / "levels" / "01-first-steps.yaml", ".R.", ".r.")
    replace_in(folder / "theme.yaml", "tilt:", "tlit:")
    status, answer = run("check", tmp_path, "--json")
    found = [(p["line"], p["column"], p["suggestion"]) for p in answer["problems"]]
    assert status == 1
    assert found == [(12, 4, "did you mean 'R'?"), (3, 10, "did you mean 'tilt'?")]


def test_check_fails_on_a_path_that_matches_nothing(run, tmp_path):
    assert run("check", tmp_path)[0] == run("check", tmp_path / "lost.yaml")[0] == 1


def test_check_can_prove_par(run, tmp_path):
    path = level_file(tmp_path, "R.k", "par: 4")
    assert run("check", path)[0] == 0
    status, output = run("check", path, "--solve")
    assert status == 1
    assert "write 'par: 1'" in output


@pytest.mark.parametrize(
    ("rows", "flags", "status", "answer"),
    [
        ("Rk", [], 0, {"status": "solved", "length": 1, "moves": ["a1-b1"], "states": 2}),
        ("R.#k", [], 1, {"status": "unsolvable", "length": None, "moves": [], "states": 2}),
        (
            "K..k",
            ["--max-states", 2],
            1,
            {"status": "limit", "length": None, "moves": [], "states": 2},
        ),
    ],
)
def test_solve_prints_one_object(run, tmp_path, rows, flags, status, answer):
    assert run("solve", level_file(tmp_path, rows), "--json", *flags) == (status, answer)


@pytest.mark.parametrize(
    "target",
    ["tic-tac-toe", "Tic-Tac-Toe", CONTENT / "tic-tac-toe", CONTENT / "tic-tac-toe/ruleset.yaml"],
)
def test_a_target_is_an_id_a_folder_or_a_file(run, target):
    assert run("perft", target, 3, "--json") == (0, {"counts": [9, 72, 504]})


def test_wrong_content_exits_1_and_says_where(run, tmp_path):
    status, output = run("perft", level_file(tmp_path, "R?k"), 1)
    assert status == 1
    assert "level.yaml:5:4: error:" in output


@pytest.mark.parametrize(
    "line",
    [
        "fly",
        "perft tic-tac-toe",
        "perft tic-tac-toe x",
        "perft shogi 1",
        "solve tic-tac-toe",
        "solve stacktris",
        "perft stacktris 1",
        "simulate tic-tac-toe --agents clever",
        "simulate dice-wars --agents easy,normal",
        "replay game.json --gif game.png",
        "shot chessformer -o a.png --size 0x9",
    ],
)
def test_wrong_usage_exits_2(run, line):
    assert run(*line.split())[0] == 2


def test_shot_depends_on_the_seed_and_moves_alone(run, tmp_path):
    pictures = []
    for seed, moves in ((1, 4), (1, 4), (2, 4), (1, 0), (1, 99)):
        path = tmp_path / "new folder" / "shot.png"
        flags = ["--size", "300x400", "--seed", seed, "--moves", moves]
        assert run("shot", "tic-tac-toe", "-o", path, *flags)[0] == 0
        with Image.open(path) as picture:
            assert picture.size == (300, 400)
            pictures.append(picture.tobytes())
    assert pictures[0] == pictures[1]
    assert len(set(pictures)) == 4


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("stale", [{}, {"DISPLAY": "unix:4711"}])
@pytest.mark.thorough
def test_with_no_display_playing_runs_the_demo(tmp_path, stale):
    bare = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | stale
    command = [sys.executable, "-m", "playset"]
    output = subprocess.check_output(command, env=bare, cwd=tmp_path, text=True)
    assert "no display" in output
    assert "Chessformer: Blue wins after 2 moves" in output
    pictures = list(tmp_path.glob("playset-demo/*.png"))
    assert [str(path) in output for path in pictures] == [True] * 30


@pytest.mark.thorough
def test_commands_that_show_nothing_load_neither_opengl_nor_qt():
    program = """
import sys
from playset.cli.main import main
for line in ("check", "solve chessformer", "perft tic-tac-toe 1", "simulate tetroid --games 1"):
    assert main(line.split()) == 0
print({"pyglet", "PyQt6"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("set()\n")


def test_random_play_gives_the_published_shares(run):
    status, answer = run("simulate", "tic-tac-toe", "--games", 4000, "--json")
    shares = [count / answer["games"] for count in (*answer["wins"], answer["draws"])]
    assert status == 0
    assert answer["games"] == 4000
    assert answer["unfinished"] == 0
    assert shares == pytest.approx([0.585, 0.288, 0.127], abs=0.025)
    assert answer["mean_moves"] == pytest.approx(7.6, abs=0.1)


@pytest.mark.thorough
def test_a_simulation_depends_on_the_seed_and_not_on_the_jobs(run):
    line = ["simulate", "dice-wars", "--games", 4, "--agents", "easy", "--json"]
    alone = run(*line, "--seed", 1)
    assert alone == run(*line, "--seed", 1, "--jobs", 2) != run(*line, "--seed", 2)
    assert len(alone[1]["wins"]) == 7
    assert sum(alone[1]["wins"]) == 4


@pytest.mark.thorough
def test_rotating_moves_the_agents_round_and_long_games_are_unfinished(run):
    line = ["simulate", "tic-tac-toe", "--games", 6, "--json", "--agents", "hard,random"]
    answer = run(*line, "--rotate")[1]
    assert answer["wins_by_agent"]["random"] == 0
    assert min(answer["wins"]) > 0
    assert run(*line, "--max-moves", 4)[1]["unfinished"] == 6


def test_a_rule_that_fails_in_another_process_is_reported_with_its_line(run, tmp_path):
    path = replace_in(copy_of(tmp_path, "tic-tac-toe"), "put(mark, at)", "move(at, at)")
    status, output = run("simulate", path, "--jobs", 2)
    assert status == 1
    assert "ruleset.yaml:12:9: error: this needs a piece" in output


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_is_shown_progress_while_the_output_stays_one_object():
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, "-m", "playset", "simulate", "tic-tac-toe", "--json"]
    assert json.loads(subprocess.check_output(command, stderr=theirs))["games"] == 100
    assert b"/100 [" in os.read(ours, 9999)


def test_a_replay_is_recorded_from_the_bare_board_to_the_result(run, tmp_path):
    game = playset.load("tic-tac-toe")
    match = game.start()
    for move in ("a1", "a2", "b1", "b2", "c1"):
        match.play(move)
    (tmp_path / "won.json").write_bytes(write_save(game, match, ["person", "hard"]))
    assert run("replay", tmp_path / "won.json", "--gif", "--size", "240x300", "--speed", 4)[0] == 0
    greens = []
    with Image.open(tmp_path / "won.gif") as film:
        for frame in range(film.n_frames):
            film.seek(frame)
            red, green, _ = np.moveaxis(np.array(film.convert("RGB"), int)[80:220], 2, 0)
            greens.append((green > 2 * red + 30).sum())
    assert len(greens) > 10
    assert greens[0] == 0
    assert greens[-1] > 200


def test_a_game_with_more_moves_than_frames_shows_every_third(run, tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "_MAX_FRAMES", 10)
    game = playset.load("hex")
    match = game.start()
    for move in match.moves[:30]:
        match.play(str(move))
    (tmp_path / "long.json").write_bytes(write_save(game, match, ["person"] * 2))
    assert run("replay", tmp_path / "long.json", "--gif", "--size", "200x200")[0] == 0
    with Image.open(tmp_path / "long.gif") as film:
        assert film.n_frames == 11


def test_a_real_time_game_is_simulated_and_pictured_by_its_own_player(run, tmp_path):
    line = ["simulate", "stacktris", "--games", 2, "--json", "--max-moves", 12, "--agents"]
    careful, wild = (run(*line, agent)[1] for agent in ("beginner", "random"))
    assert careful["mean_score"] > wild["mean_score"]
    assert set(careful["mean_by_action"]) == {"press", "drag", "release"}
    for moves in (0, 30):
        assert run("shot", "orchard", "--moves", moves, "-o", tmp_path / f"{moves}.png")[0] == 0
    assert (tmp_path / "0.png").read_bytes() != (tmp_path / "30.png").read_bytes()
