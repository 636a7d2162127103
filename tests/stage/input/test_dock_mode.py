"""Shapes dragged from a dock, through pointer events."""

import numpy as np
import pytest

from playset.scene import scene
from playset.ui.settings import Settings
from support import blocks, click, drag_points, drawn, heard, history, stage_for, wait, words_on

NEARLY = "...../...../.#.../.#.../###.."
RED = (0xE5 / 255, 0x32 / 255, 0x2D / 255)


def voxels(stage):
    colours = {parts[0].material.colour for parts in stage.theme.pieces.values()}
    return drawn(stage, lambda material: material.colour in colours)


def hold(stage, slot, corner):
    start, end = drag_points(stage, slot, corner)
    stage.press(*start)
    stage.hover(*end)
    wait(stage)
    return end


def spots(stage, *names):
    return sorted(stage.view.centres[stage.view.board.named(name), :2].tolist() for name in names)


@pytest.mark.parametrize("size", [(1280, 720), (360, 740)])
def test_a_whole_game_is_dragged_to_its_dialog(size):
    stage = stage_for("tetroid", size)
    match = stage.session.match
    while not match.over:
        move = match.moves[0]
        stage.release(*hold(stage, *move.choices))
        assert match.history[-1] == move
    wait(stage)
    assert {"Game Over", f"{match.score:,}", "Restart"} <= set(words_on(stage))
    assert heard(stage)[-1] == "loss"
    click(stage, "restart")
    assert words_on(stage)[:4] == ["0", "SCORE", f"{match.score:,}", "BEST"]


@pytest.mark.parametrize("lifted", [True, False])
def test_a_held_shape_grows_and_rides_above_the_pointer_unless_set_not_to(tmp_path, lifted):
    stage = stage_for(blocks(tmp_path, NEARLY, "square2"), settings=Settings(lift_shapes=lifted))
    assert sorted(voxels(stage)[:, 3].round(2)) == pytest.approx([0.57] * 4 + [1] * 5)
    x, y = hold(stage, 1, "d3")
    held = voxels(stage)[voxels(stage)[:, 2] > 0.1]
    seen = np.array([stage.camera.project(row[:3]) for row in held])
    assert np.ptp(held[:, 0]) == pytest.approx(1), "its blocks are a cell apart"
    assert (held[:, 3] < 0.5).all(), "and leave the ghost in sight"
    assert seen[:, 0].mean() == pytest.approx(x, abs=1)
    assert (seen[:, 1].max() + stage.camera.pixels_per_site / 2 < y) == lifted
    assert heard(stage) == ["select"]


def test_a_ghost_shows_the_snap_and_the_line_that_then_shrinks_and_fades(tmp_path):
    stage = stage_for(blocks(tmp_path, NEARLY, "bar2 single"))
    x, y = hold(stage, 1, "d1")
    stage.hover(x - 12, y + 9)
    rows = voxels(stage)
    assert sorted(rows[rows[:, scene.OPACITY] < 0.9, :2].tolist()) == spots(stage, "d1", "e1")
    assert sorted(rows[rows[:, scene.GLOW] > 0, :2].tolist()) == spots(stage, "a1", "b1", "c1")
    stage.release(x - 12, y + 9)
    stage.tick(0.3)
    fading = voxels(stage)[voxels(stage)[:, scene.OPACITY] < 1]
    assert len(fading) == 5
    assert fading[:, 3].max() < 0.9
    assert "+10" in words_on(stage)
    assert [signal.rumble for signal in stage.signals if signal.rumble] == [10, 10]
    assert heard(stage) == ["select", "click", "arpeggio"]


def test_over_an_illegal_place_it_turns_red_and_flies_home(tmp_path):
    stage = stage_for(blocks(tmp_path, NEARLY, "square2"))
    at_rest = voxels(stage)
    end = hold(stage, 1, "a1")
    assert np.isclose(voxels(stage)[:, scene.COLOUR], RED).all(axis=1).sum() == 4
    stage.release(*end)
    stage.tick(0.08)
    assert ((voxels(stage)[:, 3] > 0.58) & (voxels(stage)[:, 3] < 0.99)).sum() == 4
    wait(stage)
    assert history(stage) == []
    assert heard(stage) == ["select", "thud"]
    assert (voxels(stage) == at_rest).all()


def test_a_shape_that_fits_nowhere_is_dimmed(tmp_path):
    stage = stage_for(blocks(tmp_path, "..../.#../..../....", "square3 square2"))
    waiting = voxels(stage)[voxels(stage)[:, 3] < 1]
    assert sorted(np.ptp(waiting[:, scene.COLOUR], axis=1) > 0.5) == [False] * 9 + [True] * 4


def test_combos_are_announced_and_one_placement_can_be_undone(tmp_path):
    stage = stage_for(blocks(tmp_path, "..../###./##../##..", "single square2 single"))
    for slot, corner in ((1, "d3"), (2, "c1")):
        stage.release(*hold(stage, slot, corner))
    stage.tick(0.2)
    assert {"2 lines!", "Combo \N{MULTIPLICATION SIGN}2", "+40"} <= set(words_on(stage))
    wait(stage)
    click(stage, "undo", "undo")
    assert history(stage) == ["1-d3"]
    assert words_on(stage)[0] == "11"


def test_a_click_picks_a_shape_up_and_another_puts_it_down(tmp_path):
    stage = stage_for(blocks(tmp_path, NEARLY, "single"))
    start, _ = drag_points(stage, 1, "c4")
    stage.press(*start)
    stage.release(*start)
    click(stage, "c4")
    assert history(stage) == ["1-c4"]
