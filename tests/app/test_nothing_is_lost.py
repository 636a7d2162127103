"""A slip of the finger, a second window or a renamed download costs a player nothing."""

import json
import shutil
import subprocess
import sys

import pytest

import playset
from player import button_names, go, launch
from support import copy_of, history, replace_in, wait, words_on

EARNER = """
import sys
from pathlib import Path
from playset.app.profile import Profile
from playset.hosts.desktop.storage import FolderStorage
profile = Profile(FolderStorage(Path(sys.argv[1]).parent))
print(flush=True)
sys.stdin.readline()
for _ in range(60):
    profile.earn("game", "coins", 1)
"""


def in_progress(home, game):
    app = launch(home)
    app.open(playset.load(game))
    if not hasattr(app.screen, "session"):
        app.screen.key("enter")
    wait(app.screen)
    app.screen.controller.play(app.screen.session.match.moves[0])
    wait(app.screen)
    return app


@pytest.mark.parametrize("game", ["dice-wars", "tetroid"])
@pytest.mark.parametrize("keys", [["r"], ["r", "r"], ["r", "enter"], ["r", "escape"]])
def test_no_slip_of_the_keys_ends_a_match(home, game, keys):
    app = in_progress(home, game)
    before = history(app.screen)
    for key in keys:
        app.screen.key(key)
    assert history(app.screen) == before != []


def test_restart_in_the_pause_menu_asks_first(home):
    app = in_progress(home, "tetroid")
    app.screen.key("escape")
    go(app, "restart")
    assert "Start again?" in words_on(app)
    assert history(app.screen) != []
    go(app, "start again")
    assert history(app.screen) == []


def test_restarting_a_puzzle_can_be_undone(home):
    app = launch(home)
    go(app, "chessformer", "first-steps", "b4", "c4")
    app.screen.key("r")
    wait(app.screen)
    assert history(app.screen) == []
    go(app, "undo")
    assert history(app.screen) == ["b4-c4"]


def test_a_new_game_asks_before_it_replaces_the_saved_one(home):
    in_progress(home, "dice-wars").quit()
    app = launch(home)
    go(app, "dice-wars", "start")
    assert {"resume", "start again"} <= set(button_names(app))


@pytest.mark.parametrize("moves_since", [(), ("b2",)])
def test_the_tally_is_there_after_leaving(home, moves_since):
    app = launch(home)
    go(app, "tic-tac-toe", "people", "a1", "a2", "b1", "b2", "c1")
    if moves_since:
        go(app, "c3", *moves_since)
    app.quit()
    app = launch(home)
    go(app, "tic-tac-toe", "resume")
    assert app.screen.session.tally["O"] == 1, "the winner has changed sides"
    assert "O (player 1)" in words_on(app.screen)
    assert history(app.screen) == list(moves_since)


def test_two_windows_that_earn_at_once_lose_nothing(home):
    command = [sys.executable, "-c", EARNER, home / "profile.json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        for window in (one, other):
            window.stdout.readline()
        for window in (one, other):
            window.stdin.close()
    assert json.loads((home / "profile.json").read_bytes())["wallets"] == {"game": {"coins": 120}}


def test_progress_follows_a_zip_to_a_new_name_and_a_new_version(home, tmp_path, run):
    ruleset = copy_of(tmp_path, "tic-tac-toe")
    run("export", ruleset, "-o", tmp_path / "gift.zip")
    shutil.copy(tmp_path / "gift.zip", tmp_path / "gift (1).zip")
    replace_in(ruleset, "about: ", "about: New. ")
    run("export", ruleset, "-o", tmp_path / "gift-v2.zip")
    app = launch(home)
    app.open(playset.load(tmp_path / "gift.zip"))
    go(app, "play", "people", "b2")
    app.quit()
    for name in ("gift (1).zip", "gift-v2.zip"):
        app = launch(home)
        app.open(playset.load(tmp_path / name))
        go(app, "continue")
        assert history(app.screen) == ["b2"]
