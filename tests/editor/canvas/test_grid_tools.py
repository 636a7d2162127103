from dataclasses import replace

import numpy as np
import pytest
from PyQt6.QtCore import QPoint, QPointF, Qt
from PyQt6.QtGui import QWheelEvent
from PyQt6.QtWidgets import QApplication

from designer import ALT, COMMENTED, CONTROL, MIDDLE, NONE, RIGHT, SHIFT, Key
from playset_editor.canvas.graphics import photograph
from playset_editor.canvas.painting import Painting
from support import copy_of, level_file

HILL = "....../R...../##...k"


def share_that_differs(picture, other, by):
    first, second = (
        np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8).astype(int)
        for image in (picture, other)
    )
    return (abs(first - second) > by).mean()


def test_the_picture_follows_each_stroke(designer):
    assert designer.colour_at("d3").blue() < 200
    designer.brush("Blue rook")
    designer.drag("d3")
    designer.hover("a1")
    assert designer.colour_at("d3").blue() > 200 > designer.colour_at("d3").red()


def test_a_picture_kept_up_in_strips_is_the_one_that_the_renderer_draws_whole(edit, tmp_path):
    designer = edit(level_file(tmp_path, "/".join(["." * 40] * 8 + ["R" + "#" * 38 + "k"])))
    painting = designer.canvas.painting_of(designer.editor)
    for stroke in (("c5", "h7"), ("ab2", "ab9")):
        designer.wait_until(lambda: not painting.is_draft)
        designer.drag(*stroke)
    designer.drag("t1", button=RIGHT)
    designer.wait_until(lambda: not painting.is_draft)
    assert share_that_differs(painting.image, photograph(designer.editor.scene(), 1), 12) < 0.0005


def test_the_tiles_that_a_stroke_drafts_fit_the_rest_of_the_picture(edit, tmp_path):
    designer = edit(level_file(tmp_path, "/".join(["." * 30] * 19 + ["R" + "#" * 28 + "k"])))
    painting = Painting()
    painting.show(designer.editor.scene(), 1)
    for site in ("a20", "p9", "ad2"):
        designer.drag(site)
        painting.show(designer.editor.scene(), 1)
    whole = photograph(replace(designer.editor.scene(), in_motion=True), 1)
    assert share_that_differs(painting.image, whole, 3) < 0.0005


def test_a_fast_stroke_has_no_gaps_and_is_one_undo_step(designer):
    designer.drag("a3", "c3", "f3")
    designer.drag("b3", button=RIGHT)
    assert designer.rows.startswith("#.####/")
    for expected in ("######/", "....../"):
        designer.press(Key.Key_Z, CONTROL)
        assert designer.rows.startswith(expected)
    designer.press(Key.Key_Y, CONTROL)
    assert designer.rows.startswith("######/")


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("tool", "places", "held", "rows"),
    [
        ("eraser", "a1 f1", NONE, "....../R...../......"),
        ("line", "c3 f3 e1", NONE, "..#.../R..#../##..#k"),
        ("rectangle", "c3 f3 e1", NONE, "..###./R.###./#####k"),
        ("rectangle", "c3 e1", SHIFT, "..###./R.#.#./#####k"),
        ("fill", "d2", NONE, "######/R#####/#####k"),
        ("move", "a2 c3", NONE, "..R.../....../##...k"),
        ("move", "a2 a1 c3", CONTROL, "..R.../R...../##...k"),
    ],
)
def test_each_tool_makes_one_undo_step(designer, tool, places, held, rows):
    designer.tool(tool)
    designer.drag(*places.split(), held=held)
    assert designer.rows == rows
    designer.press(Key.Key_Z, CONTROL)
    assert designer.session.document.source.encode() == COMMENTED


def test_fill_stops_at_a_diagonal_wall(designer):
    designer.press("3")
    designer.drag("c1", "e3")
    designer.press("5")
    designer.press("P")
    designer.drag("f3")
    assert designer.rows == "....#P/R..#PP/###PPk"


def test_escape_gives_up_a_stroke(designer):
    designer.drag("a3", "f3", release=False)
    designer.press(Key.Key_Escape)
    designer.drag("a1")
    assert designer.rows == HILL
    assert len(designer.session.document.history.steps) == 0


def test_the_picker_and_alt_take_a_brush_from_the_map(designer):
    designer.tool("picker")
    designer.drag("f1")
    designer.drag("f3")
    designer.drag("a2", held=ALT)
    designer.drag("a3")
    assert designer.rows == "R....k/R...../##...k"


def test_mirrors_paint_with_the_brush(designer):
    designer.tool("mirror_across")
    designer.drag("b2")
    designer.tool("mirror_down")
    designer.drag("c3")
    assert designer.rows == "..##../R#..#./####.k"


