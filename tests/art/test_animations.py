"""Sprites that act: reading other programs' animations, and choosing clips from events."""

import json
import shutil

import pytest
from PIL import Image

from artist import BLUE, GREEN, RED, YELLOW, squares
from playset.documents.problems import ContentError
from playset.exchange.animations import animation_in, clip_named
from support import EXAMPLES, level_file, stage_for, wait, write


def frames_of(animation, tmp_path):
    (tmp_path / "sheet.png").write_bytes(animation.sheet.png)
    sheet = Image.open(tmp_path / "sheet.png")
    side = sheet.width // animation.sheet.columns
    return [sheet.crop((x, 0, x + side, sheet.height)) for x in range(0, sheet.width, side)]


@pytest.mark.parametrize("name", ["walk.gif", "walk.png", "walk.webp"])
def test_an_animated_picture_keeps_its_frames_and_their_times(tmp_path, name):
    first, *others = (squares(colour, columns=1) for colour in (RED, GREEN, BLUE))
    options = {"append_images": others, "duration": [100, 300, 100], "lossless": True}
    first.save(tmp_path / name, save_all=True, **options)
    animation = animation_in(tmp_path / name)
    assert animation.timing == {"frames": [0, 1, 1, 1, 2], "fps": 10}
    shown = [one.getpixel((4, 4))[:3] for one in frames_of(animation, tmp_path)]
    assert shown == [RED, GREEN, BLUE]


def exported(tmp_path, as_hash=False, **changes):
    """As Aseprite writes it with Trim Cels: each frame is the right half of 16 x 8."""
    squares(RED, GREEN, BLUE, YELLOW, columns=4).save(tmp_path / "hero.png")
    frames = [
        {
            "frame": {"x": 8 * n, "y": 0, "w": 8, "h": 8},
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": {"x": 8, "y": 0, "w": 8, "h": 8},
            "sourceSize": {"w": 16, "h": 8},
            "duration": 125,
        }
        for n in range(4)
    ]
    tags = [
        {"name": "Idle", "from": 3, "to": 3, "direction": "forward"},
        {"name": "WalkLeft", "from": 0, "to": 2, "direction": "pingpong"},
        {"name": "die", "from": 1, "to": 2, "direction": "reverse"},
        {"name": "juggle", "from": 0, "to": 0, "direction": "forward"},
    ]
    listed = {f"hero {n}.aseprite": one for n, one in enumerate(frames)} if as_hash else frames
    meta = {"image": "C:\\art\\hero.png", "frameTags": tags} | changes
    return write(tmp_path / "hero.json", json.dumps({"frames": listed, "meta": meta}))


@pytest.mark.parametrize(("as_hash", "suffix"), [(False, ".json"), (True, ".png")])
def test_aseprites_tags_become_clips_from_either_of_its_files(tmp_path, as_hash, suffix):
    animation = animation_in(exported(tmp_path, as_hash).with_suffix(suffix))
    assert animation.clips == {
        "idle": {"frames": [3]},
        "moving left": {"frames": [0, 1, 2, 1], "fps": 8},
        "captured": {"frames": [2, 1], "fps": 8},
    }
    assert (animation.timing, animation.unknown_tags) == ({"frames": [3]}, ["juggle"])
    second = frames_of(animation, tmp_path)[1]
    assert (second.getpixel((2, 2))[3], second.getpixel((10, 2))) == (0, (*GREEN, 255))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"image": "lost.png"}, "'lost.png' is not there"),
        ({"frameTags": [{"name": "walk", "from": 0, "to": 9}]}, "is not Aseprite's data"),
        ({"frameTags": 7}, "is not Aseprite's data"),
    ],
)
def test_data_that_does_not_fit_its_sheet_is_refused(tmp_path, changes, words):
    with pytest.raises(ContentError, match=words):
        animation_in(exported(tmp_path, **changes))


def test_names_that_say_nothing_are_no_clip():
    names = ("run_north", "PUSH-right", "upper", "window")
    assert list(map(clip_named, names)) == ["moving up", "pushing right", "", ""]


def shown_during(stage, key):
    """The first frames of the hero's clips as the move plays."""
    seen = []
    stage.key(key)
    for _ in range(90):
        for _, material, _ in stage.scene().world.batches.listed():
            if material.image and material.image.texture.size == (512, 16):
                seen += [material.image.frames[0]] * (material.image.frames[0] not in seen[-1:])
        stage.tick(1 / 60)
    wait(stage)
    return seen


def test_the_clip_follows_what_the_piece_does(home):
    folder = shutil.copytree(EXAMPLES / "wick", home / "games" / "wick")
    stage = stage_for(level_file(folder / "levels", "|Wx.../|###.*/######", game="wick"))
    idle, moving, pushing, falling, idle_down, moving_down, won = 0, 8, 12, 14, 22, 26, 28
    assert shown_during(stage, "right") == [pushing, idle]
    assert shown_during(stage, "left") == [moving, idle]
    stage.key("left")
    wait(stage)
    assert shown_during(stage, "down") == [moving_down, idle_down]
    stage = stage_for(level_file(folder / "levels", "W./#./#*", game="wick"))
    assert [one for one in shown_during(stage, "right") if one != idle] == [moving, falling, won]
