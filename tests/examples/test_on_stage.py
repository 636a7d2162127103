import shutil

import numpy as np
import pytest

from playset.scene.scene import COLOUR
from playset.stage.animation.move_view import MoveView
from playset.theme.looks import colour, is_light
from support import (
    EXAMPLES,
    click,
    drawn,
    heard,
    history,
    pixel,
    problems_in,
    replace_in,
    stage_for,
    wait,
    words_on,
    write,
)


def tray(folder, themed=True):
    """Two tiles worth 64 on the bottom row, at its ends."""
    ignored = shutil.ignore_patterns("" if themed else "theme.yaml")
    rules = shutil.copytree(EXAMPLES / "2048", folder / "2048", ignore=ignored) / "ruleset.yaml"
    dealt = "['put(tile, site(1, 1) | site(4, 1))', 'value[tile] = 64']"
    return stage_for(replace_in(rules, "[sprout(), sprout()]", dealt))


def test_an_arrow_key_chooses_a_direction_and_one_that_is_shut_is_refused(tmp_path):
    stage = tray(tmp_path)
    stage.key("down")
    assert history(stage) == []
    assert heard(stage)[-1] == "thud"
    stage.key("left")
    assert history(stage) == ["left"]


@pytest.mark.parametrize(("end", "moves"), [("b4", ["up"]), ("d3", ["right"]), ("b2", [])])
def test_a_swipe_does_as_the_nearest_arrow(tmp_path, end, moves):
    stage = tray(tmp_path)
    stage.press(*pixel(stage, "b2"))
    stage.release(*pixel(stage, end))
    assert history(stage) == moves


def test_a_face_changes_only_when_its_piece_arrives(tmp_path):
    stage = tray(tmp_path)
    stage.key("left")
    stage.tick(0.02)
    view = MoveView(stage.view, stage.controller.playback, stage.controller.settings)
    written = [item.text for item in view.board(stage.camera, stage.input.highlights())[1]]
    assert written == ["64", "64"]
    wait(stage)
    assert "64" not in words_on(stage)
    slabs = drawn(stage, lambda material: material.colour is None and material.opacity == 1)
    assert np.isclose(slabs[:, COLOUR], colour("#8a55d6")).all(axis=1).sum() == 1


def test_with_no_theme_numbers_are_written_on_pieces_and_directions_get_buttons(tmp_path):
    stage = tray(tmp_path, themed=False)
    assert words_on(stage).count("64") == 2
    tops = [button.rect.y for button in stage.buttons() if button.name.startswith("pick")]
    assert len(tops) == 3
    assert min(tops) >= stage.board_area.bottom
    click(stage, "pick Up")
    assert history(stage) == ["up"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    by: value[here]\n", "", "'by' goes with 'colours'"),
        ('{2: "', '{two: "', "must be a whole number"),
        ("faces:\n  tile", "faces:\n  tiles", "unknown piece"),
        ("{value[here]}", "{moves}", "unknown name 'moves'"),
    ],
)
def test_a_wrong_face_is_pointed_at(tmp_path, old, new, words):
    folder = shutil.copytree(EXAMPLES / "2048", tmp_path / "2048")
    (problem,) = problems_in(replace_in(folder / "theme.yaml", old, new))
    assert words in problem.message


def test_initials_can_be_read_on_light_pieces_and_on_dark(tmp_path):
    text = (EXAMPLES / "draughts" / "ruleset.yaml").read_text("utf-8")
    stage = stage_for(write(tmp_path / "plain" / "ruleset.yaml", text))
    inks = [item.colour for item in stage.scene().overlay if getattr(item, "text", "") == "M"]
    assert sorted(map(is_light, inks)) == [False] * 12 + [True] * 12


@pytest.mark.parametrize("clicks", ["a1 c3 e5", "a1 c3 c3 e5"])
def test_a_piece_that_must_jump_again_stays_in_hand(tmp_path, clicks):
    folder = shutil.copytree(EXAMPLES / "draughts", tmp_path / "draughts")
    rows = "[w....., ...w.., ......, .w...., b...b.]"
    stage = stage_for(write(folder / "a.yaml", f"format: 1\ngame: draughts\nmap: {rows}"))
    click(stage, *clicks.split())
    assert history(stage) == ["a1-c3", "c3-e5"]


def test_a_third_pick_may_be_the_site_of_the_first():
    stage = stage_for(EXAMPLES / "amazons")
    click(stage, "d1", "d6", "d1")
    assert history(stage) == ["d1-d6-d1"]
