"""The installed command in real windows, driven by real clicks. Run under an X server."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

from playset.app.navigation import App
from playset.app.profile import Profile
from support import level_file, pixel, stage_for

pytestmark = pytest.mark.window


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.1)
    return found


def screenshot():
    return np.array(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).convert("RGB")).astype(int)


def blue_spot():
    """The middle of the blue piece, once the screen has stood still."""

    def at_rest():
        before = screenshot()
        time.sleep(0.6)
        red, _, blue = np.moveaxis(before, 2, 0)
        rows, columns = np.nonzero((blue > 200) & (red < 90))
        return len(rows) > 200 and (before == screenshot()).all() and (columns.mean(), rows.mean())

    return until(at_rest)


@contextmanager
def running(title, *arguments):
    command = [sys.executable, "-m", "playset", *map(str, arguments)]
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]
            xdotool("windowmove", window, 0, 0, "windowfocus", "--sync", window)
            yield window
            assert process.poll() is None
        finally:
            process.terminate()
            assert "Traceback" not in process.communicate()[1]


def point(x, y):
    return "mousemove", round(x), round(y)


def test_a_level_is_won_from_the_launcher_with_a_click_and_a_drag(home):
    layout, stage = App(Profile(home / "unused.json"), None), stage_for("chessformer")
    layout.show_launcher()
    with running("^Playset$"):
        for name in ("chessformer", "first-steps"):
            blue_spot()
            button = next(button for button in layout.screen.buttons() if button.name == name)
            xdotool(*point(*button.rect.centre), "click", 1)
            button.act()
        until(lambda: np.allclose(blue_spot(), pixel(stage, "b4"), atol=25))
        xdotool(*point(*pixel(stage, "b4")), "click", 1, *point(*pixel(stage, "e4")), "click", 1)
        until(lambda: np.allclose(blue_spot(), pixel(stage, "e1"), atol=25))
        xdotool(
            *point(*pixel(stage, "e1")), "mousedown", 1, *point(*pixel(stage, "i1")), "mouseup", 1
        )
        until((home / "profile.json").exists)
    saved = json.loads((home / "profile.json").read_bytes())
    assert saved["fewest_moves"] == {"chessformer": {"first-steps": 2}}


def test_the_editor_paints_and_saves_through_qts_own_opengl(tmp_path):
    path = level_file(tmp_path, "R...k/...../#####")
    with running("Playset editor", "edit", path):
        blue_spot()
        xdotool(*point(595, 380), "click", 1, "key", "ctrl+s")
        until(lambda: "..#.." in path.read_text())
    assert path.read_text().endswith("  R...k\n  ..#..\n  #####\n")
