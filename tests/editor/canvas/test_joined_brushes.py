"""The brushes know pieces of several cells."""

import shutil

from support import EXAMPLES, write


def test_a_stroke_makes_one_piece_and_the_eraser_takes_a_whole_one(edit, tmp_path):
    folder = shutil.copytree(EXAMPLES / "rush-hour", tmp_path / "rush-hour")
    text = "format: 1\ngame: rush-hour\nmap: |\n  .....\n  .....\n  RR...\n"
    designer = edit(write(folder / "levels" / "new.yaml", text))
    assert list(designer.editor.brushes) == ["R", "a"]
    designer.brush("Vehicle")
    designer.drag("a3", "b3")
    designer.drag("c3", "c2")
    designer.drag("a2", "b2")
    designer.drag("c2", "c1")
    assert designer.rows == "aab../ccb../RRb.."
    designer.tool("eraser")
    designer.drag("c2")
    assert designer.rows == "aa.../cc.../RR..."


def test_painting_a_grid_keeps_its_tracks(edit, tmp_path):
    text = "format: 1\ngame: chessformer\nboard:\n  square: [3, 3]\n  tracks: {rim: [a1-c1]}\n"
    designer = edit(write(tmp_path / "level.yaml", text))
    designer.drag("b2")
    assert "map:" in designer.text
    assert "tracks: {rim: [a1-c1]}" in designer.text
