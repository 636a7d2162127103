from functools import partial

from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.tool import Tool
from playset_editor.canvas import controller
from support import level_file


class Column(Tool):
    edits = GridEditor
    name = "column"
    icon = "table-column"
    hint = "Click to build a wall from top to bottom."

    def press(self, pointer):
        editor = self.editor
        x, _ = editor.cells.under(pointer)
        walls = {cell: "#" for cell in editor.whole.cells if cell[0] == x}
        editor.write("Column", partial(editor.sheet.with_grid, editor.grid.painted(walls)))


def test_a_tool_in_the_list_has_a_button_a_key_and_status_text(monkeypatch, tmp_path, edit):
    monkeypatch.setattr(controller, "TOOLS", (*controller.TOOLS[:8], Column))
    designer = edit(level_file(tmp_path, "R..k/...."))
    designer.canvas.setFocus()
    designer.press("9")
    assert designer.bench.toolbox.buttons["column"].isChecked()
    assert designer.status == "Click to build a wall from top to bottom."
    designer.drag("b1")
    assert designer.rows == "R#.k/.#.."
