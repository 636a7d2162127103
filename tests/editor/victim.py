"""An editor to be killed: with unsaved work, or in the middle of saving over and over."""

import os
import sys
from pathlib import Path

from PyQt6.QtWidgets import QApplication

from designer import Designer
from playset.documents.folders import user_folder
from playset.documents.problems import Report
from playset.engine.targets import load
from playset.stage.theme import load_theme
from playset_editor.shell.window import EditorWindow


def paint(path):
    designer = Designer(path)
    designer.drag("d1")
    designer.wait_until(lambda: list((user_folder() / "recovery").glob("*.json")))
    print("ready", flush=True)


def save_for_ever(path):
    window = EditorWindow()
    window.filing.open(Path(path))
    document, easel = window.desk.document, window.bench.studio.easel
    print(os.getpid(), flush=True)
    while True:
        flipped = easel.grid.painted({(3, 2): "." if easel.grid[3, 2] == "#" else "#"})
        easel.write("Paint", lambda grid=flipped: easel.sheet.with_grid(grid))
        window.acts["save"].trigger()
        assert not document.is_modified


def save_in_many_lives(path, lives):
    """Each is forked from here, where Python has loaded everything and Qt has not yet started."""
    load_theme(load("chessformer"), Report())
    for _ in range(int(lives)):
        if not (child := os.fork()):
            in_qt(save_for_ever, path)
        os.waitpid(child, 0)
        print("dead", flush=True)


def in_qt(work, path):
    application = QApplication([])
    work(path)
    application.exec()


if __name__ == "__main__":
    if sys.argv[1] == "paint":
        in_qt(paint, sys.argv[2])
    else:
        save_in_many_lives(*sys.argv[2:])
