from types import SimpleNamespace

import pytest

import playset
from player import go, launch
from playset.app.host import Touch
from playset.app.loop import AppLoop
from support import history, pixel


@pytest.fixture
def host(home):
    app = launch(home)
    app.open(playset.load("tic-tac-toe"))
    go(app, "people")
    output = []
    window = SimpleNamespace(
        apply=lambda settings: None,
        present=lambda scene: output.append("frame"),
        rumble=lambda milliseconds: output.append("rumble"),
    )
    speakers = SimpleNamespace(
        use=lambda track: None,
        tick=lambda seconds: None,
        play=lambda name, volume, pitch: output.append("sound"),
    )
    loop = AppLoop(app, window, speakers)
    for _ in range(20):
        loop.frame(0.1)
    output.clear()
    return loop, app.stage, output


def test_a_still_screen_is_not_drawn(host):
    loop, _, output = host
    for _ in range(10):
        loop.frame(0.1)
    assert output == []


def test_a_move_is_drawn_before_it_is_heard(host):
    loop, stage, output = host
    finger = Touch(1, *pixel(stage, "b2"))
    loop.press(finger)
    loop.release(finger)
    for _ in range(20):
        output.clear()
        loop.frame(0.05)
        if "sound" in output:
            break
    assert output[:2] == ["frame", "sound"]


def test_a_second_finger_neither_moves_nor_ends_what_the_first_began(host):
    loop, stage, _ = host
    first = Touch(1, *pixel(stage, "a1"))
    second = Touch(2, *pixel(stage, "c3"))
    loop.press(first)
    loop.press(second)
    loop.move(second)
    loop.release(second)
    assert history(stage) == []
    loop.release(first)
    assert history(stage) == ["a1"]


def test_another_finger_takes_over_once_the_first_is_lifted(host):
    loop, stage, _ = host
    for finger in (Touch(1, *pixel(stage, "a1")), Touch(2, *pixel(stage, "c3"))):
        loop.press(finger)
        loop.release(finger)
        stage.controller.settle()
    assert history(stage) == ["a1", "c3"]
