"""The theme's ways of aiming, steering and laying out a grid, in the games that use them."""

import math

import pytest

from support import click, history, level_file, pixel, stage_for, wait, words_on

LOST = "There is no way to win from here."
CRATE = "#####/#   #/#@$.#/#   #/#####"


def crate(folder):
    return stage_for(level_file(folder, CRATE, game="sokoban"))


def test_a_click_anywhere_in_a_column_drops_a_disc_there():
    stage = stage_for("connect-four")
    click(stage, "c1", "c3", "g6")
    assert history(stage) == ["c6", "c6", "g6"]


def test_on_a_honeycomb_the_six_neighbours_are_the_nearest_and_equally_near():
    stage = stage_for("hex")
    view = stage.view

    def distance(name):
        return math.dist(*(view.centres[view.board.named(one)] for one in ("f6", name)))

    assert [distance(name) for name in ("f7", "f5", "e6", "g6", "g7", "e5")] == pytest.approx(
        [distance("f7")] * 6
    )
    assert min(distance("e7"), distance("g5")) > 1.7 * distance("f7")
    click(stage, "a11", "k1", "f6")
    assert history(stage) == ["a11", "k1", "f6"]
    assert pixel(stage, "a11")[0] < pixel(stage, "a1")[0]


def test_arrows_steer_the_only_piece_and_a_wall_refuses(tmp_path):
    stage = crate(tmp_path)
    for key in ("left", "up", "down", "right"):
        stage.key(key)
        wait(stage)
    assert history(stage) == ["b3-b4", "b4-b3", "b3-c3"]
    assert stage.session.match.over


def test_a_steered_piece_needs_only_a_click_on_where_to_go(tmp_path):
    stage = crate(tmp_path)
    click(stage, "b4", "c4")
    assert history(stage) == ["b3-b4", "b4-c4"]


def test_a_crate_pushed_against_a_wall_is_noticed(tmp_path):
    stage = crate(tmp_path)
    click(stage, "b4", "c4")
    assert LOST not in words_on(stage)
    click(stage, "c3")
    assert LOST in words_on(stage)
