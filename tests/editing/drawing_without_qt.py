"""Draws a level and a map through `playset.editing` alone, and prints what came of each stroke."""

import json
import sys
from pathlib import Path

from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.boards.pointer import Pointer
from playset.editing.headline import headline
from playset.editing.host import EditingHost
from playset.editing.session import EditorSession
from playset.editing.tools.catalogue import TOOLS


def outcome(session):
    while headline(session.playtest)[1] == "waiting":
        session.host.run_due()
    return {"text": session.document.source.text, "verdict": headline(session.playtest)[0]}


def draw_and_undo(path, editor_class, tool, cells):
    session = EditorSession(EditingHost())
    session.show(session.workspace.open(Path(path)))
    editor = editor_class(session, session.analysis, TOOLS)
    editor.take(session.analysis)
    session.analysed.connect(lambda: editor.take(session.analysis))
    before = outcome(session)
    editor.choose(tool)
    first, last = (Pointer(editor.cells.middle_of([cell])) for cell in cells)
    editor.press(first)
    editor.release(last)
    drawn = outcome(session)
    marks = len(list(editor.marks()))
    session.document.history.undo()
    return {"before": before, "drawn": drawn, "undone": outcome(session), "marks": marks}


if __name__ == "__main__":
    level = draw_and_undo(sys.argv[1], GridEditor, "brush", [(2, 0), (2, 1)])
    territories = draw_and_undo(sys.argv[2], HexEditor, "brush", [(1, 0), (2, 0)])
    print(json.dumps([level, territories]))
