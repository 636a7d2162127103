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
