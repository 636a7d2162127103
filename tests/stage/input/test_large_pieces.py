"""Joined and stacked pieces under a finger, at phone size."""

import pytest

from playset.stage.board.spans import spans_in
from support import EXAMPLES, click, history, pixel, stage_for, wait, write

PHONE = (390, 844)
TOWER = """
format: 1
name: Tower
players: [X, O]
board: {square: [3, 3]}
pieces: [disc]
stacked: 4
setup: [{for: "n in 1..4", do: "put(disc, b2, O if n == 2 else X)"}]
actions:
  pull: {choose: {it: pieces_of(mover), to: empty}, do: "move(it, to)"}
"""


def traffic(tmp_path, rows="..a.../..a.../RR..b./....b./....../......"):
    example = EXAMPLES / "rush-hour"
    rules = (example / "ruleset.yaml").read_text() + "map: |\n"
    write(tmp_path / "theme.yaml", (example / "theme.yaml").read_text())
    text = rules + "".join(f"  {row}\n" for row in rows.split("/"))
    return stage_for(write(tmp_path / "ruleset.yaml", text), PHONE)


def drag(stage, start, end):
    stage.press(*start), stage.hover(*end), stage.scene(), stage.release(*end)
    wait(stage)


@pytest.mark.parametrize(
    ("taps", "move"),
    [("a4 c4", "a4-b4"), ("b4 d4", "a4-c4"), ("c6 c2", "c5-c2"), ("e3 e6", "e3-e5")],
)
def test_any_cell_picks_a_piece_which_goes_to_cover_the_site_tapped(tmp_path, taps, move):
    stage = traffic(tmp_path)
    click(stage, *taps.split())
    assert history(stage) == [move]


@pytest.mark.parametrize(
    ("start", "end", "moves"),
    [("b4", "c4", ["a4-b4"]), ("a4", "b4", ["a4-b4"]), ("b4", "f2", ["a4-c4"]), ("b4", "b1", [])],
)
def test_a_dragged_piece_follows_the_finger_as_far_as_it_can(tmp_path, start, end, moves):
    stage = traffic(tmp_path)
    drag(stage, pixel(stage, start), pixel(stage, end))
    assert history(stage) == moves


def test_a_rectangle_is_one_body_and_another_shape_one_for_each_run(tmp_path):
    stage = traffic(tmp_path, "a..bb/aaabb/RR...")
    name = stage.view.board.name
    drawn = {name(site): spans for site, spans in spans_in(stage.controller.shown).items() if spans}
    assert drawn == {"a1": ((2, 1),), "a2": ((3, 1), (1, 2)), "d2": ((2, 2),)}


@pytest.mark.parametrize("level", [1, 3, 4])
@pytest.mark.parametrize("drags", [False, True])
def test_a_piece_of_a_stack_is_picked_where_it_is_drawn(tmp_path, level, drags):
    stage = stage_for(write(tmp_path / "ruleset.yaml", TOWER), PHONE)
    spots = stage.view.stack_spots(4, stage.controller.shown.stack_on(4))
    point = stage.camera.project(spots[level - 1])
    if drags:
        drag(stage, point, pixel(stage, "c1"))
    else:
        stage.press(*point), stage.release(*point), stage.scene()
        click(stage, "c1")
    assert history(stage) == [f"b2:{level}-c1"]


def test_the_keys_reach_each_piece_of_a_stack_by_a_button(tmp_path):
    stage = stage_for(write(tmp_path / "ruleset.yaml", TOWER), PHONE)
    stage.focus_on(4)
    stage.confirm()
    assert stage.input.labels == ["4", "3", "1"]
    click(stage, "pick 3", "a1")
    assert history(stage) == ["b2:3-a1"]
