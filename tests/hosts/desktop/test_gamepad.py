from pyglet.math import Vec2

from playset.hosts.desktop.gamepad import Gamepad
from support import stage_for


def test_a_held_stick_repeats_and_the_other_stick_and_the_triggers_move_the_view():
    stage = stage_for("dice-wars")
    sent = []
    pad = Gamepad(sent.append, print)
    camera = stage.camera
    pad.on_dpad_motion(None, Vec2(0, 1))
    pad.on_stick_motion(None, "rightstick", Vec2(1, 0))
    pad.on_trigger_motion(None, "righttrigger", 1)
    for _ in range(5):
        pad.tick(0.1, stage)
    assert sent == ["up", "up"]
    assert stage.camera.origin[0] < camera.origin[0]
    assert stage.camera.pixels_per_site > camera.pixels_per_site