def test_a_selection_is_moved_nudged_flipped_and_deleted(designer):
    designer.tool("select")
    designer.drag("a2", "b1")
    designer.drag("a1", "c2")
    assert designer.rows == "..R.../..##../.....k"
    for key in (Key.Key_Right, Key.Key_Up):
        designer.press(key)
    designer.press(Key.Key_H, CONTROL)
    assert designer.rows == "....R./...##./.....k"
    designer.press(Key.Key_J, CONTROL)
    assert designer.rows == "...##./....R./.....k"
    designer.press(Key.Key_Delete)
    assert designer.rows == "....../....../.....k"


def test_cut_and_paste_go_by_way_of_map_text(designer):
    designer.tool("select")
    designer.drag("a2", "b1")
    designer.press(Key.Key_X, CONTROL)
    assert QApplication.clipboard().text() == "R.\n##\n"
    assert designer.rows == "....../....../.....k"
    designer.press(Key.Key_V, CONTROL)
    designer.press(Key.Key_H, CONTROL)
    designer.drag("e2")
    assert designer.rows == "....R./...##./.....k"


def test_a_whole_level_pasted_from_elsewhere_grows_the_map(designer):
    text = "name: x\r\nmap: |\r\n  N......\r\n  #  #\r\n  ...\r\n  ######k\r\npar: 2\r\n"
    QApplication.clipboard().setText(text)
    designer.press(Key.Key_V, CONTROL)
    assert designer.rows == "N....../#..#.../......./######k"


@pytest.mark.parametrize(
    ("text", "cause"), [("#?", "Row 1 of that text has '?'"), ("#\t#", "a tab"), ("", "no map")]
)
def test_text_that_is_no_map_is_not_pasted(designer, text, cause):
    QApplication.clipboard().setText(text)
    designer.press(Key.Key_V, CONTROL)
    assert cause in designer.status
    assert designer.rows == HILL


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("edge", "way", "rows"),
    [
        ("left", (-1, 0), "......./.R...../.##...k"),
        ("left", (2, 0), "..../..../...k"),
        ("right", (-2, 0), "..../R.../##.."),
        ("top", (0, -1), "....../" + HILL),
        ("bottom", (0, 1), HILL + "/......"),
        ("bottom", (0, -9), "......"),
    ],
)
def test_any_edge_is_dragged_to_resize(designer, edge, way, rows):
    start = designer.handle(edge)
    designer.drag(start, start + QPointF(*way) * designer.editor.camera.pixels_per_site)
    assert designer.rows == rows


def test_setup_follows_its_squares(edit, tmp_path):
    setup = "setup:\n  a1: {moved: true}  # tired\n  b1: {moved: false}"
    designer = edit(level_file(tmp_path, "PP.k", setup))
    start = designer.handle("left")
    designer.drag(start, start - QPointF(designer.editor.camera.pixels_per_site, 0))
    assert "  b1: {moved: true}  # tired\n  c1: {moved: false}" in designer.text
    designer.press(Key.Key_H, CONTROL)
    assert "  d1: {moved: true}  # tired\n  c1: {moved: false}" in designer.text


def test_the_wheel_zooms_about_the_pointer_and_the_middle_button_pans(designer):
    at = designer.point("b2")
    gap = designer.point("c2") - designer.point("b2")
    phase = Qt.ScrollPhase.NoScrollPhase
    button = Qt.MouseButton.NoButton
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 360), button, NONE, phase, False)
    QApplication.sendEvent(designer.canvas, wheel)
    assert (designer.point("b2") - at).manhattanLength() < 1
    assert (designer.point("c2") - at).x() == pytest.approx(gap.x() * 1.15**3)
    designer.drag(at, at + QPointF(30, 20), button=MIDDLE)
    assert (designer.point("b2") - at - QPointF(30, 20)).manhattanLength() < 2
    designer.drag("c2")
    assert designer.rows == "....../R.#.../##...k"
    designer.press(Key.Key_0, CONTROL)
    assert designer.point("b2") == at


def test_another_game_gets_its_own_palette_and_keeps_its_spaces(edit, tmp_path):
    designer = edit(level_file(tmp_path, "######/#@$ .#/# $ .#/#    #/######", game="sokoban"))
    text = designer.text
    designer.brush("Box goal")
    designer.drag("c2")
    designer.drag("c3", button=RIGHT)
    assert designer.text == text.replace("  # $ .#\n  #    #", "  #   .#\n  # *  #")


def test_a_plain_grid_is_resized_as_a_size_and_not_as_a_map(edit, tmp_path):
    designer = edit(copy_of(tmp_path, "tic-tac-toe"))
    before = designer.text
    start = designer.handle("right")
    designer.drag(start, start + QPointF(2 * designer.editor.camera.pixels_per_site, 0))
    assert designer.text == before.replace("square: [3, 3]", "square: [5, 3]")
